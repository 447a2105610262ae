"""The pointer and the keyboard. Each stroke comes straight after a last look at where it would go."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from saysod.errors import Refusal, SaysoError
from saysod.screen.desk import Desk
from saysod.screen.keys import Chord
from saysod.screen.model import Manner, Point, Window

# PyAutoGUI would import this tool of its own, which ends the process where Tk is not installed.
sys.modules["mouseinfo"] = None  # type: ignore[assignment]

import pyautogui  # noqa: E402

# Its own check can come between a key's press and its release.
pyautogui.FAILSAFE = False
pyautogui.PAUSE = 0.02

_SECONDS_TO_RAISE = 5


def check_not_stopped(desk: Desk) -> None:
    desk.progress.check()
    if _is_corner(desk, pyautogui.position()):
        raise Refusal("The pointer is in a corner of the screen, which is the emergency stop. No more input was sent.")


@contextmanager
def in_front(desk: Desk, window: Window) -> Iterator[None]:
    check_not_stopped(desk)
    display = desk.display
    if display.is_taken_from(window):
        raise Refusal("Another program's menu, a launcher or a lock screen is taking all input, so none was sent.")
    with handing_back(desk):
        if not display.is_grabbed():  # Or its open menu would close.
            display.activate(window.id)
        if not desk.wait_for(lambda: display.has_keyboard(window), _SECONDS_TO_RAISE):
            raise SaysoError(f"{window} did not come to the front, so no input was sent. A dialog may be in its way.")
        yield


@contextmanager
def handing_back(desk: Desk) -> Iterator[None]:
    """The user's answer to the next card must go where the last one did, and not into the application."""
    display = desk.display
    before = [window.id for window in display.windows() if window.id == display.active() and window.off_limits]
    try:
        yield
    finally:
        if before and not display.is_grabbed():
            display.activate(before[0])


def point(desk: Desk, window: Window, place: Point, manner: Manner) -> None:
    _check_free(desk)
    if _is_corner(desk, place) or not desk.wait_for(lambda: _reaches(desk, window, place), 1):
        raise Refusal(f"That place in {window} is covered, or at the screen's edge or beyond, so no input was sent.")
    if manner == "hover":
        pyautogui.moveTo(*place)
    else:
        pyautogui.click(*place, clicks=1 + (manner == "double"), button="right" if manner == "right" else "left")


def press(desk: Desk, window: Window, chord: Chord) -> None:
    _check_free(desk)
    if desk.display.is_global_shortcut(chord) or not desk.display.has_keyboard(window):
        raise SaysoError(f"{chord} would not have gone to {window}, so no more input was sent.")
    pyautogui.hotkey(*chord.keys)


def pointer() -> Point:
    x, y = pyautogui.position()
    return int(x), int(y)


def _check_free(desk: Desk) -> None:
    if not desk.wait_for(lambda: not desk.display.is_in_use(), 2):
        raise SaysoError("A key or a mouse button is being held down, so no more input was sent.")
    check_not_stopped(desk)


def _reaches(desk: Desk, window: Window, place: Point) -> bool:
    display = desk.display
    return display.box.holds(place) and not display.is_taken_from(window) and display.shows_at(window, place)


def _is_corner(desk: Desk, place: Point) -> bool:
    return place[0] in (0, desk.display.box.right - 1) and place[1] in (0, desk.display.box.bottom - 1)
