"""The granted folders as a tree that is read from the disk on demand and can be rearranged in memory."""

import io
import os
import stat
import time
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import BinaryIO

from saysod.errors import Question, Refusal, SaysoError
from saysod.progress import Progress
from saysod.wording import listed
from saysod.workspace.blobs import Blobs, copy_and_digest
from saysod.workspace.disk import Disk
from saysod.workspace.scope import Scope

TRASH = "Trash"
MOST_ENTRIES = 500_000
MOST_LEVELS = 100
_MOST_LINK_HOPS = 8


class Shape(Enum):
    FILE = auto()
    FOLDER = auto()
    LINK = auto()
    SPECIAL = auto()


SHAPES = {stat.S_IFREG: Shape.FILE, stat.S_IFDIR: Shape.FOLDER, stat.S_IFLNK: Shape.LINK}


@dataclass(eq=False, slots=True)
class Entry:
    """A file or folder. It stays the same object however a plan moves it."""

    name: str
    parent: "Entry | None"
    shape: Shape
    origin: str | None = None
    """Its path on the disk; None if the plan makes it."""
    status: os.stat_result | None = None
    """Of `origin`, as first seen."""
    children: "dict[str, Entry] | None" = None
    blob: str | None = None
    """Its staged content, where that is not what `origin` or `copy_of` holds."""
    copy_of: "Entry | None" = None
    points_to: str | None = None
    mode: int | None = None
    mtime_ns: int | None = None
    item: int = -1
    gone: bool = False

    @property
    def path(self) -> str:
        above = self.parent.path if self.parent else ""
        return f"{above}/{self.name}" if above else self.name

    @property
    def is_folder(self) -> bool:
        return self.shape is Shape.FOLDER

    def path_of(self, name: str) -> str:
        return f"{self.path}/{name}" if self.name else name

    def lineage(self) -> Iterator["Entry"]:
        """Itself, then each folder above it."""
        entry: Entry | None = self
        while entry:
            yield entry
            entry = entry.parent


def _shape(found: os.DirEntry[str]) -> Shape:
    if found.is_file(follow_symlinks=False):
        return Shape.FILE
    if found.is_symlink():
        return Shape.LINK
    return Shape.FOLDER if found.is_dir() else Shape.SPECIAL


def check_depth(path: str) -> None:
    if path.count("/") >= MOST_LEVELS:
        raise SaysoError(f"{path[:60]}… is more than {MOST_LEVELS} folders deep, which is too deep for Sayso.")


def _default_mode(entry: Entry) -> int:
    return 0o755 if entry.is_folder else 0o644


