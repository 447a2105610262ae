from saysod.selection.selector import Selector
from saysod.verbs.files.table_editing import TABLES, edit_tables
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Name, Verb


class FillBlanks(Verb):
    """Put a value into the empty cells of a column of CSV files and workbooks."""

    verb = "fill_blanks"
    changes_files = True
    edits = True

    files: Selector
    column: Name
    value: Name

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        entries, sought = rehearsal.select(self.files, TABLES), f'a column "{self.column}"'
        return edit_tables(rehearsal, entries, sought, "fill_blanks", self.column, self.value)
