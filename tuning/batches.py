"""Samples as tensors. Several texts share a row, so that little time goes on padding."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from saysod.hunches.encoding import MOST_TOKENS, Window

_OPEN_ROWS = 8


@dataclass(frozen=True)
class Sample:
    window: Window
    traits: np.ndarray
    roles: np.ndarray
    is_a_request: bool
    """Rather than a question about a table."""
    gap: tuple[int, int] = (0, 0)
    """After which token positions are skipped, and how many. It prepares the encoder for wider tables."""


class Batch(NamedTuple):
    ids: Tensor
    marks: Tensor
    positions: Tensor
    texts: Tensor
    """These four have a number for each token. Padding belongs to the text -1."""
    in_pieces: Tensor
    """The tokens that belong to a piece, counted through all rows."""
    pieces: Tensor
    """The piece of each of those."""
    traits: Tensor
    text_is_a_request: Tensor
    roles: Tensor
    piece_is_a_request: Tensor


def packed(samples: Sequence[Sample], rows_at_once: int) -> list[Batch]:
    rows: list[list[Sample]] = []
    for sample in samples:
        roomy = (row for row in rows[-_OPEN_ROWS:] if _length([*row, sample]) <= MOST_TOKENS)
        if not (row := next(roomy, [])):
            rows.append(row)
        row.append(sample)
    return [_batch(rows[start : start + rows_at_once]) for start in range(0, len(rows), rows_at_once)]


def _batch(rows: Sequence[Sequence[Sample]]) -> Batch:
    ids, marks, positions, texts, pieces = np.zeros((5, len(rows), MOST_TOKENS), np.int64)
    texts[:] = pieces[:] = -1
    samples: list[Sample] = []
    for number, row in enumerate(rows):
        for at, sample in enumerate(row):
            window, start = sample.window, _length(row[:at])
            span, own = np.s_[number, start : start + len(window.tokens)], np.arange(len(window.tokens))
            ids[span], marks[span], texts[span] = window.tokens, window.marks, len(samples)
            positions[span] = own + sample.gap[1] * (own > sample.gap[0])
            pieces[span][1:-1] = pieces.max() + np.searchsorted(window.starts, own[1:-1], "right")
            samples.append(sample)
    is_a_request = np.array([[sample.is_a_request] for sample in samples])
    arrays = [
        *(ids, marks, positions, texts, np.flatnonzero(pieces >= 0), pieces[pieces >= 0]),
        np.vstack([sample.traits for sample in samples]),
        is_a_request,
        np.vstack([sample.roles for sample in samples]),
        is_a_request.repeat([len(sample.roles) for sample in samples], 0),
    ]
    return Batch(*map(torch.from_numpy, arrays))


def _length(row: Sequence[Sample]) -> int:
    return sum(len(sample.window.tokens) for sample in row)
