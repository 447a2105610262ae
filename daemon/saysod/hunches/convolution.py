"""A small convolutional network over a text's pieces. It labels the whole text, and each piece.

The text's labels come from the strongest signal in any one place, so three words count as much in a long request as
in a short one.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from saysod.progress import Progress

Matrix = NDArray[Any]
Weights = dict[str, Matrix]

_WIDTH = 160
_POOLED_WIDTH = 448
_WINDOWS = {"near": (-2, -1, 0, 1, 2), "far": (-6, -3, 0, 3)}
_TEXTS_AT_ONCE = 48
_LEAST_EPOCHS = 8
_LEAST_STEPS = 400
_STEP = 0.003
_TERMS_STEP = 0.015
_WARM_UP_STEPS = 40
_KEPT_SHARE = 0.75
_MEANING_WEIGHT = 8


@dataclass(frozen=True)
class Text:
    terms: Matrix
    """A row of numbers for each piece. 0 is a term that is not known."""
    vectors: Matrix
    """That of the whole, then one for each piece."""


class _Pass:
    """Some texts, end to end, on their way through the layers."""

    def __init__(self, weights: Weights, texts: Sequence[Text], dropout: "_Dropout | None" = None) -> None:
        self._weights = weights
        self._lengths = lengths = np.array([len(text.terms) for text in texts])
        self._starts = np.cumsum(lengths) - lengths
        self._owners = np.repeat(np.arange(len(texts)), lengths)
        self._terms = np.vstack([text.terms for text in texts])
        self._vectors = _MEANING_WEIGHT * np.vstack([text.vectors[1:] for text in texts], dtype=np.float32)
        meanings = _MEANING_WEIGHT * np.array([text.vectors[0] for text in texts], np.float32)
        if dropout:
            self._terms = self._terms * (dropout(*self._terms.shape) > 0)
            self._vectors *= dropout(*self._vectors.shape)
        states = self._vectors @ weights["meanings"] + weights["terms"][self._terms].sum(1)
        self._layers: dict[str, tuple[Matrix, Matrix]] = {}
        for name, steps in _WINDOWS.items():
            around = np.hstack([self._shifted(states, step) for step in steps])
            sums = around @ weights[name] + weights[f"{name}_bias"]
            gates = (sums > 0) * dropout(*sums.shape) if dropout else sums > 0
            self._layers[name] = around, gates
            states = states + sums * gates
        self._states = states
        self._signals = states @ weights["signals"] + weights["signals_bias"]
        self._peaks = np.maximum.reduceat(self._signals, self._starts)
        self._summary = np.hstack([self._peaks.clip(0), meanings])
        self._kept = dropout(*self._summary.shape) if dropout else np.float32(1)
        self._summary *= self._kept
        self.of_texts = _sigmoid(self._summary @ weights["texts"] + weights["texts_bias"])
        in_this_text = self._summary @ weights["context"] + weights["context_bias"]
        self.of_pieces = _sigmoid(states @ weights["pieces"] + in_this_text[self._owners])

    def gradients(self, text_errors: Matrix, piece_errors: Matrix) -> tuple[Weights, Matrix]:
        """Also the terms that were used. The gradient of the terms has a row for each of those alone."""
        weights, found = self._weights, {"pieces": self._states.T @ piece_errors}

        def back(name: str, inputs: Matrix, errors: Matrix) -> Matrix:
            found[name], found[f"{name}_bias"] = inputs.T @ errors, errors.sum(0)
            earlier: Matrix = errors @ weights[name].T
            return earlier

        summary = back("texts", self._summary, text_errors)
        summary += back("context", self._summary, np.add.reduceat(piece_errors, self._starts))
        peaks = (summary * self._kept)[:, :_POOLED_WIDTH] * (self._peaks > 0)
        signals = (self._signals == self._peaks[self._owners]) * peaks[self._owners]
        states = back("signals", self._states, signals) + piece_errors @ weights["pieces"].T
        for name, (around, gates) in reversed(self._layers.items()):
            parts = np.hsplit(back(name, around, states * gates), len(_WINDOWS[name]))
            for step, part in zip(_WINDOWS[name], parts, strict=True):
                states += self._shifted(part, -step)
        found["meanings"] = self._vectors.T @ states
        order = np.argsort(self._terms, axis=None)
        used, firsts = np.unique(self._terms.ravel()[order], return_index=True)
        found["terms"] = np.add.reduceat(states[order // self._terms.shape[1]], firsts) * (used > 0)[:, None]
        return found, used

    def _shifted(self, rows: Matrix, step: int) -> Matrix:
        """For each piece, the row so many places on, or zeros if that is beyond its text."""
        if not step:
            return rows
        places = np.arange(len(rows)) - self._starts[self._owners] + step
        moved = np.roll(rows, -step, 0)
        moved[(places < 0) | (places >= self._lengths[self._owners])] = 0
        return moved


class _Dropout:
    """Cuts each mask from one long one, as drawing new ones would take a third of the time."""

    def __init__(self, random: np.random.Generator) -> None:
        self._random = random
        self._mask = np.zeros(0, np.float32)

    def __call__(self, rows: int, columns: int) -> Matrix:
        size = rows * columns
        if len(self._mask) < 2 * size:
            self._mask = (self._random.random(4 * size, np.float32) < _KEPT_SHARE) / np.float32(_KEPT_SHARE)
        start = self._random.integers(len(self._mask) - size + 1)
        return self._mask[start : start + size].reshape(rows, columns)


def predict(weights: Weights, text: Text) -> tuple[Matrix, Matrix]:
    """The likelihood of each of the text's labels, and of each of each piece's."""
    passed = _Pass(weights, [text])
    return passed.of_texts[0], passed.of_pieces


def fit(
    texts: Sequence[Text], term_count: int, of_texts: Matrix, of_pieces: Sequence[Matrix], progress: Progress
) -> Weights:
    """With dropout, and RMSProp whose step falls to nothing."""
    random = np.random.default_rng(0)
    weights = _untrained(random, term_count, texts[0].vectors.shape[1], of_texts, np.vstack(of_pieces))
    squares, dropout = {name: np.zeros_like(matrix) for name, matrix in weights.items()}, _Dropout(random)
    per_epoch = max(1, len(texts) // _TEXTS_AT_ONCE)
    epochs = range(max(_LEAST_EPOCHS, _LEAST_STEPS // per_epoch))
    batches = [batch for _ in epochs for batch in np.array_split(random.permutation(len(texts)), per_epoch)]
    for done, batch in enumerate(batches):
        if done % per_epoch == 0:
            progress.report("Learning the examples, once", done, len(batches))
        passed = _Pass(weights, [texts[index] for index in batch], dropout)
        piece_errors = passed.of_pieces - np.vstack([of_pieces[index] for index in batch])
        gradients, used = passed.gradients(passed.of_texts - of_texts[batch], piece_errors)
        pace = min((done + 1) / _WARM_UP_STEPS, 1 - done / len(batches))
        for name, gradient in gradients.items():
            rows, step = (used, _TERMS_STEP) if name == "terms" else (slice(None), _STEP)
            squares[name][rows] = mean = 0.98 * squares[name][rows] + 0.02 * gradient * gradient
            weights[name][rows] -= pace * step * gradient / (np.sqrt(mean) + 0.001)
    return weights


def _untrained(
    random: np.random.Generator, term_count: int, vector_width: int, of_texts: Matrix, of_pieces: Matrix
) -> Weights:
    summary_width = _POOLED_WIDTH + vector_width
    shapes = {name: (len(steps) * _WIDTH, _WIDTH) for name, steps in _WINDOWS.items()} | {
        "meanings": (vector_width, _WIDTH),
        "signals": (_WIDTH, _POOLED_WIDTH),
        "texts": (summary_width, of_texts.shape[1]),
        "context": (summary_width, of_pieces.shape[1]),
        "pieces": (_WIDTH, of_pieces.shape[1]),
    }
    weights = {
        name: random.standard_normal(shape, np.float32) * 0.5 / shape[0] ** 0.5 for name, shape in shapes.items()
    }
    weights |= {f"{name}_bias": np.zeros(shapes[name][1], np.float32) for name in (*_WINDOWS, "signals")}
    for name, labels in (("texts_bias", of_texts), ("context_bias", of_pieces)):
        weights[name] = np.log(labels.mean(0, np.float32) + 1e-6)
    return weights | {"terms": np.zeros((term_count, _WIDTH), np.float32)}


def _sigmoid(logits: Matrix) -> Matrix:
    shares: Matrix = (1 + np.tanh(logits / 2)) / 2
    return shares
