"""status, doctor and daemon."""

import os

import grpc
import typer

from sayso import escaping
from sayso.cli.options import Json
from sayso.cli.output import ExitStatus, report, table
from sayso.client import connect, connect_if_running
from sayso.errors import ClientError, explain
from sayso_api.locations import Locations
from sayso_api.v1.daemon_pb2 import DiagnoseRequest, DiagnoseResponse, GetStatusResponse

Check = DiagnoseResponse.Check

app = typer.Typer(help="Start or stop the daemon.", no_args_is_help=True)


def status(as_json: Json = False) -> None:
    """Show what the daemon is doing. Never starts it."""
    client = connect_if_running()
    if client is None:
        report(as_json, _status_shape(GetStatusResponse()), "The daemon is not running. It starts when it is needed.")
        return
    with client:
        found = client.status()
    loading = "loaded" if found.model_loaded else "not loaded yet"
    if found.remote_model:
        loading = "remote: requests and the text read for them are sent there"
    rows = [
        ("Daemon", f"running (version {found.version}, process {found.pid})"),
        ("Model", f"{found.model} ({loading})" if found.model else "none; get one with `sayso models pull`"),
        ("Approvers", ", ".join(found.approvers) or "none"),
        *([("Task", _task_line(task)) for task in found.tasks] or [("Tasks", "none")]),
        *(("Problem", problem) for problem in found.problems),
    ]
    report(as_json, _status_shape(found), table(rows))


def doctor(as_json: Json = False) -> None:
    """Check what Sayso needs, and say how to fix what it lacks."""
    locations = Locations.from_environment()
    try:
        with connect() as client:
            checks = [Check(name="daemon", ok=True, detail=f"running as process {client.status().pid}")]
            checks += client.daemon.Diagnose(DiagnoseRequest()).checks
    except grpc.RpcError as error:
        checks = [Check(name="daemon", detail=explain(error))]
    except (ClientError, OSError) as error:
        checks = [Check(name="daemon", detail=escaping.lines(str(error)))]
    places = {"settings": locations.config, "state": locations.state, "models": locations.models, "log": locations.log}
    healthy = all(check.ok or check.optional for check in checks)
    shape = {
        "ok": healthy,
        "checks": [
            {"name": check.name, "ok": check.ok, "optional": check.optional, "detail": check.detail} for check in checks
        ],
        "locations": {name: str(path) for name, path in places.items()},
    }
    rows = [
        ("", "", line) if position else (_verdict(check), check.name, line)
        for check in checks
        for position, line in enumerate(check.detail.split("\n"))
    ]
    where = table(((name, escaping.short_path(os.fsencode(path))) for name, path in places.items()), indent="  ")
    report(as_json, shape, f"{table(rows)}\n\nSayso's own files\n{where}")
    if not healthy:
        raise typer.Exit(ExitStatus.FAILED)


@app.command()
def start(as_json: Json = False) -> None:
    """Start the daemon now, not when it is first needed."""
    with connect() as client:
        pid = client.status().pid
    report(as_json, {"running": True, "pid": pid}, f"The daemon is running as process {pid}.")


@app.command()
def stop(as_json: Json = False) -> None:
    """Deny open cards, cancel tasks, and stop the daemon."""
    if client := connect_if_running():
        with client:
            client.stop_daemon()
    text = "The daemon has stopped." if client else "The daemon is not running."
    report(as_json, {"running": False, "was_running": client is not None}, text)


def _verdict(check: Check) -> str:
    return "ok" if check.ok else "off" if check.optional else "FAIL"


def _task_line(task: GetStatusResponse.Task) -> str:
    doing = "waiting for an answer, which `sayso approvals` can give" if task.approval_id else task.activity
    return f"{task.task_id} in {escaping.short_path(task.workspace)}: {task.request} ({doing})"


def _status_shape(found: GetStatusResponse) -> dict[str, object]:
    return {
        "running": found.pid != 0,
        "version": found.version or None,
        "pid": found.pid or None,
        "model": found.model or None,
        "model_loaded": found.model_loaded,
        "remote_model": found.remote_model or None,
        "approvers": list(found.approvers),
        "tasks": [
            {
                "task_id": task.task_id,
                "workspace": os.fsdecode(task.workspace),
                "request": task.request,
                "activity": task.activity,
                "approval_id": task.approval_id or None,
            }
            for task in found.tasks
        ],
        "problems": list(found.problems),
    }


def add_to(main: typer.Typer) -> None:
    main.command()(status)
    main.command()(doctor)
    main.add_typer(app, name="daemon")
