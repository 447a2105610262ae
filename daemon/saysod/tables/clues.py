"""What a question names in a table: values, periods and numbers. A query must account for them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise

from saysod.errors import Question
from saysod.selection.words import fold, holds_all, nearly_same_word, words_of
from saysod.tables.links import LIKELY, NOT_RULED_OUT, SURE, Links
from saysod.tables.matching import COMMON_WORDS, position_of
from saysod.tables.missing import check_none_is_missing
from saysod.tables.model import Column, Kind, Match, Outline
from saysod.tables.numbers import Number, literals_in, numbers_in
from saysod.tables.periods import Period, find_periods, operator_after
from saysod.tables.showing import is_like
from saysod.tables.values import Pick, picks_in

FILE_NAME = re.compile(r"[^\s\"']+\.(?:csv|tsv|xlsx?|txt|md|pdf|docx|html)\b", re.IGNORECASE)

Linker = Callable[[str, Sequence[Column]], Links]

_MOST_COLUMNS = 16
_PRECISION = re.compile(r"\w+ ?(decimal|nachkomma|dezimal|casas|d\.?p\b)\w*")


@dataclass(frozen=True)
class Clues:
    words: Sequence[str]
    links: Links
    columns: dict[str, Column]
    """By the plain name that the model uses. They keep only the matches that count."""
    picks: Sequence[Pick]
    periods: Sequence[Period]
    numbers: Sequence[Number]
    others: Sequence[str]
    """Values and periods that seem to belong to the asker's story, and the numbers, which may too."""
    is_saved: bool
    """Whether it names a file other than the table."""

    def playing(self, role: str, *kinds: Kind) -> dict[str, float]:
        """How likely each column of these kinds is to play the role."""
        columns = self.columns.items()
        return {name: self.links.of_column(column, role) for name, column in columns if column.kind in kinds}

    def word_before(self, word: str) -> str:
        return next((before for before, own in pairwise(self.words) if own == word), "")

    def numbers_for(self, purpose: str) -> list[Number]:
        return [number for number in self.numbers if number.purpose == purpose]


def find_clues(outline: Outline, question: str, link: Linker) -> Clues:
    question = re.sub(r"(?i)\btable \d\b", "table", question)
    asked = words_of(rest := FILE_NAME.sub(" ", question))
    places = [word for origin in outline.origins for word in words_of(f"{origin.file} {origin.sheet or ''}")]
    places += words_of(outline.title)
    named = [column for column in outline.columns if position_of(words_of(column.name), asked) is not None]
    columns = _narrowed(_with_telling_matches(outline.columns, named, rest), asked)
    links = link(question, columns)
    picks = picks_in(links)
    check_none_is_missing(question, links, picks, places)
    wholes = [(column, match.said) for column in columns for match in column.matches if match.is_whole]
    rest = _PRECISION.sub(" ", fold(rest))
    for phrase in [*(said for _, said in wholes), *(column.name for column in named)]:
        rest = re.sub(r"\b{}\b".format(r"\W*0*".join(words_of(phrase))), " ", rest)
    said_periods = find_periods(rest, date.today())
    for period in said_periods:
        rest = rest.replace(period.said, " ", 1)
    periods = [period for period in said_periods if _is_meant(period, links, question)]
    literals = literals_in(rest)
    said_numbers = [each for each in numbers_in(question, links) if each.is_spelt or each.literal in literals]
    numbers = [
        number
        for number in said_numbers
        if number.likelihood > (LIKELY if number.is_spelt or number.literal in places else NOT_RULED_OUT)
    ]
    if not numbers and any(roles["bounded"] > SURE for _, roles in links.shown):
        numbers = [number.as_a_bound() for number in said_numbers[-1:]]
    known = [*places, *(word for pick in picks for word in words_of(pick.match.value))]
    if not any(column.kind is Kind.DATE for column in columns):
        if strays := [period.said for period in periods if not _are_all_among(words_of(period.said), known)]:
            raise Question(f'I cannot tell which rows "{strays[0]}" means, as the table has no column of dates.')
        periods = []
    _check_times_are_known(links, [*known, *literals, *(word for own in said_periods for word in words_of(own.said))])
    # To pick one of two values is to leave out the other.
    settled = [pick.column for pick in picks if pick.column.distinct == 2]
    said = [*(said for column, said in wholes if column not in settled), *(p.said for p in said_periods), *literals]
    used = {*(pick.match.said for pick in picks), *(period.said for period in periods)}
    others = [own for own in dict.fromkeys(said) if own not in used and not _are_all_among(own.split(), known)]
    return Clues(
        asked, links, _by_plain_name(columns), picks, periods, numbers, others, bool(FILE_NAME.search(question))
    )


def _are_all_among(words: Sequence[str], known: Sequence[str]) -> bool:
    return holds_all(known, words, is_like)


def _check_times_are_known(links: Links, known: Sequence[str]) -> None:
    """Code cannot work out "over the winter"."""
    said = " ".join(piece.text for piece, roles in links.words if roles["when"] > SURE)
    words = [word for word in words_of(said) if word not in COMMON_WORDS and not operator_after(word)]
    if words and not _are_all_among(words, known):
        raise Question(f'Which dates does "{said}" mean? Name a month, a year, or days such as 2024-01-31.')


def _is_meant(period: Period, links: Links, question: str) -> bool:
    """A question of one sentence has no story that a month could belong to."""
    is_dated = any(roles["dated"] > SURE for _, roles in links.shown) and not re.search(r"[.!?] ", question)
    return is_dated or links.of_words(period.said, "when") > NOT_RULED_OUT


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
