"""The daemon's side of a guess. It loads no numerical library."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from saysod.hunches.glossary import glossaries
from saysod.model.embedding import Embedder
from saysod.progress import Progress

_GUESS = "saysod.hunches.guessing:guess"


class Lesson(NamedTuple):
    text: str
    traits: frozenset[str]
    copies: tuple[tuple[str, str], ...] = ()
    """The roles that parts of the text play, each with its part."""
    openings: tuple[int, ...] = ()
    """Where in the text a further step begins."""


class Guess(NamedTuple):
    likelihoods: dict[str, float]
    """By trait, from 0 to 1."""
    nearness: list[float]
    """Of each lesson."""
    roles: list[dict[str, float]]
    """For each of the text's words, the likelihood of each role."""
    openings: list[float]
    """For each word, the likelihood that a further step begins with it."""


@dataclass(frozen=True)
class Course:
    """It is learnt once, and the result is stored beside the embedder."""

    subject: str
    lessons: Sequence[Lesson]

    @cached_property
    def digest(self) -> str:
        digest = hashlib.sha256(repr(glossaries()).encode())
        for lesson in self.lessons:
            digest.update(repr((lesson.text, sorted(lesson.traits), lesson.copies, lesson.openings)).encode())
        return digest.hexdigest()[:16]

    def guess(self, text: str, embedder: Embedder, progress: Progress) -> Guess:
        asked = self.subject, self.digest, text
        # Sending the lessons takes longer than a guess, so they go only if they have not been learnt.
        made: Guess = embedder.run(_GUESS, *asked, None, progress=progress) or embedder.run(
            _GUESS, *asked, self, progress=progress
        )
        return made
