"""Sayso's own small files: written whole or not at all, and versioned."""

import os
import threading
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

import tomli_w
from pydantic import BaseModel, ConfigDict, ValidationError

from saysod.errors import SaysoError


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
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
    sync_folder(path.parent)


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
