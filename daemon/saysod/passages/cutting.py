"""Cuts a document into sentences, list items and rows, each with its place and the heading above it."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import count
from typing import assert_never

from saysod.documents.model import Code, Document, Heading, ListItem, Paragraph, Place, Role, Table, cell_text
from saysod.passages.words import word_count
from saysod.progress import Progress

_LONGEST = 600
_WORDS_IN_A_HEADING = 8
_TOP_ROWS, _MOST_LABELS = 8, 15
_COLUMN_NAME = re.compile(r"[^\W\d]|^(19|20)\d\d$")
_BULLET = re.compile(r"\s*(?:[-*+–—]\s+(?:\[ ?\]\s+)?|[•◦▪●·\uf0b7]\s*)")
_NUMBERED = re.compile(
    r"\s*\(?(\d{1,2}(\.\d{1,2})*|[a-z])[.)]\s+(?=\S)(?!(Jan|Feb|Mär|Apr|Mai|Ju[nl]|Aug|Sep|Okt|Nov|Dez))"
)
_RUN_IN = re.compile(r"^(\w{4,}(?: \w+)?)\. ")
_LEADER = re.compile(r"\.{5,}")
_LABELLED = re.compile(r"[^\W\d][\w /'’-]{0,30}:\s+\S")
_FULL_STOP = re.compile(r"[.!?。！？][\"”’)]*$")
_BREAK = re.compile(r"(?<=[.!?])\s+(?=[\"“(¿¡]?[^\Wa-zß-ÿ])|(?<=[.!?][\"”’)])\s+(?=[A-Z])|(?<=[。！？])")
_ABBREVIATION = re.compile(
    r"(?i)(?:\b(?:mrs?|ms|dra?|prof|st|sra?|no|nr|vs|ca|approx|incl|fig|art|sec|tel|ref|bzw|jan|feb|aug|sept?|oct|nov"
    r"|dec|[a-z])|(?:^|\b(?:am|vom|zum|den|der|bis|ab) )\d{1,2}(?:\.\d+)*)\.$"
)


class Kind(Enum):
    HEADING = auto()
    PROSE = auto()
    ITEM = auto()
    ROW = auto()


@dataclass(frozen=True, eq=False, slots=True)
class Passage:
    text: str
    place: Place
    kind: Kind
    block: int
    """Passages of one paragraph or table share this number."""
    heading: str = ""
    level: int = 0
    """Of a heading."""
    position: int = 0

    @property
    def is_sentence(self) -> bool:
        return bool(_FULL_STOP.search(self.text))

    @property
    def unnumbered(self) -> str:
        """A clause's number misleads once other clauses are left out."""
        number = _NUMBERED.match(self.text)
        return _RUN_IN.sub(r"\1: ", self.text[number.end() :]) if number and self.kind is not Kind.ROW else self.text


def cut(document: Document, progress: Progress) -> Iterator[Passage]:
    heading, division, positions = "", None, count()
    for line in _with_headings(list(_lines(document, progress))):
        progress.check()
        if division != (division := (line.place.slide, line.place.sheet, line.place.role)):
            heading = ""
        if line.kind is Kind.HEADING:
            heading = line.text.rstrip(":")
        for sentence in sentences(line.text) if line.kind is Kind.PROSE or len(line.text) > _LONGEST else [line.text]:
            for piece in textwrap.wrap(sentence, _LONGEST) if len(sentence) > _LONGEST else [sentence]:
                yield Passage(piece, line.place, line.kind, line.block, heading, line.level, next(positions))


def sentences(text: str) -> list[str]:
    """A run-in heading, as in "2. Fees. The fee is ...", stays with its sentence."""
    found: list[str] = []
    for piece in filter(None, _BREAK.split(text)):
        if found and (
            _ABBREVIATION.search(found[-1][-20:]) or word_count(_NUMBERED.sub("", found[-1][:80], count=1)) < 3
        ):
            found[-1] += f" {piece}"
        else:
            found.append(piece)
    return found


def _lines(document: Document, progress: Progress) -> Iterator[Passage]:
    for number, block in enumerate(document.blocks):
        progress.check()
        match block:
            case Heading():
                yield Passage(" ".join(block.text.split()), block.place, Kind.HEADING, number, level=block.level)
            case ListItem():
                yield Passage(" ".join(f"{block.marker} {block.text}".split()), block.place, Kind.ITEM, number)
            case Paragraph() | Code():
                yield from _unwrapped(block, number)
            case Table():
                yield from _rows(block, number)
            case _:
                assert_never(block)


