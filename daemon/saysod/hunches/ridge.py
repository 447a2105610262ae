"""A ridge regression from a text's words, pairs of words and meaning to its labels.

It is right less often than a network, but seldom rules out what is true, so it tempers the networks.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from saysod.hunches.convolution import Matrix, Text, Weights
from saysod.model.vectors import unit

_RIDGE = 0.5
_PAIR_WEIGHT = 0.6
_MEANING_WEIGHT = 0.77
_MOST_FEATURES = 7000
_TEXTS_AT_ONCE = 2000
_FIRST_PAIR = 1 << 20  # Above every term's number.


def fit(texts: Sequence[Text], labels: Matrix) -> Weights:
    counts = Counter(feature for text in texts for feature in _features(text))
    known = np.sort([feature for feature, count in counts.most_common(_MOST_FEATURES) if count > 1])
    width = _inputs(known, texts[:1]).shape[1]
    gram, sums = _RIDGE * np.eye(width, dtype=np.float32), np.zeros((width, labels.shape[1]), np.float32)
    for start in range(0, len(texts), _TEXTS_AT_ONCE):
        inputs = _inputs(known, texts[start : start + _TEXTS_AT_ONCE])
        gram += inputs.T @ inputs
        sums += inputs.T @ labels[start : start + _TEXTS_AT_ONCE]
    return {"features": known, "weights": np.linalg.solve(gram, sums)}


def predict(stored: Weights, text: Text) -> Matrix:
    used = np.flatnonzero(inputs := _inputs(stored["features"], [text])[0])
    likelihoods: Matrix = (inputs[used] @ stored["weights"][used]).clip(0, 1)
    return likelihoods


def _features(text: Text) -> set[int]:
    pairs = (one * _FIRST_PAIR + other for one, other in pairwise(text.terms[:, 0].tolist()) if one and other)
    return {*text.terms[:, :2].ravel().tolist(), *pairs} - {0}


def _inputs(known: Matrix, texts: Sequence[Text]) -> Matrix:
    words = np.zeros((len(texts), len(known)), np.float32)
    for row, text in zip(words, texts, strict=True):
        row[np.isin(known, list(_features(text)), assume_unique=True)] = 1
    words[:, known >= _FIRST_PAIR] *= _PAIR_WEIGHT
    meanings = unit(np.array([text.vectors.sum(0, np.float32) for text in texts]))
    return np.hstack([unit(words), _MEANING_WEIGHT * meanings, np.ones((len(texts), 1), np.float32)])
