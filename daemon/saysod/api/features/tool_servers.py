"""ToolServerService: adding MCP servers, and the permissions of their tools."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing
from typing import Any, TypeVar

import grpc

from sayso_api.v1 import policy_pb2, tool_servers_pb2_grpc
from sayso_api.v1 import tool_servers_pb2 as wire
from saysod.api.features import Host
from saysod.api.streams import reporting
from saysod.errors import Refusal, SaysoError
from saysod.gate import never
from saysod.gate.policy import Permission, Policy
from saysod.progress import Progress
from saysod.tasks.core import Core
from saysod.toolservers.config import Server
from saysod.toolservers.drafts import Draft, draft_of, entries_in
from saysod.toolservers.tool import Listing, NeedsSignIn, ServerFailed, Tool
from saysod.wording import valid_unicode

Value = TypeVar("Value")

_LONGEST_FAILURE = 1000
_PERMISSIONS = {policy_pb2.Permission.Value(f"PERMISSION_{each.name}"): each for each in Permission}


class ToolServerServicer(tool_servers_pb2_grpc.ToolServerServiceServicer):
    def __init__(self, core: Core) -> None:
        self._hub = core.services.tool_servers
        self._policy = core.policy

    async def ListToolServers(
        self, request: wire.ListToolServersRequest, context: object
    ) -> wire.ListToolServersResponse:
        def described() -> list[wire.ToolServer]:
            # The file is read once, since a server may be removed meanwhile.
            servers = self._hub.servers() if not request.name else {request.name: self._hub.server(request.name)}
            return [self._described(name, server) for name, server in servers.items()]

        return wire.ListToolServersResponse(servers=await asyncio.to_thread(described))

    async def AddToolServer(self, request: wire.AddToolServerRequest, context: object) -> wire.AddToolServerResponse:
        draft = Draft(
            request.name,
            list(request.command),
            request.url,
            request.cwd,
            request.env,
            request.headers,
            request.plain_env,
            list(request.folders),
            not request.no_network,
            request.timeout_seconds if request.HasField("timeout_seconds") else None,
        )
        await asyncio.to_thread(self._hub.add, draft, request.client)
        return wire.AddToolServerResponse(server=await self._refreshed(request.name))

    async def ImportToolServers(
        self, request: wire.ImportToolServersRequest, context: object
    ) -> wire.ImportToolServersResponse:
        added, refusals = {}, []
        for name, entry in (await asyncio.to_thread(entries_in, request.content)).items():
            try:
                draft = draft_of(name, entry)
                await asyncio.to_thread(self._hub.add, draft, request.client)
                added[draft.name] = draft
            except SaysoError as error:
                refusals.append(valid_unicode(str(error)))
        servers = await asyncio.gather(*map(self._refreshed, added))
        return wire.ImportToolServersResponse(servers=servers, refusals=refusals)

    async def RemoveToolServer(
        self, request: wire.RemoveToolServerRequest, context: object
    ) -> wire.RemoveToolServerResponse:
        await asyncio.to_thread(self._hub.remove, request.name, request.client)
        return wire.RemoveToolServerResponse()

    async def UpdateToolServer(
        self, request: wire.UpdateToolServerRequest, context: object
    ) -> wire.UpdateToolServerResponse:
        await asyncio.to_thread(self._update, request)
        return wire.UpdateToolServerResponse(server=await asyncio.to_thread(self._described, request.name))

    async def RefreshToolServer(
        self, request: wire.RefreshToolServerRequest, context: object
    ) -> wire.RefreshToolServerResponse:
        return wire.RefreshToolServerResponse(server=await self._refreshed(request.name))

    async def SignInToToolServer(
        self, request: wire.SignInToToolServerRequest, context: Any
    ) -> AsyncIterator[wire.SignInToToolServerResponse]:
        def sign_in(progress: Progress) -> None:
            self._hub.sign_in(request.name, progress.report, progress, request.client)

        try:
            async with aclosing(reporting(sign_in)) as reports:
                async for report in reports:
                    if report:
                        yield wire.SignInToToolServerResponse(address=report.activity)
        except ServerFailed as failure:
            await context.abort(grpc.StatusCode.FAILED_PRECONDITION, str(failure)[:_LONGEST_FAILURE])
        yield wire.SignInToToolServerResponse(server=await self._refreshed(request.name))

    async def _refreshed(self, name: str) -> wire.ToolServer:
        def refresh(progress: Progress) -> wire.ToolServer:
            if self._hub.server(name).enabled:
                self._hub.refresh(name, progress)
            return self._described(name)

        return await _patiently(refresh)

    def _update(self, request: wire.UpdateToolServerRequest) -> None:
        if request.HasField("enabled"):
            self._hub.switch(request.name, request.enabled, request.client)
            return
        if request.rule.permission not in _PERMISSIONS:
            raise SaysoError("That is not an update that this daemon knows.")
        tool, permission = self._hub.tool(request.name, request.rule.tool), _PERMISSIONS[request.rule.permission]
        if permission is Permission.ALLOW:
            if entry := _never_entry(tool):
                raise Refusal(f"{tool.id} is on the never-do list, under {entry}. At most, it can be relaxed to Ask.")
            if request.rule.digest not in ("", tool.digest):
                raise SaysoError(f"{tool.id} has changed since you saw it. Look at it again.")
        self._hub.permit(tool, permission, request.client)

    def _described(self, name: str, server: Server | None = None) -> wire.ToolServer:
        server, policy = server or self._hub.server(name), self._policy.load()
        listing = self._hub.listing(name, server) or Listing()
        return wire.ToolServer(
            name=name,
            command=server.command,
            url=server.url,
            state=self._state(name, server),
            problem=valid_unicode(str(self._hub.failures.get(name, ""))),
            tools=[_tool_message(tool, policy) for tool in listing.tools],
            left_out=listing.left_out,
            folders=server.folders,
            network=server.network,
            timeout_seconds=server.timeout_seconds,
            secrets=[*server.secret_env, *server.secret_headers],
        )

    def _state(self, name: str, server: Server) -> wire.ToolServer.State.ValueType:
        states = wire.ToolServer
        if not server.enabled:
            return states.STATE_OFF
        if failure := self._hub.failures.get(name):
            return states.STATE_NEEDS_SIGN_IN if isinstance(failure, NeedsSignIn) else states.STATE_FAILED
        return states.STATE_CONNECTED if self._hub.is_running(name) else states.STATE_IDLE


async def _patiently(work: Callable[[Progress], Value]) -> Value:
    """On a thread of its own, since servers that never answer would use up the pool that every other call needs."""
    progress, pool = Progress(), ThreadPoolExecutor(1)
    try:
        return await asyncio.wrap_future(pool.submit(work, progress))
    finally:
        progress.cancel()
        pool.shutdown(wait=False)


def _never_entry(tool: Tool) -> str:
    return next((rule.name for name in tool.names for rule in never.rules_for(name)), "")


def _tool_message(tool: Tool, policy: Policy) -> wire.ToolServer.Tool:
    return wire.ToolServer.Tool(
        name=tool.name,
        description=tool.description,
        json_schema=json.dumps(tool.schema),
        permission=policy_pb2.Permission.Value(f"PERMISSION_{policy.tool_permission(tool.id, tool.digest).name}"),
        never=_never_entry(tool),
        digest=tool.digest,
    )


def add_to(host: Host) -> None:
    tool_servers_pb2_grpc.add_ToolServerServiceServicer_to_server(ToolServerServicer(host.core), host.server)
