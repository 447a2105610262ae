"""Fits the network: with dropout, and RMSProp whose step falls to nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from saysod.hunches.convolution import Matrix, Pass, Text, Weights, untrained
from saysod.progress import Progress

_TEXTS_AT_ONCE = 48
_LEAST_EPOCHS = 3
_LEAST_STEPS = 300
_STEP = 0.0015
_TERMS_STEP = 0.025
_WARM_UP_STEPS = 40
_KEPT_SHARE = 0.72
_LEAST_CHANCE = 0.2
_MOST_TIMES = 3


@dataclass(frozen=True)
class Sample:
    text: Text
    of_text: Matrix
    of_pieces: Matrix


def fit(samples: Sequence[Sample], term_count: int, seed: int, progress: Progress) -> Weights:
    random = np.random.default_rng(seed)
    weights = untrained(random, term_count, samples[0].text.vectors.shape[1], *_labels(samples))
    squares, dropout = {name: np.zeros_like(matrix) for name, matrix in weights.items()}, _Dropout(random)
    per_epoch = max(1, len(samples) // _TEXTS_AT_ONCE)
    steps = per_epoch * max(_LEAST_EPOCHS, _LEAST_STEPS // per_epoch)
    errors = np.ones(len(samples))
    for done, batch in zip(range(steps), _batches(errors, random), strict=False):
        if done % per_epoch == 0:
            progress.report("Learning the examples, once", done, steps)
        chosen = [samples[index] for index in batch]
        passed, (of_texts, of_pieces) = Pass(weights, [sample.text for sample in chosen], dropout), _labels(chosen)
        gradients, used = passed.gradients(passed.of_texts - of_texts, passed.of_pieces - of_pieces)
        errors[batch] = passed.worst_errors(of_texts, of_pieces)
        pace = min((done + 1) / _WARM_UP_STEPS, 1 - done / steps)
        for name, gradient in gradients.items():
            rows, step = (used, _TERMS_STEP) if name == "terms" else (slice(None), _STEP)
            squares[name][rows] = mean = 0.98 * squares[name][rows] + 0.02 * gradient * gradient
            weights[name][rows] -= pace * step * gradient / (np.sqrt(mean) + 0.001)
    return weights


def _batches(errors: Matrix, random: np.random.Generator) -> Iterator[Matrix]:
    """Without end. The time goes to the samples that were still wrong when they were last seen."""
    while True:
        # Few are, since the encoder was tuned on most. So those that it has never seen must come up again and again.
        times = _LEAST_CHANCE + _MOST_TIMES * errors**2 + random.random(len(errors))
        due = random.permutation(np.repeat(np.arange(len(errors)), np.where(errors < 1, times, 1).astype(int)))
        yield from np.array_split(due, max(1, len(due) // _TEXTS_AT_ONCE)) if len(due) else ()


def _labels(samples: Sequence[Sample]) -> tuple[Matrix, Matrix]:
    return np.array([sample.of_text for sample in samples]), np.vstack([sample.of_pieces for sample in samples])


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
