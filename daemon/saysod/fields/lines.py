"""A document as lines of cells, and the label that goes with a value: to its left, or else above it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, zip_longest
from typing import Generic, TypeVar

from saysod.documents.model import Document, Heading, Place, Role, Table, block_text, cell_text
from saysod.fields.labels import Label, Wording, wording
from saysod.fields.values import Found, Value

_GAP = re.compile(r"\s{2,}|\t|\s[|•●·]\s|\.{4,}|_{3,}")
_SENTENCE_END = re.compile(r"(?<=\w{5})[.!?;]\s+(?=[A-Z][a-z])")
_LONGEST_QUOTE = 70
_LONGEST_CELL = 1000
_LONGEST_LABEL = 8

Meaning = TypeVar("Meaning")


@dataclass(frozen=True)
class Line:
    cells: tuple[str, ...]
    """Only a table's may be empty."""
    place: Place
    is_heading: bool = False

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


@dataclass(frozen=True)
class Spot(Generic[Value]):
    """A value, and where it stands."""

    value: Value
    row: int
    column: int
    start: int
    end: int


@dataclass(frozen=True)
class Labelled(Generic[Value]):
    found: Found[Value]
    row: int
    label: Wording
    is_below_label: bool = False


def lines_of(document: Document) -> list[Line]:
    lines: list[Line] = []
    for block in document.blocks:
        place = block.place
        if place.role in (Role.HIDDEN, Role.COMMENT):
            continue
        if isinstance(block, Table):
            is_numbered = place.sheet is not None or place.row is not None
            for number, values in enumerate(block.rows, block.first_row):
                # Cells of several lines, as in a table that lays out a page, are read across.
                for cells in zip_longest(*(cell_text(value).splitlines() for value in values), fillvalue=""):
                    lines.append(Line(_tidy(cells), replace(place, row=number) if is_numbered else place))
            continue
        for offset, text in enumerate(block_text(block).splitlines()):
            here = replace(place, line=place.line and place.line + offset)
            lines.append(Line(_tidy(filter(None, _GAP.split(text.strip(" |")))), here, isinstance(block, Heading)))
    return [line for line in lines if any(map(str.isalnum, line.text)) or len(line.text) == 1]


def cells_of(lines: Sequence[Line]) -> Iterator[tuple[int, int, str]]:
    for row, line in enumerate(lines):
        yield from ((row, column, cell) for column, cell in enumerate(line.cells) if cell)


def without(lines: Sequence[Line], spots: Iterable[Spot[object]]) -> list[Line]:
    """With these values struck out, so that the parts of a date are not also taken for amounts."""
    struck = list(lines)
    for spot in spots:
        cells = list(struck[spot.row].cells)
        cell = cells[spot.column]
        cells[spot.column] = cell[: spot.start] + "…" * (spot.end - spot.start) + cell[spot.end :]
        struck[spot.row] = replace(struck[spot.row], cells=tuple(cells))
    return struck


def label_all(
    lines: Sequence[Line], spots: Sequence[Spot[Value]], means: Callable[[Wording], object]
) -> list[Labelled[Value]]:
    """`spots` are of one type and in reading order, and `means` tells whether words are a label for that type."""
    rows = {row: list(group) for row, group in groupby(spots, key=lambda spot: spot.row)}
    labelled = []
    for row, group in rows.items():
        line = lines[row]
        for index, spot in enumerate(group):
            label, is_below = _to_the_left(line, spot, group[index - 1] if index else None, means), False
            if row and not means(wording(label)):
                taken = {other.column for other in rows.get(row - 1, ())}
                if heading := _above(lines[row - 1], taken, line, group, index, means):
                    label, is_below = heading, True
            written = line.cells[spot.column][spot.start : spot.end].strip()
            found = Found(spot.value, written, quoted(f"{label} {written}"), line.place)
            labelled.append(Labelled(found, row, wording(label).last(_LONGEST_LABEL), is_below))
    return labelled


def distinct(found: Iterable[Found[Meaning]]) -> list[Found[Meaning]]:
    """The first mention of each value."""
    first: dict[Meaning, Found[Meaning]] = {}
    for one in found:
        first.setdefault(one.value, one)
    return list(first.values())


def quoted(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_QUOTE else f"…{text[-_LONGEST_QUOTE:].partition(' ')[2]}"


def _to_the_left(
    line: Line, spot: Spot[object], previous: Spot[object] | None, means: Callable[[Wording], object]
) -> str:
    """The nearest cell's words that are a label, looking no further than the value before."""
    cells = [*line.cells[: spot.column], line.cells[spot.column][: spot.start]]
    if previous:
        cells = [cells[previous.column][previous.end :], *cells[previous.column + 1 :]]
    cells = [_SENTENCE_END.split(cell)[-1] for cell in cells if wording(cell).phrases]
    for at in reversed(range(len(cells))):
        if means(wording(cells[at])):
            goes_on = cells[at].startswith("(") or wording(cells[at]).starts_with(Label.INCLUDING, Label.EXCLUDING)
            return " ".join(cells[max(0, at - goes_on) :])
    return " ".join(cells)


def _above(
    upper: Line,
    taken: set[int],
    line: Line,
    spots: Sequence[Spot[object]],
    index: int,
    means: Callable[[Wording], object],
) -> str:
    """Paragraphs do not keep their columns, so where the cells do not pair off, the labels and values must."""
    spot = spots[index]
    if wording(line.cells[spot.column][: spot.start]).phrases:
        return ""
    # A label with a value to its right is that value's.
    headings = {
        column: cell
        for column, cell in enumerate(upper.cells)
        if means(wording(cell)) and not taken & {column, column + 1}
    }
    if len(upper.cells) == len(line.cells):
        return headings.get(spot.column, "")
    return list(headings.values())[index] if len(headings) == len(spots) else ""


def _tidy(cells: Iterable[str]) -> tuple[str, ...]:
    return tuple(
        " ".join(unicodedata.normalize("NFKC", cell[:_LONGEST_CELL]).replace("−", "-").split()) for cell in cells
    )
