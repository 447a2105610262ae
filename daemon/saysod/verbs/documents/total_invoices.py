from datetime import date

from saysod.child import Limits
from saysod.documents.model import CellValue
from saysod.errors import NoneFit, Question
from saysod.fields.focus import Focus, focus_of
from saysod.fields.report import Bill, report, singled_out, spelt
from saysod.fields.values import Day, Found
from saysod.gate.policy import Group
from saysod.selection.selector import EVERYTHING, Selector
from saysod.verbs.documents.invoice_selection import PERIODS, InvoiceSelection
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Table, Text
from saysod.verbs.verb import Request, Verb
from saysod.wording import listed

_HEADER = ("File", "Sender", "Number", "Issued", "Due", "Total", "Currency")


class TotalInvoices(Verb):
    """Total invoices, receipts and bills in each currency, and tell which are overdue."""

    verb = "total_invoices"
    group = Group.DOCUMENTS

    files: Selector = EVERYTHING
    question: Request = ""

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        focus = focus_of(self.question, rehearsal.invoices.picker)
        has_period = any(getattr(self.files, name) for name in PERIODS)
        given = self._date_given(rehearsal) if focus is Focus.OVERDUE or not has_period else None
        # In "what was overdue on 1 May", the date is no condition on the files.
        taken = [name for name in PERIODS if given and getattr(self.files, name) == str(given)]
        selection = InvoiceSelection(rehearsal, self.files.model_copy(update=dict.fromkeys(taken)))
        bills = selection.bills()
        if not bills:
            fitting = f" that fit: {self.files}" if str(self.files) else ""
            said = [f"I found no invoices or receipts with a total{fitting}.", *selection.left_out()]
            if rehearsal.from_words and self._names_only_a_topic():
                said += self._of_all_bills(rehearsal, focus, given or date.today())
            raise NoneFit("\n".join(said))
        today = given or date.today()
        answer = "\n".join(report(bills, focus, self.question, today))
        # As notes, these are told even when a later step takes the table over.
        for sentence in (*selection.left_out(), *_warnings(bills)):
            rehearsal.note(sentence)
        meant = singled_out(bills, focus, today)
        entries = list(dict.fromkeys(bill.invoice.entry for bill in meant))
        if len(rehearsal.results) + 1 == len(rehearsal.plan):
            return Text(answer, entries)  # No step will use the table, whose other fields cost model calls.
        if len(meant) < len(bills):
            rehearsal.note(f"Passed on: only the {focus} {len(meant):,} of {len(bills):,}.")
        return Table(_HEADER, [_row(bill) for bill in meant], answer, entries)

    def _names_only_a_topic(self) -> bool:
        """A bill for "the wedding" seldom says so. A supplier's name, which has a capital, stays binding."""
        return self.files.conditions == {"named"} and "".join(self.files.named).islower()

    def _of_all_bills(self, rehearsal: Rehearsal, focus: Focus, today: date) -> list[str]:
        everything = InvoiceSelection(rehearsal, EVERYTHING)
        if not (bills := everything.bills()):
            return []
        return [
            "In case you mean all that are here:",
            *report(bills, focus, self.question, today),
            *everything.left_out(),
        ]

    def _date_given(self, rehearsal: Rehearsal) -> date | None:
        days: Day = rehearsal.services.child.call(
            "saysod.fields.dates:date_in_question",
            self.question,
            limits=Limits(seconds=30),
            progress=rehearsal.progress,
        )
        if len(days) > 1:
            raise Question(f"Do you mean {spelt(days)}? Ask again with the month's name.")
        return days[0] if days else None

    examples = """
Add up all my invoices
  total_invoices(named="invoices")
What's the total of the receipts?
  total_invoices(named="receipts")
How much do the bills come to?
  total_invoices(named="bills")
Which invoices are overdue?
  total_invoices(named="invoices")
Sum the receipts in the Travel folder
  total_invoices(named="receipts", inside="Travel")
How much did I pay in electricity bills last year?
  total_invoices(named="electricity bills", during="last year")
What do the invoices from Harlow Timber add up to?
  total_invoices(named="invoices", containing="Harlow Timber")
when are my bills due
  total_invoices(named="bills")
How much do I owe across all the invoices?
  total_invoices(named="invoices")
tot up the taxi receipts
  total_invoices(named="taxi receipts")
Add up the amounts in the PDFs in Expenses
  total_invoices(kind="pdf", inside="Expenses")
Which of the invoices has the highest amount?
  total_invoices(named="invoices")
Invoice totals per supplier please
  total_invoices(named="Invoice")
What do they add up to?
  total_invoices(them)
How much have I spent this month according to my receipts?
  total_invoices(during="this month", named="receipts")
List the amounts and due dates of the invoices in Payables
  total_invoices(named="invoices", inside="Payables")
Grand total of the 2024 invoices for my accountant
  total_invoices(during="2024", named="invoices")
Add up inv_031.pdf and inv_032.pdf
  total_invoices(["inv_031.pdf", "inv_032.pdf"])
Are any of my bills past due?
  total_invoices(named="bills")
Total the invoices except the cancelled one
  total_invoices(named="invoices", skip="cancelled")
what's the damage on the vet bills
  total_invoices(named="vet bills")
Add together the invoices and receipts
  total_invoices(named=["invoices", "receipts"])
Work out what everything in Receipts cost me
  total_invoices(all, inside="Receipts")
What's the average amount of my phone bills?
  total_invoices(named="phone bills")
calculate the total of my fuel reciepts
  total_invoices(named="fuel reciepts")
Rechne alle Rechnungen von 2023 zusammen
  total_invoices(named="Rechnungen", during="2023")
¿Cuánto suman las facturas?
  total_invoices(named="facturas")
Quelles factures sont en retard ?
  total_invoices(named="factures")
Some os recibos da pasta Viagem
  total_invoices(named="recibos", inside="Viagem")
"""


def _row(bill: Bill) -> list[CellValue]:
    invoice = bill.invoice
    sender, number = (found.value if found else None for found in (invoice.sender, invoice.number))
    dates = map(_date_cell, (invoice.issued, invoice.due))
    return [invoice.entry.path, sender, number, *dates, float(bill.amount), bill.currency or None]


def _date_cell(found: Found[Day] | None) -> CellValue:
    days = found.value if found else ()
    return days[0] if len(days) == 1 else spelt(days) or None


def _warnings(bills: list[Bill]) -> list[str]:
    paths: dict[str, dict[str, None]] = {}
    for bill in bills:
        for warning in bill.invoice.warnings:
            paths.setdefault(warning, {})[bill.invoice.entry.path] = None
    return [f"{listed(list(names))}: {warning}" for warning, names in paths.items()]
