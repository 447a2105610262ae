"""mcp add, import, list, remove and the rest: the servers whose tools Sayso may call."""

import json
import os
import shlex
import sys
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from sayso import escaping
from sayso.cli import CLIENT_NAME
from sayso.cli.commands.mcp import app
from sayso.cli.options import Json
from sayso.cli.output import ExitStatus, report, table, tell
from sayso.client import connect
from sayso.words import counted, enum_word
from sayso_api.v1 import policy_pb2
from sayso_api.v1 import tool_servers_pb2 as api
from sayso_api.v1.tool_servers_pb2 import ToolServer
from sayso_api.v1.tool_servers_pb2_grpc import ToolServerServiceStub

Name = Annotated[str, typer.Argument(metavar="SERVER", help="A name from `sayso mcp list`.")]
ToolName = Annotated[str, typer.Argument(metavar="TOOL", help="A name from `sayso mcp list SERVER`.")]

_LONGEST_DESCRIPTION = 160
_LARGEST_FILE = 10_000_000


@app.command()
def add(
    name: Annotated[str, typer.Argument(metavar="NAME", help="What to call the server.")],
    target: Annotated[
        list[str], typer.Argument(metavar="URL | -- COMMAND...", help="Its address, or the command that starts it.")
    ],
    env: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME[=VALUE]", help="A variable, kept in the keyring. With no value, it is asked for."),
    ] = None,
    plain_env: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="A variable that is no secret.")
    ] = None,
    header: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME[: VALUE]", help="A header, kept in the keyring. With no value, it is asked for."),
    ] = None,
    folder: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="DIR",
            exists=True,
            file_okay=False,
            help="A folder that the command may change, besides those among its arguments.",
        ),
    ] = None,
    no_network: Annotated[bool, typer.Option("--no-network", help="Keep the command off the network.")] = False,
    timeout: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="The deadline for its start and for each call (60).")
    ] = None,
    as_json: Json = False,
) -> None:
    """Add an MCP server, so that requests can use its tools.

    A command runs in a sandbox. Every tool starts on Ask.
    """
    is_address = len(target) == 1 and "://" in target[0]
    is_local = any(not os.path.isabs(word) and os.path.exists(word) for word in target)
    with _valid_text():
        request = api.AddToolServerRequest(
            name=name,
            url=target[0] if is_address else "",
            command=[] if is_address else target,
            cwd=os.getcwd() if is_local else "",
            env=_pairs(env, "="),
            plain_env=_pairs(plain_env, "="),
            headers={key: value.strip() for key, value in _pairs(header, ":").items()},
            folders=[str(each.resolve()) for each in folder or []],
            no_network=no_network,
            timeout_seconds=timeout,
            client=CLIENT_NAME,
        )
    with _service() as service:
        server = service.AddToolServer(request).server
    _conclude([server], as_json, _shape(server), _outcome("Added", server))


@app.command("import")
def import_(
    file: Annotated[typer.FileBinaryRead, typer.Argument(metavar="FILE", help="A JSON file, or - for stdin.")],
    as_json: Json = False,
) -> None:
    """Add the servers in another program's "mcpServers" JSON.

    This starts each one, to list its tools. Variables and headers go to the keyring.
    """
    request = api.ImportToolServersRequest(content=file.read(_LARGEST_FILE), client=CLIENT_NAME)
    with _service() as service:
        reply = service.ImportToolServers(request)
    shape = {"servers": list(map(_shape, reply.servers)), "refusals": list(reply.refusals)}
    text = "\n".join([*(_outcome("Added", server) for server in reply.servers), *reply.refusals])
    _conclude(reply.servers, as_json, shape, text, failed=bool(reply.refusals))


@app.command("list")
def list_(
    name: Annotated[str, typer.Argument(metavar="[SERVER]", help="Show this server's tools.")] = "",
    as_json: Json = False,
) -> None:
    """List the servers, or the tools of one."""
    with _service() as service:
        servers = service.ListToolServers(api.ListToolServersRequest(name=name)).servers
    rows = [(each.name, _state(each), counted(len(each.tools), "tool"), _target(each)) for each in servers]
    overview = "\n".join([table(rows), *(each.problem for each in servers if each.problem)])
    text = _details(servers[0]) if name else overview or "No MCP servers. `sayso mcp add` adds one."
    report(as_json, list(map(_shape, servers)), text)


@app.command()
def remove(name: Name, as_json: Json = False) -> None:
    """Remove a server, with its secrets, its permissions and whatever it kept in its own home folder."""
    with _service() as service:
        service.RemoveToolServer(api.RemoveToolServerRequest(name=name, client=CLIENT_NAME))
    report(as_json, {"removed": name}, f"Removed {name}.")


@app.command()
def refresh(name: Name, as_json: Json = False) -> None:
    """Connect to a server afresh, and list its tools again."""
    with _service() as service:
        server = service.RefreshToolServer(api.RefreshToolServerRequest(name=name)).server
    _conclude([server], as_json, _shape(server), server.problem or _outcome("Refreshed", server))


@app.command()
def login(
    name: Name,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address to sign in at.")] = False,
    as_json: Json = False,
) -> None:
    """Sign in to a server with OAuth, in your browser."""
    import threading
    import webbrowser

    with _service() as service:
        for event in service.SignInToToolServer(api.SignInToToolServerRequest(name=name, client=CLIENT_NAME)):
            if event.address:
                tell(f"Sign in at {event.address}")
                if not no_browser:  # Some browsers return only when they are closed.
                    threading.Thread(target=webbrowser.open, args=[event.address], daemon=True).start()
    _conclude([event.server], as_json, _shape(event.server), _outcome("Signed in to", event.server))


