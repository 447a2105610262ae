"""From a document to the candidates for its fields. This runs in the child process."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import groupby

from babel.numbers import get_currency_name, get_currency_precision

from saysod.documents.model import Document
from saysod.fields.amounts import amounts_in, country_of, currency_of
from saysod.fields.dates import dates_in
from saysod.fields.identity import find_numbers, is_list_of_invoices, kind_of
from saysod.fields.labels import TITLES, Label, language_of, wording
from saysod.fields.lines import Line, lines_of, quoted, without
from saysod.fields.schedule import find_schedule
from saysod.fields.senders import find_senders
from saysod.fields.totals import Figure, figures_in, find_totals, unpaid
from saysod.fields.values import Candidates, Found, Total

_LETTERHEAD = 6


def find_candidates(document: Document, name: str) -> list[Candidates]:
    """One for each invoice in the file. Another starts on a page with a number of its own, if all have a total."""
    lines = lines_of(document)
    parts: list[list[Line]] = []
    seen: set[str] = set()
    for _, group in groupby(lines, key=lambda line: (line.place.page, line.place.sheet)):
        page = list(group)
        numbers = [
            number.value for number in find_numbers(page, None) if wording(number.line).has(Label.OWN_NUMBER, *TITLES)
        ]
        if not parts or (seen and numbers and numbers[0] not in seen):
            parts.append([])
        parts[-1] += page
        seen.update(numbers)
    found = [_candidates(part, name) for part in parts]
    return (
        found
        if len(found) == 1 or (found and all(one.totals and one.kind for one in found))
        else [_candidates(lines, name)]
    )


def _candidates(lines: Sequence[Line], name: str) -> Candidates:
    text = "\n".join(line.text for line in lines)
    language = language_of(text)
    country = country_of(text, language)
    dates = dates_in(lines, language)
    undated = without(lines, dates)
    amounts = amounts_in(undated)
    figures = figures_in(lines, amounts)
    kind = Label.OFFER if is_list_of_invoices(lines) else _kind(undated, figures, text, name)
    totals = []
    for found in find_totals(figures):
        currency = currency_of(found.value.sign, text, country)
        size = abs(found.value.value)
        amount = -size if kind is Label.CREDIT else found.value.value
        owed = unpaid(size, figures, lines) if kind is Label.INVOICE and amount > 0 else Decimal(0)
        unit = Decimal(10) ** -max(get_currency_precision(currency), 2 if size % 1 else 0)
        total = Total(amount.quantize(unit), currency, owed.quantize(unit))
        totals.append(Found(total, found.written, found.line, found.place))
    currency = totals[0].value.currency if totals else ""
    day_first = _day_comes_first(language, country, currency)
    numbers = find_numbers(without(undated, [spot for spot in amounts if spot.value.sign]), kind)
    senders = find_senders(lines)
    letterhead = dict.fromkeys([*(quoted(line.text) for line in lines[:_LETTERHEAD]), *(one.line for one in senders)])
    schedule = find_schedule(lines, dates, language, day_first)
    return Candidates(
        kind, totals, *schedule, numbers, senders, get_currency_name(currency, locale="en"), "\n".join(letterhead)
    )


def _kind(lines: Sequence[Line], figures: Sequence[Figure], text: str, name: str) -> Label | None:
    """Where there is no title, a total alone could be a budget's, so it takes one more sign."""
    roles = {figure.role for figure in figures}
    names_a_total = bool(roles & {Label.TOTAL, Label.GROSS, Label.PAYABLE, Label.PAID})
    if (titled := kind_of(lines, names_a_total)) or not names_a_total:
        return titled
    if wording(text).has(Label.OWN_NUMBER, Label.ISSUED) or Label.PAYABLE in roles or wording(name).has(Label.INVOICE):
        return Label.INVOICE
    if wording(name).has(Label.RECEIPT) or (len(roles - {None, Label.ASIDE}) > 1 and roles & {Label.TAX, Label.PAID}):
        return Label.INVOICE if wording(text).has(Label.DUE) else Label.RECEIPT
    return None


def _day_comes_first(language: str, country: str, currency: str) -> bool | None:
    """Only the United States and a few others write the month first, and dollars are billed from everywhere."""
    if language != "en":
        return True
    if country == "CA" or (not country and currency in ("", "USD", "CAD", "PHP")):
        return None
    return country != "US" if currency in ("", "USD") or country != "US" else None
