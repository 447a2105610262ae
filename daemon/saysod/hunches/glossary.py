"""A request in another language, put into English word for word, so that every English lesson applies to it."""

import re
from collections.abc import Container
from dataclasses import replace
from functools import cache, cached_property
from importlib.resources import files

from saysod.hunches.request import Piece, Request
from saysod.selection.words import fold

# As in "range-les" and "spostali".
_PRONOUN = re.compile(r"-(l[aeo]s?|[ao]s?|n[ao]s?|moi|me)$|(?<=\w{4}[aei])(l[aeio]|l[ao]s)$")


class Glossed(Request):
    """Each piece keeps its place, so what is guessed of the English word holds for the one that was said."""

    @cached_property
    def _as_said(self) -> Request:
        return Request(self.text)

    @cached_property
    def language(self) -> str:
        """The one that most of its words are in. An acronym may be a word of any."""
        words = (word for word in self._as_said.words if self.text.isupper() or not re.match("[A-Z]{2}", word.text))
        said = [_form(word) for word in words if not word.is_specific]
        known: dict[str, Container[str]] = {"english": _english(), **glossaries()}
        return max(known, key=lambda language: sum(word in known[language] for word in said))

    @cached_property
    def pieces(self) -> list[Piece]:
        return [replace(piece, text=self.english_for(piece) or piece.text) for piece in self._as_said.pieces]

    def english_for(self, piece: Piece) -> str:
        glossary, form = glossaries().get(self.language, {}), _form(piece)
        english = "" if piece.is_specific else glossary.get(form) or glossary.get(_PRONOUN.sub("", form), "")
        return english.capitalize() if piece.text[:1].isupper() else english


@cache
def glossaries() -> dict[str, dict[str, str]]:
    """By language. A line of a file is an English word, a colon, and the forms that mean it."""
    return {
        file.name.removesuffix(".txt"): {
            fold(form): english
            for english, forms in (line.split(":") for line in file.read_text("utf-8").splitlines())
            for form in forms.split()
        }
        for file in sorted(files("saysod.hunches").joinpath("glossaries").iterdir(), key=lambda file: file.name)
    }


@cache
def _english() -> set[str]:
    return {english for glossary in glossaries().values() for english in glossary.values()}


def _form(piece: Piece) -> str:
    return fold(piece.text).replace("’", "'")
