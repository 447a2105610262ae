"""What the daemon and the child process tell each other about tables."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import BinaryIO

from saysod.documents.model import CellValue, Document
from saysod.errors import SaysoError
from saysod.wording import listed

Source = tuple[str, BinaryIO | Document]
"""A file's name, with the open file if it is delimited text, or else the document read from it."""


class BadQuery(SaysoError):
    """The SQL is at fault, not the table."""


class Kind(StrEnum):
    TEXT = "text"
    NUMBER = "number"
    DATE = "date"


@dataclass(frozen=True)
class Origin:
    file: str
    sheet: str | None = None
    part: int = 1
    """Among tables that lie one below the other."""

    def __str__(self) -> str:
        return self.file + (f", sheet {self.sheet}" if self.sheet else "") + f", table {self.part}" * (self.part > 1)


def cited(origins: Sequence[Origin]) -> str:
    if len(origins) > 1 and len({origin.file for origin in origins}) == 1 and all(origin.sheet for origin in origins):
        return f"{origins[0].file}, sheets {listed([str(origin.sheet) for origin in origins], most=12)}"
    return listed([str(origin) for origin in origins], most=12)


@dataclass(frozen=True)
class Match:
    """Words of a question that a column holds."""

    said: str
    value: str
    """A LIKE pattern, if several values hold the words."""
    is_whole: bool
    is_pattern: bool = False


@dataclass(frozen=True)
class Column:
    name: str
    kind: Kind
    common: Sequence[str]
    """Its most frequent values."""
    distinct: int
    has_gaps: bool
    matches: Sequence[Match] = ()
    is_unique: bool = False


@dataclass(frozen=True)
class Outline:
    """One table, or several with the same columns taken together."""

    origins: Sequence[Origin]
    title: str
    """What stands above the header."""
    columns: Sequence[Column]


@dataclass(frozen=True)
class Rows:
    header: Sequence[str]
    rows: Sequence[Sequence[CellValue]]
    origins: Sequence[Origin]
    notes: Sequence[str]
    unit: str = ""
    """The currency or unit, if the query used one column of numbers and its cells name one."""
    has_units: bool = False
    """Each row is in a currency or unit of its own."""

    @property
    def is_empty(self) -> bool:
        return all(value is None for row in self.rows for value in row)


def quoted(name: str) -> str:
    return '"{}"'.format(name.replace('"', '""'))


def literal(text: str) -> str:
    return "'{}'".format(text.replace("'", "''"))
