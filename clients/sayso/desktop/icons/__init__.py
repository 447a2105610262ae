"""Line icons, in colours that suit both themes."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QByteArray
from PySide6.QtGui import QIcon, QPixmap

FOLDER = Path(__file__).parent
COLOURS = {"": "#7d8597", "accent": "#6c78f0", "good": "#2da160", "warning": "#cf8a14", "bad": "#e5534b"}

_RING = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0"
_SHAPES = {
    "agent": "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3M12 8V4M9 13v2M15 13v2",
    "bolt": "M13 3L5 14h6l-1 7 9-11h-6z",
    "book": "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
    "chat": "M7 4h10a4 4 0 0 1 4 4v5a4 4 0 0 1-4 4h-6l-5 4v-4a4 4 0 0 1-3-4V8a4 4 0 0 1 4-4",
    "chip": "M6 6h12v12H6zM10 10h4v4h-4zM9 3v3M15 3v3M9 18v3M15 18v3M3 9h3M3 15h3M18 9h3M18 15h3",
    "clock": f"{_RING}M12 7v5l3 2",
    "close": "M7 7l10 10M17 7L7 17",
    "cloud": "M7 19a4.5 4.5 0 0 1-.6-9 6 6 0 0 1 11.6 1 4 4 0 0 1-1 8z",
    "done": f"{_RING}M8 12.5l3 3 5-6",
    "down": "M7 10l5 5 5-5",
    "failed": f"{_RING}M9 9l6 6M15 9l-6 6",
    "file": "M6 3h8l5 5v13H6zM14 3v5h5",
    "folder": "M3 5h6l2 3h10v11H3z",
    "globe": f"{_RING}M3 12h18M12 3c5 5 5 13 0 18c-5-5-5-13 0-18",
    "list": "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
    "plug": "M9 3v5M15 3v5M6 8h12v3a6 6 0 0 1-12 0zM12 17v4",
    "plus": "M12 5v14M5 12h14",
    "question": f"{_RING}M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 1-1 1.7M12 16.5v.2",
    "right": "M10 7l5 5-5 5",
    "running": f"{_RING}M8 12h.2M12 12h.2M16 12h.2",
    "screen": "M3 4h18v12H3zM12 16v4M8 20h8",
    "shield": "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6zM9 12l2 2 4-4",
    "sliders": "M4 7h16M4 17h16M9 4v6M15 14v6",
    "stopped": f"{_RING}M8 12h8",
    "warning": "M12 4l9.5 16h-19zM12 10v4M12 17v.2",
}


@cache
def icon(shape: str, tone: str = "") -> QIcon:
    """`shape` is a name from above, or the data of an SVG path on a grid of 24."""
    return from_svg(
        '<svg xmlns="http://www.w3.org/2000/svg" width="72" height="72" viewBox="0 0 24 24">'
        f'<path d="{_SHAPES.get(shape, shape)}" fill="none" stroke="{COLOURS[tone]}" stroke-width="1.8" '
        'stroke-linecap="round" stroke-linejoin="round"/></svg>'
    )


def logo() -> QIcon:
    return QIcon(str(FOLDER / "sayso.svg"))


def from_svg(svg: str) -> QIcon:
    picture = QPixmap()
    picture.loadFromData(QByteArray(svg.encode()))
    made = QIcon(picture)
    made.addPixmap(picture, QIcon.Mode.Selected)  # Qt would tint it nearly out of sight.
    return made
