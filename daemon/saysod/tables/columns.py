"""What a column's texts mean. Only a whole column can tell what 1.234 or 01/02/2024 is."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from typing import TypeVar

from saysod.tables.cells import NO_VALUE, NOT_CALCULATED, is_code, plain, read_date, read_number
from saysod.tables.model import Kind

Value = TypeVar("Value")

_TEXTS_SAMPLED = 200
_DATE_NAME = re.compile(r"\b(date|datum|fecha)\b", re.IGNORECASE)
_SERIAL_DAYS = range(20_000, 70_000)
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)


@dataclass(frozen=True)
class Habits:
    """How the rest of a table is spelt, for a column that does not show it."""

    decimal_mark: str | None
    date_start: str | None

    @classmethod
    def of(cls, texts: Iterable[str], usual_mark: str | None) -> "Habits":
        short = {text for text in texts if len(text) < 40}
        marks = _shown(number.readings for number in map(read_number, short) if number)
        starts = _shown(map(read_date, short))
        return cls(marks.pop() if len(marks) == 1 else usual_mark, starts.pop() if len(starts) == 1 else None)


@dataclass(frozen=True)
class Meaning:
    kind: Kind
    values: Mapping[str, str | int | float | date] = field(default_factory=dict)
    """By text. In a column of text, only the spellings that stand for another."""
    units: Mapping[str, str] = field(default_factory=dict)
    doubt: tuple[str, str] | None = None
    """A text that rules out computing with the column, and why."""


def interpret(name: str, counts: Mapping[str, int], habits: Habits) -> Meaning:
    """`counts` holds each text of the column, the most frequent first."""
    if formula := next((text for text in counts if text.endswith(NOT_CALCULATED)), None):
        return Meaning(Kind.NUMBER, doubt=(formula, "has no stored result. Open the workbook and save it again"))
    texts = [text for text in counts if text.strip() and text.strip().lower() not in NO_VALUE]
    sample = texts[:_TEXTS_SAMPLED]
    if not any(map(is_code, texts)) and _mostly([text for text in sample if read_number(text)], sample):
        return _numbers(name, texts, habits)
    if _mostly([text for text in sample if read_date(text)], sample):
        return _dates(texts, habits)
    usual: dict[str, str] = {}
    for text in sorted(counts, key=lambda text: (-counts[text], len(text.strip().encode()))):
        usual.setdefault(_gist(text), unicodedata.normalize("NFC", text.strip()))
    spellings = {text: usual[_gist(text)] for text in counts}
    return Meaning(Kind.TEXT, {text: spelling for text, spelling in spellings.items() if text != spelling})


def _gist(text: str) -> str:
    return plain(text).casefold().removesuffix(".")


def _mostly(some: list[str], texts: list[str]) -> bool:
    return bool(some) and len(some) >= len(texts) * 2 / 3


def _numbers(name: str, texts: list[str], habits: Habits) -> Meaning:
    numbers = {text: number for text in texts if (number := read_number(text))}
    values, unclear = _settle({text: number.readings for text, number in numbers.items()}, habits.decimal_mark)
    if unclear:
        why = "could have decimals or thousands. Write the column without thousands marks, or with two decimals"
        return Meaning(Kind.NUMBER, doubt=(unclear, why))
    units = {text: number.unit for text, number in numbers.items() if number.unit}
    if not all(value.is_integer() and abs(value) < 1e15 for value in values.values()):
        return Meaning(Kind.NUMBER, values, units)
    if may_hold_serial_dates(name) and all(int(value) in _SERIAL_DAYS for value in values.values()):
        return Meaning(Kind.DATE, {text: _SPREADSHEET_EPOCH.date() + timedelta(days) for text, days in values.items()})
    return Meaning(Kind.NUMBER, {text: int(value) for text, value in values.items()}, units)


def may_hold_serial_dates(name: str) -> bool:
    return bool(_DATE_NAME.search(name.replace("_", " ")))


def _dates(texts: list[str], habits: Habits) -> Meaning:
    values, unclear = _settle({text: found for text in texts if (found := read_date(text))}, habits.date_start)
    if unclear:
        return Meaning(Kind.DATE, doubt=(unclear, "could start with the day or the month. Write dates as 2024-01-31"))
    if any(moment.time() != time() for moment in values.values()):
        return Meaning(Kind.DATE, values)
    return Meaning(Kind.DATE, {text: moment.date() for text, moment in values.items()})


def _shown(readings: Iterable[Mapping[str, object]]) -> set[str]:
    """The conventions that some text cannot be read without."""
    return {convention for options in readings if len(options) == 1 for convention in options}


def _settle(readings: Mapping[str, Mapping[str, Value]], habit: str | None) -> tuple[dict[str, Value], str | None]:
    """Each text's one value, and the first text that is left with two."""
    shown = _shown(readings.values())
    convention = habit if not shown else shown.pop() if len(shown) == 1 else None
    values: dict[str, Value] = {}
    for text, options in readings.items():
        if convention not in options and len(set(options.values())) > 1:
            return values, text
        values[text] = options.get(convention or "", next(iter(options.values())))
    return values, None
