"""What goes into the cells when text or a document is saved as a spreadsheet."""

import io
import re
from collections.abc import Sequence

from saysod.documents.model import Block, CellValue, Document, Table, block_text
from saysod.documents.parsers import text as text_parser
from saysod.documents.parsers.formats import Format
from saysod.documents.writers.figures import with_figures
from saysod.documents.writers.sources import cells_of

_PAIR = re.compile(r"(?:[-*•] )?(.{1,60}?)(?: [-–=] |: )(.{1,60})")


def delimited_table(text: str) -> Table:
    (table,) = text_parser.parse(io.BytesIO(text.encode("utf-8-sig")), Format.CSV).blocks
    assert isinstance(table, Table)
    return table


def is_regular(table: Table) -> bool:
    """Prose with a comma here and there is not."""
    rows = [row for row in table.rows if any(row)]
    return bool(rows) and all(rows[0]) and all(any(row[1:]) for row in rows)


def pairs_as_table(text: str) -> Table | None:
    """Of a list whose every line is like "Leeks - 4 bunches". The "bunches" go into a third column."""
    pairs = [_PAIR.fullmatch(line.strip()) for line in text.splitlines() if line.strip()]
    rows = [(pair[1], pair[2]) for pair in pairs if pair]
    if not 1 < len(rows) == len(pairs):
        return None
    if all(counts := [re.fullmatch(r"(\d[\d.,]*) ([^\W\d]+)", value) for _, value in rows]):
        return Table(tuple((row[0], *count.groups()) for row, count in zip(rows, counts, strict=True) if count))
    return Table(tuple(rows))


def lines_as_table(document: Document, needs_figures: bool, notes: list[str]) -> Table:
    """All of a PDF in its order. Lines with equally many gaps are taken to share their columns."""
    lines = [cells_of(line) for block in document.blocks for line in block_text(block).split("\n")]
    widths = {len(line) for line in lines}
    alike = {width: [line for line in lines if len(line) == width] for width in widths}
    rows = {width: iter(with_figures(group, None, notes) if needs_figures else group) for width, group in alike.items()}
    padding: list[CellValue] = [None] * max(widths)
    return Table(tuple((*next(rows[len(line)]), *padding[len(line) :]) for line in lines))


def cells_in(blocks: Sequence[Block]) -> list[CellValue]:
    """Any other block counts as one cell."""
    rows = (row for block in blocks for row in (block.rows if isinstance(block, Table) else [[block.text]]))
    return [value for row in rows for value in row]
