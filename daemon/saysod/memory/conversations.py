"""Keeping, reading and forgetting conversations. Whoever stores or recalls checks first that memory is on."""

import json
import os
import secrets
import sqlite3
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import astuple, replace

from sayso_api.locations import Locations
from saysod.errors import NoMatch
from saysod.ledger.ledger import Ledger
from saysod.memory.database import VECTOR_BYTES, put_vector, transaction
from saysod.memory.terms import passages_of, terms_in
from saysod.memory.turns import COLUMNS, Conversation, Turn
from saysod.wording import listed, valid_unicode

_LONGEST_MESSAGE = 20_000
_LONGEST_TITLE = 200
_ANY_OF = "IN (SELECT value FROM json_each(?))"


def new_id() -> str:
    return secrets.token_hex(6)


class Conversations:
    def __init__(self, locations: Locations, ledger: Ledger) -> None:
        self.path = locations.state / "conversations.sqlite"
        self.on_forget: list[Callable[[Collection[str]], None]] = []
        """Each is told which conversations lost a turn, and drops what it holds of them."""
        self._typed_lines = locations.state / "chat-history"
        self._ledger = ledger

    def add(self, turn: Turn, workspace: str, client: str, thread: str = "{}", searchable: bool = True) -> None:
        """`thread` is what the planner needs to go on with the conversation."""
        with transaction(self.path) as database:
            values = turn.conversation, os.fsencode(workspace), client, turn.time, thread
            database.execute("INSERT OR REPLACE INTO conversations VALUES (?, ?, ?, ?, ?)", values)
            insert(database, turn, searchable)

    def note_quotations(self, task_id: str, turns: Iterable[Turn]) -> None:
        """So that forgetting one of the turns also forgets the task that repeated it."""
        with transaction(self.path) as database:
            database.executemany("INSERT OR IGNORE INTO quotations VALUES (?, ?)", [(t.id, task_id) for t in turns])

    def newest(self, workspace: str, limit: int, offset: int = 0) -> list[Conversation]:
        """Of every folder, if `workspace` is empty."""
        return self._listed("? IN (x'', workspace)", os.fsencode(workspace), limit, offset)

    def find(self, start: str) -> Conversation:
        found = self._listed("instr(id, ?) = 1", start, 6, 0) if start else []
        if len(found) > 1:
            raise NoMatch(f"{start} could be {listed([each.id for each in found], last='or')}.")
        if not found:
            raise NoMatch(f"There is no conversation {start}. `sayso conversations` lists them.")
        return found[0]

    def thread(self, conversation: str) -> str:
        with transaction(self.path) as database:
            stored = database.execute("SELECT thread FROM conversations WHERE id = ?", [conversation]).fetchone()
        return str(stored[0]) if stored else "{}"

    def turns(self, conversation: str, last: int = 0) -> list[Turn]:
        """Oldest first."""
        return self._turns("conversation = :id", conversation, last)

    def open_questions(self, conversation: str, last: int) -> list[Turn]:
        """Those that Sayso has asked since it last got something done."""
        settled = "SELECT coalesce(max(id), 0) FROM turns WHERE conversation = :id AND status = 'done' AND NOT is_talk"
        condition = f"conversation = :id AND status = 'needs_information' AND id > ({settled})"
        return self._turns(condition, conversation, last)

    def requests(self, last: int) -> list[str]:
        with transaction(self.path) as database:
            rows = database.execute("SELECT request FROM turns ORDER BY id DESC LIMIT ?", [last]).fetchall()
        return [request for (request,) in reversed(rows)]

    def forget(self, start: str) -> int:
        """Each way to forget gives the number of turns that it erased."""
        return self._erase("conversation = ?", [self.find(start).id])

    def forget_task(self, task_id: str) -> int:
        return self._erase("task = ?", [task_id])

    def forget_all(self) -> int:
        self._typed_lines.unlink(missing_ok=True)
        return self._erase("TRUE", [])

    def _listed(self, condition: str, value: object, limit: int, offset: int) -> list[Conversation]:
        own = "FROM turns WHERE conversation = page.id"
        query = f"""SELECT id, workspace, client, updated,
            (SELECT substr(request, 1, {_LONGEST_TITLE}) {own} ORDER BY id LIMIT 1), (SELECT count(*) {own})
            FROM (SELECT * FROM conversations WHERE {condition} ORDER BY updated DESC LIMIT ? OFFSET ?) AS page
            ORDER BY updated DESC"""
        with transaction(self.path) as database:
            rows = database.execute(query, [value, limit, offset])
            return [Conversation(name, os.fsdecode(workspace), *rest) for name, workspace, *rest in rows]

    def _turns(self, condition: str, conversation: str, last: int) -> list[Turn]:
        query = f"SELECT {COLUMNS}, id FROM turns WHERE {condition} ORDER BY id DESC LIMIT :last"
        with transaction(self.path) as database:
            return [Turn(*row) for row in database.execute(query, {"id": conversation, "last": last or -1})][::-1]

    def _erase(self, condition: str, values: Sequence[str]) -> int:
        """The ledger goes first, so that after a crash the turns are still there to be forgotten again."""
        chosen = f"FROM turns WHERE {condition}"
        quoting = f"SELECT task FROM quotations WHERE turn IN (SELECT id {chosen})"
        with transaction(self.path) as database:
            tasks = {task for (task,) in database.execute(f"SELECT task {chosen} UNION {quoting}", [*values] * 2)}
            query = f"SELECT id, conversation {chosen} OR task IN ({quoting})"
            turns: dict[int, str] = dict(database.execute(query, [*values] * 2))
        if tasks := tasks & {record["task"] for _, record in self._ledger.read() if "text" in record}:
            self._ledger.forget(*tasks)
        for listener in self.on_forget:
            listener(set(turns.values()))
        with transaction(self.path) as database:
            _delete(database, turns)
            database.commit()
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return len(turns)


