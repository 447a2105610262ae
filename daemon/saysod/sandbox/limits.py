"""What one command may use."""

import os
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from saysod.wording import size_in_words

_LOOK_EVERY_SECONDS = 0.05


@dataclass(frozen=True)
class Limits:
    seconds: float = 60
    memory_bytes: int = 2 * 10**9
    processes: int = 256
    output_bytes: int = 10**6
    written_bytes: int = 2 * 10**9
    written_files: int = 50_000
    temporary_bytes: int = 500 * 10**6
    copied_bytes: int = 200 * 10**6
    """The size of a workspace that is copied where there is no overlay."""
    copied_files: int = 10_000


@dataclass
class Usage:
    files: int = 0
    size: int = 0

    @classmethod
    def of(cls, top: Path) -> "Usage":
        """The folder may be changing meanwhile."""
        usage, pending = cls(), [os.fspath(top)]
        while pending:
            with suppress(OSError), os.scandir(pending.pop()) as listing:
                for found in listing:
                    usage.files += 1
                    if found.is_dir(follow_symlinks=False):
                        pending.append(found.path)
                    else:
                        usage.size += found.stat(follow_symlinks=False).st_size
        return usage


class Watch:
    """Each method gives the limit that was passed, worded to follow "The command", or else an empty string."""

    def __init__(self, limits: Limits, written_to: Path, already: Usage) -> None:
        self.limits = limits
        self._written_to = written_to
        self._already = already
        self._deadline = time.monotonic() + limits.seconds
        self._next_look = time.monotonic() + _LOOK_EVERY_SECONDS

    def while_running(self, sandbox: psutil.Process, printed: int) -> str:
        limits, now = self.limits, time.monotonic()
        if printed > limits.output_bytes:
            return f"printed more than the limit of {size_in_words(limits.output_bytes)}"
        if now > self._deadline:
            return f"ran longer than the limit of {limits.seconds:g} seconds"
        if now < self._next_look:
            return ""
        passed = self._by_processes(sandbox) or self.by_files()
        # Looking takes at most a fifth of a core, however much there is to look at.
        self._next_look = time.monotonic() + max(_LOOK_EVERY_SECONDS, 4 * (time.monotonic() - now))
        return passed

    def by_files(self) -> str:
        usage = Usage.of(self._written_to)
        if usage.size - self._already.size > self.limits.written_bytes:
            return f"wrote more than the limit of {size_in_words(self.limits.written_bytes)}"
        if usage.files - self._already.files > self.limits.written_files:
            return f"wrote more than the limit of {self.limits.written_files:,} files"
        return ""

    def _by_processes(self, sandbox: psutil.Process) -> str:
        processes, resident = sandbox.children(recursive=True), 0
        if len(processes) > self.limits.processes:
            return f"started more than the limit of {self.limits.processes} processes"
        for process in processes:
            with suppress(psutil.Error):
                resident += process.memory_info().rss
        if resident > self.limits.memory_bytes:
            return f"needed more than the limit of {size_in_words(self.limits.memory_bytes)} of memory"
        return ""
