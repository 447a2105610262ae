"""The auto group."""

import json
import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

from sayso import escaping
from sayso.cli import CLIENT_NAME
from sayso.cli.commands.tasks import DryRun, Yes
from sayso.cli.keyboard import Keyboard
from sayso.cli.options import Folder, Json, workspace
from sayso.cli.output import report, say, table
from sayso.cli.shapes import result_shape
from sayso.cli.task_run import TaskRun, exit_with, run_task
from sayso.client import Client, connect
from sayso.errors import ClientError
from sayso.words import counted, local_time
from sayso_api.v1 import automations_pb2 as wire
from sayso_api.v1.common_pb2 import TaskResult
from sayso_api.v1.tasks_pb2 import RunTaskRequest

if TYPE_CHECKING:
    from sayso_api.v1.automations_pb2_grpc import AutomationServiceStub

app = typer.Typer(help="Say it once, and have Sayso keep doing it.", no_args_is_help=True)

_TRIGGERS = ("whenever", "every")
_NOT_UNDERSTOOD = (
    TaskResult.STATUS_NEEDS_INFORMATION,
    TaskResult.STATUS_FAILED,
    TaskResult.STATUS_REFUSED,
    TaskResult.STATUS_CANCELLED,
)


def _service(client: Client) -> "AutomationServiceStub":
    from sayso_api.v1.automations_pb2_grpc import AutomationServiceStub

    return AutomationServiceStub(client.channel)


def _ids() -> list[str]:
    with connect() as client:
        return [each.id for each in _service(client).ListAutomations(wire.ListAutomationsRequest()).automations]


Id = Annotated[
    str, typer.Argument(metavar="ID", help="From `sayso auto list`. Its start will do.", autocompletion=_ids)
]


