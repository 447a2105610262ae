"""Committing a proposal whole or not at all, also across a crash or a power cut."""

import contextlib
import os
import threading
import time
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from saysod.errors import Cancelled, SaysoError
from saysod.ledger.ledger import Event, Ledger
from saysod.progress import Progress
from saysod.storage import Unreadable
from saysod.wording import listed
from saysod.workspace import effects as fx
from saysod.workspace.apply import Applier, Stale, is_same_version
from saysod.workspace.batches import batches
from saysod.workspace.blobs import Blobs
from saysod.workspace.changes import Proposal, summarise
from saysod.workspace.disk import Disk
from saysod.workspace.history import Commit, History, Undoing
from saysod.workspace.marker import Marker

_EXPIRE_EVERY_SECONDS = 86_400


class Committer:
    """One commit runs at a time. Its effects are in the history, and its changes in the ledger, before it starts."""

    def __init__(self, folder: Path, ledger: Ledger) -> None:
        self.blobs = Blobs(folder / "blobs")
        self.history = History(folder / "history.sqlite")
        self._marker = Marker(folder / "marker")
        self._ledger = ledger
        self._lock = threading.RLock()
        self._next_expiry = 0.0

    def commit(self, task_id: str, proposal: Proposal, undoing: Undoing | None, progress: Progress) -> None:
        """Raises Stale if the files are not as rehearsed. Whatever it raises, it has rolled back first."""
        applier = Applier(proposal.workspace, self.blobs, task_id)
        with self._lock, contextlib.closing(applier.disk):
            self.recover()  # There is one marker, so no other commit may be open.
            _check_unchanged(applier.disk, proposal.expected, proposal.expected)
            summary = summarise(proposal.changes, done=True)
            is_undo = bool(undoing and undoing.only)
            commit = Commit(task_id, proposal.workspace, time.time(), summary, not proposal.irreversible, is_undo)
            self._marker.reset()
            self.history.begin(commit, proposal.stored_effects, undoing)
            applied = 0
            try:
                changes = [(change.kind, change.before, change.after) for change in proposal.changes]
                self._ledger.append(task_id, Event.COMMITTING, {"digest": proposal.digest}, {"changes": changes})
                for batch in batches(proposal.effects):
                    self._marker.set(batch.stop)
                    for _, effect in proposal.effects[batch.start : batch.stop]:
                        progress.report("Applying", applied, len(proposal.effects))
                        _apply(applier, effect, proposal.expected)
                        applied += 1
                    applier.sync()
                self._ledger.append(task_id, Event.COMMITTED, {"changes": len(changes)}, {"summary": summary})
                self.history.finish(task_id)
            except Exception as error:
                remaining = self._roll_back(applier, proposal.effects, applied)
                # If the state folder is what failed, this fails too, and the next commit or start does it.
                with contextlib.suppress(SaysoError):
                    self._record_rollback(task_id, remaining, str(error))
                if remaining or not isinstance(error, Stale | Cancelled):
                    raise SaysoError(_failure(error, remaining)) from error
                raise

    def recover(self) -> None:
        """Roll back a commit that a crash cut short."""
        with self._lock:
            for commit in self.history.unfinished():
                effects, begun = self.history.effects(commit.task_id), self._marker.begun
                applier = Applier(commit.workspace, self.blobs, commit.task_id)
                with contextlib.closing(applier.disk):
                    for last in batches(effects[:begun])[-1:]:
                        for position in last:
                            applier.clear_up(effects[position][1])
                    remaining = self._roll_back(applier, effects, begun)
                self._record_rollback(commit.task_id, remaining, "the daemon stopped")

    def expire(self, days: int) -> None:
        """Does the work at most once a day. A history that cannot be read keeps all, and the next commit says so."""
        with self._lock, contextlib.suppress(Unreadable):
            if time.time() >= self._next_expiry:
                self._next_expiry = time.time() + _EXPIRE_EVERY_SECONDS
                self.blobs.keep_only(self.history.expire(days))

    def _roll_back(self, applier: Applier, effects: Sequence[fx.ItemEffect], begun: int) -> list[fx.ItemEffect]:
        """Returns the effects that stay. After a crash, some may never have happened or be back already."""
        marker = self._marker
        going_on = contextlib.suppress(SaysoError)  # A failing disk must not stop the way back.
        stuck_items = {item for item, _ in _at(marker.staying, effects)}
        for batch in reversed(batches(effects[:begun])):
            with going_on:
                marker.set(batch.stop)
            staying = []
            for position in reversed(batch):
                item, effect = effects[position]
                if item in stuck_items or not _take_back(applier, effect):
                    stuck_items.add(item)
                    staying.append(position)
            with going_on:
                applier.sync()
            if staying:
                with going_on:
                    marker.add_staying(staying)
        with going_on:
            marker.set(0)
        return _at(marker.staying, effects)

    def _record_rollback(self, task_id: str, remaining: Sequence[fx.ItemEffect], cause: str) -> None:
        if remaining:
            self.history.keep_only(task_id, remaining)
        text = {"cause": cause, "remaining": [effect.path for _, effect in remaining]}
        self._ledger.append(task_id, Event.ROLLED_BACK, {"remaining": len(remaining)}, text)
        self.history.drop_unfinished(task_id)


def _apply(applier: Applier, effect: fx.Effect, expected: Mapping[str, os.stat_result]) -> None:
    if isinstance(effect, fx.Erase):  # No copy is kept, so it gets a last look.
        _check_unchanged(applier.disk, expected.keys() & {effect.path}, expected)
    try:
        applier.apply(effect)
    except FileExistsError as error:
        raise Stale(effect.target if isinstance(effect, fx.Move) else effect.path) from error
    except (FileNotFoundError, NotADirectoryError) as error:
        raise Stale(effect.path) from error
    except OSError as error:
        raise SaysoError(f"{effect.path} could not be {_done_to_it(effect)}: {error.strerror}") from error


def _done_to_it(effect: fx.Effect) -> str:
    if isinstance(effect, fx.Move):
        return f"moved to {effect.target}"
    return "created" if isinstance(effect, fx.MakeFolder | fx.Create | fx.Link) else "changed"


def _take_back(applier: Applier, effect: fx.Effect) -> bool:
    try:
        if not applier.is_as_before(effect):
            applier.take_back(effect)
    except (OSError, SaysoError):
        return False
    return True


def _check_unchanged(disk: Disk, paths: Iterable[str], expected: Mapping[str, os.stat_result]) -> None:
    for path in paths:
        try:
            now = disk.stat(path)
        except OSError as error:
            raise Stale(path) from error
        if not is_same_version(now, expected[path]):
            raise Stale(path)


def _at(positions: Iterable[int], effects: Sequence[fx.ItemEffect]) -> list[fx.ItemEffect]:
    wanted = set(positions)
    return [effect for position, effect in enumerate(effects) if position in wanted]


def _failure(error: Exception, remaining: Sequence[fx.ItemEffect]) -> str:
    cause = str(error).removesuffix(" Nothing was changed.").rstrip(".")
    if not remaining:
        return f"{cause}. Nothing was changed."
    names = listed(list(dict.fromkeys(effect.path for _, effect in remaining)))
    if isinstance(remaining[0][1], fx.Erase):
        return f"{cause}. Already deleted for good: {names}."
    return f"{cause}. Everything was put back except {names}. `sayso undo` tries that again."
