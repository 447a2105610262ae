"""A private desktop: Xvfb, a session D-Bus, openbox, dunst, and xfce4-panel as the tray host.

    from desktop_session import desktop, tray  # noqa: F401

    def test_it(sayso, tray):  # `tray` is the real one, connected to the `sayso` fixture's daemon
        ...
        wait_for(tray.is_showing_card)
        tray.desktop.press("Allow")

`desktop.environment` holds the variables that put a program on this desktop, and `desktop.launch` starts one there.
For less than all of it, use `with Desktop(folder) as desktop`, then `start_notifications` or `start_tray_host`.
"""

import asyncio
import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest
from dbus_fast import Message, MessageType, Variant, unpack_variants
from dbus_fast.aio import MessageBus

from harness import SAYSO, require_program, wait_for

_BUS = ("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus")
_NOTIFICATIONS = "org.freedesktop.Notifications"
_WATCHER = "org.kde.StatusNotifierWatcher"
# The panel's settings, and accessibility. No other service starts unless a test starts it.
_STARTED_ON_DEMAND = ("org.xfce.Xfconf", "org.a11y.Bus")
_BUS_CONFIG = """<busconfig><type>session</type><listen>unix:tmpdir=/tmp</listen><servicedir>{services}</servicedir>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>"""
_DUNST_CONFIG = """[global]
markup = full
width = 420
dmenu = {folder}/choose
[log]
summary = "*"
script = {folder}/record
"""
_RECORD = """#!{python} -IS
import json, sys
with open("{folder}/notifications", "a") as log:
    print(json.dumps(dict(summary=sys.argv[2], body=sys.argv[3])), file=log)
"""
_CHOOSE = """#!/bin/sh
cd {folder} && cat > menu.new && grep -F -m1 -f wanted menu.new
mv menu.new menu
"""
_PANEL_CONFIG = """<channel name="xfce4-panel" version="1.0">
<property name="configver" type="int" value="2"/>
<property name="panels" type="array"><value type="int" value="1"/><property name="panel-1" type="empty">
<property name="position" type="string" value="p=8;x=0;y=0"/><property name="size" type="uint" value="32"/>
<property name="plugin-ids" type="array"><value type="int" value="1"/></property></property></property>
<property name="plugins" type="empty"><property name="plugin-1" type="string" value="systray"/></property>
</channel>"""


