"""Edits to a table in its own file, which find their rows and columns by words. This runs in the child process.

Each edit tells whether it found what it looks for.
"""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, BinaryIO

from openpyxl.utils import coordinate_to_tuple

from saysod.documents.parsers.formats import Flaw
from saysod.documents.writers.column_arithmetic import add_column, adjust
from saysod.documents.writers.column_tidying import fill_blanks, remove_repeats, remove_rows_by, tidy_column
from saysod.documents.writers.editable_table import EditableTable
from saysod.documents.writers.open_tables import Delimited, Grid, Workbook
from saysod.errors import Question, SaysoError
from saysod.selection.lines import lines_with
from saysod.selection.sections import Within
from saysod.selection.words import fold, holds_all, natural_order, nearly_same_word, telling_words, words_of
from saysod.tables.cells import NO_VALUE, date_columns, is_value, read_date, read_number
from saysod.tables.layout import Row, Sheet, find_sheets
from saysod.tables.model import Origin
from saysod.wording import listed


def edited(name: str, content: str | BinaryIO, edit: str, *arguments: object) -> tuple[str | bytes, bool] | None:
    """The new text or workbook, and whether it has formulas. None if the edit found nothing."""
    try:
        opened = Delimited(content) if isinstance(content, str) else Workbook(content)
        grids: Sequence[Grid] = opened.grids if isinstance(opened, Workbook) else [opened]
        sheets = ((grid, find_sheets(grid.table, Origin(name, grid.title))) for grid in grids)
        if not _EDITS[edit]([EditableTable(grid, sheet) for grid, own in sheets for sheet in own], *arguments):
            return None
    except Flaw as flaw:
        raise SaysoError(f"{name} {flaw} It was left as it is.") from flaw
    return opened.content(), isinstance(opened, Workbook) and opened.has_formulas


def _set_cell(
    tables: Sequence[EditableTable], key: str, column: str | None, value: str, within: Within, every: bool
) -> bool:
    loosely = bool(within.request)
    found = [(table, *cell) for table in tables for cell in _cells(table, key, column, loosely)]
    if within.near and within.is_idle(found, [" ".join(row.texts) for table in tables for row in table.sheet.rows]):
        within = replace(within, near=None)
    allowed = {id(row) for t in tables for row in t.within([row for own, row, _ in found if own is t], within)}
    found = [cell for cell in found if id(cell[1]) in allowed]
    # Whoever excepts some rows means all the others.
    is_one = not (every or (loosely and within.unless))
    if is_one and loosely and len(found) > 1:
        # The first column says what a row is about, and the same number in another is chance.
        about = [cell for cell in found if cell[1].texts[0] in re.findall(r"\d+", key)]
        hinted = within.hinted(range(len(found)), [" ".join(row.texts) for _, row, _ in found], key, value)
        found = about or [found[place] for place in hinted]
    if is_one and len(found) > 1:
        rows = listed([f"row {row.number} of {table.sheet.origin}" for table, row, _ in found], 4)
        raise Question(f'Several rows fit "{key}": {rows}. Say more of the one that you mean.')
    for table, row, columns in found:
        alike = [at for at in columns if any(fold(other.cells[at] or "") == fold(value) for other in table.sheet.rows)]
        if is_value(value) or not alike:  # A word such as "yes" belongs where other rows have it.
            alike = [at for at in columns if is_value(row.cells[at] or value) == is_value(value)]
        if len(columns := columns if len(columns) == 1 else alike or columns) > 1:
            columns = table.columns_named_in(within.request, columns) or columns
        if len(columns) != 1:
            raise table.which_column(columns or list(table.sheet.names))
        table.grid.put(row.number, columns[0], value)
    return bool(found)


