"""A rehearsal's net outcome for each file, which is what a card shows."""

import hashlib
import os
import uuid
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from saysod.decoding import decode
from saysod.wording import counted, listed, size_in_words
from saysod.workspace import effects as fx
from saysod.workspace.blobs import Blobs
from saysod.workspace.diffs import unified_diff
from saysod.workspace.stage import Stage
from saysod.workspace.tree import TRASH, Entry, Shape

_LARGEST_DIFFED = 2_000_000


class ChangeKind(StrEnum):
    MAKE_FOLDER = "make_folder"
    MOVE = "move"
    RENAME = "rename"
    TRASH = "trash"
    CREATE = "create"
    COPY = "copy"
    EDIT = "edit"
    SET_MODE = "set_mode"
    LINK = "link"
    REMOVE = "remove"
    ERASE = "erase"


# How a card proposes each kind, and how a receipt reports it.
_WORDS = {
    ChangeKind.MAKE_FOLDER: ("make {}", "made {}"),
    ChangeKind.MOVE: ("move {}", "moved {}"),
    ChangeKind.RENAME: ("rename {}", "renamed {}"),
    ChangeKind.TRASH: (f"move {{}} to {TRASH}", f"moved {{}} to {TRASH}"),
    ChangeKind.CREATE: ("create {}", "created {}"),
    ChangeKind.COPY: ("copy {}", "copied {}"),
    ChangeKind.EDIT: ("edit {}", "edited {}"),
    ChangeKind.SET_MODE: ("change the permissions of {}", "changed the permissions of {}"),
    ChangeKind.LINK: ("link {}", "linked {}"),
    ChangeKind.REMOVE: ("remove {}", "removed {}"),
    ChangeKind.ERASE: ("permanently delete {}", "permanently deleted {}"),
}


@dataclass(slots=True)
class Change:
    item: int
    kind: ChangeKind
    before: str | None
    after: str | None
    is_folder: bool
    detail: str = ""
    blob_before: str | None = None
    blob_after: str | None = None

    @property
    def subject(self) -> tuple[ChangeKind, str | None]:
        """Unlike `item`, the same from one rehearsal of a plan to the next."""
        return self.kind, self.before or self.after


def summarise(changes: list[Change], done: bool = False) -> str:
    tally = Counter((change.kind, change.is_folder) for change in changes)
    parts = []
    for kind, words in _WORDS.items():
        things = [counted(n, noun) for noun, n in (("file", tally[kind, False]), ("folder", tally[kind, True])) if n]
        if things:
            parts.append(words[done].format(listed(things)))
    sentence = listed(parts, most=len(_WORDS))
    return sentence[:1].upper() + sentence[1:]


@dataclass
class Proposal:
    """A rehearsed plan, complete in itself: it can be shown and committed without its stage."""

    workspace: str
    steps: list[str]
    effects: list[fx.ItemEffect]
    changes: list[Change]
    notes: list[str]
    expected: dict[str, os.stat_result]
    """The files that it touches, as the rehearsal saw them."""
    blobs: Blobs
    other_roots: list[str]
    """The granted folders, besides the workspace, that its paths may be in."""
    output: str = ""
    texts: Mapping[str, str] = field(default_factory=dict)
    pledge: str = ""
    """What a yes agrees to besides the changes, such as "Add an automation"."""
    id: str = field(default_factory=lambda: uuid.uuid4().hex)

    @classmethod
    def of(cls, stage: Stage, steps: list[str], output: str = "", pledge: str = "") -> "Proposal":
        history: dict[Entry, list[fx.Effect]] = {}
        for entry, effect in stage.log:
            history.setdefault(entry, []).append(effect)
        leaving = tuple(f"{e.origin}/" for e in history if e.is_folder and e.origin and (e.gone or e.origin != e.path))
        changes = [
            change
            for entry, effects in history.items()
            if (change := _net_change(stage, entry, effects) or _left_behind(entry, leaving))
        ]
        expected = {entry.origin: stage.status(entry) for entry in history if entry.origin is not None}
        notes = list(dict.fromkeys(stage.notes))
        roots = [root for root in stage.roots if root]
        return cls(
            stage.scope.workspace,
            steps,
            stage.effects(),
            changes,
            notes,
            expected,
            stage.blobs,
            roots,
            output,
            stage.texts,
            pledge,
        )

    @property
    def summary(self) -> str:
        changes = summarise(self.changes)
        if self.pledge and changes:
            return f"{self.pledge}, and now {changes[0].lower()}{changes[1:]}"
        return self.pledge or changes

    @cached_property
    def digest(self) -> str:
        pledged = ascii([self.pledge, *self.steps]) if self.pledge else ""
        return hashlib.sha256((self.stored_effects + pledged).encode()).hexdigest()

    @cached_property
    def stored_effects(self) -> str:
        return fx.encode(self.effects)

    @cached_property
    def irreversible(self) -> bool:
        return any(isinstance(effect, fx.Erase) for _, effect in self.effects)

    def diff(self, change: Change) -> str:
        """A unified diff without its file headers; empty if the content is not text, or too large to compare."""
        if not change.blob_after:
            return ""
        before, after = self._text(change.blob_before), self._text(change.blob_after)
        if before is None or after is None:
            return ""
        return unified_diff(before.splitlines(), after.splitlines())

    def _text(self, blob: str | None) -> str | None:
        if not blob:
            return ""
        if blob in self.texts:
            return self.texts[blob] if len(self.texts[blob]) <= _LARGEST_DIFFED else None
        if self.blobs.size(blob) > _LARGEST_DIFFED:
            return None
        with self.blobs.open(blob) as file:
            content = file.read()
        decoded = None if content.startswith(b"%PDF-") else decode(content)  # A small PDF may be all letters.
        return None if decoded is None else str(decoded)


