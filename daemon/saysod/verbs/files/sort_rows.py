from saysod.selection.selector import Selector
from saysod.verbs.files.table_editing import TABLES, edit_tables
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Name, Verb


class SortRows(Verb):
    """Sort the rows of CSV files and workbooks by a column, in the same file."""

    verb = "sort_rows"
    changes_files = True
    edits = True

    files: Selector
    column: Name
    descending: bool = False

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        entries, sought = rehearsal.select(self.files, TABLES), f'a column "{self.column}"'
        return edit_tables(rehearsal, entries, sought, "sort_rows", self.column, self.descending)

    examples = """
Sort contacts.csv by surname
  sort_rows("contacts.csv", column="surname")
reorder the rows of the expenses sheet by amount, biggest at the top
  sort_rows("expenses sheet", column="amount", descending=True)
In laps.xlsx, put the rows in order of time
  sort_rows("laps.xlsx", column="time")
I'd like visits.csv itself sorted by date, newest first
  sort_rows("visits.csv", column="date", descending=True)
order the inventory by part number and overwrite it
  sort_rows("inventory", column="part number")
Sortiere Kunden.xlsx nach Ort
  sort_rows("Kunden.xlsx", column="Ort")
Ordena notas.csv por nota, de mayor a menor
  sort_rows("notas.csv", column="nota", descending=True)
"""
