"""Fits the network: with dropout, and RMSProp whose step falls to nothing."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from saysod.hunches.convolution import Matrix, Pass, Text, Weights, untrained
from saysod.progress import Progress

_TEXTS_AT_ONCE = 48
_LEAST_EPOCHS = 10
_LEAST_STEPS = 300
_STEP = 0.0015
_TERMS_STEP = 0.025
_WARM_UP_STEPS = 40
_KEPT_SHARE = 0.72
_SHARE_WITH_AN_ASIDE = 0.3


@dataclass(frozen=True)
class Sample:
    text: Text
    of_text: Matrix
    of_pieces: Matrix

    def followed_by(self, other: "Sample") -> "Sample":
        text = Text(np.vstack([self.text.terms, other.text.terms]), np.vstack([self.text.vectors, other.text.vectors]))
        return Sample(text, self.of_text | other.of_text, np.vstack([self.of_pieces, other.of_pieces]))


def fit(samples: Sequence[Sample], asides: Sequence[Sample], term_count: int, seed: int, progress: Progress) -> Weights:
    random = np.random.default_rng(seed)
    weights = untrained(random, term_count, samples[0].text.vectors.shape[1], *_labels(samples))
    squares, dropout = {name: np.zeros_like(matrix) for name, matrix in weights.items()}, _Dropout(random)
    per_epoch = max(1, len(samples) // _TEXTS_AT_ONCE)
    epochs = range(max(_LEAST_EPOCHS, _LEAST_STEPS // per_epoch))
    batches = [batch for _ in epochs for batch in np.array_split(random.permutation(len(samples)), per_epoch)]
    for done, batch in enumerate(batches):
        if done % per_epoch == 0:
            progress.report("Learning the examples, once", done, len(batches))
        chosen = [_perhaps_with_an_aside(samples[index], asides, random) for index in batch]
        passed, (of_texts, of_pieces) = Pass(weights, [sample.text for sample in chosen], dropout), _labels(chosen)
        gradients, used = passed.gradients(passed.of_texts - of_texts, passed.of_pieces - of_pieces)
        pace = min((done + 1) / _WARM_UP_STEPS, 1 - done / len(batches))
        for name, gradient in gradients.items():
            rows, step = (used, _TERMS_STEP) if name == "terms" else (slice(None), _STEP)
            squares[name][rows] = mean = 0.98 * squares[name][rows] + 0.02 * gradient * gradient
            weights[name][rows] -= pace * step * gradient / (np.sqrt(mean) + 0.001)
    return weights


def _labels(samples: Sequence[Sample]) -> tuple[Matrix, Matrix]:
    return np.array([sample.of_text for sample in samples]), np.vstack([sample.of_pieces for sample in samples])


def _perhaps_with_an_aside(sample: Sample, asides: Sequence[Sample], random: np.random.Generator) -> Sample:
    if not asides or (luck := random.random() / _SHARE_WITH_AN_ASIDE) > 1:
        return sample
    one, other = (asides[int(index)] for index in random.integers(len(asides), size=2))
    if luck < 0.15:
        return one.followed_by(other).followed_by(sample)
    if luck < 0.3:
        return one.followed_by(sample).followed_by(other)
    return one.followed_by(sample) if luck < 0.75 else sample.followed_by(one)


class _Dropout:
    """Cuts each mask from one long one, as drawing new ones would take a third of the time."""

    def __init__(self, random: np.random.Generator) -> None:
        self._random = random
        self._mask: Matrix = np.zeros(0, np.float32)

    def __call__(self, rows: int, columns: int) -> Matrix:
        size = rows * columns
        if len(self._mask) < 2 * size:
            self._mask = (self._random.random(4 * size, np.float32) < _KEPT_SHARE) / np.float32(_KEPT_SHARE)
        start = self._random.integers(len(self._mask) - size + 1)
        return self._mask[start : start + size].reshape(rows, columns)
