"""Lessons that differ each time they are seen, so that the encoder learns their form and not their names."""

import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from random import Random

from saysod.hunches.lessons import Lesson
from saysod.hunches.request import Piece

_SHARE_SWAPPED = 0.5
_SHARE_WITH_AN_ASIDE = 0.18
_SHARE_IN_SMALL_LETTERS = 0.08
_LONGEST_WITHOUT_CHATTER = 120


class Variation:
    def __init__(self, lessons: Sequence[Lesson], asides: Sequence[str], random: Random) -> None:
        self._random = random
        self._asides = asides
        self._literals = defaultdict[Hashable, list[str]](list)
        for lesson in lessons:
            for role, literal in lesson.copies:
                self._literals[_sort_of(lesson, role, literal)].append(literal)

    def of(self, lesson: Lesson) -> Lesson:
        for role, literal in lesson.copies:
            if self._random.random() < _SHARE_SWAPPED:
                lesson = _swapped(lesson, literal, self._random.choice(self._literals[_sort_of(lesson, role, literal)]))
        if self._random.random() < _SHARE_IN_SMALL_LETTERS:
            lesson = _in_small_letters(lesson)
        return self._with_an_aside(self._with_an_aside(lesson))

    def _with_an_aside(self, lesson: Lesson) -> Lesson:
        if len(lesson.text) > _LONGEST_WITHOUT_CHATTER or self._random.random() > _SHARE_WITH_AN_ASIDE:
            return lesson
        aside = self._random.choice(self._asides)
        if self._random.random() < 0.3:
            return lesson._replace(text=f"{lesson.text}{'.' * lesson.text[-1].isalnum()} {aside}")
        openings = tuple(start + len(aside) + 1 for start in lesson.openings)
        return lesson._replace(text=f"{aside} {lesson.text}", openings=openings)


def _sort_of(lesson: Lesson, role: str, literal: str) -> Hashable:
    """Literals of one sort can stand in for each other, and the calls keep their form."""
    verbs = frozenset(trait for trait in lesson.traits if trait.endswith("()"))
    looks = Piece(literal, 0).extension, literal[0].isupper(), literal.endswith("s"), bool(re.search(r"\d", literal))
    return verbs, lesson.traits & {"described", "named"}, role, looks


def _in_small_letters(lesson: Lesson) -> Lesson:
    if "replace_text()" in lesson.traits or len(lesson.text.lower()) != len(lesson.text):
        return lesson  # Its old and new texts may differ by their case alone.
    copies = tuple((role, literal.lower()) for role, literal in lesson.copies)
    return lesson._replace(text=lesson.text.lower(), copies=copies)


def _swapped(lesson: Lesson, old: str, new: str) -> Lesson:
    others = [literal for _, literal in lesson.copies if literal != old]
    stands_alone = lesson.text.count(old) == 1 and re.search(rf"(?<![\w.-]){re.escape(old)}(?![\w-])", lesson.text)
    is_words = all(own[0].isalnum() and own[-1].isalnum() for own in (old, new))
    if not (stands_alone and is_words) or new in lesson.text or any(own in old or own in new for own in others):
        return lesson
    place, growth = lesson.text.index(old), len(new) - len(old)
    return lesson._replace(
        text=lesson.text.replace(old, new),
        copies=tuple((role, new if literal == old else literal) for role, literal in lesson.copies),
        openings=tuple(start + growth * (start > place) for start in lesson.openings),
    )
