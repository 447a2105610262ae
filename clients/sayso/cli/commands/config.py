"""config."""

import json
import os
from typing import Annotated

import typer

from sayso import escaping
from sayso.cli import completion
from sayso.cli.options import Json, runs_alone
from sayso.cli.output import report, table
from sayso.client import Client, connect
from sayso_api.v1.daemon_pb2 import ListSettingsRequest, ListSettingsResponse, UpdateSettingRequest

Name = Annotated[
    str, typer.Argument(metavar="NAME", help="A name from `sayso config list`.", autocompletion=completion.settings)
]

app = typer.Typer()


@app.callback(invoke_without_command=True)
def config(context: typer.Context, as_json: Json = False) -> None:
    """Show and change the settings."""
    if runs_alone(context):
        list_settings(as_json)


@app.command("list")
def list_settings(as_json: Json = False) -> None:
    """List every setting, with its value and meaning."""
    with connect() as client:
        found = client.daemon.ListSettings(ListSettingsRequest())
    shape = {"file": os.fsdecode(found.file), "settings": [_shape(setting) for setting in found.settings]}
    rows = [
        (
            setting.name,
            setting.value_json,
            setting.description + f" (default {setting.default_json})" * (setting.value_json != setting.default_json),
        )
        for setting in found.settings
    ]
    report(as_json, shape, f"{table(rows)}\n\nKept in {escaping.short_path(found.file)}")


@app.command()
def get(name: Name, as_json: Json = False) -> None:
    """Print a setting's value."""
    with connect() as client:
        setting = _find(client, name)
    value = json.loads(setting.value_json)
    report(as_json, _shape(setting), value if isinstance(value, str) else setting.value_json)


# So that a value such as -1 is not taken for an option.
@app.command("set", context_settings={"ignore_unknown_options": True})
def set_value(
    name: Name,
    value: Annotated[str, typer.Argument(metavar="VALUE", help="Such as true, 120 or a path.")],
    as_json: Json = False,
) -> None:
    """Change a setting."""
    _update(UpdateSettingRequest(name=name, value=value), as_json)


@app.command()
def unset(name: Name, as_json: Json = False) -> None:
    """Put a setting back on its default."""
    _update(UpdateSettingRequest(name=name), as_json)


def _update(request: UpdateSettingRequest, as_json: bool) -> None:
    with connect() as client:
        client.daemon.UpdateSetting(request)
        setting = _find(client, request.name)
    report(as_json, _shape(setting), f"{setting.name} is now {setting.value_json}.")


def _find(client: Client, name: str) -> ListSettingsResponse.Setting:
    for setting in client.daemon.ListSettings(ListSettingsRequest()).settings:
        if setting.name == name:
            return setting
    raise typer.BadParameter(f"There is no setting {name!r}. `sayso config list` names them all.", param_hint="NAME")


def _shape(setting: ListSettingsResponse.Setting) -> dict[str, object]:
    return {
        "name": setting.name,
        "value": json.loads(setting.value_json),
        "default": json.loads(setting.default_json),
        "description": setting.description,
    }


def add_to(main: typer.Typer) -> None:
    main.add_typer(app, name="config")
