"""Desktop notifications with buttons, and whether a server is there to show them."""

import asyncio
import html
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from dbus_fast import Message, MessageType, Variant
from dbus_fast.aio import MessageBus
from dbus_fast.errors import DBusFastError
from PySide6.QtCore import QObject, Qt, Signal

from sayso.desktop import icons

_SERVICE = "org.freedesktop.Notifications"
_SERVER = _SERVICE, "/org/freedesktop/Notifications", _SERVICE
_BUS = "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus"
_RULES = (f"type=signal,sender={_SERVICE}", f"type=signal,sender={_BUS[0]},member=NameOwnerChanged,arg0={_SERVICE}")
_BUS_ERRORS = (DBusFastError, OSError, EOFError)
_PATIENCE_SECONDS = 10
_EXPIRED = 1

Callback = Callable[[], object]


@dataclass(frozen=True)
class Notice:
    summary: str
    body: str = ""
    buttons: Mapping[str, Callback] = field(default_factory=dict)
    clicked: Callback | None = None
    dismissed: Callback | None = None
    """Giving one makes the notice stay until it is answered."""
    unseen: Callback | None = None
    """Called if the server would not show it."""


class Notifications(QObject):
    """The bus has a thread of its own. Callbacks run on the UI thread."""

    changed = Signal()
    _posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.is_present: bool | None = None
        """None until the bus has answered."""
        self.can_ask = False
        """Whether the server shows a body and buttons."""
        self._reads_markup = False
        self._server = ""
        self._shown: dict[int, tuple[str, Notice]] = {}
        self._turn = asyncio.Lock()
        self._loop = asyncio.new_event_loop()
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)
        threading.Thread(target=self._loop.run_until_complete, args=(self._serve(),), daemon=True).start()

    def show(self, key: str, notice: Notice) -> None:
        if self.is_present:
            asyncio.run_coroutine_threadsafe(self._show(key, notice), self._loop)

    def withdraw(self, *keys: str, wait: bool = False) -> None:
        if self.is_present:
            withdrawn = asyncio.run_coroutine_threadsafe(self._withdraw(keys), self._loop)
            if wait:
                withdrawn.result()

    async def _serve(self) -> None:
        with suppress(*_BUS_ERRORS):
            self._bus = await MessageBus().connect()
            self._bus.add_message_handler(self._hear)
            for rule in _RULES:
                await self._call(_BUS, "AddMatch", "s", rule)
            await self._find_server()
            await self._bus.wait_for_disconnect()  # type: ignore[no-untyped-call]
        self._meet("", [])

    async def _find_server(self) -> None:
        reply = await self._call(_SERVER, "GetCapabilities")
        self._meet(*((reply.sender or "", reply.body[0]) if reply else ("", [])))

    def _meet(self, server: str, capabilities: list[str]) -> None:
        if server != self._server:
            self._shown.clear()
        self._server, self.is_present = server, bool(server)
        self._reads_markup, self.can_ask = "body-markup" in capabilities, {"actions", "body"} <= {*capabilities}
        self.changed.emit()

    async def _show(self, key: str, notice: Notice) -> None:
        actions = [part for label in notice.buttons for part in (label, label)]
        actions += ["default", "Open"] if notice.clicked else []
        body = html.escape(notice.body, quote=False) if self._reads_markup else notice.body
        hints = {"desktop-entry": Variant("s", "sayso")}
        arguments = "Sayso", 0, str(icons.FOLDER / "sayso.svg"), notice.summary, body, actions, hints
        async with self._turn:
            if reply := await self._call(_SERVER, "Notify", "susssasa{sv}i", *arguments, 0 if notice.dismissed else -1):
                self._shown[reply.body[0]] = key, notice
            else:
                self._posted.emit(notice.unseen)

    async def _withdraw(self, keys: tuple[str, ...]) -> None:
        async with self._turn:
            for number in [number for number, (key, _) in self._shown.items() if key in keys]:
                self._shown.pop(number, None)
                await self._call(_SERVER, "CloseNotification", "u", number)

    def _hear(self, message: Message) -> None:
        if message.message_type != MessageType.SIGNAL:
            return
        match message.sender, message.member, message.body:
            case "org.freedesktop.DBus", "NameOwnerChanged", [_, _, owner]:
                self._meet("", [])
                if owner:
                    self._finding = self._loop.create_task(self._find_server())
            case self._server, "ActionInvoked", [number, action] if number in self._shown:
                _, notice = self._shown.pop(number)
                self._posted.emit(notice.buttons.get(action, notice.clicked))
                # Some servers leave it up after a press.
                self._closing = self._loop.create_task(self._call(_SERVER, "CloseNotification", "u", number))
            case self._server, "NotificationClosed", [number, reason] if number in self._shown:
                _, notice = self._shown.pop(number)
                if reason != _EXPIRED:
                    self._posted.emit(notice.dismissed)

    async def _call(self, to: tuple[str, str, str], member: str, signature: str = "", *body: Any) -> Message | None:
        with suppress(*_BUS_ERRORS):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                reply = await self._bus.call(Message(*to, member, signature=signature, body=list(body)))
            return reply if reply and reply.message_type == MessageType.METHOD_RETURN else None
        return None

    def _run(self, callback: Callback | None) -> None:
        if callback:
            callback()