class Desktop:
    """Entering it starts the display, the bus and the window manager."""

    def __init__(self, folder, size="1280x900"):
        self.folder, self._size = folder, size
        self._processes = ExitStack()
        self.environment = {"QT_QPA_PLATFORM": "xcb", "XDG_SESSION_TYPE": "x11", "WAYLAND_DISPLAY": ""}

    def __enter__(self):
        for program in ("Xvfb", "dbus-daemon", "openbox", "xdotool", "xprop"):
            require_program(program)
        with ExitStack() as on_failure:
            on_failure.push(self)
            display = self._first_line("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{self._size}x24")
            self.environment["DISPLAY"] = f":{display}"
            self._start_bus()
            self._start_own("openbox", "--sm-disable")
            wait_for(lambda: "window id" in self.run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"))
            on_failure.pop_all()
        return self

    def __exit__(self, *_):
        self._processes.close()

    def launch(self, *command, environment=os.environ, **options):
        """The process is ended with the desktop, if not before."""
        process = subprocess.Popen(list(map(str, command)), env={**environment, **self.environment}, **options)
        self._processes.callback(end, process)
        return process

    def run(self, *command):
        options = {"env": os.environ | self.environment, "capture_output": True, "text": True, "timeout": 60}
        return subprocess.run(list(map(str, command)), **options).stdout

    def start_notifications(self):
        require_program("dunst")
        for name, text in {"dunstrc": _DUNST_CONFIG, "record": _RECORD, "choose": _CHOOSE}.items():
            (self.folder / name).write_text(text.format(folder=self.folder, python=sys.executable))
            (self.folder / name).chmod(0o700)
        self.notification_server = self._start_own("dunst", "-config", self.folder / "dunstrc")
        wait_for(lambda: self.has_service(_NOTIFICATIONS))

    def start_tray_host(self):
        require_program("xfce4-panel")
        settings = self.folder / "config/xfce4/xfconf/xfce-perchannel-xml/xfce4-panel.xml"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text(_PANEL_CONFIG)
        self.tray_host = self._start_own("xfce4-panel", "--disable-wm-check", "--sm-client-disable")
        wait_for(lambda: self.has_service(_WATCHER) and self.watcher()["IsStatusNotifierHostRegistered"])

    def windows(self, title=".*"):
        """The ids of the visible windows whose title matches."""
        return self.run("xdotool", "search", "--onlyvisible", "--name", title).split()

    def type_keys(self, window, *keys):
        self.run("xdotool", "windowactivate", "--sync", window, "key", "--delay", "40", *keys)

    def notifications(self):
        """Every one shown so far, each with its summary and body."""
        log = self.folder / "notifications"
        return [json.loads(line) for line in log.read_text().split("\n")[:-1]] if log.exists() else []

    def notifications_showing(self):
        return self.properties(_NOTIFICATIONS, "/org/freedesktop/Notifications", "org.dunstproject.cmd0")[
            "displayedLength"
        ]

    def buttons(self):
        """The labels of the buttons on the notifications that are showing."""
        return self._context_menu("no such label")

    def press(self, label):
        wait_for(lambda: label in self.buttons())
        self._context_menu(f"#{label} (")

    def dismiss_notifications(self):
        self._dunst("NotificationCloseAll")

    def has_service(self, name):
        return self.call(*_BUS, "NameHasOwner", "s", name)[0]

    def watcher(self):
        return self.properties(_WATCHER, "/StatusNotifierWatcher", _WATCHER)

    def properties(self, service, path, interface):
        return self.call(service, path, "org.freedesktop.DBus.Properties", "GetAll", "s", interface)[0]

    def call(self, service, path, interface, member, signature="", *body):
        async def call():
            bus = await MessageBus(self.environment["DBUS_SESSION_BUS_ADDRESS"]).connect()
            try:
                return await bus.call(Message(service, path, interface, member, signature=signature, body=list(body)))
            finally:
                bus.disconnect()
                await bus.wait_for_disconnect()

        reply = asyncio.run(call())
        assert reply.message_type != MessageType.ERROR, reply.body
        return unpack_variants(reply.body)

    def _dunst(self, method):
        self.call(_NOTIFICATIONS, "/org/freedesktop/Notifications", "org.dunstproject.cmd0", method)

    def _context_menu(self, wanted):
        """dunst draws no buttons. It offers them to a menu program, here a script that picks `wanted`."""
        menu = self.folder / "menu"
        menu.unlink(missing_ok=True)
        (self.folder / "wanted").write_text(wanted)
        while not menu.exists():  # dunst ignores the call while it is busy with the last one.
            if not self.notifications_showing():
                return []
            self._dunst("ContextMenuCall")
            time.sleep(0.1)
        return [line[1:].partition(" (")[0] for line in menu.read_text().splitlines() if line.startswith("#")]

    def _start_bus(self):
        services = self.folder / "services"
        services.mkdir()
        for name in _STARTED_ON_DEMAND:
            (services / f"{name}.service").symlink_to(f"/usr/share/dbus-1/services/{name}.service")
        config = self.folder / "bus.conf"
        config.write_text(_BUS_CONFIG.format(services=services))
        address = self._first_line("dbus-daemon", f"--config-file={config}", "--print-address")
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = address

    def _first_line(self, *command):
        return self._start_own(*command, stdout=subprocess.PIPE, text=True).stdout.readline().strip()

    def _start_own(self, *command, **options):
        """For the desktop's own programs, which must not see or change the user's settings."""
        private = {f"XDG_{kind.upper()}_HOME": str(self.folder / kind) for kind in ("config", "cache", "data")}
        private |= {"NO_AT_BRIDGE": "1", "XDG_RUNTIME_DIR": str(self.folder)}
        return self.launch(*command, environment=os.environ | private, stderr=subprocess.DEVNULL, **options)


class Tray:
    """The real `sayso tray`, for the daemon of a harness.Daemon."""

    def __init__(self, desktop, daemon):
        self.desktop, self._daemon = desktop, daemon
        self._log = daemon.home / "tray.log"
        with self._log.open("w") as log:
            self.process = desktop.launch(SAYSO, "tray", environment=daemon.environment, stderr=log)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        end(self.process)

    def said(self):
        return self._log.read_text()

    def is_approver(self):
        assert self.process.poll() is None, self.said()
        with self._daemon.client() as client:
            return "sayso tray" in client.status().approvers

    def card_windows(self):
        return self.desktop.windows("^Review – Sayso$")

    def is_showing_card(self):
        """As a notification that asks, or in a window of its own."""
        return bool(self.card_windows()) or "Don't allow" in self.desktop.buttons()

    def state(self):
        """What the icon's tooltip says."""
        return self.desktop.properties(*self._item(), "org.kde.StatusNotifierItem")["ToolTip"][2]

    def menu(self):
        """The id of each entry, by its label."""
        layout = self._menu("GetLayout", "iias", 0, -1, [])[1]
        return {entry["label"]: number for number, entry, _ in layout[2] if "label" in entry}

    def choose(self, words):
        number = wait_for(lambda: [number for label, number in self.menu().items() if words in label])[0]
        self._menu("Event", "isvu", number, "clicked", Variant("s", ""), 0)

    def _menu(self, *call):
        return self.desktop.call(self._item()[0], "/MenuBar", "com.canonical.dbusmenu", *call)

    def _item(self):
        service, _, path = wait_for(lambda: self.desktop.watcher()["RegisteredStatusNotifierItems"])[-1].partition("/")
        return service, f"/{path}"


def end(process):
    process.terminate()
    process.wait()
    if process.stdout:
        process.stdout.close()


@pytest.fixture(scope="session")
def desktop(tmp_path_factory):
    with Desktop(tmp_path_factory.mktemp("desktop")) as running:
        running.start_notifications()
        running.start_tray_host()
        yield running


@pytest.fixture
def tray(desktop, sayso):
    with Tray(desktop, sayso) as running:
        wait_for(running.is_approver)
        yield running
    desktop.dismiss_notifications()
