"""What a question is after, and which columns, values and words play a part in it. These narrow the model's query."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from saysod.hunches.request import Piece, Request
from saysod.model.embedding import Embedder
from saysod.progress import Progress
from saysod.selection.words import FILLER, words_of
from saysod.tables.labels import ROLES, TRAITS
from saysod.tables.model import Column
from saysod.tables.showing import Shown, shown_with

Likelihoods = Mapping[str, float]
Option = TypeVar("Option")

SURE = 0.6
LIKELY = 0.4
NOT_RULED_OUT = 0.1
_RIVAL_SHARE, _SHARPNESS = 0.6, 2


@dataclass(frozen=True)
class Links:
    traits: Likelihoods
    words: Sequence[tuple[Piece, Likelihoods]]
    shown: Sequence[tuple[Shown, Likelihoods]]

    def of_column(self, column: Column, role: str) -> float:
        return next((roles[role] for own, roles in self.shown if own.column is column and not own.value), 0)

    def of_words(self, said: str, role: str) -> float:
        own = set(words_of(said)) - FILLER
        return max((roles[role] for piece, roles in self.words if own.intersection(words_of(piece.text))), default=0)

    def likeliest(self, traits: Iterable[str]) -> list[str]:
        return rivals({trait: self.traits[trait] for trait in traits})


def rivals(options: Mapping[Option, float]) -> list[Option]:
    """The likeliest first. The less sure that is, the more follow it, and the model chooses among them."""
    ranked = sorted(options, key=options.__getitem__, reverse=True)
    return [option for option in ranked if options[option] >= _RIVAL_SHARE * options[ranked[0]] ** _SHARPNESS]


def links_of(question: str, columns: Sequence[Column], embedder: Embedder, progress: Progress) -> Links:
    shown, pieces = list(shown_with(question, columns)), Request(question).visible
    marked = [(each.text, each.is_said) for each in shown]
    traits, of_words, of_shown = embedder.run("saysod.tables.linking:likelihoods", question, marked, progress=progress)
    return Links(
        dict(zip(TRAITS, traits, strict=True)),
        [
            (piece, dict(zip(ROLES, row, strict=True)))
            for piece, row in zip(pieces[-len(of_words) :], of_words, strict=False)
        ],
        [(each, dict(zip(ROLES, row, strict=True))) for each, row in zip(shown, of_shown, strict=False)],
    )
