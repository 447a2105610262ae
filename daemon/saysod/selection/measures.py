"""Sizes, ages and periods, as a selector spells them."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime, timedelta

SIZE_UNITS = {"B": 1, "KB": 10**3, "MB": 10**6, "GB": 10**9, "TB": 10**12}
AGE_UNITS = {"minutes": 1 / 1440, "hours": 1 / 24, "days": 1, "weeks": 7, "months": 365.25 / 12, "years": 365.25}
SIDES = {"before": {-1}, "during": {0}, "after": {1}, "since": {0, 1}, "until": {-1, 0}}
"""By condition, where `parse_period` has to place a moment."""
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
RELATIVE_PERIODS = (
    *("today", "yesterday"),
    *(f"{which} {unit}" for which in ("this", "last") for unit in ("week", "month", "year")),
)

_AMOUNT = re.compile(r"\s*(\d{1,15}(?:[.,]\d{3})*(?:[.,]\d+)?)\s*([a-zA-Z]*)\s*")

Bounds = Callable[[datetime], int]
"""Tells whether a moment is before a period (-1), in it (0) or after it (1)."""


def plain_number(number: str) -> str:
    """With a point and no thousands marks: 1,500 is 1500, but 1,5 is 1.5 and 1.234,5 is 1234.5."""
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?", number):
        return number.replace(",", "")
    has_points_for_thousands = "," in number or number.count(".") > 1
    return number.replace(".", "").replace(",", ".") if has_points_for_thousands else number


def parse_size(text: str) -> float:
    found = _AMOUNT.fullmatch(text)
    if not found or (unit := found[2].upper() or "B") not in SIZE_UNITS:
        raise ValueError(f'{text!r} is not a size such as "5 MB"')
    return float(plain_number(found[1])) * SIZE_UNITS[unit]


def parse_age(text: str) -> timedelta:
    found = _AMOUNT.fullmatch(text)
    if not found or (unit := found[2].lower().removesuffix("s") + "s") not in AGE_UNITS:
        raise ValueError(f'{text!r} is not an age such as "30 days"')
    return timedelta(days=min(float(plain_number(found[1])) * AGE_UNITS[unit], 500_000))


def parse_period(text: str) -> Bounds:
    """A month's name alone stands for its latest occurrence."""
    today, spelt = date.today(), text.strip().lower()
    if len(ends := spelt.split("..")) == 2:
        first, last = map(parse_period, ends)
        return lambda moment: min(first(moment), 0) or max(last(moment), 0)
    if spelt.title() in MONTHS:
        month = MONTHS.index(spelt.title()) + 1
        return _leading((today.year - (month > today.month), month))
    if found := re.fullmatch(r"(\d{4})(?:-(\d\d?)(?:-(\d\d?))?)?", spelt):
        parts = [int(part) for part in found.groups() if part]
        with suppress(ValueError):
            date(*[*parts, 1, 1][:3])  # Raises for a day that does not exist.
            return _leading(tuple(parts))
    if spelt not in RELATIVE_PERIODS:
        raise ValueError(f'{text!r} is not a period such as "2024", "2024-03", "2024-03-15", "March" or "last week"')
    back = int(spelt == "yesterday" or spelt.startswith("last"))
    if spelt.endswith("week"):
        week = (today - timedelta(weeks=back)).isocalendar()[:2]
        return lambda moment: _compare(moment.isocalendar()[:2], week)
    if spelt.endswith("month"):
        return _leading((today.replace(day=1) - timedelta(days=back)).timetuple()[:2])
    return _leading((today.year - back,) if spelt.endswith("year") else (today - timedelta(back)).timetuple()[:3])


def _leading(parts: tuple[int, ...]) -> Bounds:
    return lambda moment: _compare(moment.timetuple()[: len(parts)], parts)


def _compare(left: tuple[int, ...], right: tuple[int, ...]) -> int:
    return (left > right) - (left < right)
