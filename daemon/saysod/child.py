"""Runs risky work in a child process, so that a native crash or a runaway file cannot take the daemon down."""

import contextlib
import fcntl
import importlib
import io
import math
import os
import pickle
import signal
import socket
import subprocess
import sys
import threading
import time
import traceback
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any, BinaryIO

import psutil

from saysod.errors import SaysoError
from saysod.progress import Progress

_POLL_SECONDS = 0.05
# Memory left over from one call would count against the limit of the next.
_REUSE_BELOW_MEGABYTES = 250
_SECONDS_TO_STOP = 10
_RESULT_PACKAGES = {"builtins", "collections", "datetime", "decimal", "pathlib", "saysod", "uuid"}


@dataclass(frozen=True)
class Limits:
    """Wall-clock time, and resident memory of the child together with the programs that it starts."""

    seconds: float = math.inf
    megabytes: float = math.inf


class ChildFailed(SaysoError):
    """The work crashed or passed a limit. `cause` completes a sentence such as "Reading it ..."."""

    def __init__(self, activity: str, cause: str) -> None:
        super().__init__(f"{activity} {cause}. Nothing was changed. Try again with a smaller or simpler file.")
        self.cause = cause


class Child:
    """One process, started on demand and reused. Calls from several threads take turns.

    One that `keeps_state`, such as a loaded model, is kept however large it is, and a cancelled call is asked to stop
    before it is killed.
    """

    def __init__(self, idle_seconds: float = 60, keeps_state: bool = False) -> None:
        self._keeps_state = keeps_state
        self.idle_seconds = idle_seconds
        self._turn = threading.Lock()
        self._process: _Process | None = None
        self._idle_timer: threading.Timer | None = None

    @property
    def is_running(self) -> bool:
        return self._process is not None

    def call(
        self, function: str, *arguments: object, limits: Limits, progress: Progress, activity: str = "The work"
    ) -> Any:
        """Return `function(*arguments)`, where `function` is written "saysod.some.module:name".

        An open binary file anywhere in the arguments arrives as an open file at position 0, and a `Progress` as one
        that reports back. The result may hold only standard values and `saysod` classes. The modules that define
        those classes, and any SaysoError raised, get imported by the daemon, so keep them light.
        `activity` starts the message of a ChildFailed. Cancelling kills the child.
        """
        while not self._turn.acquire(timeout=_POLL_SECONDS):
            progress.check()
        try:
            progress.check()
            outcome, value = self._exchange(function, arguments, limits, progress, activity)
        finally:
            self._turn.release()
        if outcome == "refused":
            # Subclasses build their messages from other arguments, so __init__ is passed over.
            kind, message = value
            raise kind.__new__(kind, message)
        return value

    def close(self) -> None:
        """End the process once the running call is over. A later call starts another."""
        with self._turn:
            self._stop()

    def _exchange(
        self, function: str, arguments: tuple[object, ...], limits: Limits, progress: Progress, activity: str
    ) -> tuple[str, Any]:
        if self._idle_timer:
            self._idle_timer.cancel()
        if self._process is None or not self._process.is_reusable():
            self._stop()
            self._process = _Process(self._keeps_state)
        try:
            reply = self._process.run(function, arguments, limits, progress, activity)
        except BaseException:
            self._stop()
            raise
        self._idle_timer = threading.Timer(self.idle_seconds, self.close)
        self._idle_timer.daemon = True
        self._idle_timer.start()
        return reply

    def _stop(self) -> None:
        if self._idle_timer:
            self._idle_timer.cancel()
        if self._process:
            self._process.kill()
            self._process = None


