"""Blocks to write, from plain text or from a document that was read."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from saysod.documents.model import (
    Block,
    Code,
    Document,
    Heading,
    ListItem,
    Paragraph,
    Role,
    Table,
    cell_text,
    header_position,
)
from saysod.documents.parsers.formats import Format

_ITEM = re.compile(r"(?P<indent> *)(?:[-*•●▪◦]|(?P<number>\d{1,3}\.)) +(?P<text>\S.*)")
_HEADING = re.compile(r"(#{1,6}) (\S.*)")
_ALIGNED = re.compile(r"\S(?:   +|\t+)\S")
_NARROWEST_COLUMN, _WIDE_LINE = 25, 45


def plain_blocks(text: str) -> Iterator[Block]:
    """Every line stays a line, and every sign a sign. Only plainly marked lists and headings are set as such."""
    for filled, group in groupby(text.split("\n"), lambda line: bool(line.strip())):
        lines = list(group)
        if not filled:
            continue
        if heading := _HEADING.fullmatch(lines[0]):
            yield Heading(heading[2], len(heading[1]))
            del lines[0]
        if sum(bool(_ALIGNED.search(line)) for line in lines) > max(len(lines) / 2, 1):
            yield Code("\n".join(lines))
            continue
        # A single such line may well be "- 5 degrees".
        items = set(filter(_ITEM.fullmatch, lines))
        for is_list, part in groupby(lines, (items if len(items) > 1 else set()).__contains__):
            run = list(part)
            yield from map(_item, run) if is_list else [Paragraph("\n".join(run))]


def _item(line: str) -> ListItem:
    item = _ITEM.fullmatch(line)
    assert item
    return ListItem(item["text"], (len(item["indent"]) + 2) // 4, bool(item["number"]), marker=item["number"] or "")


def document_blocks(document: Document, kind: Format) -> Iterator[Block]:
    has_sheets = len({block.place.sheet for block in document.blocks}) > 1
    margins: set[str] = set()
    for sheet, blocks in groupby(document.blocks, lambda block: block.place.sheet):
        if has_sheets and sheet:
            yield Heading(sheet, 2)
        for block in blocks:
            if block.place.role in (Role.HEADER, Role.FOOTER) and not isinstance(block, Table):
                # A page number means nothing on other pages, and a running title is said once.
                if block.text in margins or block.text.isdigit():
                    continue
                margins.add(block.text)
            if kind is Format.PDF and isinstance(block, Paragraph):
                yield from _unwrapped(block.text.split("\n"))
            elif isinstance(block, Heading) and (block.place.slide or 0) > 1:
                yield replace(block, level=2)
            else:
                yield block


def _unwrapped(lines: Sequence[str]) -> Iterator[Block]:
    """A PDF stores only lines. Those with the same wide gaps were a table, and full ones ran on into the next."""
    full = max(0.7 * max(map(len, lines)), _NARROWEST_COLUMN)
    rows = [cells_of(line) for line in lines]
    loose: list[str] = []
    for width, group in groupby(rows, lambda row: 1 if _ITEM.fullmatch(" ".join(row)) else len(row)):
        run = list(group)
        if width > 1 and len(run) > 1:
            yield from _rejoined(loose, full)
            yield Table(tuple(run))
            loose = []
        else:
            loose += map("  ".join, run)
    yield from _rejoined(loose, full)


def cells_of(line: str) -> tuple[str, ...]:
    """A line of a PDF, parted at its wide gaps."""
    return tuple(re.split("  +", line.strip()))


def _rejoined(lines: Sequence[str], full: float) -> Iterator[Block]:
    text = "".join(lines[:1])
    for line, following in pairwise(lines):
        is_sentence = following[:1].islower() or (len(line) >= _WIDE_LINE and not line.endswith((".", "!", "?", ":")))
        runs_on = len(line) >= full and is_sentence and "  " not in line + following and not _ITEM.fullmatch(following)
        text += ("" if re.search(r"\w-$", line) else " ") + following if runs_on else f"\n{following}"
    return plain_blocks(text)


def for_pages(table: Table) -> Iterator[Block]:
    """A sheet loses its empty rows and columns, and any title above its header is set as text."""
    if not table.place.sheet and not table.place.row:
        yield table
        return
    rows = [row for row in table.rows if any(map(cell_text, row))]
    top = header_position(rows)
    for row in rows[:top]:
        yield Paragraph(" ".join(filter(None, map(cell_text, row))))
    if columns := [column for column in zip(*rows[top:], strict=True) if any(map(cell_text, column))]:
        yield Table(tuple(zip(*columns, strict=True)))
