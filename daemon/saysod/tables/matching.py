"""Which of a column's values a question speaks of."""

import re
from collections.abc import Iterator, Sequence

from rapidfuzz.distance import OSA

from saysod.selection.words import FILLER, fold, same_word, words_of
from saysod.tables.model import Match

_ASKING_WORDS = """
    what whats which who whom whose when where how many much is are was were be been am do does did has have had i me we
    us you it its they them their there he she his her can could would will please pls tell show give list find get got
    put save pull make work out up as at by into or not no nor than then more less most least fewer over under above
    below between per only just total totals sum add average mean median count number max min maximum minimum top best
    highest lowest largest biggest smallest first last latest new other others same row rows column columns table
    sheet spreadsheet csv xlsx data value values name names overall altogether together far so if but about exactly
    people persons everyone times entries records lines things each every different unique distinct
    totaal totale insgesamt gesamt summe ist sind wie viel viele im und von que quel est et en por con y qual quanto em
"""
# These make up questions, so a cell that holds one is seldom what is meant.
COMMON_WORDS = FILLER | frozenset(_ASKING_WORDS.split())
_LONGEST_VALUE = 120


def matches_in(values: Sequence[str], question: str) -> list[Match]:
    asked = words_of(question)
    starts = {word[:2] for word in asked}
    telling = [word for word in asked if word not in COMMON_WORDS and len(word) > 2 and not word.isdigit()]
    whole: list[Match] = []
    holders: dict[str, list[str]] = {}
    for value in values:
        words = words_of(value[:_LONGEST_VALUE])
        if not any(word[:2] in starts for word in words):
            continue
        if (start := position_of(words, asked)) is not None:
            whole.append(Match(" ".join(asked[start : start + len(words)]), value, is_whole=True))
            continue
        for said in telling:
            if any(same_word(said, word) for word in words):
                holders.setdefault(said, []).append(value)
    # "A+" and "A-" have the same words.
    typed = [match for match in whole if re.search(rf"(?i)(?<!\S){re.escape(match.value)}(?![\w+-])", question)]
    whole = typed + [match for match in whole if match.said not in [other.said for other in typed]]
    whole = whole or ([] if holders else list(_mistyped(values, telling)))
    taken = {word for match in whole for word in match.said.split()}
    return whole + [_part(said, found) for said, found in holders.items() if said not in taken]


def _mistyped(values: Sequence[str], telling: Sequence[str]) -> Iterator[Match]:
    """Only letters that are swapped, as in "feul". One that is wrong or missing too often spells another word."""
    for said in telling:
        for value in values:
            if (
                len(value) == len(said) > 3
                and sorted(fold(value)) == sorted(said)
                and OSA.distance(fold(value), said) == 1
            ):
                yield Match(said, value, is_whole=True)


def position_of(words: Sequence[str], asked: Sequence[str]) -> int | None:
    places = range(len(asked) - len(words) + 1) if words else ()
    return next((start for start in places if all(map(same_word, asked[start:], words))), None)


def _part(said: str, values: list[str]) -> Match:
    if len(values) == 1:
        return Match(said, values[0], is_whole=False)
    spellings = (word for value in values for word in re.findall(r"[^\W\d_]+", value) if same_word(said, fold(word)))
    return Match(said, f"%{min(spellings, key=len, default=said)}%", is_whole=False, is_pattern=True)
