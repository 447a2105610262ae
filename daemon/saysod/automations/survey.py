"""What lies in a rule's folders, and which of it is still being written."""

import os
import stat
from collections.abc import Collection, Mapping
from contextlib import suppress
from glob import iglob

from saysod.automations.rule import Rule
from saysod.errors import SaysoError
from saysod.selection.selector import Selector
from saysod.workspace.stage import Stage
from saysod.workspace.tree import TRASH, Entry, Shape

Version = tuple[int, int]
"""A file's size and time. Its inode would not do, as some drives number their files anew at each mount."""

_FOLDER: Version = (0, 0)
_DOWNLOADING = (".part", ".partial", ".crdownload", ".download", ".opdownload", ".filepart", ".aria2", ".!qB", ".!ut")


def version_of(status: os.stat_result) -> Version:
    return _FOLDER if stat.S_ISDIR(status.st_mode) else (status.st_size, status.st_mtime_ns)


def entries_for(stage: Stage, selector: Selector) -> list[Entry]:
    """All in the selector's folder, but for links, hidden folders and the Trash."""

    def is_passed_over(entry: Entry) -> bool:
        if entry.shape is Shape.FOLDER:
            return entry.name.startswith(".") or (entry.name == TRASH and entry.parent is stage.root)
        return entry.shape is not Shape.FILE

    folder = stage.find(selector.inside or ".")
    if not folder or not folder.is_folder:
        raise SaysoError(f"The folder {selector.inside} is missing.")
    return stage.walk(folder, bool(selector.deep), is_passed_over)


def files_of(stage: Stage, rule: Rule) -> dict[str, Version]:
    """By absolute path. Only a schedule takes folders, since nothing tells when a new one is complete."""
    files = {}
    for entry in (entry for selector in rule.selectors for entry in entries_for(stage, selector)):
        if entry.origin and (rule.schedule or not entry.is_folder):
            with suppress(FileNotFoundError):
                files[stage.scope.absolute(entry.origin)] = version_of(stage.status(entry))
    return files


def downloading(files: Collection[str]) -> set[str]:
    """A browser also holds the final name with an empty file."""
    partial = {path for path in files if path.endswith(_DOWNLOADING)}
    return partial | {path.rpartition(".")[0] for path in partial}


def closed(files: Mapping[str, Version]) -> dict[str, Version]:
    """Those that none of the user's programs has open for writing."""
    written = set()
    for link in iglob("/proc/[0-9]*/fd/*") if files else ():
        with suppress(OSError):
            if (path := os.readlink(link)) in files and os.lstat(link).st_mode & stat.S_IWUSR:
                written.add(path)
    return {path: version for path, version in files.items() if path not in written}
