from typing import Literal, Self

from pydantic import Field, model_validator

from saysod.selection.selector import Selector
from saysod.verbs.files.table_editing import TABLES, edit_tables
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Name, Verb


class TidyColumn(Verb):
    """Change the case, the spaces or the spelling of dates in a column of CSV files and workbooks."""

    verb = "tidy_column"
    changes_files = True
    edits = True

    files: Selector
    column: Name | None = Field(default=None, description="For dates, it is needed only if several columns have some")
    how: Literal["upper", "lower", "title", "trim", "YYYY-MM-DD", "DD/MM/YYYY", "DD.MM.YYYY", "MM/DD/YYYY"]

    @model_validator(mode="after")
    def _says_where(self) -> Self:
        if not (self.column or "YYYY" in self.how):
            raise ValueError("needs a column")
        return self

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        entries, sought = rehearsal.select(self.files, TABLES), f'a column "{self.column}"' if self.column else "dates"
        return edit_tables(rehearsal, entries, sought, "tidy_column", self.column, self.how)
