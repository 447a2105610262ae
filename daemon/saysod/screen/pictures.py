"""Screenshots, the marks on them, and the words in them."""

import io
import os
import subprocess
import time
from collections.abc import Iterable

import mss
from PIL import Image, ImageDraw, ImageFilter, ImageOps
from Xlib import X
from Xlib.ext import composite

from saysod.documents.parsers.formats import find_tesseract
from saysod.screen.display import Display
from saysod.screen.model import Box, Element, Kind, Window

_SECONDS_TO_REDRAW = 0.3
_CARD_SIZE = (1280, 1280)
_MARK = "#e11d48"
_MARGIN = 60
# Tesseract is made for print, where letters are about this much larger.
_ENLARGEMENT = 3
_MOST_PIXELS = 12_000_000
_LEAST_CONFIDENCE = 50
_LONGEST_LETTER_STROKE = 24


def monitors() -> list[Box]:
    with mss.MSS(display=os.environ["DISPLAY"]) as camera:
        return [Box(m["left"], m["top"], m["width"], m["height"]) for m in camera.monitors[1:] or camera.monitors]


def whole_screen() -> Image.Image:
    with mss.MSS(display=os.environ["DISPLAY"]) as camera:
        shot = camera.grab(camera.monitors[0])
    return Image.frombytes("RGB", shot.size, shot.bgra, "raw", "BGRX")


def of_window(display: Display, window: Window) -> Image.Image:
    """Also what other windows cover. Raising it instead would take the keyboard from whoever is answering a card."""
    handle = display.handle(window.id)
    handle.composite_redirect_window(composite.RedirectAutomatic)
    try:
        display.connection.sync()
        time.sleep(_SECONDS_TO_REDRAW)
        pixmap, size = handle.composite_name_window_pixmap(), handle.get_geometry()
        pixels = pixmap.get_image(0, 0, size.width, size.height, X.ZPixmap, 0xFFFFFFFF).data
        pixmap.free()
    finally:
        handle.composite_unredirect_window(composite.RedirectAutomatic)
    return Image.frombytes("RGB", (size.width, size.height), pixels, "raw", "BGRX")


def marked(display: Display, window: Window, targets: Iterable[Box]) -> bytes:
    """The window in front, with a little of the dimmed screen around it."""
    screen, box = whole_screen().point(lambda level: level // 2), window.box
    screen.paste(of_window(display, window), (box.left, box.top))
    pen = ImageDraw.Draw(screen)
    for target in list(targets) or [box]:
        pen.rounded_rectangle((target.left - 4, target.top - 4, target.right + 4, target.bottom + 4), 6, None, _MARK, 4)
    picture = screen.crop((box.left - _MARGIN, box.top - _MARGIN, box.right + _MARGIN, box.bottom + _MARGIN))
    picture.thumbnail(_CARD_SIZE)
    return png(picture)


def png(picture: Image.Image) -> bytes:
    picture.save(content := io.BytesIO(), "PNG")
    return content.getvalue()


def recognise(display: Display, window: Window) -> list[Element]:
    """Runs of words, such as a button's. There are none without Tesseract."""
    if not find_tesseract():
        return []
    picture = _without_rules(ImageOps.autocontrast(of_window(display, window).convert("L")))
    scale = min(_ENLARGEMENT, (_MOST_PIXELS / (picture.width * picture.height)) ** 0.5)
    ImageOps.scale(picture, scale).save(pixels := io.BytesIO(), "PPM")
    command = ["tesseract", "-", "-", "--psm", "11", "-c", "tessedit_create_tsv=1"]
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    table = subprocess.run(command, input=pixels.getvalue(), capture_output=True, env=environment).stdout
    runs: list[tuple[str, Box]] = []
    for row in table.decode(errors="replace").splitlines()[1:]:
        *_, left, top, width, height, confidence, word = row.split("\t")
        if float(confidence) < _LEAST_CONFIDENCE or not any(map(str.isalnum, word)):
            continue
        x, y, *size = (round(int(each) / scale) for each in (left, top, width, height))
        box = Box(window.box.left + x, window.box.top + y, *size)
        if runs and _continues(runs[-1][1], box):
            words, start = runs.pop()
            word, y = f"{words} {word}", min(start.top, box.top)
            box = Box(start.left, y, box.right - start.left, max(start.bottom, box.bottom) - y)
        runs.append((word, box))
    return [Element(Kind.RECOGNISED, words, box) for words, box in runs]


def _continues(start: Box, word: Box) -> bool:
    return start.top <= word.centre[1] <= start.bottom and -2 <= word.left - start.right <= max(start.height, 8)


def _without_rules(picture: Image.Image) -> Image.Image:
    """Tesseract passes over a word in a frame, as on a button. A frame is the ink that runs on longer than a letter."""
    if picture.resize((1, 1), Image.Resampling.BOX).getpixel((0, 0)) < 128:  # type: ignore[operator]
        picture = ImageOps.invert(picture)
    ink, reach = picture.point(lambda level: 255 * (level < 128)), _LONGEST_LETTER_STROKE // 2
    for radius in ((reach, 0), (0, reach)):
        middles = ink.filter(ImageFilter.BoxBlur(radius)).point(lambda level: 255 * (level == 255))
        rules = middles.filter(ImageFilter.BoxBlur(radius)).point(lambda level: 255 * (level > 0))
        picture.paste(255, mask=rules)
    return picture
