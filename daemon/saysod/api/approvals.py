"""ApprovalService: watching, answering and reading cards."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack

from sayso_api.v1 import approvals_pb2 as wire
from sayso_api.v1 import approvals_pb2_grpc
from saysod.api.cards import Cards, closing, page
from saysod.api.errors import NotFound
from saysod.api.streams import Mailbox
from saysod.errors import SaysoError
from saysod.gate.approvals import Approval, Approvals, Closed, Decision, Ending, Watcher
from saysod.tasks.outcome import Outcome
from saysod.wording import valid_unicode

_PIECE_BYTES = 2**20
_PATIENCE_SECONDS = 60  # For a client that answers pings and reads nothing. A few waiting cards can be very large.
_ENDINGS = {
    wire.AnswerApprovalRequest.ANSWER_APPROVE: Ending.APPROVED,
    wire.AnswerApprovalRequest.ANSWER_APPROVE_WITH_EFFECTS: Ending.APPROVED,
    wire.AnswerApprovalRequest.ANSWER_DENY: Ending.DENIED,
    wire.AnswerApprovalRequest.ANSWER_DISMISS: Ending.DISMISSED,
    wire.AnswerApprovalRequest.ANSWER_DROP_ITEMS: Ending.REVISED,
}

_Event = Approval | Closed | Outcome


class ApprovalServicer(approvals_pb2_grpc.ApprovalServiceServicer):
    def __init__(self, approvals: Approvals, cards: Cards) -> None:
        self._approvals = approvals
        self._cards = cards
        self._mailboxes: set[Mailbox[_Event]] = set()

    def announce_receipt(self, outcome: Outcome) -> None:
        for mailbox in list(self._mailboxes):
            mailbox.post(outcome)

    async def WatchApprovals(
        self, request: wire.WatchApprovalsRequest, context: object
    ) -> AsyncIterator[wire.WatchApprovalsResponse]:
        with ExitStack() as subscription:
            mailbox: Mailbox[_Event] = Mailbox(subscription.close, _PATIENCE_SECONDS)
            self._mailboxes.add(mailbox)
            subscription.callback(self._mailboxes.discard, mailbox)
            subscription.enter_context(self._approvals.watching(Watcher(request.client or "unnamed", mailbox.post)))
            yield wire.WatchApprovalsResponse(ready=wire.WatchApprovalsResponse.Ready())
            while True:
                yield await self._describe(await mailbox.take())

    async def AnswerApproval(self, request: wire.AnswerApprovalRequest, context: object) -> wire.AnswerApprovalResponse:
        if request.answer not in _ENDINGS:
            raise SaysoError("That is not an answer that this daemon knows.")
        ending = _ENDINGS[request.answer]
        decision = Decision(
            ending,
            client=request.client or "unnamed",
            automatic=request.automatic,
            dropped=frozenset(request.dropped if ending is Ending.REVISED else ()),
            with_effects=request.answer == wire.AnswerApprovalRequest.ANSWER_APPROVE_WITH_EFFECTS,
            values=dict(request.values),
        )
        if request.dropped and ending is Ending.APPROVED:
            raise SaysoError("A yes covers the whole card. Drop items first, then approve the card that follows.")
        self._approvals.answer(request.id, request.digest, decision)
        return wire.AnswerApprovalResponse()

    async def ListChanges(self, request: wire.ListChangesRequest, context: object) -> wire.ListChangesResponse:
        changes = await asyncio.to_thread(page, self._cards.find(request.card_id), request.offset)
        return wire.ListChangesResponse(changes=changes)

    async def ReadChange(self, request: wire.ReadChangeRequest, context: object) -> wire.ReadChangeResponse:
        return wire.ReadChangeResponse(data=await asyncio.to_thread(self._read, request))

    async def _describe(self, event: _Event) -> wire.WatchApprovalsResponse:
        match event:
            case Approval():
                return wire.WatchApprovalsResponse(opened=await asyncio.to_thread(self._cards.approval, event))
            case Closed():
                return wire.WatchApprovalsResponse(closed=closing(event))
        return wire.WatchApprovalsResponse(receipt=await asyncio.to_thread(self._cards.result, event))

    def _read(self, request: wire.ReadChangeRequest) -> bytes:
        proposal = self._cards.find(request.card_id)
        if request.index >= len(proposal.changes):
            raise NotFound(f"The card has no change {request.index}.")
        change = proposal.changes[request.index]
        if request.part == wire.ReadChangeRequest.PART_DIFF:
            return valid_unicode(proposal.diff(change)).encode()[request.offset : request.offset + _PIECE_BYTES]
        blob = change.blob_before if request.part == wire.ReadChangeRequest.PART_BEFORE else change.blob_after
        if not blob or request.offset >= proposal.blobs.size(blob):
            return b""
        with proposal.blobs.open(blob) as file:
            file.seek(request.offset)
            return file.read(_PIECE_BYTES)
