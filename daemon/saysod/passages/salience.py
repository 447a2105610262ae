"""Which of a document's passages matter most, judged with no model."""

import heapq
import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from saysod.documents.model import Role
from saysod.passages.cutting import Kind, Passage
from saysod.passages.sources import Source
from saysod.passages.support import figures_in
from saysod.passages.words import stems_in, word_count, words_in

_MOST_WEIGHED = 6000
_MOST_RANKED = 400
_STALE = 0.7
_LONGEST_ANTECEDENT = 400
_ASIDES = (Role.HEADER, Role.FOOTER, Role.FOOTNOTE, Role.COMMENT, Role.HIDDEN)
_SUMMING_UP = stems_in(
    "summary abstract conclusion findings decision recommendation total Gesamt Zusammenfassung Fazit resumen"
)
_LEANS_BACK = re.compile(
    r"(Its?|They|Their|These|Those|That|He|She|His|Her|Such|However|Therefore|For example|Er|Sie|Dies)\b"
    r"|This (is|was|will|would|has|means|comes|includes)\b"
)
_AMOUNT = re.compile(r"[$€£%]|\bpercent\b|\d[.,]\d\d$")
_REFERENCE = re.compile(r"https?:|www\.|@|§|\([a-z\d]{1,2}\)|\d{3}[-–]\d{4}")


def content_of(source: Source) -> list[Passage]:
    """Each passage once, without headings, margins and running heads. Of a very long file, an even sample."""
    body = _with_antecedents(p for p in source.passages if p.kind is not Kind.HEADING and p.place.role not in _ASIDES)
    if len(body) > _MOST_WEIGHED:
        body = body[:100] + body[100 :: math.ceil(len(body) / _MOST_WEIGHED)]
    shapes = {p: re.sub(r"\d+", "0", p.text) for p in body if p.place.page and not p.is_sentence}
    pages = Counter(shape for shape, _ in {(shape, p.place.page) for p, shape in shapes.items()})
    distinct: dict[tuple[str, str], Passage] = {}
    for passage in body:
        if pages[shapes.get(passage, "")] < 3:
            distinct.setdefault((passage.text, "" if passage.is_sentence else passage.heading), passage)
    return list(distinct.values()) or list(source.passages[:_MOST_WEIGHED])


def leans_back(sentence: str) -> bool:
    return bool(_LEANS_BACK.match(sentence))


def _with_antecedents(passages: Iterable[Passage]) -> list[Passage]:
    """After any other sentence than its own, "It comes to £900" would say something false."""
    joined: list[Passage] = []
    for passage in passages:
        last = joined[-1] if joined else None
        if last and last.block == passage.block and last.is_sentence and leans_back(passage.text):
            if len(last.text) < _LONGEST_ANTECEDENT:
                joined[-1] = replace(last, text=f"{last.text.rstrip('.')}; {passage.text[0].lower()}{passage.text[1:]}")
        else:
            joined.append(passage)
    return joined


def by_importance(source: Source, passages: Sequence[Passage], least: float) -> list[Passage]:
    """The weightiest first, each adding something to those before it.

    `least` is the share of the greatest weight that a passage needs. Unless it is 0, stock phrases are dropped too.
    """
    stems = {passage: stems_in(passage.text) for passage in passages}
    staleness = _staleness(passages)
    fresh = [passage for passage in passages if not least or staleness[passage] < _STALE] or passages
    weights = _weights(source, fresh, stems)
    left = {p: weights[p] * (1.05 - staleness[p]) for p in fresh}
    top = heapq.nlargest(_MOST_RANKED, left, key=left.__getitem__)
    left = {p: left[p] for p in top if left[p] >= least * left[top[0]]}
    ranked = []
    while left:
        ranked.append(best := max(left, key=left.__getitem__))
        del left[best]
        for other in left:
            repeated = len(stems[other] & stems[best]) / max(1, len(stems[other]))
            is_beside = other.block == best.block or (other.heading == best.heading != source.title and other.heading)
            left[other] *= (1 - 0.9 * repeated**2) * (0.85 if is_beside else 1)
    return ranked


def _staleness(passages: Sequence[Passage]) -> dict[Passage, float]:
    """The share of its pairs of words that keep recurring. A figure makes a stock phrase news."""
    pairs = {passage: set(pairwise(words_in(passage.text))) for passage in passages}
    uses = Counter(pair for held in pairs.values() for pair in held)
    often = max(3, len(passages) / 50)
    return {
        passage: sum(uses[pair] >= often for pair in held) / max(1, len(held))
        if passage.is_sentence and not figures_in(passage.text)
        else 0
        for passage, held in pairs.items()
    }


def _weights(source: Source, passages: Sequence[Passage], stems: dict[Passage, frozenset[str]]) -> dict[Passage, float]:
    uses = Counter(stem for passage in passages for stem in stems[passage])
    commonest = math.log(1 + max(uses.values(), default=1))
    subject = stems_in(source.title)
    openings = {passage.block: passage.text[:20] for passage in reversed(passages) if passage.is_sentence}
    weights, sentences_before = {}, 0
    for before, passage in pairwise([None, *passages]):
        assert passage
        own, text = stems[passage], passage.text
        weight = 0.6 * sum(math.log(1 + uses[stem]) for stem in own) / (commonest * max(4, len(own)))
        weight += 0.4 * len(own & subject) / max(2, len(subject))
        weight += 0.9 / (1 + sentences_before) * (passage.is_sentence or passage.kind is not Kind.PROSE)
        weight += 0.3 * (not before or before.heading != passage.heading)
        weight += 0.3 * bool(_SUMMING_UP & stems_in(passage.heading))
        weight += 0.8 * bool(_SUMMING_UP & stems_in(f"{openings.get(passage.block, '')} {text[:20]}"))
        weight += 0.35 * bool(figures_in(text)) + 0.25 * bool(_AMOUNT.search(text))
        weights[passage] = weight * _readability(passage)
        sentences_before += passage.is_sentence or passage.kind is not Kind.PROSE
    return weights


def _readability(passage: Passage) -> float:
    """How well it stands alone."""
    text, words = passage.text, word_count(passage.text)
    is_whole = passage.is_sentence or (bool(_AMOUNT.search(text)) and text[0].isalpha())
    flaws = (
        (0.45, passage.kind is Kind.PROSE and not is_whole),
        (0.6, words < 4 and not _AMOUNT.search(text)),
        (0.75, words > 45),
        (0.5, passage.kind is Kind.PROSE and passage.place.page is not None and text[0].islower()),
        (0.5, bool(_REFERENCE.search(text))),
        (0.4, sum(map(str.isalpha, text)) < (0.3 if words < 6 else 0.5) * len(text)),
        (
            0.5,
            text.count(",") > 3 and sum(word[0].islower() for word in text.split()) < 0.4 * words,
        ),  # Such as an address.
        (0.75, leans_back(text)),
    )
    return math.prod(factor for factor, applies in flaws if applies)
