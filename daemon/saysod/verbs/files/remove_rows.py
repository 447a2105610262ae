from typing import Literal, Self

from pydantic import Field, model_validator

from saysod.verbs.files.partial_edit import PartialEdit
from saysod.verbs.files.table_editing import TABLES, edit_tables
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Name


class RemoveRows(PartialEdit):
    """Take out the rows of CSV files and workbooks whose cell is empty, or below or above a number or a date."""

    verb = "remove_rows"

    column: Name | None = Field(default=None, description="Needed unless just one column has dates or figures")
    how: Literal["below", "above", "empty"]
    value: Name | None = None

    @model_validator(mode="after")
    def _says_which(self) -> Self:
        if not (self.column if self.how == "empty" else self.value):
            raise ValueError("needs a column" if self.how == "empty" else "needs a value")
        return self

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        entries, within = self.select(rehearsal, TABLES)
        sought = f"a row whose {self.column or 'value'} is {self.how} {self.value or ''}".strip()
        return edit_tables(
            rehearsal, entries, sought, "remove_rows_by", self.column, self.how, self.value or "", within
        )
