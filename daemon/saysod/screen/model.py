"""What is on the screen, and what is to be done there. These pass between the daemon and its child process."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from saysod.errors import SaysoError
from saysod.gate.cards import Action
from saysod.screen.keys import Chord

Point = tuple[int, int]


class NoScreen(SaysoError):
    """There is no display that Sayso can use."""


@dataclass(frozen=True)
class Box:
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.left + self.width // 2, self.top + self.height // 2

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] < self.right and self.top <= point[1] < self.bottom


@dataclass(frozen=True)
class Window:
    id: int
    title: str
    program: str
    pid: int
    box: Box
    is_showing: bool
    off_limits: str
    """What it is, such as "a terminal", if it must get no input."""

    def __str__(self) -> str:
        return f'"{self.title}" ({self.program})' if self.program else f'"{self.title}"'


class Kind(StrEnum):
    BUTTON = "button"
    CHECK_BOX = "check box"
    OPTION = "option"
    LINK = "link"
    TAB = "tab"
    LIST = "drop-down list"
    ITEM = "item"
    MENU = "menu"
    MENU_ITEM = "menu item"
    FIELD = "field"
    PASSWORD = "password field"
    TERMINAL = "terminal"
    FILE_CHOOSER = "file chooser"
    TEXT = "text"
    RECOGNISED = "recognised text"


@dataclass(frozen=True)
class Element:
    kind: Kind
    name: str
    box: Box | None
    """None while it is out of sight, as in a closed menu."""
    reference: tuple[str, str] = ("", "")
    """Its bus name and path in the accessibility tree."""
    text: str = ""
    """What a field holds."""
    states: frozenset[str] = frozenset()

    def __str__(self) -> str:
        return f'the {self.kind} "{self.name}"' if self.name else f"an unnamed {self.kind}"


Manner = Literal["click", "double", "right", "tick", "untick", "hover"]


@dataclass(frozen=True)
class Pointing:
    target: str | Point
    manner: Manner


@dataclass(frozen=True)
class Typing:
    texts: tuple[str, ...]
    fields: tuple[str, ...]
    """With none, the one text goes to the cursor."""


@dataclass(frozen=True)
class Pressing:
    chord: Chord
    times: int


Intent = Pointing | Typing | Pressing


@dataclass(frozen=True)
class Rules:
    strict: bool
    relaxed: tuple[str, ...]
    """Entries of the never-do list."""


@dataclass(frozen=True)
class Aim:
    """Where an intent would land, and the card that says so."""

    window: Window
    elements: tuple[Element, ...]
    action: Action
    must_ask: bool
