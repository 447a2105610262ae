"""Changing a text file while every other byte stays as it is."""

import re
from dataclasses import dataclass

from saysod.decoding import decode
from saysod.documents.parsers.formats import MAX_TEXT_MEGABYTES, TEXT_FORMATS, format_named
from saysod.errors import SaysoError
from saysod.workspace.stage import Stage
from saysod.workspace.tree import Entry

_ENCODINGS_BY_BYTE_ORDER = {
    "ascii": ["utf_8"],
    "utf_16": ["utf_16_le", "utf_16_be"],
    "utf_32": ["utf_32_le", "utf_32_be"],
}
_BOM = "\ufeff"


class NotText(SaysoError):
    """The file cannot be edited as text."""


def is_editable(entry: Entry) -> bool:
    return format_named(entry.name) in TEXT_FORMATS


@dataclass(frozen=True)
class TextFile:
    entry: Entry
    text: str
    encoding: str
    bom: str

    @classmethod
    def open(cls, stage: Stage, entry: Entry) -> "TextFile":
        data = stage.read(entry, MAX_TEXT_MEGABYTES * 10**6)
        if is_editable(entry) and (match := decode(data)) is not None:
            text = str(match).removeprefix(_BOM)
            for encoding in _ENCODINGS_BY_BYTE_ORDER.get(match.encoding, [match.encoding]):
                for bom in ("", _BOM):
                    if f"{bom}{text}".encode(encoding, "replace") == data:
                        return cls(stage.follow(entry) or entry, text, encoding, bom)
        raise NotText(f"{entry.path} is not text that Sayso can edit without harm, so it was left as it is.")

    @property
    def newline(self) -> str:
        found = re.search(r"\r\n|\r|\n", self.text)
        return found[0] if found else "\n"

    def with_own_newlines(self, text: str) -> str:
        return re.sub(r"\r\n|\n", self.newline, text)

    def encoded(self, text: str) -> bytes:
        try:
            return f"{self.bom}{text}".encode(self.encoding)
        except UnicodeEncodeError as error:
            raise SaysoError(
                f"{self.entry.path} is stored as {self.encoding}, which has no {error.object[error.start]!a}. "
                "Save it as UTF-8 first. Nothing was changed."
            ) from error

    def save(self, stage: Stage, text: str) -> Entry:
        return stage.replace(self.entry, stage.blobs.put(self.encoded(text)))
