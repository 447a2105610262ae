"""The encoder and its heads, run on a question and a table. This runs in the embedder's process."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from saysod.hunches.convolution import Matrix, Weights, sigmoid
from saysod.hunches.encoding import MOST_PIECES_BEFORE, piece_encoder
from saysod.hunches.glossary import Glossed
from saysod.progress import Progress

HEADS = Path(__file__).with_name("heads.npz")
"""Tuned together with the encoder, and of no use with another."""


def likelihoods(
    folder: Path, question: str, shown: Sequence[tuple[str, bool]], progress: Progress
) -> tuple[list[float], list[list[float]], list[list[float]]]:
    """Of each trait, and of each role for the question's last pieces and for the first that are shown."""
    encoder, heads, glossed = piece_encoder(folder), _heads(), Glossed(question)
    window = encoder.windows.followed_by(glossed, shown)
    [(_, states)] = encoder.network.states([window.tokens], progress, [window.marks])
    states = (states - states.mean(1, keepdims=True)) / states.std(1, keepdims=True)
    pieces = np.array([own.mean(0) for own in np.split(states[:-1], window.starts)[1:]])

    def through(name: str, inputs: Matrix) -> Matrix:
        sums: Matrix = inputs @ heads[f"{name}.weight"].T + heads[f"{name}.bias"]
        return sums

    summary = np.hstack([through("signals", states[1:-1]).max(0).clip(0), states[1:-1].mean(0)])
    roles, asked = sigmoid(through("roles", pieces)).tolist(), min(MOST_PIECES_BEFORE, len(glossed.visible))
    return sigmoid(through("traits", summary)).tolist(), roles[:asked], roles[asked + 1 :]


@cache
def _heads() -> Weights:
    return dict(np.load(HEADS))
