"""The daemon's unit in the user's systemd."""

import subprocess
from dataclasses import dataclass

from sayso.errors import ClientError

UNIT = "saysod.service"
JOURNAL = f"journalctl --user -u {UNIT}"


class SystemdError(ClientError):
    """The user's systemd is not there, or turned the order down."""


@dataclass(frozen=True)
class State:
    name: str
    """Such as active, inactive or failed."""
    pid: int


def state() -> State | None:
    """None if this session has no systemd."""
    try:
        lines = systemctl("show", "--property=ActiveState,MainPID", UNIT).splitlines()
    except SystemdError:
        return None
    properties = dict(line.split("=") for line in lines)
    return State(properties["ActiveState"], int(properties["MainPID"]))


def systemctl(*arguments: str) -> str:
    try:
        done = subprocess.run(["systemctl", "--user", *arguments], capture_output=True, text=True, errors="replace")
    except FileNotFoundError as error:
        raise SystemdError("systemctl is not installed.") from error
    if done.returncode:
        raise SystemdError(f"systemctl {arguments[0]} failed: {done.stderr.strip()}")
    return done.stdout
