"""CSV text and workbooks, opened to change a few cells and keep the rest. This runs in the child process.

Rows are numbered as a spreadsheet shows them, and columns from 0.
"""

import io
import re
import zipfile
from collections.abc import Mapping, Sequence
from copy import copy
from datetime import date
from typing import Any, BinaryIO, Protocol

import openpyxl
from openpyxl.cell import MergedCell
from openpyxl.utils import get_column_letter

from saysod.documents.model import CellValue, Table
from saysod.documents.parsers.formats import Flaw, check_cell_count
from saysod.documents.parsers.text import separator_of
from saysod.documents.writers.delimited import looks_like_formula
from saysod.tables.cells import is_code, read_date, read_number

# openpyxl drops or simplifies these when it saves.
_FRAGILE = re.compile(
    "xl/(drawings/drawing|chart|media|pivot|slicer|threadedComm|ctrlProps|activeX|vbaProject|conn"
    "|metadata|richData|model/|featurePropertyBag)"
)
_FRAGILE_IN_A_SHEET = re.compile(rb"<(\w+:)?(extLst|protectedRange)\b")
_ONLY_SPACES = re.compile(rb"<t>(\s+)</t>")


class Grid(Protocol):
    title: str | None
    table: Table
    decimal_mark: str
    """For numbers that do not show which they use."""

    def put(self, row: int, column: int, text: str) -> None: ...

    def put_number(self, row: int, column: int, value: float, spelt: str) -> None: ...

    def put_date(self, row: int, column: int, spelt: str, layout: str) -> None: ...

    def add_column(self, column: int, header_row: int, name: str, rows: Sequence[int]) -> None: ...

    def add_row(self, below: int, texts: Mapping[int, str]) -> None: ...

    def drop_rows(self, rows: Sequence[int]) -> None: ...

    def drop_column(self, column: int, rows: range) -> None: ...

    def reorder(self, rows: Sequence[int]) -> None:
        """The rows take the places that they hold among them, in this order."""


class Delimited:
    """Each cell that is not changed keeps its spelling, with its quotes and spaces."""

    title: str | None = None

    def __init__(self, text: str) -> None:
        self._separator = separator = separator_of(text.replace("\r\n", "\n").replace("\r", "\n"))
        self.decimal_mark = "," if separator == ";" else "."
        self._rows: list[list[str]] = [[]]
        self._ends: list[str] = []
        plain = rf"[^{re.escape(separator)}\r\n]*"
        for cell in re.finditer(rf'( *"(?:[^"]|"")*"{plain}|{plain})(\r\n|[\s\S]|\Z)', text):
            self._rows[-1].append(cell[1])
            if not cell[2]:
                break
            if cell[2] != separator:
                self._rows.append([])
                self._ends.append(cell[2])
        width = max(map(len, self._rows))
        check_cell_count(width * len(self._rows))
        self.table = Table(tuple((*map(_unquoted, row), *[None] * (width - len(row))) for row in self._rows))

    def content(self) -> str:
        return "".join(self._separator.join(row) + end for row, end in zip(self._rows, [*self._ends, ""], strict=True))

    def put(self, row: int, column: int, text: str) -> None:
        cells = self._rows[row - 1]
        cells += [""] * (column + 1 - len(cells))
        text = f"'{text}" if looks_like_formula(text) else text
        needs_quotes = cells[column].startswith('"') or set(text) & {self._separator, '"', "\n", "\r"}
        cells[column] = '"{}"'.format(text.replace('"', '""')) if needs_quotes else text

    def put_number(self, row: int, column: int, value: float, spelt: str) -> None:
        self.put(row, column, spelt)

    def put_date(self, row: int, column: int, spelt: str, layout: str) -> None:
        self.put(row, column, spelt)

    def add_column(self, column: int, header_row: int, name: str, rows: Sequence[int]) -> None:
        for row in (header_row, *rows):
            self.put(row, column, name if row == header_row else "")

    def add_row(self, below: int, texts: Mapping[int, str]) -> None:
        self._rows.insert(below, [""] * len(self._rows[below - 1]))
        self._ends.insert(below - 1, next(iter(self._ends), "\n"))
        for column, text in texts.items():
            self.put(below + 1, column, text)

    def drop_rows(self, rows: Sequence[int]) -> None:
        for row in sorted(rows, reverse=True):
            del self._rows[row - 1], self._ends[min(row, len(self._ends)) - 1]

    def drop_column(self, column: int, rows: range) -> None:
        for row in rows:
            del self._rows[row - 1][column : column + 1]

    def reorder(self, rows: Sequence[int]) -> None:
        for place, cells in zip(sorted(rows), [self._rows[row - 1] for row in rows], strict=True):
            self._rows[place - 1] = cells


