"""The undo store: file contents under their SHA-256."""

import errno
import hashlib
import io
import os
import tempfile
import time
from collections.abc import Container, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, BinaryIO

from saysod.errors import SaysoError
from saysod.storage import sync_folder

# Longer than any card stays open, since a rehearsed plan's contents are in no history yet.
_GRACE_SECONDS = 2 * 86_400
_CANNOT_WRITE = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS}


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
        try:
            return self._put(content)
        except OSError as error:
            if error.errno not in _CANNOT_WRITE:
                raise  # It may be the content that cannot be read.
            raise SaysoError(
                f"The undo store {self._folder} cannot be written: {error.strerror}. Nothing was changed."
            ) from error

    def _put(self, content: bytes | IO[bytes]) -> str:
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
        with self._stored(digest) as blob:
            return blob.open("rb")

    def size(self, digest: str) -> int:
        with self._stored(digest) as blob:
            return blob.stat().st_size

    def keep_only(self, wanted: Container[str]) -> None:
        for blob in self._folder.iterdir():
            if blob.name not in wanted and blob.stat().st_mtime < time.time() - _GRACE_SECONDS:
                blob.unlink()

    @contextmanager
    def _stored(self, digest: str) -> Iterator[Path]:
        try:
            yield self._folder / digest
        except FileNotFoundError as error:
            raise SaysoError(f"A file is missing from the undo store {self._folder}. Nothing was changed.") from error
