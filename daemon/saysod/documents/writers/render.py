"""The one way into the writers."""

import importlib
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import assert_never

from saysod.documents.model import Block, Document, Heading, ListItem, Paragraph, Table
from saysod.documents.parsers.formats import Format
from saysod.documents.writers.delimited import looks_like_formula
from saysod.documents.writers.emphasis import Styled, styled_blocks
from saysod.documents.writers.figures import with_figures
from saysod.documents.writers.formats import (
    SPREADSHEETS,
    WRITERS,
    Content,
    Markdown,
    Original,
    Plain,
    Rendering,
    letters_of,
)
from saysod.documents.writers.sources import document_blocks, for_pages, plain_blocks
from saysod.documents.writers.spreadsheets import cells_in, delimited_table, is_regular, lines_as_table, pairs_as_table
from saysod.errors import SaysoError
from saysod.wording import counted, valid_unicode

_MOST_CELLS = {"pdf": 50_000, "docx": 50_000, "pptx": 20_000, "xlsx": 1_000_000}
# No XML file can hold these.
_CONTROLS = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_LINE_BREAKS = re.compile("\r\n|[\r\v\f\u2028\u2029]")
_COUNTED_MARKER = re.compile(r"([1-9][0-9]{0,3}\.)?")


def render(content: Content, extension: str, title: str) -> Rendering:
    """Errors are worded to follow "X was not saved: "."""
    if extension == "csv" and isinstance(content, Markdown | Plain) and _is_harmless_csv(content.text):
        return Rendering(valid_unicode(content.text).encode())
    notes: list[str] = []
    blocks = [ready for block in _blocks(content, extension, notes) for ready in _prepared(block, extension)]
    cells = cells_in(blocks)
    if len(cells) > _MOST_CELLS.get(extension, len(cells)):
        raise SaysoError(
            f"it has {len(cells):,} cells and paragraphs, and the limit for .{extension} is "
            f"{_MOST_CELLS[extension]:,}. Save it as .csv or .txt, or use a part of it."
        )
    if extension == "csv" and (guarded := sum(map(looks_like_formula, cells))):
        notes.append(f"An apostrophe was put before {counted(guarded, 'cell')} that would otherwise run as a formula.")
    if extension == "xlsx":
        # A heading may become a sheet's name.
        cells = cells_in([block for block in blocks if not isinstance(block, Heading)])
    elif blocks and isinstance(blocks[0], Heading):
        title = str(blocks[0].text)
    is_just_text = extension in ("csv", "md", "txt")
    letters = Counter[str]() if is_just_text else letters_of(" ".join(cell for cell in cells if isinstance(cell, str)))
    module, _, function = WRITERS[extension].partition(":")
    write = getattr(importlib.import_module(f"{__package__}.{module}"), function)
    return Rendering(write(blocks, _writable(title)), letters, notes)


def _is_harmless_csv(text: str) -> bool:
    if "\t" in text or any(isinstance(block, Table) for block in styled_blocks(text)):
        return False
    # Programs differ on which sign parts the cells.
    return not any(map(looks_like_formula, re.split(r'[,;"\r\n]', text)))


def _blocks(content: Content, extension: str, notes: list[str]) -> Sequence[Block]:
    blocks: list[Block]
    match content:
        case Document():
            return content.blocks
        case Original(document, Format.PDF) if extension in SPREADSHEETS:
            return [lines_as_table(document, extension == "xlsx", notes)]
        case Original(document, kind, decimal_mark):
            blocks = list(document_blocks(document, kind))
        case Markdown(text) | Plain(text):
            text = _writable(text)
            blocks = list(styled_blocks(text) if isinstance(content, Markdown) else plain_blocks(text))
            decimal_mark = None if ";" in text else "."
            if extension in SPREADSHEETS and blocks and not any(isinstance(block, Table) for block in blocks):
                table = delimited_table(text)
                table = table if is_regular(table) else pairs_as_table(text) or table
                blocks = [table] if extension == "csv" or is_regular(table) else blocks
        case _:
            assert_never(content)
    return [
        replace(block, rows=with_figures(block.rows, decimal_mark, notes))
        if extension == "xlsx" and isinstance(block, Table)
        else block
        for block in blocks
    ]


def _prepared(block: Block, extension: str) -> Iterator[Block]:
    if isinstance(block, Table):
        rows = tuple(tuple(_writable(cell) if isinstance(cell, str) else cell for cell in row) for row in block.rows)
        if rows:
            table = replace(block, rows=rows)
            yield from [table] if extension in SPREADSHEETS else for_pages(table)
    elif isinstance(block, ListItem) and not _COUNTED_MARKER.fullmatch(block.marker):
        # Such as "4.2" or "(b)", which other clauses may cite, so no program must count it anew.
        yield Paragraph(_writable(f"{block.marker} {block.text}"))
    else:
        yield replace(block, text=_writable(block.text))


def _writable(text: str) -> str:
    if isinstance(text, Styled):
        return Styled([replace(run, text=_writable(run.text)) for run in text.runs])
    return text if text.isprintable() else _CONTROLS.sub("", _LINE_BREAKS.sub("\n", valid_unicode(text)))
