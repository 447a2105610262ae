"""The numbers in a question, and what each is for."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import cycle, pairwise

from saysod.errors import Question
from saysod.hunches.glossary import Glossed
from saysod.selection.words import COUNTS, fold
from saysod.tables.cells import read_number
from saysod.tables.labels import COMPARISONS
from saysod.tables.links import LIKELY, NOT_RULED_OUT, Likelihoods, Links

_NUMBER = re.compile(r"(?:(?<![\w.,-])|(?<=\d-))(-?\d+(?:[.,]\d+)*)(k\b| million\b)?", re.IGNORECASE)
_SPELT = {word: str(number) for number, word in enumerate(("zero", "one", *COUNTS))} | {"once": "1", "twice": "2"}
_SPELT |= {"twenty": "20", "thirty": "30", "forty": "40", "fifty": "50", "sixty": "60", "hundred": "100"}
_BEYOND_DOUBT = 0.9
_MAGNITUDES = {"": 1, "k": 1000, " million": 1_000_000}
_IN_HUNDREDTHS = re.compile(r" ?(p|pence|c|cents?|cent[ie]m\w+|%|per ?cent)(?!\w)", re.IGNORECASE)


@dataclass(frozen=True)
class Number:
    literal: str
    roles: Likelihoods
    is_spelt: bool
    in_hundredths: bool
    """As in "30p a page"."""

    @property
    def purposes(self) -> Likelihoods:
        roles = self.roles
        own = {purpose: roles[purpose] for purpose in ("limit", "having", "factor", "when")}
        return own | {"bound": min(1, sum(roles[sign] for sign in COMPARISONS)) * (1 - roles["having"])}

    @property
    def purpose(self) -> str:
        return max(self.purposes, key=self.purposes.__getitem__)

    @property
    def likelihood(self) -> float:
        """That the query needs it."""
        return self.purposes[self.purpose]

    def as_a_bound(self) -> "Number":
        return replace(self, roles={**self.roles, "=": NOT_RULED_OUT, "limit": 0, "when": 0, "factor": 0})

    @property
    def readings(self) -> list[str]:
        """A column may be in pence or in pounds."""
        return list(dict.fromkeys([self.literal, self.rate]))

    @property
    def rate(self) -> str:
        return f"{float(self.literal) / (100 if self.in_hundredths else 1):.15g}"


def literals_in(text: str) -> list[str]:
    return list(map(_literal, _NUMBER.finditer(text)))


def numbers_in(question: str, links: Links) -> Iterator[Number]:
    glossed = Glossed(question)
    for (one, roles), (other, _) in pairwise(links.words):
        if {fold(one.text), fold(other.text)} <= _SPELT.keys() and max(map(roles.__getitem__, COMPARISONS)) > LIKELY:
            raise _in_digits(f"{one.text} {other.text}")
    for piece, roles in links.words:
        end = piece.start + len(piece.text)
        typed = [found for found in _NUMBER.finditer(question) if piece.start <= found.start() < end]
        if spelt := _SPELT.get(fold(glossed.english_for(piece) or piece.text)):
            yield Number(spelt, roles, True, bool(_IN_HUNDREDTHS.match(question, end)))
        elif not typed and piece.is_word and max(roles[sign] for sign in COMPARISONS) > _BEYOND_DOUBT:
            raise _in_digits(piece.text)
        for found, unlike in zip(typed, ("<=", ">=") if len(typed) == 2 else cycle([""]), strict=False):
            with suppress(Question):  # A part of a date.
                own = {**roles, unlike: 0}  # In "5-10", each number is one end.
                yield Number(_literal(found), own, False, bool(_IN_HUNDREDTHS.match(question, found.end())))


def _in_digits(said: str) -> Question:
    return Question(f'Which number does "{said}" mean? Write it in digits.')


def _literal(found: re.Match[str]) -> str:
    if not (number := read_number(found[1])):
        raise Question(f"What does {found[1]} mean? Write a date as 2024-01-31, and a number as 1234.5.")
    value = number.readings.get(".", number.readings.get(",", 0)) * _MAGNITUDES[(found[2] or "").lower()]
    return f"{value:.15g}"
