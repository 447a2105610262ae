"""Lays out cells that span rows and columns as an aligned table."""

from collections.abc import Iterable

from saysod.documents.model import Block, CellValue, Merge, Place, Table, block_text, cell_text
from saysod.documents.parsers.formats import check_cell_count


def flatten(blocks: Iterable[Block]) -> str:
    """The text of a cell's contents. A nested table loses its bars, which would look like columns of the outer one."""
    lines: list[str] = []
    for block in blocks:
        if isinstance(block, Table):
            lines += ("; ".join(filter(None, map(cell_text, row))) for row in block.rows)
        else:
            lines.append(block_text(block))
    return "\n".join(filter(None, lines))


def build_table(cells: dict[tuple[int, int], CellValue], merges: list[Merge], place: Place) -> Table:
    """`cells` is keyed by row and column, counted from 0."""
    height = max((row + 1 for row, _ in cells), default=0)
    width = max([column + 1 for _, column in cells] + [merge.right + 1 for merge in merges], default=0)
    check_cell_count(height * width)
    rows = tuple(tuple(cells.get((row, column)) for column in range(width)) for row in range(height))
    clipped = (Merge(merge.top, merge.left, min(merge.bottom, height - 1), merge.right) for merge in merges)
    spanning = tuple(merge for merge in clipped if (merge.top, merge.left) != (merge.bottom, merge.right))
    return Table(rows, place, merges=spanning)
