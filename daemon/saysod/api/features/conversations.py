"""ConversationService and BackgroundService."""

import asyncio
import os
from collections.abc import AsyncIterator

from google.protobuf.timestamp_pb2 import Timestamp

from sayso_api.v1 import conversations_pb2 as wire
from sayso_api.v1 import conversations_pb2_grpc as services
from sayso_api.v1.common_pb2 import TaskResult
from saysod.api.errors import Busy, NotFound
from saysod.api.features import Host
from saysod.errors import NoMatch, SaysoError
from saysod.gate.policy import Group
from saysod.memory import exporting
from saysod.memory.database import Among
from saysod.memory.search import Search, times_of
from saysod.memory.turns import Conversation
from saysod.progress import Progress
from saysod.tasks.background import Background, Errand, State
from saysod.tasks.core import Core
from saysod.tasks.recording import check_memory_is_on
from saysod.tasks.task import Order
from saysod.wording import valid_unicode

_USUAL_LISTED, _MOST_LISTED = 20, 500
_USUAL_HITS, _MOST_HITS = 10, 50
_REQUESTS_LISTED = 200
_PIECE_BYTES = 2**19
_MOST_UNFINISHED = 32
_LONGEST_REQUEST = 2000
_LONGEST_MESSAGE = 20_000


class ConversationServicer(services.ConversationServiceServicer):
    def __init__(self, core: Core) -> None:
        self._core = core
        self._stored = core.services.conversations

    async def ListConversations(
        self, request: wire.ListConversationsRequest, context: object
    ) -> wire.ListConversationsResponse:
        return await asyncio.to_thread(self._list, request)

    async def ReadConversation(
        self, request: wire.ReadConversationRequest, context: object
    ) -> AsyncIterator[wire.ReadConversationResponse]:
        for turn in await asyncio.to_thread(lambda: self._stored.turns(self._find(request.id).id, request.last)):
            message = wire.ConversationTurn(
                conversation_id=turn.conversation,
                task_id=turn.task,
                time=_timestamp(turn.time),
                request=turn.request,
                reply=turn.reply,
                status=_status(turn.status),
                remote_model=turn.remote_model,
            )
            yield wire.ReadConversationResponse(turn=message)

    async def SearchConversations(
        self, request: wire.SearchConversationsRequest, context: object
    ) -> wire.SearchConversationsResponse:
        return await asyncio.to_thread(self._search, request)

    async def ExportConversation(
        self, request: wire.ExportConversationRequest, context: object
    ) -> AsyncIterator[wire.ExportConversationResponse]:
        content = await asyncio.to_thread(self._export, request)
        for start in range(0, len(content), _PIECE_BYTES):
            yield wire.ExportConversationResponse(data=content[start : start + _PIECE_BYTES])

    async def ForgetConversation(
        self, request: wire.ForgetConversationRequest, context: object
    ) -> wire.ForgetConversationResponse:
        return wire.ForgetConversationResponse(turns=await asyncio.to_thread(self._forget, request))

    async def ListRequests(self, request: wire.ListRequestsRequest, context: object) -> wire.ListRequestsResponse:
        requests = await asyncio.to_thread(lambda: self._stored.requests(_REQUESTS_LISTED) if self._is_on() else [])
        return wire.ListRequestsResponse(requests=[text for text in requests if len(text) <= _LONGEST_REQUEST])

    def _is_on(self) -> bool:
        return self._core.policy.load().is_on(Group.MEMORY)

    def _find(self, start: str) -> Conversation:
        try:
            return self._stored.find(start)
        except NoMatch as error:
            raise NotFound(str(error)) from error

    def _list(self, request: wire.ListConversationsRequest) -> wire.ListConversationsResponse:
        limit = min(request.limit or _USUAL_LISTED, _MOST_LISTED)
        found = self._stored.newest(_real(request.workspace), limit + 1, request.offset)
        response = wire.ListConversationsResponse(has_more=len(found) > limit, memory_is_off=not self._is_on())
        for each in found[:limit]:
            response.conversations.add(
                id=each.id,
                workspace=os.fsencode(each.workspace),
                title=each.title,
                update_time=_timestamp(each.updated),
                turns=each.turns,
                client=each.client,
            )
        return response

    def _search(self, request: wire.SearchConversationsRequest) -> wire.SearchConversationsResponse:
        check_memory_is_on(self._core)
        among = Among(workspace=_real(request.workspace), times=times_of(request.during))
        hits = Search(self._stored.path, self._core.services.embedder).find(request.query, among, Progress())
        response = wire.SearchConversationsResponse()
        for hit in hits[: min(request.limit or _USUAL_HITS, _MOST_HITS)]:
            response.hits.add(
                conversation_id=hit.turn.conversation,
                task_id=hit.turn.task,
                workspace=os.fsencode(hit.workspace),
                time=_timestamp(hit.turn.time),
                passage=hit.passage,
                in_reply=hit.in_reply,
            )
        return response

    def _export(self, request: wire.ExportConversationRequest) -> bytes:
        conversation = self._find(request.id)
        spell = exporting.as_json if request.format == request.FORMAT_JSON else exporting.as_markdown
        return spell(conversation, self._stored.turns(conversation.id)).encode()

    def _forget(self, request: wire.ForgetConversationRequest) -> int:
        if request.all:
            return self._stored.forget_all()
        if not request.task_id:
            return self._stored.forget(self._find(request.id).id)
        if turns := self._stored.forget_task(request.task_id):
            return turns
        raise NotFound(f"No conversation has the task {request.task_id}.")


