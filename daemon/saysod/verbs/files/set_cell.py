from pydantic import Field

from saysod.selection.selector import Selector
from saysod.verbs.files.table_editing import TABLES, edit_tables
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Verb


class SetCell(Verb):
    """Give the cell at an address in a table a new value."""

    verb = "set_cell"
    changes_files = True
    edits = True

    files: Selector
    cell: str = Field(pattern=r"^[A-Za-z]{1,2}[1-9][0-9]{0,6}$", description='Such as "B2"')
    value: str = Field(min_length=1, pattern=r"^[^\r\n]*$")

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        entries = rehearsal.select(self.files, TABLES)
        return edit_tables(rehearsal, entries, f"the cell {self.cell}", "set_cell_at", self.cell, self.value)

    examples = """
put 42 in cell B2 of tally.csv
  set_cell("tally.csv", cell="B2", value="42")
In the seating plan, cell D11 should say Reserved
  set_cell("seating plan", cell="D11", value="Reserved")
loan.xlsx cell E5 = 3.9
  set_cell("loan.xlsx", cell="E5", value="3.9")
Change cell A1 of the kit list to Autumn term
  set_cell("kit list", cell="A1", value="Autumn term")
write paid into cell G14 in subs.xlsx
  set_cell("subs.xlsx", cell="G14", value="paid")
I mistyped cell C3 in meter.csv, it should be 18250
  set_cell("meter.csv", cell="C3", value="18250")
Enter 0 in cell H20 of the mileage workbook
  set_cell("mileage workbook", cell="H20", value="0")
set cell b9 to 75 in pledges.xlsx
  set_cell("pledges.xlsx", cell="b9", value="75")
Could you update cell F2 in rates.xlsx to 0.2?
  set_cell("rates.xlsx", cell="F2", value="0.2")
"""
