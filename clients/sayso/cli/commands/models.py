"""models."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from sayso.cli import completion
from sayso.cli.activity import Activity
from sayso.cli.keyboard import Keyboard
from sayso.cli.options import Json, runs_alone
from sayso.cli.output import report, table, tell
from sayso.client import connect
from sayso.errors import ClientError
from sayso.words import size
from sayso_api.v1.models_pb2 import (
    ImportModelRequest,
    ImportModelResponse,
    ListModelsRequest,
    Model,
    PullModelRequest,
    PullModelResponse,
    RemoveModelRequest,
    UseModelRequest,
)

Name = Annotated[
    str, typer.Argument(metavar="NAME", help="A name from `sayso models list`.", autocompletion=completion.models)
]
Response = TypeVar("Response", PullModelResponse, ImportModelResponse)

app = typer.Typer()


@app.callback(invoke_without_command=True)
def models(context: typer.Context, as_json: Json = False) -> None:
    """List, download and choose language models."""
    if runs_alone(context):
        list_models(as_json)


@app.command("list")
def list_models(as_json: Json = False) -> None:
    """List the catalogue and the installed models.

    "Agent" marks those trained to use tools.
    """
    with connect() as client:
        found = client.models.ListModels(ListModelsRequest())
    rows = [(model.name, size(model.size_bytes), size(model.memory_bytes), _marks(model)) for model in found.models]
    text = f"{table([('Name', 'Size', 'Memory', ''), *rows])}\n\nThis machine: {found.hardware}"
    report(as_json, {"hardware": found.hardware, "models": [_shape(model) for model in found.models]}, text)


@app.command()
def pull(
    name: Annotated[
        str | None,
        typer.Argument(metavar="[NAME]", help="Leave out for the recommended model.", autocompletion=completion.models),
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="If a download is refused, take the next model.")] = False,
    as_json: Json = False,
) -> None:
    """Download a model. An interrupted download resumes."""
    with connect() as client:
        outcome = _follow(client.models.PullModel(PullModelRequest(name=name or "")))
        offered = set()
        while outcome.HasField("refused"):
            tell(outcome.refused.reason)
            offer = outcome.refused.next
            if not offer.name or offer.name in offered:
                raise ClientError("No other model fits this machine. `sayso models import` takes one that you have.")
            if not _accepts(offer, yes):
                raise ClientError(f"No model was installed. To get the next that fits: sayso models pull {offer.name}")
            offered.add(offer.name)
            outcome = _follow(client.models.PullModel(PullModelRequest(name=offer.name)))
    _report_installed(outcome.installed, as_json)


@app.command("import")
def import_model(
    path: Annotated[
        Path, typer.Argument(metavar="PATH", exists=True, help="A GGUF file, or a folder with SmolLM2's safetensors.")
    ],
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="What to call it.")] = None,
    as_json: Json = False,
) -> None:
    """Install a model that is already on this machine."""
    request = ImportModelRequest(path=os.fsencode(path.absolute()), name=name or "")
    with connect() as client:
        _report_installed(_follow(client.models.ImportModel(request)).installed, as_json)


@app.command()
def use(name: Name, as_json: Json = False) -> None:
    """Plan with this model from now on."""
    with connect() as client:
        client.models.UseModel(UseModelRequest(name=name))
    report(as_json, {"name": name, "active": True}, f"Sayso now uses {name}.")


@app.command()
def remove(name: Name, as_json: Json = False) -> None:
    """Delete an installed model."""
    with connect() as client:
        client.models.RemoveModel(RemoveModelRequest(name=name))
    report(as_json, {"name": name, "installed": False}, f"Removed {name}.")


def _follow(stream: Iterable[Response]) -> Response:
    with Activity(amount=size) as activity:
        for response in stream:
            if not response.HasField("progress"):
                return response
            activity.progress(response.progress)
    raise ClientError("The daemon stopped before the model was installed. Run the command again.")


def _accepts(offer: Model, yes: bool) -> bool:
    described = f"{offer.name} ({size(offer.size_bytes)})"
    if yes:
        tell(f"Trying {described} instead.")
        return True
    keyboard = Keyboard.at_terminal()
    if keyboard is None:
        return False
    keyboard.discard_type_ahead()
    tell(f"Get {described} instead? [y/N] ", end="")
    return keyboard.take_line().lower() in ("y", "yes")


def _report_installed(model: Model, as_json: bool) -> None:
    next_step = "Sayso uses it." if model.active else f"To switch to it: sayso models use {model.name}"
    report(as_json, _shape(model), f"{model.name} is installed. {next_step}")


def _marks(model: Model) -> str:
    marks = {
        "Agent": model.agent,
        "recommended": model.recommended,
        "in use": model.active,
        "installed": model.installed and not model.active,
        "too large": not model.fits,
    }
    return ", ".join(mark for mark, applies in marks.items() if applies)


def _shape(model: Model) -> dict[str, object]:
    return {
        "name": model.name,
        "title": model.title,
        "source": model.source,
        "size_bytes": model.size_bytes,
        "memory_bytes": model.memory_bytes,
        "agent": model.agent,
        "recommended": model.recommended,
        "fits": model.fits,
        "installed": model.installed,
        "active": model.active,
    }


def add_to(main: typer.Typer) -> None:
    main.add_typer(app, name="models")
