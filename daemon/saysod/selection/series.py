"""Files whose names show that they belong together, such as "day 1.txt" and "Day 2.txt"."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import takewhile

from saysod.errors import Question
from saysod.selection.kinds import extension_of
from saysod.selection.name_dates import dates_in
from saysod.selection.names import stem_of
from saysod.selection.words import words_of
from saysod.workspace.tree import Entry

_SHORTEST = 3


def series_in(entries: Iterable[Entry]) -> list[list[Entry]]:
    """Those of one type that start with the same word."""
    alike = defaultdict[object, list[Entry]](list)
    for entry in entries:
        alike[words_of(entry.name)[:1], extension_of(entry)].append(entry)
    return [series for series in alike.values() if len(series) >= _SHORTEST]


def below_the_highest(entries: Sequence[Entry], kept: int) -> list[Entry]:
    """By the numbers in their names. A name with none is no part of the series."""
    words = {entry: words_of(stem_of(entry)) for entry in entries}
    ranks = {entry: rank for entry, own in words.items() if (rank := tuple(map(int, filter(str.isdigit, own))))}
    if len({tuple(takewhile(str.isalpha, words[entry])) for entry in ranks}) > 1:
        raise Question("These names are not of one series, so I cannot tell which is the highest. Nothing was done.")
    for entry, date in zip(ranks, dates_in([stem_of(entry) for entry in ranks]), strict=True):
        ranks[entry] = (date.year, date.month or 0, date.day or 0, *ranks[entry]) if date else ranks[entry]
    highest = sorted(set(ranks.values()))[-kept:]
    return [entry for entry, rank in ranks.items() if rank not in highest]
