"""The words of a sentence that carry its meaning."""

import re
from collections.abc import Iterable
from functools import lru_cache

from saysod.selection.words import FILLER, fold, nearly_same_word

_IDEOGRAPHS = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_IDEOGRAPHS}]|[^\W_{_IDEOGRAPHS}]+")
_ENDING = re.compile(r"(?<=\w{3})(ies|ing|ed|es|[sey])$")
_STEM_LETTERS = 6
_MOST_READ_FOR_TYPOS = 20_000
_COMMON_WORDS = """
    about after again also am are as at be been before being but by can could d did do does doing done get gets got had
    has have he her here him his how i if into is it its just ll m many may me more most much must no nor not now off
    only or other out over please re shall she should so such t tell than their them then there they too under up us ve
    very was we were what whats when where which while who whom whose why will would yes you your
    aber als am an auch auf aus bei bis ein eine einem einen einer es fur hat ich im ist laut mit nach nicht oder sich
    sie sind und vom von wann was welche wer werden wie wir wird wo zu zum zur
    au aux avec ce combien dans dit elle en est et je ne nous ou par pas pour qu quand que quel quelle qui se sont sur
    al como con cual cuando cuanto dice donde por quien segun su una y com e em na nao qual quando quanto um uma
    che chi di per dat een hoe niet op te van voor wanneer wat
"""
# These are about the asking, and tell nothing of what is looked for.
_ASKING_WORDS = """
    according anything check contain contents document doc explain find know look mention read said say see show text
    written dokument sagt steht documento contiene contient diz staat
"""
COMMON = FILLER - {"one"} | frozenset(_COMMON_WORDS.split())


def words_in(text: str) -> list[str]:
    return _WORD.findall(fold(text))


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """Always a start of the word, so that it can be looked for in text that was never split into words."""
    return _ENDING.sub("", word)[:_STEM_LETTERS] if word.isalpha() else word


def stems_in(text: str) -> frozenset[str]:
    return frozenset(stem(word) for word in words_in(text) if word not in COMMON)


def sought_in(question: str) -> frozenset[str]:
    return stems_in(question) - stems_in(_ASKING_WORDS)


def respelt(question: str, texts: Iterable[str]) -> str:
    """A word that the texts lack is taken for a typo if they have one that is nearly the same."""
    known = {word for text in texts for word in words_in(text[:_MOST_READ_FOR_TYPOS])}

    def mended(found: re.Match[str]) -> str:
        word = fold(found[0])
        if word in COMMON or word in known:
            return found[0]
        if len(start := stem(word)) < _STEM_LETTERS and any(own.startswith(start) for own in known):
            return found[0]
        alike = [own for own in known if own.isalpha() and nearly_same_word(word, own)]
        return alike[0] if len(alike) == 1 else found[0]

    return re.sub(r"\b[a-z]{6,}\b", mended, question)


def point_of(request: str) -> str:
    """Its questions without the story around them, if they say enough alone."""
    asked = " ".join(sentence for sentence in re.split(r"(?<=[.?!]) +", request) if sentence.endswith("?"))
    return asked if len(sought_in(asked)) > 1 else request


def word_count(text: str) -> int:
    """Two ideographs take about the room of a word."""
    return len(text.split()) + (0 if text.isascii() else len(re.findall(f"[{_IDEOGRAPHS}]", text)) // 2)


def clip(text: str, most_words: int) -> str:
    """Ends on a whole clause where that keeps most of the room in use, and shows that something was cut."""
    if word_count(text) <= most_words:
        return text
    words = text.split()[:most_words]
    clause_ends = [end for end in range(most_words * 2 // 3, len(words) + 1) if end and words[end - 1][-1] in ",;:"]
    kept = " ".join(words[: max(clause_ends, default=len(words))]).rstrip(",;:")
    while word_count(kept) > most_words:
        kept = kept[:-1]
    return f"{kept.rstrip()}…"