def _net_change(stage: Stage, entry: Entry, effects: list[fx.Effect]) -> Change | None:
    if entry.gone:
        if entry.origin is None:
            return None
        kind = ChangeKind.ERASE if isinstance(effects[-1], fx.Erase) else ChangeKind.REMOVE
        return Change(entry.item, kind, entry.origin, None, entry.is_folder)
    if entry.origin is None:
        return _creation(stage, entry)
    change = Change(entry.item, ChangeKind.MOVE, entry.origin, entry.path, entry.is_folder)
    edits = [effect for effect in effects if isinstance(effect, fx.Replace)]
    modes = [effect for effect in effects if isinstance(effect, fx.SetMode)]
    if modes and modes[0].before != modes[-1].after:
        change.detail = f"mode {modes[0].before:o} to {modes[-1].after:o}"
    if edits and edits[0].before != edits[-1].after:
        change.kind, change.blob_before, change.blob_after = ChangeKind.EDIT, edits[0].before, edits[-1].after
        if max(sizes := (stage.blobs.size(edits[0].before), stage.size(entry))) > _LARGEST_DIFFED:
            change.detail = f"{size_in_words(sizes[0])} to {size_in_words(sizes[1])}, too large to compare"
    elif change.before != change.after:
        change.kind = _kind_of_move(entry.origin, entry.path)
        if entry.is_folder and not change.detail:
            with suppress(PermissionError):
                change.detail = f"{counted(sum(not inner.is_folder for inner in stage.walk(entry)), 'file')} inside"
    elif change.detail:
        change.kind = ChangeKind.SET_MODE
    else:
        return None
    return change


def _left_behind(entry: Entry, leaving: tuple[str, ...]) -> Change | None:
    """Unless the card names it, it would seem to go with its folder."""
    if entry.gone or not (entry.origin or "").startswith(leaving):
        return None
    return Change(entry.item, ChangeKind.MOVE, entry.origin, entry.path, entry.is_folder, "stays where it is")


def _kind_of_move(before: str, after: str) -> ChangeKind:
    if before.rpartition("/")[0] == after.rpartition("/")[0]:
        return ChangeKind.RENAME
    trashed = after.startswith(f"{TRASH}/") and not before.startswith(f"{TRASH}/")
    return ChangeKind.TRASH if trashed else ChangeKind.MOVE


def _creation(stage: Stage, entry: Entry) -> Change:
    if entry.is_folder:
        return Change(entry.item, ChangeKind.MAKE_FOLDER, None, entry.path, True)
    if entry.shape is Shape.LINK:
        return Change(entry.item, ChangeKind.LINK, None, entry.path, False, f"leads to {entry.points_to}")
    size = size_in_words(stage.size(entry))
    if entry.copy_of and not entry.blob:
        return Change(entry.item, ChangeKind.COPY, entry.copy_of.origin, entry.path, False, size)
    return Change(entry.item, ChangeKind.CREATE, None, entry.path, False, size, blob_after=entry.blob)
