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

    examples = """
How much disk space do I have left?
  system_info(topic="disk")
Is my hard drive nearly full?
  system_info(topic="disk")
free space?
  system_info(topic="disk")
How big is my SSD?
  system_info(topic="disk")
Check the storage on this computer
  system_info(topic="disk")
Have I got room for a 40 GB game?
  system_info(topic="disk")
How much RAM do I have?
  system_info(topic="memory")
show memory usage
  system_info(topic="memory")
Am I running low on memory?
  system_info(topic="memory")
how much ram is free right now
  system_info(topic="memory")
What CPU is in this machine?
  system_info(topic="processor")
How many cores does my laptop have?
  system_info(topic="processor")
How busy is the processor?
  system_info(topic="processor")
What operating system am I running?
  system_info(topic="system")
Show me my computer's specs
  system_info(topic="system")
system info please
  system_info(topic="system")
Which OS version is this?
  system_info(topic="system")
Tell me about this PC
  system_info(topic="system")
Wie viel Platz ist noch auf der Festplatte?
  system_info(topic="disk")
Quanta memória RAM tem este computador?
  system_info(topic="memory")
"""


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
