"""The answer about a set of invoices. Every figure is computed here, and currencies are kept apart."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from enum import StrEnum
from typing import TypeVar, assert_never

from saysod.fields.focus import Focus
from saysod.fields.invoice import Invoice
from saysod.fields.labels import Label
from saysod.fields.values import Day, Found, Total
from saysod.selection.words import holds_all, telling_words, words_of
from saysod.wording import counted, listed

_MOST_LINES = 50

Key = TypeVar("Key")


class Standing(StrEnum):
    OVERDUE = "Overdue"
    UNCLEAR = "Unclear, as the date can be read two ways"
    NOT_YET_DUE = "Not yet due"
    UNDATED = "No due date found"
    SETTLED = "Paid, or nothing to pay"


@dataclass(frozen=True)
class Bill:
    """An invoice whose total is known."""

    invoice: Invoice
    total: Found[Total]

    @property
    def amount(self) -> Decimal:
        return self.total.value.amount

    @property
    def currency(self) -> str:
        return self.total.value.currency

    def as_paid(self) -> "Bill":
        return replace(self, total=replace(self.total, value=replace(self.total.value, unpaid=Decimal(0))))

    def standing(self, today: date) -> Standing:
        if not self.total.value.unpaid:
            return Standing.SETTLED
        if not self.invoice.due:
            return Standing.UNDATED
        late = {day < today for day in self.invoice.due.value}
        return Standing.UNCLEAR if len(late) > 1 else Standing.OVERDUE if True in late else Standing.NOT_YET_DUE


def report(bills: Sequence[Bill], focus: Focus, question: str, today: date) -> list[str]:
    """Whatever the focus, the total is given, so that a misread question still gets a true answer."""
    overall = [f"Total of {_count(bills)}: {_sums(bills)}.", *_of_senders_named(bills, question)]
    match focus:
        case Focus.TOTAL | Focus.LIST:
            return [*overall, *_by_standing(bills, today, Standing, with_senders=focus is Focus.LIST)]
        case Focus.OVERDUE:
            return [*_overdue(bills, today), "", *overall]
        case Focus.UNPAID:
            unpaid = f"Unpaid, as far as the documents show: {_sums(bills, _unpaid)}."
            return [unpaid, *overall, *_by_standing(bills, today, Standing, with_senders=False)]
        case Focus.LARGEST | Focus.SMALLEST:
            title = focus.capitalize() + " in its currency" * (len(by_currency(bills)) > 1)
            lines = [f"{title}: {_line(bill, True)}" for bill in singled_out(bills, focus, today)]
            gaps = [
                _money(max(bill.amount for bill in group) - min(bill.amount for bill in group), currency)
                for currency, group in by_currency(bills).items()
                if len(group) > 1
            ]
            return [*lines, *[f"From the smallest to the largest: {listed(gaps)}."] * bool(gaps), *overall]
        case Focus.AVERAGE:
            means = [_money(_mean(group), currency) for currency, group in by_currency(bills).items()]
            return [f"Average: {listed(means, len(means))}.", *overall, *_lines(bills, with_senders=False)]
        case Focus.PER_SENDER | Focus.PER_MONTH:
            groups = _grouped(bills, _sender if focus is Focus.PER_SENDER else _month)
            sums = [f"{name}: {_sums(groups[name])}" for name in sorted(groups)]
            return [*overall, *sums, "", *_lines(bills, with_senders=False)]
        case _:
            assert_never(focus)


def singled_out(bills: Sequence[Bill], focus: Focus, today: date) -> list[Bill]:
    """Those that a later step gets, as in "move the overdue ones"."""
    if focus is Focus.OVERDUE:
        return [bill for bill in bills if bill.standing(today) is Standing.OVERDUE]
    if focus in (Focus.LARGEST, Focus.SMALLEST):
        extreme = max if focus is Focus.LARGEST else min
        best = {currency: extreme(bill.amount for bill in group) for currency, group in by_currency(bills).items()}
        return [bill for bill in bills if bill.amount == best[bill.currency]]
    return list(bills)


def by_currency(bills: Iterable[Bill]) -> dict[str, list[Bill]]:
    return _grouped(bills, lambda bill: bill.currency)


def spelt(day: Day) -> str:
    return " or ".join(map(str, sorted(day)))


def _overdue(bills: Sequence[Bill], today: date) -> list[str]:
    standings = {bill.standing(today) for bill in bills}
    lines = _by_standing(bills, today, (Standing.OVERDUE, Standing.UNCLEAR), with_senders=True)[1:]
    if Standing.OVERDUE not in standings:
        lines.insert(0, f"None is known to be overdue on {today}.")
    if undated := [bill.invoice.entry.path for bill in bills if bill.standing(today) is Standing.UNDATED]:
        lines += ["", f"{Standing.UNDATED}: {listed(undated, _MOST_LINES)}."]
    return lines


def _by_standing(bills: Sequence[Bill], today: date, shown: Iterable[Standing], with_senders: bool) -> list[str]:
    groups = _grouped(bills, lambda bill: bill.standing(today))
    if groups.keys() <= {Standing.UNDATED, Standing.SETTLED} and len(groups) == 1 and not with_senders:
        return _lines(bills, with_senders)
    lines = []
    for standing in filter(groups.__contains__, shown):
        group = groups[standing]
        owed = f" on {today}, with {_sums(group, _unpaid)} to pay" if standing is Standing.OVERDUE else ""
        lines += ["", f"{standing}{owed}:", *_lines(group, with_senders)]
    return lines


def _of_senders_named(bills: Sequence[Bill], question: str) -> list[str]:
    """The share of each sender that the question mentions, where others were selected too."""
    said = words_of(question)

    def is_named(sender: Found[str] | None) -> bool:
        return sender is not None and holds_all(said, telling_words(sender.value)[:2])

    named = [
        bill for bill in bills if any(map(is_named, bill.invoice.candidates.senders)) and is_named(bill.invoice.sender)
    ]
    shares = _grouped(named, _sender).items()
    return [f"Of that, from {name}: {_sums(group)}." for name, group in shares if len(group) < len(bills)]


def _lines(bills: Sequence[Bill], with_senders: bool) -> list[str]:
    lines = [f"- {_line(bill, with_senders)}" for bill in bills[:_MOST_LINES]]
    if len(bills) > _MOST_LINES:
        lines.append(f"… and {len(bills) - _MOST_LINES:,} more. Have the table saved to see them all.")
    return lines


def _line(bill: Bill, with_sender: bool) -> str:
    invoice, total = bill.invoice, bill.total
    sender = invoice.sender if with_sender or len(invoice.candidates.senders) == 1 else None
    facts = [*([sender.value] if sender else []), f"{_money(bill.amount, bill.currency)} ({total.citation})"]
    if others := [other.written for other in invoice.candidates.totals if other.written != total.written]:
        facts.append(f"picked by the model over {listed(others)}")
    if 0 < total.value.unpaid < bill.amount:
        facts.append(f"{_money(total.value.unpaid, bill.currency)} of it unpaid")
    if total.value.unpaid and (due := invoice.due):
        is_printed = due.written == spelt(due.value) and due.place == total.place
        facts.append(f"due {spelt(due.value)}" + ("" if is_printed else f" ({due.citation})"))
    return f"{invoice.entry.path}: {', '.join(facts)}"


def _count(bills: Sequence[Bill]) -> str:
    nouns: dict[Label | None, str] = {Label.RECEIPT: "receipt", Label.CREDIT: "credit note"}
    kinds = _grouped(bills, lambda bill: nouns.get(bill.invoice.candidates.kind, "invoice"))
    return listed([counted(len(group), noun) for noun, group in kinds.items()])


def _sums(bills: Sequence[Bill], part: Callable[[Bill], Decimal] = lambda bill: bill.amount) -> str:
    sums = [_money(sum(map(part, group), Decimal(0)), currency) for currency, group in by_currency(bills).items()]
    return listed(sums, len(sums))


def _unpaid(bill: Bill) -> Decimal:
    return bill.total.value.unpaid


def _mean(bills: Sequence[Bill]) -> Decimal:
    return round(sum((bill.amount for bill in bills), Decimal(0)) / len(bills), 2)


def _money(amount: Decimal, currency: str) -> str:
    return f"{currency} {amount:,}" if currency else f"{amount:,} in no stated currency"


def _sender(bill: Bill) -> str:
    return bill.invoice.sender.value if bill.invoice.sender else "Sender not found"


def _month(bill: Bill) -> str:
    days = bill.invoice.issued.value if bill.invoice.issued else ()
    return " or ".join(sorted({f"{day:%Y-%m}" for day in days})) or "Undated"


def _grouped(bills: Iterable[Bill], key: Callable[[Bill], Key]) -> dict[Key, list[Bill]]:
    groups: dict[Key, list[Bill]] = {}
    for bill in bills:
        groups.setdefault(key(bill), []).append(bill)
    return groups
