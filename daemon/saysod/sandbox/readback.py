"""Turning what a command left behind into ordinary effects on the stage."""

import os
import stat
import time
from collections import defaultdict
from collections.abc import Hashable
from functools import cache

from saysod.errors import SaysoError
from saysod.sandbox.remains import Remnant
from saysod.wording import listed
from saysod.workspace.stage import Stage
from saysod.workspace.tree import TRASH, Entry, Shape

_NOTES = {
    "time": "Sayso does not carry over a change to a file's time alone: {}.",
    "special": "Pipes and sockets are not kept: {}.",
    "top": "The permissions of {} itself stay as they are.",
    "trash": f"A command does not empty {TRASH}, so this stays: {{}}.",
}


class Readback:
    """The overlay shows a move as a removal and a copy. Pairing these up again keeps the card true and short."""

    def __init__(self, stage: Stage, started_ns: int) -> None:
        self._stage = stage
        self._started_ns = started_ns
        self._digest = cache(stage.digest)
        self._vanished: dict[Entry, str] = {}
        """With the paths that they had."""
        self._rewritten: list[tuple[Entry, Remnant]] = []
        self._arrived: list[tuple[Entry, Remnant]] = []
        self._modes: dict[Entry, int] = {}
        self._by_outline: dict[Hashable, list[Entry]] = defaultdict(list)
        self._moved: set[Entry] = set()
        self._noted: dict[str, list[str]] = defaultdict(list)

    def stage(self, top: Remnant) -> None:
        stage = self._stage
        self._compare(stage.root, top)
        if self._modes.pop(stage.root) != stage.mode(stage.root):
            self._noted["top"].append("the workspace")
        if self._arrived or self._rewritten:
            for entry in self._vanished:
                self._index(entry)
        for entry, remnant in self._rewritten:
            self._rewrite(entry, remnant)
        for folder, remnant in self._arrived:
            self._add(folder, remnant)
        for entry, path in self._vanished.items():
            if entry not in self._moved:
                self._discard(entry, path)
        # Innermost first and last of all, since a folder's new mode may forbid changes in it.
        for entry in sorted(self._modes, key=lambda entry: entry.path, reverse=True):
            if not entry.gone and self._modes[entry] != self._mode(entry):
                stage.set_mode(entry, self._modes[entry])
        stage.notes += [_NOTES[kind].format(listed(paths, 3)) for kind, paths in self._noted.items()]

    def _compare(self, folder: Entry, remnant: Remnant) -> None:
        stage = self._stage
        stage.progress.check()
        self._modes[folder] = remnant.mode
        if remnant.is_whole:
            for entry in stage.walk(folder, deep=False):
                if entry.name not in remnant.children and entry.shape is not Shape.SPECIAL:
                    self._vanish(entry)
        for name in remnant.removed:
            if gone := _named(stage, folder, name):
                self._vanish(gone)
        for name, child in remnant.children.items():
            stage.scope.check_readable(folder.path_of(name))
            there = _named(stage, folder, name)
            if there and there.is_folder and child.shape is Shape.FOLDER:
                self._compare(there, child)
            elif there and there.shape is child.shape is Shape.FILE:
                self._compare_files(there, child)
            elif not (there and self._is_same(there, child)):
                if there:
                    self._vanish(there)
                self._arrived.append((folder, child))

    def _compare_files(self, file: Entry, remnant: Remnant) -> None:
        if not self._is_same(file, remnant):
            self._check_undisturbed(file)
            self._rewritten.append((file, remnant))
            return
        self._modes[file] = remnant.mode
        if remnant.status.st_mtime_ns != self._stage.mtime_ns(file):
            self._noted["time"].append(file.path)

    def _vanish(self, entry: Entry) -> None:
        self._check_undisturbed(entry)
        self._vanished[entry] = entry.path

    def _check_undisturbed(self, entry: Entry) -> None:
        """The command worked from the older content, so its result would wipe out the newer."""
        if entry.origin and self._started_ns < self._stage.status(entry).st_ctime_ns <= time.time_ns():
            raise SaysoError(f"{entry.path} changed while the command ran, so nothing was changed. Run it again.")

    def _index(self, entry: Entry) -> Hashable:
        stage = self._stage
        outline: Hashable = None
        if entry.is_folder:
            outline = frozenset((name, self._index(child)) for name, child in sorted(stage.contents(entry).items()))
        elif entry.shape is Shape.FILE:
            outline = stage.size(entry), stage.mtime_ns(entry)
        elif entry.shape is Shape.LINK:
            outline = stage.link_target(entry)
        self._by_outline[outline].append(entry)
        return outline

    def _source_of(self, remnant: Remnant) -> Entry | None:
        """What vanished and has become this."""
        candidates = self._by_outline.get(_outline(remnant), []) if self._by_outline else []
        for entry in candidates:
            if entry not in self._moved and self._is_same(entry, remnant):
                candidates.remove(entry)
                return entry
        return None

    def _is_same(self, entry: Entry, remnant: Remnant) -> bool:
        stage = self._stage
        if entry.shape is not remnant.shape or entry.shape is Shape.SPECIAL:
            return False
        if entry.shape is Shape.LINK:
            return stage.link_target(entry) == os.readlink(remnant.path)
        if entry.shape is Shape.FILE:
            return stage.size(entry) == remnant.status.st_size and self._digest(entry) == remnant.digest
        children = stage.contents(entry)
        return children.keys() == remnant.children.keys() and all(
            self._is_same(children[name], child) for name, child in remnant.children.items()
        )

    def _rewrite(self, file: Entry, remnant: Remnant) -> None:
        assert file.parent
        if source := self._source_of(remnant):
            self._vanished[file] = file.path  # A move never overwrites.
            self._move(source, file.parent, remnant)
        else:
            self._open_up(file.parent)
            self._stage.replace(file, self._stored(remnant), remnant.status.st_mtime_ns)
            self._modes[file] = remnant.mode

    def _add(self, folder: Entry, remnant: Remnant) -> None:
        stage, name = self._stage, remnant.path.name
        if source := self._source_of(remnant):
            self._move(source, folder, remnant)
            return
        self._make_room(folder, name)
        if remnant.shape is Shape.FILE:
            stage.create(folder, name, self._stored(remnant), remnant.mode, remnant.status.st_mtime_ns)
        elif remnant.shape is Shape.LINK:
            stage.link(folder, name, os.readlink(remnant.path))
        elif remnant.shape is Shape.FOLDER:
            made = stage.make_folder(folder, name, remnant.mode | stat.S_IRWXU)
            self._modes[made] = remnant.mode
            for child in remnant.children.values():
                self._add(made, child)
        else:
            self._noted["special"].append(folder.path_of(name))

    def _move(self, source: Entry, folder: Entry, remnant: Remnant) -> None:
        self._make_room(folder, remnant.path.name)
        self._open_up(source.parent, source)
        self._claim(self._stage.move(source, folder, remnant.path.name), remnant)
        self._moved.add(source)

    def _claim(self, entry: Entry, remnant: Remnant) -> None:
        self._moved.add(entry)
        if entry.shape is not Shape.LINK:
            self._modes[entry] = remnant.mode
        for name, child in remnant.children.items():
            self._claim(self._stage.contents(entry)[name], child)

    def _make_room(self, folder: Entry, name: str) -> None:
        """Whatever has the name is on its way elsewhere."""
        self._open_up(folder)
        if there := _named(self._stage, folder, name):
            self._stage.move(there, folder, self._stage.free_name(folder, name))

    def _discard(self, entry: Entry, path: str) -> None:
        stage = self._stage
        *above, name = path.split("/")
        if path.partition("/")[0] == TRASH:
            self._noted["trash"].append(entry.path)
            return
        parts = [entry, *(stage.walk(entry) if entry.is_folder else ())]
        # Empty folders, the plan's own drafts and Git's inner files would only litter the Trash.
        if ".git" in above or all(part.is_folder or part.origin is None for part in parts):
            self._open_up(entry.parent, *parts)
            stage.remove(entry)
        else:
            self._to_trash(entry, above, name)

    def _to_trash(self, entry: Entry, above: list[str], name: str) -> None:
        stage = self._stage
        folder = stage.root
        for part in (TRASH, *above):
            self._open_up(folder)
            there = stage.child(folder, part)
            if not there or not there.is_folder:
                there = stage.make_folder(folder, stage.free_name(folder, part))
                stage.incidental.add(there)
            folder = there
        self._open_up(entry.parent, entry, folder)
        stage.move(entry, folder, stage.free_name(folder, name))

    def _open_up(self, *entries: Entry | None) -> None:
        """The command may have lifted a folder's write protection, if only for a while."""
        for entry in entries:
            if entry and entry.is_folder and entry.parent and ~(mode := self._mode(entry)) & stat.S_IRWXU:
                self._modes.setdefault(entry, mode)
                self._stage.set_mode(entry, mode | stat.S_IRWXU)

    def _mode(self, entry: Entry) -> int:
        return self._stage.mode(entry) & (0o7777 if entry.is_folder else 0o777)

    def _stored(self, remnant: Remnant) -> str:
        with remnant.path.open("rb") as file:
            return self._stage.blobs.put(file)


def _named(stage: Stage, folder: Entry, name: str) -> Entry | None:
    """To the letter, as the command saw it, even on a drive that ignores case."""
    found = stage.child(folder, name)
    return found if found and found.name == name else None


def _outline(remnant: Remnant) -> Hashable:
    """What a move keeps, and is known without reading any file."""
    if remnant.shape is Shape.FOLDER:
        return frozenset((name, _outline(child)) for name, child in remnant.children.items())
    if remnant.shape is Shape.LINK:
        return os.readlink(remnant.path)
    return remnant.status.st_size, remnant.status.st_mtime_ns
