"""Files whose names show that they belong together, such as "day 1.txt" and "Day 2.txt"."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import dropwhile, takewhile

from saysod.errors import Question
from saysod.selection.kinds import extension_of
from saysod.selection.name_dates import dates_in
from saysod.selection.names import called, stem_of
from saysod.selection.words import words_of
from saysod.workspace.tree import Entry

_SHORTEST = 3


def series_in(entries: Iterable[Entry]) -> list[list[Entry]]:
    """Those of one type that start with the same word."""
    alike = defaultdict[object, list[Entry]](list)
    for entry in entries:
        alike[words_of(entry.name)[:1], extension_of(entry)].append(entry)
    return [series for series in alike.values() if len(series) >= _SHORTEST]


def numbered(entries: Sequence[Entry], said: str) -> list[Entry]:
    """As in "pages 5 to 8", where each name has one number. They must be of one series, and both ends be there."""
    if not (span := re.fullmatch(r"(\D*)(\d{1,3})(?: ?[-–] ?| to | through )(\d{1,3})", said)):
        return []
    alike = called(entries, span[1].strip()) if span[1].strip() else entries
    figures = {entry: re.findall(r"\d+", stem_of(entry)) for entry in alike}
    numbers = {entry: int(own[0]) for entry, own in figures.items() if len(own) == 1}
    found = [entry for entry, number in numbers.items() if int(span[2]) <= number <= int(span[3])]
    has_the_ends = {int(span[2]), int(span[3])} <= {numbers[entry] for entry in found}
    return found if has_the_ends and len({re.sub(r"\d+", "", entry.name) for entry in found}) == 1 else []


def below_the_highest(entries: Sequence[Entry], kept: int) -> list[Entry]:
    """By the numbers in their names, or else the dates. A name with none is no part of the series."""
    stems = {entry: stem_of(entry) for entry in entries if any(map(str.isdigit, stem_of(entry)))}
    ranks, starts = {}, set()
    for (entry, stem), date in zip(stems.items(), dates_in([*stems.values()]), strict=True):
        words = words_of(f"{stem[: date.start]} {stem[date.end :]}" if date else stem)
        ranks[entry] = tuple(map(int, filter(str.isdigit, words))), date.spelt() if date else ""
        starts.add((*takewhile(str.isalpha, dropwhile(str.isdigit, words)), bool(ranks[entry][0])))
    dates = [date for _, date in sorted(ranks.values()) if date]
    if len(starts) > 1 or dates != sorted(dates):
        raise Question("These names are not of one series, so I cannot tell which is the highest. Nothing was done.")
    highest = sorted(set(ranks.values()))[-kept:]
    return [entry for entry, rank in ranks.items() if rank not in highest]
