"""Writing the stage out as real files, so that a command sees the plan's earlier steps."""

import os
import shutil
import stat
from collections.abc import Mapping
from pathlib import Path, PurePath

from saysod.errors import SaysoError
from saysod.sandbox.limits import Usage
from saysod.wording import size_in_words
from saysod.workspace.scope import within
from saysod.workspace.stage import Stage
from saysod.workspace.tree import Entry, Shape

OPAQUE = "user.overlay.opaque"
"""Marks a folder that hides the one of its name in the layers below."""


class TooLarge(SaysoError):
    """There is too much to write out."""


class Layer:
    """`instead` gives some files other contents than the stage does. `what` starts the message for passing `most`."""

    def __init__(self, stage: Stage, top: Path, instead: Mapping[Entry, str], most: Usage, what: str) -> None:
        self.usage = Usage()
        self._stage = stage
        self._top = top
        self._instead = instead
        self._most = most
        self._what = what
        self._folder_modes: dict[Path, int] = {}

    def write_everything(self) -> None:
        self._write(self._stage.root)
        self._finish()

    def write_differences(self) -> None:
        """Laid over the workspace, these give the stage, less what is blocked. Only what was touched is looked at."""
        stage = self._stage
        touched = {entry for entry, _ in stage.log} | self._instead.keys()
        vacated = {entry.origin for entry in touched if entry.origin and (entry.gone or entry.origin != entry.path)}
        here = {entry.path: entry for entry in touched if not entry.gone}
        settled: set[PurePath] = set()
        for path in sorted({*here, *vacated, *self._blocked()}):
            if os.path.isabs(path) or not settled.isdisjoint(PurePath(path).parents):
                continue
            for above in reversed(PurePath(path).parents):
                if self._top / above not in self._folder_modes:
                    self._make_folder(self._top / above, os.stat(stage.scope.workspace / above).st_mode)
            entry = here.get(path)
            if entry and entry.is_folder and entry.origin == path:
                self._make_folder(self._top / path, stage.mode(entry))
                continue
            settled.add(PurePath(path))
            if not entry:
                os.mknod(self._top / path, stat.S_IFCHR, 0)  # The overlay's sign for "not there".
                continue
            self._write(entry)
            if entry.is_folder:
                os.setxattr(self._top / path, OPAQUE, b"y")
        self._top.mkdir(exist_ok=True)
        self._finish()

    def _blocked(self) -> list[str]:
        scope = self._stage.scope
        inside = [path for path in scope.blocked if within(path, scope.workspace) and os.path.lexists(path)]
        return [os.path.relpath(path, scope.workspace) for path in inside]

    def _write(self, top: Entry) -> None:
        stage = self._stage
        entries = [top, *(stage.walk(top, enough=self._most.files + 1) if top.is_folder else ())]
        self._count(Usage(len(entries), sum(stage.size(entry) for entry in entries if entry.shape is Shape.FILE)))
        for entry in entries:
            stage.progress.check()
            target = self._top / entry.path
            if entry.is_folder:
                self._make_folder(target, stage.mode(entry))
            elif entry.shape is Shape.LINK:
                target.symlink_to(stage.link_target(entry))
            elif entry.shape is Shape.FILE:
                self._write_file(entry, target)

    def _write_file(self, entry: Entry, target: Path) -> None:
        stage, other = self._stage, self._instead.get(entry)
        with stage.blobs.open(other) if other else stage.open(entry) as source, target.open("xb") as copy:
            shutil.copyfileobj(source, copy)
        # Staged content has no time of its own yet, and a move is recognised by it.
        entry.mtime_ns = stage.mtime_ns(entry)
        os.utime(target, ns=(entry.mtime_ns, entry.mtime_ns))
        target.chmod(stage.mode(entry) & 0o777)

    def _make_folder(self, folder: Path, mode: int) -> None:
        folder.mkdir(mode=stat.S_IRWXU)
        self._folder_modes[folder] = stat.S_IMODE(mode)

    def _finish(self) -> None:
        for folder, mode in reversed(self._folder_modes.items()):
            folder.chmod(mode)

    def _count(self, more: Usage) -> None:
        self.usage = Usage(self.usage.files + more.files, self.usage.size + more.size)
        if self.usage.files > self._most.files or self.usage.size > self._most.size:
            raise TooLarge(
                f"{self._what} more than the limit of {size_in_words(self._most.size)} or {self._most.files:,} files. "
                "Nothing was run."
            )
