"""The methods that an editor calls. A session is a conversation about one folder."""

import asyncio
import os
import uuid
from dataclasses import dataclass
from typing import cast

import acp
import grpc
from acp import schema

from sayso import aio
from sayso.acp import markdown, prompts
from sayso.acp.asking import Editor
from sayso.acp.turn import Turn
from sayso.client import Client
from sayso.errors import ClientError
from sayso.versions import VERSION, version_notice
from sayso_api.v1.tasks_pb2 import OpenSessionRequest, OpenSessionResponse, RunTaskRequest

_INVALID_PARAMS, _INTERNAL_ERROR = -32602, -32603
_RESTARTED = "The daemon has restarted, so it no longer knows what was said before."
_SECONDS_TO_ANSWER = 0.1


@dataclass
class _Session:
    editor: Editor
    conversation: OpenSessionResponse
    turn: Turn | None = None
    notice: str = ""


class _Agent:
    _connection: acp.Client

    def __init__(self) -> None:
        self._name = "acp"
        self._shows_forms = False
        self._sessions: dict[str, _Session] = {}
        self._background: set[asyncio.Task[None]] = set()

    def on_connect(self, connection: acp.Client) -> None:
        self._connection = connection

    async def initialize(
        self,
        client_capabilities: schema.ClientCapabilities | None = None,
        client_info: schema.Implementation | None = None,
        **_: object,
    ) -> schema.InitializeResponse:
        elicitation = client_capabilities.elicitation if client_capabilities else None
        self._shows_forms = bool(elicitation and elicitation.form)
        self._name = f"acp ({client_info.name})" if client_info else "acp"
        sessions = schema.SessionCapabilities(close=schema.SessionCloseCapabilities())
        return schema.InitializeResponse(
            protocol_version=acp.PROTOCOL_VERSION,
            agent_capabilities=schema.AgentCapabilities(session_capabilities=sessions),
            agent_info=schema.Implementation(name="sayso", title="Sayso", version=VERSION),
            auth_methods=[],
        )

    async def new_session(self, cwd: str, **_: object) -> schema.NewSessionResponse:
        """The editor's MCP servers and further folders are passed over: only Sayso's own policy grants anything."""
        if not os.path.isabs(cwd):
            raise acp.RequestError(_INVALID_PARAMS, "cwd must be the absolute path of a folder.")
        try:
            async with aio.connected() as client:
                conversation = await _open_conversation(client, os.fsencode(cwd))
        except (ClientError, OSError) as error:
            raise acp.RequestError(_INTERNAL_ERROR, str(error)) from error
        editor = Editor(self._connection, uuid.uuid4().hex, self._name, self._shows_forms)
        self._sessions[editor.session_id] = _Session(editor, conversation)
        self._background.add(announcing := asyncio.create_task(_announce_commands(editor)))
        announcing.add_done_callback(self._background.discard)
        return schema.NewSessionResponse(session_id=editor.session_id)

    async def prompt(self, session_id: str, prompt: list[object], **_: object) -> schema.PromptResponse:
        session = self._session(session_id)
        if session.turn:
            raise acp.RequestError(_INVALID_PARAMS, "Sayso is still busy in this session. Wait, or cancel.")
        turn = session.turn = Turn(session.editor)
        try:
            request = prompts.as_request(prompt, session.conversation.workspace)
            async with aio.connected() as client:
                await _take_turn(client, session, turn, request)
        except (ClientError, OSError) as error:
            await session.editor.say(f"\n\n{markdown.message(str(error))}")
        finally:
            session.turn = None
        return schema.PromptResponse(stop_reason="cancelled" if turn.cancelled.is_set() else "end_turn")

    async def cancel(self, session_id: str, **_: object) -> None:
        if (session := self._sessions.get(session_id)) and session.turn:
            session.turn.cancelled.set()

    async def close_session(self, session_id: str, **_: object) -> None:
        """The daemon forgets its oldest conversations by itself."""
        await self.cancel(session_id)
        self._sessions.pop(session_id, None)

    def _session(self, session_id: str) -> _Session:
        if session_id not in self._sessions:
            raise acp.RequestError(_INVALID_PARAMS, "That session has ended. Start a new one.")
        return self._sessions[session_id]


async def serve() -> None:
    """Returns when the editor closes stdin, which cancels whatever is running."""
    # The protocol's other methods are optional, and the library answers for those that are missing.
    await acp.run_agent(cast(acp.Agent, _Agent()))


async def _take_turn(client: Client, session: _Session, turn: Turn, request: RunTaskRequest) -> None:
    said_before, session.notice = session.notice, await asyncio.to_thread(version_notice, client)
    if session.notice and not said_before:
        await session.editor.say(f"{markdown.prose(session.notice)}\n\n")
    request.session_id = session.conversation.session_id
    try:
        await turn.run(client, request)
    except grpc.RpcError as error:
        if error.code() != grpc.StatusCode.NOT_FOUND or turn.has_started:
            raise
        session.conversation = await _open_conversation(client, session.conversation.workspace)
        await session.editor.say(f"{_RESTARTED}\n\n")
        request.session_id = session.conversation.session_id
        await turn.run(client, request)


async def _open_conversation(client: Client, workspace: bytes) -> OpenSessionResponse:
    return await asyncio.to_thread(client.tasks.OpenSession, OpenSessionRequest(workspace=workspace))


async def _announce_commands(editor: Editor) -> None:
    """An editor drops the updates of a session whose id it has not been told yet."""
    await asyncio.sleep(_SECONDS_TO_ANSWER)
    update = schema.AvailableCommandsUpdate(available_commands=prompts.COMMANDS)
    await editor.connection.session_update(editor.session_id, update)
