"""Finding installed fonts for the characters of a PDF."""

import re
import shutil
import subprocess
import unicodedata
from collections.abc import Iterable
from functools import cache

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from saysod.errors import SaysoError
from saysod.wording import listed

_FAMILIES = {False: "Liberation Sans,Noto Sans,DejaVu Sans", True: "Liberation Mono,DejaVu Sans Mono,monospace"}
# ReportLab brings these along. They have Western European letters only.
_BUNDLED = {(False, False): "Vera", (True, False): "VeraBd", (False, True): "VeraIt", (True, True): "VeraBI"}
# Letters that run from right to left, join or change places would come out in the wrong shape and order.
# Past U+FFFF, ReportLab draws a character but records another as its text.
_BEYOND_REPORTLAB = re.compile("[\u0590-\u109f\u1780-\u18af\ufb1d-\ufdff\ufe70-\ufefc\U00010000-\U0010ffff]")


class Typeface:
    """The preferred font of one style, and behind it every other for the characters that it lacks."""

    def __init__(self, bold: bool, italic: bool, fixed: bool) -> None:
        pattern = f"{_FAMILIES[fixed]}{':bold' * bold}{':italic' * italic}"
        self._files = [*_installed(pattern), (f"{_BUNDLED[bold, italic]}.ttf", 0)]

    def font_for(self, character: str) -> str | None:
        if not _BEYOND_REPORTLAB.match(character):
            for path, index in self._files:
                if (font := _load(path, index)) and font.face.charToGlyph.get(ord(character)):
                    return str(font.fontName)
        return None


class MissingCharacters(SaysoError):
    def __init__(self, characters: Iterable[str]) -> None:
        characters = list(characters)
        names = listed([f"{one} ({unicodedata.name(one, '').lower() or f'U+{ord(one):04X}'})" for one in characters], 6)
        remedy = ", or install a TrueType font that has them (for Chinese, Japanese and Korean: fonts-wqy-microhei)"
        super().__init__(
            f"a PDF made here cannot show {names}. Save it as .docx or .html instead"
            f"{'' if any(map(_BEYOND_REPORTLAB.match, characters)) else remedy}."
        )


def _installed(pattern: str) -> list[tuple[str, int]]:
    if not shutil.which("fc-match"):
        return []
    command = ["fc-match", "--sort", "--format", "%{fontformat}\t%{color}\t%{index}\t%{file}\n", pattern]
    lines = subprocess.run(command, capture_output=True, text=True, errors="surrogateescape").stdout.splitlines()
    fonts = (line.split("\t", 3) for line in lines)
    return [(path, int(index)) for kind, colour, index, path in fonts if kind == "TrueType" and colour != "True"]


@cache
def _load(path: str, index: int) -> TTFont | None:
    """None for a font that is damaged, or whose licence forbids embedding it."""
    try:
        font = TTFont(re.sub(r"\W", "", f"{path}{index}", flags=re.ASCII), path, subfontIndex=index)
    except TTFError:
        return None
    registerFont(font)
    return font