def _set_cell_at(tables: Sequence[EditableTable], address: str, value: str) -> bool:
    row, column = coordinate_to_tuple(address.upper())
    if len(grids := list(dict.fromkeys(table.grid for table in tables))) > 1:
        raise Question(f"That cell could be on the sheet {listed([str(grid.title) for grid in grids], last='or')}.")
    if is_there := bool(grids) and row <= len(grids[0].table.rows):
        grids[0].put(row, column - 1, value)
    return is_there


def _cells(table: EditableTable, key: str, column: str | None, loosely: bool) -> list[tuple[Row, list[int]]]:
    """The rows, each with the columns that may be meant. "The price of tea" names both."""
    columns, rows = table.columns_like(column) if column else [], table.rows_with(key, loosely)
    if loosely and column and not (columns and rows):
        key, column, rows = f"{key} {column}", None, []
    if loosely and not rows and (columns := table.columns_like(key)):
        heading = [word for at in columns for word in words_of(table.sheet.names[at])]
        rest = [word for word in telling_words(key) if not holds_all(heading, [word], nearly_same_word)]
        rows = table.rows_with(" ".join(rest), loosely) if rest else []
        # In "invoice 1043", the column says where to find the row, and is not the one to change.
        if keyed := [
            row for row in rows if any(lines_with(" ".join(rest), [row.cells[at] or ""], True) for at in columns)
        ]:
            key, rows, columns = " ".join(rest), keyed, []
    if column and not columns:
        return []
    return [
        (row, columns or [at for at in table.sheet.names if not lines_with(key, [row.cells[at] or ""], loosely)])
        for row in rows
    ]


def _remove_rows(tables: Sequence[EditableTable], texts: Sequence[str], column: str | None, within: Within) -> bool:
    found = [[table.rows_saying(text, column, within.request) for text in texts] for table in tables]
    last_first = reversed(list(zip(tables, found, strict=True)))
    dropped = [table.drop(table.within([row for rows in own for row in rows], within)) for table, own in last_first]
    return any(dropped) and all(map(any, zip(*found, strict=True)))


def _keep_rows(tables: Sequence[EditableTable], texts: Sequence[str], within: Within) -> bool:
    """A table with no such row at all is about something else."""
    found = [[table.rows_saying(text, None, within.request) for text in texts] for table in tables]
    for table, own in reversed(list(zip(tables, found, strict=True))):
        if kept := {row.number for rows in own for row in rows}:
            table.drop([row for row in table.sheet.rows if row.number not in kept])
    return bool(found) and all(map(any, zip(*found, strict=True)))


def _replace_in_rows(tables: Sequence[EditableTable], pattern: re.Pattern[str], new: str, within: Within) -> bool:
    is_found = False
    for table in tables:
        for row in table.within([row for row in table.sheet.rows if any(map(pattern.search, row.texts))], within):
            for column, text in enumerate(row.cells):
                if text and pattern.search(text):
                    table.grid.put(row.number, column, pattern.sub(lambda _: new, text))
                    is_found = True
    return is_found


def _remove_columns(tables: Sequence[EditableTable], names: Sequence[str]) -> bool:
    found = [[table.column_like(name, strictly=True) for name in names] for table in tables]
    for table, own in zip(tables, found, strict=True):
        # A title above the header stays, and totals below the rows lose the column too.
        below = [other.sheet.header_row for other in tables if other.grid is table.grid]
        end = min((row for row in below if row > table.sheet.header_row), default=len(table.grid.table.rows) + 1)
        for column in sorted({column for column in own if column is not None}, reverse=True):
            table.grid.drop_column(column, range(table.sheet.header_row, end))
    return bool(found) and all(any(at is not None for at in column) for column in zip(*found, strict=True))


