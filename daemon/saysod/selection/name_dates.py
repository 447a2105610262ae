"""The dates that stand in files' names."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from saysod.errors import Question
from saysod.selection.months import month_numbers
from saysod.selection.words import fold

_YEAR = r"(?P<year>(?:19|20)\d\d)"
_MONTH = r"(?<![^\W\d_])(?P<word>[^\W\d_]{3,10})"
_GAP = r"[-_., ]{0,2}"
# The fullest spelling is first.
_SPELLINGS = [
    re.compile(rf"(?<!\d){spelling}(?!\d)")
    for spelling in (
        rf"{_YEAR}(?P<gap>[-_. ])(?P<month>\d\d?)(?P=gap)(?P<day>\d\d?)",
        rf"{_YEAR}(?P<month>\d\d)(?P<day>\d\d)",
        rf"(?P<either>\d\d?)(?P<gap>[-_.])(?P<other>\d\d?)(?P=gap){_YEAR}",
        rf"(?P<day>\d\d?)(?:st|nd|rd|th)?{_GAP}{_MONTH}{_GAP}{_YEAR}",
        rf"{_MONTH}{_GAP}(?P<day>\d\d?)(?:st|nd|rd|th)?[-_., ]+{_YEAR}",
        rf"{_MONTH}{_GAP}{_YEAR}",
        rf"{_YEAR}{_GAP}{_MONTH}",
        rf"{_YEAR}[-_.](?P<month>\d\d)",
        rf"(?P<month>\d\d)[-_.]{_YEAR}",
        _YEAR,
    )
]


@dataclass(frozen=True)
class NameDate:
    start: int
    end: int
    year: int
    month: int | None
    day: int | None

    def spelt(self, layout: str = "YYYY-MM-DD") -> str:
        """A part that the name lacks is left out."""
        for part, value in (("YYYY", self.year), ("MM", self.month), ("DD", self.day)):
            layout = layout.replace(part, f"{value:02}" if value else "")
        return layout.strip("-._")


def dates_in(names: Sequence[str], needs_the_month: bool = True) -> list[NameDate | None]:
    """Whether 03-04-2021 is in March or April is for the other names to show."""
    readings = [next(filter(None, _readings(name)), {}) for name in names]
    orders = {order for own in readings if len(own) == 1 for order in own} - {"plain"}
    for name, own in zip(names, readings, strict=True):
        if needs_the_month and len(set(own.values())) > 1 and len(orders) != 1:
            raise Question(f"In {name}, does the day or the month come first? Give one name as it should become.")
    order = min(orders, default="day")
    return [own.get(order) or next(iter(own.values()), None) for own in readings]


def fullest_dates(text: str) -> list[NameDate]:
    """All that a sentence has, but not the year of "3 May 2021" by itself."""
    found = (date for own in _readings(text) for date in own.values())
    dates = [date for date in found if not text[date.end - 1].isalpha()]  # "2021 may go" has no month.
    spans = {range(date.start, date.end) for date in dates}
    return [date for date in dates if not any({*range(date.start, date.end)} < {*span} for span in spans)]


def _readings(name: str) -> Iterator[dict[str, NameDate]]:
    for found in (found for spelling in _SPELLINGS for found in spelling.finditer(name)):
        parts = found.groupdict()
        orders: dict[str, tuple[str | int | None, str | None]] = {"plain": (parts.get("month"), parts.get("day"))}
        if "word" in parts:
            month = month_numbers(short=True).get(fold(parts["word"]))
            orders = {"plain": (month, parts.get("day"))} if month else {}
        elif "either" in parts:
            orders = {"day": (parts["other"], parts["either"])}
            if parts["gap"] != "." or int(parts["other"]) > 12:
                orders["month"] = parts["either"], parts["other"]
        own = {}
        for order, (month_given, day) in orders.items():
            with suppress(ValueError):
                date = datetime(int(parts["year"]), int(month_given or 1), int(day or 1))
                own[order] = NameDate(
                    *found.span(), date.year, date.month if month_given else None, date.day if day else None
                )
        yield own
