"""What a piece of one text has in common with pieces of others."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Self

from rapidfuzz import process
from rapidfuzz.distance import OSA

from saysod.hunches.request import Piece, Request

_STEM_LETTERS = 4
_LEAST_USES = 2
_LETTERS_FOR_TWO_SLIPS = 8


class Terms:
    def __init__(self, names: Sequence[str]) -> None:
        """The commonest comes first."""
        self.names = names
        self._numbers = {name: number for number, name in enumerate(names, 1)}
        self._words = [name for name in names if name.isalpha()]
        self._by_sound: dict[str, list[str]] = {}
        for word in self._words:
            self._by_sound.setdefault(_sound_of(word), []).append(word)

    @classmethod
    def common_in(cls, requests: Sequence[Request]) -> Self:
        counts = Counter(term for each in requests for piece in each.visible for term in _terms_of(piece, each))
        return cls([term for term, count in counts.most_common() if count >= _LEAST_USES])

    def numbers(self, request: Request) -> list[list[int]]:
        """A row for each visible piece. 0 is a term that is not known."""
        return [[self._numbers.get(term, 0) for term in _terms_of(piece, request)] for piece in request.visible]

    def nearest_word(self, piece: Piece) -> str:
        """The commonest known word that it is a slip or two away from or sounds like, or else itself."""
        if piece.term in self._numbers or len(piece.term) < _STEM_LETTERS or not piece.term.isalpha():
            return piece.text
        slips = 1 + (len(piece.term) >= _LETTERS_FOR_TWO_SLIPS)
        found = process.extractOne(piece.term, self._words, scorer=OSA.distance, score_cutoff=slips)
        if not found:
            alike = self._by_sound.get(_sound_of(piece.term), [])
            found = process.extractOne(piece.term, alike, scorer=OSA.distance, score_cutoff=slips + 1)
        return found[0] if found else piece.text


def _sound_of(word: str) -> str:
    """Its consonants, so that "renaim" is like "rename"."""
    plain = re.sub("ck|c|q", "k", word.replace("ph", "f"))
    return re.sub(r"(.)\1+", r"\1", plain[0] + re.sub("[aeiouy]", "", plain[1:]))


def _terms_of(piece: Piece, request: Request) -> tuple[str, ...]:
    term = piece.term
    if not term.isalpha():
        stem = ending = "<file>" if piece.extension else term[:1]
    else:
        stem, ending = term[:_STEM_LETTERS], term[-2:]
    letters = re.sub(r"[^\W\d_]", lambda letter: "A" if letter[0].isupper() else "a", piece.text[:20])
    outline = re.sub(r"(.)\1+", r"\1", re.sub(r"\d", "0", letters))[:4]
    return term, f"{stem}~", f"~{ending}", f"looks {outline} {request.is_a_name(piece)}"
