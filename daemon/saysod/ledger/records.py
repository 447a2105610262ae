"""The ledger's format: one JSON object a line, each holding the hash of the one before.

Free text (requests, file names, answers) is under "text", last on the line. The hash covers only a salted
digest of it, so it can be blanked out.
"""

import hashlib
import json
import secrets
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any, BinaryIO

VERSION = 1
GENESIS = "0" * 64
_CHAINED = ("version", "sequence", "time", "task", "event", "facts", "text_digest", "previous")

Record = dict[str, Any]


class Event(StrEnum):
    REQUESTED = "requested"
    SENT = "sent"
    PLANNED = "planned"
    PROPOSED = "proposed"
    ANSWERED = "answered"
    ACTING = "acting"
    COMMITTING = "committing"
    COMMITTED = "committed"
    ROLLED_BACK = "rolled_back"
    FINISHED = "finished"
    POLICY_CHANGED = "policy_changed"
    SETTING_CHANGED = "setting_changed"
    FORGOT = "forgot"
    FRAGMENT = "fragment"
    HEAD_LOST = "head_lost"


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def fragment_digest(line: bytes) -> str:
    return hashlib.sha256(line.rstrip(b"\n")).hexdigest()


def chain_hash(record: Record) -> str:
    return digest({field: record[field] for field in _CHAINED})


def build(
    sequence: int, previous: str, task_id: str, event: Event, facts: Mapping[str, object], text: Mapping[str, object]
) -> Record:
    salted = {"salt": secrets.token_hex(8), **text}
    values = (VERSION, sequence, datetime.now(UTC).isoformat(), task_id, event, facts, digest(salted), previous)
    record: Record = dict(zip(_CHAINED, values, strict=True))
    return record | {"hash": chain_hash(record), "text": salted}


def encode(record: Record) -> bytes:
    return json.dumps(record, separators=(",", ":")).encode() + b"\n"


def without_text(record: Record, length: int) -> bytes:
    """The line at its old length, so that nothing after it moves."""
    return encode({field: value for field, value in record.items() if field != "text"})[:-1].ljust(length - 1) + b"\n"


def scan(file: BinaryIO, end: int | None = None) -> Iterator[tuple[bytes, Record | None]]:
    """Each line up to the offset `end`, with its record, or None if it does not hold one."""
    while (end is None or file.tell() < end) and (line := file.readline()):
        try:
            record = json.loads(line)
            whole = record.keys() - {"text"} == {*_CHAINED, "hash"} and isinstance(record["sequence"], int)
            whole = whole and isinstance(record["facts"], dict) and isinstance(record.get("text", {}), dict)
            whole = whole and all(isinstance(record[field], str) for field in ("task", "time", "event", "hash"))
        except (ValueError, AttributeError, RecursionError):
            whole = False
        yield line, record if whole else None
