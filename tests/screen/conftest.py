import os
import subprocess
import sys
from pathlib import Path

import pytest

from desktop_session import Desktop, end
from driver import Driver
from harness import require_program, wait_for
from sayso_api.v1.screen_pb2 import StopScreenRequest
from sayso_api.v1.screen_pb2_grpc import ScreenServiceStub

_DESKTOP_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR")
_MENU = {
    "greeter": "Name=Greeter\nName[de]=Begrüßer\nExec=zenity --entry --title Hello --text Greeting %U",
    "broken": "Name=Broken\nExec=false",
    "xterm": "Name=XTerm\nExec=xterm\nCategories=System;TerminalEmulator;",
    "top": "Name=Top\nExec=sleep 5\nTerminal=true",
    "own": "Name=Assistant\nExec=sleep 5\nStartupWMClass=sayso",
}


class Screen:
    """A private desktop, and a daemon that was started before it, as a login service is."""

    def __init__(self, desktop, base):
        self.desktop, self._processes = desktop, []
        self._session = base / "session"
        (programs := base / "bin").mkdir()
        # In place of the session's manager, which would lead to the developer's own display.
        (programs / "systemctl").write_text(f"#!/bin/sh\ncat '{self._session}'\n")
        (programs / "systemctl").chmod(0o700)
        (menu := base / "data/applications").mkdir(parents=True)
        for name, entry in _MENU.items():
            (menu / f"{name}.desktop").write_text(f"[Desktop Entry]\nType=Application\n{entry}\n")
        (menu / "damaged.desktop").write_bytes(b"\xff[no")
        self._private = {f"XDG_{kind.upper()}_HOME": str(base / kind) for kind in ("config", "cache", "data")}
        self._private |= {"NO_AT_BRIDGE": "0", "GSETTINGS_BACKEND": "memory", "LC_ALL": "C.UTF-8"}
        self._path = f"{programs}:{os.environ['PATH']}"
        self.publish()

    def adopt(self, daemon):
        inherited = {name: value for name, value in daemon.environment.items() if name not in _DESKTOP_VARIABLES}
        daemon.environment = inherited | {"PATH": self._path}
        return daemon

    def publish(self, **variables):
        variables = variables or self.desktop.environment | self._private
        self._session.write_text("".join(f"{name}={value}\n" for name, value in variables.items()))

    def open(self, title, *command, **variables):
        """Returns once the window has the focus."""
        require_program(command[0])
        environment = os.environ | self._private | {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"} | variables
        quiet = subprocess.DEVNULL
        process = self.desktop.launch(
            *command, environment=environment, stdout=subprocess.PIPE, stderr=quiet, text=True
        )
        self._processes.append(process)
        wait_for(lambda: title in self.focused())
        return process

    def zenity(self, title, *arguments, **variables):
        return self.open(title, "zenity", "--title", title, *arguments, **variables)

    def form(self, title="Order", name="shop"):
        return self.open(title, sys.executable, Path(__file__).with_name("form_application.py"), name, title)

    def terminal(self, log, *options, title="Shell"):
        """It covers the screen, and writes each key that it gets to `log`."""
        command = ["sh", "-c", f"stty raw; exec cat > '{log}'"]
        process = self.open(title, "xterm", "-T", title, "-geometry", "200x64+0+0", *options, "-e", *command)
        wait_for(log.exists)
        return process

    def focused(self):
        return self.desktop.run("xdotool", "getactivewindow", "getwindowname").strip()

    def pointer_to(self, x, y):
        self.desktop.run("xdotool", "mousemove", x, y)

    def clipboard(self):
        return self.desktop.run("xclip", "-selection", "clipboard", "-out")

    def copy(self, text, target="UTF8_STRING"):
        command = ("xclip", "-quiet", "-selection", "clipboard", "-target", target)
        owner = self.desktop.launch(*command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self._processes.append(owner)
        with owner.stdin:
            owner.stdin.write(text.encode())
        wait_for(lambda: self.desktop.run("xclip", "-selection", "clipboard", "-out", "-target", target) == text)

    def printed(self, process):
        """Ends it."""
        process.terminate()
        return process.stdout.read().splitlines()

    def clear(self):
        while self._processes:
            end(self._processes.pop())
        wait_for(lambda: "0x" not in self.desktop.run("xprop", "-root", "_NET_CLIENT_LIST"))
        self.pointer_to(20, 400)
        self.publish()


@pytest.fixture(scope="session")
def shared_screen(tmp_path_factory):
    pytest.importorskip("mss", reason="the screen extra is not installed")
    for program in ("zenity", "xclip"):
        require_program(program)
    with Desktop(tmp_path_factory.mktemp("screen")) as desktop:
        yield Screen(desktop, tmp_path_factory.mktemp("session"))


@pytest.fixture(scope="session")
def screen_driver(shared_screen, tmp_path_factory):
    driver = shared_screen.adopt(Driver(tmp_path_factory.mktemp("daemon")))
    driver.start()
    yield driver
    driver.stop()


@pytest.fixture
def screen(shared_screen):
    yield shared_screen
    shared_screen.clear()


@pytest.fixture
def sayso(screen_driver, screen, tmp_path):
    """Screen control is on, with no session and no delay."""
    screen_driver.move_to(tmp_path / "work")
    ScreenServiceStub(screen_driver.api.channel).StopScreen(StopScreenRequest())
    screen_driver.switch("screen", True)
    screen_driver.set("screen_action_delay_seconds", 0)
    screen_driver.set("screen_actions_per_minute", 600)
    return screen_driver
