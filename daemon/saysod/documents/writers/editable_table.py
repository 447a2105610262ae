"""One table of an opened file, whose rows and columns are found by words. This runs in the child process."""

from collections.abc import Sequence
from dataclasses import dataclass

from saysod.documents.parsers.formats import Flaw
from saysod.documents.writers.open_tables import Grid
from saysod.errors import Question
from saysod.selection.labels import labels_like
from saysod.selection.lines import lines_with
from saysod.tables.layout import Row, Sheet
from saysod.wording import listed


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

    def rows_with(self, said: str, loosely: bool) -> list[Row]:
        cells = [(row, text) for row in self.sheet.rows for text in row.texts]
        found = [cells[place][0] for place in lines_with(said, [text for _, text in cells], loosely)]
        lines = [" ".join(row.texts) for row in self.sheet.rows]
        found = found or [self.sheet.rows[place] for place in lines_with(said, lines, loosely)]
        return list({row.number: row for row in found}.values())

    def which_column(self, positions: Sequence[int]) -> Question:
        names = listed([self.sheet.names[position] for position in positions], 12, "or")
        return Question(f"Which column of {self.sheet.origin} do you mean: {names}?")

    def check_no_row_runs_on(self) -> None:
        if self.sheet.runs_on:
            raise Flaw("has rows that run on to a second line, which the edit would tear apart.")
