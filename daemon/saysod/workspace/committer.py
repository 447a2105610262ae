"""Committing a proposal whole or not at all, also across a crash."""

import contextlib
import os
import threading
import time
from collections.abc import Sequence
from pathlib import Path

from saysod.errors import Cancelled, SaysoError
from saysod.ledger.ledger import Event, Ledger
from saysod.progress import Progress
from saysod.storage import sync_folder
from saysod.wording import listed
from saysod.workspace import effects as fx
from saysod.workspace.apply import Applier, Stale, is_same_version
from saysod.workspace.blobs import Blobs
from saysod.workspace.changes import Proposal, summarise
from saysod.workspace.disk import Disk
from saysod.workspace.history import Commit, History, Undoing

_EXPIRE_EVERY_SECONDS = 86_400


class _Marker:
    """How many effects of the running commit may have reached the disk."""

    def __init__(self, path: Path) -> None:
        self._descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
        sync_folder(path.parent)

    def get(self) -> int:
        return int.from_bytes(os.pread(self._descriptor, 8, 0))

    def set(self, count: int, durably: bool) -> None:
        os.pwrite(self._descriptor, count.to_bytes(8), 0)
        if durably:
            os.fdatasync(self._descriptor)


class Committer:
    """One commit runs at a time. Its effects are in the history, and its changes in the ledger, before it starts."""

    def __init__(self, folder: Path, ledger: Ledger) -> None:
        self.blobs = Blobs(folder / "blobs")
        self.history = History(folder / "history.sqlite")
        self._marker = _Marker(folder / "marker")
        self._ledger = ledger
        self._lock = threading.Lock()
        self._next_expiry = 0.0

    def commit(self, task_id: str, proposal: Proposal, undoing: Undoing | None, progress: Progress) -> None:
        """Raises Stale if the files are not as rehearsed. Whatever it raises, it has rolled back first."""
        self.recover()
        applier = Applier(proposal.workspace, self.blobs, task_id)
        with self._lock, contextlib.closing(applier.disk):
            _check_unchanged(applier.disk, proposal)
            summary = summarise(proposal.changes, done=True)
            is_undo = bool(undoing and undoing.only)
            commit = Commit(task_id, proposal.workspace, time.time(), summary, not proposal.irreversible, is_undo)
            self._marker.set(0, durably=True)
            self.history.begin(commit, proposal.stored_effects, undoing)
            applied = 0
            try:
                changes = [(change.kind, change.before, change.after) for change in proposal.changes]
                self._ledger.append(task_id, Event.COMMITTING, {"digest": proposal.digest}, {"changes": changes})
                for _, effect in proposal.effects:
                    progress.report("Applying", applied, len(proposal.effects))
                    # Syncing for every move would be slow, and recovery can tell moves by their inodes.
                    self._marker.set(applied + 1, durably=not (isinstance(effect, fx.Move) and effect.inode))
                    _apply(applier, effect)
                    applied += 1
                applier.sync()
                self._ledger.append(task_id, Event.COMMITTED, {"changes": len(changes)}, {"summary": summary})
                self.history.finish(task_id)
            except Exception as error:
                remaining = self._roll_back(applier, task_id, proposal.effects[:applied], f"{error}")
                if remaining or not isinstance(error, Stale | Cancelled):
                    raise SaysoError(_failure(error, remaining)) from error
                raise

    def recover(self) -> None:
        """Roll back a commit that a crash cut short."""
        with self._lock:
            for commit in self.history.unfinished():
                effects = self.history.effects(commit.task_id)
                applier = Applier(commit.workspace, self.blobs, commit.task_id)
                with contextlib.closing(applier.disk):
                    begun = self._marker.get()
                    for _, effect in effects[max(begun - 1, 0) : begun + 1]:
                        applier.discard_draft(effect.path)
                    applied = _count_applied(applier.disk, effects, begun)
                    self._roll_back(applier, commit.task_id, effects[:applied], "the daemon stopped")

    def expire(self, days: int) -> None:
        """Does the work at most once a day."""
        with self._lock:
            if time.time() >= self._next_expiry:
                self._next_expiry = time.time() + _EXPIRE_EVERY_SECONDS
                self.blobs.keep_only(self.history.expire(days))

    def _roll_back(
        self, applier: Applier, task_id: str, applied: Sequence[fx.ItemEffect], cause: str
    ) -> list[fx.ItemEffect]:
        """Returns the effects that stay. After a crash, some may never have happened or be back already."""
        remaining: list[fx.ItemEffect] = []
        stuck: set[int] = set()
        for index, (item, effect) in reversed(list(enumerate(applied))):
            with contextlib.suppress(OSError):  # A full disk must not stop the way back.
                self._marker.set(index + 1, durably=not isinstance(effect, fx.Move))
            if item not in stuck:
                with contextlib.suppress(OSError, SaysoError):
                    if not applier.is_as_before(effect):
                        applier.take_back(effect)
                    continue
            stuck.add(item)
            remaining.append((item, effect))
        remaining.reverse()
        applier.sync()
        # If the state folder is what failed, these fail too; the next commit or start then finishes the record.
        with contextlib.suppress(OSError):
            self._marker.set(0, durably=True)
        with contextlib.suppress(SaysoError):
            if remaining:
                self.history.keep_only(task_id, remaining)
            text = {"cause": cause, "remaining": [effect.path for _, effect in remaining]}
            self._ledger.append(task_id, Event.ROLLED_BACK, {"remaining": len(remaining)}, text)
            self.history.drop_unfinished(task_id)
        return remaining


def _apply(applier: Applier, effect: fx.Effect) -> None:
    try:
        applier.apply(effect)
    except FileExistsError as error:
        raise Stale(effect.target if isinstance(effect, fx.Move) else effect.path) from error
    except (FileNotFoundError, NotADirectoryError) as error:
        raise Stale(effect.path) from error
    except OSError as error:
        raise SaysoError(f"{effect.path} could not be changed: {error.strerror}") from error


def _check_unchanged(disk: Disk, proposal: Proposal) -> None:
    for path, seen in proposal.expected.items():
        try:
            now = disk.stat(path)
        except OSError as error:
            raise Stale(path) from error
        if not is_same_version(now, seen):
            raise Stale(path)


def _count_applied(disk: Disk, effects: Sequence[fx.ItemEffect], begun: int) -> int:
    """After a power cut, moves can be ahead of the marker. A file at the end of its move shows that."""
    applied = begun
    starts: dict[int, str] = {}
    for index, (item, effect) in enumerate(effects[begun:], begun):
        if not isinstance(effect, fx.Move) or not effect.inode:
            break
        if starts.setdefault(item, effect.path) != effect.target:
            with contextlib.suppress(OSError):
                if disk.stat(effect.target).st_ino == effect.inode:
                    applied = index + 1
    return applied


def _failure(error: Exception, remaining: Sequence[fx.ItemEffect]) -> str:
    cause = str(error).removesuffix(" Nothing was changed.").rstrip(".")
    if not remaining:
        return f"{cause}. Nothing was changed."
    names = listed(list(dict.fromkeys(effect.path for _, effect in remaining)))
    return f"{cause}. Everything was put back except {names}."
