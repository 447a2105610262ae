"""One source's key passages in fewer words. The model words them, and what it gets wrong gives way to the source."""

from collections.abc import Sequence
from dataclasses import dataclass

from saysod.passages.asking import Asker
from saysod.passages.cutting import Passage, sentences
from saysod.passages.salience import leans_back
from saysod.passages.sources import Source
from saysod.passages.support import is_supported, keeps_facts, origins_of
from saysod.passages.words import clip, stems_in, word_count

_READ_PER_WORD_WRITTEN = 1.25
_WORDS_READ_AT_ONCE = 180
_TOKENS_PER_WORD = 1.6
_KEY_PASSAGES = 2
# The last of the room must not go to trivia just because it is short.
_MOST_PASSED_OVER = 6

_SHORTENING = (
    "Shorten the text. Use its own words, and keep its figures, dates and names.",
    "The committee, after a long discussion of the options, decided that the pool will close on 3 May for repairs. "
    "It is expected by the engineers that the work will cost about $40,000 in total.",
    "The pool will close on 3 May for repairs. The work will cost about $40,000.",
)


@dataclass(frozen=True)
class Room:
    words: int
    sentences: int | None = None


@dataclass(frozen=True)
class _Sentence:
    text: str
    origins: frozenset[int]
    """The ranks of the passages that it stands for."""


def condense(asker: Asker | None, source: Source, ranked: Sequence[Passage], room: Room) -> list[str]:
    """Sentences in the source's order, as many as fit. With no asker, they are all the source's own."""
    own = [_standing_alone(passage, source) for passage in ranked]
    places = [passage.position for passage in ranked]
    written: list[_Sentence] = []
    if asker and sum(map(word_count, own[: room.sentences])) > room.words:
        for chunk in _chunks(own, places, room):
            written += _rewritten(asker, source, {rank: own[rank] for rank in chunk})
    for rank, text in enumerate(own[:_KEY_PASSAGES]):
        if not keeps_facts(" ".join(each.text for each in written if rank in each.origins), text):
            written = [each for each in written if rank not in each.origins]
    offered = [*written, *(_Sentence(text, frozenset({rank})) for rank, text in enumerate(own))]
    kept = _fitting(sorted(offered, key=lambda each: min(each.origins)), room)
    kept.sort(key=lambda each: min(places[rank] for rank in each.origins))
    headings = [ranked[min(each.origins)].heading for each in kept]
    return [
        each.text.removeprefix(f"{heading}: ") if heading == above else each.text
        for each, heading, above in zip(kept, headings, [None, *headings], strict=False)
    ]


def shorten(asker: Asker, text: str) -> str:
    """The text itself, unless the model says the same in fewer words."""
    reply = asker.ask(_SHORTENING, text, int(word_count(text) * _TOKENS_PER_WORD))
    short = " ".join(reply.text.split())
    is_sound = reply.finished and is_supported(short, text) and keeps_facts(short, text)
    return short if is_sound and len(short) < len(text) else text


def _standing_alone(passage: Passage, source: Source) -> str:
    """A jotted point often means little without its heading."""
    if passage.is_sentence:
        return passage.unnumbered
    is_missing = passage.heading != source.title and not stems_in(passage.heading) <= stems_in(passage.text)
    label = f"{passage.heading}: " if is_missing and word_count(passage.heading) <= 4 else ""
    return f"{label}{passage.unnumbered.rstrip(',;:')}."


def _chunks(own: Sequence[str], places: Sequence[int], room: Room) -> list[list[int]]:
    """The ranks of what is worth the model's time, in the source's order."""
    chosen, words = [], 0
    for rank, text in enumerate(own[: room.sentences]):
        if words < room.words * _READ_PER_WORD_WRITTEN:
            chosen.append(rank)
            words += word_count(text)
    chunks: list[list[int]] = []
    for rank in sorted(chosen, key=places.__getitem__):
        if not chunks or sum(word_count(own[each]) for each in (*chunks[-1], rank)) > _WORDS_READ_AT_ONCE:
            chunks.append([])
        chunks[-1].append(rank)
    return chunks


def _rewritten(asker: Asker, source: Source, originals: dict[int, str]) -> list[_Sentence]:
    ranks, texts = list(originals), list(originals.values())
    reply = asker.ask(_SHORTENING, " ".join(texts), int(sum(map(word_count, texts)) * 1.1) + 8)
    said = [sentence for line in reply.text.splitlines() for sentence in sentences(" ".join(line.split()))]
    supported = []
    for sentence in said if reply.finished else said[:-1]:
        origins = sorted(origins_of(sentence, texts))
        if not leans_back(sentence) and is_supported(
            sentence, " ".join(texts[index] for index in origins), source.title
        ):
            ended = sentence if sentence[-1] in '.!?。"”’)' else f"{sentence}."
            supported.append(_Sentence(ended, frozenset(ranks[index] for index in origins)))
    return supported


def _fitting(offered: Sequence[_Sentence], room: Room) -> list[_Sentence]:
    """The first is kept even if it must be cut. A number of sentences that was asked for outweighs the words."""
    kept: list[_Sentence] = []
    covered, words, passed_over = set[int](), 0, 0
    for sentence in offered:
        if len(kept) == room.sentences or passed_over == _MOST_PASSED_OVER:
            break
        if not covered.isdisjoint(sentence.origins):
            continue
        if not kept and not room.sentences:
            sentence = _Sentence(clip(sentence.text, room.words), sentence.origins)
        if room.sentences or words + word_count(sentence.text) <= room.words:
            kept.append(sentence)
            covered |= sentence.origins
            words += word_count(sentence.text)
        else:
            passed_over += 1
    return kept
