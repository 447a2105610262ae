"""The daemon's side of a guess. It loads no numerical library."""

from collections.abc import Sequence
from typing import NamedTuple

from saysod.model.embedding import Embedder
from saysod.progress import Progress


class Lesson(NamedTuple):
    text: str
    traits: frozenset[str]
    copies: tuple[tuple[str, str], ...] = ()
    """The roles that parts of the text play, each with its part."""


class Guess(NamedTuple):
    likelihoods: dict[str, float]
    """By trait, from 0 to 1."""
    nearness: list[float]
    """Of each lesson."""
    roles: list[dict[str, float]]
    """For each of the text's words, the likelihood of each role. Empty if no lesson has any."""


def guess(embedder: Embedder, subject: str, text: str, lessons: Sequence[Lesson], progress: Progress) -> Guess:
    """A subject's lessons are learnt once, and stored beside the embedder."""
    made: Guess = embedder.run("saysod.hunches.guessing:guess", subject, text, list(lessons), progress=progress)
    return made
