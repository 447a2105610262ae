"""Comparing what someone said with a file's name, across case, accents, plurals and typos."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import dropwhile

from rapidfuzz.distance import OSA

_WORD = re.compile(r"\d+|[^\W\d_]+")
_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z])")
# Words that a description may hold and a name may lack.
_FILLER_WORDS = """
    a an the my our this that these those all any some every each both of for to in on from with about and s one ones
    file files folder folders called named subfolder directory
    der die das den dem mein meine meinen meiner meinem datei dateien ordner
    le la les l un une du de des mon ma mes fichier fichiers dossier
    el los las mi mis del archivo archivos carpeta o os as do da meu minha meus minhas arquivo arquivos ficheiro pasta
    il lo i gli mio mia di della cartella het van mijn bestand
"""
FILLER = frozenset(_FILLER_WORDS.split())
YES = frozenset(("yes", "y", "x", "true", "ja", "oui", "si", "sim"))
NO = frozenset(("no", "n", "false", "nein", "nee", "non", "nao", ""))
# "The call notes" may be call 1.txt and call 2.txt.
ANY_DOCUMENT = (
    *("note", "notes", "list", "checklist", "sheet", "table", "report", "document", "doc"),
    *("documents", "docs", "papers", "paperwork", "records", "stuff", "lists", "sheets", "entries", "reports"),
)
OF_ANY_PART = frozenset(("section", "sections", "line", "lines", "row", "rows", "entry", "entries", "paragraph"))
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
COUNTS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_PLURAL_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("en", ""), ("oes", "ao"))

CASES: dict[str, Callable[[str], str]] = {
    "lower": str.lower,
    "upper": str.upper,
    "title": lambda text: re.sub(r"[^\W_]+(?:['’]\w+)?", lambda word: word[0].capitalize(), text),
}

Likeness = Callable[[str, str], bool]


def fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    return "".join(
        letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter)
    ).casefold()


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    """Folded, with numbers apart from letters and without their leading zeros."""
    return tuple(
        word.lstrip("0") or "0" if word.isdigit() else word for word in _WORD.findall(fold(_HUMP.sub(" ", text)))
    )


@lru_cache(maxsize=4096)
def singulars(text: str) -> frozenset[str]:
    return frozenset(word.removesuffix("s") for word in words_of(text))


def telling_words(text: str) -> tuple[str, ...]:
    """Without filler, unless nothing else is left. A last single letter is a label, as in "plan a"."""
    words = words_of(text)
    if words[-1:] and words[-1].endswith("s"):  # In "the three bills", the number is no part of a name.
        words = tuple(dropwhile(lambda word: word in FILLER or word in COUNTS, words)) or words
    label = words[-1:] if words and len(words[-1]) == 1 and words[-1] != "s" else ()
    return tuple(word for word in words[: len(words) - len(label)] if word not in FILLER) + label or words


def items_in(said: str) -> list[str]:
    """The model may copy "a.pdf, b.pdf and c.pdf" in one piece."""
    return re.split(r"(?:,? (?:and|und|et|en|y|e|with|[&+])|,) ", said)


def is_plural_of(plural: str, singular: str) -> bool:
    return len(singular) > 1 and any(
        plural.endswith(ending) and plural.removesuffix(ending) + instead == singular
        for ending, instead in _PLURAL_ENDINGS
    )


def same_word(said: str, word: str) -> bool:
    is_plural_already = said.endswith("s") and not said.endswith(("ss", "us"))
    return said == word or (
        said[:2] == word[:2] and (is_plural_of(said, word) or (is_plural_of(word, said) and not is_plural_already))
    )


def nearly_same_word(said: str, word: str) -> bool:
    if same_word(said, word):
        return True
    if max(len(said), len(word)) < 5 or said[0] != word[0] or said.isdigit():
        return False
    slips = 1 if len(said) < 9 else 2
    return any(OSA.distance(form, word, score_cutoff=slips) <= slips for form in (said, said.removesuffix("s")))


def _stem(word: str) -> str:
    """What "filing" and "filed" share with "file"."""
    return re.sub(r"(?<=\w\w)([^sl])\1(?:ing|ed)$|(?<=\w{3})(?:ing|ions?|ed|es|e|s)$", r"\1", word)


def same_stem(said: str, word: str) -> bool:
    """A note is no "not", so one of the two needs an ending."""
    has_an_ending = any(own.endswith(("ing", "ed", "ion", "ions")) for own in (said, word))
    return same_word(said, word) or (has_an_ending and _stem(said) == _stem(word))


def holds_all(words: Sequence[str], said: Sequence[str], alike: Likeness = same_word) -> bool:
    return bool(said) and all(any(alike(wanted, word) for word in words) for wanted in said)


def natural_order(path: str) -> list[str | int]:
    """A sort key that puts "part 2" before "part 10"."""
    return [int(piece) if index % 2 else piece for index, piece in enumerate(re.split(r"(\d+)", path.casefold()))]
