"""PDF, with every font embedded."""

import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import partial
from html import escape
from itertools import groupby
from typing import Any, assert_never

from reportlab import platypus
from reportlab.lib.colors import HexColor
from reportlab.lib.enums import TA_LEFT, TA_RIGHT
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas

from saysod.documents.model import Block, Code, Heading, ListItem, Paragraph, Table
from saysod.documents.writers import look
from saysod.documents.writers.emphasis import runs_of
from saysod.documents.writers.fonts import MissingCharacters, Typeface

_BODY_SIZE = 10.5
_INDENT = 18
_FRAME_PADDING = 6
# ReportLab measures what is left of a paragraph again on each page, so a long one is given in pieces.
_LONGEST_PIECE = 2000
_PIECE = re.compile("|".join(rf".{{1,{_LONGEST_PIECE}}}{end}" for end in (r"(?:\n|\Z)", " ", "")), re.DOTALL)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")
_KEPT_SPACE = re.compile(r"(?<![^\s]) ")


def write(blocks: Sequence[Block], title: str) -> bytes:
    page = look.Page(blocks)
    setter = _Setter(page)
    story = [flowable for block in blocks for flowable in setter.flowables(block)]
    if setter.missing:
        raise MissingCharacters(setter.missing)

    def number_page(canvas: Canvas, _: object) -> None:
        canvas.setFont(setter.body_font, 8.5)
        canvas.setFillColor(f"#{look.FAINT}")
        canvas.drawCentredString(page.width / 2, page.margin / 2, str(canvas.getPageNumber()))

    target = io.BytesIO()
    margins: Any = {f"{side}Margin": page.margin - _FRAME_PADDING for side in ("left", "right", "top", "bottom")}
    platypus.SimpleDocTemplate(
        target,
        pagesize=(page.width, page.height),
        title=title,
        author="",
        subject="",
        creator="Sayso",
        initialFontName=setter.body_font,
        **margins,
    ).build(story or [platypus.Spacer(0, 0)], onLaterPages=number_page)
    return target.getvalue()


class _Setter:
    def __init__(self, page: look.Page) -> None:
        self.missing: dict[str, None] = {}
        self._page = page
        self._typefaces: dict[tuple[bool, bool, bool], Typeface] = {}
        self._fonts: dict[tuple[str, frozenset[str]], str] = {}
        self._follows_list = False
        self.body_font = self._font("a", frozenset())

    def flowables(self, block: Block) -> Iterator[platypus.Flowable]:
        if self._follows_list and not isinstance(block, ListItem | Heading):
            yield platypus.Spacer(0, 5)
        self._follows_list = isinstance(block, ListItem)
        match block:
            case Heading():
                size = look.HEADING_SIZES[min(block.level, 6) - 1]
                style = self._style(size, look.ACCENT, spaceBefore=14, spaceAfter=size * 0.4, keepWithNext=True)
                yield platypus.Paragraph(self._markup(block.text, "strong"), style)
            case Paragraph():
                yield from self._paragraphs(block.text, self._style(_BODY_SIZE))
            case ListItem():
                indent = _INDENT * min(block.level, look.DEEPEST_LIST_LEVEL) + 4
                hang = max(_INDENT, 6 * len(block.marker))
                style = self._style(_BODY_SIZE, spaceAfter=3, bulletIndent=indent, leftIndent=indent + hang)
                bullet = block.marker or look.BULLETS[block.level % 2]
                yield platypus.Paragraph(self._markup(block.text), style, bulletText=bullet)
            case Code():
                style = self._style(8.5, backColor=f"#{look.TINT}", borderPadding=(0, 4))
                yield from self._paragraphs("\n".join(line or " " for line in block.text.split("\n")), style, "code")
            case Table():
                yield from self._tables(block)
            case _:
                assert_never(block)

    def _paragraphs(self, text: str, style: ParagraphStyle, *styles: str) -> Sequence[platypus.Flowable]:
        pieces = [piece.removesuffix("\n") for piece in _PIECE.findall(text)] if len(text) > _LONGEST_PIECE else [text]
        paragraphs = [platypus.Paragraph(self._markup(piece, *styles), style) for piece in pieces]
        paragraphs[-1].spaceAfter = 8
        return paragraphs

    def _tables(self, table: Table) -> Iterator[platypus.Flowable]:
        for grid, size, widths in self._page.fit(table):
            columns = []
            for column in grid.columns:
                style = self._style(size * 0.95, alignment=TA_RIGHT if column.holds_figures else TA_LEFT)
                marked = [self._markup(column.cells[0], "strong"), *map(self._markup, column.cells[1:])]
                columns.append([platypus.Paragraph(cell, style) if cell else "" for cell in marked])
            whole = (0, 0), (-1, -1)
            commands: list[Any] = [
                ("FONT", *whole, self.body_font, size),
                ("VALIGN", *whole, "TOP"),
                *((f"{side}PADDING", *whole, size / 2) for side in ("LEFT", "RIGHT")),
                ("LINEBELOW", *whole, 0.5, f"#{look.RULE}"),
                ("BACKGROUND", (0, 0), (-1, 0), f"#{look.TINT}"),
            ]
            rows = list(map(list, zip(*columns, strict=True)))
            yield platypus.LongTable(
                rows, widths, style=commands, repeatRows=1, splitInRow=1, spaceBefore=4, spaceAfter=12, hAlign="LEFT"
            )

    def _style(self, size: float, colour: str = look.INK, **more: Any) -> ParagraphStyle:
        more |= {"fontName": self.body_font, "bulletFontName": self.body_font, "fontSize": size, "bulletFontSize": size}
        return ParagraphStyle("", leading=size * 1.35, textColor=HexColor(f"#{colour}"), allowWidows=0, **more)

    def _markup(self, text: str, *styles: str) -> str:
        """ReportLab's markup can load files and addresses, so all text is escaped."""
        pieces, is_line_start = [], True
        for run in runs_of(text):
            words = _INVISIBLE.sub("", unicodedata.normalize("NFC", run.text)).expandtabs(4)
            # Spaces that indent or align would otherwise be collapsed.
            words = _KEPT_SPACE.sub("\u00a0", words if is_line_start else f".{words}")[not is_line_start :]
            is_line_start = words.endswith("\n")
            own = run.styles.union(styles)
            for font, characters in groupby(words, partial(self._font, styles=own)):
                escaped = escape("".join(characters), quote=False).replace("\n", "<br/>")
                piece = f'<font name="{font}">{escaped}</font>'
                pieces.append(f"<strike>{piece}</strike>" if "s" in own else piece)
        return "".join(pieces)

    def _font(self, character: str, styles: frozenset[str]) -> str:
        if (character, styles) not in self._fonts:
            key = "strong" in styles, "em" in styles, "code" in styles
            if key not in self._typefaces:
                self._typefaces[key] = Typeface(*key)
            font = self._typefaces[key].font_for(" " if character.isspace() else character)
            if not font:
                self.missing[character] = None
            self._fonts[character, styles] = font or self.body_font
        return self._fonts[character, styles]
