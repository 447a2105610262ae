"""Edits that work out the new cells of a column from those that are there. This runs in the child process."""

import operator
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from functools import reduce

from saysod.documents.parsers.formats import Flaw
from saysod.documents.writers.editable_table import EditableTable
from saysod.errors import Question
from saysod.selection.words import fold
from saysod.tables.cells import NO_VALUE, is_code, read_number
from saysod.tables.layout import Row
from saysod.wording import listed

_DIGITS = re.compile(r"\d(?:[\d.,' ]*\d)?")
_USUAL_DECIMALS = 2
_OPERATIONS = {"product": operator.mul, "sum": operator.add, "difference": operator.sub, "ratio": operator.truediv}


@dataclass(frozen=True)
class _Figures:
    """A column's numbers, by the row's."""

    values: Mapping[int, Decimal]
    mark: str
    decimals: int


def adjust(
    tables: Sequence[EditableTable], name: str | None, key: str | None, factor: Decimal, addend: Decimal, loosely: bool
) -> bool:
    chosen = [(table, table.rows_with(key, loosely) if key else table.sheet.rows) for table in tables]
    found = [(table, rows, at) for table, rows in chosen if rows and (at := _column_of(table, name)) is not None]
    if len(found) > 1:
        raise Question(f"That could be in {listed([str(table.sheet.origin) for table, _, _ in found], last='or')}.")
    for table, rows, column in found:
        old = _figures(table, column)
        new = {row.number: old.values[row.number] * factor + addend for row in rows if row.number in old.values}
        decimals = max(old.decimals, _decimals_for(new))
        for row in (row for row in rows if row.number in new):
            _put(table, row, column, new[row.number], old.mark, decimals)
        return bool(new)
    return False


def add_column(tables: Sequence[EditableTable], name: str, value: str | None, of: Sequence[str], how: str) -> bool:
    found = [(table, [table.column_like(said) for said in of]) for table in tables]
    if len(found := [(table, columns) for table, columns in found if None not in columns]) > 1:
        origins = listed([str(table.sheet.origin) for table, _ in found])
        raise Question(f"I add a column only where there is one table, not {origins}.")
    for table, columns in found:
        sheet, last = table.sheet, max(table.sheet.names)
        table.check_no_row_runs_on()
        if fold(name) in map(fold, sheet.names.values()):
            raise Question(f'{sheet.origin} has a column "{name}" already. What should the new one be called?')
        if any(any(row.cells[last + 1 :]) for row in sheet.rows):
            raise Flaw("has cells to the right of its last heading, where the new column would go.")
        table.grid.add_column(last + 1, sheet.header_row, name, [row.number for row in sheet.rows])
        if operands := [_figures(table, column) for column in columns if column is not None]:
            _fill(table, last + 1, operands, how)
        for row in sheet.rows if value else ():
            table.grid.put(row.number, last + 1, value or "")
    return bool(found)


def _fill(table: EditableTable, column: int, operands: Sequence[_Figures], how: str) -> None:
    """A row that lacks one of the numbers, or would divide by 0, stays empty."""
    whole = (row for row in operands[0].values if all(row in each.values for each in operands))
    rows = {row: [each.values[row] for each in operands] for row in whole}
    results = {row: reduce(_OPERATIONS[how], own) for row, own in rows.items() if how != "ratio" or all(own[1:])}
    decimals = max(_decimals_for(results), *(each.decimals for each in operands))
    mark = max(operands, key=lambda each: each.decimals).mark
    for row in (row for row in table.sheet.rows if row.number in results):
        _put(table, row, column, results[row.number], mark, decimals)


def _column_of(table: EditableTable, name: str | None) -> int | None:
    if name:
        return table.column_like(name)
    numeric = [
        at for at in table.sheet.names if (cells := _filled(table, at)) and all(map(_is_a_figure, cells.values()))
    ]
    if len(numeric) > 1:
        raise table.which_column(numeric)
    return next(iter(numeric), None)


def _filled(table: EditableTable, column: int) -> dict[int, str]:
    return {
        row.number: cell for row in table.sheet.rows if (cell := row.cells[column]) and cell.lower() not in NO_VALUE
    }


def _is_a_figure(text: str) -> bool:
    return bool(read_number(text)) and not is_code(text)


def _figures(table: EditableTable, column: int) -> _Figures:
    cells, name = _filled(table, column), table.sheet.names[column]
    for row, text in cells.items():
        if not _is_a_figure(text):
            raise Flaw(f'has "{text}" in row {row} of the column {name}, where a number is needed.')
    readings = {row: number.readings for row, text in cells.items() if (number := read_number(text))}
    marks = [mark for mark in ".," if all(mark in own for own in readings.values())]
    unsure = (row for row, own in readings.items() if len(set(own.values())) > 1)
    if not marks or (len(marks) > 1 and any(isinstance(table.grid.table.rows[row - 1][column], str) for row in unsure)):
        raise Question(f"In the column {name}, the point or the comma may be the decimal mark, so nothing was changed.")
    mark = marks[0] if len(marks) == 1 else table.grid.decimal_mark
    decimals = (len(found[1]) for text in cells.values() if (found := re.search(rf"[{mark}](\d+)", text)))
    return _Figures({row: Decimal(repr(own[mark])) for row, own in readings.items()}, mark, max(decimals, default=0))


def _decimals_for(values: Mapping[int, Decimal]) -> int:
    return _USUAL_DECIMALS * any(value % 1 for value in values.values())


def _put(table: EditableTable, row: Row, column: int, value: Decimal, mark: str, decimals: int) -> None:
    """Spelt as the cell was, with its currency and its groups of digits."""
    value = value.quantize(Decimal(10) ** -decimals, ROUND_HALF_UP)
    old = re.sub(r"[-+()\N{MINUS SIGN}\N{EN DASH}]", "", next(iter(row.cells[column:]), None) or "0")
    old_digits = found[0] if (found := _DIGITS.search(old)) else ""
    group = re.sub(r"\d", "", old_digits.partition(mark)[0])[:1]
    digits = f"{abs(value):,}".translate({ord(","): group, ord("."): mark})
    table.grid.put_number(row.number, column, float(value), "-" * (value < 0) + old.replace(old_digits, digits, 1))
