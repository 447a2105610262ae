"""Narrows files to the few excerpts likeliest to answer a question: first by shared words, then by meaning."""

import heapq
import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from saysod.passages.cutting import Kind, Passage
from saysod.passages.sources import Source
from saysod.passages.words import point_of, sought_in
from saysod.selection.words import fold
from saysod.workspace.tree import Entry

Similarities = Callable[[str, Sequence[str]], list[float]]

_MOST_FILES = 20
_MOST_CHARACTERS = 5_000_000
_MOST_EMBEDDED = 120
_MOST_EXCERPTS = 12
_EXCERPT_CHARACTERS = 260
# On the scale of a cosine.
_WEIGHT_OF_WORDS = 0.35
_WEIGHT_OF_NAME = 0.15
_WEIGHT_OF_FILE = 0.3
_WEIGHT_OF_A_STORY = 0.4
_FURTHEST_BEHIND = 0.25


@dataclass(frozen=True, eq=False)
class Excerpt:
    source: Source
    passages: Sequence[Passage]
    score: float

    @property
    def text(self) -> str:
        ended = (p.text + (" " if p.is_sentence and p.kind is Kind.PROSE else "\n") for p in self.passages)
        return "".join(ended).rstrip()

    @property
    def citation(self) -> str:
        return ", ".join(filter(None, (self.source.entry.path, self.passages[0].place.citation)))


def likeliest_files(question: str, texts: Mapping[Entry, str]) -> list[Entry]:
    """`texts` are folded. As many files as can be cut into passages in a moment."""
    stems, entries = sought_in(question), list(texts)
    in_text = _shares(stems, list(texts.values()))
    in_name = _shares(stems, [_name(entry) for entry in entries])
    ranked = sorted(range(len(entries)), key=lambda index: -in_text[index] - in_name[index])
    chosen: list[Entry] = []
    characters = 0
    for entry in (entries[index] for index in ranked[:_MOST_FILES]):
        if not chosen or characters + len(texts[entry]) <= _MOST_CHARACTERS:
            chosen.append(entry)
            characters += len(texts[entry])
    return chosen


def best_excerpts(question: str, sources: Sequence[Source], similarities: Similarities) -> list[Excerpt]:
    """The best first. No two overlap."""
    stems, point = sought_in(question), point_of(question)
    in_name = dict(zip(sources, _shares(stems, [f"{_name(s.entry)} {fold(s.title)}" for s in sources]), strict=True))
    # A sentence that a file repeats is ranked once.
    distinct = {
        (source, _under_heading(passage)): index
        for source in sources
        for index, passage in reversed(list(enumerate(source.passages)))
        if passage.kind is not Kind.HEADING or len(source.passages) == 1
    }
    spots = [(source, index, text) for (source, text), index in distinct.items()]

    def heeding_the_story(score: Callable[[str], list[float]]) -> list[float]:
        """It may say whose fee is asked for, but mostly it drowns the question."""
        of_the_point = score(point)
        of_the_whole = of_the_point if point == question else score(question)
        return [one + _WEIGHT_OF_A_STORY * (other - one) for one, other in zip(of_the_point, of_the_whole, strict=True)]

    in_words = heeding_the_story(lambda words: _shares(sought_in(words), [fold(text) for *_, text in spots]))
    # What a passage is about often stands elsewhere in its file.
    in_file = dict(zip(sources, _shares(stems, [fold(s.document.plain_text()) for s in sources]), strict=True))
    behind = {source: max(in_file.values()) - share for source, share in in_file.items()}
    by_words = [
        _WEIGHT_OF_WORDS * share + _WEIGHT_OF_NAME * in_name[source] - _WEIGHT_OF_FILE * behind[source]
        for share, (source, *_) in zip(in_words, spots, strict=True)
    ]
    near = heapq.nlargest(_MOST_EMBEDDED, range(len(spots)), key=lambda spot: (by_words[spot], -spots[spot][1]))
    meanings = heeding_the_story(lambda words: similarities(words, [spots[spot][2] for spot in near]))
    scored = sorted(
        ((by_words[spot] + cosine, spot) for spot, cosine in zip(near, meanings, strict=True)), reverse=True
    )
    excerpts: list[Excerpt] = []
    used: set[Passage] = set()
    for score, spot in scored:
        source, index, _ = spots[spot]
        if len(excerpts) == _MOST_EXCERPTS or score < scored[0][0] - _FURTHEST_BEHIND:
            break
        if source.passages[index] not in used:
            excerpts.append(Excerpt(source, _around(source.passages, index, used), score))
            used.update(excerpts[-1].passages)
    return excerpts


def _name(entry: Entry) -> str:
    return fold(entry.path).replace("_", " ")


def _under_heading(passage: Passage) -> str:
    return f"{passage.heading}: {passage.text}" if passage.heading else passage.text


def _shares(stems: frozenset[str], texts: Sequence[str]) -> list[float]:
    """How much of the question each text holds, from 0 to 1. A stem counts the more, the fewer texts hold it."""
    shares, whole = [0.0] * len(texts), 0.0
    for stem in stems:
        pattern = re.compile(rf"(?<![a-z\d]){stem}" + (r"(?![a-z\d])" if len(stem) < 3 or stem.isdigit() else ""))
        search = pattern.search if stem.isascii() else bool
        holders = [index for index, text in enumerate(texts) if stem in text and search(text)]
        weight = math.log(1 + len(texts) / max(1, len(holders)))
        whole += weight
        for index in holders:
            shares[index] += weight
    return [share / whole for share in shares] if whole else shares


def _around(passages: Sequence[Passage], index: int, used: set[Passage]) -> Sequence[Passage]:
    """An answer often stands just after the words that lead to it, and what it is about just before."""
    best = passages[index]
    start, end, room = index, index + 1, _EXCERPT_CHARACTERS - len(best.text)

    def belongs(position: int) -> bool:
        if not 0 <= position < len(passages) or (other := passages[position]) in used or len(other.text) > room:
            return False
        if best.kind is Kind.ROW:
            return other.block == best.block and "; " not in other.text + best.text  # Labels, not records.
        if best.kind is other.kind is Kind.PROSE and best.is_sentence and not best.text.endswith("?"):
            return other.block == best.block
        return other.heading == best.heading and replace(other.place, line=best.place.line) == best.place

    while end - index < 3 and belongs(end):
        room, end = room - len(passages[end].text), end + 1
    while index - start < 2 and belongs(start - 1):
        room, start = room - len(passages[start - 1].text), start - 1
    return passages[start:end]
