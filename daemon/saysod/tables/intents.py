"""What kind of result a question is after. Left to itself, a small model averages what it should add up."""

import re
from functools import cache
from importlib.resources import files

from saysod.hunches.lessons import Lesson, guess
from saysod.model.embedding import Embedder
from saysod.progress import Progress

SHAPES = ("one", "each", "top", "rows")
FIGURES = ("sum", "count", "average", "median", "extreme", "different", "share")
_RIVAL_SHARE = 0.4


def likely_intents(question: str, embedder: Embedder, progress: Progress) -> frozenset[str]:
    """The likeliest shape and figure, and their rivals. The model chooses among them."""
    likelihoods = guess(embedder, "intents", question, lessons(), progress).likelihoods
    return frozenset(
        intent
        for kinds in (SHAPES, FIGURES)
        for intent in kinds
        if likelihoods[intent] >= _RIVAL_SHARE * max(likelihoods[kind] for kind in kinds)
    )


@cache
def lessons() -> list[Lesson]:
    """Model-written and model-labelled."""
    text = files("saysod.tables").joinpath("intents.txt").read_text("utf-8")
    return [
        Lesson(question, frozenset(intents.split()))
        for intents, questions in re.findall(r"^\[(.+)\]\n([^\[]+)", text, re.MULTILINE)
        for question in questions.strip().splitlines()
    ]
