"""The daemon's side of a guess. It loads no numerical library, and reads the lessons only if they are not learnt."""

import hashlib
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from saysod.hunches.glossary import glossaries
from saysod.model.embedding import Embedder
from saysod.progress import Progress


class Lesson(NamedTuple):
    text: str
    traits: frozenset[str]
    copies: tuple[tuple[str, str], ...] = ()
    """The roles that parts of the text play, each with its part."""
    openings: tuple[int, ...] = ()
    """Where in the text a further step begins."""
    reply: str = ""


class Place(NamedTuple):
    """Where a text lies among the lessons."""

    along_the_axes: list[float]
    language: str


class Guess(NamedTuple):
    likelihoods: dict[str, float]
    """By trait, from 0 to 1."""
    place: Place
    roles: list[dict[str, float]]
    """For each of the text's words, the likelihood of each role."""
    openings: list[float]
    """For each word, the likelihood that a further step begins with it."""


class Wanted(NamedTuple):
    """Lessons that are near a place, short, and rich in traits of worth."""

    place: Place
    worth: Mapping[str, float]
    rivals: Sequence[str]
    """Each has one of these traits."""
    hidden: Collection[str]
    """None has one of these."""


class Found(NamedTuple):
    text: str
    reply: str
    fit: float


class Course:
    """It is learnt once, and the result is stored beside the embedder."""

    def __init__(self, sources: Iterable[str], lessons: Callable[[], Sequence[Lesson]]) -> None:
        """The `sources` are all that the lessons are made from."""
        self._lessons = lessons
        self._digest = hashlib.sha256("\0".join([repr(glossaries()), *sources]).encode()).hexdigest()[:16]

    def guess(self, text: str, embedder: Embedder, progress: Progress) -> Guess:
        made: Guess = self._ask("guess", text, embedder, progress)
        return made

    def shortlist(self, wanted: Wanted, embedder: Embedder, progress: Progress) -> list[Found]:
        """The best of all, and the best with each rival. The very best is first."""
        found: list[Found] = self._ask("shortlist", wanted, embedder, progress)
        return found

    def _ask(self, function: str, argument: object, embedder: Embedder, progress: Progress) -> Any:
        asked = f"saysod.hunches.guessing:{function}", self._digest, argument
        answer = embedder.run(*asked, (), progress=progress)
        return embedder.run(*asked, self._lessons(), progress=progress) if answer is None else answer
