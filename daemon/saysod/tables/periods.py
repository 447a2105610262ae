"""The days, months, quarters and years that a question names, worked out by code."""

import re
from dataclasses import dataclass
from datetime import date, timedelta

from saysod.selection.months import month_numbers
from saysod.selection.words import fold
from saysod.tables.cells import read_date

DAY = "CAST({} AS DATE)"
MONTH_OF_YEAR = "STRFTIME({}, '%Y-%m')"
WEEK = "STRFTIME({}, '%G-W%V')"
MONTH, QUARTER, YEAR = "MONTH({})", "QUARTER({})", "YEAR({})"

_ORDINALS = ("first", "second", "third", "fourth")
_OPERATORS = dict.fromkeys(("since", "seit", "depuis", "desde", "sinds"), ">=") | {"before": "<", "after": ">"}
_SHORT_MONTHS = "jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec"


@dataclass(frozen=True)
class Period:
    said: str
    part: str
    """SQL that takes this part from a date."""
    literal: str
    operator: str = ""
    """If the word before it leaves no doubt."""


def find_periods(question: str, today: date) -> list[Period]:
    """A year by itself is left out, since 2000 may as well be an amount."""
    month = f"(?:{'|'.join(month_numbers(short=False))}|{_SHORT_MONTHS})"
    day = r"\d\d?(?:st|nd|rd|th|er|\.)?"
    pattern = rf"""\b(?:
        (?P<date>\d{{1,4}}[-/.]\d\d?[-/.]\d{{2,4}} | {day}\ (?:of\ |de\ )?{month},?\ (?:de\ )?\d{{4}}
            | {month}\ {day},?\ \d{{4}})
        | (?P<year>\d{{4}})-(?P<number>\d\d)
        | (?P<month>{month})(?:,?\ (?:of\ |de\ )?(?P<of_year>(?:19|20)\d\d))?
        | q(?P<quarter>[1-4]) | (?P<ordinal>{"|".join(_ORDINALS)})\ quarter
        | (?P<which>this|last)\ (?P<unit>week|month|year) | (?:last|past)\ (?P<days>\d{{1,4}})\ days | today | yesterday
    )\b"""
    found = re.finditer(pattern, fold(question), re.VERBOSE)
    return [Period(words[0], *period, _operator(words)) for words in found if (period := _period(words, today))]


def _operator(words: re.Match[str]) -> str:
    before = words.string[: words.start()].split()[-1:]
    return _OPERATORS.get(before[0], "") if before and not words["days"] else ""


def _period(words: re.Match[str], today: date) -> tuple[str, str] | None:
    if words["date"]:
        days = {moment.date() for moment in read_date(words["date"]).values()}
        return (DAY, f"'{days.pop()}'") if len(days) == 1 else None
    if words["year"]:
        return MONTH_OF_YEAR, f"'{words[0]}'"
    if words["month"]:
        if words[0] == "may" and re.match(r" (i|we|you|be|have)\b", words.string[words.end() :]):
            return None
        number = month_numbers(short=True)[words["month"]]
        return (MONTH_OF_YEAR, f"'{words['of_year']}-{number:02}'") if words["of_year"] else (MONTH, str(number))
    if words["quarter"] or words["ordinal"]:
        return QUARTER, words["quarter"] or str(_ORDINALS.index(words["ordinal"]) + 1)
    if words["days"]:
        return f"(CURRENT_DATE - {DAY} BETWEEN 0 AND {words['days']})", "TRUE"
    back = int(words["which"] == "last" or words[0] == "yesterday")
    match words["unit"]:
        case "week":
            return WEEK, f"'{today - timedelta(weeks=back):%G-W%V}'"
        case "month":
            return MONTH_OF_YEAR, f"'{today.replace(day=1) - timedelta(back):%Y-%m}'"
        case "year":
            return YEAR, str(today.year - back)
    return DAY, f"'{today - timedelta(back)}'"
