"""Turns cells that spell a number or a date into one, so that a workbook can calculate with them."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Self

from saysod.documents.model import CellValue, header_position
from saysod.tables.cells import is_value
from saysod.tables.columns import Habits, interpret
from saysod.tables.model import Kind

Rows = Sequence[Sequence[CellValue]]

_PARTS = re.compile(r"(?P<before>\D*)(?P<digits>\d(?:.*\d)?)(?P<after>\D*)", re.DOTALL)
_SIGNS = re.compile(r"[-+()−–.,]")
_ROWS_FOR_HABITS = 200


class Figure(float):
    """A number that a spreadsheet shows as it was written: with the same unit and as many decimals."""

    number_format: str

    @classmethod
    def spelt(cls, text: str, value: float) -> Self:
        parts = _PARTS.fullmatch(text)
        before, digits, after = parts.groups() if parts else ("", "", "")
        before, after = _SIGNS.sub("", before).lstrip(), _SIGNS.sub("", after).rstrip()
        whole = len(str(int(abs(value)))) if abs(value) >= 1 else int(digits.startswith("0"))
        decimals = max(len(re.sub(r"\D", "", digits)) - whole, 0)
        is_grouped = len(re.findall(r"\D", digits)) > bool(decimals)
        pattern = "General" if "e" in digits.lower() else "#,##" * is_grouped + f"0.{'0' * decimals}".rstrip(".")
        is_percentage = after.strip() == "%"
        figure = cls(f"{value / 100:.15g}" if is_percentage else value)
        figure.number_format = _quoted(before) + pattern + ("%" if is_percentage else _quoted(after))
        return figure


def _quoted(unit: str) -> str:
    return f'"{unit}"' if unit else ""


def with_figures(rows: Rows, usual_mark: str | None, notes: list[str]) -> tuple[tuple[CellValue, ...], ...]:
    """A column with codes such as 007 stays text. So does one that can be read in two ways, with a note."""
    top = header_position(rows)
    habits = Habits.of((cell for row in rows[:_ROWS_FOR_HABITS] for cell in row if isinstance(cell, str)), usual_mark)
    columns = []
    for column in zip(*rows[top:], strict=True):
        has_name = not is_value(str(column[0]))
        meaning = interpret("", Counter(cell for cell in column[has_name:] if isinstance(cell, str)), habits)
        if meaning.doubt:
            text, why = meaning.doubt
            notes.append(f'The column "{column[0] or ""}" stays text, because {text} {why}.')
        values: dict[CellValue, CellValue] = {
            text: Figure.spelt(text, value) if isinstance(value, int | float) else value
            for text, value in meaning.values.items()
            if meaning.kind is not Kind.TEXT
        }
        columns.append([values.get(cell, cell) for cell in column])
    return (*map(tuple, rows[:top]), *zip(*columns, strict=True))
