"""The days, months, quarters and years that a question names, worked out by code."""

import re
from calendar import day_name
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import dropwhile

from saysod.selection.months import month_numbers
from saysod.selection.words import COUNTS, fold
from saysod.tables.cells import read_date

DAY = "CAST({} AS DATE)"
MONTH_OF_YEAR = "STRFTIME({}, '%Y-%m')"
WEEK = "STRFTIME({}, '%G-W%V')"
MONTH, QUARTER, YEAR, WEEKDAY = "MONTH({})", "QUARTER({})", "YEAR({})", "DAYNAME({})"

_BACK = {"last": 1, "this": 0, "next": -1}
_ORDINALS = ("first", "second", "third", "fourth")
_OPERATORS = dict.fromkeys(("since", "seit", "depuis", "desde", "sinds"), ">=") | {"before": "<", "after": ">"}
_OPERATORS |= {"not before": ">=", "or after": ">=", "not after": "<=", "or before": "<="}
_OPERATORS |= dict.fromkeys(("except", "excluding", "not in", "not on", "apart from", "other than"), "!=")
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
    weekday = "|".join(day_name).lower()
    day = r"\d\d?(?:st|nd|rd|th|er|\.)?"
    pattern = rf"""\b(?:
        (?P<date>\d{{1,4}}[-/.]\d\d?[-/.]\d{{2,4}} | {day}\ (?:of\ |de\ )?{month},?\ (?:de\ )?\d{{4}}
            | {month}\ {day},?\ \d{{4}})
        | (?P<day>{day}\ (?:of\ |de\ )?{month})(?=\ (?:and|to|until|-)\ (?P<end>.*?)(?P<shared>(?:19|20)\d\d))
        | (?<!top\ )(?<!best\ )(?P<of_any_year>{day}\ (?:of\ |de\ )?{month} | {month}\ {day}(?![.,]?\d))
        | last\ (?P<last_day>{weekday}) | (?P<year>\d{{4}})-(?P<number>\d\d)
        | (?P<month>{month})(?:,?\ (?:of\ |de\ )?(?P<of_year>(?:19|20)\d\d))?
        | q(?P<quarter>[1-4]) | (?P<ordinal>{"|".join(_ORDINALS)})\ quarter
        | (?P<weekday>{weekday})s? | (?P<days_of_the_week>weekend|weekday)s?
        | (?P<which>{"|".join(_BACK)})\ (?P<unit>week|month|year)
        | (?:last|past)\ (?P<count>\d{{1,4}}|{"|".join(COUNTS)})\ (?P<days>day|week|month)s | today | yesterday
    )\b"""
    found = re.finditer(pattern, fold(question), re.VERBOSE)
    return [Period(words[0], *period, _operator(words)) for words in found if (period := _period(words, today))]


def round_from(first: str, last: str, part: str) -> list[str]:
    """The literals from one to the other, as in "November to February". Empty for a part that does not come round."""
    cycle = {MONTH: list(map(str, range(1, 13))), WEEKDAY: [f"'{name}'" for name in day_name]}.get(part, [])
    onward = [*dropwhile(lambda own: own != first, cycle * 2)]
    return onward[: onward.index(last) + 1] if onward else []


def operator_after(word: str) -> str:
    """Empty if the word leaves a doubt."""
    return _OPERATORS.get(word, "")


def _operator(words: re.Match[str]) -> str:
    before = " ".join(words.string[: words.start()].split()[-2:])
    sign = operator_after(before) or operator_after(before.rpartition(" ")[2])
    return "" if words["days"] else sign


def _is_a_certain_weekday(words: re.Match[str]) -> bool:
    """As in "since Monday" or "last weekend". Which one is meant is left to the user."""
    before = words.string[: words.start()].split()[-1:]
    return _operator(words) not in ("", "!=") or not _BACK.keys().isdisjoint(before)


def _period(words: re.Match[str], today: date) -> tuple[str, str] | None:
    if words["date"] or words["day"]:  # In "1 June to 15 July 2025", the year holds for both.
        days = {moment.date() for moment in read_date(words["date"] or f"{words[0]} {words['shared']}").values()}
        ends = read_date(f"{words['end']}{words['shared']}").values() if words["day"] else ()
        if any(end.date() < day for end in ends for day in days):
            days = {day.replace(year=day.year - 1) for day in days if (day.month, day.day) != (2, 29)}
        return (DAY, f"'{days.pop()}'") if len(days) == 1 else None
    if words["of_any_year"]:
        in_a_leap_year = read_date(f"{words[0]} 2000").values()
        return next((("STRFTIME({}, '%m-%d')", f"'{moment:%m-%d}'") for moment in in_a_leap_year), None)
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
        count = COUNTS.index(words["count"]) + 2 if words["count"] in COUNTS else words["count"]
        return f"({DAY} BETWEEN CURRENT_DATE - INTERVAL {count} {words['days'].upper()} AND CURRENT_DATE)", "TRUE"
    if words["last_day"]:
        days_ago = (today.weekday() - list(day_name).index(words["last_day"].title()) - 1) % 7 + 1
        return DAY, f"'{today - timedelta(days_ago)}'"
    if (words["weekday"] or words["days_of_the_week"]) and _is_a_certain_weekday(words):
        return None
    if words["weekday"]:
        return WEEKDAY, f"'{words['weekday'].title()}'"
    if words["days_of_the_week"]:
        return "(ISODOW({}) > 5)", "TRUE" if words["days_of_the_week"] == "weekend" else "FALSE"
    back = _BACK.get(words["which"], int(words[0] == "yesterday"))
    match words["unit"]:
        case "week":
            return WEEK, f"'{today - timedelta(weeks=back):%G-W%V}'"
        case "month":
            return MONTH_OF_YEAR, f"'{today.replace(day=15) - timedelta(30 * back):%Y-%m}'"
        case "year":
            return YEAR, str(today.year - back)
    return DAY, f"'{today - timedelta(back)}'"
