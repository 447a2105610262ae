"""Reads any supported file into a Document, in the child process, and remembers the result by content."""

import contextlib
import hashlib
import os
import pickle
import tempfile
import threading
import zlib
from pathlib import Path
from typing import BinaryIO

from saysod.child import Child, ChildFailed, Limits
from saysod.documents.model import Document, UnreadableDocument
from saysod.documents.parsers.formats import (
    MAX_FILE_MEGABYTES,
    MAX_TEXT_MEGABYTES,
    TEXT_FORMATS,
    Flaw,
    Format,
    find_tesseract,
    format_named,
)
from saysod.progress import Progress

__all__ = ["DocumentReader", "UnreadableDocument"]

LIMITS = Limits(seconds=120, megabytes=1500)
# Tesseract takes some seconds for each page.
LIMITS_WITH_SCANS = Limits(seconds=300, megabytes=1500)

# Raise this when the model or any parser's output changes. Older entries then go unused and age out.
_CACHE_VERSION = 1


class DocumentReader:
    """Safe to use from several threads."""

    def __init__(self, cache_folder: Path, child: Child, cache_bytes: int = 256 * 2**20) -> None:
        self._cache = _Cache(cache_folder, cache_bytes)
        self._child = child

    @staticmethod
    def can_read(name: str) -> bool:
        """Whether a file so named is worth trying. Old office formats are, so that their refusal gets reported."""
        kind = format_named(name)
        return find_tesseract() is not None if kind is Format.PICTURE else kind is not Format.BINARY

    def read(self, name: str, file: BinaryIO, progress: Progress) -> Document:
        """Raises UnreadableDocument, with `name` and the cause. Never returns a document with no words."""
        progress.check()
        key = _key(name, file)
        cached = self._cache.get(f"{key}.document")
        return cached if isinstance(cached, Document) else self._parse(name, file, key, progress)

    def plain_text(self, name: str, file: BinaryIO, progress: Progress) -> str:
        """`read(...).plain_text()` for searching, without loading the blocks.

        A file that was refused before is refused again without a second try, which only `read` makes.
        """
        progress.check()
        key = _key(name, file)
        if isinstance(text := self._cache.get(f"{key}.text"), str):
            return text
        if isinstance(flaw := self._cache.get(f"{key}.flaw"), str):
            raise UnreadableDocument(f"{name} {flaw}")
        return self._parse(name, file, key, progress).plain_text()

    def _parse(self, name: str, file: BinaryIO, key: str, progress: Progress) -> Document:
        kind = format_named(name)
        limits = LIMITS_WITH_SCANS if kind in (Format.PDF, Format.PICTURE) else LIMITS
        try:
            document: Document = self._child.call(
                "saysod.documents.parsers.dispatch:parse", file, kind, progress, limits=limits, progress=progress
            )
        except (Flaw, ChildFailed) as error:
            flaw = str(error)
            if isinstance(error, ChildFailed):
                flaw = f"could not be read: reading it {error.cause}. Split it, or open it and save it again."
            self._remember(name, file, key, flaw=flaw)
            raise UnreadableDocument(f"{name} {flaw}") from error
        self._remember(name, file, key, document=document, text=document.plain_text())
        return document

    def _remember(self, name: str, file: BinaryIO, key: str, **entries: object) -> None:
        # If the file was written to meanwhile, the result belongs to neither content.
        if _key(name, file) == key:
            for kind, value in entries.items():
                self._cache.put(f"{key}.{kind}", value)


def _key(name: str, file: BinaryIO) -> str:
    """Stands for all that the result depends on. Refuses an oversized file before reading any of it."""
    kind = format_named(name)
    size = file.seek(0, os.SEEK_END)
    limit = MAX_TEXT_MEGABYTES if kind in TEXT_FORMATS else MAX_FILE_MEGABYTES
    if size > limit * 2**20:
        raise UnreadableDocument(
            f"{name} is too large to read whole: it has {size / 2**20:,.0f} MB, and the limit is {limit} MB. Split it."
        )
    if size == 0:
        raise UnreadableDocument(f"{name} is empty, so there is nothing to read.")
    file.seek(0)
    digest = hashlib.sha256()
    while chunk := file.read(min(size, 2**20)):
        digest.update(chunk)
    reads_scans = kind in (Format.PDF, Format.PICTURE) and find_tesseract() is not None
    return f"v{_CACHE_VERSION}-{kind.name.lower()}{'-ocr' * reads_scans}-{digest.hexdigest()}"


class _Cache:
    """One file for each entry, the least recently used going first. An entry that fails its checksum is a miss."""

    def __init__(self, folder: Path, capacity: int) -> None:
        self._folder = folder
        self._capacity = capacity
        self._used: int | None = None
        self._lock = threading.Lock()

    def get(self, key: str) -> object:
        path = os.path.join(self._folder, key)
        try:
            with open(path, "rb", buffering=0) as file:
                value = pickle.loads(zlib.decompress(file.read()))
            os.utime(path)
        except (OSError, zlib.error):
            return None
        return value

    def put(self, key: str, value: object) -> None:
        data = zlib.compress(pickle.dumps(value), 1)
        # A full or read-only disk costs speed, not the result.
        with self._lock, contextlib.suppress(OSError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(dir=self._folder, delete=False) as draft:
                draft.write(data)
            os.replace(draft.name, self._folder / key)
            if self._used is None or self._used + len(data) > self._capacity:
                self._used = self._trim()
            else:
                self._used += len(data)

    def _trim(self) -> int:
        """Frees more than it must, so that the folder is seldom listed. Returns the bytes still used."""
        entries = sorted((path.stat().st_mtime_ns, path.stat().st_size, path) for path in self._folder.iterdir())
        used = sum(size for _, size, _ in entries)
        target = used if used <= self._capacity else 0.8 * self._capacity
        for _, size, path in entries:
            if used <= target:
                break
            path.unlink()
            used -= size
        return used
