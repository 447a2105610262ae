"""What a finished task made: pictures, and links that open its files."""

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QImage, QPixmap
from PySide6.QtWidgets import QWidget

from sayso.desktop import pictures, wording
from sayso.desktop.cards import words
from sayso.desktop.widgets import Button, Picture, tip
from sayso_api.v1.common_pb2 import Change, PlanCard, TaskResult

_MOST_LINKS = 6
_MOST_PICTURES = 3
_PICTURE_HEIGHT = 220
_MODULE_PIXELS = 6
_MADE = (Change.KIND_CREATE, Change.KIND_COPY, Change.KIND_EDIT)


def images(result: TaskResult) -> list[QImage]:
    """Safe off the UI thread."""
    paths = [path for path in _made(result.card) if pictures.is_picture(path)][:_MOST_PICTURES]
    found = [image for path in paths if not (image := _read(path)).isNull()]
    return found or [_from_blocks(art) for art in wording.BLOCK_ART.findall(result.message)]


def picture(image: QImage) -> QWidget:
    return Picture(QPixmap.fromImage(image), _PICTURE_HEIGHT)


def links(result: TaskResult) -> Iterator[Button]:
    for path in _made(result.card)[:_MOST_LINKS]:
        name = wording.shortened(wording.file_name(os.path.basename(path)), 60)
        link = Button(name, partial(open_path, path), "link", "file")
        link.setToolTip(tip(wording.short_path(path)))
        yield link


def open_path(path: bytes) -> None:
    """For a file that the desktop might run rather than show, opens its folder."""
    if os.path.islink(path) or path.endswith(b".desktop") or (os.path.isfile(path) and os.access(path, os.X_OK)):
        path = os.path.dirname(path)
    QDesktopServices.openUrl(QUrl.fromEncoded(QByteArray(Path(os.fsdecode(path)).as_uri().encode())))


def _made(plan: PlanCard) -> list[bytes]:
    paths = (words.absolute(plan, change.after) for change in plan.changes if change.kind in _MADE)
    return [path for path in paths if os.path.isfile(path) and not os.path.islink(path)]


def _read(path: bytes) -> QImage:
    with open(path, "rb") as file:
        return pictures.decode(path, file.read(pictures.LARGEST_BYTES))


def _from_blocks(art: str) -> QImage:
    """Each character holds two modules, and its blocks are the light ones."""
    lines = art.splitlines()
    side = len(lines[0])
    image = QImage(side, side, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    for y in range(min(side, 2 * len(lines))):
        for x, block in enumerate(lines[y // 2][:side]):
            if block not in ("█▀", "█▄")[y % 2]:
                image.setPixelColor(x, y, Qt.GlobalColor.black)
    return image.scaledToWidth(side * _MODULE_PIXELS)
