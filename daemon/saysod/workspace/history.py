"""The journal of commits, which is also the undo history."""

import json
import sqlite3
import time
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

from saysod.errors import SaysoError
from saysod.storage import damaged, open_database
from saysod.workspace import effects as fx

PART_DONE = "Left part done"

_HOLDS = "the undo history"
_VERSION = 1
_SCHEMA = f"""
BEGIN;
CREATE TABLE IF NOT EXISTS commits (
    task TEXT PRIMARY KEY,
    workspace BLOB NOT NULL,
    time REAL NOT NULL,
    summary TEXT NOT NULL,
    finished INTEGER NOT NULL,
    reversible INTEGER NOT NULL,
    is_undo INTEGER NOT NULL,
    undoes TEXT,
    undone_items TEXT NOT NULL,
    effects TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS by_workspace ON commits (workspace, time);
CREATE INDEX IF NOT EXISTS by_undone ON commits (undoes);
CREATE INDEX IF NOT EXISTS unfinished ON commits (task) WHERE NOT finished;
PRAGMA user_version = {_VERSION};
COMMIT;
"""
_COLUMNS = "task, workspace, time, summary, reversible, is_undo"


@dataclass(frozen=True)
class Commit:
    task_id: str
    workspace: str
    time: float
    summary: str
    reversible: bool
    is_undo: bool
    """It did nothing but undo another, so "the last task" passes over it."""


@dataclass(frozen=True)
class Undoing:
    task_id: str
    items: frozenset[int]
    only: bool
    """False for a correction, which goes on to do something else."""


def _commit(row: tuple[str, bytes, float, str, int, int]) -> Commit:
    return Commit(row[0], row[1].decode(errors="surrogateescape"), row[2], row[3], bool(row[4]), bool(row[5]))


def _stored(workspace: str) -> bytes:
    return workspace.encode(errors="surrogateescape")


class History:
    def __init__(self, path: Path) -> None:
        self._path = path

    def _database(self) -> AbstractContextManager[sqlite3.Connection]:
        return open_database(self._path, _SCHEMA, _VERSION, _HOLDS)

    def _decode(self, stored: str) -> list[fx.ItemEffect]:
        try:
            return fx.decode(stored)
        except (ValueError, KeyError, TypeError) as error:
            raise damaged(self._path, "a task's record is garbled", _HOLDS) from error

    def begin(self, commit: Commit, stored_effects: str, undoing: Undoing | None) -> None:
        row = (
            commit.task_id,
            _stored(commit.workspace),
            commit.time,
            commit.summary,
            commit.reversible,
            commit.is_undo,
        )
        undone = (undoing.task_id, json.dumps(sorted(undoing.items))) if undoing else (None, "[]")
        with self._database() as database:
            database.execute(
                f"INSERT INTO commits ({_COLUMNS}, undoes, undone_items, effects, finished) "
                "VALUES (?,?,?,?,?,?,?,?,?,0)",
                (*row, *undone, stored_effects),
            )

    def finish(self, task_id: str) -> None:
        with self._database() as database:
            database.execute("UPDATE commits SET finished = 1 WHERE task = ?", (task_id,))

    def keep_only(self, task_id: str, remaining: Sequence[fx.ItemEffect]) -> None:
        """What could not be rolled back stays for a later undo."""
        with self._database() as database:
            database.execute(
                "UPDATE commits SET finished = 1, is_undo = 0, undoes = NULL, summary = ?, effects = ? WHERE task = ?",
                (PART_DONE, fx.encode(remaining), task_id),
            )

    def drop_unfinished(self, task_id: str) -> None:
        with self._database() as database:
            database.execute("DELETE FROM commits WHERE task = ? AND NOT finished", (task_id,))

    def unfinished(self) -> list[Commit]:
        with self._database() as database:
            return [_commit(row) for row in database.execute(f"SELECT {_COLUMNS} FROM commits WHERE NOT finished")]

    def newest(self, workspace: str | None, limit: int = -1) -> list[Commit]:
        with self._database() as database:
            rows = database.execute(
                f"SELECT {_COLUMNS} FROM commits WHERE finished AND (?1 IS NULL OR workspace = ?1) "
                "ORDER BY rowid DESC LIMIT ?2",
                (workspace and _stored(workspace), limit),
            )
            return [_commit(row) for row in rows]

    def find(self, task_id: str) -> Commit | None:
        with self._database() as database:
            row = database.execute(f"SELECT {_COLUMNS} FROM commits WHERE finished AND task = ?", (task_id,)).fetchone()
        return _commit(row) if row else None

    def last_undoable(self, workspace: str) -> Commit:
        for commit in self.newest(workspace):
            if not commit.is_undo and not self.undone_items(commit.task_id):
                return commit
        raise SaysoError(f"There is nothing to undo in {workspace}.")

    def effects(self, task_id: str) -> list[fx.ItemEffect]:
        with self._database() as database:
            row = database.execute("SELECT effects FROM commits WHERE task = ?", (task_id,)).fetchone()
        return self._decode(row[0])

    def undone_items(self, task_id: str) -> set[int]:
        """An undo keeps the numbers of the items that it reverses, and can itself be undone."""
        with self._database() as database:
            undos = database.execute(
                "SELECT task, undone_items FROM commits WHERE finished AND undoes = ?", (task_id,)
            ).fetchall()
        return set().union(*(set(json.loads(items)) - self.undone_items(undo) for undo, items in undos))

    def expire(self, days: int) -> set[str]:
        """Drop what is past the retention, and return the contents that the rest still needs."""
        with self._database() as database:
            database.execute("DELETE FROM commits WHERE finished AND time < ?", (time.time() - days * 86_400,))
            # Most tasks only move files, and decoding them all would slow the day's first task.
            marks = [f'"{kind.__name__}"' for kind in fx.WITH_BLOBS]
            has_blobs = " OR ".join("instr(effects, ?)" for _ in marks)
            rows = database.execute(f"SELECT effects FROM commits WHERE {has_blobs}", marks)
            return set().union(*(fx.blobs_of(self._decode(row[0])) for row in rows))
