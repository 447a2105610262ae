"""Two small learners from a request's features to its calls' traits. They err differently, so they are averaged."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from saysod.progress import Progress

Matrix = NDArray[Any]
Weights = dict[str, Matrix]

_RIDGE = 0.5
_MEANING_IN_KERNEL = 0.6
_MEANING_IN_NETWORK = 4
_HIDDEN_UNITS = 512
_EPOCHS = 20
_BATCH = 64
_KEPT_SHARE = 0.7
_STEP = 0.02


def fit(words: Matrix, meanings: Matrix, traits: Matrix, progress: Progress) -> Weights:
    features = np.hstack([words, _MEANING_IN_NETWORK * meanings])
    return _fit_network(features, traits, progress) | _fit_ridge(unit(words), meanings, traits)


def predict(weights: Weights, words: Matrix, meaning: Matrix) -> Matrix:
    linear = unit(words) @ weights["by_word"] + meaning @ weights["by_meaning"] + weights["base"]
    hidden = np.maximum(np.hstack([words, _MEANING_IN_NETWORK * meaning]) @ weights["first"], 0)
    mean: Matrix = (linear.clip(0, 1) + _sigmoid(hidden @ weights["second"] + weights["bias"])) / 2
    return mean


def unit(vectors: Matrix) -> Matrix:
    scaled: Matrix = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-6)
    return scaled


def _fit_ridge(words: Matrix, meanings: Matrix, traits: Matrix) -> Weights:
    kernel = words @ words.T + _MEANING_IN_KERNEL * meanings @ meanings.T + 1
    kernel[np.diag_indices_from(kernel)] += _RIDGE
    shares = np.linalg.solve(kernel, traits)
    return {"by_word": words.T @ shares, "by_meaning": _MEANING_IN_KERNEL * meanings.T @ shares, "base": shares.sum(0)}


def _fit_network(features: Matrix, traits: Matrix, progress: Progress) -> Weights:
    """One hidden layer, with dropout and AdaGrad. Each batch touches only the rows of the words that it holds."""
    random = np.random.default_rng(0)
    first = 0.02 * random.standard_normal((features.shape[1], _HIDDEN_UNITS), np.float32)
    second = 0.05 * random.standard_normal((_HIDDEN_UNITS, traits.shape[1]), np.float32)
    weights = {"first": first, "second": second, "bias": np.log(traits.mean(0) / (1 - traits.mean(0)))}
    squares = {name: np.full_like(matrix, 0.01) for name, matrix in weights.items()}

    def dropout(*shape: int) -> Matrix:
        return (random.random(shape, np.float32) < _KEPT_SHARE) / np.float32(_KEPT_SHARE)

    def descend(name: str, rows: Matrix | slice, gradient: Matrix) -> None:
        squares[name][rows] += gradient**2
        weights[name][rows] -= _STEP * gradient / np.sqrt(squares[name][rows])

    for epoch in range(_EPOCHS):
        progress.report("Learning the examples, once", epoch, _EPOCHS)
        for batch in np.array_split(random.permutation(len(features)), len(features) // _BATCH):
            used = np.flatnonzero(features[batch].any(0))
            inputs = features[batch][:, used] * dropout(len(batch), len(used))
            sums = inputs @ first[used]
            gates = (sums > 0) * dropout(*sums.shape)
            errors = _sigmoid(sums * gates @ second + weights["bias"]) - traits[batch]
            descend("first", used, inputs.T @ (errors @ second.T * gates))
            descend("second", slice(None), (sums * gates).T @ errors)
            descend("bias", slice(None), errors.sum(0))
    return weights


def _sigmoid(logits: Matrix) -> Matrix:
    shares: Matrix = (1 + np.tanh(logits / 2)) / 2
    return shares