class Tree:
    def __init__(self, scope: Scope, blobs: Blobs, progress: Progress) -> None:
        self.scope = scope
        self.blobs = blobs
        self.progress = progress
        self.disk = Disk(scope.workspace)
        self.root = Entry("", None, Shape.FOLDER, origin="")
        self.roots = {"": self.root}
        self.notes: list[str] = []
        self.exact_names = False
        """For names that came from the disk, where two that look the same are still two."""
        self.glimpsing = False
        """Look exact names up one by one, so that the cost does not grow with the folder."""
        self._unusual_names: dict[tuple[Entry, str], set[str]] = {}
        self._glimpsed: dict[Entry, dict[str, Entry | None]] = {}
        """Single names in folders that are not listed yet. None is for one that is free."""
        self._seen = 0

    def root_at(self, path: str) -> Entry:
        return self.roots.setdefault(path, Entry(path, None, Shape.FOLDER, origin=path))

    def contents(self, folder: Entry) -> dict[str, Entry]:
        """Everything in the folder, blocked entries included: their names are still taken."""
        if folder.children is None:
            assert folder.origin is not None
            check_depth(folder.origin)
            prefix = f"{folder.origin}/" if folder.origin else ""
            children = {}
            try:
                with self.disk.open_folder(folder.origin) as descriptor, os.scandir(descriptor) as listing:
                    for found in listing:
                        children[found.name] = Entry(found.name, folder, _shape(found), prefix + found.name)
                        self._note_spelling(folder, found.name)
            except FileNotFoundError as error:
                gone = self.scope.absolute(folder.origin)
                raise SaysoError(f"{gone} is no longer there, so nothing was changed.") from error
            for name, known in self._glimpsed.pop(folder, {}).items():
                children.pop(name, None)
                if known:
                    children[name] = known
            self._seen += len(children)
            if self._seen > MOST_ENTRIES:
                raise SaysoError(f"That is more than {MOST_ENTRIES:,} files to look at. Choose a smaller folder.")
            self.progress.report("Looking at the folder", self._seen)
            folder.children = children
        return folder.children

    def _note_spelling(self, folder: Entry, name: str) -> None:
        if not unicodedata.is_normalized("NFC", name):
            self._unusual_names.setdefault((folder, unicodedata.normalize("NFC", name)), set()).add(name)

    def walk(
        self, folder: Entry, deep: bool = True, skip: Callable[[Entry], bool] = lambda _: False, enough: int = 0
    ) -> list[Entry]:
        """What is in the folder and may be read, parents before their children. Links are not followed."""
        found: list[Entry] = []
        pending = [folder]
        while pending and not 0 < enough <= len(found):
            current = pending.pop()
            try:
                entries = self.contents(current).values()
            except PermissionError:
                if current is folder:
                    raise
                self.notes.append(f"You have no permission to look inside {current.path}.")
                continue
            for entry in entries:
                # Seen from a granted folder above it, the workspace would be in the tree twice.
                if skip(entry) or entry.origin == self.scope.workspace:
                    continue
                if not (self.scope.blocked and self.scope.is_blocked(entry.path)):
                    found.append(entry)
                    if deep and entry.is_folder:
                        pending.append(entry)
        return found

    def child(self, folder: Entry, name: str) -> Entry | None:
        """By its exact name, else by the one name that looks the same or that the drive takes to be the same."""
        if self.glimpsing and folder.children is None and folder.origin is not None:
            return self._glimpse(folder, os.path.join(folder.origin, name), name)
        children = self.contents(folder)
        if name in children:
            return children[name]
        composed = unicodedata.normalize("NFC", name)
        spellings = () if self.exact_names else (composed, *self._unusual_names.get((folder, composed), ()))
        alike = [spelling for spelling in spellings if spelling in children]
        if len(alike) > 1:
            raise Question(f"{name} could be {listed(sorted(map(ascii, alike)), last='or')}. Which?")
        return children[alike[0]] if alike else self._same_on_disk(folder, name)

    def _glimpse(self, folder: Entry, origin: str, name: str) -> Entry | None:
        known = self._glimpsed.setdefault(folder, {})
        if name not in known:
            try:
                status = self.disk.stat(origin)
            except FileNotFoundError:
                return None
            known[name] = Entry(name, folder, SHAPES.get(stat.S_IFMT(status.st_mode), Shape.SPECIAL), origin, status)
        return known[name]

    def _same_on_disk(self, folder: Entry, name: str) -> Entry | None:
        if folder.origin is None:
            return None
        spelt = os.path.join(folder.origin, name)
        try:
            identity = self.disk.stat(spelt)
        except (OSError, ValueError):
            return None
        folded = name.casefold()
        for entry in self.contents(folder).values():
            if entry.name.casefold() == folded and entry.origin and os.path.samestat(self.status(entry), identity):
                return entry
        return None

    def find(self, spelt: str, hops: int = 0) -> Entry | None:
        """The entry at a path. Links on the way must stay in the granted folders, and so must one at the end."""
        root, names = self.scope.locate(spelt)
        entry = self.root_at(root)
        for name in names:
            folder = self.follow(entry, hops)
            found = self.child(folder, name) if folder and folder.is_folder else None
            if not found:
                return None
            entry = found
            self.scope.check_readable(entry.path)
        self.follow(entry, hops)
        return entry

    def follow(self, entry: Entry, hops: int = 0) -> Entry | None:
        """What a link leads to, or any other entry itself."""
        if entry.shape is not Shape.LINK:
            return entry
        if hops >= _MOST_LINK_HOPS:
            raise SaysoError(f"{entry.path} is a link that leads round in a circle.")
        target = os.path.join(os.path.dirname(self.scope.absolute(entry.path)), self.link_target(entry))
        try:
            found = self.find(target, hops + 1)
        except Refusal as refusal:
            raise Refusal(f"{entry.path} is a link, and {refusal}") from None
        return found and self.follow(found, hops + 1)

    def link_target(self, link: Entry) -> str:
        return link.points_to or self.disk.read_link(link.origin or "")

    def status(self, entry: Entry) -> os.stat_result:
        if entry.status is None:
            assert entry.origin is not None
            entry.status = self.disk.stat(entry.origin)
        return entry.status

    def size(self, entry: Entry) -> int:
        if entry.blob:
            return self.blobs.size(entry.blob)
        source = entry.copy_of or entry
        return self.status(source).st_size if source.origin and not entry.is_folder else 0

    def mode(self, entry: Entry) -> int:
        if entry.mode is not None:
            return entry.mode
        return _default_mode(entry) if entry.origin is None else stat.S_IMODE(self.status(entry).st_mode)

    def mtime_ns(self, entry: Entry) -> int:
        if entry.mtime_ns is not None:
            return entry.mtime_ns
        return time.time_ns() if entry.blob or entry.origin is None else self.status(entry).st_mtime_ns

    def open(self, entry: Entry) -> BinaryIO:
        file = self.follow(entry)
        if not file or file.shape is not Shape.FILE:
            raise SaysoError(f"{entry.path} is not a file that can be read.")
        if file.blob:
            return self.blobs.open(file.blob)
        source = file.copy_of or file
        self.status(source)  # Noted before reading, so that any later change shows.
        return self.disk.open(source.origin or "")

    def read(self, entry: Entry, limit: int) -> bytes:
        with self.open(entry) as file:
            if file.seek(0, io.SEEK_END) > limit:
                raise SaysoError(f"{entry.path} is over the limit of {limit // 10**6} MB for this.")
            file.seek(0)
            return file.read()

    def digest(self, entry: Entry) -> str:
        if entry.blob:
            return entry.blob
        self.progress.check()
        with self.open(entry) as file:
            return copy_and_digest(file)
