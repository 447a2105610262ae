"""What applications say of their own windows, over AT-SPI."""

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from dbus_fast import Message, MessageType, unpack_variants
from dbus_fast.aio import MessageBus
from dbus_fast.errors import AuthError, InvalidAddressError

from saysod.errors import SaysoError
from saysod.screen.model import Box, Element, Kind, Point, Window

MOST_NODES = 3000
LONGEST_TEXT = 4000

_Reference = Sequence[str]
_REGISTRY = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
_BUS = ("org.freedesktop.DBus", "/org/freedesktop/DBus")
_SECONDS_TO_ANSWER = 10
_CALLS_AT_ONCE = 32
_MOST_CHILDREN = 500
_LONGEST_NAME = 200
_MOST_WALKS = 4
_SECONDS_BETWEEN_WALKS = 0.25
_LABELLED_BY = 2
_WEB_PAGE = 95
_ON_SCREEN, _IN_WINDOW = 0, 1
# By the numbers of AtspiRole and AtspiStateType, since toolkits differ in the names.
_ROLES = {
    Kind.BUTTON: (43, 62, 129),
    Kind.CHECK_BOX: (7, 130),
    Kind.OPTION: (44,),
    Kind.LINK: (88,),
    Kind.TAB: (37,),
    Kind.LIST: (11,),
    Kind.ITEM: (10, 26, 32, 56, 57, 91),
    Kind.MENU: (33,),
    Kind.MENU_ITEM: (8, 35, 45),
    Kind.PASSWORD: (40,),
    Kind.TERMINAL: (60,),
    Kind.FILE_CHOOSER: (19,),
    Kind.TEXT: (29, 52, 61, 73, 79, 81, 83, 116),
}
_KINDS = {role: kind for kind, roles in _ROLES.items() for role in roles}
_STATES = {
    "checked": 4,
    "editable": 7,
    "focused": 12,
    "multi-line": 17,
    "selected": 23,
    "enabled": 24,
    "showing": 25,
    "visible": 30,
    "default": 39,
}
_CLASS_NAME = re.compile(r"(Gtk|Adw)[A-Z]\w+")
# A password that is shown in the clear has an ordinary field.
_SECRET = re.compile(r"\b(pass(word|phrase|code|wort)|kennwort|mot de passe|contraseña|senha|wachtwoord|pin)\b", re.I)


@dataclass
class _Walk:
    coordinates: int
    origin: Point
    scale: int
    in_sight: str = "showing"
    """The state of what can be seen."""
    nodes: int = 0
    is_loading: bool = False

    def box(self, extents: Sequence[int] | None) -> Box | None:
        if not extents or min(extents[2:]) <= 0 or min(extents[:2]) < -(2**15):
            return None
        left, top, width, height = (self.scale * each for each in extents)
        return Box(self.origin[0] + left, self.origin[1] + top, width, height)