class Workbook:
    def __init__(self, file: BinaryIO) -> None:
        with zipfile.ZipFile(file) as parts:
            if any(map(_FRAGILE.match, parts.namelist())):
                raise Flaw("has charts, pictures, pivot tables or macros, which an edit by Sayso could lose.")
            sheets = (parts.read(name) for name in parts.namelist() if name.startswith("xl/worksheets/sheet"))
            if any(map(_FRAGILE_IN_A_SHEET.search, sheets)):
                raise Flaw("has sparklines, newer rules or protected ranges, which an edit by Sayso could lose.")
        self._book = openpyxl.load_workbook(file, rich_text=True)
        check_cell_count(sum(sheet.max_row * sheet.max_column for sheet in self._book.worksheets))
        cells = (cell for sheet in self._book.worksheets for row in sheet.iter_rows() for cell in row)
        self.has_formulas = any(cell.data_type == "f" for cell in cells)
        shown = (sheet for sheet in self._book.worksheets if sheet.sheet_state == "visible")
        has_ranges = self._book.defined_names or any(
            sheet.defined_names or sheet.data_validations.count or sheet.conditional_formatting for sheet in self._book
        )
        self.grids = [_Worksheet(sheet, self.has_formulas or bool(has_ranges)) for sheet in shown]

    def content(self) -> bytes:
        self._book.save(saved := io.BytesIO())
        # openpyxl leaves the space between two bold words unmarked, and Excel would drop it.
        with zipfile.ZipFile(saved) as before, zipfile.ZipFile(mended := io.BytesIO(), "w") as after:
            for part in before.infolist():
                after.writestr(part, _ONLY_SPACES.sub(rb'<t xml:space="preserve">\1</t>', before.read(part)))
        return mended.getvalue()


class _Worksheet:
    decimal_mark = "."

    def __init__(self, sheet: Any, is_referred_to: bool) -> None:
        self._sheet = sheet
        self._is_referred_to = is_referred_to
        self.title: str | None = sheet.title
        self.table = Table(tuple(sheet.iter_rows(min_row=1, min_col=1, values_only=True)))

    def put(self, row: int, column: int, text: str) -> None:
        cell, above = self._sheet.cell(row, column + 1), self._sheet.cell(max(1, row - 1), column + 1)
        if isinstance(cell, MergedCell) or cell.data_type == "f":
            raise Flaw(f"has a formula or a merged cell at {cell.coordinate}.")
        cell.value = value = _typed(text, above.value if cell.value is None else cell.value, cell.number_format)
        if isinstance(value, str):
            cell.data_type = "s"  # Or "=…" would be a formula.

    def put_number(self, row: int, column: int, value: float, spelt: str) -> None:
        cell = self._sheet.cell(row, column + 1)
        if "%" in cell.number_format:
            raise Flaw(f"has a percentage at {cell.coordinate}, which could change by points or by a share of itself.")
        was_text = isinstance(cell.value, str)
        self.put(row, column, spelt)
        if not was_text:
            cell.value = int(value) if value.is_integer() else value

    def put_date(self, row: int, column: int, spelt: str, layout: str) -> None:
        if isinstance((cell := self._sheet.cell(row, column + 1)).value, date):
            cell.number_format = layout
        else:
            self.put(row, column, spelt)

    def add_column(self, column: int, header_row: int, name: str, rows: Sequence[int]) -> None:
        self._sheet.cell(header_row, column + 1)._style = copy(self._sheet.cell(header_row, column)._style)
        self.put(header_row, column, name)

    def add_row(self, below: int, texts: Mapping[int, str]) -> None:
        if any(value is not None for row in self.table.rows[below:] for value in row):
            self._check_cells_may_move()
            self._sheet.insert_rows(below + 1)
        for cell in self._sheet[below]:
            self._sheet.cell(below + 1, cell.column)._style = copy(cell._style)
        for column, text in texts.items():
            self.put(below + 1, column, text)
        for table in self._sheet.tables.values():
            table.ref = re.sub(rf"(?<=[A-Z]){below}$", str(below + 1), table.ref)
            if table.autoFilter:
                table.autoFilter.ref = table.ref

    def drop_rows(self, rows: Sequence[int]) -> None:
        self._check_cells_may_move()
        for row in sorted(rows, reverse=True):
            self._sheet.delete_rows(row)

    def drop_column(self, column: int, rows: range) -> None:
        self._check_cells_may_move()
        right = f"{get_column_letter(column + 2)}{rows[0]}:{get_column_letter(self._sheet.max_column + 1)}{rows[-1]}"
        self._sheet.move_range(right, cols=-1)

    def reorder(self, rows: Sequence[int]) -> None:
        self._check_cells_may_move()
        last, letter = self._sheet.max_row, get_column_letter(self._sheet.max_column)
        for row in rows:
            self._sheet.move_range(f"A{row}:{letter}{row}", rows=last)
        for place, row in zip(sorted(rows), rows, strict=True):
            self._sheet.move_range(f"A{row + last}:{letter}{row + last}", rows=place - row - last)

    def _check_cells_may_move(self) -> None:
        sheet = self._sheet
        if any(line.hidden for line in (*sheet.row_dimensions.values(), *sheet.column_dimensions.values())):
            raise Flaw("has hidden rows or columns, and moving its cells would hide others.")
        ranges = sheet.merged_cells.ranges or sheet.tables
        if self._is_referred_to or ranges or any(cell.hyperlink for row in sheet.iter_rows() for cell in row):
            raise Flaw("has formulas, links, merged cells or rules for ranges, which moving its cells would break.")


def _unquoted(cell: str) -> str | None:
    quoted = re.fullmatch(r'"(.*)"', cell.strip(), re.DOTALL)
    return (quoted[1].replace('""', '"') if quoted else cell).strip() or None


def _typed(text: str, fellow: object, number_format: str) -> CellValue:
    """A date or a number, unless the cell held text that looks like one."""
    if isinstance(fellow, date) and len(dates := set(read_date(text).values())) == 1:
        return dates.pop()
    number = read_number(text)
    if not number or is_code(text) or (isinstance(fellow, str) and (number.unit or read_number(fellow))):
        return text
    if number.unit and number.unit not in number_format and not isinstance(fellow, int | float):
        return text
    value = number.readings.get(".", number.readings.get(",", 0))
    value /= 100 if "%" in number_format and (number.unit == "%" or abs(value) > 1) else 1
    return int(value) if value.is_integer() else value