def insert(database: sqlite3.Connection, turn: Turn, searchable: bool = True) -> None:
    turn = replace(turn, request=_storable(turn.request), reply=_storable(turn.reply))
    row = database.execute(f"INSERT INTO turns ({COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)", astuple(turn)[:-1])
    messages = [turn.request, turn.reply if turn.status == "done" else ""] if searchable else []
    for in_reply, message in enumerate(messages):
        for text in passages_of(message):
            values = row.lastrowid, in_reply, text
            passage = database.execute("INSERT INTO passages (turn, in_reply, text) VALUES (?, ?, ?)", values).lastrowid
            database.execute("INSERT INTO words (rowid, terms) VALUES (?, ?)", [passage, " ".join(terms_in(text))])


def _storable(message: str) -> str:
    cut = "\n[The rest was not stored.]" * (len(message) > _LONGEST_MESSAGE)
    return valid_unicode(message[:_LONGEST_MESSAGE]).replace("\0", "\\0") + cut


def _delete(database: sqlite3.Connection, turns: dict[int, str]) -> None:
    ids, conversations = [json.dumps(list(turns))], [json.dumps(list(set(turns.values())))]
    database.execute(f"DELETE FROM turns WHERE id {_ANY_OF}", ids)
    for (passage,) in database.execute(f"DELETE FROM passages WHERE turn {_ANY_OF} RETURNING id", ids).fetchall():
        database.execute("DELETE FROM words WHERE rowid = ?", [passage])
        put_vector(database, passage, bytes(VECTOR_BYTES))
    database.execute(f"DELETE FROM quotations WHERE turn {_ANY_OF}", ids)
    database.execute(f"UPDATE conversations SET thread = '{{}}' WHERE id {_ANY_OF}", conversations)
    database.execute("DELETE FROM conversations WHERE id NOT IN (SELECT conversation FROM turns)")
    # Until its pieces are merged, the index only marks a word as deleted, and still spells it out.
    database.execute("INSERT INTO words (words) VALUES ('optimize')")
