"""What can be written. The daemon imports this, so it loads no writing library."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from saysod.documents.model import Document
from saysod.documents.parsers.formats import Format

WRITERS = {
    "pdf": "pdf:write",
    "docx": "word:write",
    "xlsx": "excel:write",
    "pptx": "powerpoint:write",
    "csv": "delimited:write",
    "html": "text:write_html",
    "htm": "text:write_html",
    "md": "text:write_markdown",
    "txt": "text:write_plain",
}


SPREADSHEETS = ("csv", "xlsx")


@dataclass(frozen=True)
class Markdown:
    text: str


@dataclass(frozen=True)
class Plain:
    """Text in which * and _ are just signs."""

    text: str


@dataclass(frozen=True)
class Original:
    """A document that was read, to be written in another format."""

    document: Document
    kind: Format
    decimal_mark: str | None = None
    """For numbers that do not show it themselves, such as 1,200."""


Content = Markdown | Plain | Original | Document
"""A bare Document is written as it is: text in its cells is never taken for numbers."""


@dataclass(frozen=True)
class Rendering:
    content: bytes
    letters: Counter[str] = field(default_factory=Counter)
    """What reading the file must find again."""
    notes: Sequence[str] = ()


def letters_of(text: str) -> Counter[str]:
    """The same wherever lines and pages break."""
    counts = Counter(unicodedata.normalize("NFKD", text))
    return Counter({letter: count for letter, count in counts.items() if letter.isalnum()})
