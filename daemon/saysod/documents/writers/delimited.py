"""CSV that no spreadsheet program will take for formulas."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from saysod.documents.model import Block, CellValue, Table, block_text, cell_text

_FORMULA = re.compile(r"\s*(?:[=@]|[-+](?![\s$€£¥]*[\d.,\s]*[%$€£¥]?\Z))")


def looks_like_formula(value: CellValue) -> bool:
    return isinstance(value, str) and bool(_FORMULA.match(value))


def write(blocks: Sequence[Block], title: str) -> bytes:
    target = io.StringIO()
    writer = csv.writer(target)
    for position, block in enumerate(blocks):
        if position and isinstance(block, Table):
            writer.writerow(())
        for row in _rows(block):
            writer.writerow(f"'{value}" if looks_like_formula(value) else cell_text(value) for value in row)
    text = target.getvalue()
    # Without the mark, Excel takes UTF-8 for the local code page.
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")


def _rows(block: Block) -> Iterable[Sequence[CellValue]]:
    return block.rows if isinstance(block, Table) else ([line] for line in block_text(block).split("\n"))
