"""Finds, starts and waits for the user's one daemon process."""

import fcntl
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator

from sayso.errors import ClientError
from sayso.service import login, systemd
from sayso_api.locations import Locations

_PATIENCE_SECONDS = 60
_POLL_SECONDS = 0.01
_SYSTEMD_POLL_SECONDS = 0.1
_LOG_LINES_SHOWN = 12


def is_listening(locations: Locations) -> bool:
    """Probes with a bare socket, since a gRPC channel that has failed once backs off for a second or more."""
    try:
        if locations.runtime.stat().st_uid != os.getuid():
            raise ClientError(
                f"The socket folder {locations.runtime} belongs to another user, so Sayso will not connect there. "
                "Have it removed, or set SAYSO_HOME to a folder of your own."
            )
        with socket.socket(socket.AF_UNIX) as probe:
            probe.connect(os.fsencode(locations.socket))
    except (FileNotFoundError, ConnectionRefusedError):
        return False
    return True


def is_alive(locations: Locations) -> bool:
    """Also true of a daemon that does not listen yet, or no longer."""
    try:
        with locations.lock.open("rb") as lock:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except FileNotFoundError:
        return False
    except BlockingIOError:
        return True
    return False


def start(locations: Locations) -> None:
    """Returns once a daemon listens, whichever client started it."""
    if is_listening(locations) or start_service(locations):
        return
    locations.state.mkdir(mode=0o700, parents=True, exist_ok=True)
    locations.log.touch(mode=0o600)
    log_start = locations.log.stat().st_size
    process = _spawn(locations)
    for _ in _polls(f"The daemon did not start within {_PATIENCE_SECONDS} seconds. See {locations.log}."):
        if is_listening(locations):
            return
        if status := process.poll():
            raise ClientError(
                f"The daemon could not start (exit status {status}). {locations.log} ends with:\n"
                + _log_tail(locations, log_start)
            )
        # Ours gave way to another daemon, which turned out to be on its way out.
        if status == 0 and not is_alive(locations):
            process = _spawn(locations)


def start_service(locations: Locations) -> bool:
    """Has systemd start the daemon, if its unit is installed. Tells whether one listens afterwards."""
    if not login.unit_serves_this_home():
        return False
    for _ in range(2):  # The first order does nothing while the last daemon is on its way out.
        try:
            systemd.systemctl("start", systemd.UNIT)
        except systemd.SystemdError:
            return False
        for _ in _polls(f"The service did not start within {_PATIENCE_SECONDS} seconds. See `{systemd.JOURNAL}`."):
            if is_listening(locations):
                return True
            if not ((state := systemd.state()) and state.pid):
                break
            time.sleep(_SYSTEMD_POLL_SECONDS)
    return False


def wait_until_settled(locations: Locations) -> bool:
    """Waits out a daemon that is starting or stopping, and tells whether one listens afterwards."""
    for _ in _polls(f"A daemon holds {locations.lock} but does not listen. End the saysod process."):
        if is_listening(locations):
            return True
        if not is_alive(locations):
            break
    return False


def wait_until_gone(locations: Locations) -> None:
    for _ in _polls(f"The daemon is still stopping after {_PATIENCE_SECONDS} seconds. See {locations.log}."):
        if not is_alive(locations):
            return


def _spawn(locations: Locations) -> subprocess.Popen[bytes]:
    # The daemon runs in /, where a relative path would mean somewhere else.
    folders = {name: os.path.realpath(path) for name in ("SAYSO_HOME", "SAYSO_MODELS") if (path := os.getenv(name))}
    with locations.log.open("ab") as log:
        return subprocess.Popen(
            [sys.executable, "-P", "-m", "saysod"],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            cwd="/",
            env=os.environ | folders,
            start_new_session=True,
        )


def _log_tail(locations: Locations, offset: int) -> str:
    with locations.log.open("rb") as log:
        log.seek(offset)
        lines = log.read().decode(errors="replace").splitlines()
    return "\n".join(f"  {line}" for line in lines[-_LOG_LINES_SHOWN:])


def _polls(timeout_message: str) -> Iterator[None]:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        yield
        time.sleep(_POLL_SECONDS)
    raise ClientError(timeout_message)
