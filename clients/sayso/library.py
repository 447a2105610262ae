"""Runs tasks and watches for cards. Each call has a connection of its own, and starts the daemon if need be."""

import json
import os
import sys
import warnings
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, cast

from sayso.card import Card, Change, all_changes
from sayso.client import Client, connect
from sayso.errors import ClientError, explained
from sayso.feed import Feed
from sayso.versions import version_notice
from sayso_api.locations import Locations
from sayso_api.v1.approvals_pb2 import WatchApprovalsRequest
from sayso_api.v1.common_pb2 import PlanCard, TaskResult
from sayso_api.v1.tasks_pb2 import RunTaskRequest

Status = Literal["done", "previewed", "needs_information", "failed", "refused", "denied", "cancelled", "unknown"]
Folder = str | os.PathLike[str]
Approver = Callable[[Card], object]
"""Answers one card of the caller's own task. If it returns without having answered, the card is dismissed."""

_STATUSES = {number: name.removeprefix("STATUS_").lower() for name, number in TaskResult.Status.items() if number}


@dataclass(frozen=True)
class Result:
    """How a task ended. A refusal or a failure is a result too."""

    task_id: str
    status: Status
    message: str
    """The answer, receipt, question or refusal."""
    folder: Path
    undoable: bool
    plan: list[dict[str, Any]]
    """The calls, as `apply` takes them."""
    _card: PlanCard = field(repr=False)
    _locations: Locations = field(repr=False)

    @classmethod
    def of(cls, result: TaskResult, locations: Locations) -> "Result":
        status = cast(Status, _STATUSES.get(result.status, "unknown"))
        folder, plan = Path(os.fsdecode(result.workspace)), json.loads(result.plan_json or "[]")
        return cls(result.task_id, status, result.message, folder, result.undoable, plan, result.card, locations)

    def changes(self) -> Iterator[Change]:
        """What was changed, or in a dry run would be. The daemon keeps a long list only for the next few tasks."""
        return all_changes(self._locations, self._card)


def do(request: str, folder: Folder, *, approver: Approver | None = None, dry_run: bool = False) -> Result:
    """Has the model plan a request in the user's words. Without `approver`, its cards are left to other clients."""
    return _run(RunTaskRequest(request=request, dry_run=dry_run), folder, approver)


def apply(
    plan: Sequence[Mapping[str, object]], folder: Folder, *, approver: Approver | None = None, dry_run: bool = False
) -> Result:
    """Proposes a ready plan, with no model. Its names may be strings or paths."""
    return _run(RunTaskRequest(plan_json=json.dumps(plan, default=os.fspath), dry_run=dry_run), folder, approver)


def undo(folder: Folder, task_id: str = "", *, approver: Approver | None = None, dry_run: bool = False) -> Result:
    """Proposes to take back the folder's last task, or the one named."""
    return _run(RunTaskRequest(undo=RunTaskRequest.Undo(task_id=task_id), dry_run=dry_run), folder, approver)


def watch(name: str = "", *, on_receipt: Callable[[Result], object] | None = None) -> Generator[Card, None, None]:
    """Yields the open cards of every task, oldest first. The program is an approver until it leaves the loop.

    `on_receipt` hears of each task that changed files, including those that Allow let through without a card.
    """
    name = name or _program_name()
    waiting: dict[str, Card] = {}
    with _connected() as client, Feed(client.approvals.WatchApprovals(WatchApprovalsRequest(client=name))) as feed:
        while True:
            if waiting and feed.is_empty():
                yield waiting.pop(next(iter(waiting)))
            elif (event := feed.take()).HasField("opened"):
                waiting[event.opened.id] = Card(event.opened, client.locations, name)
            elif event.HasField("closed"):
                waiting.pop(event.closed.id, None)
            elif event.HasField("receipt") and on_receipt:
                on_receipt(Result.of(event.receipt, client.locations))


def _run(request: RunTaskRequest, folder: Folder, approver: Approver | None) -> Result:
    """Any exception, the approver's included, closes the stream and so cancels the task."""
    request.workspace = bytes(Path(folder).expanduser().resolve())
    request.client, request.approver = _program_name(), approver is not None
    with _connected() as client, Feed(client.tasks.RunTask(request)) as feed:
        while not (event := feed.take()).HasField("result"):
            if approver and event.HasField("opened"):
                card = Card(event.opened, client.locations, request.client)
                approver(card)
                card.dismiss()
        return Result.of(event.result, client.locations)


@contextmanager
def _connected() -> Iterator[Client]:
    try:
        client = connect()
    except OSError as error:
        raise ClientError(f"The daemon could not start. Check Sayso's own folders: {error}") from error
    with explained(), client:
        if notice := version_notice(client):
            warnings.warn(notice, RuntimeWarning, stacklevel=1)
        yield client


def _program_name() -> str:
    return f"python ({os.path.basename(sys.argv[0]).encode(errors='replace').decode()})"
