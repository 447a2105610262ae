"""Which argument each word of a request is copied into, judged by its neighbours: "from X" is no destination."""

import math
from collections.abc import Sequence

import numpy as np

from saysod.hunches import network
from saysod.hunches.lessons import Lesson
from saysod.hunches.network import Matrix, Samples, Training, Weights
from saysod.hunches.request import Request
from saysod.hunches.terms import Terms, shape_of, stem_of
from saysod.progress import Progress

_WORDS_TO_SEE = 300_000
_MOST_EPOCHS = 30
_LEAST_USES = 3
_NEIGHBOURS = (-3, -2, -1, 1, 2)
_CLAUSE_ENDS = frozenset(",.;:!?")
_WORDS_BACK = 6
_WORD_WEIGHT = 5
_TEXT_WEIGHT = 4
_NOTABLE = 0.005


def fit(lessons: Sequence[Lesson], vectors: Sequence[Matrix], progress: Progress) -> Weights:
    """Each text's `vectors` are that of the whole, then one for each word."""
    requests = [Request(lesson.text) for lesson in lessons]
    term_sets = [terms for request in requests for terms in _terms(request)]
    terms = Terms.common_in(term_sets, _LEAST_USES)
    roles = [own for request, lesson in zip(requests, lessons, strict=True) for own in _roles(request, lesson)]
    names = sorted({role for own in roles for role in own})
    labels = np.array([[name in own for name in names] for own in roles], np.float32)
    samples = Samples(list(map(terms.numbers, term_sets)), np.vstack(list(map(_meanings, vectors))))
    training = Training(256, min(_MOST_EPOCHS, math.ceil(_WORDS_TO_SEE / len(labels))), 128)
    weights = network.fit(samples, len(terms.names), labels, training, progress)
    return weights | {"terms": np.array(terms.names), "labels": np.array(names)}


class RoleGuesser:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._terms = Terms(weights["terms"].tolist())

    def guess(self, request: Request, vectors: Matrix) -> list[dict[str, float]]:
        samples = Samples(list(map(self._terms.numbers, _terms(request))), _meanings(vectors))
        names = self._weights["labels"].tolist()
        return [
            {name: likelihood for name, likelihood in zip(names, row, strict=True) if likelihood > _NOTABLE}
            for row in network.predict(self._weights, samples).tolist()
        ]


def _roles(request: Request, lesson: Lesson) -> list[set[str]]:
    covered = [(role, request.covered_by([literal])) for role, literal in lesson.copies]
    return [{role for role, positions in covered if word.start in positions} for word in request.words]


def _meanings(vectors: Matrix) -> Matrix:
    return np.hstack([_WORD_WEIGHT * vectors[1:], np.tile(_TEXT_WEIGHT * vectors[0], (len(vectors) - 1, 1))])


def _terms(request: Request) -> list[set[str]]:
    pieces = [piece for piece in request.pieces if piece.is_word or piece.text[-1:] in _CLAUSE_ENDS]
    shapes = [shape_of(piece, request) for piece in pieces]

    def around(place: int) -> set[str]:
        near = {step: shapes[place + step] if 0 <= place + step < len(pieces) else "^" for step in _NEIGHBOURS}
        piece, own = pieces[place], shapes[place]
        return {
            *(own, piece.term, stem_of(piece), f"~{piece.term[-2:]}", f"first {stem_of(pieces[0])}"),
            *(f"{step} {shape}" for step, shape in near.items()),
            *(f"{near[-2]} {near[-1]} _", f"{near[-1]} [{own}]", f"[{own}] {near[1]}", f"_ {near[1]} {near[2]}"),
            *(f"after {shape}" for shape in shapes[max(0, place - _WORDS_BACK) : place]),
        }

    return [around(place) for place, piece in enumerate(pieces) if piece.is_word]
