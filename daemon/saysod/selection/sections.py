"""The part of a file that an edit may touch: lines and rows, each read together with the headings above it."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from saysod.errors import Question
from saysod.selection.hints import told_apart
from saysod.selection.words import OF_ANY_PART, holds_all, nearly_same_word, same_stem, telling_words, words_of
from saysod.wording import listed

HEADING_MARK = "\N{WORD JOINER}"
"""Unseen, it stands before a heading of a Word file, once for each level."""

_SECTION = re.compile(r"\[\[?[^\]]{2,}\]\]?\s*([;#].*)?$")
_HEADING = re.compile(rf"(#+) |({HEADING_MARK}+)")
_PROSE = (".md", ".markdown", ".txt", ".docx", ".pptx")
_LONGEST_HEADING = 5


@dataclass(frozen=True)
class Within:
    near: str | None = None
    unless: Sequence[str] = ()
    request: str = ""
    """Empty for a plan file."""

    def of(self, found: Sequence[int], lines: Sequence[str], name: str) -> list[int]:
        """Those of the positions that may be changed."""
        if not (found and (self.near or self.unless)):
            return list(found)
        return self.checked(found, lines, with_headings(lines, name, found))

    def checked(self, found: Sequence[int], lines: Sequence[str], texts: Sequence[str]) -> list[int]:
        """`texts` are the lines with their headings."""
        near = self.near if found and not self.is_idle(found, texts) else None
        if near and not (found := mentions(near, lines, found) or mentions(near, texts, found)):
            raise Question(f'Of the places where that stands, none has "{near}". Which is meant?', near)
        for said in self.unless:
            is_an_item = any(set(words_of(lines[at])) & set(telling_words(said)) for at in found)
            alone = (line for line in lines if not is_an_item and telling_words(line) == telling_words(said))
            heads_nothing = mentions(said, texts) == mentions(said, lines)
            if found and not mentions(said, texts, found) and any(alone) and heads_nothing:
                raise Question(f'I cannot tell which lines belong to "{said}", so nothing was done.')
        if found and not (found := self.unspared(found, texts)):
            raise Question(f"Apart from {listed(list(self.unless))}, there is nothing to change, so nothing was done.")
        return list(found)

    def is_idle(self, found: Sequence[object], texts: Sequence[str]) -> bool:
        """The model may take any word for `near`. If only one place fits and none has that word, it decides nothing."""
        return bool(self.request and self.near and len(found) == 1 and not mentions(self.near, texts))

    def unspared(self, found: Sequence[int], texts: Sequence[str]) -> list[int]:
        spared = {at for said in self.unless for at in mentions(said, texts, found)}
        return [at for at in found if at not in spared]

    def hinted(self, found: Sequence[int], texts: Sequence[str], *used: str) -> list[int]:
        return told_apart({at: texts[at] for at in found}, self.request, *used)


def mentions(said: str, texts: Sequence[str], among: Sequence[int] | None = None) -> list[int]:
    """The positions of all that have the words, however much else they say."""
    words = [word for word in telling_words(said) if word not in OF_ANY_PART] or words_of(said)
    places = range(len(texts)) if among is None else among
    if not (said[0].isalnum() and said[-1].isalnum()) and (found := [at for at in places if said in texts[at]]):
        return found
    ways = (
        [at for at in places if holds_all(words_of(texts[at]), words, way)] for way in (_is_alike, nearly_same_word)
    )
    return next(filter(None, ways), [])


def with_headings(lines: Sequence[str], name: str, entries: Collection[int] = ()) -> list[str]:
    """Each line, after the headings and the less indented lines that it stands under. `entries` are no headings."""
    is_prose, has_blocks, entries = name.lower().endswith(_PROSE), "" in lines[:-1], set(entries)
    above: list[tuple[int, str]] = []
    texts = []
    for at, line in enumerate(lines):
        own = line.strip()
        if own and (is_prose or not own.startswith(("#", ";", "//"))):
            depth = _depth(line, is_prose)
            if not depth and at not in entries and _is_a_bare_heading(lines, at, has_blocks):
                depth = -1
            above = [*((level, text) for level, text in above if level < depth), (depth, own)]
            own = " ".join(text for _, text in above)
        texts.append(own)
    return texts


def _depth(line: str, is_prose: bool) -> int:
    """Headings have less than 0."""
    if _SECTION.match(line):
        return -2 if is_prose else -20
    if marked := _HEADING.match(line):
        return len(marked[1] or marked[2]) - 12
    return len(line) - len(line.lstrip())


def _is_a_bare_heading(lines: Sequence[str], at: int, has_blocks: bool) -> bool:
    line = lines[at]
    opens_a_block = has_blocks and not (at and lines[at - 1].strip()) and "".join(lines[at + 1 : at + 2]).strip()
    is_bare = line[0].isalpha() and len(line.split()) <= _LONGEST_HEADING and not re.search(r"[=,;]|: |\.$", line)
    return is_bare and bool(line.rstrip().endswith(":") or opens_a_block)


def _is_alike(said: str, word: str) -> bool:
    """ "Saturdays" may be written "Sat"."""
    return same_stem(said, word) or (len(word) == len("sat") and said.startswith(word) and "day" in said[-4:])
