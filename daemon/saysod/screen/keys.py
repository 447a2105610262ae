"""Keys as people name them. Only those that an application gets, not the desktop, are known here."""

import re
import string
from dataclasses import dataclass

from saysod.errors import Question, Refusal

_SPELLINGS = {
    **dict.fromkeys(("control", "ctl", "strg"), "ctrl"),
    **dict.fromkeys(("umschalt", "maj"), "shift"),
    **dict.fromkeys(("return", "eingabe", "entrée", "intro", "invio"), "enter"),
    **dict.fromkeys(("esc", "échap"), "escape"),
    **dict.fromkeys(("del", "entf", "suppr"), "delete"),
    "spacebar": "space",
    "leertaste": "space",
    "pgup": "pageup",
    "pgdn": "pagedown",
    "ins": "insert",
}
_NOISE = {"arrow", "key", "bar", "and"}
_DESKTOP_KEYS = {"alt", "option", "super", "win", "windows", "meta", "cmd", "command", "print", "printscreen", "f12"}
# Launchers, start menus, and the consoles of browsers.
_DESKTOP_CHORDS = {"ctrl+space", "ctrl+escape", "ctrl+shift+escape", *(f"ctrl+shift+{key}" for key in "cijk")}
_PASTES = {"ctrl+v", "ctrl+shift+v", "shift+insert"}
_CHARACTERS = {*string.ascii_lowercase, *string.digits}
KEYSYMS = {
    **{key: key for key in (*_CHARACTERS, "space")},
    **{key: key.title() for key in ("tab", "escape", "delete", "insert", "home", "end", "up", "down", "left", "right")},
    **{f"f{number}": f"F{number}" for number in range(1, 12)},
    "enter": "Return",
    "backspace": "BackSpace",
    "pageup": "Page_Up",
    "pagedown": "Page_Down",
}


@dataclass(frozen=True)
class Chord:
    key: str
    modifiers: tuple[str, ...] = ()

    @classmethod
    def parse(cls, spelt: str) -> "Chord":
        words = re.split(r"[\s+-]+", re.sub(r"\b(page|back)[\s_-]+", r"\1", spelt.casefold()))
        keys = [_SPELLINGS.get(word, word) for word in words if word and word not in _NOISE]
        modifiers = tuple(modifier for modifier in ("ctrl", "shift") if modifier in keys)
        others = [key for key in keys if key not in modifiers]
        if _DESKTOP_KEYS & {*others} or "+".join([*modifiers, *others]) in _DESKTOP_CHORDS:
            raise Refusal(f"{spelt} can reach the desktop or open a place for commands, so Sayso never presses it.")
        if len(others) != 1 or others[0] not in KEYSYMS:
            raise Question(
                f'Which key is "{spelt}"? Name one at a time, such as Enter, Page Down, F5 or Ctrl+Shift+S. '
                "For text, ask me to type it."
            )
        return cls(others[0], modifiers)

    @property
    def keys(self) -> tuple[str, ...]:
        return (*self.modifiers, self.key)

    @property
    def pastes(self) -> bool:
        return "+".join(self.keys) in _PASTES

    @property
    def writes(self) -> bool:
        return self.pastes or (self.key in _CHARACTERS and "ctrl" not in self.modifiers)

    @property
    def presses_buttons(self) -> bool:
        return self.key in ("enter", "space")

    @property
    def meaning(self) -> str:
        """For the never-do list."""
        return "delete permanently" if self.key == "delete" and "shift" in self.modifiers else ""

    def __str__(self) -> str:
        return "+".join(key.title().replace("Pageu", "Page U").replace("Paged", "Page D") for key in self.keys)
