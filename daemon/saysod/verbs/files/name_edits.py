"""Changes to one name, without its extension."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

from saysod.errors import Question
from saysod.workspace.stage import split_name

_SEPARATORS = " _-."
_DROPPED = {
    "brackets": r" ?(\([^()]*\)|\[[^][]*\])",
    "square": r" ?\[[^][]*\]",
    "round": r" ?\([^()]*\)",
    "numbers": r"\d+",
    "leading": r"^\d+",
    "symbols": r"[^\w .-]",
    "spaces": r"^ +| +$|(?<= ) +",
}
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "ß": "ss"})

Droppable = Literal[
    "brackets", "square", "round", "numbers", "leading", "symbols", "spaces", "accents", "umlauts", "date", "doubled"
]


def without(what: Droppable | None, stem: str, extension: str) -> str:
    if what == "accents":
        letters = unicodedata.normalize("NFD", stem)
        return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", letters))
    if what == "umlauts":
        return unicodedata.normalize("NFC", stem).translate(_SPELT_OUT)
    if what == "doubled":
        return re.sub(f"(?i)({re.escape(extension)})+$", "", stem)
    return re.sub(_DROPPED[what], "", stem) if what in _DROPPED else stem


def cut(stem: str, upto: str | None, onward: str | None, letters: int) -> str:
    """At the first place where each stands. Negative `letters` count from the end."""
    stem = _sought(upto, stem).split(stem, 1)[-1] if upto else stem
    stem = _sought(onward, stem).split(stem, 1)[0] if onward else stem
    return stem[:letters] if letters < 0 else stem[letters:]


def swapped(stem: str) -> str:
    """At the strongest separator that the name has, if it has just one of them."""
    separator = next((each for each in (" - ", ", ", "_", " ", "-") if each in stem), " ")
    parts = stem.split(separator)
    return (" " if separator == ", " else separator).join(reversed(parts)) if len(parts) == 2 else stem


def shifted(names: Sequence[str], step: int) -> list[str]:
    """The first number of each. If any has a leading zero, all keep their width."""
    firsts = [re.search(r"\d+", split_name(name)[0]) for name in names]
    is_padded = any(first and len(first[0]) > 1 and first[0].startswith("0") for first in firsts)

    def shift(name: str, first: re.Match[str]) -> str:
        if (number := int(first[0]) + step) < 0:
            raise Question(f"The number in {name} cannot go below 0, so nothing was changed. Leave that file out?")
        return name[: first.start()] + str(number).zfill(len(first[0]) * is_padded) + name[first.end() :]

    return [shift(name, first) if first else name for name, first in zip(names, firsts, strict=True)]


def tidied(stem: str) -> str:
    return re.sub(r"([ _-])\1+", r"\1", stem).strip(_SEPARATORS)


def stands_as_a_word(old: str, text: str) -> bool:
    return bool(_sought(old, text, _as_a_word(old)).search(text))


def replaced(text: str, old: str, new: str, at: Literal["start", "end"] | None = None, as_a_word: bool = False) -> str:
    form = {"start": "^{}", "end": "{}$", None: _as_a_word(old) if as_a_word else "{}"}[at]
    return _sought(old, text, form).sub(lambda _: new, text)


def _sought(old: str, text: str, form: str = "{}") -> re.Pattern[str]:
    """In any case, unless the text has it just so."""
    return re.compile(form.format(f"(?{'i' * (old not in text)}:{re.escape(old)})"))


def _as_a_word(old: str) -> str:
    """Not "cat" in "location", nor "1" in "10", but in "cats" and "MyCat". A caseless script may have no spaces."""
    before, after = (letter.swapcase() != letter for letter in (old[0], old[-1]))
    hump = "(?<=[a-z])(?=[A-Z])"
    whole = r"(?<!\d)" * old[0].isdigit() + "{}" + r"(?!\d)" * old[-1].isdigit()
    return rf"(?:(?<![^\W\d_])|{hump})" * before + whole + rf"(?=s?(?![^\W\d_])|s?{hump})" * after
