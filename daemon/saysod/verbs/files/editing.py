"""Changing a file's text while all else in it stays as it is."""

import re
from dataclasses import dataclass

from saysod.decoding import decode
from saysod.documents.parsers.formats import MAX_TEXT_MEGABYTES, TEXT_FORMATS, Format, format_named
from saysod.errors import SaysoError
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.saving import LIMITS
from saysod.verbs.verb import Verb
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


def is_word(entry: Entry) -> bool:
    return format_named(entry.name) is Format.WORD


def is_office_text(entry: Entry) -> bool:
    return format_named(entry.name) in (Format.WORD, Format.POWERPOINT)


def reword(rehearsal: Rehearsal, entry: Entry, pattern: re.Pattern[str], new: str) -> Entry | None:
    """In a Word, PowerPoint or Excel file. None if it does not hold the pattern."""
    stage, before = rehearsal.stage, rehearsal.document(entry).plain_text()
    if not pattern.search(before):
        return None
    if re.search(r"[\0-\x1f]", new):
        raise NotText(f"In {entry.path}, the new text has to be one plain line, so it was left as it is.")
    with stage.open(entry) as file:
        content = rehearsal.services.child.call(
            "saysod.documents.writers.rewording:reworded", file, pattern, new, limits=LIMITS, progress=stage.progress
        )
    if content is None:
        raise NotText(
            f"In {entry.path}, those words are in a chart or a number, or cross paragraphs, so it was left as it is."
        )
    return replace_document(rehearsal, entry, content)


def add_paragraphs(rehearsal: Rehearsal, entry: Entry, texts: list[str], at_start: bool) -> Entry:
    """To a Word file."""
    if re.search(r"[\0-\x08\x0b-\x1f]", "".join(texts)):
        raise NotText(f"A Word file cannot hold control characters, so {entry.path} was left as it is.")
    rehearsal.document(entry)  # Names the cause if it cannot be read.
    with rehearsal.stage.open(entry) as file:
        content = rehearsal.services.child.call(
            "saysod.documents.writers.rewording:with_paragraphs",
            *(file, texts, at_start),
            limits=LIMITS,
            progress=rehearsal.progress,
        )
    return replace_document(rehearsal, entry, content)


def replace_document(rehearsal: Rehearsal, entry: Entry, content: bytes) -> Entry:
    """With its text before and after, for the card to compare."""
    stage = rehearsal.stage
    entry = stage.follow(entry) or entry
    stage.texts[stage.digest(entry)] = rehearsal.document(entry).plain_text()
    stage.replace(entry, blob := stage.blobs.put(content))
    stage.texts[blob] = rehearsal.document(entry).plain_text()
    return entry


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


def just_edited(rehearsal: Rehearsal) -> Entry | None:
    """The one file, whose content a later step of the request is then about."""
    done = len(rehearsal.results) * rehearsal.from_words
    is_an_edit = done and isinstance(step := rehearsal.plan[done - 1], Verb) and step.edits
    return files[0] if is_an_edit and len(files := rehearsal.results[-1].files) == 1 else None
