"""All that the encoder learns from: the planner's bank, the examples kept for tuning alone, and table questions."""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np

from saysod.hunches.encoding import MOST_PIECES_BEFORE, MOST_TOKENS, Windows
from saysod.hunches.glossary import Glossed
from saysod.hunches.labels import Labels
from saysod.hunches.lessons import Lesson
from saysod.hunches.request import Request
from saysod.planner.examples import NEXT_STEP, bank, examples_of, lessons_of, written_in
from saysod.planner.frames import filled_frames
from saysod.selection.words import fold, holds_all, words_of
from saysod.tables.labels import ROLES, TRAITS
from saysod.tables.showing import Shown, shown_with
from tuning import table_lessons
from tuning.batches import Sample
from tuning.table_lessons import TableLesson
from tuning.table_variation import varied
from tuning.variation import Variation

_SHARE_OF_FRAMES = 0.2  # They are much alike.
_SHARE_WITH_A_GAP, _WIDEST_GAP = 0.2, 150


def lessons_in(text: str) -> list[Lesson]:
    return lessons_of(examples_of(dict(written_in(text))))


def text_in(folder: str) -> str:
    return "".join(path.read_text("utf-8") for path in sorted(Path(__file__).with_name(folder).glob("*.txt")))


class Lessons:
    """The labels of requests come first in each row, and those of tables after them."""

    def __init__(self, windows: Windows) -> None:
        self._windows = windows
        self._asides = Path(__file__).with_name("asides.txt").read_text("utf-8").splitlines()
        self._requests = [*lessons_of(bank()), *lessons_in(text_in("examples"))]
        self._questions = [table_lessons.labelled(*each) for each in table_lessons.written_in(text_in("tables"))]
        self._labels = Labels.used_in(self._requests)
        self._framed = {request.replace(NEXT_STEP, "") for request, _ in filled_frames()}

    def epoch(self, seed: int) -> list[Sample]:
        random = Random(seed)
        variation = Variation(self._requests, self._asides, random)
        due = [each for each in self._requests if each.text not in self._framed or random.random() < _SHARE_OF_FRAMES]
        samples = [
            *(self.of_request(variation.of(lesson)) for lesson in due),
            *(self.of_question(varied(lesson, self._asides, random), random) for lesson in self._questions),
        ]
        random.shuffle(samples)
        return list(filter(None, samples))

    def of_request(self, lesson: Lesson) -> Sample | None:
        """None if it is too long to be read at once."""
        window, *more = self._windows.of(request := Glossed(lesson.text))
        traits = np.pad(self._labels.of_text(lesson), (0, len(TRAITS)))
        roles = np.pad(self._labels.of_pieces(request, lesson), ((0, 0), (0, len(ROLES))))
        return None if more else Sample(window, traits, roles, is_a_request=True)

    def of_question(self, lesson: TableLesson, random: Random) -> Sample | None:
        shown = list(shown_with(lesson.question, lesson.columns))
        window = self._windows.followed_by(Glossed(lesson.question), [(each.text, each.is_said) for each in shown])
        played = [*list(_of_words(lesson))[-MOST_PIECES_BEFORE:], set(), *(_of_shown(lesson, each) for each in shown)]
        traits = np.pad([trait in lesson.traits for trait in TRAITS], (len(self._labels.traits), 0))
        roles = np.pad([[role in own for role in ROLES] for own in played], ((0, 0), (len(self._labels.roles) + 1, 0)))
        names = [start for start, each in zip(window.starts[-len(shown) :], shown, strict=True) if not each.value]
        gap = random.choice(names) - 1, random.randrange(_WIDEST_GAP) * (random.random() < _SHARE_WITH_A_GAP)
        return None if len(window.tokens) > MOST_TOKENS else Sample(window, traits, roles, False, gap)


def _of_words(lesson: TableLesson) -> Iterator[set[str]]:
    """Words that stand twice, such as a number in an aside, are taken where they stand last."""
    spans = [
        (role, range(*found[-1].span()))
        for role, said in lesson.of_words
        if (found := list(re.finditer(rf"(?<![\d.,]){re.escape(said)}(?![.,]?\d)", lesson.question)))
        if role != "names a value"
    ]
    naming = {word for role, said in lesson.of_words if role == "names a value" for word in said.split()}
    for piece in Request(lesson.question).visible:
        roles = {role for role, span in spans if span.start < piece.start + len(piece.text) and piece.start < span.stop}
        yield roles | {"names a value" for word in words_of(piece.text) if word in naming} if piece.is_word else set()


def _of_shown(lesson: TableLesson, shown: Shown) -> set[str]:
    if not shown.value:
        return lesson.of_columns.get(shown.column.name, set())
    return {
        role
        for (name, value), role in lesson.of_values.items()
        if name == shown.column.name
        if value == shown.value.value
        or (shown.value.is_pattern and holds_all(words_of(value), fold(shown.value.said).split()))
    }
