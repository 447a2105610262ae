"""One run of bubblewrap: what the command can see, and seeing it to its end."""

import codecs
import json
import os
import select
import shutil
import signal
import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import astuple, dataclass

import psutil

from sayso_api.locations import Locations
from saysod.errors import SaysoError
from saysod.progress import Progress
from saysod.sandbox.limits import Limits, Watch
from saysod.workspace.scope import Scope, within

_ISOLATION = (
    *("--unshare-all", "--unshare-user", "--disable-userns"),
    *("--cap-drop", "ALL", "--die-with-parent", "--new-session"),
)
_SYSTEM_FOLDERS = ("/usr", "/etc", "/bin", "/sbin", "/lib", "/lib32", "/lib64")
_ENVIRONMENT = {
    "PATH": "/usr/local/bin:/usr/bin:/bin",
    "HOME": "/tmp",
    "LANG": "C.UTF-8",
    "TERM": "dumb",
    "PYTHONUNBUFFERED": "1",
    # Caches that these would leave in the workspace are not changes that anyone wants to be asked about.
    "PYTHONDONTWRITEBYTECODE": "1",
    "GIT_OPTIONAL_LOCKS": "0",
}
_POLL_SECONDS = 0.05
_SECONDS_TO_DIE = 10
_THREADS_FOR_EACH_PROCESS = 8
_LEFT_PROCESSES = 251
# The kernel's limits hold between two looks of the Watch. `kill -0 -1` finds any other process in the sandbox.
_WRAPPER = f"""
ulimit -c 0 -f "$1" -u "$2" 2>/dev/null
shift 2
"$@" || exit
for _ in {{1..10}}; do kill -0 -1 2>/dev/null || exit 0; sleep 0.1; done
exit {_LEFT_PROCESSES}
"""


class NotStarted(SaysoError):
    """bubblewrap could not set the sandbox up, so nothing ran."""


@dataclass(frozen=True)
class Run:
    output: str
    """Standard output and standard error together."""
    status: int = 0
    stopped: str = ""
    """Why Sayso ended it, worded to follow "The command"."""

    @property
    def ok(self) -> bool:
        return not (self.status or self.stopped)


def confine(
    command: Sequence[str],
    scope: Scope,
    stand_in: Sequence[str],
    watch: Watch,
    progress: Progress,
    on_output: Callable[[str], None],
) -> Run:
    """`stand_in` are the flags that mount something at the workspace's path. Nothing outlives this call."""
    limits = watch.limits
    backstops = [str(limits.written_bytes // 1024 + 1), str(limits.processes * _THREADS_FOR_EACH_PROCESS)]
    arguments = [
        *_ISOLATION,
        *_surroundings(scope, limits),
        *stand_in,
        *("--remount-ro", "/", "--chdir", scope.workspace),
        *("--", "bash", "--norc", "-c", _WRAPPER, "sayso", *backstops, *command),
    ]
    reading, writing = os.pipe()
    with open(reading, "rb") as reports:
        try:
            process = subprocess.Popen(
                ["bwrap", "--json-status-fd", str(writing), *arguments],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                pass_fds=[writing],
                executable=_program(),
                # With --clearenv instead, /proc/1/environ would still show the daemon's.
                env=_ENVIRONMENT,
                cwd="/",
            )
        finally:
            os.close(writing)
        with process, _leaving_no_survivors(process, reports.readline()):
            output, stopped = _follow(process, watch, progress, on_output)
        # The exit code is reported only if the command itself was reached.
        if not stopped and b"exit-code" not in reports.read():
            raise NotStarted(output.strip().partition("\n")[0])
    if process.returncode == _LEFT_PROCESSES:
        stopped = "left processes running in the background"
    return Run(output, process.returncode, stopped or watch.by_files())


def _program() -> str:
    if found := shutil.which("bwrap"):
        return found
    raise NotStarted("bubblewrap is not installed")


def _surroundings(scope: Scope, limits: Limits) -> Iterator[str]:
    for folder in _SYSTEM_FOLDERS:
        if os.path.islink(folder):
            yield from ("--symlink", os.readlink(folder), folder)
        else:
            yield from ("--ro-bind-try", folder, folder)
    # These are in sight only if they lie in a system folder, where a socket would work even though read-only.
    private = {os.path.realpath(os.path.expanduser("~")), *map(str, astuple(Locations.from_environment()))}
    for path in sorted(private.union(scope.blocked), reverse=True):
        if any(within(path, folder) for folder in _SYSTEM_FOLDERS) and os.path.exists(path):
            yield from ("--tmpfs", path) if os.path.isdir(path) else ("--ro-bind", os.devnull, path)
    yield from ("--proc", "/proc", "--dev", "/dev")
    for folder in ("/tmp", "/dev/shm"):
        yield from ("--size", str(limits.temporary_bytes), "--tmpfs", folder)
    yield from ("--remount-ro", "/dev")


@contextmanager
def _leaving_no_survivors(process: subprocess.Popen[bytes], first_report: bytes) -> Iterator[None]:
    """The sandbox's first process takes all the others with it, and is the last to go."""
    first = None
    with suppress(ValueError, ProcessLookupError):  # It never came to be, or has gone already.
        first = os.pidfd_open(json.loads(first_report)["child-pid"])
    try:
        yield
    finally:
        process.kill()
        if first is not None:
            with suppress(ProcessLookupError):
                signal.pidfd_send_signal(first, signal.SIGKILL)
            _is_ready(first, _SECONDS_TO_DIE)
            os.close(first)


def _follow(
    process: subprocess.Popen[bytes], watch: Watch, progress: Progress, on_output: Callable[[str], None]
) -> tuple[str, str]:
    """The output, and the limit that was passed, if any."""
    assert process.stdout
    pipe, sandbox = process.stdout.fileno(), psutil.Process(process.pid)
    decoder = codecs.getincrementaldecoder("utf-8")("replace")
    pieces, printed = [], 0
    while not (stopped := watch.while_running(sandbox, printed)):
        progress.check()
        if _is_ready(pipe, _POLL_SECONDS):
            # bubblewrap holds the pipe too, so its end is the sandbox's end.
            chunk = os.read(pipe, min(1 << 16, watch.limits.output_bytes + 1 - printed))
            printed += len(chunk)
            if text := decoder.decode(chunk, final=not chunk):
                pieces.append(text)
                on_output(text)
            if not chunk:
                process.wait()
                break
    return "".join(pieces), stopped


def _is_ready(descriptor: int, seconds: float) -> bool:
    poll = select.poll()
    poll.register(descriptor, select.POLLIN)
    return bool(poll.poll(seconds * 1000))
