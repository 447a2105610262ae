"""What the tray's icon can show."""

from enum import Enum
from functools import cache

from PySide6.QtGui import QIcon

from sayso.desktop import icons

_BUBBLE = (
    "M20 5h24a16 16 0 0 1 16 16v14a16 16 0 0 1-16 16H27L14.5 60.5c-1.3 1-3 0-2.9-1.6l.6-9.9"
    "A16 16 0 0 1 4 35V21A16 16 0 0 1 20 5z"
)
_CLOUD = (
    '<path d="M38 62a8.5 8.5 0 0 1-1.5-16.9 10.5 10.5 0 0 1 20 1.5A7.8 7.8 0 0 1 54.5 62z" '
    'fill="#fff" stroke="#1c1e26" stroke-width="3"/>'
)


class State(Enum):
    IDLE = "Sayso is idle"
    WORKING = "Sayso is working"
    WAITING = "Sayso is waiting for your answer"
    OFFLINE = "Sayso is offline"


# The marks differ as well as the colours.
_LOOKS = {
    State.IDLE: ("#4f5bd5", "M20 28.5l8.5 8.5L45 19.5"),
    State.WORKING: ("#1f9d8a", "M19 28h.1M32 28h.1M45 28h.1"),
    State.WAITING: ("#e08a00", "M32 16v13M32 40v.1"),
    State.OFFLINE: ("#80868f", "M21 28h22"),
}


@cache
def icon(state: State, is_remote: bool = False) -> QIcon:
    colour, mark = _LOOKS[state]
    return icons.from_svg(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><path d="{_BUBBLE}" fill="{colour}"/>'
        f'<path d="{mark}" fill="none" stroke="#fff" stroke-width="7" stroke-linecap="round" stroke-linejoin="round"/>'
        f"{_CLOUD * is_remote}</svg>"
    )
