"""A text's traits, by a ridge regression and a small network. They err differently, so they are averaged.

Meaning alone finds lessons on the same topic, and what counts is the same shape. So the words are features too.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from saysod.hunches import network
from saysod.hunches.network import Matrix, Samples, Training, Weights
from saysod.hunches.request import Request
from saysod.hunches.terms import Terms, shape_of, stem_of
from saysod.progress import Progress

_RIDGE = 0.5
_PAIR_WEIGHT = 0.6
_MEANING_IN_KERNEL = 0.6
_MEANING_IN_NETWORK = 4
_TRAINING = Training(hidden_units=512, epochs=20, batch_size=64)


def fit(requests: Sequence[Request], meanings: Matrix, traits: Sequence[frozenset[str]], progress: Progress) -> Weights:
    term_sets = list(map(_terms, requests))
    terms, names = Terms.common_in(term_sets), sorted(frozenset().union(*traits))
    labels = np.array([[name in own for name in names] for own in traits], np.float32)
    numbered = list(map(terms.numbers, term_sets))
    words = np.zeros((len(requests), len(terms.names)), np.float32)
    for row, own in zip(words, numbered, strict=True):
        row[own] = _weighted(terms, own)
    kernel = words @ words.T
    kernel += _MEANING_IN_KERNEL * meanings @ meanings.T + 1
    kernel[np.diag_indices_from(kernel)] += _RIDGE
    shares = np.linalg.solve(kernel, labels)
    rows, columns = words.nonzero()
    return (
        network.fit(Samples(numbered, _MEANING_IN_NETWORK * meanings), len(terms.names), labels, _TRAINING, progress)
        | {"shares": shares, "meanings": meanings, "rows": rows, "columns": columns, "values": words[rows, columns]}
        | {"terms": np.array(terms.names), "labels": np.array(names)}
    )


class TraitGuesser:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._terms = Terms(weights["terms"].tolist())

    def guess(self, request: Request, meaning: Matrix) -> tuple[dict[str, float], list[float]]:
        """Each trait's likelihood, and each lesson's nearness."""
        stored, own = self._weights, self._terms.numbers(_terms(request))
        words = np.zeros(len(self._terms.names), np.float32)
        words[own] = _weighted(self._terms, own)
        in_meaning = stored["meanings"] @ meaning
        in_words = np.bincount(stored["rows"], stored["values"] * words[stored["columns"]], len(in_meaning))
        by_ridge = (in_words + _MEANING_IN_KERNEL * in_meaning + 1) @ stored["shares"]
        by_network = network.predict(stored, Samples([own], _MEANING_IN_NETWORK * meaning[None]))[0]
        likelihoods = zip(stored["labels"].tolist(), ((by_ridge.clip(0, 1) + by_network) / 2).tolist(), strict=True)
        return dict(likelihoods), ((in_words + in_meaning) / 2).tolist()


def _terms(request: Request) -> set[str]:
    pieces = [piece for piece in request.pieces if piece.text.strip()]
    shapes = [shape_of(piece, request) for piece in pieces]
    pairs = map(" ".join, pairwise(["^", *shapes, "$"]))
    return {*(piece.term for piece in pieces), *shapes, *map(stem_of, pieces), *pairs}


def _weighted(terms: Terms, numbers: Sequence[int]) -> Matrix:
    weights = np.array([_PAIR_WEIGHT if " " in terms.names[number] else 1 for number in numbers], np.float32)
    unit: Matrix = weights / max(float(np.linalg.norm(weights)), 1e-6)
    return unit
