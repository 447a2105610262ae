"""What the words beside a value say about it, in any language of labels.toml."""

import re
import tomllib
from collections import Counter, defaultdict
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache, lru_cache
from importlib.resources import files

from saysod.selection.words import fold

# Chinese and Japanese have no spaces, so each character counts as a word.
_WORD = re.compile(r"[\u3040-\u9fff#]|[^\W\d_\u3040-\u9fff]+")
_LONGEST_PHRASE = 5


class Label(StrEnum):
    # What the document is. An offer stands for all that looks like an invoice and asks for no payment of its own.
    INVOICE = auto()
    RECEIPT = auto()
    CREDIT = auto()
    OFFER = auto()
    NUMBER = auto()
    OWN_NUMBER = auto()
    # Amounts.
    TOTAL = auto()
    GROSS = auto()
    PAYABLE = auto()
    PAID = auto()
    SETTLED = auto()
    EARLIER = auto()
    PART = auto()
    TAX = auto()
    INCLUDING = auto()
    EXCLUDING = auto()
    ASIDE = auto()
    # Dates.
    ISSUED = auto()
    DATE = auto()
    DUE = auto()
    OTHER_DATE = auto()
    TERMS = auto()
    DAYS = auto()
    AT_ONCE = auto()
    MONTH_END = auto()
    # Parties.
    SELLER = auto()
    BUYER = auto()
    NAME = auto()
    STATIONERY = auto()


TITLES = frozenset({Label.INVOICE, Label.RECEIPT, Label.CREDIT})


@dataclass(frozen=True)
class Wording:
    """A text as a run of phrases, each with its labels. A word that is not in the vocabulary has none."""

    phrases: tuple[frozenset[Label], ...]

    def has(self, *labels: Label) -> bool:
        return any(phrase.intersection(labels) for phrase in self.phrases)

    def is_only(self, *labels: Label) -> bool:
        return bool(self.phrases) and all(phrase.intersection(labels) for phrase in self.phrases)

    def starts_with(self, *labels: Label) -> bool:
        return Wording(self.phrases[:1]).has(*labels)

    def before(self, label: Label) -> "Wording":
        return Wording(self.phrases[: next((at for at, phrase in enumerate(self.phrases) if label in phrase), None)])

    def last(self, count: int) -> "Wording":
        return Wording(self.phrases[-count:])

    @property
    def unknown_words(self) -> int:
        return self.phrases.count(frozenset())


@lru_cache(maxsize=4096)
def wording(text: str) -> Wording:
    labels, _ = _vocabulary()
    return Wording(tuple(frozenset(labels.get(phrase, ())) for phrase in _phrases(text)))


def kind_named(word: str) -> Label | None:
    return next((kind for kind in TITLES for form in (word, word.removesuffix("s")) if wording(form).has(kind)), None)


def language_of(text: str) -> str:
    """English, unless more of another language's labels occur."""
    _, languages = _vocabulary()
    votes = Counter(languages[phrase] for phrase in set(_phrases(text)) if phrase in languages)
    return max(["en", *sorted(votes)], key=lambda language: votes[language])


def _phrases(text: str) -> list[tuple[str, ...]]:
    labels, _ = _vocabulary()
    words, phrases, at = _words(text), [], 0
    while at < len(words):
        runs = (words[at : at + length] for length in range(_LONGEST_PHRASE, 1, -1))
        phrases.append(next((run for run in runs if run in labels), words[at : at + 1]))
        at += len(phrases[-1])
    return phrases


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(fold(text)))


@cache
def _vocabulary() -> tuple[dict[tuple[str, ...], set[Label]], dict[tuple[str, ...], str]]:
    labels: dict[tuple[str, ...], set[Label]] = defaultdict(set)
    languages: dict[tuple[str, ...], str] = {}
    for language, table in tomllib.loads(files(__package__).joinpath("labels.toml").read_text("utf-8")).items():
        for label, phrases in table.items():
            for phrase in map(_words, phrases.split(",")):
                labels[phrase].add(Label(label))
                languages.setdefault(phrase, language)
    return dict(labels), languages
