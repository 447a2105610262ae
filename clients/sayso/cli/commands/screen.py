"""screen."""

import json
import math
from typing import TYPE_CHECKING, Annotated

import typer

from sayso.cli import CLIENT_NAME
from sayso.cli.keyboard import Keyboard
from sayso.cli.options import Folder, Json, runs_alone, workspace
from sayso.cli.output import ExitStatus, report, say, table
from sayso.cli.task_run import TaskRun
from sayso.client import Client, connect
from sayso.errors import ClientError
from sayso.words import counted
from sayso_api.v1.common_pb2 import TaskResult
from sayso_api.v1.policy_pb2 import PERMISSION_ALLOW, GetPolicyRequest, Group, UpdatePolicyRequest
from sayso_api.v1.tasks_pb2 import RunTaskRequest

if TYPE_CHECKING:
    from sayso_api.v1.screen_pb2 import GetScreenResponse

_OFF = "Screen control is off. `sayso screen on` switches it on."

app = typer.Typer()


@app.callback(invoke_without_command=True)
def screen(context: typer.Context, folder: Folder = None, as_json: Json = False) -> None:
    """Let Sayso see the screen and use applications, or stop it."""
    if runs_alone(context):
        status(folder, as_json)


@app.command()
def status(folder: Folder = None, as_json: Json = False) -> None:
    """Say whether Sayso can use the screen, and what may run unasked."""
    with connect() as client:
        found = _state(client)
        rules = client.policy.GetPolicy(GetPolicyRequest(workspace=workspace(folder))).verbs
    allowed = [rule.verb for rule in rules if rule.verb in found.action_verbs and rule.permission == PERMISSION_ALLOW]
    shape = {
        "enabled": found.enabled,
        "display": found.display,
        "problem": found.problem,
        "session_seconds_left": found.session_seconds_left,
        "allowed": allowed,
    }
    minutes = math.ceil(found.session_seconds_left / 60)
    rows = [
        ("Screen control", "on"),
        ("Display", found.problem or found.display),
        ("On Allow here", ", ".join(allowed) or "nothing, so every action asks"),
        ("Session", f"{counted(minutes, 'minute')} left" if minutes else "none; the next action asks"),
        ("Emergency stop", "`sayso screen stop`, or the pointer in a corner of the screen"),
    ]
    report(as_json, shape, table(rows) if found.enabled else _OFF)


@app.command()
def on() -> None:
    """Let Sayso look at the screen. Acting on it still asks."""
    with connect() as client:
        client.policy.UpdatePolicy(UpdatePolicyRequest(client=CLIENT_NAME, group=Group(name="screen", enabled=True)))
        problem = _state(client).problem
    say(f"Screen control is on. {problem or 'Sayso may look, and asks before it acts. `sayso screen stop` stops it.'}")


@app.command("off", hidden=True)
@app.command()
def stop() -> None:
    """Stop all work on the screen at once, and switch it off."""
    from sayso_api.v1.screen_pb2 import StopScreenRequest
    from sayso_api.v1.screen_pb2_grpc import ScreenServiceStub

    with connect() as client:
        ScreenServiceStub(client.channel).StopScreen(StopScreenRequest(client=CLIENT_NAME))
    say(f"Stopped. {_OFF}")


@app.command()
def windows(as_json: Json = False) -> None:
    """List the open windows, and say which get no input."""
    with connect() as client:
        found = _state(client)
    if found.problem or not found.enabled:
        raise ClientError(found.problem or _OFF)
    shape = [
        {"title": each.title, "program": each.program, "showing": each.showing, "off_limits": each.off_limits}
        for each in found.windows
    ]
    rows = [
        (
            each.program,
            each.title
            + " [not showing]" * (not each.showing)
            + f" [no input: {each.off_limits}]" * bool(each.off_limits),
        )
        for each in found.windows
    ]
    report(as_json, shape, table(rows) or "No window is open.")


@app.command()
def read(
    window: Annotated[
        str | None, typer.Argument(metavar="[WINDOW]", help="Words of its title, or its application.")
    ] = None,
    folder: Folder = None,
) -> None:
    """Print what Sayso sees in the front window, or the one named."""
    plan = [{"verb": "read_screen", "window": window}]
    with connect() as client:
        run = TaskRun(client, Keyboard.at_terminal())
        result = run.run(RunTaskRequest(workspace=workspace(folder), plan_json=json.dumps(plan)))
    run.say_message(result)
    if result.status != TaskResult.STATUS_DONE:
        is_refused = result.status in (TaskResult.STATUS_REFUSED, TaskResult.STATUS_DENIED)
        raise typer.Exit(ExitStatus.REFUSED if is_refused else ExitStatus.FAILED)


def _state(client: Client) -> "GetScreenResponse":
    from sayso_api.v1.screen_pb2 import GetScreenRequest
    from sayso_api.v1.screen_pb2_grpc import ScreenServiceStub

    return ScreenServiceStub(client.channel).GetScreen(GetScreenRequest())


def add_to(main: typer.Typer) -> None:
    main.add_typer(app, name="screen")
