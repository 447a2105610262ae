"""Edits that go by the cells of one column. This runs in the child process."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime

from saysod.documents.parsers.formats import Flaw
from saysod.documents.writers.delimited import looks_like_formula
from saysod.documents.writers.editable_table import EditableTable
from saysod.errors import Question
from saysod.selection.measures import parse_period
from saysod.selection.sections import Within, mentions
from saysod.selection.words import CASES
from saysod.tables.cells import date_columns, one_number_in, read_date, read_number

_SCALED = re.compile(r"(?i)\d ?(k|m|bn|hundred|thousand|million)\b")


def tidy_column(tables: Sequence[EditableTable], name: str | None, how: str) -> bool:
    is_a_layout = "YYYY" in how
    found = list(_columns(tables, name, of_dates=is_a_layout))
    for table, column in found:
        stored = {row: table.grid.table.rows[row - 1][column] for row in table.filled(column)}
        if is_a_layout:
            layout = how.replace("YYYY", "%Y").replace("MM", "%m").replace("DD", "%d")
            for row, date in _dates(table, column).items():
                if date.time() != datetime.min.time():
                    raise Flaw(f"has a time of day in row {row}, which a date alone would lose.")
                table.grid.put_date(row, column, date.strftime(layout), how.lower())
            continue
        for row, text in stored.items():
            if isinstance(text, str) and not looks_like_formula(text):
                new = re.sub(r"[ \t]+", " ", text).strip() if how == "trim" else CASES[how](text)
                table.grid.put(row, column, new)
    return bool(found)


def fill_blanks(tables: Sequence[EditableTable], name: str, value: str) -> bool:
    found = list(_columns(tables, name))
    for table, column in found:
        for row in table.sheet.rows:
            if not row.cells[column]:
                table.grid.put(row.number, column, value)
    return bool(found)


def remove_repeats(tables: Sequence[EditableTable], name: str) -> bool:
    """Case does not count, and an empty cell repeats nothing."""
    found = list(_columns(tables, name))
    for table, column in reversed(found):
        cells = table.filled(column)
        firsts = {text.casefold(): row for row, text in reversed(cells.items())}
        repeats = cells.keys() - set(firsts.values())
        table.drop([row for row in table.sheet.rows if row.number in repeats])
    return bool(found)


def remove_rows_by(tables: Sequence[EditableTable], name: str | None, how: str, value: str, within: Within) -> bool:
    said = {
        table.sheet.names[at]
        for table in tables
        for at in table.columns_named_in(within.request, table.sheet.names)
        if not any(mentions(spared, [*table.filled(at).values()]) for spared in within.unless)  # Named for that.
    }
    if not name and len(said) == 1:
        name = said.pop()
    is_found = False
    for table, column in reversed(list(_columns(tables, name, of_dates=_is_a_time(value)))):
        if not name and value.isdigit() and (rivals := _columns_around(table, int(value))) and column not in rivals:
            raise table.which_column([column, *rivals])
        if how == "empty":
            numbers = {row.number for row in table.sheet.rows if not row.cells[column]}
        else:
            side = -1 if how == "below" else 1
            numbers = {row for row, own in _sides(table, column, value).items() if own == side}
        is_found |= table.drop(table.within([row for row in table.sheet.rows if row.number in numbers], within))
    return is_found


def _columns(
    tables: Sequence[EditableTable], name: str | None, of_dates: bool = False
) -> Iterator[tuple[EditableTable, int]]:
    """With no name, the one column of dates, or else of figures."""
    for table in tables:
        dated = [at for at in table.sheet.names if of_dates and _has_dates(table, at)] if not name else []
        if len(dated) > 1:
            raise table.which_column(dated)
        if (column := dated[0] if dated else table.column_of_figures(name)) is not None:
            yield table, column


def _columns_around(table: EditableTable, number: int) -> list[int]:
    """Where it is an ordinary figure, 2000 need not be a year."""
    readings = {at: filter(None, map(read_number, table.filled(at).values())) for at in table.sheet.names}
    return [at for at, own in readings.items() if any(max(each.readings.values()) >= number / 2 for each in own)]


def _has_dates(table: EditableTable, column: int) -> bool:
    return bool(cells := table.filled(column)) and 2 * sum(bool(read_date(text)) for text in cells.values()) > len(
        cells
    )


def _is_a_time(value: str) -> bool:
    return bool(read_date(value) or re.search(r"\b(19|20)\d\d\b", value))


def _sides(table: EditableTable, column: int, value: str) -> Mapping[int, int]:
    """By row: -1 for a cell that is below the value or before it, and 1 for one above or after."""
    if not _has_dates(table, column):
        if (limit := one_number_in(value)) is None or _SCALED.search(value):
            raise Question(f'How much is "{value}"? Say it like 40 or 2.50.')
        return {row: (float(own) > limit) - (float(own) < limit) for row, own in table.figures(column).values.items()}
    days = set(read_date(value).values())
    try:
        bounds = parse_period(days.pop().date().isoformat() if len(days) == 1 else value)
    except ValueError as error:
        raise Question(f'Which day is "{value}"? Say it like 2024 or 2024-03-15.') from error
    return {row: bounds(date) for row, date in _dates(table, column).items()}


def _dates(table: EditableTable, column: int) -> dict[int, datetime]:
    cells, name = table.filled(column), table.sheet.names[column]
    for row in (row for row, text in cells.items() if not read_date(text)):
        raise Flaw(f'has "{cells[row]}" in row {row} of the column {name}, where a date is needed.')
    if len(ways := date_columns(cells.values())) != 1:
        raise Question(f"In the column {name}, the day or the month may come first, so nothing was changed.")
    return dict(zip(cells, ways.pop(), strict=True))
