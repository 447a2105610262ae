"""What is found in an invoice. The daemon imports this, and only the child imports the code that finds it."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from typing import Generic, TypeVar

from saysod.documents.model import Place
from saysod.fields.labels import Label

Value = TypeVar("Value", covariant=True)

Day = tuple[date, ...]
"""One date, or both readings of one whose order of day and month could not be settled."""


@dataclass(frozen=True)
class Found(Generic[Value]):
    value: Value
    written: str
    """The value as the document spells it."""
    line: str
    """With its label."""
    place: Place

    @property
    def citation(self) -> str:
        return ": ".join(filter(None, [self.place.citation, f'"{self.line}"']))


@dataclass(frozen=True)
class Total:
    """With tax, before any payment, and negative for a credit note."""

    amount: Decimal
    currency: str
    """An ISO code, a sign that several currencies share, or empty."""
    unpaid: Decimal


@dataclass(frozen=True)
class Terms:
    days: int
    to_month_end: bool = False

    def counted_from(self, issued: date) -> date:
        due = issued + timedelta(self.days)
        return due.replace(day=monthrange(due.year, due.month)[1]) if self.to_month_end else due


@dataclass(frozen=True)
class Candidates:
    """For each field, the values that code could not decide between."""

    kind: Label | None
    """What the document calls itself, or else what its labels suggest. None if it is nothing like an invoice."""
    totals: list[Found[Total]]
    issued: list[Found[Day]]
    due: list[Found[Day]]
    terms: Found[Terms] | None
    numbers: list[Found[str]]
    senders: list[Found[str]]
    currency_name: str
    """In English, such as "US Dollar"."""
    letterhead: str
    """The first lines and those that name a possible sender, for the model to tell the parties apart by."""
