"""What a piece of one text has in common with pieces of others."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Self

from saysod.hunches.request import Piece, Request

_STEM_LETTERS = 4


class Terms:
    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self._numbers = {name: number for number, name in enumerate(names)}

    @classmethod
    def common_in(cls, term_sets: Iterable[set[str]], least: int = 2) -> Self:
        counts = Counter(term for own in term_sets for term in own)
        return cls(sorted(term for term, count in counts.items() if count >= least))

    def numbers(self, terms: set[str]) -> list[int]:
        return sorted(self._numbers[term] for term in terms if term in self._numbers)


def shape_of(piece: Piece, request: Request) -> str:
    if piece.extension and not piece.is_an_address:
        return "<file>"
    return "<name>" if piece.text.istitle() and not piece.quoted and request.is_a_name(piece) else piece.term


def stem_of(piece: Piece) -> str:
    return f"{piece.term[:_STEM_LETTERS]}~" if piece.term.isalpha() and len(piece.term) >= _STEM_LETTERS else piece.term
