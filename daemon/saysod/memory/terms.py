"""Cutting text into passages, and passages into the terms that they are found by, in any script."""

import re
import textwrap
import unicodedata
from collections.abc import Iterator

from saysod.passages.words import COMMON, stem
from saysod.selection.words import fold

_PASSAGE_CHARACTERS = 300
_MOST_PASSAGES = 16
_IDEOGRAPHS = "\u3400-\u9fff"
# Thai, Lao, Burmese, Khmer, kana and Hangul, in which spaces do not set each word apart.
_UNSPACED = f"\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\uac00-\ud7af{_IDEOGRAPHS}"
_LATIN = "0-9a-z\u00df-\u00f6\u00f8-\u024f"
_RUN = re.compile(rf"([{_LATIN}]+)|([{_UNSPACED}]+)|([^\W_{_LATIN}{_UNSPACED}]+)")
_SENTENCE_END = re.compile(r"(?<=[.!?])(?= )|(?<=[\n。！？])")
# These are about the remembering, and tell nothing of what is looked for.
_ASKING_WORDS = """
    ago ask asked chat conversation day discuss discussed earlier last mention mentioned month recall remember remind
    said say talk talked talking time today told week year yesterday gesagt gestern letzte woche dije dijiste ayer
    semana pasada passada disse ontem hier semaine derniere
"""
_NAMING_WORDS = {"called", "named", "file", "files", "folder", "folders", "ordner", "dossier", "carpeta", "pasta"}
_NOT_SOUGHT = (COMMON - _NAMING_WORDS) | frozenset(_ASKING_WORDS.split())


def passages_of(text: str) -> list[str]:
    """Whole sentences where they fit. Only the start of a very long text is covered."""
    passages = [""]
    for sentence in _SENTENCE_END.split(text[: _PASSAGE_CHARACTERS * _MOST_PASSAGES]):
        for piece in textwrap.wrap(sentence, _PASSAGE_CHARACTERS, drop_whitespace=False, replace_whitespace=False):
            if len(passages[-1]) + len(piece) > _PASSAGE_CHARACTERS:
                passages.append("")
            passages[-1] += piece
    return [passage.strip() for passage in passages if any(map(str.isalnum, passage))]


def terms_in(text: str) -> list[str]:
    return list(_terms(text, frozenset()))


def sought_in(question: str) -> set[str]:
    return set(_terms(question, _NOT_SOUGHT)) or set(terms_in(question))


def is_in_latin_letters(text: str) -> bool:
    runs = _RUN.findall(fold(text))
    return 2 * sum(len(latin) for latin, *_ in runs) > sum(len("".join(run)) for run in runs)


def _terms(text: str, left_out: frozenset[str]) -> Iterator[str]:
    """Runs of two or three letters stand in for the word breaks and stems of languages that Sayso has no rules for."""
    plain = fold(text)
    if not plain.isascii():
        plain = "".join(sign for sign in unicodedata.normalize("NFC", plain) if unicodedata.category(sign)[0] != "M")
    for latin, unspaced, other in _RUN.findall(plain):
        if unspaced:
            yield from _runs(unspaced, 2)
            yield from re.findall(f"[{_IDEOGRAPHS}]", unspaced)
        elif other:
            yield from _runs(other, 3)
        elif latin not in left_out:
            yield stem(latin)


def _runs(word: str, length: int) -> list[str]:
    return [word[start : start + length] for start in range(max(1, len(word) - length + 1))]
