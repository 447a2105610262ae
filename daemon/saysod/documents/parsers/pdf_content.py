"""Follows a PDF page's drawing instructions to find where each piece of text stands.

pypdf's own extraction keeps the drawing order, which often puts an amount before or far from its label, and its
visitors do not tell how wide a piece is. Its font decoding is not public, so the dependency is pinned closely.
"""

import contextlib
import math
import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Any

from pypdf import PageObject
from pypdf.generic import ContentStream, DictionaryObject
from pypdf.generic._font import Font

from saysod.documents.parsers.layout import RIGHT_TO_LEFT_LETTER, Span

Matrix = tuple[float, ...]
# Keyed by the identity of a font's dictionary, which the open PdfReader keeps alive.
FontCache = dict[int, Font | None]

_IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
_DEEPEST_FORM = 12
# Ligatures, Arabic letter shapes and radicals look like ordinary letters but would not match a search.
_LOOK_ALIKES = re.compile("[\u2f00-\u2fd5\ufb00-\ufdff\ufe70-\ufefc]")
_NOT_TEXT = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffd]")
_SPACING_OPERATORS = {b"Tc": "letter_spacing", b"Tw": "word_spacing", b"Tz": "stretch", b"TL": "leading"}


@dataclass
class _State:
    matrix: Matrix = _IDENTITY
    font: Font | None = None
    size: float = 1
    letter_spacing: float = 0
    word_spacing: float = 0
    stretch: float = 100
    leading: float = 0


