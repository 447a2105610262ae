"""An invoice's fields, each picked only when it is first asked for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, time
from functools import cached_property

from saysod.child import Child, ChildFailed, Limits
from saysod.documents.model import Document, UnreadableDocument
from saysod.fields.labels import kind_named
from saysod.fields.picking import Picker
from saysod.fields.values import Candidates, Day, Found, Total
from saysod.workspace.stage import Stage
from saysod.workspace.tree import Entry

_MOST_CHARACTERS = 500_000
_LIMITS = Limits(seconds=60, megabytes=1000)


@dataclass(eq=False)
class Invoice:
    entry: Entry
    candidates: Candidates
    warnings: Sequence[str]
    picker: Picker

    @cached_property
    def total(self) -> Found[Total] | None:
        return self.picker.pick("What is the final total of the whole invoice?", self.candidates.totals)

    @cached_property
    def issued(self) -> Found[Day] | None:
        return self.picker.pick("On what date was the invoice issued?", self.candidates.issued)

    @cached_property
    def due(self) -> Found[Day] | None:
        """A printed date wins over the terms."""
        terms = self.candidates.terms
        if self.candidates.due or not terms or not self.issued:
            return self.picker.pick("What is the last date for payment?", self.candidates.due)
        days = tuple(map(terms.value.counted_from, self.issued.value))
        return Found(days, terms.written, terms.line, terms.place)

    @cached_property
    def number(self) -> Found[str] | None:
        return self.picker.pick("What is the invoice number?", self.candidates.numbers)

    @cached_property
    def sender(self) -> Found[str] | None:
        question = "Which business issued this invoice?"
        return self.picker.pick(question, self.candidates.senders, self.candidates.letterhead)


@dataclass(frozen=True)
class InvoiceReader:
    stage: Stage
    child: Child
    document: Callable[[Entry], Document]
    picker: Picker

    def read(self, entry: Entry) -> list[Invoice]:
        """One for each invoice in the file, or one of no kind if there is none. Raises UnreadableDocument."""
        try:
            document = self.document(entry)
            if len(document.plain_text()) > _MOST_CHARACTERS:
                raise UnreadableDocument(
                    f"{entry.path} is too long for an invoice: it has over {_MOST_CHARACTERS:,} characters."
                )
            found: list[Candidates] = self.child.call(
                "saysod.fields.finding:find_candidates",
                document,
                entry.name,
                limits=_LIMITS,
                progress=self.stage.progress,
            )
        except PermissionError as error:
            raise UnreadableDocument(f"{entry.path} may not be read by your account.") from error
        except ChildFailed as failure:
            raise UnreadableDocument(
                f"{entry.path} could not be read: finding its fields {failure.cause}."
            ) from failure
        return [Invoice(entry, candidates, document.warnings, self.picker) for candidates in found]

    def is_a(self, entry: Entry, word: str) -> bool:
        """Such as "invoices", in any language. False for a word that names no such paper."""
        try:
            return bool(kind := kind_named(word)) and self.read(entry)[0].candidates.kind is kind
        except UnreadableDocument:
            return False

    def for_names(self, entries: Sequence[Entry], field: str) -> dict[Entry, str | datetime | None]:
        """A field as a name template spells it. None where the file does not give it beyond doubt."""
        values: dict[Entry, str | datetime | None] = dict.fromkeys(entries)
        for done, entry in enumerate(entries):
            self.stage.progress.report("Reading invoices", done, len(entries))
            try:
                invoices = [] if entry.is_folder else self.read(entry)
            except UnreadableDocument:
                continue
            if len(invoices) == 1 and invoices[0].candidates.kind:
                values[entry] = self._spelt(invoices[0], field)
        return values

    def _spelt(self, invoice: Invoice, field: str) -> str | datetime | None:
        found: Found[Total | Day | str] | None = getattr(invoice, field)
        match found and found.value:
            case Total(amount):
                return str(amount)
            case str(text):
                return text.rstrip(".")
            case (day,):
                return datetime.combine(day, time())
            case (one, other):
                self.stage.notes.append(f"The date in {invoice.entry.path} may be {one} or {other}.")
        return None