def _unwrapped(block: Paragraph | Code, number: int) -> Iterator[Passage]:
    """Joins the lines that were broken only because they were full."""
    lines = [line.rstrip() for line in block.text.split("\n")]
    widest = max(map(len, lines))
    is_laid_out = block.place.page is not None
    is_prose = widest >= (25 if is_laid_out else 55) and any(_FULL_STOP.search(line) or ". " in line for line in lines)

    def carries_on(above: str, line: str) -> bool:
        if _BULLET.match(line) or _NUMBERED.match(line) or (is_laid_out and "  " in above + line):
            return False
        if line.lstrip()[0].islower() and ((is_laid_out and len(above) > 25) or (line[0] == " " and above[0] in "-*")):
            return True
        is_full = len(above) + len(line.split()[0]) >= 0.8 * widest
        is_open = not _FULL_STOP.search(above) or _ABBREVIATION.search(above[-20:])
        return is_prose and is_full and bool(is_open) and not _LABELLED.match(line)

    joined: list[tuple[int, str]] = []
    for offset, line in enumerate(lines):
        if not any(map(str.isalnum, line)):
            continue
        if joined and lines[offset - 1] and carries_on(lines[offset - 1], line):
            start, text = joined.pop()
            joined.append((start, text + ("" if re.search(r"\w[-–]$", text[-2:]) else " ") + line.strip()))
        else:
            joined.append((offset, line))
    for offset, text in joined:
        place = replace(block.place, line=block.place.line + offset) if block.place.line else block.place
        bullet = _BULLET.match(text)
        words = " ".join(_LEADER.sub(" ", text[bullet.end() if bullet else 0 :]).split())
        yield Passage(words, place, Kind.ITEM if bullet else Kind.PROSE, number)


def header_row(table: Table) -> int | None:
    """The row near the top with the most names. Two short columns are more often labels and their values."""
    names = [sum(bool(_COLUMN_NAME.search(cell_text(value))) for value in row) for row in table.rows[:_TOP_ROWS]]
    top, fewest = names.index(max(names)), 2 if len(table.rows) > _MOST_LABELS else 3
    return top if names[top] >= fewest and any(any(row) for row in table.rows[top + 1 :]) else None


def _rows(table: Table, number: int) -> Iterator[Passage]:
    """Each value goes with the name of its column, so that a row can be understood alone."""
    rows = [[" ".join(cell_text(value).split()) for value in row] for row in table.rows]
    for merge in table.merges:
        if not any(map(str.isdigit, label := rows[merge.top][merge.left])):
            for row in rows[merge.top : merge.bottom + 1]:
                row[merge.left] = label
    top = header_row(table)
    names = [] if top is None else rows[top]
    is_numbered = table.place.sheet is not None or table.place.row is not None
    for index, row in enumerate(rows):
        if index == top or not any(row):
            continue
        cells = list(filter(None, row))
        if top is not None and index > top:
            cells = [
                f"{name.rstrip(':')}: {cell}" if name else cell for name, cell in zip(names, row, strict=True) if cell
            ]
        elif len(cells) == 2:
            cells = [f"{cells[0].rstrip(':')}: {cells[1]}"]
        place = replace(table.place, row=table.first_row + index) if is_numbered else table.place
        yield Passage("; ".join(cells), place, Kind.ROW, number)


def _with_headings(lines: list[Passage]) -> Iterator[Passage]:
    """Finds the headings that only their shape marks, and mends a sentence that a page or column break cut."""
    index = 0
    while index < len(lines):
        line, above = lines[index], lines[index - 1] if index else None
        index += 1
        below = lines[index] if index < len(lines) else None
        if below and line.kind is Kind.PROSE and line.place.role is below.place.role is Role.BODY:
            if line.place.page and len(line.text) > 40 and not line.is_sentence and below.text[:1].islower():
                line, index = replace(line, text=f"{line.text} {below.text}"), index + 1
            elif _is_heading(line, above, below):
                stands_alone = above is None and below.block != line.block
                line = replace(line, kind=Kind.HEADING, level=1 if stands_alone else 2)
        yield line


def _is_heading(line: Passage, above: Passage | None, below: Passage) -> bool:
    text = _NUMBERED.sub("", line.text, count=1) if _NUMBERED.match(line.text) else line.text
    if word_count(text) > _WORDS_IN_A_HEADING or line.is_sentence or text.endswith((",", ";")):
        return False
    if _LABELLED.match(text) or line.place.slide or not text[:1].isalpha():
        return False
    if text.endswith(":") or below.kind in (Kind.ITEM, Kind.ROW):
        return True
    if below.kind is Kind.HEADING or (above and above.block == line.block and not above.is_sentence):
        return False
    if above is None and below.block != line.block:
        return True
    is_label = word_count(text) <= 4 and not any(map(str.isdigit, text)) and len(below.text) > 2 * len(text)
    return text[0].isupper() and (is_label or (below.is_sentence and len(below.text) > len(text)))
