"""What an address sent, and what that really is, whatever its label says."""

import mimetypes
import posixpath
import re
from dataclasses import dataclass
from functools import cached_property
from typing import BinaryIO
from urllib.parse import unquote, urlsplit

from saysod.documents.parsers.formats import Format, format_named
from saysod.web.rules import Unfetched

_HEAD_BYTES = 1024
_LONGEST_NAME_BYTES = 120
_PAGE_LABELS = ("text/html", "application/xhtml+xml")
_VAGUE_LABELS = ("", "application/octet-stream", "text/plain")
_PAGE_START = re.compile(rb"(?is)(\xef\xbb\xbf)?\s*(<\?xml[^>]*>\s*)?(<!--.*?-->\s*){0,3}<(!doctype html|html)")
_UTF16_MARKS = (b"\xff\xfe", b"\xfe\xff")


class Rejected(Unfetched):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class Download:
    asked: str
    url: str
    """Where the redirects ended."""
    label: str
    charset: str | None
    file: BinaryIO

    def content(self, most: int = -1) -> bytes:
        self.file.seek(0)
        return self.file.read(most)

    @cached_property
    def is_page(self) -> bool:
        head = self.content(_HEAD_BYTES)
        is_binary = self._is_pdf or (b"\0" in head and not head.startswith(_UTF16_MARKS))
        return not is_binary and (self.label in _PAGE_LABELS or bool(_PAGE_START.match(head)))

    @property
    def name(self) -> str:
        """From the address that the card showed. The server decides at most an extension that is missing."""
        parts = urlsplit(self.asked)
        name = file_name(unquote(posixpath.basename(parts.path.rstrip("/")))) or file_name(parts.netloc)
        if self.is_page or self._is_pdf:
            kind, extension = (Format.HTML, ".html") if self.is_page else (Format.PDF, ".pdf")
            return name if format_named(name) is kind else name + extension
        if posixpath.splitext(name)[1] or self.label in (*_VAGUE_LABELS, *_PAGE_LABELS):
            return name
        return name + (mimetypes.guess_extension(self.label) or "")

    @property
    def surprise(self) -> str:
        """A sentence, if the label is wrong in a way that matters."""
        if self.is_page and self.label not in (*_PAGE_LABELS, *_VAGUE_LABELS):
            return f"It is labelled {self.label[:60]}, but is a web page."
        if self.is_page and format_named(urlsplit(self.asked).path) not in (Format.HTML, Format.TEXT, Format.MARKDOWN):
            return "Despite its name, it is a web page, such as one that asks you to sign in."
        if not self.is_page and self.label in _PAGE_LABELS:
            return f"It is labelled as a web page, but is {Format.PDF if self._is_pdf else Format.BINARY}."
        return ""

    @property
    def _is_pdf(self) -> bool:
        return self.content(_HEAD_BYTES).lstrip().startswith(b"%PDF-")


def file_name(text: str) -> str:
    """Never a path, a hidden file or an option. It may be empty."""
    plain = "".join(letter if letter.isprintable() and letter not in '/\\:*?"<>|' else " " for letter in text)
    stem, extension = posixpath.splitext(" ".join(plain.split()).strip(" .-"))
    room = _LONGEST_NAME_BYTES // 2
    return "".join(part.encode()[:most].decode(errors="ignore") for part, most in ((stem, 2 * room), (extension, room)))
