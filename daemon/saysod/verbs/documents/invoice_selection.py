"""Which files are the invoices meant, and why each of the others is left out."""

from collections.abc import Sequence
from datetime import datetime, time

from saysod.documents.model import UnreadableDocument
from saysod.documents.parsers.formats import names_a_picture
from saysod.errors import NoneFit
from saysod.fields.invoice import Invoice
from saysod.fields.labels import TITLES, Label, kind_named, wording
from saysod.fields.report import Bill, by_currency, spelt
from saysod.selection.duplicates import duplicate_sets
from saysod.selection.finder import Reach
from saysod.selection.kinds import extension_of
from saysod.selection.measures import SIDES, parse_age, parse_period
from saysod.selection.selector import RANKS, Selector
from saysod.selection.words import holds_all, natural_order, telling_words, words_of
from saysod.verbs.rehearsal import Rehearsal
from saysod.wording import listed
from saysod.workspace.tree import Entry

PERIODS = (*SIDES, "older", "newer")
_MOST_UNNAMED_DOCUMENTS = 300
_MOST_UNNAMED_PICTURES = 20
_MOST_NAMES_SHOWN = 20
_TELLING_LENGTH = 4
# "The five invoices" are not about five.
_COUNTS = {*map(str, range(2, 100)), "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "twelve"}


class InvoiceSelection:
    """Conditions on dates and sizes are applied to an invoice's own date and total, not to its file's."""

    def __init__(self, rehearsal: Rehearsal, selector: Selector) -> None:
        self._rehearsal = rehearsal
        self._selector = selector
        self._reader = rehearsal.invoices
        self._left_out: dict[str, list[str]] = {}
        self._unreadable: list[str] = []
        said = words_of(" ".join(selector.named))
        self._asks_for_quotes = any(wording(word.removesuffix("s")).has(Label.OFFER) for word in said) and not any(
            map(kind_named, said)
        )

    def bills(self) -> list[Bill]:
        named, others = self._entries()
        invoices = self._read(named) + self._like_those_named(others, alone=not named)
        invoices = invoices or self._untitled(named)
        invoices.sort(key=lambda invoice: natural_order(invoice.entry.path))
        bills = []
        for invoice in filter(self._is_in_period, self._without_copies(invoices)):
            if invoice.total:
                bills.append(Bill(invoice, invoice.total))
            else:
                self._leave_out(invoice.entry, "no total found")
        return self._ranked(self._without_their_receipts(bills))

    def left_out(self) -> list[str]:
        groups = [f"Left out, {why}: {listed(paths, _MOST_NAMES_SHOWN)}." for why, paths in self._left_out.items()]
        return [*(f"Left out: {cause}" for cause in self._unreadable), *groups]

    def _entries(self) -> tuple[list[Entry], list[Entry]]:
        """Those that the selector names, and those that may be invoices under another name, such as "scan 4.pdf"."""
        selector = self._selector.model_copy(update=dict.fromkeys((*PERIODS, *RANKS)))
        if not (self._rehearsal.from_words and selector.named):
            return self._select(selector), []
        try:
            named = self._select(selector)
        except NoneFit:
            named = []
        if named and not any(map(kind_named, words_of(" ".join(selector.named)))):
            return named, []
        everything = self._select(selector.model_copy(update={"named": []}))
        others = [
            entry for entry in everything if entry not in named and extension_of(entry) != "csv"
        ]  # An export of rows.
        if named and len(others) > _MOST_UNNAMED_DOCUMENTS:
            self._rehearsal.note(f"Only the files so named were read, and not the {len(others):,} others.")
            return named, []
        return named, others

    def _select(self, selector: Selector) -> list[Entry]:
        reader = self._rehearsal.services.reader
        entries = self._rehearsal.select(selector, Reach(deep=True, suits=lambda entry: reader.can_read(entry.name)))
        pictures = [entry for entry in entries if names_a_picture(entry.name)]
        if selector.narrows or selector.inside or len(pictures) <= _MOST_UNNAMED_PICTURES:
            return entries
        for picture in pictures:
            self._leave_out(picture, "since many pictures are read only if you name them or their folder")
        return [entry for entry in entries if not names_a_picture(entry.name)]

    def _read(self, entries: Sequence[Entry], quietly: bool = False) -> list[Invoice]:
        invoices = []
        for done, entry in enumerate(entries):
            self._rehearsal.progress.report("Reading invoices", done, len(entries))
            try:
                found = self._reader.read(entry)
            except UnreadableDocument as error:
                if not (quietly and names_a_picture(entry.name)):
                    self._unreadable.append(str(error))
                continue
            first = found[0].candidates
            is_a_quote = self._asks_for_quotes and first.totals and first.kind not in TITLES
            if is_a_quote or (first.kind in TITLES and (first.totals or first.numbers or not quietly)):
                invoices += found
            elif not quietly:
                but = " but a quote, order, statement or list" if first.kind is Label.OFFER else " or receipt"
                self._leave_out(entry, f"not an invoice{but}")
        return invoices

    def _untitled(self, entries: Sequence[Entry]) -> list[Invoice]:
        """Where each was asked for and has just one amount, nothing but a title is lacking."""
        is_asked_for = self._selector.named or self._selector.previous
        if len(entries) < 2 or self._unreadable or not (self._rehearsal.from_words and is_asked_for):
            return []
        invoices = [self._reader.read(entry)[0] for entry in entries]
        if sum(not own.candidates.kind and len(own.candidates.totals) == 1 for own in invoices) < len(entries):
            return []
        self._left_out.clear()
        self._rehearsal.note("None of these says that it is a bill or a receipt, so I took the one amount in each.")
        return invoices

    def _like_those_named(self, entries: Sequence[Entry], alone: bool) -> list[Invoice]:
        """Of the kind and on the topic that the request's words give, as in "the taxi receipts"."""
        phrases = [telling_words(said) for said in self._selector.named]
        kinds = {Label.CREDIT, *(kind_named(word) for words in phrases for word in words)}
        fitting = [
            one for one in self._read(entries, quietly=True) if any(self._is_about(one, said) for said in phrases)
        ]
        alike = [
            invoice
            for invoice in fitting
            if invoice.candidates.kind in kinds
            or any(holds_all(words_of(invoice.entry.path), said) for said in phrases)
        ]
        # People call any of them a bill, so the kind matters only where there is a choice.
        if alone and all(invoice.candidates.kind is Label.CREDIT for invoice in alike):
            return fitting
        for invoice in fitting:
            if invoice not in alike:
                self._leave_out(invoice.entry, f"as {invoice.candidates.kind}s were not asked for")
        return alike

    def _is_about(self, invoice: Invoice, said: Sequence[str]) -> bool:
        topic = [word for word in said if not kind_named(word) and word not in _COUNTS]
        if not topic:
            return True
        currencies = [invoice.candidates.currency_name, *(total.value.currency for total in invoice.candidates.totals)]
        return holds_all(words_of(" ".join([invoice.entry.path, *currencies, self._text(invoice)])), topic)

    def _without_copies(self, invoices: Sequence[Invoice]) -> list[Invoice]:
        """A copy has the same bytes, or the same fields, as when an invoice was saved in two formats."""
        sets = duplicate_sets(self._rehearsal.stage, dict.fromkeys(invoice.entry for invoice in invoices))
        originals = {copy: first for first, *copies in sets for copy in copies}
        kept: dict[object, Invoice] = {}
        for invoice in invoices:
            if invoice.entry in originals:
                self._leave_out(invoice.entry, f"an exact copy of {originals[invoice.entry].path}")
            elif (first := kept.setdefault(_identity(invoice), invoice)) is not invoice:
                self._leave_out(invoice.entry, f"the same number, date and total as {first.entry.path}")
        return list(kept.values())

    def _without_their_receipts(self, bills: Sequence[Bill]) -> list[Bill]:
        """A receipt that gives an invoice's number and total is for the same money, and shows that it was paid."""
        kept = {bill.invoice: bill for bill in bills}
        for receipt in (bill for bill in bills if bill.invoice.candidates.kind is Label.RECEIPT):
            for bill in bills:
                found = bill.invoice.candidates
                if found.kind is not Label.INVOICE or (bill.amount, bill.currency) != (
                    receipt.amount,
                    receipt.currency,
                ):
                    continue
                numbers = [number.value for number in found.numbers if len(number.value) >= _TELLING_LENGTH]
                if receipt.invoice in kept and any(number in self._text(receipt.invoice) for number in numbers):
                    self._leave_out(receipt.invoice.entry, f"the receipt for {bill.invoice.entry.path}")
                    del kept[receipt.invoice]
                    kept[bill.invoice] = bill.as_paid()
        return list(kept.values())

    def _is_in_period(self, invoice: Invoice) -> bool:
        conditions = {name: said for name in PERIODS if (said := getattr(self._selector, name))}
        if not conditions:
            return True
        days = invoice.issued.value if invoice.issued else ()
        verdicts = {
            all(_holds(datetime.combine(day, time()), *condition) for condition in conditions.items()) for day in days
        }
        if verdicts == {False}:
            self._leave_out(invoice.entry, f"not dated {listed([' '.join(pair) for pair in conditions.items()])}")
        elif verdicts != {True}:
            self._leave_out(invoice.entry, f"its date may be {spelt(days)}" if days else "no date found")
        return verdicts == {True}

    def _ranked(self, bills: list[Bill]) -> list[Bill]:
        selector, kept = self._selector, bills
        if count := selector.newest or selector.oldest:
            days = {bill: bill.invoice.issued.value for bill in bills if bill.invoice.issued}
            kept = sorted(days, key=days.__getitem__, reverse=bool(selector.newest))[:count]
        if count := selector.largest or selector.smallest:
            kept = sorted(kept, key=lambda bill: bill.amount, reverse=bool(selector.largest))
            kept = [bill for group in by_currency(kept).values() for bill in group[:count]]
        if len(kept) < len(bills):
            ranks = [f"{count} {name}" for name in RANKS if (count := getattr(selector, name))]
            self._rehearsal.note(f"Counted: only the {listed(ranks)} of {len(bills):,}.")
        return kept

    def _text(self, invoice: Invoice) -> str:
        return self._rehearsal.document(invoice.entry).plain_text()

    def _leave_out(self, entry: Entry, why: str) -> None:
        if entry.path not in (paths := self._left_out.setdefault(why, [])):
            paths.append(entry.path)


def _identity(invoice: Invoice) -> object:
    found = invoice.candidates
    if not (found.numbers and found.issued and found.totals):
        return invoice
    sender = words_of(found.senders[0].value)[:1] if found.senders else ()
    return sender, found.numbers[0].value, found.issued[0].value, found.totals[0].value.amount


def _holds(moment: datetime, condition: str, said: str) -> bool:
    if condition in ("older", "newer"):
        return (moment < datetime.now() - parse_age(said)) == (condition == "older")
    return parse_period(said)(moment) in SIDES[condition]
