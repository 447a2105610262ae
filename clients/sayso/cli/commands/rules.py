"""rules: standing instructions for the model."""

from typing import Annotated

import typer

from sayso.cli import CLIENT_NAME
from sayso.cli.commands.agents import service
from sayso.cli.options import Json, runs_alone
from sayso.cli.output import report, say, table
from sayso_api.v1 import agents_pb2 as wire

Name = Annotated[str, typer.Argument(metavar="NAME", help="A short name for the rule.")]

_REACH = "Rules shape what the model writes. To forbid an action, use `sayso policy`."

app = typer.Typer()


@app.callback(invoke_without_command=True)
def rules(context: typer.Context, as_json: Json = False) -> None:
    """Manage standing instructions for the model. Alone, it lists them."""
    if runs_alone(context):
        list_rules(as_json)


@app.command("list")
def list_rules(as_json: Json = False) -> None:
    """List the rules, and where each applies."""
    with service() as stub:
        known = stub.ListRules(wire.ListRulesRequest()).rules
    rows = table((rule.name, _state(rule), rule.text) for rule in known)
    report(
        as_json, list(map(_shape, known)), rows or 'No rules yet. Try: sayso rules add spelling "Use British spelling."'
    )


@app.command()
def add(
    name: Name,
    text: Annotated[list[str], typer.Argument(metavar="TEXT", help="The instruction.")],
    as_json: Json = False,
) -> None:
    """Add a rule. `sayso agents edit NAME --rules` links it to an agent."""
    with service() as stub:
        rule = stub.CreateRule(wire.CreateRuleRequest(name=name, text=" ".join(text), client=CLIENT_NAME)).rule
    report(as_json, _shape(rule), f"{rule.name} is {_state(rule)}.\n{_REACH}")


@app.command()
def edit(
    name: Name,
    text: Annotated[list[str] | None, typer.Argument(metavar="[TEXT]", help="The new instruction.")] = None,
    new_name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="A new name.")] = None,
    as_json: Json = False,
) -> None:
    """Change a rule's text or name."""
    if not text and new_name is None:
        raise typer.BadParameter("Give a new text, or --name.")
    _update(wire.UpdateRuleRequest(name=name, new_name=new_name, text=" ".join(text) if text else None), as_json)


@app.command()
def enable(name: Name, as_json: Json = False) -> None:
    """Switch a rule on."""
    _update(wire.UpdateRuleRequest(name=name, enabled=True), as_json)


@app.command()
def disable(name: Name, as_json: Json = False) -> None:
    """Switch a rule off."""
    _update(wire.UpdateRuleRequest(name=name, enabled=False), as_json)


@app.command()
def delete(name: Name) -> None:
    """Delete a rule, and the links to it."""
    with service() as stub:
        stub.DeleteRule(wire.DeleteRuleRequest(name=name, client=CLIENT_NAME))
    say(f"Deleted {name}.")


def _update(request: wire.UpdateRuleRequest, as_json: bool) -> None:
    request.client = CLIENT_NAME
    with service() as stub:
        rule = stub.UpdateRule(request).rule
    report(as_json, _shape(rule), f"{rule.name} is {_state(rule)}.")


def _state(rule: wire.StandingRule) -> str:
    if not rule.enabled:
        return "off"
    if not rule.applies:
        return "idle, with no link from an enabled agent"
    return f"on for {', '.join(rule.agents)}" if rule.agents else "on"


def _shape(rule: wire.StandingRule) -> dict[str, object]:
    return {
        "name": rule.name,
        "text": rule.text,
        "enabled": rule.enabled,
        "agents": list(rule.agents),
        "applies": rule.applies,
    }


def add_to(main: typer.Typer) -> None:
    main.add_typer(app, name="rules")
