"""What a document says and where it says it, whatever its format."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time
from enum import StrEnum
from typing import assert_never

from saysod.errors import SaysoError

CellValue = str | int | float | bool | date | datetime | None


class UnreadableDocument(SaysoError):
    """The file cannot be read. The message names it and the cause."""


class Role(StrEnum):
    BODY = "body"
    HEADER = "header"
    FOOTER = "footer"
    NOTES = "notes"
    FOOTNOTE = "footnote"
    COMMENT = "comment"
    TEXT_BOX = "text box"
    FORM_FIELD = "form field"
    CHART = "chart"
    HIDDEN = "hidden"


@dataclass(frozen=True)
class Place:
    """Numbers start at 1. A format sets only what it knows: a Word file has no pages until it is laid out."""

    page: int | None = None
    slide: int | None = None
    sheet: str | None = None
    line: int | None = None
    row: int | None = None
    role: Role = Role.BODY

    @property
    def citation(self) -> str:
        """Such as "page 2" or "slide 3, notes". Empty for the body of a format with no positions."""
        positions = {"page": self.page, "slide": self.slide, "sheet": self.sheet, "line": self.line, "row": self.row}
        parts = [f"{kind} {value}" for kind, value in positions.items() if value is not None]
        return ", ".join(parts if self.role is Role.BODY else [*parts, self.role])


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 1
    place: Place = field(default_factory=Place)


@dataclass(frozen=True)
class Paragraph:
    """Keeps its line breaks. In a PDF, two spaces stand for a wide gap, as between a label and its amount."""

    text: str
    place: Place = field(default_factory=Place)


@dataclass(frozen=True)
class ListItem:
    """Level 0 is the outermost. `marker` is the number that the source shows, such as "4.2", where it is known."""

    text: str
    level: int = 0
    ordered: bool = False
    place: Place = field(default_factory=Place)
    marker: str = ""


@dataclass(frozen=True)
class Code:
    text: str
    language: str = ""
    place: Place = field(default_factory=Place)


@dataclass(frozen=True)
class Merge:
    """Cells shown as one, as inclusive indexes into `Table.rows`. Only the top left one holds the value."""

    top: int
    left: int
    bottom: int
    right: int


@dataclass(frozen=True)
class Table:
    """Rows of equal length, with None for an empty cell. No row is singled out as the header."""

    rows: tuple[tuple[CellValue, ...], ...]
    place: Place = field(default_factory=Place)
    first_row: int = 1
    first_column: int = 1
    merges: tuple[Merge, ...] = ()

    def cell_name(self, row: int, column: int) -> str:
        """The name, such as "B4", of `rows[row][column]` in the sheet."""
        letters, number = "", self.first_column + column
        while number:
            number, letter = divmod(number - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"{letters}{self.first_row + row}"

    def lines(self) -> Iterator[tuple[int, str]]:
        """Each row that holds something, with its index."""
        covers = {
            (merge.top, merge.left): f"{self.cell_name(merge.top, merge.left)}:"
            + self.cell_name(merge.bottom, merge.right)
            for merge in self.merges
        }
        for row, values in enumerate(self.rows):
            cells = [" ".join(cell_text(value).split()) for value in values]
            if not any(cells):
                continue
            for column, cell in enumerate(cells if covers else ()):
                if cell and (row, column) in covers:
                    cells[column] = f"{cell} (merged {covers[row, column]})"
            yield row, f"| {' | '.join(cells)} |"


Block = Heading | Paragraph | ListItem | Code | Table


def cell_text(value: CellValue) -> str:
    """A cell's stored value as text, with ISO dates and no thousands separators."""
    match value:
        case None:
            return ""
        case bool():
            return "TRUE" if value else "FALSE"
        case float():
            # Spreadsheets show 15 digits, which hides binary noise such as 0.30000000000000004.
            return f"{value:.15g}"
        case datetime():
            return value.date().isoformat() if value.time() == time() else value.isoformat(" ", "seconds")
        case _:
            return str(value)


def header_position(rows: Sequence[Sequence[CellValue]]) -> int:
    """Above it there may be a title, or labels and their values."""
    filled = [sum(value not in (None, "") for value in row) for row in rows[:20]]
    return next((position for position, count in enumerate(filled) if count > min(max(filled) / 2, 2)), 0)


def block_text(block: Block) -> str:
    """The block's words, with no marks for its kind."""
    if isinstance(block, Table):
        return "\n".join(line for _, line in block.lines())
    if isinstance(block, ListItem) and block.marker:
        return f"{block.marker} {block.text}"
    return block.text


@dataclass(frozen=True)
class Document:
    """`warnings` are whole sentences on what could not be read, such as pages with no text."""

    blocks: tuple[Block, ...]
    warnings: tuple[str, ...] = ()

    def text(self) -> str:
        """Everything, with a label wherever the page, slide, sheet or role changes."""
        parts: list[str] = []
        label = ""
        previous: Block | None = None
        for block in self.blocks:
            citation = replace(block.place, line=None, row=None).citation
            if citation != label:
                label = citation
                parts.append(f"\n\n[{label or Role.BODY}]\n")
            else:
                parts.append("\n" if previous and _runs_on(previous, block) else "\n\n")
            parts.append(_marked_up(block))
            previous = block
        parts.extend(f"\n\n[warning] {warning}" for warning in self.warnings)
        return "".join(parts).lstrip("\n")

    def passages(self) -> Iterator[tuple[Place, str]]:
        """Each block, and each row of a table, with the place to cite for it."""
        for block in self.blocks:
            if not isinstance(block, Table):
                yield block.place, block_text(block)
                continue
            # Only a sheet or a CSV file shows a person row numbers.
            numbered = block.place.role is Role.BODY and (block.place.sheet is not None or block.place.row is not None)
            for row, line in block.lines():
                yield (replace(block.place, row=block.first_row + row) if numbered else block.place), line

    def plain_text(self) -> str:
        """Only the document's own words, so that a search for "page" does not match a label."""
        unmarked = (replace(block, merges=()) if isinstance(block, Table) else block for block in self.blocks)
        return "\n".join(map(block_text, unmarked))


def _runs_on(previous: Block, block: Block) -> bool:
    """The next item of a list, or the next piece of a long run of lines."""
    if isinstance(previous, Paragraph) and isinstance(block, Paragraph) and previous.place.line:
        return block.place.line == previous.place.line + previous.text.count("\n") + 1
    return isinstance(block, ListItem) and isinstance(previous, ListItem)


def _marked_up(block: Block) -> str:
    match block:
        case Heading():
            return f"{'#' * block.level} {block.text}"
        case ListItem():
            return f"{'  ' * block.level}{block.marker or '-'} {block.text}"
        case Paragraph() | Code() | Table():
            return block_text(block)
        case _:
            assert_never(block)
