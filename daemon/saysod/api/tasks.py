"""TaskService: sessions, tasks, the history and the verbs."""

import asyncio
import json
import os
import threading
import uuid
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable

from sayso_api.v1 import common_pb2, tasks_pb2_grpc
from sayso_api.v1 import tasks_pb2 as wire
from saysod.api.cards import Cards, closing
from saysod.api.errors import Busy, NotFound
from saysod.api.streams import Mailbox, progress_message
from saysod.errors import SaysoError
from saysod.gate.approvals import Approval, Closed, Watcher
from saysod.planner.thread import Thread
from saysod.progress import Progress
from saysod.tasks.core import Core
from saysod.tasks.outcome import Outcome
from saysod.tasks.task import Order, Task
from saysod.verbs.plans import schema_of
from saysod.verbs.registry import VERBS
from saysod.wording import valid_unicode

_MOST_TASKS = 256
_MOST_SESSIONS = 1000
_DEFAULT_HISTORY = 20

_Event = common_pb2.Progress | str | Approval | Closed | Outcome


class TaskServicer(tasks_pb2_grpc.TaskServiceServicer):
    """Each task has a thread of its own, so waiting tasks never hold up an answer, a cancel or a status."""

    def __init__(self, core: Core, cards: Cards, on_commit: Callable[[Outcome], None]) -> None:
        self._core = core
        self._cards = cards
        self._on_commit = on_commit
        self._sessions: OrderedDict[str, tuple[str, Thread]] = OrderedDict()
        self.running: dict[str, Task] = {}

    async def cancel_all(self) -> None:
        """Returns once every task has ended, with any commit rolled back."""
        while self.running:
            for task in list(self.running.values()):
                task.progress.cancel()
            await asyncio.sleep(0.02)

    async def OpenSession(self, request: wire.OpenSessionRequest, context: object) -> wire.OpenSessionResponse:
        workspace = await asyncio.to_thread(self._core.workspace, os.fsdecode(request.workspace))
        session_id = uuid.uuid4().hex
        self._sessions[session_id] = (workspace, Thread())
        if len(self._sessions) > _MOST_SESSIONS:
            self._sessions.popitem(last=False)
        return wire.OpenSessionResponse(session_id=session_id, workspace=os.fsencode(workspace))

    async def CloseSession(self, request: wire.CloseSessionRequest, context: object) -> wire.CloseSessionResponse:
        self._sessions.pop(request.session_id, None)
        return wire.CloseSessionResponse()

    async def RunTask(self, request: wire.RunTaskRequest, context: object) -> AsyncIterator[wire.RunTaskResponse]:
        if len(self.running) >= _MOST_TASKS:
            raise Busy(f"{_MOST_TASKS} tasks are running already. Try again when some have ended.")
        events: Mailbox[_Event] = Mailbox()
        progress = Progress(
            on_report=lambda *report: events.post(progress_message(*report), expendable=True),
            on_output=lambda text: events.post(text, expendable=True),
        )
        task = Task(self._core, self._order(request), progress)
        with self._core.approvals.watching(Watcher(task.order.client, events.post, task.id, request.approver)):
            self.running[task.id] = task
            threading.Thread(target=lambda: events.post(self.run(task)), name=f"task {task.id}", daemon=True).start()
            try:
                yield wire.RunTaskResponse(started=wire.RunTaskResponse.Started(task_id=task.id))
                while not isinstance(event := await events.take(), Outcome):
                    yield await self._describe(event)
                yield wire.RunTaskResponse(result=await asyncio.to_thread(self._cards.result, event))
            finally:
                progress.cancel()

    async def CancelTask(self, request: wire.CancelTaskRequest, context: object) -> wire.CancelTaskResponse:
        if task := self.running.get(request.task_id):
            task.progress.cancel()
        return wire.CancelTaskResponse()

    async def ListHistory(self, request: wire.ListHistoryRequest, context: object) -> wire.ListHistoryResponse:
        return await asyncio.to_thread(self._history, request)

    async def ListVerbs(self, request: wire.ListVerbsRequest, context: object) -> wire.ListVerbsResponse:
        verbs = [
            wire.ListVerbsResponse.Verb(
                name=name,
                group=verb.group or "",
                description=verb.description(),
                json_schema=json.dumps(schema_of(verb)),
                changes_files=verb.changes_files,
            )
            for name, verb in VERBS.items()
        ]
        return wire.ListVerbsResponse(verbs=verbs)

    def _order(self, request: wire.RunTaskRequest) -> Order:
        work = request.WhichOneof("work")
        if work is None:
            raise SaysoError("A task needs a request, a plan or an undo.")
        workspace, thread = os.fsdecode(request.workspace), Thread()
        if request.session_id:
            if request.session_id not in self._sessions:
                raise NotFound("That conversation has ended, perhaps because the daemon restarted. Start a new one.")
            self._sessions.move_to_end(request.session_id)
            workspace, thread = self._sessions[request.session_id]
        return Order(
            workspace,
            client=request.client or "unnamed",
            request=request.request if work == "request" else None,
            plan_json=request.plan_json if work == "plan_json" else None,
            undo=request.undo.task_id,
            dry_run=request.dry_run,
            always_asks=request.always_ask,
            thread=thread,
            agent=request.agent,
        )

    def run(self, task: Task) -> Outcome:
        self.running[task.id] = task
        outcome = task.run()
        if outcome.committed:
            self._on_commit(outcome)
        del self.running[task.id]
        return outcome

    async def _describe(self, event: common_pb2.Progress | str | Approval | Closed) -> wire.RunTaskResponse:
        match event:
            case Approval():
                return wire.RunTaskResponse(opened=await asyncio.to_thread(self._cards.approval, event))
            case Closed():
                return wire.RunTaskResponse(closed=closing(event))
            case str():
                return wire.RunTaskResponse(output=valid_unicode(event))
        return wire.RunTaskResponse(progress=event)

    def _history(self, request: wire.ListHistoryRequest) -> wire.ListHistoryResponse:
        history, response = self._core.committer.history, wire.ListHistoryResponse()
        workspace = os.path.realpath(os.fsdecode(request.workspace)) if request.workspace else None
        for commit in history.newest(workspace, request.limit or _DEFAULT_HISTORY):
            undone = history.undone_items(commit.task_id)
            task = response.tasks.add(
                task_id=commit.task_id,
                workspace=os.fsencode(commit.workspace),
                summary=f"Undo: {commit.summary}" if commit.is_undo else commit.summary,
                undoable=commit.reversible
                and not (undone and undone >= {i for i, _ in history.effects(commit.task_id)}),
            )
            task.time.FromMilliseconds(int(commit.time * 1000))
        return response
