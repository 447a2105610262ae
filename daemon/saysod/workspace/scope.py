"""Which paths a task may touch.

Throughout the daemon a path is a string: relative within the workspace, absolute in another granted folder.
"""

import os
from collections.abc import Iterable, Mapping
from enum import StrEnum

from saysod.errors import Refusal, SaysoError


class Access(StrEnum):
    READ = "read"
    WRITE = "write"
    BLOCKED = "blocked"


def within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip("/") + "/")


def as_on_disk(path: str) -> str:
    """The one spelling of a path's bytes: escaped bytes can also spell a name that is valid UTF-8."""
    try:
        stored = os.fsencode(path)
    except UnicodeEncodeError as error:
        raise SaysoError(f"{path!a} holds a character that no file name can have.") from error
    if b"\0" in stored:
        raise SaysoError("A path cannot hold a NUL character.")
    return os.fsdecode(stored)


def grantable(path: str, own_folders: Iterable[os.PathLike[str]]) -> str:
    """The real path of a folder that may be a workspace or be granted."""
    if "\0" in path or not os.path.isabs(path) or not os.path.isdir(path):
        raise SaysoError(f"{path} is not a folder.")
    folder, home = os.path.realpath(path), os.path.realpath(os.path.expanduser("~"))
    if within(home, folder):
        raise Refusal(f"Sayso does not work on {folder}, which holds your whole home folder. Choose a folder in it.")
    if folder.startswith(os.path.join(home, ".")):
        raise Refusal(f"Sayso does not work on {folder}: hidden folders in your home hold programs' settings.")
    for own in map(os.fspath, own_folders):
        if within(own, folder) or within(folder, own):
            raise Refusal(f"Sayso does not work on {folder}, which overlaps its own files in {own}.")
    return folder


class Scope:
    def __init__(self, workspace: str, rules: Mapping[str, Access], read_only: bool = False) -> None:
        self.workspace = workspace
        # A blocked path that was typed into the policy file may go through a link.
        rules = {**rules, **{os.path.realpath(p): a for p, a in rules.items() if a is Access.BLOCKED}}
        self.blocked = [path for path, access in rules.items() if access is Access.BLOCKED]
        granted = {workspace: Access.WRITE} | {p: a for p, a in rules.items() if a is not Access.BLOCKED}
        self._innermost_first = sorted(granted.items(), key=lambda rule: -len(rule[0]))
        self._immovable = [workspace, *(path for path, access in rules.items() if access is not Access.WRITE)]
        self._read_only = read_only
        self.bounds = rules, read_only
        """Equal for two scopes that allow the same."""

    def absolute(self, path: str) -> str:
        if path.startswith("/"):
            return path
        return f"{self.workspace}/{path}" if path else self.workspace

    def locate(self, spelt: str) -> tuple[str, list[str]]:
        """The root ("" for the workspace) and the names below it, for a path however it is spelt."""
        spelt = as_on_disk(spelt)
        expanded = os.path.expanduser(spelt) if spelt.partition("/")[0] == "~" else spelt
        absolute = os.path.normpath(os.path.join(self.workspace, expanded))
        for folder in (self.workspace, *(folder for folder, _ in reversed(self._innermost_first))):
            if within(absolute, folder):
                self.check_readable(absolute)
                names = [name for name in absolute[len(folder) :].split("/") if name]
                return ("" if folder == self.workspace else folder), names
        raise Refusal(
            f"{spelt} is outside the folder that Sayso may work in ({self.workspace}), so nothing was done. "
            "To let it reach another folder, run `sayso grant FOLDER`."
        )

    def is_blocked(self, path: str) -> bool:
        return bool(self.blocked) and any(within(self.absolute(path), blocked) for blocked in self.blocked)

    def check_readable(self, path: str) -> None:
        if self.is_blocked(path):
            raise Refusal(f"{path} is blocked, so nothing was done. `sayso policy` lists the blocked paths.")

    def check_writable(self, path: str) -> None:
        if self._read_only:
            raise Refusal("Sayso is set to read only, so nothing was changed. See `sayso config`.")
        self.check_readable(path)
        absolute = self.absolute(path)
        for folder, access in self._innermost_first:
            if within(absolute, folder):
                if access is Access.WRITE:
                    return
                break
        raise Refusal(f"Sayso may not change {absolute}, so nothing was done. `sayso grant FOLDER` allows that.")

    def check_movable(self, folder: str) -> None:
        """Moving a folder would take what it holds out from under its rule."""
        for kept in self._immovable:
            if within(kept, self.absolute(folder)):
                raise Refusal(f"{folder or 'The workspace'} is or holds {kept}, which must stay where it is.")
