"""A network with one hidden layer, from terms and a vector of meaning to the likelihood of each label."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from saysod.progress import Progress

Matrix = NDArray[Any]
Weights = dict[str, Matrix]

_KEPT_SHARE = 0.7
_STEP = 0.02


@dataclass(frozen=True)
class Samples:
    terms: Sequence[Sequence[int]]
    """Of each sample, by number."""
    meanings: Matrix

    def inputs(self, batch: Sequence[int]) -> tuple[Matrix, Matrix]:
        """The few rows of the first layer that the batch touches, and its values for them."""
        terms = [self.terms[sample] for sample in batch]
        used, columns = np.unique(np.array([term for own in terms for term in own], int), return_inverse=True)
        present = np.zeros((len(batch), len(used)), np.float32)
        present[np.repeat(np.arange(len(batch)), list(map(len, terms))), columns] = 1
        width = self.meanings.shape[1]
        return np.concatenate([np.arange(width), width + used]), np.hstack([self.meanings[batch], present])


@dataclass(frozen=True)
class Training:
    hidden_units: int
    epochs: int
    batch_size: int


def predict(weights: Weights, samples: Samples) -> Matrix:
    used, inputs = samples.inputs(range(len(samples.terms)))
    return _sigmoid(np.maximum(inputs @ weights["first"][used], 0) @ weights["second"] + weights["bias"])


def fit(samples: Samples, term_count: int, labels: Matrix, training: Training, progress: Progress) -> Weights:
    """With dropout and AdaGrad."""
    random = np.random.default_rng(0)
    first = 0.02 * random.standard_normal((samples.meanings.shape[1] + term_count, training.hidden_units), np.float32)
    second = 0.05 * random.standard_normal((training.hidden_units, labels.shape[1]), np.float32)
    weights = {"first": first, "second": second, "bias": np.log(labels.mean(0) / (1 - labels.mean(0)))}
    squares = {name: np.full_like(matrix, 0.01) for name, matrix in weights.items()}

    def dropout(*shape: int) -> Matrix:
        return (random.random(shape, np.float32) < _KEPT_SHARE) / np.float32(_KEPT_SHARE)

    def descend(name: str, rows: Matrix | slice, gradient: Matrix) -> None:
        squares[name][rows] = summed = squares[name][rows] + gradient**2
        weights[name][rows] -= _STEP * gradient / np.sqrt(summed)

    for epoch in range(training.epochs):
        progress.report("Learning the examples, once", epoch, training.epochs)
        for batch in np.array_split(random.permutation(len(labels)), len(labels) // training.batch_size):
            used, inputs = samples.inputs(batch.tolist())
            inputs *= dropout(*inputs.shape)
            sums = inputs @ first[used]
            gates = (sums > 0) * dropout(*sums.shape)
            errors = _sigmoid(sums * gates @ second + weights["bias"]) - labels[batch]
            descend("first", used, inputs.T @ (errors @ second.T * gates))
            descend("second", slice(None), (sums * gates).T @ errors)
            descend("bias", slice(None), errors.sum(0))
    return weights


def _sigmoid(logits: Matrix) -> Matrix:
    shares: Matrix = (1 + np.tanh(logits / 2)) / 2
    return shares
