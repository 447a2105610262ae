"""Edits that work out the new cells of a column from those that are there. This runs in the child process."""

import operator
import re
from collections.abc import Mapping, Sequence
from decimal import ROUND_HALF_UP, Decimal
from functools import reduce

from saysod.documents.parsers.formats import Flaw
from saysod.documents.writers.editable_table import EditableTable, Figures
from saysod.errors import Question
from saysod.selection.sections import Within
from saysod.selection.words import fold
from saysod.tables.layout import Row
from saysod.wording import listed

_DIGITS = re.compile(r"\d(?:[\d.,' ]*\d)?")
_USUAL_DECIMALS = 2
_OPERATIONS = {"product": operator.mul, "sum": operator.add, "difference": operator.sub, "ratio": operator.truediv}


def adjust(
    tables: Sequence[EditableTable], name: str | None, key: str | None, factor: Decimal, addend: Decimal, within: Within
) -> bool:
    keyed = ((table, table.rows_with(key, bool(within.request)) if key else table.sheet.rows) for table in tables)
    chosen = [(table, table.within(rows, within)) for table, rows in keyed]
    found = [(table, rows, at) for table, rows in chosen if rows and (at := table.column_of_figures(name)) is not None]
    if len(found) > 1:
        raise Question(f"That could be in {listed([str(table.sheet.origin) for table, _, _ in found], last='or')}.")
    for table, rows, column in found:
        old = table.figures(column)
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
        if operands := [table.figures(column) for column in columns if column is not None]:
            _fill(table, last + 1, operands, how)
        for row in sheet.rows if value else ():
            table.grid.put(row.number, last + 1, value or "")
    return bool(found)


def _fill(table: EditableTable, column: int, operands: Sequence[Figures], how: str) -> None:
    """A row that lacks one of the numbers, or would divide by 0, stays empty."""
    whole = (row for row in operands[0].values if all(row in each.values for each in operands))
    rows = {row: [each.values[row] for each in operands] for row in whole}
    results = {row: reduce(_OPERATIONS[how], own) for row, own in rows.items() if how != "ratio" or all(own[1:])}
    decimals = max(_decimals_for(results), *(each.decimals for each in operands))
    mark = max(operands, key=lambda each: each.decimals).mark
    for row in (row for row in table.sheet.rows if row.number in results):
        _put(table, row, column, results[row.number], mark, decimals)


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
