"""What a run left behind, and the type of a check on it."""

import os
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from bench.jobs.kit.prose import fold

TRASH = "Trash"
Snapshot = dict[str, bytes]


class Miss(Exception):
    """The outcome is not what the user asked for."""


def need(condition: object, reason: str) -> None:
    if not condition:
        raise Miss(reason)


def visible(name: str) -> bool:
    """Whether a user would count this path: not trashed, not hidden."""
    parts = name.split("/")
    return parts[0] != TRASH and not any(p.startswith((".", "__pycache__")) for p in parts)


@dataclass(frozen=True)
class Outcome:
    before: Snapshot
    after: Snapshot
    answer: str

    def copies(self, original: str) -> list[str]:
        """Visible paths that now hold an original file's bytes."""
        data = self.before[original]
        return [n for n, d in self.after.items() if d == data and visible(n)]

    def new(self, glob: str) -> list[str]:
        """Visible new files matching a case-blind glob; `|` separates alternatives."""
        fresh = [n for n in self.after if n not in self.before and visible(n)]
        return [n for n in fresh if any(fnmatchcase(fold(n), g) for g in fold(glob).split("|"))]


@dataclass(frozen=True)
class Check:
    """A test, plus the originals it entitles the agent to move or edit."""

    test: Callable[[Outcome], None]
    moves: Sequence[str] = ()
    edits: Sequence[str] = ()


def snapshot(folder: Path) -> Snapshot:
    found: Snapshot = {}
    for path in sorted(folder.rglob("*")):
        name = unicodedata.normalize("NFC", path.relative_to(folder).as_posix())
        if path.is_symlink():
            found[name] = b"symlink to " + os.fsencode(path.readlink())
        elif path.is_file():
            found[name] = path.read_bytes()
    return found


def differences(before: Snapshot, after: Snapshot) -> list[str]:
    return sorted(n for n in before.keys() | after.keys() if before.get(n) != after.get(n))
