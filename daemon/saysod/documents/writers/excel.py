"""Workbooks: a sheet for each table, and one for any other text."""

import io
import math
import re
from collections.abc import Sequence
from datetime import date, datetime, time
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from saysod.documents.model import Block, CellValue, Heading, Table, block_text, cell_text, header_position
from saysod.documents.writers import look
from saysod.documents.writers.figures import Figure
from saysod.documents.writers.grid import breadth
from saysod.errors import SaysoError

_MOST_ROWS, _MOST_COLUMNS, _LONGEST_CELL, _LONGEST_SHEET_NAME = 1_048_576, 16_384, 32_767, 31
_EXACT_BELOW = 10**15
_FIRST_YEAR = 1900
_WIDEST_COLUMN, _NOTES_WIDTH = 60, 100
_ROWS_MEASURED = 1000
_MOST_FROZEN_ROWS = 6
# Excel reads _x0041_ as the letter A.
_ESCAPE_LIKE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_HEADER_FONT, _HEADER_FILL = Font(name="Calibri", size=11, bold=True), PatternFill("solid", fgColor=look.TINT)
_WRAPPED, _RIGHT = Alignment(wrap_text=True, vertical="top"), Alignment(horizontal="right")


def write(blocks: Sequence[Block], title: str) -> bytes:
    book = Workbook(write_only=True)
    book.properties.title, book.properties.creator = title, ""
    notes: list[Block] = []
    for previous, block in zip([None, *blocks], blocks, strict=False):
        if not isinstance(block, Table):
            notes.append(block)
            continue
        name = previous.text if isinstance(previous, Heading) else title
        sheet = book.create_sheet(_sheet_name(name, book.sheetnames))
        if isinstance(previous, Heading) and sheet.title == name:
            notes.pop()
        _fill(sheet, block.rows)
    if notes or not book.sheetnames:
        sheet = book.create_sheet(_sheet_name("Notes" if book.sheetnames else title, book.sheetnames))
        sheet.column_dimensions["A"].width = _NOTES_WIDTH
        _fit_to_paper(sheet)
        for note in notes:
            for line in block_text(note).split("\n"):
                cell = _cell(sheet, line)
                if isinstance(note, Heading):
                    cell.font = _HEADER_FONT
                sheet.append([cell])
    target = io.BytesIO()
    book.save(target)
    return target.getvalue()


def _sheet_name(wanted: str, taken: Sequence[str]) -> str:
    stem = " ".join(re.sub(r"[\\/*?:\[\]]", " ", wanted).split()).strip("'") or "Sheet"
    endings = ["", *(f" ({number})" for number in range(2, len(taken) + 3))]
    names = (stem[: _LONGEST_SHEET_NAME - len(ending)].rstrip("' ") + ending for ending in endings)
    return next(name for name in names if name.casefold() not in {"history", *map(str.casefold, taken)})


def _fill(sheet: Any, rows: Sequence[Sequence[CellValue]]) -> None:
    if len(rows) > _MOST_ROWS or len(rows[0]) > _MOST_COLUMNS:
        raise SaysoError(f"a sheet holds {_MOST_ROWS:,} rows and {_MOST_COLUMNS:,} columns. Save it as .csv instead.")
    header = header_position(rows)
    formats, are_figures = [], []
    for position, (name, *values) in enumerate(zip(*rows[header:], strict=True), 1):
        widest = max(
            breadth(line) for value in (name, *values[:_ROWS_MEASURED]) for line in cell_text(value).split("\n")
        )
        sheet.column_dimensions[get_column_letter(position)].width = min(max(widest, 6), _WIDEST_COLUMN) + 5
        fractions = [value for value in values if isinstance(value, float) and value % 1]
        formats.append(
            "#,##0.00" if fractions and all(math.isclose(round(value, 2), value) for value in fractions) else None
        )
        are_figures.append(sum(isinstance(value, int | float | date) for value in values) > len(values) / 2)
    if header < min(len(rows) - 1, _MOST_FROZEN_ROWS):
        sheet.freeze_panes = f"A{header + 2}"
    _fit_to_paper(sheet)
    for position, row in enumerate(rows):
        cells = [_cell(sheet, *pair, wraps=position >= header) for pair in zip(row, formats, strict=True)]
        for cell, holds_figures in zip(cells, are_figures, strict=True) if position == header else ():
            cell.font, cell.fill = _HEADER_FONT, _HEADER_FILL
            if holds_figures:
                cell.alignment = _RIGHT
        sheet.append(cells)


def _fit_to_paper(sheet: Any) -> None:
    sheet.sheet_properties.pageSetUpPr.fitToPage = True
    sheet.page_setup.fitToHeight = 0
    if sum(column.width for column in sheet.column_dimensions.values()) > _NOTES_WIDTH:
        sheet.page_setup.orientation = "landscape"


def _cell(sheet: Any, value: CellValue, number_format: str | None = None, wraps: bool = True) -> Any:
    if not _excel_can_hold(value):
        value = cell_text(value)
    if isinstance(value, str):
        return _text_cell(sheet, value, wraps)
    if isinstance(value, datetime):
        value = value.date() if value.time() == time() else value
    cell: Any = WriteOnlyCell(sheet)
    cell.value = value
    if isinstance(value, Figure):
        cell.number_format = value.number_format
    elif cell.data_type == "n" and value is not None and (number_format or abs(cell.value) >= 10**11):
        cell.number_format = number_format or "0"  # Excel would otherwise show 1.23E+11.
    return cell


def _excel_can_hold(value: CellValue) -> bool:
    match value:
        case int():
            return abs(value) < _EXACT_BELOW
        case float():
            return math.isfinite(value)
        case date():
            return value.year >= _FIRST_YEAR and getattr(value, "tzinfo", None) is None
    return True


def _text_cell(sheet: Any, text: str, wraps: bool) -> Any:
    stored = _ESCAPE_LIKE.sub("_x005F_", text)
    if len(stored) > _LONGEST_CELL:
        raise SaysoError(f'a cell holds {_LONGEST_CELL:,} characters, and the text "{text[:30]}…" has more.')
    cell = WriteOnlyCell(sheet, stored)
    cell.data_type = "s"
    if text.startswith(("=", "+", "-", "@", "0")):
        cell.quotePrefix = True  # It stays text even after someone edits it.
    if "\n" in text or (wraps and len(text) > _WIDEST_COLUMN):
        cell.alignment = _WRAPPED
    return cell
