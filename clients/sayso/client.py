"""A synchronous connection to the daemon.

with connect() as client:
    for task in client.tasks.ListHistory(ListHistoryRequest()).tasks:
        print(task.summary)

Calls raise grpc.RpcError, which `sayso.errors.explain` puts into words.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self
from urllib.parse import quote

import grpc

from sayso import launcher
from sayso_api.locations import Locations
from sayso_api.v1.approvals_pb2 import ListChangesRequest, ReadChangeRequest
from sayso_api.v1.approvals_pb2_grpc import ApprovalServiceStub
from sayso_api.v1.common_pb2 import Change, PlanCard
from sayso_api.v1.daemon_pb2 import GetStatusRequest, GetStatusResponse, StopRequest
from sayso_api.v1.daemon_pb2_grpc import DaemonServiceStub
from sayso_api.v1.ledger_pb2 import LedgerRecord, ReadLedgerRequest
from sayso_api.v1.ledger_pb2_grpc import LedgerServiceStub
from sayso_api.v1.models_pb2_grpc import ModelServiceStub
from sayso_api.v1.policy_pb2_grpc import PolicyServiceStub
from sayso_api.v1.tasks_pb2 import CloseSessionRequest, OpenSessionRequest, OpenSessionResponse
from sayso_api.v1.tasks_pb2_grpc import TaskServiceStub

_PROMPT_REPLY_SECONDS = 15


class Client:
    """Typed stubs, and the calls that take more than one message. Any other service's stub is made from `channel`."""

    def __init__(self, locations: Locations) -> None:
        self.locations = locations
        self.channel = grpc.insecure_channel(
            f"unix:{quote(os.fsencode(locations.socket))}",
            options=[
                ("grpc.default_authority", "localhost"),
                ("grpc.max_receive_message_length", -1),
                # Or a new client would share an older one's connection, and its back-off after a restart.
                ("grpc.use_local_subchannel_pool", 1),
            ],
        )
        self.approvals = ApprovalServiceStub(self.channel)
        self.daemon = DaemonServiceStub(self.channel)
        self.ledger = LedgerServiceStub(self.channel)
        self.models = ModelServiceStub(self.channel)
        self.policy = PolicyServiceStub(self.channel)
        self.tasks = TaskServiceStub(self.channel)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Closes every open stream, which cancels its task."""
        self.channel.close()

    def status(self) -> GetStatusResponse:
        return self.daemon.GetStatus(GetStatusRequest(), timeout=_PROMPT_REPLY_SECONDS)

    def stop_daemon(self) -> None:
        """Returns once the daemon has let go of its state."""
        with _unless_daemon_is_gone():
            self.daemon.Stop(StopRequest(), timeout=_PROMPT_REPLY_SECONDS)
        launcher.wait_until_gone(self.locations)

    @contextmanager
    def session(self, workspace: bytes) -> Iterator[OpenSessionResponse]:
        session = self.tasks.OpenSession(OpenSessionRequest(workspace=workspace))
        try:
            yield session
        finally:
            with _unless_daemon_is_gone():
                self.tasks.CloseSession(CloseSessionRequest(session_id=session.session_id))

    def changes(self, card: PlanCard, offset: int = 0) -> Iterator[Change]:
        """Every change of the card from `offset` on, fetched as it is needed."""
        page = card.changes[offset:]
        while offset < card.total_changes:
            page = page or self.approvals.ListChanges(ListChangesRequest(card_id=card.id, offset=offset)).changes[:]
            if not page:
                return
            yield from page
            offset, page = offset + len(page), []

    def whole_diff(self, card: PlanCard, change: Change) -> str:
        if not change.diff_is_cut:
            return change.diff
        return b"".join(self.pieces(card, change, ReadChangeRequest.PART_DIFF)).decode(errors="surrogateescape")

    def pieces(self, card: PlanCard, change: Change, part: ReadChangeRequest.Part.ValueType) -> Iterator[bytes]:
        """A change's diff, or the file before or after it."""
        request = ReadChangeRequest(card_id=card.id, index=change.index, part=part)
        while piece := self.approvals.ReadChange(request).data:
            yield piece
            request.offset += len(piece)

    def records(self, task_id: str = "", last: int = 0) -> Iterator[LedgerRecord]:
        """The ledger, oldest first, with long records joined up again."""
        pieces: list[LedgerRecord] = []
        for response in self.ledger.ReadLedger(ReadLedgerRequest(task_id=task_id, last=last)):
            pieces.append(response.record)
            if not response.continues:
                pieces[0].json = "".join(piece.json for piece in pieces)
                yield pieces[0]
                pieces = []


def connect() -> Client:
    """Connects to the user's daemon, starting it if need be."""
    locations = Locations.from_environment()
    launcher.start(locations)
    return Client(locations)


def connect_if_running() -> Client | None:
    locations = Locations.from_environment()
    return Client(locations) if launcher.wait_until_settled(locations) else None


@contextmanager
def _unless_daemon_is_gone() -> Iterator[None]:
    """For calls whose purpose the daemon's exit serves just as well."""
    try:
        yield
    except grpc.RpcError as error:
        if error.code() not in (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.CANCELLED):
            raise
