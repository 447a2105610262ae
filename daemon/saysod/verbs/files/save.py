import os
from collections.abc import Sequence
from typing import Literal

from saysod.documents.model import cell_text
from saysod.errors import Question
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result, Table, Text
from saysod.verbs.saving import extension_in, save_plain, save_table
from saysod.verbs.verb import Name, Verb
from saysod.workspace.stage import split_name
from saysod.workspace.tree import Entry


def _gathered_in(files: Sequence[Entry]) -> str:
    """The list of files that the plan has just put into one folder belongs with them."""
    folders = {os.path.dirname(entry.path) for entry in files}
    have_moved = all(entry.origin and os.path.dirname(entry.origin) not in folders for entry in files)
    return folders.pop() if len(folders) == 1 and have_moved else ""


def _is_a_list(rehearsal: Rehearsal, table: Table) -> bool:
    """Whoever asks for a file of names wants no query below them. Figures need their labels."""
    was_asked = rehearsal.from_words and rehearsal.plan[len(rehearsal.results) - 1].verb == "query"
    return was_asked and len(table.rows) > 1 and all(isinstance(cell, str) for row in table.rows for cell in row)


class Save(Verb):
    """Write the result of the step before into a new file."""

    verb = "save"
    changes_files = True

    to: Name | None = None
    format: Literal["pdf", "docx", "xlsx", "csv", "md", "txt"] | None = None

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        result = rehearsal.take_last_result()
        path = self.to or "Result"
        if not split_name(os.path.basename(path))[1]:
            path += "." + (self.format or ("csv" if isinstance(result, Table) else "txt"))
        match result:
            case None:
                raise Question("What should be saved? No earlier step gives a result.")
            case Table() if _is_a_list(rehearsal, result) and extension_in(path) == "txt":
                lines = (", ".join(map(cell_text, row)) for row in result.rows)
                return Files([save_plain(rehearsal, path, "".join(f"{line}\n" for line in lines))])
            case Table():
                return Files([save_table(rehearsal, path, result)])
            case Text():
                return Files([save_plain(rehearsal, path, f"{result.answer}\n")])
            case Files():
                if rehearsal.from_words and not os.path.dirname(path):
                    path = os.path.join(_gathered_in(result.files), path)
                # Names are given as seen from the list's own folder.
                names = [entry.path.removeprefix(f"{os.path.dirname(path)}/") for entry in result.files]
                return Files(
                    [save_table(rehearsal, path, Table(["File"], [[name] for name in names], "\n".join([*names, ""])))]
                )

    examples = """
Filter leads.csv to just Canada and save as canada.csv
  query("leads.csv"); save(to="canada.csv")
Put the totals per category from spending.csv in totals.xlsx
  query("spending.csv"); save(to="totals.xlsx")
Sort the rows of results.csv by time and save to ranked.csv
  query("results.csv"); save(to="ranked.csv")
Export the unpaid rows of invoices.csv to unpaid.csv
  query("invoices.csv"); save(to="unpaid.csv")
Make a table of hours per client from hours.csv, call it billable.csv
  query("hours.csv"); save(to="billable.csv")
Pull out the name and email columns of users.csv into mailing.csv
  query("users.csv"); save(to="mailing.csv")
Save the top 20 products by units sold as bestsellers.csv
  query(); save(to="bestsellers.csv")
Remove the duplicate rows from signups.csv and save as clean.csv
  query("signups.csv"); save(to="clean.csv")
Make a spreadsheet of my invoices with amounts, called ledger.xlsx
  total_invoices(named="invoices"); save(to="ledger.xlsx")
Total up the receipts and save the table as claim.csv
  total_invoices(named="receipts"); save(to="claim.csv")
Extract vendor, date and total from each receipt into spend.csv
  total_invoices(named="receipt"); save(to="spend.csv")
Put last month's invoices in a table, summary.xlsx
  total_invoices(during="last month", named="invoices"); save(to="summary.xlsx")
"""
