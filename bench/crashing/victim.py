"""A real daemon that sends itself SIGKILL just before a chosen call that writes."""

import ctypes
import errno
import multiprocessing
import os
import signal
import sqlite3
import threading
import time
from collections.abc import Callable
from pkgutil import iter_modules
from typing import Any

from sayso import launcher
from sayso_api.locations import Locations
from saysod.api import features
from saysod.api.server import run
from saysod.tasks.core import Core
from saysod.tasks.task import Task
from saysod.workspace import disk
from saysod.workspace.committer import Committer

_WRITING_CALLS = (
    *("chmod", "fchmod", "fchown", "fdatasync", "fsync", "ftruncate", "link"),
    *("mkdir", "pwrite", "rename", "replace", "rmdir", "symlink", "unlink", "utime"),
)

# Importing is most of a start, so each daemon is forked from a process that has done it.
_processes = multiprocessing.get_context("forkserver")
_processes.set_forkserver_preload(
    [__name__, *(module.name for module in iter_modules(features.__path__, f"{features.__name__}."))]
)


class Fuse(ctypes.Structure):
    """Shared with the daemon. It counts the calls in a recovery, and from a commit's start to its task's end."""

    _fields_ = (("calls", ctypes.c_int), ("fatal", ctypes.c_int), ("last", ctypes.c_char * 16))

    def burn(self, call: str) -> None:
        self.calls, self.last = self.calls + 1, call.encode()
        if self.calls == self.fatal:
            os.kill(os.getpid(), signal.SIGKILL)


class Victim:
    def __init__(self, locations: Locations, has_no_replace: bool) -> None:
        self.locations = locations
        self.fuse: Fuse = _processes.RawValue(Fuse)
        self._has_no_replace = has_no_replace
        self._process: Any = None

    def arm(self, fatal: int = 0) -> None:
        """With no call named, it only counts."""
        self.fuse.calls, self.fuse.fatal = 0, fatal

    def start(self) -> bool:
        """False if it was killed while it recovered."""
        self._process = _processes.Process(target=_serve, args=(self.locations, self.fuse, self._has_no_replace))
        self._process.start()
        while self._process.is_alive():
            if launcher.is_listening(self.locations):
                return True
            time.sleep(0.005)
        assert self._process.exitcode == -signal.SIGKILL, "the daemon did not start"
        return False

    def wait_for_its_end(self) -> None:
        self._process.join(60)
        assert self._process.exitcode == -signal.SIGKILL, "the daemon was not killed"

    def kill(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()


def _serve(locations: Locations, fuse: Fuse, has_no_replace: bool) -> None:
    thread = threading.local()

    def burn(call: str) -> None:
        if getattr(thread, "counts", False):
            fuse.burn(call)

    def precede(owner: object, name: str, first: Callable[[], None]) -> None:
        def both(*arguments: object, **options: object) -> object:
            first()
            return function(*arguments, **options)

        function = getattr(owner, name)
        setattr(owner, name, both)

    def connect(*arguments: Any, real: Any = sqlite3.connect, **options: Any) -> Any:
        database = real(*arguments, **options)
        database.set_trace_callback(lambda statement: burn("COMMIT") if statement == "COMMIT" else None)
        return database

    if not has_no_replace:
        disk._libc.renameat2 = refuse_the_flag
    sqlite3.connect = connect
    precede(disk._libc, "renameat2", lambda: burn("renameat2"))
    for name in _WRITING_CALLS:
        precede(os, name, lambda name=name: burn(name))
    for owner, name, counts in ((Core, "recover", True), (Committer, "commit", True), (Task, "run", False)):
        precede(owner, name, lambda counts=counts: setattr(thread, "counts", counts))
    precede(threading.Thread, "start", lambda: setattr(thread, "counts", False))  # Recovery is over by then.
    run(locations)


def refuse_the_flag(_from_folder: int, _from_name: bytes, to_folder: int, to_name: bytes, _flags: int) -> int:
    """`renameat2` as on NFS: the kernel finds a taken name, and for all else the drive refuses the flag."""
    is_taken = os.access(to_name, os.F_OK, dir_fd=to_folder, follow_symlinks=False)
    ctypes.set_errno(errno.EEXIST if is_taken else errno.EINVAL)
    return -1
