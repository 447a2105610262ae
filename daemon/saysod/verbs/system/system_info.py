import os
import platform
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import Literal

import psutil

from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Text
from saysod.verbs.verb import Verb
from saysod.wording import counted, size_in_words

_SECONDS_TO_MEASURE_LOAD = 0.2


class SystemInfo(Verb):
    """Tell the disk space, memory, processor or operating system of this computer."""

    verb = "system_info"
    group = None

    topic: Literal["disk", "memory", "processor", "system"] = "system"

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        topics: dict[str, Callable[[], str]] = {
            "system": _system,
            "processor": _processor,
            "memory": _memory,
            "disk": lambda: _disk(rehearsal.stage.scope.workspace),
        }
        return Text("\n".join(tell() for topic, tell in topics.items() if self.topic in (topic, "system")))


def _system() -> str:
    try:
        name = platform.freedesktop_os_release()["PRETTY_NAME"]
    except OSError:
        name = platform.system()
    days, hours = divmod(int(time.time() - psutil.boot_time()) // 3600, 24)
    running = f"{counted(days, 'day')} and {counted(hours, 'hour')}" if days else counted(hours, "hour")
    return f"System: {name}, kernel {platform.release()}, {platform.machine()}, running for {running}."


def _processor() -> str:
    model = re.search(r"^model name\s*: (.+)", Path("/proc/cpuinfo").read_text(), re.M)
    threads = os.cpu_count() or 1
    cores = f"{counted(psutil.cpu_count(logical=False) or threads, 'core')} and {counted(threads, 'thread')}"
    busy = psutil.cpu_percent(_SECONDS_TO_MEASURE_LOAD)
    return f"Processor: {model[1] if model else platform.machine()}, {cores}, {busy:.0f}% busy."


def _memory() -> str:
    memory = psutil.virtual_memory()
    available, total = size_in_words(memory.available), size_in_words(memory.total)
    return f"Memory: {available} available of {total} ({memory.percent:.0f}% used)."


def _disk(workspace: str) -> str:
    disk = psutil.disk_usage(workspace)
    return (
        f"Disk: {size_in_words(disk.free)} free of {size_in_words(disk.total)} ({disk.percent:.0f}% used), "
        f"on the drive that holds {workspace}."
    )
