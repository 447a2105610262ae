"""The lessons of both courses, as tensors. Several texts share a row, so that little time goes on padding."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
import torch
from torch import Tensor

from saysod.hunches.encoding import MOST_TOKENS, Window, Windows
from saysod.hunches.glossary import Glossed
from saysod.hunches.labels import Labels
from saysod.hunches.lessons import Lesson
from saysod.planner import retrieval
from saysod.planner.examples import NEXT_STEP
from saysod.planner.frames import filled_frames
from saysod.tables import intents
from tuning.variation import Variation

_ROWS = 4
_OPEN_ROWS = 8
_MASK_TOKEN, _SHARE_MASKED = 103, 0.04
_SHARE_OF_FRAMES = 0.2  # They are much alike.
_OF_A_TABLE = "table "


@dataclass(frozen=True)
class Sample:
    window: Window
    traits: np.ndarray
    roles: np.ndarray
    is_a_request: bool


@dataclass(frozen=True)
class Batch:
    ids: Tensor
    marks: Tensor
    positions: Tensor
    texts: Tensor
    pieces: Tensor
    traits: Tensor
    roles: Tensor
    known_traits: Tensor
    known_roles: Tensor
    """A lesson says nothing of the other course's labels."""


class Lessons:
    def __init__(self, windows: Windows, random: Random) -> None:
        self._windows, self._random = windows, random
        self._requests = retrieval.course().lessons
        self._questions = [
            Lesson(text, frozenset(_OF_A_TABLE + own for own in traits), tuple((_OF_A_TABLE + r, w) for r, w in copies))
            for text, traits, copies, _ in intents.course().lessons
        ]
        self._labels = Labels.used_in([*self._requests, *self._questions])
        self._variation = Variation([*self._requests, *self._questions], random)
        self._framed = {request.replace(NEXT_STEP, "") for request, _ in filled_frames()}

    def epoch(self) -> list[Sample]:
        due = [e for e in self._requests if e.text not in self._framed or self._random.random() < _SHARE_OF_FRAMES]
        samples = []
        for lessons in (due, self._questions):
            for lesson in map(self._variation.of, lessons):
                window, *more = self._windows.of(request := Glossed(lesson.text))
                traits, roles = self._labels.of_text(lesson), self._labels.of_pieces(request, lesson)
                samples += [] if more else [Sample(window, traits, roles, lessons is due)]
        self._random.shuffle(samples)
        return samples

    def batches(self, samples: Sequence[Sample]) -> Iterator[Batch]:
        rows: list[list[Sample]] = []
        for sample in samples:
            roomy = (row for row in rows[-_OPEN_ROWS:] if _length([*row, sample]) <= MOST_TOKENS)
            if not (row := next(roomy, [])):
                rows.append(row)
            row.append(sample)
        return (self._batch(rows[start : start + _ROWS]) for start in range(0, len(rows), _ROWS))

    def _batch(self, rows: Sequence[Sequence[Sample]]) -> Batch:
        ids, marks, positions, texts, pieces = np.zeros((5, len(rows), max(map(_length, rows))), np.int64)
        texts[:] = pieces[:] = -1
        samples: list[Sample] = []
        for number, row in enumerate(rows):
            for at, sample in enumerate(row):
                window, start = sample.window, _length(row[:at])
                span, own = np.s_[number, start : start + len(window.tokens)], np.arange(len(window.tokens))
                ids[span], marks[span], positions[span], texts[span] = window.tokens, window.marks, own, len(samples)
                pieces[span][1:-1] = pieces.max() + np.searchsorted(window.starts, own[1:-1], "right")
                samples.append(sample)
        *inputs, pieces = map(torch.tensor, (ids, marks, positions, texts, pieces))
        inputs[0][(torch.rand(ids.shape) < _SHARE_MASKED) & (pieces >= 0)] = _MASK_TOKEN
        of_tables = [
            np.array([name.startswith(_OF_A_TABLE) for name in names])
            for names in (self._labels.traits, [*self._labels.roles, "opening"])
        ]
        labels = (
            [sample.traits for sample in samples],
            [sample.roles for sample in samples],
            [of_tables[0] != sample.is_a_request for sample in samples],
            [of_tables[1] != sample.is_a_request for sample in samples for _ in sample.roles],
        )
        return Batch(*inputs, pieces, *(torch.tensor(np.vstack(own)).float() for own in labels))


def _length(row: Sequence[Sample]) -> int:
    return sum(len(sample.window.tokens) for sample in row)