class Tree:
    """With no accessibility bus, every window is empty."""

    def __init__(self) -> None:
        self._runner = asyncio.Runner()
        self._turns = asyncio.Semaphore(_CALLS_AT_ONCE)
        self._bus: MessageBus | None = None
        self.was_cut = False
        with suppress(OSError, EOFError, AuthError, InvalidAddressError, SaysoError):
            self._runner.run(self._connect())

    @property
    def is_available(self) -> bool:
        return self._bus is not None

    def close(self) -> None:
        self._runner.run(self._disconnect())
        self._runner.close()

    def elements(self, window: Window, content: Box) -> list[Element]:
        """In the application's own order."""
        found = self._runner.run(self._elements(window, content))
        return [_guarded(replace(each, name=each.name or _label_beside(each, found))) for each in found]

    def text_of(self, field: Element, most: int) -> str | None:
        text: str | None = self._runner.run(self._text(field.reference, most))
        return text

    def before_cursor(self, field: Element, most: int) -> tuple[str, int, int]:
        """The text there, and what else typing would change: the cursor's place and the number of selections."""
        place = self._runner.run(self._property(field.reference, "Text", "CaretOffset")) or 0
        text = self._ask(field, "Text.GetText", "ii", max(0, place - most), place)
        return text or "", place, self._ask(field, "Text.GetNSelections")

    def set_text(self, field: Element, text: str) -> bool:
        return bool(self._ask(field, "EditableText.SetTextContents", "s", text))

    def focus(self, element: Element) -> None:
        self._ask(element, "Component.GrabFocus")

    def choose(self, item: Element) -> bool:
        return bool(self._ask(item, "Action.DoAction", "i", 0))

    def _ask(self, element: Element, method: str, signature: str = "", *body: object) -> Any:
        return self._runner.run(self._call(element.reference, f"org.a11y.atspi.{method}", signature, *body))

    async def _connect(self) -> None:
        self._bus = await MessageBus().connect()
        try:
            address = await self._call(("org.a11y.Bus", "/org/a11y/bus"), "org.a11y.Bus.GetAddress")
        finally:
            await self._disconnect()
        if address:
            self._bus = await MessageBus(address).connect()

    async def _disconnect(self) -> None:
        bus, self._bus = self._bus, None
        if bus:
            bus.disconnect()
            with suppress(OSError, EOFError):
                await bus.wait_for_disconnect()  # type: ignore[no-untyped-call]

    async def _call(self, reference: _Reference, method: str, signature: str = "", *body: object) -> Any:
        """None if the element has gone, or has no such method."""
        if not self._bus or not reference[0]:
            return None
        interface, _, member = method.rpartition(".")
        message = Message(reference[0], reference[1], interface, member, signature=signature, body=list(body))
        try:
            async with self._turns, asyncio.timeout(_SECONDS_TO_ANSWER):
                reply = await self._bus.call(message)
        except TimeoutError:
            raise SaysoError(f"The application has not answered for {_SECONDS_TO_ANSWER} seconds.") from None
        return (
            unpack_variants(reply.body[0]) if reply.message_type == MessageType.METHOD_RETURN and reply.body else None
        )

    async def _get(self, reference: _Reference, what: str) -> Any:
        return await self._call(reference, f"org.a11y.atspi.Accessible.Get{what}")

    async def _property(self, reference: _Reference, interface: str, name: str) -> Any:
        method = "org.freedesktop.DBus.Properties.Get"
        return await self._call(reference, method, "ss", f"org.a11y.atspi.{interface}", name)

    async def _name(self, reference: _Reference) -> str:
        name = await self._property(reference, "Accessible", "Name") or ""
        return "" if _CLASS_NAME.fullmatch(name) else " ".join(name.split())[:_LONGEST_NAME]

    async def _extents(self, reference: _Reference, coordinates: int) -> Any:
        return await self._call(reference, "org.a11y.atspi.Component.GetExtents", "u", coordinates)

    async def _text(self, reference: _Reference, most: int) -> Any:
        length = await self._property(reference, "Text", "CharacterCount") or 0
        return await self._call(reference, "org.a11y.atspi.Text.GetText", "ii", 0, min(length, most))

    async def _elements(self, window: Window, content: Box) -> list[Element]:
        if not (found := await self._frame(window, content)):
            return []
        frame, (left, top, width, height), scale = found
        application = (frame[0], _REGISTRY[1])
        # Chromium describes nothing until it has been asked what only a screen reader would ask.
        for question in ("Attributes", "RelationSet"):
            await asyncio.gather(self._get(application, question), self._get(frame, question))
        walk = _Walk(_ON_SCREEN, (0, 0), scale)
        if not (left or top):  # GTK 4 does not know where its windows are.
            x, y = content.centre
            walk = _Walk(_IN_WINDOW, (x - scale * width // 2, y - scale * height // 2), scale)
        if await self._property(application, "Application", "ToolkitName") == "GTK":  # GTK 3 is "gtk".
            walk.in_sight = "visible"
        for _ in range(_MOST_WALKS):
            walk.nodes, walk.is_loading = 0, False
            elements = await self._below(frame, walk, in_menu=False)
            if walk.nodes and not walk.is_loading:
                break
            await asyncio.sleep(_SECONDS_BETWEEN_WALKS)
        self.was_cut = walk.nodes > MOST_NODES
        return elements

    async def _frame(self, window: Window, content: Box) -> tuple[_Reference, Sequence[int], int] | None:
        """The element that is the window, its extents, and how many pixels the application takes for one."""
        frames = []
        for application in await self._get(_REGISTRY, "Children") or []:
            pid = await self._call(_BUS, "org.freedesktop.DBus.GetConnectionUnixProcessID", "s", application[0])
            for frame in (await self._get(application, "Children") or []) if pid == window.pid else []:
                if (extents := await self._extents(frame, _ON_SCREEN)) and extents[2] > 0:
                    scale = max(1, round(content.width / extents[2]))
                    distance = abs(scale * extents[0] - content.left) + abs(scale * extents[1] - content.top)
                    frames.append((await self._name(frame) != window.title, distance, frame, extents, scale))
        return min(frames)[2:] if frames else None

    async def _below(self, parent: _Reference, walk: _Walk, in_menu: bool) -> list[Element]:
        # A spreadsheet claims every cell that it could have.
        if (await self._property(parent, "Accessible", "ChildCount") or 0) not in range(1, _MOST_CHILDREN):
            return []
        children = await self._get(parent, "Children") or []
        branches = await asyncio.gather(*(self._branch(child, walk, in_menu) for child in children))
        return [element for branch in branches for element in branch]

    async def _branch(self, reference: _Reference, walk: _Walk, in_menu: bool) -> list[Element]:
        walk.nodes += 1
        if walk.nodes > MOST_NODES or not (bits := await self._get(reference, "State")):
            return []
        states = frozenset(name for name, bit in _STATES.items() if bits[bit // 32] >> bit % 32 & 1)
        if walk.in_sight not in states and not (in_menu and "visible" in states):
            return []
        kind = _KINDS.get(role := await self._get(reference, "Role"))
        if kind in (None, Kind.TEXT) and "editable" in states:
            kind = Kind.FIELD
        below = await self._below(reference, walk, in_menu or kind in (Kind.MENU, Kind.LIST))
        walk.is_loading |= role == _WEB_PAGE and not below
        if not kind:
            return below
        name, text = await self._name(reference), ""
        if kind is Kind.FIELD or (kind is Kind.TEXT and not name and not below):
            text = await self._text(reference, LONGEST_TEXT) or ""
        if kind is Kind.TEXT:
            name, text = name or " ".join(text.replace("\ufffc", "").split()), ""
        elif not name:
            relations = dict(await self._get(reference, "RelationSet") or [])
            name = await self._name(labels[0]) if (labels := relations.get(_LABELLED_BY)) else ""
        if below and name == f"{below[0].name} {below[0].name}":  # GTK 4 adds the label's name to the button's.
            name = below[0].name
        box = walk.box(await self._extents(reference, walk.coordinates)) if walk.in_sight in states else None
        # The words on a button are often an element too.
        below = [each for each in below if each.kind is not Kind.TEXT or each.name != name]
        return [Element(kind, name, box, (reference[0], reference[1]), text, states), *below]


def _label_beside(field: Element, elements: Sequence[Element]) -> str:
    """Many forms do not say which label is a field's. People take the one to its left, or else the one above."""
    if not (box := field.box) or field.kind not in (Kind.FIELD, Kind.PASSWORD, Kind.LIST):
        return ""
    left, above = [], []
    for label in elements:
        if label.kind is Kind.TEXT and label.name and (place := label.box):
            if box.top <= place.centre[1] <= box.bottom and place.centre[0] < box.left:
                left.append((box.left - place.right, label.name))
            elif box.top - 40 < place.bottom <= box.top + 4 and place.left < box.right and box.left < place.right:
                above.append((box.top - place.bottom, label.name))
    return min(left or above, default=(0, ""))[1]


def _guarded(element: Element) -> Element:
    is_secret = element.kind is Kind.FIELD and _SECRET.search(element.name)
    return replace(element, kind=Kind.PASSWORD, text="") if is_secret else element
