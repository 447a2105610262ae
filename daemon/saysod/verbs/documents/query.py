from contextlib import ExitStack, suppress
from functools import partial
from typing import Annotated, Self

from pydantic import Field, model_validator

from saysod.errors import Ambiguous, NoMatch, Question
from saysod.forms import Form
from saysod.gate.policy import Group
from saysod.selection.finder import Reach
from saysod.selection.kinds import kind_of
from saysod.selection.names import called, is_put_away
from saysod.selection.selector import Selector
from saysod.tables.answers import describe, heading
from saysod.tables.asking import Finding, ask
from saysod.tables.clues import FILE_NAME
from saysod.tables.fitting import name_fit
from saysod.tables.links import links_of
from saysod.tables.model import Source, cited
from saysod.verbs.documents.lookup import Lookup
from saysod.verbs.documents.table_sources import best_outline, call_engine, opened_sources, without_names
from saysod.verbs.files.table_editing import is_table
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Table
from saysod.verbs.verb import Request, Verb
from saysod.wording import listed
from saysod.workspace.tree import Entry

_MOST_FILES = 200
_MOST_CANDIDATES = 25
_MOST_LOOKED_AT = 5000


def _is_a_tables_name(said: str) -> bool:
    return said.endswith((" spreadsheet", " workbook", " sheet", " csv", " file"))


def _without_skip(files: Selector) -> Selector | None:
    return files.model_copy(update={"skip": []}) if files.conditions - {"skip", "all"} else None


