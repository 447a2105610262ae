"""The order in which files become one, where the request's calls do not give it."""

from collections.abc import Sequence

from saysod.selection.measures import MONTHS
from saysod.selection.names import stem_of
from saysod.selection.selector import Selector
from saysod.selection.words import words_of
from saysod.verbs.rehearsal import Rehearsal
from saysod.workspace.tree import Entry


def in_reading_order(rehearsal: Rehearsal, files: Selector, entries: list[Entry]) -> list[Entry]:
    """As the request mentions them or as the months in their names go, if that tells all of them apart."""
    if not rehearsal.from_words or files.previous or len(files.described) > 1:
        return entries
    if files.newest:
        return entries[::-1]
    names = {entry: words_of(stem_of(entry)) for entry in entries}
    shared = set.intersection(*map(set, names.values()))
    for sequence in (words_of(" ".join(MONTHS)), words_of(rehearsal.gate.request)):
        places = {entry: _place(set(words) - shared, sequence) for entry, words in names.items()}
        if min(places.values()) >= 0 and len(set(places.values())) == len(entries):
            return sorted(entries, key=places.__getitem__)
    return entries


def _place(words: set[str], sequence: Sequence[str]) -> int:
    """Numbers are in order already."""
    return min(map(sequence.index, words), default=-1) if all(w.isalpha() and w in sequence for w in words) else -1