def _sort_rows(tables: Sequence[EditableTable], name: str, descending: bool) -> bool:
    found = [(table, column) for table in tables if (column := table.column_like(name)) is not None]
    for table, column in found:
        _check_rows_are_whole(table)
        texts = {row.number: row.cells[column] for row in table.sheet.rows}
        filled = {number: text for number, text in texts.items() if text and text.lower() not in NO_VALUE}
        keys: dict[int, Any] = dict(
            zip(filled, _sort_keys(list(filled.values()), table.sheet.names[column]), strict=True)
        )
        empty = [row.number for row in table.sheet.rows if row.number not in filled]
        table.grid.reorder([*sorted(filled, key=keys.__getitem__, reverse=descending), *empty])
    return bool(found)


def _check_rows_are_whole(table: EditableTable) -> None:
    table.check_no_row_runs_on()
    if (rows := table.sheet.rows) and len(rows) != sum(
        map(any, table.grid.table.rows[rows[0].number - 1 : rows[-1].number])
    ):
        raise Flaw("has subtotals, which sorting would tear apart.")


def _sort_keys(texts: Sequence[str], name: str) -> Sequence[float] | Sequence[datetime] | Sequence[list[str | int]]:
    """As numbers or dates where the whole column can be read so in one way."""
    numbers = [number.readings if (number := read_number(text)) else {} for text in texts]
    if len(by_order := date_columns(texts)) > 1:
        raise Question(f"In the column {name}, the day or the month may come first, so it was not sorted.")
    for mark in ".,":
        if not by_order and all(mark in own for own in numbers):
            return [own[mark] for own in numbers]
    return by_order.pop() if by_order else [natural_order(fold(text)) for text in texts]


def _add_row(tables: Sequence[EditableTable], values: Sequence[str]) -> bool:
    if len(tables) > 1:
        raise Question(
            f"I add a row only where there is one table, not {listed([str(t.sheet.origin) for t in tables])}."
        )
    for table in tables:
        sheet = table.sheet
        if len(values) > len(sheet.names):
            raise Question(f"That is {len(values)} values for the columns {listed([*sheet.names.values()], 12)}.")
        table.check_no_row_runs_on()
        below = sheet.rows[-1].number if sheet.rows else sheet.header_row
        table.grid.add_row(below, _placed(values, sheet))
    return bool(tables)


def _placed(values: Sequence[str], sheet: Sheet) -> dict[int, str]:
    """A value may come after its column's name, as in "Fee 60"."""
    labelled = {
        value: (at, found[1])
        for value in values
        for at, name in sheet.names.items()
        if (found := re.fullmatch(rf"(?i){re.escape(name)}(?: ?[:=] ?| is | )(.+)", value))
        if not any((row.cells[at] or "").lower().startswith(name.lower()) for row in sheet.rows)  # As in "Room 4".
    }
    named = dict(labelled.values()) if len(dict(labelled.values())) == len(labelled) > 1 else {}
    others = [value for value in values if not (named and value in labelled)]
    return named | dict(zip(_places_for(others, sheet, named.keys()), others, strict=True))


def _places_for(values: Sequence[str], sheet: Sheet, taken: Collection[int]) -> list[int]:
    """Each goes into the first free column of its kind, so that "3 chairs" fits "Item, Count"."""

    def kind(text: str) -> str:
        return "date" if read_date(text) else "number" if read_number(text) else "address" if "@" in text else "text"

    free = {at: {kind(cell) for row in sheet.rows if (cell := row.cells[at])} for at in sheet.names if at not in taken}
    places: dict[int, int] = {}
    for must_fit in (True, False):
        for index, value in enumerate(values):
            fitting = [at for at, kinds in free.items() if not must_fit or kind(value) in kinds]
            if index not in places and fitting:
                places[index] = fitting[0]
                del free[fitting[0]]
    return [places[index] for index in range(len(values))]


_EDITS: dict[str, Callable[..., bool]] = {
    edit.__name__.lstrip("_"): edit
    for edit in (
        *(_set_cell, _set_cell_at, _remove_rows, _keep_rows, _remove_columns, _sort_rows, _add_row),
        *(_replace_in_rows, add_column, adjust, tidy_column, fill_blanks, remove_repeats, remove_rows_by),
    )
}
