"""The one way into the writers."""

import importlib
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from saysod.documents.model import Block, CellValue, Heading, ListItem, Paragraph, Table
from saysod.documents.parsers import text as text_parser
from saysod.documents.parsers.formats import Format
from saysod.documents.writers.delimited import looks_like_formula
from saysod.documents.writers.emphasis import Styled, styled_blocks
from saysod.documents.writers.figures import typed
from saysod.documents.writers.formats import WRITERS, Rendering, letters_of
from saysod.documents.writers.sources import for_pages, plain_blocks
from saysod.errors import SaysoError
from saysod.wording import counted, valid_unicode

_MOST_CELLS = {"pdf": 100_000, "docx": 50_000, "pptx": 20_000, "xlsx": 1_000_000}
# No XML file can hold these.
_CONTROLS = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_LINE_BREAKS = re.compile("\r\n|[\r\v\f\u2028\u2029]")
_COUNTED_MARKER = re.compile(r"([1-9][0-9]{0,3}\.)?")


def render_text(extension: str, title: str, text: str, is_markdown: bool) -> Rendering:
    text = _writable(text)
    blocks = list(styled_blocks(text) if is_markdown else plain_blocks(text))
    if extension in ("csv", "xlsx") and text.strip() and not any(isinstance(block, Table) for block in blocks):
        (table,) = text_parser.parse(io.BytesIO(text.encode("utf-8-sig")), Format.CSV).blocks
        assert isinstance(table, Table)
        if extension == "csv" and not any(map(looks_like_formula, _cells([table]))):
            return Rendering(text.encode())
        if extension == "csv" or _is_regular(table):
            blocks = [table]
    return render(extension, title, blocks, cells_are_text=True)


def _is_regular(table: Table) -> bool:
    """Prose with a comma here and there is not."""
    return len(table.rows[0]) > 1 and all(table.rows[0]) and all(any(row[1:]) for row in table.rows if any(row))


def render(extension: str, title: str, blocks: Sequence[Block], cells_are_text: bool) -> Rendering:
    """Errors are worded to follow "X was not saved: "."""
    cells = sum(len(block.rows) * len(block.rows[0]) for block in blocks if isinstance(block, Table))
    if cells > _MOST_CELLS.get(extension, cells):
        raise SaysoError(
            f"it has {cells:,} table cells, and the limit for .{extension} is {_MOST_CELLS[extension]:,}. "
            "Save it as .csv, or use a part of it."
        )
    blocks = [ready for block in blocks for ready in _prepared(block, extension)]
    notes: list[str] = []
    if extension == "xlsx" and cells_are_text:
        blocks = [typed(block) if isinstance(block, Table) else block for block in blocks]
    if extension == "csv" and (guarded := sum(map(looks_like_formula, _cells(blocks)))):
        notes.append(f"An apostrophe was put before {counted(guarded, 'cell')} that would otherwise run as a formula.")
    if blocks and isinstance(blocks[0], Heading) and extension != "xlsx":
        title = str(blocks[0].text)
    module, _, function = WRITERS[extension].partition(":")
    write: Callable[[Sequence[Block], str], bytes] = getattr(
        importlib.import_module(f"{__package__}.{module}"), function
    )
    letters = Counter[str]()
    if extension not in ("csv", "md", "txt"):
        # A heading may have become a sheet's name.
        kept = (block for block in blocks if extension != "xlsx" or not isinstance(block, Heading))
        letters = letters_of(" ".join(text for text in _cells(list(kept)) if isinstance(text, str)))
    return Rendering(write(blocks, _writable(title)), letters, notes)


def _cells(blocks: Sequence[Block]) -> Iterator[CellValue]:
    for block in blocks:
        yield from (value for row in block.rows for value in row) if isinstance(block, Table) else [block.text]


def _prepared(block: Block, extension: str) -> Iterator[Block]:
    if isinstance(block, Table):
        rows = tuple(tuple(_writable(cell) if isinstance(cell, str) else cell for cell in row) for row in block.rows)
        table = replace(block, rows=rows)
        yield from [table] if extension in ("csv", "xlsx") else for_pages(table)
    elif isinstance(block, ListItem) and not _COUNTED_MARKER.fullmatch(block.marker):
        # Such as "4.2" or "(b)", which other clauses may cite, so no program must count it anew.
        yield Paragraph(_writable(f"{block.marker} {block.text}"))
    else:
        yield replace(block, text=_writable(block.text))


def _writable(text: str) -> str:
    if isinstance(text, Styled):
        return Styled([replace(run, text=_writable(run.text)) for run in text.runs])
    return text if text.isprintable() else _CONTROLS.sub("", _LINE_BREAKS.sub("\n", valid_unicode(text)))