@app.command()
def add(
    request: Annotated[list[str], typer.Argument(metavar="REQUEST", help="When, and what to do.")],
    folder: Folder = None,
    yes: Yes = False,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Add one, such as: sayso auto add every Friday trash the installers

    "keep doing that" makes one of the folder's last task. Unlike `sayso do`, this never does a one-off task.
    """
    if not (words := " ".join(request).strip()):
        raise typer.BadParameter("Say when, and what to do.", param_hint="REQUEST")
    with connect() as client:
        planned = TaskRun(client, None).run(RunTaskRequest(workspace=workspace(folder), request=words, dry_run=True))
        if planned.status in _NOT_UNDERSTOOD:
            report(as_json, result_shape(client, planned), planned.message)
            exit_with(planned)
    if json.loads(planned.plan_json or "[{}]")[0].get("verb") not in _TRIGGERS:
        raise ClientError('That reads as a one-off task. Say when, such as "whenever a PDF lands" or "every Friday".')
    _propose(planned.workspace, planned.plan_json, yes, dry_run, as_json)


@app.command("list")
def list_all(
    folder: Annotated[Path | None, typer.Option(metavar="DIR", help="Only this folder's.")] = None,
    as_json: Json = False,
) -> None:
    """List the automations of every folder."""
    with connect() as client:
        request = wire.ListAutomationsRequest(workspace=workspace(folder) if folder else b"")
        found = _service(client).ListAutomations(request).automations
    rows = [
        (each.id, _state(each), _permission(each), escaping.short_path(each.workspace), each.description)
        for each in found
    ]
    problems = [escaping.one_line(f"{each.id}: {_problem(each)}") for each in found if _problem(each)]
    text = "\n".join([table(rows), *problems]) if found else "There are no automations. `sayso auto add` makes one."
    report(as_json, list(map(_shape, found)), text)


@app.command()
def show(automation: Id, as_json: Json = False) -> None:
    """Show one in full."""
    got = _get(automation)
    one, refused = got.automation, got.refused_files
    rows = {
        "Rule": one.description,
        "Request": one.request,
        "Folder": escaping.short_path(one.workspace),
        "Plan": "; ".join(one.steps),
        "State": f"{_state(one)}. {_problem(one)}".removesuffix(". "),
        "Next run": local_time(one.next_run) if one.HasField("next_run") else "",
        "Last run": f"{local_time(one.last_run.time)}  {one.last_run.summary}" if one.HasField("last_run") else "",
        "Permission": _allowance(one) if one.allowed else f"It asks. `sayso auto allow {one.id}` changes that.",
        "Left alone": f"{counted(refused, 'file')}, which `sayso auto run --again` offers again" if refused else "",
    }
    report(as_json, _shape(one) | {"refused_files": refused}, table(row for row in rows.items() if row[1]))


@app.command()
def run(
    automation: Id,
    again: Annotated[bool, typer.Option("--again", help="Also offer the files that got a no.")] = False,
    yes: Yes = False,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Run one now, even if it is paused."""
    one = _get(automation).automation
    plan = json.dumps([{"verb": "run_automation", "automation": one.id, "again": again}])
    _propose(one.workspace, plan, yes, dry_run, as_json)


@app.command()
def pause(automation: Id, as_json: Json = False) -> None:
    """Stop one until it is resumed."""
    one = _update(automation, paused=True)
    report(as_json, _shape(one), f"Paused {one.id}.")


@app.command()
def resume(automation: Id, as_json: Json = False) -> None:
    """Start one again. It takes up what it missed, once."""
    one = _update(automation, paused=False)
    report(as_json, _shape(one), f"Resumed {one.id}.")


@app.command()
def remove(automation: Id, as_json: Json = False) -> None:
    """End one. What it has done stays, and can still be undone."""
    one = _update(automation, remove={})
    report(as_json, _shape(one), escaping.one_line(f"Removed {one.id}: {one.description}"))


@app.command()
def allow(
    automation: Id,
    most: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=1_000_000, help="Files in one run; 50 at first.")
    ] = None,
    into: Annotated[
        list[str] | None,
        typer.Option(metavar="DIR", help="Where files may end up, from its folder; at first, where its plan says."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Let one run without a card, within bounds. You get a receipt with Undo."""
    one = _update(automation, allow={"most_files": most, "folders": list(map(os.fsencode, into or []))})
    report(as_json, _shape(one), escaping.one_line(_allowance(one)))


@app.command()
def ask(automation: Id, as_json: Json = False) -> None:
    """Have one ask before each run again."""
    one = _update(automation, ask={})
    report(as_json, _shape(one), f"{one.id} asks before each run.")


@app.command()
def history(
    automation: Annotated[str | None, typer.Argument(metavar="[ID]", autocompletion=_ids)] = None,
    last: Annotated[int, typer.Option(metavar="N", min=1, help="How many runs to list.")] = 20,
    as_json: Json = False,
) -> None:
    """List the runs of one or of all, newest first."""
    replies = map(_get, [automation] if automation else _ids())
    runs = [(got.automation.id, each) for got in replies for each in got.runs]
    runs = sorted(runs, key=lambda pair: -pair[1].time.seconds)[:last]
    rows = [(local_time(each.time), rule, each.task_id or "-", _status(each), each.summary) for rule, each in runs]
    shape = [{"automation": rule} | _run_shape(each) for rule, each in runs]
    heading = ("Time", "Automation", "Task", "Status", "Outcome")
    report(as_json, shape, table([heading, *rows]) if rows else "Nothing has run yet.")


@app.command()
def export(automation: Id) -> None:
    """Print one as a TOML file, to keep or share."""
    with connect() as client:
        say(_service(client).ExportAutomation(wire.ExportAutomationRequest(id=automation)).toml.rstrip())


@app.command("import")
def import_file(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", exists=True, dir_okay=False, help="From `sayso auto export`.")
    ],
    folder: Folder = None,
    yes: Yes = False,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Add one from a file, after its card. It starts on Ask."""
    with connect() as client:
        plan = _service(client).ReadAutomationFile(wire.ReadAutomationFileRequest(content=file.read_bytes())).plan_json
    _propose(workspace(folder), plan, yes, dry_run, as_json)


def _propose(folder: bytes, plan_json: str, yes: bool, dry_run: bool, as_json: bool) -> NoReturn:
    run_task(
        RunTaskRequest(workspace=folder, plan_json=plan_json, dry_run=dry_run), Keyboard.at_terminal(), yes, as_json
    )


def _get(automation: str) -> wire.GetAutomationResponse:
    with connect() as client:
        return _service(client).GetAutomation(wire.GetAutomationRequest(id=automation))


def _update(automation: str, **update: Any) -> wire.Automation:
    with connect() as client:
        request = wire.UpdateAutomationRequest(id=automation, client=CLIENT_NAME, **update)
        return _service(client).UpdateAutomation(request).automation


def _state(automation: wire.Automation) -> str:
    return wire.Automation.State.Name(automation.state).removeprefix("STATE_").lower()


def _status(run: wire.Automation.Run) -> str:
    return TaskResult.Status.Name(run.status).removeprefix("STATUS_").lower()


def _permission(automation: wire.Automation) -> str:
    return "allow" if automation.allowed else "ask"


def _problem(automation: wire.Automation) -> str:
    if automation.state != wire.Automation.STATE_WAITING:
        return automation.problem
    work = counted(automation.waiting_files, "file") if automation.waiting_files else "A run"
    return f"{work} to be offered in `sayso approvals` or the tray. {automation.problem}".strip()


def _allowance(automation: wire.Automation) -> str:
    bounds = automation.bounds
    folders = ", ".join("its folder" if each == b"." else os.fsdecode(each) for each in bounds.folders)
    return (
        f"{automation.id} may use {', '.join(bounds.verbs)} on up to {counted(bounds.most_files, 'file')} at a time, "
        f"into {folders}, while an approver is there for the receipt. Anything else asks."
    )


def _run_shape(run: wire.Automation.Run) -> dict[str, object]:
    return {
        "task_id": run.task_id or None,
        "time": run.time.ToJsonString(),
        "status": _status(run),
        "summary": run.summary,
        "undoable": run.undoable,
    }


def _shape(automation: wire.Automation) -> dict[str, object]:
    bounds = automation.bounds
    return {
        "id": automation.id,
        "workspace": os.fsdecode(automation.workspace),
        "description": automation.description,
        "trigger": automation.trigger,
        "request": automation.request,
        "steps": list(automation.steps),
        "state": _state(automation),
        "problem": automation.problem,
        "waiting_files": automation.waiting_files,
        "next_run": automation.next_run.ToJsonString() if automation.HasField("next_run") else None,
        "permission": _permission(automation),
        "bounds": {
            "verbs": list(bounds.verbs),
            "folders": list(map(os.fsdecode, bounds.folders)),
            "most_files": bounds.most_files,
        },
        "last_run": _run_shape(automation.last_run) if automation.HasField("last_run") else None,
    }


def add_to(main: typer.Typer) -> None:
    main.add_typer(app, name="auto")
