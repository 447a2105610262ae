"""What can be written. The daemon imports this, so it loads no writing library."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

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
