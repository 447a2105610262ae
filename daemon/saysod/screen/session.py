"""Finding the user's desktop. A login service may have been started before there was one."""

import os
import subprocess

from saysod.screen.model import NoScreen

_DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY")
WAYLAND = (
    "This desktop is Wayland, where Sayso can neither see nor control the screen. "
    "Choose an X11 (Xorg) session when you log in."
)


def desktop_environment() -> dict[str, str]:
    """The variables that put a program on the desktop."""
    environment = dict(os.environ)
    if not any(map(environment.get, _DISPLAYS)):
        environment |= _published_by_the_session()
    # First, since Wayland sets DISPLAY too, for a server that shows only some of the windows.
    if environment.get("WAYLAND_DISPLAY") or environment.get("XDG_SESSION_TYPE") == "wayland":
        raise NoScreen(WAYLAND)
    if not environment.get("DISPLAY"):
        raise NoScreen(
            "There is no display, so Sayso can neither see nor control a screen. "
            "If you are at a desktop, run `sayso daemon stop` in a terminal there, and ask again."
        )
    return environment


def _published_by_the_session() -> dict[str, str]:
    try:
        command = ["systemctl", "--user", "show-environment"]
        listing = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=5).stdout
    except (OSError, subprocess.TimeoutExpired):
        return {}
    pairs = (line.partition("=") for line in listing.splitlines())
    return {name: value for name, _, value in pairs if not value.startswith("$'")}  # Those are quoted for a shell.
