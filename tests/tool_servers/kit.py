"""Adds MCP servers to a daemon under test."""

import json
import sys
from pathlib import Path

from driver import Driver
from harness import require, require_program
from sayso_api.v1 import tool_servers_pb2 as wire
from sayso_api.v1.policy_pb2 import Permission
from sayso_api.v1.tasks_pb2 import CancelTaskRequest
from sayso_api.v1.tool_servers_pb2_grpc import ToolServerServiceStub

HERE = Path(__file__).parent


def official(name):
    program = Path.home() / f".cache/sayso/tools/mcp/node_modules/.bin/mcp-server-{name}"
    require(program.exists(), f"server-{name} (scripts/mcp-test-servers)")
    return str(program)


def tool(name, description="", required=(), **properties):
    properties = {key: {"type": kind} if isinstance(kind, str) else kind for key, kind in properties.items()}
    schema = {"type": "object", "properties": properties, "required": list(required)}
    return {"name": name, "description": description, "inputSchema": schema}


def call(server, name, /, **arguments):
    return {"verb": "call_tool", "server": server, "tool": name, "arguments": arguments}


def answer_in(ended):
    """The JSON that an unruly server gave back."""
    return json.loads(ended.expect("done").message.partition("\n")[0])


class Unruly:
    def __init__(self, folder, *tools):
        require_program("bwrap")
        folder.mkdir()
        self.folder, self.command = folder, [sys.executable, "-IS", str(HERE / "unruly.py"), str(folder)]
        self.offer(*tools)

    def offer(self, *tools):
        (self.folder / "tools.json").write_text(json.dumps([tool(t) if isinstance(t, str) else t for t in tools]))

    def heard(self, method):
        log = self.folder / "heard.jsonl"
        messages = map(json.loads, log.read_text().splitlines()) if log.exists() else []
        return [message.get("params") for message in messages if message.get("method") == method]

    @property
    def calls(self):
        return [(params["name"], params.get("arguments")) for params in self.heard("tools/call")]


class Host(Driver):
    @property
    def service(self):
        return ToolServerServiceStub(self.api.channel)

    def add(self, name, **fields):
        return self.service.AddToolServer(wire.AddToolServerRequest(name=name, client="test", **fields)).server

    def add_unruly(self, name, *tools, **fields):
        server = Unruly(self.folder.with_name(name), *tools)
        assert not self.add(name, command=server.command, **fields).problem
        return server

    def servers(self):
        return {each.name: each for each in self.service.ListToolServers(wire.ListToolServersRequest()).servers}

    def permissions(self, server):
        tools = self.servers()[server].tools
        return {each.name: Permission.Name(each.permission).removeprefix("PERMISSION_").lower() for each in tools}

    def permit_tool(self, server, name, permission, **fields):
        rule = {"tool": name, "permission": f"PERMISSION_{permission.upper()}"} | fields
        self.service.UpdateToolServer(wire.UpdateToolServerRequest(name=server, rule=rule))

    def refresh(self, name):
        return self.service.RefreshToolServer(wire.RefreshToolServerRequest(name=name)).server

    def remove(self, *names):
        for name in names:
            self.service.RemoveToolServer(wire.RemoveToolServerRequest(name=name))

    def cancel(self, running):
        self.api.tasks.CancelTask(CancelTaskRequest(task_id=running.id))

    def stored(self):
        """All the bytes in Sayso's own folders."""
        own = (path for folder in (self.locations.config, self.locations.state) for path in folder.rglob("*"))
        return b"".join(path.read_bytes() for path in own if path.is_file())
