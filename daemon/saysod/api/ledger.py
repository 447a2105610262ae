"""LedgerService: reading, searching, verifying and forgetting."""

import asyncio
import io
import mmap
import os
import unicodedata
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from sayso_api.v1 import ledger_pb2 as wire
from sayso_api.v1 import ledger_pb2_grpc
from saysod.ledger.ledger import Event, Ledger
from saysod.ledger.records import Record, scan
from saysod.memory.conversations import Conversations
from saysod.wording import counted, valid_unicode

_PIECE_CHARACTERS = 2**19
_RESPONSES_AT_ONCE = 100
_LONGEST_SUMMARY = 200
_USUAL_ENTRIES = 50
_MOST_ENTRIES = 500


class LedgerServicer(ledger_pb2_grpc.LedgerServiceServicer):
    def __init__(self, ledger: Ledger, conversations: Conversations) -> None:
        self._ledger = ledger
        self._conversations = conversations

    async def ReadLedger(
        self, request: wire.ReadLedgerRequest, context: object
    ) -> AsyncIterator[wire.ReadLedgerResponse]:
        responses = self._responses(request)
        while batch := await asyncio.to_thread(lambda: list(islice(responses, _RESPONSES_AT_ONCE))):
            for response in batch:
                yield response

    async def SearchLedger(self, request: wire.SearchLedgerRequest, context: object) -> wire.SearchLedgerResponse:
        limit = 1 if request.task_id else min(request.limit or _USUAL_ENTRIES, _MOST_ENTRIES)
        found = await asyncio.to_thread(list, islice(self._entries(request), limit + (not request.task_id)))
        return wire.SearchLedgerResponse(entries=found[:limit], has_more=len(found) > limit)

    async def VerifyLedger(self, request: wire.VerifyLedgerRequest, context: object) -> wire.VerifyLedgerResponse:
        verdict = await asyncio.to_thread(self._ledger.verify)
        return wire.VerifyLedgerResponse(records=verdict.records, problems=verdict.problems, notes=verdict.notes)

    async def ForgetTask(self, request: wire.ForgetTaskRequest, context: object) -> wire.ForgetTaskResponse:
        records = await asyncio.to_thread(self._ledger.forget, request.task_id)
        await asyncio.to_thread(self._conversations.forget_task, request.task_id)
        return wire.ForgetTaskResponse(records=records)

    def _responses(self, request: wire.ReadLedgerRequest) -> Iterator[wire.ReadLedgerResponse]:
        lines = ((line, record) for line, record in self._ledger.read() if request.task_id in ("", record["task"]))
        for line, record in deque(lines, request.last) if request.last else lines:
            message = _message(record)
            stored = line.decode(errors="replace").strip()
            for start in range(0, len(stored), _PIECE_CHARACTERS):
                message.json = stored[start : start + _PIECE_CHARACTERS]
                yield wire.ReadLedgerResponse(record=message, continues=start + _PIECE_CHARACTERS < len(stored))

    def _entries(self, request: wire.SearchLedgerRequest) -> Iterator[wire.SearchLedgerResponse.Entry]:
        words = _folded(request.words).split()
        later: defaultdict[str, list[Record]] = defaultdict(list)
        for record in _newest_first(self._ledger.path):
            task = str(record["task"])
            if request.task_id not in ("", task):
                continue
            later[task].append(record)
            if task and record["event"] != Event.REQUESTED:
                continue
            records = later.pop(task)
            if request.before and record["sequence"] >= request.before:
                continue
            if not words or all(map(_searchable(records).__contains__, words)):
                yield _entry(first=record, last=records[0])


def _newest_first(path: Path) -> Iterator[Record]:
    """So that the latest entries come as quickly from a ledger of any length."""
    if not path.exists() or not path.stat().st_size:
        return
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        end = len(content)
        while end:
            start = content.rfind(b"\n", 0, end - 1) + 1
            yield from (record for _, record in scan(io.BytesIO(content[start:end])) if record)
            end = start


def _searchable(records: list[Record]) -> str:
    def texts(value: object) -> Iterator[str]:
        if isinstance(value, dict):
            value = [inner for name, inner in value.items() if name not in ("salt", "digest")]
        if isinstance(value, list):
            for inner in value:
                yield from texts(inner)
        elif isinstance(value, str):
            yield value

    return _folded("\n".join(texts([[record["task"], record["facts"], record.get("text")] for record in records])))


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()


def _entry(first: Record, last: Record) -> wire.SearchLedgerResponse.Entry:
    entry = wire.SearchLedgerResponse.Entry(
        first=_message(first),
        client=valid_unicode(str(first["facts"].get("client") or first["facts"].get("by") or "")),
        workspace=os.fsencode(str(first.get("text", {}).get("workspace", ""))),
    )
    if last["event"] == Event.FINISHED:
        entry.status = str(last["facts"].get("status"))
        entry.outcome = _first_line(str(last.get("text", {}).get("message", "")))
    return entry


def _message(record: Record) -> wire.LedgerRecord:
    message = wire.LedgerRecord(task_id=str(record["task"]), event=str(record["event"]), summary=_summary(record))
    with suppress(ValueError, TypeError):  # An edited record is still shown; `verify` names it.
        message.sequence = record["sequence"]
        message.time.FromJsonString(record["time"])
    return message


def _first_line(text: str) -> str:
    return valid_unicode(text.partition("\n")[0][:_LONGEST_SUMMARY])


def _summary(record: Record) -> str:
    facts, text = record["facts"], record.get("text", {})
    match record["event"]:
        case Event.PLANNED:
            summary = ", ".join(map(str, facts.get("verbs", [])))
        case Event.ANSWERED:
            by = f" by {facts['by']}" if facts.get("by") else ""
            summary = f"{facts.get('ending')}{by}{' (no person asked)' * bool(facts.get('automatic'))}".replace(
                "_", " "
            )
        case Event.COMMITTING:
            summary = counted(len(text["changes"]), "change") if "changes" in text else ""
        case Event.FINISHED:
            summary = f"{facts.get('status')}: {text.get('message', '')}".removesuffix(": ")
        case _:
            told = (text.get(name) for name in ("request", "summary", "command", "cause"))
            summary = str(next(filter(None, told), facts.get("task", "")))
    return _first_line(summary) + (" [forgotten]" if "text" not in record else "")
