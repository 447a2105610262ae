"""The one file that holds conversations, and the indexes to their words and meanings."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from saysod.storage import open_database

VECTOR_BYTES = 384
# A search reads every vector, and a few large rows are read far faster than many small ones.
VECTORS_IN_A_BLOCK = 256

_VERSION = 1
_SCHEMA = f"""
PRAGMA journal_mode = WAL;
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS conversations (
    id TEXT PRIMARY KEY, workspace BLOB NOT NULL, client TEXT NOT NULL, updated REAL NOT NULL, thread TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS conversations_by_time ON conversations (updated);
CREATE TABLE IF NOT EXISTS turns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    conversation TEXT NOT NULL,
    task TEXT NOT NULL,
    time REAL NOT NULL,
    status TEXT NOT NULL,
    is_talk INTEGER NOT NULL,
    request TEXT NOT NULL,
    reply TEXT NOT NULL,
    remote_model TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS turns_by_conversation ON turns (conversation);
CREATE INDEX IF NOT EXISTS turns_by_time ON turns (time);
CREATE TABLE IF NOT EXISTS passages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    turn INTEGER NOT NULL,
    in_reply INTEGER NOT NULL,
    text TEXT NOT NULL,
    has_vector INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX IF NOT EXISTS passages_by_turn ON passages (turn);
CREATE INDEX IF NOT EXISTS passages_to_embed ON passages (id) WHERE NOT has_vector;
CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5(terms, tokenize = ascii);
CREATE VIRTUAL TABLE IF NOT EXISTS vocabulary USING fts5vocab(words, row);
CREATE TABLE IF NOT EXISTS vectors (block INTEGER PRIMARY KEY, bytes BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS quotations (turn INTEGER, task TEXT, PRIMARY KEY (turn, task)) WITHOUT ROWID;
PRAGMA user_version = {_VERSION};
COMMIT;
"""


@contextmanager
def transaction(path: Path) -> Iterator[sqlite3.Connection]:
    with open_database(path, _SCHEMA, _VERSION, "the stored conversations") as database:
        database.execute("PRAGMA secure_delete = ON")
        yield database


def put_vector(database: sqlite3.Connection, passage: int, vector: bytes) -> None:
    block, place = divmod(passage, VECTORS_IN_A_BLOCK)
    if not database.execute("SELECT 1 FROM vectors WHERE block = ?", [block]).fetchone():
        database.execute("INSERT INTO vectors VALUES (?, zeroblob(?))", [block, VECTORS_IN_A_BLOCK * VECTOR_BYTES])
    with database.blobopen("vectors", "bytes", block) as blob:
        blob.seek(place * VECTOR_BYTES)
        blob.write(vector)


@dataclass(frozen=True)
class Among:
    """Narrows a search. Times are seconds since 1970."""

    conversation: str = ""
    workspace: str = ""
    times: range | None = None

    def passages(self) -> tuple[str, list[object]] | None:
        """A query for their ids, with its values. None for all."""
        conditions: dict[str, list[object]] = {}
        if self.conversation:
            conditions["conversation = ?"] = [self.conversation]
        if self.workspace:
            in_folder = "conversation IN (SELECT id FROM conversations WHERE workspace = ?)"
            conditions[in_folder] = [os.fsencode(self.workspace)]
        if self.times is not None:
            conditions["time >= ? AND time < ?"] = [self.times.start, self.times.stop]
        query = f"SELECT passages.id FROM turns JOIN passages ON turn = turns.id WHERE {' AND '.join(conditions)}"
        return (query, [value for values in conditions.values() for value in values]) if conditions else None
