"""Which documents have a few words in their text."""

import re
from collections.abc import Mapping, Sequence

from rapidfuzz.distance import OSA

from saysod.selection.names import first_that_finds
from saysod.selection.words import (
    fold,
    telling_words,
)
from saysod.workspace.tree import Entry

_LONGEST_SHORT_WORD = 3
_SHORTEST_MISSPELT = 8


def mentioning(said: str, texts: Mapping[Entry, str]) -> list[Entry]:
    """`texts` are folded."""
    phrase = " ".join(fold(said).split())
    whole = re.compile(rf"(?<!\w){re.escape(phrase)}(?:e?s)?(?!\w)")
    stems = [re.compile(rf"(?<![^\W\d_]){_as_stem(word)}") for word in telling_words(said)]
    return first_that_finds(
        list(texts),
        [
            lambda entry: phrase in texts[entry] and bool(whole.search(texts[entry])),
            lambda entry: bool(stems) and all(stem.search(texts[entry]) for stem in stems),
            # Chinese and Japanese have no spaces to mark words by.
            lambda entry: not phrase.isascii() and phrase in texts[entry],
            lambda entry: _is_misspelt_in(phrase, texts[entry]),
        ],
    )


def only_in_passing(said: str, found: Sequence[Entry], texts: Mapping[Entry, str]) -> list[Entry]:
    """Those that have a word such as "signed", but say "not signed", "Signed: no", or "Status: sent"."""
    if not said.endswith(("ed", "paid", "done")):
        return []
    word = re.escape(fold(said))
    denial = re.compile(rf"\bnot (?:yet )?{word}\b|\b{word} ?[:?] ?(?:no\b|not\b|_{{3}})")
    labels = {entry: set(re.findall(rf"(\w+: ){word}\b", texts[entry])) for entry in found}
    used = {label for own in labels.values() for label in own}
    return [
        entry
        for entry in found
        if not mentioning(said, {entry: denial.sub("", texts[entry])})
        or (not labels[entry] and any(label in texts[entry] for label in used))
    ]


def _is_misspelt_in(word: str, text: str) -> bool:
    """Short words that differ by a letter are other words."""
    if len(word) < _SHORTEST_MISSPELT or not word.isalpha():
        return False
    return any(OSA.distance(word, own, score_cutoff=1) <= 1 for own in re.findall(rf"\b{word[:2]}\w+", text))


def _as_stem(word: str) -> str:
    """A long word may have another ending, but "IRS" is not the start of "iron"."""
    if word.isdigit():
        return rf"(?<!\d)0*{word}(?!\d)"
    stem = word.removesuffix("s") if len(word) > _LONGEST_SHORT_WORD else word
    return stem if len(stem) > _LONGEST_SHORT_WORD else rf"{stem}s?(?![^\W\d_])"
