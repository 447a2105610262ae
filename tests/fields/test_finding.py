"""What code alone finds, with no model to choose."""

import json
from datetime import date
from decimal import Decimal
from pathlib import Path
from runpy import run_path

import pytest
from babel.dates import format_date
from babel.numbers import format_currency
from hypothesis import given, settings
from hypothesis import strategies as st

from harness import SAMPLES
from saysod.documents.model import Document, Paragraph, Place
from saysod.documents.parsers.dispatch import parse
from saysod.documents.parsers.formats import format_named
from saysod.fields.finding import find_candidates
from saysod.fields.labels import TITLES
from saysod.fields.report import spelt
from saysod.progress import Progress

WRITTEN = run_path(str(Path(__file__).with_name("specimens.py")))
LOCALES = st.sampled_from(
    ["en_US", "en_GB", "en_IN", "de_DE", "de_CH", "fr_FR", "es_ES", "pt_BR", "it_IT", "nl_NL", "pl_PL", "sv_SE"]
)
seeded = settings(derandomize=True, deadline=None, max_examples=200, database=None)


def found_in(*pages):
    blocks = (Paragraph(text, Place(page=number)) for number, text in enumerate(pages, 1))
    return find_candidates(Document(tuple(blocks)), "scan.pdf")


@pytest.mark.parametrize("name", WRITTEN["SPECIMENS"])
def test_each_field_is_narrowed_to_the_right_value(name):
    text, expected = WRITTEN["SPECIMENS"][name]
    [found] = found_in(text)
    due = [one.value for one in found.due]
    if not due and found.terms:
        due = [tuple(map(found.terms.value.counted_from, one.value)) for one in found.issued]
    fields = [
        [f"{one.value.amount} {one.value.currency}" for one in found.totals],
        [str(one.value.unpaid or 0) for one in found.totals],
        [spelt(one.value) for one in found.issued],
        map(spelt, due),
        [one.value for one in found.numbers],
        [one.value for one in found.senders[:1]],
    ]
    assert found.kind in TITLES
    assert " | ".join(" / ".join(values) or "-" for values in fields) == expected


@pytest.mark.parametrize("name", WRITTEN["NOT_INVOICES"])
def test_other_papers_with_amounts_have_no_total_to_count(name):
    [found] = found_in(WRITTEN["NOT_INVOICES"][name])
    assert found.kind not in TITLES or not found.totals


def test_an_invoice_cut_off_before_its_total_has_none():
    [found] = found_in("Invoice 5\nDesk  $400.00\nChair  $150.00\nSubtotal  $550.00\nTax  $44.00")
    assert found.totals == []


def test_pages_are_separate_invoices_only_where_their_numbers_differ():
    first, second = "Invoice 5\nTotal  $10.00", "Invoice 6\nTotal  $25.00"
    assert [one.totals[0].value.amount for one in found_in(first, second)] == [10, 25]
    [whole] = found_in("Invoice 5\nDesk  $10.00\nPage total  $10.00", "Invoice 5\nLamp  $15.00\nTotal  $25.00")
    assert [total.citation for total in whole.totals] == ['page 2: "Total $25.00"']


@seeded
@given(LOCALES, st.sampled_from(["EUR", "USD", "GBP", "CHF", "INR", "BRL"]), st.integers(-(10**9), 10**9).filter(bool))
def test_an_amount_is_read_as_any_locale_writes_it(locale, currency, cents):
    amount = Decimal(cents) / 100
    [found] = found_in(f"Invoice 1\nTotal: {format_currency(amount, currency, locale=locale)}")
    assert [(total.value.amount, total.value.currency) for total in found.totals] == [(amount, currency)]


@seeded
@given(LOCALES, st.sampled_from(["short", "medium", "long", "full"]), st.dates(date(2000, 1, 1), date(2099, 1, 1)))
def test_a_date_is_never_misread_however_a_locale_writes_it(locale, width, day):
    [found] = found_in(f"Invoice 1\nDue date: {format_date(day, width, locale)}")
    assert day in found.due[0].value


@seeded
@given(st.lists(st.sampled_from([*"0123456789.,-/ $€\n(", "  ", "Total", "Invoice", "Due", "May", "net ", "9999"])))
def test_no_text_breaks_the_search(pieces):
    [found] = found_in("".join(pieces))
    assert all(0 <= total.value.unpaid <= abs(total.value.amount) for total in found.totals)


@pytest.mark.skipif(not SAMPLES.exists(), reason="the public samples are absent")
def test_public_invoices_give_their_published_values():
    expected = {
        name: values
        for name, values in json.loads((SAMPLES / "expected.json").read_text()).items()
        if name.startswith("invoices/")
    }
    read = {}
    for name in expected:
        with (SAMPLES / name).open("rb") as file:
            [found] = find_candidates(parse(file, format_named(name), Progress()), name)
        [total], [issued] = found.totals, found.issued
        read[name] = {"total": float(total.value.amount), "currency": total.value.currency, "date": spelt(issued.value)}
        read[name] |= {"due": " / ".join(spelt(due.value) for due in found.due)} if found.due else {}
    assert read == expected
