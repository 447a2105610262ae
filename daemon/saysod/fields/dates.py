"""Dates in any spelling. This runs in the child process."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from functools import cache

from babel.dates import get_month_names

from saysod.documents.model import Place
from saysod.fields.lines import Line, Spot, cells_of
from saysod.fields.values import Day
from saysod.selection.words import fold

_LANGUAGES = "en de fr es pt it nl pl cs sv da nb fi tr ru uk el hu ro id"
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th|er|o)?"
_MONTH = r"(?P<month>[^\W\d_]{3,12})\.?"
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_ANY_YEAR = r"'?(?P<year>(?:19|20)?\d\d)"
_SPELLINGS = [
    re.compile(rf"(?<![A-Za-z\d/])(?<![A-Za-z\d][-.]){spelling}(?![\d%]|[/.,]\d)", re.IGNORECASE)
    for spelling in (
        rf"{_YEAR} ?[-/.年년] ?(?P<month>[01]?\d) ?[-/.月월] ?{_DAY}(?!-\d)[日일]?",
        rf"{_DAY}(?P<mark>[-/.]) ?(?P<month>[0-3]?\d)(?P=mark) ?{_ANY_YEAR}",
        rf"{_DAY}\.?[-/ ]?(?:of |de )?{_MONTH} ?[-/,]? ?(?:del? )?{_ANY_YEAR}(?!:\d)",
        rf"{_MONTH}[-/ ]{_DAY} ?[-/, ] ?{_YEAR}",
        rf"{_MONTH} {_DAY}, {_ANY_YEAR}(?!:\d)",
        rf"{_YEAR}\.?[-/ ]{_MONTH}[-/ ]{_DAY}",
    )
]
_WITHOUT_YEAR = [
    re.compile(rf"(?<!\w){spelling}(?!\w|[.,]\d)", re.IGNORECASE)
    for spelling in (rf"{_DAY}\.? (?:of |de )?{_MONTH}", rf"{_MONTH} {_DAY}")
]


def dates_in(lines: Sequence[Line], language: str) -> list[Spot[Day]]:
    """In reading order. One that is still ambiguous after the others are consulted has its day-first reading first."""
    matches = list(_matches(lines, _SPELLINGS, language))
    shown = {next(iter(days)) for _, days in matches if len(days) == 1}
    orders = shown & {"DM", "MD"}
    return [
        Spot(_settled(days, orders), spot.row, spot.column, spot.start, spot.end)
        for spot, days in sorted(matches, key=lambda match: (match[0].row, match[0].column, match[0].start))
    ]


def dates_without_year(lines: Sequence[Line], language: str, earliest: date) -> list[Spot[Day]]:
    """Each is the first such day from `earliest` on."""
    spots = []
    for spot, days in _matches(lines, _WITHOUT_YEAR, language, earliest.year):
        with suppress(ValueError):
            day = days[""].replace(year=earliest.year + (days[""] < earliest))
            spots.append(Spot[Day]((day,), spot.row, spot.column, spot.start, spot.end))
    return spots


def date_in_question(question: str) -> Day:
    """Empty unless it gives exactly one."""
    spots = dates_in([Line((question,), Place())], "en")
    return spots[0].value if len(spots) == 1 else ()


def _matches(
    lines: Sequence[Line], spellings: Sequence[re.Pattern[str]], language: str, year: int = 0
) -> Iterator[tuple[Spot[None], dict[str, date]]]:
    for row, column, cell in cells_of(lines):
        for spelling in spellings if any(map(str.isdigit, cell)) else ():
            for match in spelling.finditer(cell):
                if days := _readings(match.groupdict(), language, year):
                    yield Spot(None, row, column, *match.span()), days
                    cell = cell[: match.start()] + "…" * len(match[0]) + cell[match.end() :]


def _readings(parts: dict[str, str], language: str, year: int) -> dict[str, date]:
    """By the order of day and month that each assumes, if it assumes any."""
    year = year or int(parts["year"] if len(parts["year"]) == 4 else f"20{parts['year']}")
    day, name = int(parts["day"]), fold(parts["month"])
    month = int(name) if name.isdigit() else _months(language).get(name) or _any_month(name)
    orders = {"DM": (month, day), "MD": (day, month)} if "mark" in parts and day != month else {"": (month, day)}
    days = {}
    for order, (month, day) in orders.items():
        with suppress(ValueError):
            days[order] = date(year, month, day)
    # Where dots separate the parts, the day comes first unless it cannot.
    return {"": days["DM"]} if parts.get("mark") == "." and len(days) == 2 else days


def _settled(days: dict[str, date], orders: set[str]) -> Day:
    if len(days) == 2 and len(orders) == 1:
        return (days[next(iter(orders))],)
    return tuple(days.values())


def _any_month(name: str) -> int:
    return next((month for language in _LANGUAGES.split() if (month := _months(language).get(name))), 0)


@cache
def _months(language: str) -> dict[str, int]:
    names = {
        fold(name).rstrip("."): month
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for month, name in get_month_names(width, context, "en_GB" if language == "en" else language).items()
    }
    return {name[:3]: month for name, month in names.items() if language == "en"} | names
