"""What the Writer's verbs share: a text's words and language, and where the text comes from."""

import re
from typing import Literal, Self

from pydantic import model_validator

from saysod.gate.policy import Group
from saysod.selection.selector import Selector
from saysod.verbs.verb import Verb

Language = Literal["English", "Portuguese"]

_WORD = re.compile(r"\w+(?:[-'’]\w+|(?<=\d)[.,:]\d+)*")
_TELLTALES: dict[Language, str] = {
    "English": "the and of to is in that it for with was are this you we be have not on they will i my he she",
    "Portuguese": "o os de da das dos que e é não um uma para com em na por mais foi são está eu ele ela nós você ao",
}
LINE_MARKER = re.compile(r"\s*(?:(?:#{1,6}|[-*+•>]|\d{1,3}[.)])\s+(?:\[[ x]\] )?)*")


def words_of(text: str) -> list[str]:
    return _WORD.findall(text)


def language_of(text: str) -> Language | None:
    words = words_of(text.lower())
    counts = {language: sum(map(set(own.split()).__contains__, words)) for language, own in _TELLTALES.items()}
    language = max(counts, key=counts.__getitem__)
    return language if counts[language] > len(words) / 8 else None


class OnText(Verb):
    """It works on files, or on words that the request holds."""

    group = Group.DOCUMENTS

    files: Selector | None = None
    text: str | None = None

    @model_validator(mode="after")
    def _has_one_subject(self) -> Self:
        if bool(self.files) == bool(self.text and self.text.strip()):
            raise ValueError("needs either files or a text")
        return self
