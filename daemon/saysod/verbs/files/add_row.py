import re

from pydantic import Field

from saysod.forms import Several
from saysod.selection.selector import Selector
from saysod.verbs.files.table_editing import TABLES, edit_tables
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Name, Verb


class AddRow(Verb):
    """Add a row to the table in a CSV file or workbook."""

    verb = "add_row"
    changes_files = True
    edits = True

    files: Selector
    values: Several[Name] = Field(min_length=1, description="Each goes into the first free column of its kind")

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        values = self.values
        if rehearsal.from_words and len(values) == 1:
            values = [value.strip() for value in re.split(r";|,(?!\d+\b(?![.,-]))", values[0])]
        return edit_tables(rehearsal, rehearsal.select(self.files, TABLES), "a table", "add_row", values)

    examples = """
Add a row to mileage.xlsx: 2025-02-03, Leeds, 84
  add_row("mileage.xlsx", values=["2025-02-03", "Leeds", "84"])
put Nadia Kerr, nadia@example.org in the members spreadsheet
  add_row("members spreadsheet", values=["Nadia Kerr", "nadia@example.org"])
new entry in pantry.xlsx: lentils, 4
  add_row("pantry.xlsx", values=["lentils", "4"])
Log another expense in costs.csv, parking for 6.50
  add_row("costs.csv", values=["parking", "6.50"])
Add Piet with 12 points at the bottom of the scores table
  add_row("scores table", values=["Piet", "12"])
Füge in Vorrat.xlsx eine Zeile hinzu: Mehl, 3
  add_row("Vorrat.xlsx", values=["Mehl", "3"])
"""
