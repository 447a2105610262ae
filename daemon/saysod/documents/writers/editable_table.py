"""One table of an opened file, whose rows and columns are found by words. This runs in the child process."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise

from saysod.documents.parsers.formats import Flaw
from saysod.documents.writers.open_tables import Grid
from saysod.errors import Question
from saysod.selection.labels import labels_like
from saysod.selection.lines import lines_holding, lines_with, says_just
from saysod.selection.sections import Within, mentions
from saysod.selection.words import ORDINALS, YES, Likeness, fold, holds_all, nearly_same_word, same_word, words_of
from saysod.tables.cells import NO_VALUE, is_code, read_number
from saysod.tables.layout import Row, Sheet
from saysod.wording import listed


@dataclass(frozen=True)
class Figures:
    """A column's numbers, by the row's."""

    values: Mapping[int, Decimal]
    mark: str
    decimals: int


@dataclass(frozen=True)
class EditableTable:
    grid: Grid
    sheet: Sheet

    def columns_like(self, said: str, strictly: bool = False) -> list[int]:
        positions = list(self.sheet.names)
        return [positions[place] for place in labels_like(said, list(self.sheet.names.values()), strictly)]

    def column_like(self, said: str, strictly: bool = False) -> int | None:
        if len(found := self.columns_like(said, strictly)) > 1:
            raise self.which_column(found)
        return next(iter(found), None)

    def columns_named_in(self, request: str, among: Iterable[int], alike: Likeness = same_word) -> list[int]:
        def is_named(name: Sequence[str]) -> bool:
            """As "Quiz 2" is in "the second quiz"."""
            ordinals = (word for word, after in pairwise(words_of(request)) if word in ORDINALS and after in name)
            return holds_all([*words_of(request), *(str(ORDINALS.index(word) + 1) for word in ordinals)], name, alike)

        return [at for at in among if is_named(words_of(self.sheet.names[at]))]

    def rows_with(self, said: str, loosely: bool) -> list[Row]:
        cells = [(row, text) for row in self.sheet.rows for text in row.texts]
        found = [cells[place][0] for place in lines_with(said, [text for _, text in cells], loosely)]
        lines = [" ".join(row.texts) for row in self.sheet.rows]
        found = found or [self.sheet.rows[place] for place in lines_with(said, lines, loosely)]
        return list({row.number: row for row in found}.values())

    def rows_saying(self, said: str, name: str | None, request: str) -> list[Row]:
        """Where a column has cells that say just that, "not that" and a longer text in another do not count."""
        rows, loosely = self.sheet.rows, bool(request)
        columns = self._columns_saying(said) if loosely else []
        if name and (column := self.column_like(name)) is not None:
            columns = [column]
        elif not columns:
            return [] if name and not loosely else self.rows_with(said, loosely)
        named = self.columns_named_in(request, columns, nearly_same_word)
        cells = [(row, row.cells[at] or "") for row in rows for at in named or columns]
        if any(fold(text) == fold(said) for _, text in cells):  # 0 is not 0.5.
            opens = re.compile(rf"{re.escape(fold(said))}{'( |$)' if loosely else '$'}")
            return [row for row, text in cells if opens.match(fold(text))]
        alike = [row for row, text in cells if loosely and says_just(text, said)]
        return alike or [cells[place][0] for place in lines_holding(said, [text for _, text in cells], loosely)]

    def _columns_saying(self, said: str) -> list[int]:
        return [at for at in self.sheet.names if any(says_just(row.cells[at] or "", said) for row in self.sheet.rows)]

    def within(self, rows: Sequence[Row], within: Within) -> list[Row]:
        """A cell that says yes stands for its heading, as in "except the paid ones"."""
        if not (sought := [self._columns_saying(said) for said in (within.near, *within.unless) if said]):
            return list(rows)
        columns = {at for own in sought for at in (within.request and own) or self.sheet.names}

        def said_by(row: Row) -> str:
            cells = ((self.sheet.names[at], row.cells[at] or "") for at in sorted(columns))
            return " ".join(f"{text} {name}" if fold(text) in YES else text for name, text in cells)

        texts = list(map(said_by, rows))
        places = mentions(within.near, texts) if within.near else range(len(rows))
        return [rows[place] for place in within.unspared(places, texts)]

    def drop(self, rows: Sequence[Row]) -> bool:
        if rows:
            self.check_no_row_runs_on()
            self.grid.drop_rows(list({row.number for row in rows}))
        return bool(rows)

    def filled(self, column: int) -> dict[int, str]:
        return {
            row.number: cell for row in self.sheet.rows if (cell := row.cells[column]) and cell.lower() not in NO_VALUE
        }

    def column_of_figures(self, name: str | None) -> int | None:
        """The one of that name, if there is a name."""
        if name:
            return self.column_like(name)
        numeric = [
            at for at in self.sheet.names if (cells := self.filled(at)) and all(map(_is_a_figure, cells.values()))
        ]
        if len(numeric) > 1:
            raise self.which_column(numeric)
        return next(iter(numeric), None)

    def figures(self, column: int) -> Figures:
        cells, name = self.filled(column), self.sheet.names[column]
        for row, text in cells.items():
            if not _is_a_figure(text):
                raise Flaw(f'has "{text}" in row {row} of the column {name}, where a number is needed.')
        readings = {row: number.readings for row, text in cells.items() if (number := read_number(text))}
        marks = [mark for mark in ".," if all(mark in own for own in readings.values())]
        unsure = (self.grid.table.rows[row - 1][column] for row, own in readings.items() if len(set(own.values())) > 1)
        if not marks or (len(marks) > 1 and any(isinstance(cell, str) for cell in unsure)):
            raise Question(
                f"In the column {name}, the point or the comma may be the decimal mark, so nothing was changed."
            )
        mark = marks[0] if len(marks) == 1 else self.grid.decimal_mark
        decimals = (len(found[1]) for text in cells.values() if (found := re.search(rf"[{mark}](\d+)", text)))
        return Figures({row: Decimal(repr(own[mark])) for row, own in readings.items()}, mark, max(decimals, default=0))

    def which_column(self, positions: Sequence[int]) -> Question:
        names = listed([self.sheet.names[position] for position in positions], 12, "or")
        return Question(f"Which column of {self.sheet.origin} do you mean: {names}?")

    def check_no_row_runs_on(self) -> None:
        if self.sheet.runs_on:
            raise Flaw("has rows that run on to a second line, which the edit would tear apart.")


def _is_a_figure(text: str) -> bool:
    return bool(read_number(text)) and not is_code(text)
