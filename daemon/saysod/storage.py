"""Sayso's own small files: written whole or not at all, and versioned."""

import os
import sqlite3
import threading
import tomllib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

import tomli_w
from pydantic import BaseModel, ConfigDict, ValidationError

from saysod.errors import SaysoError

# The file itself is sound, so the user must not be told to give it up.
_NOT_DAMAGE = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
}


class Unreadable(SaysoError):
    """A stored file cannot be used as it is. It is never overwritten in that state."""


def sync_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def write_atomically(path: Path, data: bytes) -> None:
    draft = path.with_name(f"{path.name}.new")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise OSError(error.errno, error.strerror, str(path)) from error
    draft.replace(path)
    sync_folder(path.parent)


@contextmanager
def open_database(path: Path, schema: str, version: int, holds: str) -> Iterator[sqlite3.Connection]:
    """One transaction, which is on the disk for good when the block ends. `holds` names the content for the user."""
    try:
        with closing(sqlite3.connect(path, timeout=60)) as database, database:
            # With less, the journal's removal is not synced, and a power cut can take the last transaction back.
            database.execute("PRAGMA synchronous = EXTRA")
            if (stored := database.execute("PRAGMA user_version").fetchone()[0]) < version:
                database.executescript(schema)
            elif stored > version:
                raise Unreadable(f"{path} is from a newer Sayso. Upgrade to use {holds}.")
            yield database
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise  # A fault in the statement, which says nothing about the file.
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _NOT_DAMAGE:
            raise Unreadable(
                f"{path} cannot be used ({error}). Check that its drive has room and is writable."
            ) from error
        raise damaged(path, error, holds) from error


def damaged(path: Path, cause: object, holds: str) -> Unreadable:
    return Unreadable(f"{path} cannot be used ({cause}). Move it away to start afresh, without {holds}.")


def explain(error: ValidationError) -> str:
    """Pydantic's findings as one line."""
    findings = (
        f"{'.'.join(map(str, found['loc']))}: {found['msg'].removeprefix('Value error, ')}".removeprefix(": ")
        for found in error.errors()[:3]
    )
    return "; ".join(findings)


class StoredDocument(BaseModel):
    model_config = ConfigDict(extra="forbid")

    version: Literal[1] = 1


Document = TypeVar("Document", bound=StoredDocument)


class DocumentFile(Generic[Document]):
    """A TOML file that the user may also edit by hand, so it is read afresh each time."""

    def __init__(self, path: Path, schema: type[Document], remedy: str = "Correct or remove that file.") -> None:
        self.path = path
        self._schema = schema
        self._remedy = remedy
        self._lock = threading.Lock()

    def load(self) -> Document:
        try:
            return self._schema.model_validate(tomllib.loads(self.path.read_text(encoding="utf-8-sig")))
        except FileNotFoundError:
            return self._schema()
        except (OSError, ValueError) as error:
            cause = explain(error) if isinstance(error, ValidationError) else error
            raise Unreadable(f"{self.path} cannot be read ({cause}), so nothing runs. {self._remedy}") from error

    def update(self, edit: Callable[[dict[str, Any]], object]) -> None:
        """Let `edit` change the stored values in place; they are saved only if they are still valid."""
        with self._lock:
            values = self.load().model_dump(mode="json", exclude_defaults=True)
            edit(values)
            try:
                document = self._schema.model_validate(values)
            except ValidationError as error:
                raise SaysoError(explain(error)) from error
            stored = {"version": document.version} | document.model_dump(mode="json", exclude_defaults=True)
            write_atomically(self.path, tomli_w.dumps(stored).encode())