@app.command()
def enable(name: Name, as_json: Json = False) -> None:
    """Switch a server on."""
    _update(api.UpdateToolServerRequest(name=name, enabled=True), f"{name} is on.", as_json)


@app.command()
def disable(name: Name, as_json: Json = False) -> None:
    """Switch a server off, and stop it."""
    _update(api.UpdateToolServerRequest(name=name, enabled=False), f"{name} is off.", as_json)


@app.command()
def allow(name: Name, tool: ToolName, as_json: Json = False) -> None:
    """Let a tool run unasked, until its definition changes."""
    _permit(name, tool, policy_pb2.PERMISSION_ALLOW, as_json)


@app.command()
def ask(name: Name, tool: ToolName, as_json: Json = False) -> None:
    """Have a tool ask first."""
    _permit(name, tool, policy_pb2.PERMISSION_ASK, as_json)


@app.command()
def deny(name: Name, tool: ToolName, as_json: Json = False) -> None:
    """Refuse a tool, and keep it from the model."""
    _permit(name, tool, policy_pb2.PERMISSION_DENY, as_json)


@contextmanager
def _service() -> Iterator[ToolServerServiceStub]:
    with connect() as client, _valid_text():
        yield ToolServerServiceStub(client.channel)


@contextmanager
def _valid_text() -> Iterator[None]:
    try:
        yield
    except UnicodeEncodeError as error:
        raise typer.BadParameter("A server's name, command and values must be valid UTF-8.") from error


def _pairs(given: list[str] | None, separator: str) -> dict[str, str]:
    pairs = {}
    for name, has_value, value in (each.partition(separator) for each in given or []):
        if not has_value:
            value = typer.prompt(name, hide_input=True, err=True) if sys.stdin.isatty() else sys.stdin.readline()
            if not (value := value.rstrip("\r\n")):
                raise typer.BadParameter(f"{name} was given no value.")
        pairs[name.strip()] = value
    return pairs


def _permit(name: str, tool: str, permission: policy_pb2.Permission.ValueType, as_json: bool) -> None:
    with _valid_text():
        rule = api.UpdateToolServerRequest.ToolRule(tool=tool, permission=permission)
        request = api.UpdateToolServerRequest(name=name, rule=rule)
    _update(request, f"{name}/{tool} is on {_permission(permission).title()}.", as_json)


def _update(request: api.UpdateToolServerRequest, confirmation: str, as_json: bool) -> None:
    request.client = CLIENT_NAME
    with _service() as service:
        report(as_json, _shape(service.UpdateToolServer(request).server), confirmation)


def _conclude(servers: Sequence[ToolServer], as_json: bool, shape: object, text: str, failed: bool = False) -> None:
    report(as_json, shape, text)
    if failed or any(server.state == ToolServer.STATE_FAILED for server in servers):
        raise typer.Exit(ExitStatus.FAILED)


def _outcome(done: str, server: ToolServer) -> str:
    if server.problem:
        return f"{done} {server.name}, but {server.problem}"
    if server.state == ToolServer.STATE_OFF:
        return f"{server.name} is there, but off. `sayso mcp enable {server.name}` switches it on."
    tools = f"{counted(len(server.tools), 'tool')}: see `sayso mcp list {server.name}`"
    folders = [f"  It may change {escaping.short_path(os.fsencode(folder))}" for folder in server.folders]
    left_out = [f"  {escaping.one_line(sentence)}" for sentence in server.left_out]
    return "\n".join([f"{done} {server.name}, with {tools}.", *folders, *left_out])


def _details(server: ToolServer) -> str:
    facts = [("State", _state(server)), ("Address" if server.url else "Command", _target(server))]
    if server.command:
        facts.append(("May change", ", ".join(server.folders) or "only its own home folder"))
        facts.append(("Network", "yes" if server.network else "no"))
    facts.append(("Deadline", f"{server.timeout_seconds:g} seconds"))
    if server.secrets:
        facts.append(("In the keyring", ", ".join(server.secrets)))
    tools = table(
        (
            tool.name,
            f"never ({tool.never})" if tool.never else _permission(tool.permission),
            textwrap.shorten(tool.description, _LONGEST_DESCRIPTION, placeholder=" …"),
        )
        for tool in server.tools
    )
    left_out = "\n".join(map(escaping.one_line, server.left_out))
    unlisted = f"No tools are known. `sayso mcp refresh {server.name}` asks for them."
    return "\n\n".join(filter(None, [table(facts), server.problem, tools or unlisted, left_out]))


def _state(server: ToolServer) -> str:
    return ToolServer.State.Name(server.state).removeprefix("STATE_").lower().replace("_", " ")


def _target(server: ToolServer) -> str:
    return server.url or shlex.join(server.command)


def _permission(permission: policy_pb2.Permission.ValueType) -> str:
    return enum_word(policy_pb2.Permission.Name(permission))


def _shape(server: ToolServer) -> dict[str, object]:
    return {
        "name": server.name,
        "command": list(server.command),
        "url": server.url,
        "state": enum_word(ToolServer.State.Name(server.state)),
        "problem": server.problem,
        "folders": list(server.folders),
        "network": server.network,
        "timeout_seconds": server.timeout_seconds,
        "secrets": list(server.secrets),
        "left_out": list(server.left_out),
        "tools": [
            {
                "name": tool.name,
                "description": tool.description,
                "permission": _permission(tool.permission),
                "never": tool.never or None,
                "schema": json.loads(tool.json_schema),
            }
            for tool in server.tools
        ],
    }


def add_to(main: typer.Typer) -> None:
    """These join the group that `mcp` adds."""