class _Process:
    def __init__(self, keeps_state: bool) -> None:
        self._keeps_state = keeps_state
        self._socket, theirs = socket.socketpair()
        with theirs:
            self._popen = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, str(theirs.fileno())],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                cwd="/",
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1", "HF_HUB_DISABLE_TELEMETRY": "1"},
                start_new_session=True,
            )
        self._connection = Connection(os.dup(self._socket.fileno()))
        self._usage = psutil.Process(self._popen.pid)

    def is_reusable(self) -> bool:
        if self._popen.poll() is not None:
            return False
        return self._keeps_state or self._usage.memory_info().rss < _REUSE_BELOW_MEGABYTES * 2**20

    def run(
        self, function: str, arguments: tuple[object, ...], limits: Limits, progress: Progress, activity: str
    ) -> tuple[str, Any]:
        deadline = time.monotonic() + limits.seconds
        next_look = time.monotonic() + _POLL_SECONDS
        try:
            self._send(function, arguments)
            while True:
                if self._connection.poll(_POLL_SECONDS):
                    outcome, value = _ReplyUnpickler(io.BytesIO(self._connection.recv_bytes())).load()
                    if outcome == "failed":
                        raise ChildFailed(activity, f"failed ({value})")
                    if outcome == "output":
                        progress.output(value)
                    elif outcome != "progress":
                        return outcome, value
                    elif not progress.cancelled:
                        progress.report(*value)
                if progress.cancelled and self._keeps_state and time.monotonic() < deadline:
                    deadline = min(deadline, time.monotonic() + _SECONDS_TO_STOP)
                    self._popen.send_signal(signal.SIGUSR1)
                    continue
                progress.check()
                if time.monotonic() > deadline:
                    raise ChildFailed(activity, f"took longer than the limit of {limits.seconds:g} seconds")
                if limits.megabytes < math.inf and time.monotonic() >= next_look:
                    next_look = time.monotonic() + _POLL_SECONDS
                    if self._resident_bytes() > limits.megabytes * 2**20:
                        raise ChildFailed(activity, f"needed more than the limit of {limits.megabytes} MB of memory")
        except (EOFError, ConnectionError) as error:
            progress.check()
            raise ChildFailed(activity, "crashed") from error

    def kill(self) -> None:
        if self._popen.returncode is None:
            os.killpg(self._popen.pid, signal.SIGKILL)
        self._popen.communicate()
        self._connection.close()
        self._socket.close()

    def _send(self, function: str, arguments: tuple[object, ...]) -> None:
        request = io.BytesIO()
        pickler = _RequestPickler(request)
        pickler.dump((function, arguments))
        self._connection.send((request.getvalue(), len(pickler.descriptors)))
        for descriptor in pickler.descriptors:
            socket.send_fds(self._socket, [b"f"], [descriptor])

    def _resident_bytes(self) -> int:
        total = 0
        with contextlib.suppress(psutil.NoSuchProcess):
            for process in (self._usage, *self._usage.children(recursive=True)):
                total += process.memory_info().rss
        return total


class _RequestPickler(pickle.Pickler):
    def __init__(self, target: BinaryIO) -> None:
        super().__init__(target)
        self.descriptors: list[int] = []

    def persistent_id(self, value: object) -> int | str | None:
        if isinstance(value, Progress):
            return "progress"
        if isinstance(value, io.IOBase) and not isinstance(value, io.BytesIO):
            value.flush()
            self.descriptors.append(value.fileno())
            return len(self.descriptors) - 1
        return None


class _RequestUnpickler(pickle.Unpickler):
    def __init__(self, request: bytes, files: list[BinaryIO], progress: Progress) -> None:
        super().__init__(io.BytesIO(request))
        self._files = files
        self._progress = progress

    def persistent_load(self, key: Any) -> object:
        return self._progress if key == "progress" else self._files[key]


class _ReplyUnpickler(pickle.Unpickler):
    """Stops a library's object in a result from loading that library into the daemon."""

    def find_class(self, module: str, name: str) -> Any:
        if module.partition(".")[0] not in _RESULT_PACKAGES:
            raise pickle.UnpicklingError(f"A result may not hold a {module}.{name}")
        return super().find_class(module, name)


def _die_with_parent() -> None:
    """Have the kernel kill this process group when the daemon's end of standard input closes.

    Unlike a watching thread this works while native code holds the interpreter lock, and unlike PR_SET_PDEATHSIG
    it does not fire when only the thread that started the child ends.
    """
    fcntl.fcntl(0, fcntl.F_SETOWN, -os.getpid())
    fcntl.fcntl(0, fcntl.F_SETSIG, signal.SIGKILL)
    fcntl.fcntl(0, fcntl.F_SETFL, os.O_ASYNC)


def _receive_file(channel: socket.socket) -> BinaryIO:
    _, (descriptor,), _, _ = socket.recv_fds(channel, 1, 1)
    os.lseek(descriptor, 0, os.SEEK_SET)
    access = fcntl.fcntl(descriptor, fcntl.F_GETFL) & os.O_ACCMODE
    if access == os.O_RDONLY:
        return open(descriptor, "rb")
    return open(descriptor, "r+b" if access == os.O_RDWR else "wb")


def _answer(request: bytes, files: list[BinaryIO], progress: Progress) -> bytes:
    try:
        with contextlib.ExitStack() as opened:
            for file in files:
                opened.enter_context(file)
            function, arguments = _RequestUnpickler(request, files, progress).load()
            module, _, name = function.partition(":")
            return pickle.dumps(("returned", getattr(importlib.import_module(module), name)(*arguments)))
    except SaysoError as error:
        return pickle.dumps(("refused", (type(error), str(error))))
    except Exception as error:
        traceback.print_exc()
        return pickle.dumps(("failed", f"{type(error).__name__}: {error}"[:300]))


def _serve(descriptor: int) -> None:
    _die_with_parent()
    channel = socket.socket(fileno=descriptor)
    connection = Connection(os.dup(descriptor))
    progress = Progress()
    signal.signal(signal.SIGUSR1, lambda *_: progress.cancel())
    with contextlib.suppress(EOFError, ConnectionError):
        while True:
            request, file_count = connection.recv()
            files = [_receive_file(channel) for _ in range(file_count)]
            progress = Progress(
                on_report=lambda *report: connection.send(("progress", report)),
                on_output=lambda text: connection.send(("output", text)),
            )
            connection.send_bytes(_answer(request, files, progress))


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
