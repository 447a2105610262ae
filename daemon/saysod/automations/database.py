"""The one file that holds the rules, their runs and their marks."""

import sqlite3
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

from saysod.storage import open_database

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

    def transaction(self) -> AbstractContextManager[sqlite3.Connection]:
        return open_database(self.path, _SCHEMA, _VERSION, "the automations")
