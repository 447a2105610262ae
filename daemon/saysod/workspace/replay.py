"""Rehearsing recorded effects again on today's files: for an undo, and after items are dropped from a card."""

import os
from collections.abc import Sequence, Set
from typing import assert_never

from saysod.errors import Cancelled, Refusal, SaysoError
from saysod.workspace import effects as fx
from saysod.workspace.stage import NameTaken, Stage
from saysod.workspace.tree import Entry, Shape


class _Conflict(SaysoError):
    """The effect no longer fits the folder."""


def replay(like: Stage, effects: Sequence[fx.ItemEffect]) -> tuple[Stage, list[str]]:
    """A fresh stage with every item that still fits, and why each of the others was left as it is."""
    left_out: dict[int, str] = {}
    while True:
        stage = Stage(like.scope, like.blobs, like.progress, first_item=max((i for i, _ in effects), default=0) + 1)
        stage.exact_names = True
        begun: set[int] = set()
        settled = set(left_out)
        for item, effect in effects:
            if item in left_out:
                continue
            try:
                if entry := _rehearse(stage, effect):
                    entry.item = item
                    begun.add(item)
            except NameTaken as taken:
                left_out[item] = f"{effect.path} (the name {taken.path} is taken)"
            except (Refusal, Cancelled):
                stage.disk.close()
                raise
            except SaysoError as conflict:
                left_out[item] = f"{effect.path} ({conflict})"
        stage.disk.close()
        # An item is replayed whole or not at all, so one that failed half-way calls for another pass.
        if not begun & left_out.keys():
            stage.exact_names = False
            return stage, list(left_out.values())
        # The others may only have been in the way of what is now left out, so they get another chance.
        left_out = {item: why for item, why in left_out.items() if item in begun or item in settled}


def without(stage: Stage, dropped: Set[int]) -> tuple[Stage, list[str]]:
    """The same rehearsal less some items, what would go into dropped folders, and folders that then hold nothing."""
    touched = dict.fromkeys(entry for entry, _ in stage.log)
    homeless = {e.item for e in touched if any(up.origin is None and up.item in dropped for up in e.lineage())}
    kept = [entry for entry in touched if entry.item not in dropped and entry.item not in homeless]
    needed = {up for entry in kept if entry not in stage.incidental for up in entry.lineage()}
    items = {entry.item for entry in kept if entry in needed}
    revised, left_out = replay(stage, [(item, effect) for item, effect in stage.effects() if item in items])
    incidental = {folder.item for folder in stage.incidental}
    revised.incidental |= {entry for entry, _ in revised.log if entry.item in incidental}
    revised.notes, revised.texts = list(stage.notes), stage.texts
    return revised, left_out


def _rehearse(stage: Stage, effect: fx.Effect) -> Entry | None:
    match effect:
        case fx.MakeFolder(path, mode):
            folder, name = _place(stage, path)
            there = stage.child(folder, name)
            return None if there and there.is_folder else stage.make_folder(folder, name, mode)
        case fx.RemoveFolder(path) | fx.Erase(path, True):
            folder = _existing(stage, path, Shape.FOLDER)
            if stage.contents(folder):
                raise _Conflict("it is not empty")
            return stage.remove(folder, for_good=isinstance(effect, fx.Erase))
        case fx.Erase(path):
            return stage.remove(_existing(stage, path), for_good=True)
        case fx.Move(path, target):
            return stage.move(_existing(stage, path), *_place(stage, target))
        case fx.Create(path, digest, mode, mtime_ns, copy_of):
            if copy_of:
                return stage.copy(_unchanged(stage, copy_of, digest), *_place(stage, path))
            return stage.create(*_place(stage, path), digest, mode, mtime_ns)
        case fx.Remove(path, digest):
            return stage.remove(_unchanged(stage, path, digest))
        case fx.Replace(path, before, after, _, mtime_ns):
            return stage.replace(_unchanged(stage, path, before), after, mtime_ns)
        case fx.SetMode(path, mode_before, mode_after):
            entry = _existing(stage, path)
            if entry.shape is Shape.LINK or stage.mode(entry) != mode_before:
                raise _Conflict("its permissions were changed since")
            return stage.set_mode(entry, mode_after)
        case fx.Link(path, points_to):
            return stage.link(*_place(stage, path), points_to)
        case fx.Unlink(path, points_to):
            link = _existing(stage, path, Shape.LINK)
            if stage.link_target(link) != points_to:
                raise _Conflict("it leads elsewhere now")
            return stage.remove(link)
        case _:
            assert_never(effect)


def _above(path: str) -> str:
    # The leading dot keeps a folder named "~" from being read as the home folder.
    return os.path.join(".", os.path.dirname(path))


def _place(stage: Stage, path: str) -> tuple[Entry, str]:
    return stage.ensure_folder(_above(path), any_case=False), os.path.basename(path)


def _existing(stage: Stage, path: str, shape: Shape | None = None) -> Entry:
    folder = stage.find(_above(path))
    entry = stage.child(folder, os.path.basename(path)) if folder and folder.is_folder else None
    if not entry or shape not in (None, entry.shape):
        raise _Conflict("it is no longer there")
    return entry


def _unchanged(stage: Stage, path: str, digest: str) -> Entry:
    file = _existing(stage, path, Shape.FILE)
    stage.scope.check_readable(file.path)
    if stage.digest(file) != digest:
        raise _Conflict("it was edited since")
    return file
