"""A table's columns and values, as the encoder reads them after a question."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from saysod.selection.words import nearly_same_word, same_stem, words_of
from saysod.tables.matching import COMMON_WORDS
from saysod.tables.model import Column, Kind, Match

_FEW_VALUES = 8
_SAMPLES_OF_MANY = 2
_MOST_MATCHES = 10
_WIDE = 10
_SHORTEST_PART = 3
_SIGNS = {Kind.TEXT: "|", Kind.NUMBER: "#", Kind.DATE: "@"}


@dataclass(frozen=True)
class Shown:
    column: Column
    value: Match | None
    """None for the column's name. A value that the question does not have has nothing `said`."""
    text: str
    is_said: bool
    """Whether the question has a word like one of its own. The encoder would overlook a misspelt one."""


def shown_with(question: str, columns: Sequence[Column]) -> Iterator[Shown]:
    asked = [word for word in words_of(question) if word not in COMMON_WORDS]
    for column in columns:
        text = " ".join([_SIGNS[column.kind], *words_of(column.name), *(sign for sign in "%/" if sign in column.name)])
        yield Shown(column, None, text, _is_said(column.name, asked))
        for value in _values(column, is_short_of_room=len(columns) > _WIDE and not _is_said(column.name, asked)):
            text = " ".join([",", *words_of(value.value)])
            yield Shown(column, value, text, bool(value.said) or _is_said(value.value, asked))


def _values(column: Column, is_short_of_room: bool) -> list[Match]:
    if column.kind is not Kind.TEXT:
        return []
    matches = {match.value: match for match in column.matches[:_MOST_MATCHES]}
    common = (
        column.common if column.distinct <= _FEW_VALUES / (1 + is_short_of_room) else column.common[:_SAMPLES_OF_MANY]
    )
    return list(({value: Match("", value, is_whole=True) for value in common} | matches).values())


def _is_said(text: str, asked: Sequence[str]) -> bool:
    return any(is_like(said, word) for word in words_of(text) for said in asked)


def is_like(said: str, word: str) -> bool:
    """Such as "unpaid" and "paid", or "Saturday" and "Sat"."""
    short, long = sorted((said, word), key=len)
    is_a_part = len(short) >= _SHORTEST_PART and not short.isdigit() and long.removeprefix("un").startswith(short)
    return is_a_part or same_stem(said, word) or nearly_same_word(said.removeprefix("un"), word)
