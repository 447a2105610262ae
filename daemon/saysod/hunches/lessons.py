"""The daemon's side of a guess. It loads no numerical library."""

from collections.abc import Sequence
from typing import NamedTuple

from saysod.model.embedding import Embedder
from saysod.progress import Progress


class Lesson(NamedTuple):
    text: str
    traits: frozenset[str]
    literals: tuple[str, ...] | None = None
    """What its calls copy from it, where that is all that matters in it."""


class Guess(NamedTuple):
    likelihoods: dict[str, float]
    """By trait, from 0 to 1."""
    nearness: list[float]
    """Of each lesson."""
    copied: list[float]
    """For each of the text's words, how often calls copy it."""


def guess(embedder: Embedder, subject: str, text: str, lessons: Sequence[Lesson], progress: Progress) -> Guess:
    """A subject's lessons are learnt once, and stored beside the embedder."""
    made: Guess = embedder.run("saysod.hunches.guessing:guess", subject, text, list(lessons), progress=progress)
    return made
