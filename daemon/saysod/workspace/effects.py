"""The closed set of things that can happen to a user's files."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import assert_never, get_args


@dataclass(frozen=True)
class MakeFolder:
    path: str
    mode: int | None = None


@dataclass(frozen=True)
class RemoveFolder:
    """Of an empty folder."""

    path: str
    mode: int | None = None


@dataclass(frozen=True)
class Move:
    path: str
    target: str
    inode: int | None = None
    """Lets recovery tell the file itself from another that has since taken its old name."""


@dataclass(frozen=True)
class Create:
    path: str
    digest: str
    mode: int | None = None
    mtime_ns: int | None = None
    copy_of: str | None = None
    """Where the bytes are read from, if not from the undo store."""


@dataclass(frozen=True)
class Remove:
    """The bytes go to the undo store."""

    path: str
    digest: str
    mode: int | None = None
    mtime_ns: int | None = None


@dataclass(frozen=True)
class Replace:
    path: str
    before: str
    after: str
    mtime_ns_before: int | None = None
    mtime_ns_after: int | None = None


@dataclass(frozen=True)
class SetMode:
    path: str
    before: int
    after: int


@dataclass(frozen=True)
class Link:
    path: str
    points_to: str


@dataclass(frozen=True)
class Unlink:
    path: str
    points_to: str


@dataclass(frozen=True)
class Erase:
    """Nothing is kept."""

    path: str
    is_folder: bool


Effect = MakeFolder | RemoveFolder | Move | Create | Remove | Replace | SetMode | Link | Unlink | Erase

# An effect, after the number of the file or folder that it belongs to. An item is dropped or undone whole.
ItemEffect = tuple[int, Effect]

_BY_NAME = {kind.__name__: kind for kind in get_args(Effect)}


def inverse(effect: Effect) -> Effect | None:
    match effect:
        case MakeFolder(path, mode):
            return RemoveFolder(path, mode)
        case RemoveFolder(path, mode):
            return MakeFolder(path, mode)
        case Move(path, target, inode):
            return Move(target, path, inode)
        case Create(path, digest, mode, mtime_ns):
            return Remove(path, digest, mode, mtime_ns)
        case Remove(path, digest, mode, mtime_ns):
            return Create(path, digest, mode, mtime_ns)
        case Replace(path, before, after, mtime_ns_before, mtime_ns_after):
            return Replace(path, after, before, mtime_ns_after, mtime_ns_before)
        case SetMode(path, mode_before, mode_after):
            return SetMode(path, mode_after, mode_before)
        case Link(path, points_to):
            return Unlink(path, points_to)
        case Unlink(path, points_to):
            return Link(path, points_to)
        case Erase():
            return None
        case _:
            assert_never(effect)


WITH_BLOBS = Create, Remove, Replace


def blobs_of(effects: Sequence[ItemEffect]) -> set[str]:
    needed = set()
    for _, effect in effects:
        if isinstance(effect, Replace):
            needed |= {effect.before, effect.after}
        elif isinstance(effect, Create | Remove):
            needed.add(effect.digest)
    return needed


def encode(effects: Sequence[ItemEffect]) -> str:
    """The stored form: class names and field order are part of the history's format."""
    return json.dumps([[item, type(effect).__name__, *vars(effect).values()] for item, effect in effects])


def decode(stored: str) -> list[ItemEffect]:
    return [(item, _BY_NAME[kind](*fields)) for item, kind, *fields in json.loads(stored)]
