"""What all written documents share: their colours, and the measures of an A4 page in points."""

from collections.abc import Sequence

from saysod.documents.model import Block, Table
from saysod.documents.writers.grid import Grid

ACCENT = "1F3A5F"
INK = "1A1A1A"
FAINT = "6B7280"
RULE = "C9D1DB"
TINT = "EEF2F7"

HEADING_SIZES = (20, 14, 12, 11, 11, 11)
DEEPEST_LIST_LEVEL = 8
BULLETS = "•–"

LETTER_WIDTH = 0.56
"""Of an average letter or digit, in font sizes."""

_A4 = (595.3, 841.9)
_UPRIGHT_LETTERS = 95
_TABLE_SIZES = (10, 9, 8, 7)


class Page:
    """Upright, unless it is mostly tables that need it on its side."""

    def __init__(self, blocks: Sequence[Block]) -> None:
        self.grids = {id(block): Grid.of(block) for block in blocks if isinstance(block, Table)}
        wide_rows = sum(len(grid.columns[0].cells) for grid in self.grids.values() if grid.least > _UPRIGHT_LETTERS)
        self.is_sideways = wide_rows > len(blocks) - len(self.grids)
        self.width, self.height = _A4[::-1] if self.is_sideways else _A4
        self.margin = 42 if self.is_sideways else 64
        self.room = self.width - 2 * self.margin

    def fit(self, table: Table) -> list[tuple[Grid, int, list[float]]]:
        """Each part of the table, with its font size and the widths of its columns."""
        grid = self.grids[id(table)]
        size = next((size for size in _TABLE_SIZES if grid.least * size * LETTER_WIDTH <= self.room), _TABLE_SIZES[-1])
        letter = size * LETTER_WIDTH
        room = self.room / letter
        return [(part, size, [width * letter for width in part.widths(room)]) for part in grid.parts(room)]
