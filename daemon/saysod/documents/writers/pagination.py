"""Dividing blocks among slides, so that nothing runs over an edge. Measures are in points."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from saysod.documents.model import Block, Code, Heading, ListItem, Paragraph, Table
from saysod.documents.writers.grid import Grid, breadth
from saysod.documents.writers.look import LETTER_WIDTH

WIDTH, HEIGHT = 960, 540
MARGIN = 60
ROOM = WIDTH - 2 * MARGIN
BODY_TOP, BODY_HEIGHT = 124, 372
LEVEL_SIZES = (24, 20, 18, 18, 18)
CODE_SIZE = 16
INDENT = 38
SPACE_BEFORE = 10
CELL_PADDING = 6

_LINE_HEIGHT = 1.2
_PROSE_LETTER_WIDTH = 0.5
_TABLE_SIZES = (18, 16, 14, 12)
_LONGEST_SUBTITLE = 160

Line = Paragraph | ListItem | Code


@dataclass(frozen=True)
class SlideTable:
    grid: Grid
    size: int
    widths: Sequence[float]
    rows: list[Sequence[str]]
    heights: list[float]


@dataclass
class Slide:
    """Its lines stand above its table."""

    title: str
    is_cover: bool = False
    lines: list[Line] = field(default_factory=list)
    table: SlideTable | None = None

    @property
    def text_height(self) -> float:
        return sum(map(_height, self.lines))


def paginate(blocks: Sequence[Block], title: str) -> list[Slide]:
    """`title` is for whatever comes before the first heading."""
    sections: list[tuple[Heading, list[Line | Table]]] = []
    for block in blocks:
        if isinstance(block, Heading):
            sections.append((block, []))
        elif sections:
            sections[-1][1].append(block)
        else:
            sections.append((Heading(title, 2), [block]))
    slides: list[Slide] = []
    for heading, content in sections or [(Heading(title), [])]:
        if (heading.level == 1 and not slides) or not content:
            slides.append(Slide(heading.text, True, _take_subtitle(content)))
        if content:
            slides += _section(heading.text, content)
    return slides


def _take_subtitle(content: list[Line | Table]) -> list[Line]:
    first = content[0] if content else None
    if isinstance(first, Paragraph) and _line_count(first.text, _LONGEST_SUBTITLE / 3) <= 3:
        del content[0]
        return [first]
    return []


def _section(title: str, content: Sequence[Line | Table]) -> list[Slide]:
    slides = [Slide(title)]

    def with_room_for(height: float) -> Slide:
        last = slides[-1]
        if last.table or (last.lines and last.text_height + height > BODY_HEIGHT):
            slides.append(Slide(f"{title} (continued)"))
        return slides[-1]

    for position, block in enumerate(content):
        if not isinstance(block, Table):
            # A point stays with its sub-points where one slide can hold them.
            following = takewhile(_is_sub_point, content[position + 1 : position + 12])
            family = [block, *(item for item in following if isinstance(item, ListItem))]
            if not _is_sub_point(block) and (height := sum(map(_height, family))) <= BODY_HEIGHT:
                with_room_for(height)
            for line in _pieces(block):
                with_room_for(_height(line)).lines.append(line)
            continue
        whole = Grid.of(block)
        fitting = (size for size in _TABLE_SIZES if whole.least * size * LETTER_WIDTH * 1.2 <= ROOM)
        size = next(fitting, _TABLE_SIZES[-1])
        letter = size * LETTER_WIDTH
        for grid in whole.parts(ROOM / letter):
            letters = grid.widths(ROOM / letter)
            header, *rows = grid.rows
            heights = [_row_height(row, letters, size) for row in (header, *rows)]
            start = 0
            while start < len(rows) or not start:
                slide = with_room_for(heights[0] + sum(heights[start + 1 : start + 4]) + 2 * SPACE_BEFORE)
                free = BODY_HEIGHT - slide.text_height - 2 * SPACE_BEFORE - heights[0]
                end = start + 1
                while end < len(rows) and sum(heights[start + 1 : end + 2]) <= free:
                    end += 1
                widths = [width * letter for width in letters]
                shown = [heights[0], *heights[start + 1 : end + 1]]
                slide.table = SlideTable(grid, size, widths, [header, *rows[start:end]], shown)
                start = end
    return slides


def _pieces(line: Line) -> Iterator[Line]:
    """Halves what no slide could hold: between lines, or else sentences, words or letters."""
    if _height(line) <= BODY_HEIGHT:
        yield line
        return
    text, middle = line.text, len(line.text) // 2
    breaks = ([found.end() for found in re.finditer(gap, text.rstrip())] for gap in (r"\n", r"[.!?。] *(?=\S)", r" "))
    cut = min(next(filter(None, breaks), [middle]), key=lambda position: abs(position - middle))
    yield from _pieces(replace(line, text=text[:cut].rstrip()))
    yield from _pieces(replace(line, text=text[cut:]) if isinstance(line, Code) else Paragraph(text[cut:]))


def _is_sub_point(block: Block) -> bool:
    return isinstance(block, ListItem) and block.level > 0


def level_of(line: Line) -> int:
    return min(line.level, len(LEVEL_SIZES) - 1) if isinstance(line, ListItem) else 0


def _height(line: Line) -> float:
    size, letter = (CODE_SIZE, 0.62) if isinstance(line, Code) else (LEVEL_SIZES[level_of(line)], _PROSE_LETTER_WIDTH)
    letters = (ROOM - INDENT * (level_of(line) + 1)) / (size * letter)
    return SPACE_BEFORE + _line_count(line.text, letters) * size * _LINE_HEIGHT


def _row_height(row: Sequence[str], letters: Sequence[float], size: int) -> float:
    lines = max(_line_count(cell, max(width - 2, 1)) for cell, width in zip(row, letters, strict=True))
    return lines * size * _LINE_HEIGHT + 2 * CELL_PADDING


def _line_count(text: str, letters: float) -> int:
    return sum(max(math.ceil(breadth(line) / letters), 1) for line in text.split("\n"))
