"""The undo store: file contents under their SHA-256."""

import hashlib
import io
import os
import tempfile
import time
from collections.abc import Container
from pathlib import Path
from typing import IO, BinaryIO

from saysod.storage import sync_folder

# Longer than any card stays open, since a rehearsed plan's contents are in no history yet.
_GRACE_SECONDS = 2 * 86_400


def copy_and_digest(source: IO[bytes], target: IO[bytes] | None = None) -> str:
    digest = hashlib.sha256()
    while chunk := source.read(1 << 20):
        digest.update(chunk)
        if target:
            target.write(chunk)
    return digest.hexdigest()


class Blobs:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder

    def put(self, content: bytes | IO[bytes]) -> str:
        """The content is on disk for good when this returns its digest."""
        descriptor, draft = tempfile.mkstemp(dir=self._folder)
        try:
            with os.fdopen(descriptor, "wb") as file:
                digest = copy_and_digest(io.BytesIO(content) if isinstance(content, bytes) else content, file)
                file.flush()
                os.fsync(descriptor)
            os.replace(draft, self._folder / digest)
        except BaseException:
            os.unlink(draft)
            raise
        sync_folder(self._folder)
        return digest

    def open(self, digest: str) -> BinaryIO:
        return (self._folder / digest).open("rb")

    def size(self, digest: str) -> int:
        return (self._folder / digest).stat().st_size

    def keep_only(self, wanted: Container[str]) -> None:
        for blob in self._folder.iterdir():
            if blob.name not in wanted and blob.stat().st_mtime < time.time() - _GRACE_SECONDS:
                blob.unlink()
