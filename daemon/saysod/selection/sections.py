"""The part of a file that an edit may touch: lines and rows, each read together with the headings above it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from saysod.errors import Question
from saysod.selection.hints import told_apart
from saysod.selection.words import (
    OF_ANY_PART,
    Likeness,
    holds_all,
    nearly_same_word,
    same_stem,
    same_word,
    telling_words,
    words_of,
)
from saysod.wording import listed

_SECTION = re.compile(r"\[\[?[^\]]{2,}\]\]?\s*$")
_MARKED_HEADING = re.compile(r"(#+) ")
_LONGEST_HEADING = 5


@dataclass(frozen=True)
class Within:
    near: str | None = None
    unless: Sequence[str] = ()
    request: str = ""
    """Empty for a plan file."""

    def of(self, found: Sequence[int], lines: Sequence[str]) -> list[int]:
        """Those of the positions that may be changed."""
        if not (found and (self.near or self.unless)):
            return list(found)
        return self.of_rows(found, with_headings(lines))

    def of_rows(self, found: Sequence[int], rows: Sequence[str]) -> list[int]:
        spared = {at for said in self.unless for at in mentions(said, rows, found)}
        is_in_doubt = len(found) > 1 or bool(found and self.near and self.request and mentions(self.near, rows))
        if self.near and is_in_doubt and not (found := mentions(self.near, rows, found)):
            raise Question(f'Of the places where that stands, none has "{self.near}". Which is meant?', self.near)
        if found and spared.issuperset(found):
            raise Question(f"Apart from {listed(list(self.unless))}, there is nothing to change, so nothing was done.")
        return [at for at in found if at not in spared]

    def hinted(self, found: Sequence[int], texts: Sequence[str], *used: str) -> list[int]:
        return told_apart({at: texts[at] for at in found}, self.request, *used)


def mentions(said: str, texts: Sequence[str], among: Sequence[int] | None = None) -> list[int]:
    """The positions of all that have the words, however much else they say."""
    words = [word for word in telling_words(said) if word not in OF_ANY_PART] or words_of(said)

    def holds(alike: Likeness) -> Callable[[str], bool]:
        return lambda text: holds_all(words_of(text), words, alike)

    tests = [*map(holds, (same_word, nearly_same_word, same_stem, _is_short_as))] if words else []
    if not (said[0].isalnum() and said[-1].isalnum()):
        tests.insert(0, lambda text: said in text)
    places = range(len(texts)) if among is None else among
    return next(filter(None, ([at for at in places if test(texts[at])] for test in tests)), [])


def with_headings(lines: Sequence[str]) -> list[str]:
    """Each line, after the headings and the less indented lines that it stands under."""
    above: list[tuple[float, str]] = []
    texts = []
    for at, line in enumerate(lines):
        if line.strip():
            depth = _depth(lines, at)
            above = [*((own, text) for own, text in above if own < depth), (depth, line.strip())]
        texts.append(" ".join(text for _, text in above) if line.strip() else "")
    return texts


def _depth(lines: Sequence[str], at: int) -> float:
    """Headings have less than 0."""
    line = lines[at]
    if _SECTION.match(line):
        return -20
    if marked := _MARKED_HEADING.match(line):
        return len(marked[1]) - 10
    if indent := len(line) - len(line.lstrip()):
        return indent
    opens_a_block = not (at and lines[at - 1].strip()) and "".join(lines[at + 1 : at + 2]).strip()
    is_bare = line[0].isalpha() and len(line.split()) <= _LONGEST_HEADING and not re.search(r"[=,;]|: |\.$", line)
    is_one_of_several = "" in lines[:-1]
    return -1 if is_bare and (line.rstrip().endswith(":") or (opens_a_block and is_one_of_several)) else 0


def _is_short_as(said: str, word: str) -> bool:
    """As "Saturdays" is as "Sat"."""
    return said == word or (len(word) == len("sat") and said.startswith(word) and said.rstrip("s").endswith("day"))
