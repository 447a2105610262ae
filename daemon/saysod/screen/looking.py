"""Looking at the desktop, which changes nothing there."""

from saysod.documents.parsers.formats import find_tesseract
from saysod.errors import SaysoError
from saysod.screen import clipboard, pictures
from saysod.screen.accessibility import MOST_NODES
from saysod.screen.desk import Desk
from saysod.screen.model import Element, Kind, Window
from saysod.wording import counted, one_line


def abilities(desk: Desk) -> str:
    sources = {"the accessibility tree": desk.tree.is_available, "OCR": bool(find_tesseract())}
    seen_by = ", ".join(f"{'with' if present else 'without'} {source}" for source, present in sources.items())
    return f"X11 display {desk.environment['DISPLAY']}, {desk.display.box.width} × {desk.display.box.height}, {seen_by}"


def information(desk: Desk) -> str:
    monitors, windows = pictures.monitors(), desk.display.windows()
    pointer = desk.display.connection.screen().root.query_pointer()
    lines = [
        f"{abilities(desk)}.",
        *(f"Monitor {n}: {m.width} × {m.height}, at {m.left}, {m.top}" for n, m in enumerate(monitors, 1)),
        f"Pointer: {pointer.root_x}, {pointer.root_y}",
        f"{counted(len(windows), 'window')} open",
        *(f"In focus: {window}" for window in windows if window.id == desk.display.active()),
    ]
    return "\n".join(lines)


def windows(desk: Desk) -> list[Window]:
    return desk.display.windows()


def screenshot(desk: Desk, name: str | None) -> bytes:
    return pictures.png(pictures.of_window(desk.display, desk.window(name)) if name else pictures.whole_screen())


def clipboard_text(_: Desk) -> str:
    return clipboard.read()


def reading(desk: Desk, name: str | None, worked_in: int) -> str:
    window = desk.window(name, worked_in)
    shown = [element for element in desk.elements(window) if element.box]
    labels = {element.name for element in shown if element.kind is not Kind.TEXT}
    if lines := [_line(each) for each in shown if _is_telling(each, labels)]:
        cut = [f"The window has more than {MOST_NODES:,} elements, and the rest were not read."] * desk.tree.was_cut
        return "\n".join([f"{window} shows:", *lines, *cut])
    if lines := [f"  {each.name}" for each in pictures.recognise(desk.display, window)]:
        return "\n".join([f"{window} shows, as recognised from a picture and perhaps with mistakes:", *lines])
    advice = "no text was recognised in it" if find_tesseract() else "Tesseract (tesseract-ocr) is not installed"
    raise SaysoError(f"{window} does not describe itself, and {advice}.")


def _is_telling(element: Element, labels: set[str]) -> bool:
    if element.kind is Kind.TEXT:
        return bool(element.name) and element.name not in labels
    return bool(element.name) or element.kind in (Kind.FIELD, Kind.PASSWORD, Kind.TERMINAL)


def _line(element: Element) -> str:
    if element.kind is Kind.TEXT:
        return f"  {element.name}"
    marks = ["ticked"] * ("checked" in element.states) + ["greyed out"] * ("enabled" not in element.states)
    content = f' = "{one_line(element.text)}"' * (element.kind is Kind.FIELD)
    return f"  [{', '.join([element.kind, *marks])}]{f' {element.name}' * bool(element.name)}{content}"
