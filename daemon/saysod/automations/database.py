"""The one file that holds the rules, their runs and their marks."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from saysod.storage import Unreadable

_VERSION = 1
_SCHEMA = f"""
BEGIN;
CREATE TABLE IF NOT EXISTS rules (id TEXT PRIMARY KEY, rule TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS runs (rule TEXT NOT NULL, task TEXT NOT NULL, time TEXT NOT NULL, status TEXT, summary TEXT);
CREATE TABLE IF NOT EXISTS marks (
    rule TEXT NOT NULL,
    path BLOB NOT NULL,
    kind TEXT NOT NULL,
    size INTEGER,
    mtime TEXT,
    task TEXT NOT NULL,
    PRIMARY KEY (rule, path, task)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS undos (task TEXT PRIMARY KEY);
PRAGMA user_version = {_VERSION};
COMMIT;
"""


@dataclass(frozen=True)
class Database:
    path: Path

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.path, timeout=60)) as connection, connection:
                if (version := connection.execute("PRAGMA user_version").fetchone()[0]) < _VERSION:
                    connection.executescript(_SCHEMA)
                elif version > _VERSION:
                    raise Unreadable(f"{self.path} is from a newer Sayso, so no automation runs. Upgrade to use it.")
                yield connection
        except sqlite3.Error as error:
            raise Unreadable(f"{self.path} cannot be used ({error}), so no automation runs.") from error
