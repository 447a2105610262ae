"""What a step hands on to later steps and to the user. Each kind knows the files that it came from."""

from collections.abc import Sequence
from dataclasses import dataclass

from saysod.documents.model import CellValue
from saysod.workspace.tree import Entry


@dataclass(frozen=True)
class Files:
    files: Sequence[Entry]
    answer: str = ""
    """Shown unless a later step takes the files over. A step that changes them leaves the telling to the receipt."""


@dataclass(frozen=True)
class Table:
    header: Sequence[str]
    rows: Sequence[Sequence[CellValue]]
    answer: str
    files: Sequence[Entry] = ()


@dataclass(frozen=True)
class Text:
    answer: str
    files: Sequence[Entry] = ()


Result = Files | Table | Text
