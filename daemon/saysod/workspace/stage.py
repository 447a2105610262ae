"""Where a plan is rehearsed. Each step sees the earlier steps' results, and the workspace is only read."""

import itertools
import os
from collections.abc import Iterator

from saysod.errors import Refusal, SaysoError
from saysod.progress import Progress
from saysod.workspace import effects
from saysod.workspace.blobs import Blobs
from saysod.workspace.effects import Effect, ItemEffect
from saysod.workspace.scope import Scope, as_on_disk
from saysod.workspace.tree import Entry, Shape, Tree, check_depth

_LONGEST_NAME = 255


class NameTaken(Refusal):
    def __init__(self, taken: Entry, as_what: str = "") -> None:
        super().__init__(f"{taken.path} already exists{as_what}, so nothing was changed. Choose another name.")
        self.path = taken.path


def split_name(name: str) -> tuple[str, str]:
    """The stem, and the extension with its dot. "report v1.2" and "Dr. Who" have none."""
    stem, extension = os.path.splitext(name)
    if not extension[1:].isalnum() or extension[1:].isdigit():
        return name, ""
    return (stem[:-4], stem[-4:] + extension) if stem.lower().endswith(".tar") else (stem, extension)


class Stage(Tree):
    def __init__(self, scope: Scope, blobs: Blobs, progress: Progress, first_item: int = 0) -> None:
        super().__init__(scope, blobs, progress)
        self._indexed: set[Entry] = set()
        self._folder_names: dict[tuple[Entry | None, str], set[str]] = {}
        self.log: list[tuple[Entry, Effect]] = []
        self.incidental: set[Entry] = set()
        """Folders made only to hold something."""
        self.texts: dict[str, str] = {}
        """By blob, the words of documents that are not text, so that a card can show them."""
        self._items = itertools.count(first_item)
        self._numbers: dict[tuple[Entry, str], Iterator[int]] = {}
        self._drives: dict[Entry, tuple[int, str]] = {}

    def effects(self) -> list[ItemEffect]:
        return [(entry.item, effect) for entry, effect in self.log]

    def free_name(self, folder: Entry, name: str) -> str:
        """The name itself, or the first of "name (2)", "name (3)" and so on that is free."""
        stem, extension = split_name(name)
        candidate = name
        while self.child(folder, candidate):
            ending = f" ({next(self._numbers.setdefault((folder, name), itertools.count(2)))}){extension}"
            while stem and len(os.fsencode(stem + ending)) > _LONGEST_NAME:
                stem = stem[:-1]
            candidate = stem + ending
        return candidate

    def ensure_folder(self, spelt: str, any_case: bool = True) -> Entry:
        """The folder at a path, made if need be. Whoever says "taxes" means the existing "Taxes"."""
        root, names = self.scope.locate(spelt)
        folder = self.root_at(root)
        for name in names:
            found = self.child(folder, name) or (self._folder_in_other_case(folder, name) if any_case else None)
            if not found:
                found = self.make_folder(folder, name)
                self.incidental.add(found)
            self.scope.check_readable(found.path)
            target = self.follow(found)
            if not target or not target.is_folder:
                raise NameTaken(found, " and is not a folder")
            folder = target
        return folder

    def _folder_in_other_case(self, folder: Entry, name: str) -> Entry | None:
        contents = self.contents(folder)
        if folder not in self._indexed:
            self._indexed.add(folder)
            for entry in contents.values():
                self._index(entry)
        names = self._folder_names.get((folder, name.casefold()), ())
        alike = [contents[own] for own in names if own in contents and contents[own].is_folder]
        return alike[0] if len(alike) == 1 else None

    def _index(self, entry: Entry) -> None:
        """Looking through a large folder for each of many new subfolders would take quadratic time."""
        if entry.is_folder:
            self._folder_names.setdefault((entry.parent, entry.name.casefold()), set()).add(entry.name)

    def make_folder(self, parent: Entry, name: str, mode: int | None = None) -> Entry:
        folder = self._add(Entry(name, parent, Shape.FOLDER, children={}, mode=mode))
        return self._record(folder, effects.MakeFolder(folder.path, mode))

    def create(
        self, folder: Entry, name: str, blob: str, mode: int | None = None, mtime_ns: int | None = None
    ) -> Entry:
        file = self._add(Entry(name, folder, Shape.FILE, blob=blob, mode=mode, mtime_ns=mtime_ns))
        return self._record(file, effects.Create(file.path, blob, mode, mtime_ns))

    def new_document(self, spelt: str, content: bytes) -> Entry:
        """A new file at a path. It gets a number if the name is taken, and the card says so."""
        spelt = as_on_disk(spelt)
        self.find(spelt)  # Refuses a link that leads outside, even in the last place.
        above, name = os.path.split(spelt)
        self._check_name(name)
        folder = self.ensure_folder(above)
        free = self.free_name(folder, name)
        if free != name:
            self.notes.append(f"{folder.path_of(name)} already exists, so the new file is called {free}.")
        return self.create(folder, free, self.blobs.put(content))

    def link(self, folder: Entry, name: str, points_to: str) -> Entry:
        link = self._add(Entry(name, folder, Shape.LINK, points_to=points_to))
        return self._record(link, effects.Link(link.path, points_to))

    def copy(self, entry: Entry, folder: Entry, name: str) -> Entry:
        if entry.is_folder:
            self._check_not_inside(entry, folder)
            copy = self.make_folder(folder, name, None if entry.origin is None else self.mode(entry) & 0o777 | 0o700)
            for child in self.walk(entry, deep=False):
                self.copy(child, copy, child.name)
            return copy
        if entry.shape is Shape.LINK:
            return self.link(folder, name, self.link_target(entry))
        mode, mtime_ns = self.mode(entry) & 0o777, self.mtime_ns(entry)
        if entry.blob:
            return self.create(folder, name, entry.blob, mode, mtime_ns)
        digest = self.digest(entry)
        copy = self._add(Entry(name, folder, Shape.FILE, copy_of=entry.copy_of or entry, mode=mode, mtime_ns=mtime_ns))
        return self._record(copy, effects.Create(copy.path, digest, mode, mtime_ns, copy_of=entry.path))

    def move(self, entry: Entry, folder: Entry, name: str) -> Entry:
        """Returns the entry at its new place, which on another drive is a copy."""
        if entry.parent is folder and entry.name == name:
            return entry
        source = entry.path
        self._check_may_leave(entry)
        if entry.is_folder:
            self._check_not_inside(entry, folder)
        if entry.parent is folder and self.child(folder, name) is entry:
            # A drive that ignores case takes the new name for the old one, so go by way of a third.
            self.move(entry, folder, self.free_name(folder, "renaming"))
            source = entry.path
        self._check_free(folder, name)
        if entry.parent and self._drive(entry.parent) != self._drive(folder):
            return self._move_across_drives(entry, folder, name)
        self._detach(entry)
        entry.parent, entry.name = folder, name
        self._attach(entry)
        # An edit gives the file a new inode.
        inode = None if entry.origin is None or entry.blob else self.status(entry).st_ino
        return self._record(entry, effects.Move(source, entry.path, inode))

    def _move_across_drives(self, entry: Entry, folder: Entry, name: str) -> Entry:
        start = len(self.log)
        copy = self.copy(entry, folder, name)
        self.remove(entry)
        for part, _ in self.log[start:]:
            part.item = copy.item  # One item, so that the removal never stands without the copy.
        return copy

    def replace(self, entry: Entry, blob: str, mtime_ns: int | None = None) -> Entry:
        self.scope.check_writable(entry.path)
        with self.open(entry) as file:
            before = self.blobs.put(file)
        if before == blob:
            return entry
        effect = effects.Replace(entry.path, before, blob, self.mtime_ns(entry), mtime_ns)
        entry.blob, entry.mtime_ns = blob, mtime_ns
        return self._record(entry, effect)

    def set_mode(self, entry: Entry, mode: int) -> Entry:
        self.scope.check_writable(entry.path)
        before = self.mode(entry)
        entry.mode = mode
        return self._record(entry, effects.SetMode(entry.path, before, mode))

    def remove(self, entry: Entry, for_good: bool = False) -> Entry:
        """Take it out of the workspace, with all that it holds. It goes to the undo store, unless `for_good`."""
        self._check_may_leave(entry)
        if entry.is_folder:
            for child in list(self.contents(entry).values()):
                self.remove(child, for_good)
        effect: Effect
        if for_good:
            effect = effects.Erase(entry.path, entry.is_folder)
        elif entry.is_folder:
            effect = effects.RemoveFolder(entry.path, self.mode(entry))
        elif entry.shape is Shape.LINK:
            effect = effects.Unlink(entry.path, self.link_target(entry))
        else:
            effect = effects.Remove(entry.path, self.digest(entry), self.mode(entry), self.mtime_ns(entry))
        self._detach(entry)
        entry.gone = True
        return self._record(entry, effect)

    def _record(self, entry: Entry, effect: Effect) -> Entry:
        if entry.item < 0:
            entry.item = next(self._items)
        if entry.origin is not None:
            self.status(entry)  # The committer compares the disk with this.
        self.log.append((entry, effect))
        self.progress.report("Rehearsing", len(self.log))
        return entry

    def _add(self, entry: Entry) -> Entry:
        assert entry.parent
        self._check_free(entry.parent, entry.name)
        self._attach(entry)
        return entry

    def _attach(self, entry: Entry) -> None:
        assert entry.parent
        if entry.parent.children is None:
            self._glimpsed.setdefault(entry.parent, {})[entry.name] = entry
        else:
            entry.parent.children[entry.name] = entry
        self._note_spelling(entry.parent, entry.name)
        self._index(entry)

    def _detach(self, entry: Entry) -> None:
        assert entry.parent
        if entry.parent.children is None:
            self._glimpsed[entry.parent][entry.name] = None
        else:
            del entry.parent.children[entry.name]

    def _drive(self, folder: Entry) -> tuple[int, str]:
        while folder.origin is None and folder.parent:
            folder = folder.parent
        if folder not in self._drives:
            self._drives[folder] = self.disk.drive(folder.origin or "")
        return self._drives[folder]

    def _check_free(self, folder: Entry, name: str) -> None:
        self._check_name(name)
        check_depth(path := folder.path_of(name))
        self.scope.check_writable(path)
        if taken := self.child(folder, name):
            raise NameTaken(taken)

    def _check_may_leave(self, entry: Entry) -> None:
        if not entry.parent:
            raise Refusal(f"{entry.path or 'The workspace'} is a granted folder, and must stay where it is.")
        self.scope.check_writable(entry.path)
        if entry.is_folder:
            self.scope.check_movable(entry.path)

    @staticmethod
    def _check_not_inside(entry: Entry, folder: Entry) -> None:
        if entry in folder.lineage():
            raise SaysoError(f"{entry.path or 'The workspace'} cannot go inside itself.")

    @staticmethod
    def _check_name(name: str) -> None:
        if name in ("", ".", "..") or "/" in name or as_on_disk(name) != name:
            raise SaysoError(f"{name!r} cannot be the name of a file or folder.")
        if len(os.fsencode(name)) > _LONGEST_NAME:
            raise SaysoError(f"The name {name[:40]}… is longer than the {_LONGEST_NAME} bytes that a name can have.")
