"""Numbers and dates as people spell them. Each function gives every reading that a text allows."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, time
from functools import cache

from babel.numbers import list_currencies

from saysod.selection.months import month_numbers
from saysod.selection.words import fold

NOT_CALCULATED = "(not calculated)"
NO_VALUE = frozenset({"-", "--", "\N{EN DASH}", "—", "?", "n/a", "na", "n.a.", "nan", "null", "none"})

_SIGN = r"[A-Z]{0,2}[$€£¥₹₩₽₺₪]|[A-Z]{3}|kr\.?|zł|Kč|Fr\."
_MEASURE = r"%|°[CF]?|(?i:[km]?g|[kcm]?m|m?l|mi|miles|lbs?|oz|h|hrs?|hours?|mins?|m?s|days?|k?wh?|pcs|[kmgt]b|euros?)"
_UNIT = re.compile(rf"{_SIGN}|{_MEASURE}")
_SAME_UNIT = {"€": "EUR", "euro": "EUR", "euros": "EUR", "£": "GBP", "US$": "USD", "hour": "hours", "day": "days"}
_NUMBER = re.compile(
    rf"(?P<lead>[-+(]?) ?(?P<before>{_SIGN})? ?(?P<inner>[-(]?)(?P<digits>[.,]?\d(?:[\d.,' ]*\d)?)"
    rf"(?P<power>[eE][-+]?\d\d?)?(?:[.,]-)?\)? ?(?P<after>{_SIGN}|{_MEASURE})?(?P<trail>[-)]?)"
)
_DIGITS = {
    point: re.compile(rf"(\d*|[1-9]\d{{0,2}}(([{group}' ]\d{{3}})+|(,\d\d)+,\d{{3}}))(?:[{point}](?P<fraction>\d+))?")
    for point, group in (".,", ",.")
}
# Postcodes, telephone and card numbers would lose digits.
_CODE = re.compile(r"0\d[\d ]*|\+[\d ]{8,}|\d{16,}")
_CLOCK = re.compile(r"[t ,]+(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?([ap]m)? ?(?:z|utc|[-+]\d\d:?\d\d)?$")
_NUMERIC_DATE = re.compile(r"(\d{4}|\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d?)")
_DATE_PIECE = re.compile(r"(\d+)(?:st|nd|rd|th|er)?|([^\W\d]+)")


@dataclass(frozen=True)
class Number:
    readings: dict[str, float]
    """By decimal mark."""
    unit: str


def plain(text: str) -> str:
    return " ".join((text if text.isascii() else unicodedata.normalize("NFKC", text)).split())


def is_unit(text: str) -> bool:
    return bool(_UNIT.fullmatch(text)) and (not re.fullmatch("[A-Z]{3}", text) or is_currency(text))


def is_currency(text: str) -> bool:
    return text.upper() in _currencies() or bool(re.fullmatch("[A-Z]{0,2}[$€£¥₹]", text))


def is_code(text: str) -> bool:
    return bool(_CODE.fullmatch(text))


def read_number(text: str) -> Number | None:
    found = _NUMBER.fullmatch(plain(text).replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-").replace("’", "'"))
    if not found or ((unit := found["after"] or found["before"] or "") and not is_unit(unit)):
        return None
    sign = "-" * bool({found["lead"], found["inner"], found["trail"]} & {"-", "("})
    readings = {
        point: float(f"{sign}{re.sub('[^0-9]', '', digits[1])}.{digits['fraction'] or 0}{found['power'] or ''}")
        for point, pattern in _DIGITS.items()
        if (digits := pattern.fullmatch(found["digits"]))
    }
    return Number(readings, _SAME_UNIT.get(unit, unit)) if readings else None


def read_date(text: str) -> dict[str, datetime]:
    """By what comes first, "day" or "month". Empty if it is no date."""
    text, clock = fold(plain(text)), time()
    readings: dict[str, datetime] = {}
    if found := _CLOCK.search(text):
        hour = int(found[1]) % 12 + 12 * (found[4] == "pm") if found[4] else int(found[1])
        try:
            text, clock = text[: found.start()], time(hour, int(found[2]), int(found[3] or 0))
        except ValueError:
            return readings
    for first, (year, month, day) in _date_parts(text).items():
        century = 0 if year > 99 else 1900 if year > 68 else 2000
        with suppress(ValueError, OverflowError):
            readings[first] = datetime.combine(datetime(century + year, month, day), clock)
    return readings


def date_columns(texts: Iterable[str]) -> set[tuple[datetime, ...]]:
    """Each way to read them all alike: day first, or month first."""
    dates = list(map(read_date, texts))
    return {tuple(own[first] for own in dates) for first in ("day", "month") if all(first in own for own in dates)}


def one_number_in(phrase: str) -> float | None:
    """None if there is none, or if it can be read in several ways."""
    numbers = filter(None, map(read_number, re.findall(r"-?(?:(?<![^\W\d])[.,])?\d(?:[\d.,]*\d)?", phrase)))
    readings = {value for number in numbers for value in number.readings.values()}
    return readings.pop() if len(readings) == 1 else None


def is_value(text: str) -> bool:
    return text.endswith(NOT_CALCULATED) or bool(len(text) < 40 and (read_number(text) or read_date(text)))


def _date_parts(text: str) -> dict[str, tuple[int, int, int]]:
    if found := _NUMERIC_DATE.fullmatch(text):
        first, second, third = int(found[1]), int(found[3]), int(found[4])
        if len(found[1]) == 4:
            return dict.fromkeys(("day", "month"), (first, second, third))
        if len(found[4]) == 1:
            return {}
        return {"day": (third, second, first)} | ({} if found[2] == "." else {"month": (third, first, second)})
    pieces = _DATE_PIECE.findall(text)
    numbers = [int(digits) for digits, _ in pieces if digits]
    words = [word for _, word in pieces if word and word not in ("de", "of")]
    if len(numbers) != 2 or len(words) != 1 or not (month := month_numbers(short=True).get(words[0])):
        return {}
    day, year = reversed(numbers) if numbers[0] > 31 else numbers
    return dict.fromkeys(("day", "month"), (year, month, day))


@cache
def _currencies() -> set[str]:
    # These codes are also everyday words.
    return list_currencies() - {"ALL", "TOP", "CUP", "PEN", "BOB", "GEL", "MOP", "SOS"}
