"""Writing and reading the ledger."""

import contextlib
import os
import threading
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import BinaryIO

from pydantic import ValidationError

from saysod.errors import SaysoError
from saysod.ledger import records
from saysod.ledger.records import Event as Event
from saysod.ledger.records import Record
from saysod.ledger.verify import Verdict, verify
from saysod.storage import StoredDocument, sync_folder, write_atomically


class _Head(StoredDocument):
    """Kept apart, so that a ledger cut short shows, and so that a start need not read the ledger."""

    sequence: int = 0
    hash: str = records.GENESIS
    offset: int = 0
    unfinished: list[str] = []

    def advance(self, record: Record, offset: int) -> None:
        self.sequence, self.hash, self.offset = record["sequence"], record["hash"], offset
        if record["event"] == Event.REQUESTED:
            self.unfinished.append(record["task"])
        elif record["event"] == Event.FINISHED and record["task"] in self.unfinished:
            self.unfinished.remove(record["task"])


class Ledger:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "ledger.jsonl"
        self._head_path = folder / "ledger.head"
        self._lock = threading.RLock()
        self._head: _Head | None = None

    def unfinished_tasks(self) -> list[str]:
        with self._writing() as head:
            return list(head.unfinished)

    def append(
        self, task_id: str, event: Event, facts: Mapping[str, object], text: Mapping[str, object] | None = None
    ) -> None:
        """The record is on the disk when this returns. `facts` stay for good; `text` can be forgotten."""
        with self._writing() as head:
            record = records.build(head.sequence + 1, head.hash, task_id, event, facts, text or {})
            with self.path.open("a+b") as file:
                _end_the_last_line(file)
                file.write(records.encode(record))
                file.flush()
                os.fsync(file.fileno())
                head.advance(record, file.tell())
            write_atomically(self._head_path, head.model_dump_json().encode())

    def read(self) -> Iterator[tuple[bytes, Record]]:
        with contextlib.suppress(FileNotFoundError), self.path.open("rb") as file:
            yield from ((line, record) for line, record in records.scan(file) if record)

    def verify(self) -> Verdict:
        with self._writing() as head:
            if not self._head_path.exists():
                self.append("", Event.HEAD_LOST, {})
            self.path.touch()  # One that was removed is reported as cut short.
            file, last = self.path.open("rb"), (head.sequence, head.hash)
            end = os.fstat(file.fileno()).st_size
        with file:
            return verify(records.scan(file, end), *last)

    def forget(self, *task_ids: str) -> int:
        with self._writing():
            tasks = set(task_ids)
            if unknown := tasks - {record["task"] for _, record in self.read() if record["task"]}:
                raise SaysoError(f"The ledger has no task {min(unknown)}. `sayso log` lists them.")
            for task_id in tasks:
                self.append("", Event.FORGOT, {"task": task_id})
            erased = 0
            draft = self.path.with_suffix(".new")
            with self.path.open("rb") as old, draft.open("wb") as new:
                for line, record in records.scan(old):
                    if record and record["task"] in tasks and "text" in record:
                        line, erased = records.without_text(record, len(line)), erased + 1
                    new.write(line)
                new.flush()
                os.fsync(new.fileno())
            draft.replace(self.path)
            sync_folder(self.path.parent)
            return erased

    @contextlib.contextmanager
    def _writing(self) -> Iterator[_Head]:
        with self._lock:
            try:
                yield self._head or self._open()
            except OSError as error:
                self._head = None  # What reached the disk is unknown, so the next use looks.
                raise SaysoError(f"The ledger {self.path} cannot be written: {error.strerror}.") from error

    def _open(self) -> _Head:
        """Catch the head up with what a crash left after it. A broken chain is left broken, for `verify` to find."""
        with self.path.open("a+b") as file:
            size = _end_the_last_line(file)
            try:
                head, lost = _Head.model_validate_json(self._head_path.read_bytes()), False
            except FileNotFoundError:
                head, lost = _Head(), True
            except ValidationError as error:
                if any(fault["loc"] == ("version",) and isinstance(fault["input"], int) for fault in error.errors()):
                    raise SaysoError(f"{self._head_path} is from a newer Sayso. Upgrade to use the ledger.") from error
                head, lost = _Head(), True
            file.seek(min(head.offset, size))
            fragments = []
            for line, record in records.scan(file):
                if not record:
                    fragments.append(records.fragment_digest(line))
                elif lost or record["previous"] == head.hash:
                    head.advance(record, file.tell())
            os.fsync(file.fileno())
        write_atomically(self._head_path, head.model_dump_json().encode())
        self._head = head
        if lost and size:
            self.append("", Event.HEAD_LOST, {})
        if fragments:
            self.append("", Event.FRAGMENT, {"digests": fragments})
        return head


def _end_the_last_line(file: BinaryIO) -> int:
    """A crash or an editor may have left it open. Returns the file's size."""
    size = file.seek(0, os.SEEK_END)
    if size and os.pread(file.fileno(), 1, size - 1) != b"\n":
        size += file.write(b"\n")
    return size
