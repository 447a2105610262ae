"""From a document to the candidates for its fields. This runs in the child process."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import groupby

from babel.numbers import get_currency_name, get_currency_precision

from saysod.documents.model import Document
from saysod.fields.amounts import amounts_in
from saysod.fields.currencies import currency_of, day_comes_first
from saysod.fields.dates import dates_in
from saysod.fields.identity import find_numbers, kind_of
from saysod.fields.labels import TITLES, Label, language_of, wording
from saysod.fields.lines import Line, lines_of, quoted, without
from saysod.fields.schedule import find_schedule
from saysod.fields.senders import find_senders
from saysod.fields.totals import figures_in, find_totals, unpaid
from saysod.fields.values import Candidates, Found, Total

_LETTERHEAD_LINES = 6


def find_candidates(document: Document, name: str) -> list[Candidates]:
    """One for each invoice in the file, or one of no kind."""
    lines = lines_of(document)
    parts = _split_at_new_numbers(lines)
    if len(parts) > 1:
        found = [_candidates(part, name) for part in parts]
        kinds = {one.kind for one in found}
        # A receipt that follows its invoice is for the same money.
        if all(one.totals for one in found) and (kinds <= {Label.INVOICE, Label.CREDIT} or kinds == {Label.RECEIPT}):
            return found
    return [_candidates(lines, name)]


def _split_at_new_numbers(lines: Sequence[Line]) -> list[list[Line]]:
    parts: list[list[Line]] = []
    seen: set[str] = set()
    for _, group in groupby(lines, key=lambda line: (line.place.page, line.place.sheet)):
        page = list(group)
        numbers = [one.value for one in find_numbers(page, None) if wording(one.line).has(Label.OWN_NUMBER, *TITLES)]
        if not parts or (seen and numbers and numbers[0] not in seen):
            parts.append([])
        parts[-1] += page
        seen.update(numbers)
    return parts


def _candidates(lines: Sequence[Line], name: str) -> Candidates:
    text = "\n".join(line.text for line in lines)
    language = language_of(text)
    dates = dates_in(lines, language)
    undated = without(lines, dates)
    amounts = amounts_in(undated)
    figures = figures_in(lines, amounts)
    kind = kind_of(undated, {figure.role for figure in figures if figure.role and figure.is_plain}, name)
    totals = []
    for found in find_totals(figures):
        size = abs(found.value.value)
        amount = -size if kind is Label.CREDIT else found.value.value
        owed = unpaid(size, figures, lines) if kind is Label.INVOICE and amount > 0 else Decimal(0)
        currency = currency_of(found.value.sign, text, language)
        unit = Decimal(10) ** -max(get_currency_precision(currency), 2 if size % 1 else 0)
        total = Total(amount.quantize(unit), currency, owed.quantize(unit))
        totals.append(Found(total, found.written, found.line, found.place))
    currency = totals[0].value.currency if totals else ""
    issued, due, terms = find_schedule(lines, dates, language, day_comes_first(text, language, currency))
    senders = find_senders(lines)
    letterhead = [*(quoted(line.text) for line in lines[:_LETTERHEAD_LINES]), *(one.line for one in senders)]
    return Candidates(
        kind=kind,
        totals=totals,
        issued=issued,
        due=due,
        terms=terms,
        numbers=find_numbers(without(undated, [spot for spot in amounts if spot.value.sign]), kind),
        senders=senders,
        currency_name=get_currency_name(currency, locale="en"),
        letterhead="\n".join(dict.fromkeys(letterhead)),
    )
