"""service: Sayso at login."""

import os
from pathlib import Path

import typer

from sayso import escaping, launcher
from sayso.cli.options import Json
from sayso.cli.output import report, table, tell
from sayso.client import connect_if_running
from sayso.errors import ClientError
from sayso.service import login, systemd
from sayso_api.locations import Locations

app = typer.Typer(help="Start the daemon and the tray at login.", no_args_is_help=True)


@app.command()
def install(as_json: Json = False) -> None:
    """Have systemd run the daemon, now and at each login, and the desktop start the tray."""
    login.install()
    if systemd.state():
        systemd.systemctl("daemon-reload")
        _hand_over()
    if not login.entries().tray:
        tell("The tray is left out, since it needs the extra `tray`. Install that, then run this again.")
    status(as_json)


@app.command()
def status(as_json: Json = False) -> None:
    """Show what starts at login, and whether systemd runs the daemon."""
    entries, state = login.entries(), systemd.state()
    rows = [("Daemon", _at_login(entries.unit)), ("Tray", _at_login(entries.tray))]
    if entries.unit:
        rows += [("Now", _now(state))]
    if entries.unit and state:
        rows += [("Log", systemd.JOURNAL)]
    shape = {
        "installed": entries.unit is not None,
        "unit": entries.unit and str(entries.unit),
        "tray_autostart": entries.tray and str(entries.tray),
        "systemd": state is not None,
        "state": state and state.name,
        "pid": (state and state.pid) or None,
    }
    report(as_json, shape, table(rows))


@app.command()
def uninstall(as_json: Json = False) -> None:
    """Stop the service, and start nothing at login. Settings, history and models stay."""
    state = systemd.state()
    if state and state.name not in ("inactive", "failed"):
        systemd.systemctl("stop", systemd.UNIT)
    login.uninstall()
    if state:
        systemd.systemctl("daemon-reload")
    status(as_json)


def _hand_over() -> None:
    if client := connect_if_running():
        with client:
            if client.status().tasks:
                tell("The running daemon is busy, so it is left alone. The service takes over at its next start.")
                return
            client.stop_daemon()
    if not launcher.start_service(Locations.from_environment()):
        raise ClientError(f"The service is installed, but did not start. `{systemd.JOURNAL}` tells why.")


def _at_login(entry: Path | None) -> str:
    return f"starts at login ({escaping.short_path(os.fsencode(entry))})" if entry else "does not start at login"


def _now(state: systemd.State | None) -> str:
    if state is None:
        return "this session has no systemd, so the daemon is started by the first client that needs it"
    if state.pid:
        return f"running as process {state.pid}"
    stray = launcher.is_alive(Locations.from_environment())
    return f"{state.name}, and a daemon runs outside the service" if stray else state.name


def add_to(main: typer.Typer) -> None:
    main.add_typer(app, name="service")
