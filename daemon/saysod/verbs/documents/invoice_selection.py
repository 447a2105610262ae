"""Which files are the invoices meant, and why each of the others is left out."""

from collections.abc import Sequence
from datetime import datetime, time

from saysod.documents.model import UnreadableDocument
from saysod.errors import NoneFit
from saysod.fields.invoice import Invoice
from saysod.fields.labels import TITLES, Label, wording
from saysod.fields.report import Bill, by_currency, spelt
from saysod.selection.filters import duplicate_sets
from saysod.selection.finder import Reach
from saysod.selection.measures import parse_age, parse_period
from saysod.selection.selector import Selector
from saysod.selection.words import holds_all, natural_order, telling_words, words_of
from saysod.verbs.rehearsal import Rehearsal
from saysod.wording import listed
from saysod.workspace.tree import Entry

PERIODS = ("during", "before", "after", "older", "newer")
_RANKS = ("newest", "oldest", "largest", "smallest")
_MOST_UNNAMED_DOCUMENTS = 300
_MOST_UNNAMED_PICTURES = 20
_MOST_NAMES_SHOWN = 20
_COUNTS = {"two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"}


class InvoiceSelection:
    """Conditions on dates and sizes are applied to an invoice's own date and total, not to its file's."""

    def __init__(self, rehearsal: Rehearsal, selector: Selector) -> None:
        self._rehearsal = rehearsal
        self._selector = selector
        self._reader = rehearsal.invoices
        self._left_out: dict[str, list[str]] = {}
        self._unreadable: list[str] = []

    def bills(self) -> list[Bill]:
        named, others = self._entries()
        invoices = self._read(named) + self._like_those_named(others, alone=not named)
        invoices.sort(key=lambda invoice: natural_order(invoice.entry.path))
        bills = []
        for invoice in filter(self._is_in_period, self._without_copies(invoices)):
            if invoice.total:
                bills.append(Bill(invoice, invoice.total))
            else:
                self._leave_out(invoice.entry, "no total found")
        return self._ranked(bills)

    def left_out(self) -> list[str]:
        groups = [f"Left out, {why}: {listed(paths, _MOST_NAMES_SHOWN)}." for why, paths in self._left_out.items()]
        return [*(f"Left out: {cause}" for cause in self._unreadable), *groups]

    def _entries(self) -> tuple[list[Entry], list[Entry]]:
        """Those that the selector names, and those that may be invoices under another name, such as "scan 4.pdf"."""
        selector = self._selector.model_copy(update=dict.fromkeys((*PERIODS, *_RANKS)))
        if not self._rehearsal.from_words or not any(map(_kind_named, words_of(" ".join(selector.named)))):
            return self._select(selector), []
        everything = self._select(selector.model_copy(update={"named": []}))
        try:
            named = self._select(selector)
        except NoneFit:
            named = []
        others = [entry for entry in everything if entry not in named]
        if named and len(others) > _MOST_UNNAMED_DOCUMENTS:
            self._rehearsal.note(f"Only the files so named were read, and not the {len(others):,} others.")
            return named, []
        return named, others

    def _select(self, selector: Selector) -> list[Entry]:
        reader = self._rehearsal.services.reader
        entries = self._rehearsal.select(selector, Reach(deep=True, suits=lambda entry: reader.can_read(entry.name)))
        pictures = [entry for entry in entries if reader.is_picture(entry.name)]
        if selector.narrows or selector.inside or len(pictures) <= _MOST_UNNAMED_PICTURES:
            return entries
        self._left_out["since pictures are slow to read unless you name them or their folder"] = [
            entry.path for entry in pictures
        ]
        return [entry for entry in entries if not reader.is_picture(entry.name)]

    def _read(self, entries: Sequence[Entry], quietly: bool = False) -> list[Invoice]:
        invoices = []
        for done, entry in enumerate(entries):
            self._rehearsal.progress.report("Reading invoices", done, len(entries))
            try:
                found = self._reader.read(entry)
            except UnreadableDocument as error:
                if not (quietly and self._rehearsal.services.reader.is_picture(entry.name)):
                    self._unreadable.append(str(error))
                continue
            kind = found[0].candidates.kind
            if kind in TITLES and not (quietly and not found[0].candidates.totals and not found[0].candidates.numbers):
                invoices += [invoice for invoice in found if invoice.candidates.kind in TITLES]
            elif kind is Label.OFFER and not quietly:
                self._leave_out(entry, "not an invoice but a quote, order, statement or list")
            elif not quietly:
                self._leave_out(entry, "not an invoice or receipt")
        return invoices

    def _like_those_named(self, entries: Sequence[Entry], alone: bool) -> list[Invoice]:
        """Of the kind and on the topic that the request's words give, as in "the taxi receipts"."""
        invoices = self._read(entries, quietly=True)
        wanted = [telling_words(said) for said in self._selector.named]
        kinds = {kind for words in wanted for kind in map(_kind_named, words) if kind}
        topics = [
            [word for word in words if not (_kind_named(word) or word in _COUNTS or word.isdigit() and len(word) < 3)]
            for words in wanted
        ]
        invoices = [invoice for invoice in invoices if any(self._is_about(invoice, topic) for topic in topics)]
        kinds |= {Label.CREDIT}
        alike = [
            invoice
            for invoice in invoices
            if invoice.candidates.kind in kinds or holds_all(words_of(invoice.entry.path), wanted[0])
        ]
        # People call any of them a bill, so the kind matters only where there is a choice.
        if alone and not alike:
            return invoices
        for invoice in invoices:
            if invoice not in alike:
                self._leave_out(
                    invoice.entry, f"not {listed(self._selector.named, last='or')} but {invoice.candidates.kind}s"
                )
        return alike

    def _is_about(self, invoice: Invoice, topic: Sequence[str]) -> bool:
        if not topic:
            return True
        text = self._rehearsal.document(invoice.entry).plain_text()
        currencies = " ".join(total.value.currency for total in invoice.candidates.totals)
        return holds_all(
            list({*words_of(f"{invoice.entry.path} {currencies} {invoice.candidates.currency_name} {text}")}), topic
        )

    def _without_copies(self, invoices: Sequence[Invoice]) -> list[Invoice]:
        """A copy has the same bytes, or the same sender, number, date and total, as when it was saved in two formats."""
        sets = duplicate_sets(self._rehearsal.stage, dict.fromkeys(invoice.entry for invoice in invoices))
        originals = {copy: first for first, *copies in sets for copy in copies}
        kept: dict[object, Invoice] = {}
        for invoice in invoices:
            found = invoice.candidates
            fields = (found.numbers, found.totals, found.issued, found.senders)
            key = tuple(one.value for field in fields for one in field[:1]) if all(fields[:3]) else invoice
            if invoice.entry in originals:
                self._leave_out(invoice.entry, f"an exact copy of {originals[invoice.entry].path}")
            elif (first := kept.setdefault(key, invoice)) is not invoice:
                self._leave_out(invoice.entry, f"the same number, date and total as {first.entry.path}")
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
        if selector.newest or selector.oldest:
            days = {bill: bill.invoice.issued.value for bill in bills if bill.invoice.issued}
            kept = sorted(days, key=days.__getitem__, reverse=bool(selector.newest))[
                : selector.newest or selector.oldest
            ]
        if selector.largest or selector.smallest:
            orders = (
                sorted(group, key=lambda bill: bill.amount, reverse=bool(selector.largest))
                for group in by_currency(kept).values()
            )
            kept = [bill for order in orders for bill in order[: selector.largest or selector.smallest]]
        if len(kept) < len(bills):
            ranks = [f"{count} {name}" for name in _RANKS if (count := getattr(selector, name))]
            self._rehearsal.note(f"Counted: only the {listed(ranks)} of {len(bills):,}.")
        return kept

    def _leave_out(self, entry: Entry, why: str) -> None:
        if entry.path not in (paths := self._left_out.setdefault(why, [])):
            paths.append(entry.path)


def _kind_named(word: str) -> Label | None:
    return next((kind for kind in TITLES for form in (word, word.removesuffix("s")) if wording(form).has(kind)), None)


def _holds(moment: datetime, condition: str, said: str) -> bool:
    if condition in ("older", "newer"):
        return (moment < datetime.now() - parse_age(said)) == (condition == "older")
    return parse_period(said)(moment) == {"before": -1, "during": 0, "after": 1}[condition]
