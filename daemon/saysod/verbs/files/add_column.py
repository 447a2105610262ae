from typing import Literal, Self

from pydantic import Field, model_validator

from saysod.forms import Several
from saysod.selection.selector import Selector
from saysod.verbs.files.table_editing import TABLES, edit_tables
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Name, Verb
from saysod.wording import listed


class AddColumn(Verb):
    """Add a last column to CSV files and workbooks: empty, with one value, or worked out from other columns."""

    verb = "add_column"
    changes_files = True
    edits = True

    files: Selector
    column: Name
    value: Name | None = None
    of: Several[Name] = Field(default=[], description="The columns that it is worked out from")
    how: Literal["product", "sum", "difference", "ratio"] | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if bool(self.of) != bool(self.how) or len(self.of) == 1 or (self.of and self.value):
            raise ValueError("takes either a `value`, or `how` with two or more columns in `of`")
        return self

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        sought = listed([f'a column "{name}"' for name in self.of]) or "a table"
        entries = rehearsal.select(self.files, TABLES)
        return edit_tables(rehearsal, entries, sought, "add_column", self.column, self.value, self.of, self.how)

    examples = """
Give loans.csv a new column called Returned
  add_column("loans.csv", column="Returned")
add a Season column to the fixtures sheet, with Spring in every row
  add_column("fixtures sheet", column="Season", value="Spring")
In shifts.xlsx I need a Pay column, hours times rate
  add_column("shifts.xlsx", column="Pay", of=["hours", "rate"], how="product")
"""
