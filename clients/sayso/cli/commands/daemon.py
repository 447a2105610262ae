"""status, doctor and daemon."""

import os

import grpc
import typer

from sayso import escaping
from sayso.cli.options import Json
from sayso.cli.output import ExitStatus, report, table
from sayso.cli.status import show_status
from sayso.client import connect, connect_if_running
from sayso.errors import ClientError, explain
from sayso_api.locations import Locations
from sayso_api.v1.daemon_pb2 import DiagnoseRequest, DiagnoseResponse

Check = DiagnoseResponse.Check

app = typer.Typer(help="Start or stop the daemon.", no_args_is_help=True)


def status(as_json: Json = False) -> None:
    """Show what the daemon is doing. Never starts it."""
    show_status(as_json)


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


def add_to(main: typer.Typer) -> None:
    main.command()(status)
    main.command()(doctor)
    main.add_typer(app, name="daemon")
