"""What kind of result a question is after. Left to itself, a small model averages what it should add up."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from saysod.hunches.lessons import Course, Lesson
from saysod.hunches.request import Request
from saysod.model.embedding import Embedder
from saysod.progress import Progress
from saysod.selection.words import words_of

SHAPES = ("one", "each", "top", "rows")
FIGURES = ("sum", "count", "average", "median", "extreme", "different", "share", "weighted", "spread", "divided")
_RIVAL_SHARE = 0.5
_SURE = 0.5
# The learner can overlook these, and the query would then take just what was to be left out.
_EXCEPTED = re.compile(
    r"(?i)\b(?:except|excluding|apart from|aside from|other than|leaving out|not counting) (?:for )?"
    r"(?:any\w* (?:\w+ )?(?:for|at|in|from|to) )?(?:the )?(\w+)(?=[,.?!]|$)"
)


@dataclass(frozen=True)
class Intents:
    kinds: frozenset[str]
    """The likeliest shape and figure, and their rivals. The model chooses among them."""
    excluded: frozenset[str]
    """Words for what is to be left out, as in "not counting refunds"."""


def likely_intents(question: str, embedder: Embedder, progress: Progress) -> Intents:
    likelihoods, _, roles, _ = course().guess(question, embedder, progress)
    kinds = (
        kind
        for rivals in (SHAPES, FIGURES)
        for kind in rivals
        if likelihoods[kind] >= _RIVAL_SHARE * max(map(likelihoods.__getitem__, rivals))
    )
    excluded = (
        word.text
        for word, own in zip(Request(question).words, roles, strict=True)
        if min(own.get("out", 0), likelihoods["out"]) > _SURE
    )
    return Intents(frozenset(kinds), frozenset(words_of(" ".join([*excluded, *_EXCEPTED.findall(question)]))))


@cache
def course() -> Course:
    """Model-written and model-labelled. What a question leaves out is ~marked~."""
    text = files("saysod.tables").joinpath("intents.txt").read_text("utf-8")
    lessons = [
        Lesson(
            line.replace("~", ""),
            frozenset(kinds.split() + ["out"] * ("~" in line)),
            tuple(("out", part) for part in line.split("~")[1::2]),
        )
        for kinds, questions in re.findall(r"^\[(.+)\]\n([^\[]+)", text, re.MULTILINE)
        for line in questions.strip().splitlines()
    ]
    return Course("intents", lessons)
