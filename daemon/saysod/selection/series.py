"""Files whose names show that they belong together, such as "day 1.txt" and "Day 2.txt"."""

from collections import defaultdict
from collections.abc import Iterable

from saysod.selection.kinds import extension_of
from saysod.selection.words import words_of
from saysod.workspace.tree import Entry

_SHORTEST = 3


def series_in(entries: Iterable[Entry]) -> list[list[Entry]]:
    """Those of one type that start with the same word."""
    alike = defaultdict[object, list[Entry]](list)
    for entry in entries:
        alike[words_of(entry.name)[:1], extension_of(entry)].append(entry)
    return [series for series in alike.values() if len(series) >= _SHORTEST]
