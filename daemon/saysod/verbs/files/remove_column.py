from pydantic import Field

from saysod.forms import Several
from saysod.selection.selector import Selector
from saysod.verbs.files.table_editing import TABLES, edit_tables
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Name, Verb
from saysod.wording import listed


class RemoveColumn(Verb):
    """Take columns out of CSV files and workbooks."""

    verb = "remove_column"
    changes_files = True
    edits = True

    files: Selector
    column: Several[Name] = Field(min_length=1)

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        sought = listed([f'a column "{name}"' for name in self.column])
        return edit_tables(rehearsal, rehearsal.select(self.files, TABLES), sought, "remove_columns", self.column)

    examples = """
Delete the Notes column from patients.csv
  remove_column("patients.csv", column="Notes")
drop the salary and bonus columns in the staff sheet
  remove_column("staff sheet", column=["salary", "bonus"])
I can't share donors.xlsx with the addresses in it, take that column out
  remove_column("donors.xlsx", column="addresses")
remove column "Internal ID" from all the csv files
  remove_column(column="Internal ID", kind="csv")
kit list.xlsx: get rid of the supplier col
  remove_column("kit list.xlsx", column="supplier")
Supprime la colonne Remarques de stagiaires.xlsx
  remove_column("stagiaires.xlsx", column="Remarques")
Quita la columna teléfono de socios.csv
  remove_column("socios.csv", column="teléfono")
"""
