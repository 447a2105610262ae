"""When an invoice was issued, and when it is due. This runs in the child process."""

import re
from collections.abc import Sequence
from dataclasses import replace

from saysod.fields.dates import dates_without_year
from saysod.fields.labels import TITLES, Label, Wording, wording
from saysod.fields.lines import Labelled, Line, Spot, distinct, label_all, quoted, without
from saysod.fields.values import Day, Found, Terms

_CLAUSE_END = re.compile(r"[;,] |(?<=\w{4})\. ")
_COUNT = re.compile(r"(?<![\w.,/-])(\d{1,3})\)?[ -]?([^\W\d]+(?: [^\W\d]+)?)")
_NET_DAYS = re.compile(r"\b(?:net(?:to)? ?|n/)(\d{1,3})(?![\d%]|[.,]\d)", re.IGNORECASE)
_MOST_CANDIDATES = 4


def find_schedule(
    lines: Sequence[Line], spots: Sequence[Spot[Day]], language: str, day_first: bool | None
) -> tuple[list[Found[Day]], list[Found[Day]], Found[Terms] | None]:
    """The candidates for the issue date and the due date, and the terms. `day_first` is the custom of its country."""
    dates = label_all(lines, spots, _role)
    issued = _issued(dates, lines)
    due = distinct(date.found for date in dates if _role(date.label) is Label.DUE)[:_MOST_CANDIDATES]
    terms = _terms(lines)
    order = _order_that_fits(issued[0].value, due[0].value, terms) if issued and due else None
    if order is None and day_first is not None:
        order = 0 if day_first else -1
    if order is not None:
        issued, due = ([replace(one, value=(one.value[order],)) for one in found] for found in (issued, due))
    if issued and not due:
        yearless = dates_without_year(without(lines, spots), language, min(issued[0].value))
        due = distinct(date.found for date in label_all(lines, yearless, _role) if _role(date.label) is Label.DUE)
    return issued, due, terms


def _role(label: Wording) -> Label | None:
    asks_for_payment = label.has(Label.PAYABLE) or (label.has(Label.TERMS) and not label.has(Label.PART))
    if label.has(Label.DUE) or (asks_for_payment and not label.has(Label.PAID, Label.ISSUED)):
        return Label.OTHER_DATE if label.has(Label.ASIDE, Label.EARLIER) else Label.DUE
    if label.has(Label.ISSUED) and not label.before(Label.ISSUED).last(1).has(Label.OTHER_DATE, Label.EARLIER):
        return Label.ISSUED
    if label.has(Label.OTHER_DATE, Label.EARLIER):
        return Label.OTHER_DATE
    return Label.DATE if label.last(2).has(Label.DATE) or label.has(*TITLES) else None


def _issued(dates: Sequence[Labelled[Day]], lines: Sequence[Line]) -> list[Found[Day]]:
    """The best kind of label wins. Of dates with none, those beside an amount are mostly of the things billed."""
    dates = [date for date in dates if not _ends_a_sentence_about_another(date, lines)]
    plain = [date for date in dates if _role(date.label) is Label.DATE]
    ranks = (
        [date for date in dates if _role(date.label) is Label.ISSUED],
        [date for date in plain if not date.is_below_label and not date.label.has(Label.PAID)][:1],
        [date for date in plain if not re.search(r"\d[.,]\d\d\b(?![./])", lines[date.row].text)],
        [date for date in dates if not _role(date.label) and not date.label.phrases],
        [date for date in dates if _role(date.label) in (None, Label.DATE)],
    )
    return distinct(date.found for date in next(filter(None, ranks), []))[:_MOST_CANDIDATES]


def _ends_a_sentence_about_another(date: Labelled[Day], lines: Sequence[Line]) -> bool:
    """As in "your order 12 / dated 3 May", broken over two lines."""
    is_continued = date.row > 0 and lines[date.row].text[0].islower() and _role(date.label) is not Label.ISSUED
    return is_continued and wording(lines[date.row - 1].cells[-1]).has(Label.OTHER_DATE)


def _order_that_fits(issued: Day, due: Day, terms: Found[Terms] | None) -> int | None:
    """The one reading, as an index into a Day, under which the due date follows the issue date as the terms say."""
    possible = [order for order in (0, -1) if issued[order] <= due[order]]
    exact = [order for order in possible if terms and terms.value.counted_from(issued[order]) == due[order]]
    return next((orders[0] for orders in (exact, possible) if len(orders) == 1), None)


def _terms(lines: Sequence[Line]) -> Found[Terms] | None:
    """The longest, since a shorter one is the time in which a discount may be taken."""
    found = []
    for upper, line in zip([None, *lines], lines, strict=False):
        is_headed = upper and any(wording(cell).is_only(Label.TERMS, Label.DUE) for cell in upper.cells)
        for clause in _CLAUSE_END.split(line.text):
            words = wording(clause)
            is_of_payment = is_headed or words.has(Label.DUE, Label.PAYABLE, Label.TERMS)
            days = [int(count) for count, unit in _COUNT.findall(clause) if wording(unit).starts_with(Label.DAYS)]
            days += [int(count) for count in _NET_DAYS.findall(clause) if int(count) <= 120]
            if not days and words.has(Label.AT_ONCE):
                days = [0]
            if days and is_of_payment and (not words.has(Label.ASIDE) or len(set(days)) > 1):
                found.append(Found(Terms(max(days), words.has(Label.MONTH_END)), clause, quoted(clause), line.place))
    return max(found, key=lambda terms: terms.value.days, default=None)
