"""The X server: its windows, and where input would go."""

import os
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import psutil
import Xlib
from Xlib import XK, X, error
from Xlib.display import Display as Connection
from Xlib.protocol.event import ClientMessage

from saysod.screen import off_limits
from saysod.screen.applications import Application
from saysod.screen.keys import KEYSYMS, Chord
from saysod.screen.model import Box, NoScreen, Point, Window
from saysod.screen.session import WAYLAND

_MASKS = {"ctrl": X.ControlMask, "shift": X.ShiftMask}
_HELD = X.ShiftMask | X.ControlMask | X.Mod1Mask | X.Mod4Mask | X.Button1Mask | X.Button3Mask
_FOR_THE_USER = 2
_LONGEST_TITLE = 200


class Display:
    def __init__(self, applications: Sequence[Application]) -> None:
        if vars(Xlib)["__version__"] < (0, 33):  # PyAutoGUI brings an old fork that has the same files.
            raise NoScreen("python3-xlib has replaced a newer library. Run: pip install --force-reinstall python-xlib")
        name = os.environ["DISPLAY"]
        try:
            self.connection: Any = Connection(name)
        except (error.DisplayError, error.ConnectionClosedError, OSError, OverflowError) as cause:
            raise NoScreen(
                f"The display {name} cannot be opened ({cause}). "
                "If you have logged in anew, run `sayso daemon stop` in a terminal, and ask again."
            ) from cause
        if "XWAYLAND" in self.connection.list_extensions():
            self.connection.close()
            raise NoScreen(WAYLAND)
        self._root = self.connection.screen().root
        self._applications = applications
        size = self._root.get_geometry()
        self.box = Box(0, 0, size.width, size.height)

    def windows(self) -> list[Window]:
        """The applications' windows, from the front. Panels, notifications and menus are not among them."""
        ids = self.window_ids()
        pids = {number: self._number(number, "_NET_WM_PID") for number in ids}
        windows = []
        for number in reversed(ids):
            with suppress(error.XError):  # It closed meanwhile.
                if self._is_ordinary(number):
                    windows.append(self._describe(number, pids[number], {*pids.values()}))
        return windows

    def window_ids(self) -> list[int]:
        return list(self._property(self._root.id, "_NET_CLIENT_LIST_STACKING"))

    def active(self) -> int:
        return self._number(self._root.id, "_NET_ACTIVE_WINDOW")

    def activate(self, window: int) -> None:
        kind = self.connection.get_atom("_NET_ACTIVE_WINDOW")
        message = ClientMessage(window=window, client_type=kind, data=(32, [_FOR_THE_USER, X.CurrentTime, 0, 0, 0]))
        self._root.send_event(message, X.SubstructureRedirectMask | X.SubstructureNotifyMask)
        self.connection.sync()

    def has_keyboard(self, window: Window) -> bool:
        focus = getattr(self.connection.get_input_focus().focus, "id", 0)
        return self.active() == window.id and self._same_program(focus, window) and not self.is_taken_from(window)

    def shows_at(self, window: Window, point: Point) -> bool:
        """Whether a click there would reach the window, or a menu of its own."""
        place = self._root
        with suppress(error.XError):
            if (top := self._child_at(place, point)) and self._is_popup(top):
                return self._same_program(top.id, window)
            while place and place.id != window.id:
                place = self._child_at(place, point)
            return bool(place)
        return False

    def is_taken_from(self, window: Window) -> bool:
        """Whether a lock screen, a launcher or another program's menu is taking all input, whatever has the focus."""
        if not self.is_grabbed():
            return False
        for child in reversed(self._root.query_tree().children):
            with suppress(error.XError):
                if self._is_popup(child):
                    return not self._same_program(child.id, window)
        return True

    def is_grabbed(self) -> bool:
        """A grab for a window that is not showing always fails, and disturbs nobody. The reason tells."""
        probe = self._root.create_window(0, 0, 1, 1, 0, 0, X.InputOnly)
        reason = probe.grab_keyboard(False, X.GrabModeAsync, X.GrabModeAsync, X.CurrentTime)
        probe.destroy()
        return bool(reason == X.AlreadyGrabbed)

    def is_in_use(self) -> bool:
        """A key that the user holds would turn Sayso's input into another."""
        return bool(self._root.query_pointer().mask & _HELD)

    def keycode(self, chord: Chord) -> int:
        return int(self.connection.keysym_to_keycode(XK.string_to_keysym(KEYSYMS[chord.key])))

    def is_global_shortcut(self, chord: Chord) -> bool:
        """Only one program can claim a key for the whole screen."""
        keycode, mask = self.keycode(chord), sum(_MASKS[modifier] for modifier in chord.modifiers)
        refusal = error.CatchError(error.BadAccess)
        self._root.grab_key(keycode, mask, False, X.GrabModeAsync, X.GrabModeAsync, onerror=refusal)
        self._root.ungrab_key(keycode, mask)
        self.connection.sync()
        return refusal.get_error() is not None

    def content(self, window: Window) -> Box:
        """Without the shadow that some windows draw for themselves."""
        left, right, top, bottom = self._property(window.id, "_GTK_FRAME_EXTENTS") or (0, 0, 0, 0)
        box = window.box
        return Box(box.left + left, box.top + top, box.width - left - right, box.height - top - bottom)

    def handle(self, window: int) -> Any:
        return self.connection.create_resource_object("window", window)

    def _describe(self, number: int, pid: int, with_windows: set[int]) -> Window:
        handle = self.handle(number)
        size, corner = handle.get_geometry(), self._root.translate_coords(handle, 0, 0)
        title = self._text(number, "_NET_WM_NAME") or self._text(number, "WM_NAME")
        classes = [name for name in self._text(number, "WM_CLASS").split("\0") if name]
        names = {name.lower() for name in classes}
        with suppress(psutil.Error):
            names.add(psutil.Process(pid).name().lower())
        categories = {each for known in self._applications if known.programs & names for each in known.categories}
        listed = off_limits.listed_as(names, categories, title)
        has_terminal = not listed and pid > 1 and off_limits.holds_a_terminal(pid, with_windows)
        return Window(
            number,
            " ".join(title.split())[:_LONGEST_TITLE],
            "".join(classes[-1:])[:_LONGEST_TITLE],
            pid,
            Box(corner.x, corner.y, size.width, size.height),
            handle.get_attributes().map_state == X.IsViewable and not self._is_minimised(number),
            listed.what if listed else "a terminal, or has one inside" * has_terminal,
        )

    def _is_ordinary(self, window: int) -> bool:
        kinds = self._property(window, "_NET_WM_WINDOW_TYPE")
        ordinary = [self.connection.get_atom(f"_NET_WM_WINDOW_TYPE_{kind}") for kind in ("NORMAL", "DIALOG", "UTILITY")]
        return not kinds or kinds[0] in ordinary

    def _is_minimised(self, window: int) -> bool:
        return self.connection.get_atom("_NET_WM_STATE_HIDDEN") in self._property(window, "_NET_WM_STATE")

    def _is_popup(self, handle: Any) -> bool:
        attributes = handle.get_attributes()
        is_drawn = attributes.map_state == X.IsViewable and attributes.win_class == X.InputOutput
        return bool(attributes.override_redirect and is_drawn and handle.get_geometry().width > 1)

    def _same_program(self, other: int, window: Window) -> bool:
        """The server gives each connection a range of ids."""
        return not (other ^ window.id) & ~self.connection.display.info.resource_id_mask

    def _child_at(self, parent: Any, point: Point) -> Any:
        return parent.translate_coords(self._root, *point).child

    def _property(self, window: int, name: str) -> Any:
        with suppress(error.XError):
            if found := self.handle(window).get_full_property(self.connection.get_atom(name), X.AnyPropertyType):
                return found.value
        return ()

    def _number(self, window: int, name: str) -> int:
        return next(iter(self._property(window, name)), 0)

    def _text(self, window: int, name: str) -> str:
        value = self._property(window, name)
        return value.decode(errors="replace") if isinstance(value, bytes) else ""
