"""A small convolutional network over a text's pieces. It labels the whole text, and each piece.

The text's labels come from the strongest signal in any one place, so three words count as much in a long request as
in a short one.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from saysod.model.vectors import unit

Matrix = NDArray[Any]
Weights = dict[str, Matrix]
Dropout = Callable[[int, int], Matrix]

_WIDTH = 160
_POOLED_WIDTH = 448
_WINDOWS = {"near": (-2, -1, 0, 1, 2), "far": (-6, -3, 0, 3)}
_MEANING_WEIGHT = 12


@dataclass(frozen=True)
class Text:
    terms: Matrix
    """A row of numbers for each piece. 0 is a term that is not known."""
    vectors: Matrix
    """One for each piece."""


class Pass:
    """Some texts, end to end, on their way through the layers."""

    def __init__(self, weights: Weights, texts: Sequence[Text], dropout: Dropout | None = None) -> None:
        self._weights = weights
        self._lengths = lengths = np.array([len(text.terms) for text in texts])
        self._starts = np.cumsum(lengths) - lengths
        self._owners = np.repeat(np.arange(len(texts)), lengths)
        self._terms = np.vstack([text.terms for text in texts])
        self._vectors = _MEANING_WEIGHT * np.vstack([text.vectors for text in texts], dtype=np.float32)
        self.meanings = unit(np.add.reduceat(self._vectors, self._starts))
        if dropout:
            self._terms = self._terms * (dropout(*self._terms.shape) > 0)
            self._vectors *= dropout(*self._vectors.shape)
        states = self._vectors @ weights["meanings"] + weights["terms"][self._terms].sum(1, np.float32)
        self._layers: dict[str, tuple[Matrix, Matrix]] = {}
        for name, steps in _WINDOWS.items():
            around = np.hstack([self._shifted(states, step) for step in steps])
            sums = around @ weights[name] + weights[f"{name}_bias"]
            gates = (sums > 0) * dropout(*sums.shape) if dropout else sums > 0
            self._layers[name] = around, gates
            states = states + sums * gates
        self._states = states
        self._signals = states @ weights["signals"] + weights["signals_bias"]
        self.peaks = np.maximum.reduceat(self._signals, self._starts)
        self._summary = np.hstack([self.peaks.clip(0), _MEANING_WEIGHT * self.meanings])
        self._kept = dropout(*self._summary.shape) if dropout else np.float32(1)
        self._summary *= self._kept
        self.of_texts = sigmoid(self._summary @ weights["texts"] + weights["texts_bias"])
        in_this_text = self._summary @ weights["context"] + weights["context_bias"]
        self.of_pieces = sigmoid(states @ weights["pieces"] + in_this_text[self._owners])

    def worst_errors(self, of_texts: Matrix, of_pieces: Matrix) -> Matrix:
        """One for each text."""
        in_pieces = np.maximum.reduceat(abs(self.of_pieces - of_pieces).max(1), self._starts)
        worst: Matrix = np.maximum(abs(self.of_texts - of_texts).max(1), in_pieces)
        return worst

    def gradients(self, text_errors: Matrix, piece_errors: Matrix) -> tuple[Weights, Matrix]:
        """Also the terms that were used. The gradient of the terms has a row for each of those alone."""
        weights, found = self._weights, {"pieces": self._states.T @ piece_errors}

        def back(name: str, inputs: Matrix, errors: Matrix) -> Matrix:
            found[name], found[f"{name}_bias"] = inputs.T @ errors, errors.sum(0)
            earlier: Matrix = errors @ weights[name].T
            return earlier

        summary = back("texts", self._summary, text_errors)
        summary += back("context", self._summary, np.add.reduceat(piece_errors, self._starts))
        peaks = (summary * self._kept)[:, :_POOLED_WIDTH] * (self.peaks > 0)
        signals = (self._signals == self.peaks[self._owners]) * peaks[self._owners]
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


def untrained(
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


def sigmoid(logits: Matrix) -> Matrix:
    shares: Matrix = (1 + np.tanh(logits / 2)) / 2
    return shares
