"""What is to be learnt of a lesson, as rows of yes and no."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from saysod.hunches.convolution import Matrix
from saysod.hunches.lessons import Lesson
from saysod.hunches.request import Request


@dataclass(frozen=True)
class Labels:
    traits: Sequence[str]
    roles: Sequence[str]

    @classmethod
    def used_in(cls, lessons: Sequence[Lesson]) -> Self:
        traits = {trait for lesson in lessons for trait in lesson.traits}
        return cls(sorted(traits), sorted({role for lesson in lessons for role, _ in lesson.copies}))

    def of_text(self, lesson: Lesson) -> Matrix:
        return np.array([trait in lesson.traits for trait in self.traits])

    def of_pieces(self, request: Request, lesson: Lesson) -> Matrix:
        """A column for each role, and a last one for the words that open a step."""
        labels = np.zeros((len(request.visible), len(self.roles) + 1), bool)
        for start in lesson.openings:
            later = [piece.is_word and piece.start >= start for piece in request.visible]
            labels[later.index(True), -1] = True
        for role, literal in lesson.copies:
            covered = request.covered_by([literal])
            labels[[each.is_word and each.start in covered for each in request.visible], self.roles.index(role)] = True
        return labels