class PageContent:
    """`spans` holds the text of each direction, in degrees, turned so that it runs from left to right."""

    def __init__(self, page: PageObject, fonts: FontCache) -> None:
        self.spans: dict[int, list[Span]] = defaultdict(list)
        self.undecoded_letters = 0
        self.picture_area = 0.0
        self._page = page
        self._fonts = fonts
        self._state = _State()
        self._line = self._pen = _IDENTITY
        self._draw(entry(page, "/Contents"), entry(page, "/Resources"), 0)

    def _draw(self, stream: Any, resources: Any, depth: int) -> None:
        saved: list[_State] = []
        for operands, operator in ContentStream(stream, self._page.pdf, "bytes").operations:
            match operator, operands:
                case b"q", _:
                    saved.append(replace(self._state))
                case b"Q", _ if saved:
                    self._state = saved.pop()
                case b"cm", _ if _are_numbers(operands, 6):
                    self._state.matrix = _multiply(tuple(map(float, operands)), self._state.matrix)
                case b"Tf", [name, int() | float() as size]:
                    self._state.font, self._state.size = self._font(entry(entry(resources, "/Font"), name)), float(size)
                case b"Do", [name]:
                    self._draw_object(entry(entry(resources, "/XObject"), name), resources, depth)
                case b"INLINE IMAGE", _:
                    self._draw_picture()
                case _:
                    self._follow_text_operator(operator, operands)

    def _follow_text_operator(self, operator: bytes, operands: Any) -> None:
        match operator, operands:
            case b"Tj", [bytes() as string]:
                self._show(string)
            case b"TJ", [list() as items]:
                for item in items:
                    if isinstance(item, bytes):
                        self._show(item)
                    elif isinstance(item, int | float):
                        self._advance(-item / 1000 * self._state.size * self._state.stretch / 100)
            case b"Td" | b"TD", _ if _are_numbers(operands, 2):
                self._start_line(*map(float, operands))
                if operator == b"TD":
                    self._state.leading = -float(operands[1])
            case b"Tm", _ if _are_numbers(operands, 6):
                self._line = self._pen = tuple(map(float, operands))
            case b"BT", _:
                self._line = self._pen = _IDENTITY
            case b"T*" | b"'" | b'"', _:
                if _are_numbers(operands[:-1], 2):
                    self._state.word_spacing, self._state.letter_spacing = map(float, operands[:-1])
                self._start_line(0, -self._state.leading)
                self._follow_text_operator(b"Tj", operands[-1:])
            case _ if operator in _SPACING_OPERATORS and _are_numbers(operands, 1):
                setattr(self._state, _SPACING_OPERATORS[operator], float(operands[0]))

    def _draw_object(self, target: Any, resources: Any, depth: int) -> None:
        if entry(target, "/Subtype") == "/Image":
            self._draw_picture()
        elif entry(target, "/Subtype") == "/Form" and depth < _DEEPEST_FORM:
            outer = self._state
            own = tuple(float(number) for number in entry(target, "/Matrix") or _IDENTITY)
            self._state = replace(outer, matrix=_multiply(own, outer.matrix))
            self._draw(target, entry(target, "/Resources") or resources, depth + 1)
            self._state = outer

    def _draw_picture(self) -> None:
        a, b, c, d, _, _ = self._state.matrix
        self.picture_area += abs(a * d - b * c)

    def _font(self, description: Any) -> Font | None:
        """None for a font that does not say which letters its shapes are."""
        if not isinstance(description, DictionaryObject):
            return None
        if id(description) not in self._fonts:
            self._fonts[id(description)] = None
            is_unmapped = (
                entry(description, "/Encoding") in ("/Identity-H", "/Identity-V") and "/ToUnicode" not in description
            )
            # A broken font costs only its own letters, which are counted as undecoded.
            with contextlib.suppress(Exception):
                if not is_unmapped and (font := Font.from_font_resource(description)).interpretable:
                    self._fonts[id(description)] = font
        return self._fonts[id(description)]

    def _start_line(self, right: float, up: float) -> None:
        self._line = self._pen = _multiply((1, 0, 0, 1, right, up), self._line)

    def _advance(self, distance: float) -> None:
        a, b, c, d, x, y = self._pen
        self._pen = (a, b, c, d, x + distance * a, y + distance * b)

    def _show(self, string: bytes) -> None:
        state, font = self._state, self._state.font
        if font is None:
            self.undecoded_letters += len(string)
            return
        codes = font.decode(string)
        # Very wide letter spacing is a way to place single letters in different table cells.
        cell_gap = state.letter_spacing if state.letter_spacing > 0.5 * abs(state.size) else 0
        for piece in codes if cell_gap else [codes]:
            advance = (
                font.get_advance(
                    piece,
                    font_size=state.size,
                    character_spacing=state.letter_spacing,
                    word_spacing=state.word_spacing,
                    horizontal_scaling=state.stretch / 100,
                )
                / 1000
            )
            self._record(self._letters(font, piece), advance - cell_gap)
            self._advance(advance)

    def _letters(self, font: Font, codes: str) -> str:
        shapes = font.get_unicode_characters(codes)
        text = "".join(shapes)
        if not text.isascii():
            plain = (_LOOK_ALIKES.sub(lambda found: unicodedata.normalize("NFKC", found[0]), shape) for shape in shapes)
            text = "".join(shape[::-1] if RIGHT_TO_LEFT_LETTER.match(shape) else shape for shape in plain)
        text, lost = _NOT_TEXT.subn("", text.replace("\r", " ").replace("\n", " ").replace("\xa0", " "))
        self.undecoded_letters += lost
        return text

    def _record(self, text: str, width: float) -> None:
        a, b, c, d, x, y = _multiply(self._pen, self._state.matrix)
        scale, size = math.hypot(a, b), abs(self._state.size) * math.hypot(c, d)
        if not text or not scale or not size:
            return
        # The text layer of a slightly crooked scan still counts as level.
        degrees = round(math.degrees(math.atan2(b, a)) / 15) * 15 + 180 * (self._state.size < 0)
        cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        left = x * cosine + y * sine
        self.spans[degrees % 360].append(Span(text, left, left + abs(width) * scale, x * sine - y * cosine, size))


def entry(dictionary: Any, key: str) -> Any:
    """The resolved value, or None where a careless writer left out the dictionary or the key."""
    return dictionary[key] if isinstance(dictionary, DictionaryObject) and key in dictionary else None


def _are_numbers(operands: Any, count: int) -> bool:
    return len(operands) == count and all(isinstance(operand, int | float) for operand in operands)


def _multiply(first: Matrix, second: Matrix) -> Matrix:
    a, b, c, d, x, y = first
    e, f, g, h, u, v = second
    return (a * e + b * g, a * f + b * h, c * e + d * g, c * f + d * h, x * e + y * g + u, x * f + y * h + v)
