"""Which programs get no input, so that Sayso can neither answer its own cards nor run a command outside the sandbox."""

import re
import tomllib
from collections.abc import Collection, Container
from contextlib import suppress
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

import psutil


@dataclass(frozen=True)
class OffLimits:
    what: str
    programs: Collection[str] = ()
    titles: Collection[str] = ()
    categories: Collection[str] = ()
    may_open: bool = False


_STORED = tomllib.loads(files("saysod.screen").joinpath("off_limits.toml").read_text())
_KINDS = [OffLimits(**kind) for kind in _STORED["kinds"]]


def listed_as(names: Collection[str], categories: Collection[str], title: str = "") -> OffLimits | None:
    for kind in _KINDS:
        if (
            any(re.fullmatch(pattern, name, re.I) for pattern in kind.programs for name in names)
            or any(re.search(pattern, title, re.I) for pattern in kind.titles)
            or {*categories} & {*kind.categories}
        ):
            return kind
    return None


def holds_a_terminal(pid: int, with_windows: Container[int]) -> bool:
    """Whatever it is called, a terminal runs a program on a terminal device other than its own."""
    with suppress(psutil.Error, OSError):
        own, below = _terminal_device(pid), psutil.Process(pid).children()
        while below:
            # A program that has windows of its own was only started by this one.
            if (process := below.pop()).pid not in with_windows:
                with suppress(psutil.Error, OSError):
                    if _terminal_device(process.pid) not in (0, own):
                        return True
                    below += process.children()
    return False


def _terminal_device(pid: int) -> int:
    """psutil knows only the devices that there were when it first looked."""
    return int(Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()[4])
