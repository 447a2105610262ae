"""agents: list, create, edit, switch, delete, export and import them, and set their tools' permissions."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from sayso.agent_files import import_summary, names_in, read_limited, save_export
from sayso.cli import CLIENT_NAME
from sayso.cli.options import Json, runs_alone
from sayso.cli.output import report, say, table
from sayso.client import connect
from sayso.errors import ClientError
from sayso.words import counted, enum_word
from sayso_api.v1 import agents_pb2 as wire
from sayso_api.v1.agents_pb2_grpc import AgentServiceStub
from sayso_api.v1.policy_pb2 import Permission

Name = Annotated[str, typer.Argument(metavar="NAME", help="As `sayso agents` lists it.")]
Description = Annotated[str | None, typer.Option(metavar="TEXT", help="What it is for.")]
SystemPrompt = Annotated[str | None, typer.Option("--prompt", metavar="TEXT", help="Its system prompt.")]
Temperature = Annotated[
    float | None, typer.Option(metavar="N", min=0, max=2, help="0 always takes the likeliest word.")
]
MaxTokens = Annotated[
    int | None, typer.Option(metavar="N", min=0, max=32_768, help="Of one reply; 0 for no limit of its own.")
]
Verbs = Annotated[str | None, typer.Option(metavar="A,B", help="The verbs that it may use; see `sayso verbs`.")]
HandsOver = Annotated[bool | None, typer.Option("--hands-over/--no-hands-over", help="Let System do other file work.")]
Tools = Annotated[
    Path | None, typer.Option(metavar="FILE.json", exists=True, dir_okay=False, help="A list of its own tools.")
]
Rules = Annotated[str | None, typer.Option(metavar="A,B", help='The rules that it is linked to; "" for none.')]
Servers = Annotated[str | None, typer.Option(metavar="A,B", help='The MCP servers that it is linked to; "" for none.')]

app = typer.Typer()


@contextmanager
def service() -> Iterator[AgentServiceStub]:
    with connect() as client:
        yield AgentServiceStub(client.channel)


@app.callback(invoke_without_command=True)
def agents(context: typer.Context, as_json: Json = False) -> None:
    """Manage agents. Alone, it lists them. Ask one with: sayso do --agent NAME"""
    if runs_alone(context):
        list_agents(as_json)


@app.command("list")
def list_agents(as_json: Json = False) -> None:
    """List the built-in agents and your own."""
    with service() as stub:
        known = stub.ListAgents(wire.ListAgentsRequest()).agents
    rows = ((agent.definition.name, _state(agent), agent.definition.description) for agent in known)
    report(as_json, list(map(_shape, known)), table(rows))


@app.command()
def show(name: Name, as_json: Json = False) -> None:
    """Show all that an agent consists of."""
    with service() as stub:
        _report(stub.ListAgents(wire.ListAgentsRequest(name=name or " ")).agents[0], as_json)


@app.command()
def create(
    name: Annotated[str, typer.Argument(metavar="NAME", help="Up to 40 characters.")],
    description: Description = None,
    system_prompt: SystemPrompt = None,
    temperature: Temperature = None,
    max_tokens: MaxTokens = None,
    verbs: Verbs = None,
    hands_over: HandsOver = None,
    tools: Tools = None,
    rules: Rules = None,
    servers: Servers = None,
    as_json: Json = False,
) -> None:
    """Make an agent of your own. With no verbs and no tools, it only answers."""
    definition = _definition(
        description, system_prompt, temperature, max_tokens, verbs, hands_over, tools, rules, servers
    )
    definition.name = name
    with service() as stub:
        _report(stub.CreateAgent(wire.CreateAgentRequest(definition=definition, client=CLIENT_NAME)).agent, as_json)


@app.command()
def edit(
    name: Name,
    new_name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="A new name.")] = None,
    description: Description = None,
    system_prompt: SystemPrompt = None,
    temperature: Temperature = None,
    max_tokens: MaxTokens = None,
    verbs: Verbs = None,
    hands_over: HandsOver = None,
    tools: Tools = None,
    rules: Rules = None,
    servers: Servers = None,
    trust: Annotated[bool, typer.Option("--trust", help="Let Allow count for an agent that was imported.")] = False,
    as_json: Json = False,
) -> None:
    """Change an agent. Of a built-in one, only the links can change."""
    changes = _definition(description, system_prompt, temperature, max_tokens, verbs, hands_over, tools, rules, servers)
    changes.MergeFrom(wire.AgentDefinition(name=new_name, imported=False if trust else None))
    if not changes.ListFields():
        raise typer.BadParameter("Say what to change, such as --prompt TEXT.")
    _report(_update(name, changes), as_json)


@app.command()
def enable(name: Name, as_json: Json = False) -> None:
    """Switch an agent on."""
    agent = _update(name, wire.AgentDefinition(enabled=True))
    report(as_json, _shape(agent), f"{agent.definition.name} is on. {agent.hindrance}".rstrip())


@app.command()
def disable(name: Name, as_json: Json = False) -> None:
    """Switch an agent off."""
    agent = _update(name, wire.AgentDefinition(enabled=False))
    report(as_json, _shape(agent), f"{agent.definition.name} is off.")


@app.command()
def delete(name: Name) -> None:
    """Delete an agent of your own, with its tools and their permissions."""
    with service() as stub:
        stub.DeleteAgent(wire.DeleteAgentRequest(name=name, client=CLIENT_NAME))
    say(f"Deleted {name}.")


@app.command()
def export(
    names: Annotated[list[str] | None, typer.Argument(metavar="[NAME]...", help="If not all of them.")] = None,
    to: Annotated[Path, typer.Option(metavar="PATH", help="A folder, or a new file.")] = Path(),
    as_json: Json = False,
) -> None:
    """Write agents to sayso-agents-YYYY-MM-DD.json, without secrets or permissions."""
    with service() as stub:
        path = save_export(stub.ExportAgents(wire.ExportAgentsRequest(names=names)), to)
    report(as_json, {"path": str(path)}, f"Wrote {path}")


@app.command("import")
def import_agents(
    file: Annotated[Path, typer.Argument(metavar="FILE.json", exists=True, dir_okay=False, help="An export.")],
    as_json: Json = False,
) -> None:
    """Add the custom agents of an export. Their tools start on Ask."""
    with service() as stub:
        reply = stub.ImportAgents(wire.ImportAgentsRequest(content=read_limited(file), client=CLIENT_NAME))
    report(as_json, {"agents": list(map(_shape, reply.agents)), "notes": list(reply.notes)}, import_summary(reply))


def _permitting(word: str) -> Callable[..., None]:
    def permit(
        name: Name,
        tool: Annotated[str, typer.Argument(metavar="TOOL", help="As `sayso agents show` lists it.")],
        as_json: Json = False,
    ) -> None:
        request = wire.UpdateAgentToolRequest(agent=name, tool=tool, client=CLIENT_NAME)
        request.permission = Permission.Value(f"PERMISSION_{word.upper()}")
        with service() as stub:
            agent = stub.UpdateAgentTool(request).agent
        report(as_json, _shape(agent), f"{agent.definition.name} has {tool} on {word.title()}.")

    return permit


def _definition(
    description: str | None,
    system_prompt: str | None,
    temperature: float | None,
    max_tokens: int | None,
    verbs: str | None,
    hands_over: bool | None,
    tools: Path | None,
    rules: str | None,
    servers: str | None,
) -> wire.AgentDefinition:
    try:
        tools_json = read_limited(tools).decode("utf-8-sig") if tools else None
    except UnicodeDecodeError as error:
        raise ClientError(f"{tools} is not UTF-8 text (see byte {error.start}). Save it as UTF-8 JSON.") from error
    return wire.AgentDefinition(
        description=description,
        system_prompt=system_prompt,
        temperature=temperature,
        max_tokens=max_tokens,
        verbs=names_in(verbs),
        hands_over=hands_over,
        tools_json=tools_json,
        rules=names_in(rules),
        servers=names_in(servers),
    )


def _update(name: str, changes: wire.AgentDefinition) -> wire.Agent:
    with service() as stub:
        return stub.UpdateAgent(wire.UpdateAgentRequest(name=name, changes=changes, client=CLIENT_NAME)).agent


def _state(agent: wire.Agent) -> str:
    return "off" if not agent.definition.enabled else "not offered" if agent.hindrance else "on"


def _shape(agent: wire.Agent) -> dict[str, Any]:
    shape = {f.name: list(value.names) if f.message_type else value for f, value in agent.definition.ListFields()}
    tools = zip(json.loads(str(shape.pop("tools_json"))), agent.tools, strict=True)
    return shape | {
        "tools": [own | {"permission": enum_word(Permission.Name(tool.permission))} for own, tool in tools],
        "built_in": agent.built_in,
        "offered": not agent.hindrance,
        "hindrance": agent.hindrance,
    }


def _report(agent: wire.Agent, as_json: bool) -> None:
    own = agent.definition
    origin = "built in" if agent.built_in else "imported, so it always asks" if own.imported else "your own"
    rows = [
        ("Name", f"{own.name} ({origin})"),
        ("State", agent.hindrance or "on"),
        ("Description", own.description),
        ("Prompt", own.system_prompt),
        ("Temperature", f"{own.temperature:g}"),
        ("Token limit", counted(own.max_tokens, "token") if own.max_tokens else ""),
        ("Verbs", (", ".join(own.verbs.names) or "none") + "; System does other file work" * own.hands_over),
        ("Rules", ", ".join(own.rules.names)),
        ("Servers", ", ".join(own.servers.names)),
    ]
    for tool in agent.tools:
        permission = enum_word(Permission.Name(tool.permission)).title()
        rows += [("Tool", f"{tool.name} ({permission}): {tool.description}"), ("", tool.steps_json)]
    report(as_json, _shape(agent), table(row for row in rows if row[1]))


def add_to(main: typer.Typer) -> None:
    app.command("ask", help="Show a card whenever a custom tool is used.")(_permitting("ask"))
    app.command("allow", help="Let a custom tool ask only as far as its verbs do.")(_permitting("allow"))
    app.command("deny", help="Never use a custom tool.")(_permitting("deny"))
    main.add_typer(app, name="agents")
