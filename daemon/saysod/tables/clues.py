"""What a question names in a table: columns, values, periods and numbers. A query must account for them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise

from rapidfuzz.distance import Hamming

from saysod.errors import Question
from saysod.selection.words import fold, nearly_same_word, same_word, words_of
from saysod.tables.cells import read_number
from saysod.tables.matching import COMMON_WORDS, position_of
from saysod.tables.model import Column, Kind, Match, Outline
from saysod.tables.periods import Period, find_periods
from saysod.tables.rates import Rate, find_rate

FILE_NAME = re.compile(r"[^\s\"']+\.(?:csv|tsv|xlsx?|txt|md|pdf|docx|html)\b", re.IGNORECASE)

_MOST_COLUMNS = 20
_NUMBER = re.compile(r"(?<![\w.,-])(-?\d+(?:[.,]\d+)*)(k\b)?", re.IGNORECASE)
_YEAR = re.compile(r"(19|20)\d\d")
_PRECISION = re.compile(r"\w+ ?(decimal|nachkomma|dezimal|casas|d\.?p\b)\w*")
# A name has a capital, or stands where one would: "spent at ...".
_NAME = re.compile(r"(?=(?:\b(?:on|at|for|from|with) (?:the )?|\bdid |(?<=[\w,] )(?=[A-Z]))([^\W\d_]{3,}))")
_THING = re.compile(r"\b(?:in|many) ([^\W\d_]{3,})")
_UNITS = (
    "kilo",
    "kilogram",
    "gram",
    "pound",
    "tonne",
    "litre",
    "liter",
    "mile",
    "metre",
    "meter",
    "kilometre",
    "hour",
    "minute",
    "euro",
    "dollar",
    "unit",
)
_OFTEN_MISTYPED = ("each", "what", "that", "them", "this", "much", "many")
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"


@dataclass(frozen=True)
class Clues:
    words: Sequence[str]
    columns: dict[str, Column]
    """By the plain name that the model uses. They keep only the matches that count."""
    named: frozenset[str]
    """The columns that the question calls by name."""
    required: Sequence[str]
    """The words of the matches that a query must filter by."""
    periods: Sequence[Period]
    numbers: Sequence[str]
    spare_numbers: Sequence[str]
    """These may be meant otherwise, so a query need not use them."""
    strangers: Sequence[str]
    """Words that might stand for a value, though the table has none like them."""
    rate: Rate | None

    def of_kind(self, kind: Kind) -> list[str]:
        return [name for name, column in self.columns.items() if column.kind is kind]


def fit(outline: Outline, question: str) -> float:
    """How much of the question a table accounts for."""
    places = [word for origin in outline.origins for word in words_of(origin.file.rpartition(".")[0])]
    sheets = [word for origin in outline.origins for word in words_of(origin.sheet or "")]
    headers = [word for column in outline.columns for word in words_of(column.name)]
    values = [word for c in outline.columns for match in c.matches if match.is_whole for word in match.said.split()]
    is_numbered = f"table {outline.origins[0].part}" in question.lower()
    return is_numbered + sum(
        weight
        for said in set(words_of(question)) - COMMON_WORDS
        for weight, words in ((3, places), (3, sheets), (2, headers), (1, values), (1, words_of(outline.title)))
        if any(nearly_same_word(said, word) for word in words)
    )


def name_fit(path: str, question: str) -> bool:
    return any(same_word(said, word) for said in set(words_of(question)) - COMMON_WORDS for word in words_of(path))


def find_clues(outline: Outline, question: str, adds_up: bool) -> Clues:
    question = re.sub(r"(?i)\btable \d\b", " ", FILE_NAME.sub(" ", question))
    asked = words_of(question)
    places = [word for origin in outline.origins for word in words_of(f"{origin.file} {origin.sheet or ''}")]
    places += words_of(outline.title)
    named = [column for column in outline.columns if position_of(words_of(column.name), asked) is not None]
    headers = [word for column in outline.columns for word in words_of(column.name)]
    columns = _with_telling_matches(outline.columns, named, question)
    matches = [(column, match) for column in columns for match in column.matches]
    required = [
        match.said
        for column, match in matches
        if _is_required(match, column, question, headers if column.name in ("file", "sheet") else places + headers)
    ]
    rest = _PRECISION.sub(" ", fold(question))
    for phrase in [*(match.said for _, match in matches if match.is_whole), *(column.name for column in named)]:
        rest = re.sub(r"\b{}\b".format(r"\W*0*".join(words_of(phrase))), " ", rest)
    periods = find_periods(rest, date.today())
    for period in periods:
        rest = rest.replace(period.said, " ", 1)
    if not any(column.kind is Kind.DATE for column in columns):
        if strays := [period.said for period in periods if not set(words_of(period.said)) <= set(places)]:
            raise Question(f'I cannot tell which rows "{strays[0]}" means, as the table has no column of dates.')
        periods = []
    by_name = _by_plain_name(_narrowed(columns, asked))
    if rate := find_rate(question, by_name) if adds_up else None:
        rest = re.sub(rf"(?<![\d.,]){re.escape(rate.said)}(?!\d)", " ", rest, count=1)
    numbers = [_number(found) for found in _NUMBER.finditer(rest)]
    # A story may open with "six weeks to go".
    opening, *others = re.split(r"(?<=[.!]) ", rest)
    told = " ".join(others) if len(others) > 1 and "?" not in opening else rest
    spelt = [str(number) for number, word in enumerate(_NUMBER_WORDS.split()) if word in words_of(told)]
    known = [*places, *headers, *(word for _, match in matches for word in match.said.split())]
    things = [] if required or numbers or periods else _THING.findall(question)
    strangers = [
        word
        for word in dict.fromkeys(_NAME.findall(question) + things)
        if fold(word) in words_of(rest) and not {fold(word), fold(word).removesuffix("s")} & COMMON_WORDS
        if not any(nearly_same_word(fold(word), other) for other in (*known, *COMMON_WORDS, *_UNITS))
        if not (word.islower() and any(Hamming.distance(word, other) == 1 for other in _OFTEN_MISTYPED))
    ]
    has_years = any(_YEAR.fullmatch(value) for column in columns for value in column.common)
    return Clues(
        asked,
        by_name,
        frozenset(name for name, column in by_name.items() if column.name in [other.name for other in named]),
        sorted(set(required), key=lambda said: position_of(said.split(), asked) or 0),
        periods,
        [number for number in numbers if number not in places],
        [number for number in numbers if number in places and (has_years or not _YEAR.fullmatch(number))] + spelt,
        strangers,
        rate,
    )


def _with_telling_matches(columns: Sequence[Column], named: Sequence[Column], question: str) -> list[Column]:
    """Without York where the question says New York, or the state IN where it says "in"."""
    wholes = {match.said for column in columns for match in column.matches if match.is_whole}
    longer = wholes | {" ".join(words_of(column.name)) for column in named}

    def tells(match: Match) -> bool:
        if COMMON_WORDS.issuperset(match.said.split()):
            return not match.value.islower() and match.value in question.replace(",", " ").rstrip("?.!").split()[1:]
        covering = [other for other in longer if position_of(match.said.split(), other.split()) is not None]
        return not covering if not match.is_whole else all(len(other) <= len(match.said) + 2 for other in covering)

    return [replace(column, matches=list(filter(tells, column.matches))) for column in columns]


def _is_required(match: Match, column: Column, question: str, known: Sequence[str]) -> bool:
    """Not where the words are there anyway, to ask the question or to name the table."""
    words = match.said.split()
    if all(word.isdigit() or any(same_word(word, other) for other in known) for word in words):
        return False
    asked = words_of(question)
    pairs = (pair for other in column.matches for pair in ((match.said, other.said), (other.said, match.said)))
    if not match.is_whole and any(pair in pairwise(asked) for pair in pairs):
        return True
    return match.is_whole or match.said in map(fold, _NAME.findall(question))


def _number(found: re.Match[str]) -> str:
    if not (number := read_number(found[1])):
        raise Question(f"What does {found[1]} mean? Write a date as 2024-01-31, and a number as 1234.5.")
    value = number.readings.get(".", number.readings.get(",", 0)) * (1000 if found[2] else 1)
    return f"{value:.15g}"


def _narrowed(columns: Sequence[Column], asked: Sequence[str]) -> list[Column]:
    def relevance(column: Column) -> float:
        words = words_of(column.name)
        shared = sum(any(nearly_same_word(said, word) for said in asked) for word in words)
        return shared / (len(words) or 1) + bool(column.matches) + (column.kind is Kind.DATE) / 10

    kept = sorted(columns, key=relevance, reverse=True)[:_MOST_COLUMNS]
    return [column for column in columns if column in kept]


def _by_plain_name(columns: Sequence[Column]) -> dict[str, Column]:
    """A small model writes unit_price far more surely than "Unit price (€)"."""
    by_name: dict[str, Column] = {}
    for column in columns:
        name = "_".join(re.findall("[a-z0-9]+", fold(column.name).replace("%", " percent"))[:8])
        name = name if name[:1].isalpha() and name != "t" else f"column_{name}"
        while name in by_name:
            name += "_2"
        by_name[name] = column
    return by_name
