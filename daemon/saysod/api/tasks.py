"""TaskService: sessions, tasks, the history and the verbs."""

import asyncio
import json
import logging
import os
import threading
import uuid
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Collection
from dataclasses import dataclass, field

from sayso_api.v1 import common_pb2, tasks_pb2_grpc
from sayso_api.v1 import tasks_pb2 as wire
from saysod.api.cards import Cards, closing
from saysod.api.errors import Busy, NotFound
from saysod.api.streams import Mailbox, progress_message
from saysod.errors import NoMatch, SaysoError
from saysod.gate.approvals import Approval, Closed, Watcher
from saysod.memory.conversations import new_id
from saysod.planner.thread import Thread
from saysod.progress import Progress
from saysod.tasks.core import Core
from saysod.tasks.outcome import Outcome
from saysod.tasks.recording import Recorder, check_memory_is_on
from saysod.tasks.task import Order, Task
from saysod.verbs.plans import schema_of
from saysod.verbs.registry import VERBS
from saysod.wording import valid_unicode

_MOST_TASKS = 256
_MOST_SESSIONS = 1000
_DEFAULT_HISTORY = 20

_Event = common_pb2.Progress | str | Approval | Closed | Outcome

logger = logging.getLogger(__name__)


@dataclass
class _Session:
    workspace: str
    conversation_id: str = field(default_factory=new_id)
    thread: Thread = field(default_factory=Thread)


class TaskServicer(tasks_pb2_grpc.TaskServiceServicer):
    """Each task has a thread of its own, so waiting tasks never hold up an answer, a cancel or a status."""

    def __init__(self, core: Core, cards: Cards, on_commit: Callable[[Outcome], None]) -> None:
        self._core = core
        self._cards = cards
        self._on_commit = on_commit
        self._sessions: OrderedDict[str, _Session] = OrderedDict()
        self._recorder = Recorder(core)
        self.running: dict[str, Task] = {}
        core.services.conversations.on_forget.append(self._drop_threads)

    async def cancel_all(self) -> None:
        """Returns once every task has ended, with any commit rolled back."""
        while self.running:
            for task in list(self.running.values()):
                task.progress.cancel()
            await asyncio.sleep(0.02)

    async def OpenSession(self, request: wire.OpenSessionRequest, context: object) -> wire.OpenSessionResponse:
        session_id = uuid.uuid4().hex
        session = self._sessions[session_id] = await asyncio.to_thread(self._open, request)
        if len(self._sessions) > _MOST_SESSIONS:
            self._sessions.popitem(last=False)
        return wire.OpenSessionResponse(
            session_id=session_id, workspace=os.fsencode(session.workspace), conversation_id=session.conversation_id
        )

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
        session = self._session(request)
        # A preview outside a chat is no exchange, and what another agent relays is not the user's word.
        if request.session_id or not (request.always_ask or request.dry_run):
            progress.conversation_id = session.conversation_id
        task = Task(self._core, _order(request, session), progress)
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

    def _open(self, request: wire.OpenSessionRequest) -> _Session:
        core, conversations = self._core, self._core.services.conversations
        if not request.conversation_id:
            return _Session(core.workspace(os.fsdecode(request.workspace)))
        check_memory_is_on(core)
        try:
            stored = conversations.find(request.conversation_id)
        except NoMatch as error:
            raise NotFound(str(error)) from error
        return _Session(core.workspace(stored.workspace), stored.id, Thread.from_json(conversations.thread(stored.id)))

    def _session(self, request: wire.RunTaskRequest) -> _Session:
        """A task outside any session is a conversation of one turn."""
        if not request.session_id:
            return _Session(os.fsdecode(request.workspace))
        if request.session_id not in self._sessions:
            raise NotFound("That conversation has ended, perhaps because the daemon restarted. Start a new one.")
        self._sessions.move_to_end(request.session_id)
        return self._sessions[request.session_id]

    def _drop_threads(self, conversations: Collection[str]) -> None:
        for session in list(self._sessions.values()):
            if session.conversation_id in conversations:
                session.thread = Thread()

    def run(self, task: Task) -> Outcome:
        """Never raises, or the client would wait for ever and the daemon could not stop."""
        self.running[task.id] = task
        outcome = Outcome(task.id, task.order.workspace, message="Sayso has a fault. `sayso log` shows how far it got.")
        try:
            outcome = task.run()
            try:
                self._recorder.record(task, outcome)
            finally:
                if outcome.committed:
                    self._on_commit(outcome)
        except Exception:
            logger.exception("Task %s could not be wound up", task.id)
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


def _order(request: wire.RunTaskRequest, session: _Session) -> Order:
    work = request.WhichOneof("work")
    if work is None:
        raise SaysoError("A task needs a request, a plan or an undo.")
    return Order(
        session.workspace,
        client=request.client or "unnamed",
        request=request.request if work == "request" else None,
        plan_json=request.plan_json if work == "plan_json" else None,
        undo=request.undo.task_id,
        dry_run=request.dry_run,
        always_asks=request.always_ask,
        thread=session.thread,
        agent=request.agent,
    )
