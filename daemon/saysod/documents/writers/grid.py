"""A table as it is set on a page or slide."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Self
from unicodedata import east_asian_width

from saysod.documents.model import CellValue, Table, cell_text

_FIGURE = re.compile(r"[-+−(]?([$€£¥]|[A-Z]{3} )? ?[-−]?\d[\d.,'’ \u00a0]*([%$€£¥]| [A-Z]{3})?\)?")
_MOST_DECIMALS = 6
_LONGEST_UNBROKEN = 24
_LONGEST_LINE = 60
_PADDING = 3
_MOST_STRETCH = 2.2


def breadth(text: str) -> int:
    """In the widths of a Latin letter."""
    return len(text) if text.isascii() else sum(1 + (east_asian_width(letter) in "WF") for letter in text)


def _span(text: str) -> int:
    """Capitals are wider, except in a typewriter's font."""
    return breadth(text) + (sum(map(str.isupper, text)) + 2) // 4


@dataclass(frozen=True)
class Column:
    cells: Sequence[str]
    """The first is the header."""
    holds_figures: bool
    least: int
    """The width in letters below which words break."""
    wanted: int
    """The width at which lines need not wrap."""

    @classmethod
    def of(cls, values: Sequence[CellValue]) -> Self:
        cells = [_text(values[0]), *_shown(values[1:])]
        filled = [cell for cell in cells[1:] if cell]
        holds_figures = sum(bool(_FIGURE.fullmatch(cell)) for cell in filled) > len(filled) * 0.6
        words = [*cells[0].split(), *(filled if holds_figures else " ".join(filled).split())]
        least = min(max(map(_span, words), default=0), _LONGEST_UNBROKEN)
        wanted = min(max(_span(line) for cell in cells for line in cell.split("\n")), _LONGEST_LINE)
        return cls(cells, holds_figures, least + _PADDING, max(least, wanted) + _PADDING)


@dataclass(frozen=True)
class Grid:
    columns: Sequence[Column]

    @classmethod
    def of(cls, table: Table) -> Self:
        return cls([Column.of(values) for values in zip(*table.rows, strict=True)])

    @property
    def rows(self) -> list[tuple[str, ...]]:
        return list(zip(*(column.cells for column in self.columns), strict=True))

    @property
    def least(self) -> int:
        return sum(column.least for column in self.columns)

    def widths(self, room: float) -> list[float]:
        """Within `room` letters. No word breaks while another column has space to give."""
        wanted = sum(column.wanted for column in self.columns)
        room = min(room, wanted * _MOST_STRETCH)
        if wanted <= room or wanted == self.least or room <= self.least:
            sizes = [column.wanted if wanted <= room else column.least for column in self.columns]
            return [size * room / sum(sizes) for size in sizes]
        share = (room - self.least) / (wanted - self.least)
        return [column.least + (column.wanted - column.least) * share for column in self.columns]

    def parts(self, room: float) -> Iterator["Grid"]:
        """A table wider than `room` goes on in further tables, each of which repeats the first column."""
        part = [self.columns[0]]
        for column in self.columns[1:]:
            if len(part) > 1 and Grid([*part, column]).least > room:
                yield Grid(part)
                part = [self.columns[0]]
            part.append(column)
        yield Grid(part)


def _text(value: CellValue) -> str:
    return value if isinstance(value, str) else cell_text(value)


def _shown(values: Sequence[CellValue]) -> list[str]:
    """Fractions line up on their decimal point. Whole numbers may be years or codes, so they stay as they are."""
    exponents = (Decimal(cell_text(value)).as_tuple().exponent for value in values if isinstance(value, float))
    decimals = max((-exponent for exponent in exponents if isinstance(exponent, int)), default=0)
    if decimals <= 0:
        return list(map(_text, values))
    places = max(decimals, 2) if decimals <= _MOST_DECIMALS else 4

    def shown(value: CellValue) -> str:
        if isinstance(value, bool) or not isinstance(value, int | float):
            return _text(value)
        return f"{value:.4g}" if decimals > places and 0 < abs(value) < 0.01 else f"{value:,.{places}f}"

    return list(map(shown, values))
