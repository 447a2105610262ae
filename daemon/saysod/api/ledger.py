"""LedgerService: reading, verifying and forgetting."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from itertools import islice

from sayso_api.v1 import ledger_pb2 as wire
from sayso_api.v1 import ledger_pb2_grpc
from saysod.ledger.ledger import Event, Ledger
from saysod.ledger.records import Record
from saysod.wording import counted, valid_unicode

_PIECE_CHARACTERS = 2**19
_RESPONSES_AT_ONCE = 100
_LONGEST_SUMMARY = 200


class LedgerServicer(ledger_pb2_grpc.LedgerServiceServicer):
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger

    async def ReadLedger(
        self, request: wire.ReadLedgerRequest, context: object
    ) -> AsyncIterator[wire.ReadLedgerResponse]:
        responses = self._responses(request)
        while batch := await asyncio.to_thread(lambda: list(islice(responses, _RESPONSES_AT_ONCE))):
            for response in batch:
                yield response

    async def VerifyLedger(self, request: wire.VerifyLedgerRequest, context: object) -> wire.VerifyLedgerResponse:
        verdict = await asyncio.to_thread(self._ledger.verify)
        return wire.VerifyLedgerResponse(records=verdict.records, problems=verdict.problems, notes=verdict.notes)

    async def ForgetTask(self, request: wire.ForgetTaskRequest, context: object) -> wire.ForgetTaskResponse:
        return wire.ForgetTaskResponse(records=await asyncio.to_thread(self._ledger.forget, request.task_id))

    def _responses(self, request: wire.ReadLedgerRequest) -> Iterator[wire.ReadLedgerResponse]:
        lines = ((line, record) for line, record in self._ledger.read() if request.task_id in ("", record["task"]))
        for line, record in deque(lines, request.last) if request.last else lines:
            message = wire.LedgerRecord(
                task_id=str(record["task"]), event=str(record["event"]), summary=_summary(record)
            )
            with suppress(ValueError, TypeError):  # An edited record is still shown; `verify` names it.
                message.sequence = record["sequence"]
                message.time.FromJsonString(record["time"])
            stored = line.decode(errors="replace").strip()
            for start in range(0, len(stored), _PIECE_CHARACTERS):
                message.json = stored[start : start + _PIECE_CHARACTERS]
                yield wire.ReadLedgerResponse(record=message, continues=start + _PIECE_CHARACTERS < len(stored))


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
    return valid_unicode(summary.partition("\n")[0][:_LONGEST_SUMMARY]) + (
        " [forgotten]" if "text" not in record else ""
    )
