from pydantic import Field

from saysod.errors import NoMatch
from saysod.forms import Several
from saysod.gate.policy import Group
from saysod.passages.sources import pass_on_warnings, read_sources, select_documents
from saysod.selection.labels import value_of
from saysod.selection.selector import Selector
from saysod.selection.words import items_in
from saysod.verbs.agents.tabulating import tabulated
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Table
from saysod.verbs.verb import Name, Verb
from saysod.wording import listed


class Collect(Verb):
    """Make a table of what stands after some labels, with a row for each document."""

    verb = "collect"
    group = Group.DOCUMENTS

    files: Selector
    field: Several[Name] = Field(min_length=1, max_length=20)

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        sources = read_sources(rehearsal, select_documents(rehearsal, self.files))
        for label in self.field if rehearsal.from_words else ():
            if len(items := items_in(label)) > 1 and not any(value_of(label, own.document) for own in sources):
                labels = [item for own in self.field for item in (items if own == label else [own])]
                return self.model_copy(update={"field": labels}).rehearse(rehearsal)
        pass_on_warnings(rehearsal, sources)
        values = {source.entry: [value_of(label, source.document) for label in self.field] for source in sources}
        columns = zip(self.field, zip(*values.values(), strict=True), strict=True)
        if absent := [f'"{label}"' for label, column in columns if not any(column)]:
            raise NoMatch(f"None of these documents has a line that is labelled {listed(absent, last='or')}.")
        if others := [entry.path for entry, row in values.items() if not any(row)]:
            rehearsal.note(f"Left out, since they have none of the labels: {listed(others)}.")
        header, rows = ["File", *self.field], [[entry.path, *row] for entry, row in values.items() if any(row)]
        return Table(header, rows, tabulated(header, rows), [entry for entry, row in values.items() if any(row)])

    examples = """
Pull the name and email out of each application into applicants.csv
  collect(named="application", field=["name", "email"]); save(to="applicants.csv")
list the serial number from every warranty card
  collect(named="warranty card", field="serial number")
Make a spreadsheet with the tenant, rent and end date from the PDFs in Leases
  collect(field=["tenant", "rent", "end date"], kind="pdf", inside="Leases"); save(format="xlsx")
what's the policy number on each of the certificates?
  collect(named="certificates", field="policy number")
Go through the booking forms and tabulate guest and arrival
  collect(named="booking forms", field=["guest", "arrival"])
"""