class Query(Verb):
    """Work out figures or pick rows from CSV files and workbooks."""

    verb = "query"
    group = Group.DOCUMENTS

    files: Selector | None = None
    sql: Annotated[str | None, Form.UNPLANNED] = Field(default=None, description="One SELECT on the table t")
    sheet: Annotated[str | None, Form.UNPLANNED] = Field(default=None, description="The sheet that `sql` is about")
    question: Request = ""

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        if not (self.sql or self.question.strip()):
            raise ValueError("needs either sql or a question")
        return self

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        if rehearsal.from_words and self.files and self.files.skip and self._skips_rows(rehearsal, self.files):
            return self.model_copy(update={"files": _without_skip(self.files)}).rehearse(rehearsal)
        try:
            entries = self._entries(rehearsal)
        except NoMatch:
            if lookup := self._in_a_document(rehearsal):
                return lookup.rehearse(rehearsal)
            if not self._may_speak_of_rows():
                raise
            rehearsal.note(f"No table is called {self.files}, so I took the one that fits the question best.")
            return self.model_copy(update={"files": None}).rehearse(rehearsal)
        if self.files is None:
            folders = {entry.parent for entry in entries} - {rehearsal.stage.root}
            if len(named := [each.path for each in folders if each and name_fit(each.name, self.question)]) == 1:
                return self.model_copy(update={"files": Selector(inside=named[0])}).rehearse(rehearsal)
        with ExitStack() as opened:
            sources = opened_sources(rehearsal, entries, opened)
            if self.sql:
                findings = [Finding(self.sql, call_engine(rehearsal, "run", sources, self.sql, (), self.sheet))]
            else:
                findings = self._ask(rehearsal, sources)
        for other in (finding for finding in findings if finding.without):
            rehearsal.note(f'Only rows that say "{other.without}" count in that. For all rows: {describe(other.rows)}.')
        first, *others = findings = [finding for finding in findings if not finding.without]
        rows = first.rows
        for note in dict.fromkeys(note for finding in findings for note in finding.rows.notes):
            rehearsal.note(note)
        citation = f"From {cited(rows.origins)}: {'; '.join(finding.sql for finding in findings)}"
        answer = "\n".join([*(describe(finding.rows) for finding in (*others, first)), citation])
        used = [entry for entry in entries if any(origin.file == entry.path for origin in rows.origins)]
        return Table([heading(name) for name in rows.header], rows.rows, answer, used)

    def _skips_rows(self, rehearsal: Rehearsal, files: Selector) -> bool:
        """In "everything apart from the rent", what is left out is seldom a file."""
        tables = rehearsal.stage.walk(rehearsal.stage.root, skip=is_put_away, enough=_MOST_LOOKED_AT)
        return not any(called(list(filter(is_table, tables)), said) for said in files.skip)

    def _in_a_document(self, rehearsal: Rehearsal) -> Verb | None:
        """What sounds like a table, such as "my weekend list", may be a text."""
        if not (rehearsal.from_words and self.files and self.files.described):
            return None
        try:
            with suppress(Ambiguous):
                rehearsal.select(self.files, Reach(deep=True, suits=rehearsal.facts.can_read))
        except Question:
            return None
        lookup: Verb = Lookup(files=self.files, question=self.question)
        rehearsal.gate.check([lookup])
        return lookup

    def _may_speak_of_rows(self) -> bool:
        """In "the average of the March readings", what looked like a file's name may be a column or a value."""
        return bool(
            self.question and self.files and self.files.described and not FILE_NAME.search(str(self.files.described))
        )

    def _entries(self, rehearsal: Rehearsal) -> list[Entry]:
        reach = Reach(deep=self.files is None, suits=lambda entry: kind_of(entry) == "spreadsheet")
        entries = rehearsal.select(self.files or Selector(kind=["spreadsheet"]), reach)
        asked_before = [result.files for result in rehearsal.results if isinstance(result, Table) and result.files]
        if self.files is None and asked_before and rehearsal.from_words:
            entries = [e for e in entries if e in asked_before[-1] or name_fit(e.path, self.question)] or entries
        if self.files is None and len(entries) > _MOST_CANDIDATES:
            entries = [entry for entry in entries if name_fit(entry.path, self.question)] or entries
        if len(entries) > (most := _MOST_FILES if self.files else _MOST_CANDIDATES):
            raise Question(f"That is {len(entries):,} tables, and I look into at most {most} at once. Which of them?")
        return entries

    def _ask(self, rehearsal: Rehearsal, sources: list[Source]) -> list[Finding]:
        # A selection that names no file, such as "the spreadsheet", leaves the choice open.
        is_named = bool(self.files and self.files.conditions - {"kind", "deep"})
        question = without_names(self.question, [name for name, _ in sources]) if is_named else self.question
        for said in filter(_is_a_tables_name, self.files.described if self.files else ()):
            question = question.replace(f"the {said}", "the table")  # In "the boat sheet", "boat" picks no rows.
        outlines, flaws = call_engine(rehearsal, "outline", sources, question, is_named)
        outline = best_outline(outlines, question)
        files = {origin.file for origin in outline.origins}
        for flaw in flaws:
            rehearsal.note(f"Left out: {flaw}")
        if is_named and (others := {origin.file for other in outlines for origin in other.origins} - files):
            rehearsal.note(f"Left out for having other columns: {listed(sorted(others))}.")
        chosen = [source for source in sources if source[0] in files]
        rehearsal.progress.report("Writing the query")
        question = without_names(question, sorted(files))
        return ask(
            outline,
            question,
            partial(links_of, embedder=rehearsal.services.embedder, progress=rehearsal.progress),
            rehearsal.settings.max_iterations,
            lambda prompt: rehearsal.services.model.complete(prompt, rehearsal.progress),
            lambda sql: call_engine(rehearsal, "run", chosen, sql, outline.origins),
        )

    examples = """
What's the total of the amount column in expenses.csv?
  query("expenses.csv")
How many rows are in customers.csv?
  query("customers.csv")
average price in products.xlsx
  query("products.xlsx")
Which region had the highest revenue in sales.csv?
  query("sales.csv")
Top 5 customers by spend in orders.csv
  query("orders.csv")
How much did I spend on groceries according to the budget spreadsheet?
  query("budget spreadsheet")
Sum the hours per person in timesheet.xlsx
  query("timesheet.xlsx")
Show the rows in stock.csv where quantity is below 10
  query("stock.csv")
What was our best-selling product?
  query()
total revenue by month
  query()
Who has the highest score in grades.csv?
  query("grades.csv")
What's the median salary in payroll.xlsx?
  query("payroll.xlsx")
How many people said yes in rsvp.csv?
  query("rsvp.csv")
Count the tickets by status in helpdesk.csv
  query("helpdesk.csv")
List everyone in members.xlsx who hasn't paid
  query("members.xlsx")
add up the donations in fundraiser.csv
  query("fundraiser.csv")
What's the average order value?
  query()
How many unique cities are there in addresses.csv?
  query("addresses.csv")
What's the biggest transaction in bank.csv?
  query("bank.csv")
lowest temperature recorded in weather.csv?
  query("weather.csv")
How many km did I run in March in running_log.csv?
  query("running_log.csv")
In the inventory sheet, which items are out of stock?
  query("inventory sheet")
Break down the costs in renovation.xlsx by room
  query("renovation.xlsx")
What percentage of orders in shop.csv were refunded?
  query("shop.csv")
How many employees work in each department?
  query()
Which columns does survey.csv have?
  query("survey.csv")
show me the first 10 rows of data.csv
  query("data.csv")
Are there any duplicate emails in subscribers.csv?
  query("subscribers.csv")
How many entries in contacts.csv have no phone number?
  query("contacts.csv")
From the sales spreadsheet, how much did Priya sell in Q2?
  query("sales spreadsheet")
What's the sum of column C in my spreadsheet?
  query()
Group trips.csv by driver and give me the total mileage
  query("trips.csv")
Which month did we spend the most, going by household.xlsx?
  query("household.xlsx")
mean and max of latency in timings.csv
  query("timings.csv")
What do the invoices in billing.xlsx add up to?
  query("billing.xlsx")
Who are the three oldest players in roster.csv?
  query("roster.csv")
How many units did we ship in 2023?
  query()
Calculate the average rating per film in movies.csv
  query("movies.csv")
Find all orders over 500 in orders_2024.xlsx
  query("orders_2024.xlsx")
what's the cheapest item on the price list
  query("price list")
Give me a pivot of sales by rep and quarter from deals.xlsx
  query("deals.xlsx")
How many vegetarians are on the guest list spreadsheet?
  query("guest list spreadsheet")
Work out the profit per product in margins.csv
  query("margins.csv")
Which students scored under 50 in marks.xlsx?
  query("marks.xlsx")
Compare January and February totals in takings.csv
  query("takings.csv")
most common complaint type in feedback.csv
  query("feedback.csv")
How much is the stock in warehouse.xlsx worth altogether?
  query("warehouse.xlsx")
What's the latest date in readings.csv?
  query("readings.csv")
Rank the stores by turnover
  query()
Tally the votes in poll.csv please
  query("poll.csv")
how much went on fuel last month in transactions.csv
  query("transactions.csv")
Which supplier appears most often in the purchases sheet?
  query("purchases sheet")
avrage age in patients.csv
  query("patients.csv")
Using the CSV, tell me how many signups we got per week
  query()
What's the total in the expenses spreadsheet in Finance?
  query("expenses spreadsheet", inside="Finance")
How many rows does the newest csv have?
  query(newest=1, kind="csv")
Total the revenue across north.csv and south.csv
  query(["north.csv", "south.csv"])
I need the number of late deliveries from shipments.xlsx
  query("shipments.xlsx")
attendance.xlsx: who missed the most days?
  query("attendance.xlsx")
Wie hoch ist der Gesamtumsatz in umsatz.csv?
  query("umsatz.csv")
Wie viele Zeilen hat kunden.xlsx?
  query("kunden.xlsx")
¿Cuál es el precio medio en productos.csv?
  query("productos.csv")
Suma las ventas por ciudad
  query()
Quel est le total par catégorie dans depenses.xlsx ?
  query("depenses.xlsx")
Qual cliente comprou mais em pedidos.csv?
  query("pedidos.csv")
Qual è la media dei voti in classe.csv?
  query("classe.csv")
Hoeveel leden in leden.csv wonen in Utrecht?
  query("leden.csv")
"""