class BackgroundServicer(services.BackgroundServiceServicer):
    def __init__(self, core: Core, background: Background) -> None:
        self._core = core
        self._background = background

    async def StartBackgroundTask(
        self, request: wire.StartBackgroundTaskRequest, context: object
    ) -> wire.StartBackgroundTaskResponse:
        if not (request.request.strip() or request.plan_json):
            raise SaysoError("A task needs a request or a plan.")
        workspace = await asyncio.to_thread(self._core.workspace, os.fsdecode(request.workspace))
        if sum(each.state is not State.ENDED for each in self._errands()) >= _MOST_UNFINISHED:
            raise Busy(f"{_MOST_UNFINISHED} background tasks or their reports are waiting. See `sayso background`.")
        client = f"{request.client or 'unnamed'} (background)"
        order = Order(workspace, client, request.request or None, request.plan_json or None, agent=request.agent)
        task = _described(self._background.start(order))
        return wire.StartBackgroundTaskResponse(task=task, has_approver=bool(self._core.approvals.approvers()))

    async def ListBackgroundTasks(
        self, request: wire.ListBackgroundTasksRequest, context: object
    ) -> wire.ListBackgroundTasksResponse:
        return wire.ListBackgroundTasksResponse(tasks=map(_described, reversed(self._errands())))

    async def CancelBackgroundTask(
        self, request: wire.CancelBackgroundTaskRequest, context: object
    ) -> wire.CancelBackgroundTaskResponse:
        if not (errand := self._background.errands.get(request.task_id)):
            raise NotFound(f"There is no background task {request.task_id}. `sayso background` lists them.")
        errand.cancel()
        return wire.CancelBackgroundTaskResponse()

    def _errands(self) -> list[Errand]:
        return list(self._background.errands.values())


def _described(errand: Errand) -> wire.BackgroundTask:
    task, state = errand.task, errand.state
    message = wire.BackgroundTask(
        task_id=task.id,
        workspace=os.fsencode(task.order.workspace),
        request=task.order.title[:_LONGEST_REQUEST],
        start_time=_timestamp(errand.started.timestamp()),
        state=wire.BackgroundTask.State.Value(f"STATE_{state.name}"),
        report=os.fsencode(errand.report),
        report_problem=valid_unicode(errand.report_problem),
        remote_model=task.progress.remote_model,
    )
    if errand.outcome:
        message.status = _status(errand.outcome.status)
        message.message = valid_unicode(errand.outcome.message[:_LONGEST_MESSAGE])
    else:
        message.activity = valid_unicode(task.progress.activity)
    return message


def _real(workspace: bytes) -> str:
    return os.path.realpath(os.fsdecode(workspace)) if workspace else ""


def _status(status: str) -> TaskResult.Status.ValueType:
    return TaskResult.Status.Value(f"STATUS_{status.upper()}")


def _timestamp(seconds: float) -> Timestamp:
    return Timestamp(seconds=int(seconds))


def add_to(host: Host) -> None:
    background = Background(host.core, host.run)
    services.add_ConversationServiceServicer_to_server(ConversationServicer(host.core), host.server)
    services.add_BackgroundServiceServicer_to_server(BackgroundServicer(host.core, background), host.server)
    host.on_stop.callback(background.stop)
