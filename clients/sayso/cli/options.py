"""The options that several commands share."""

import os
from pathlib import Path
from typing import Annotated

import typer

Folder = Annotated[
    Path | None,
    typer.Option(
        "--folder", metavar="DIR", exists=True, file_okay=False, help="The folder to work in, if not the current one."
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def workspace(folder: Path | None) -> bytes:
    return os.fsencode((folder or Path()).resolve())


def runs_alone(context: typer.Context) -> bool:
    """Whether a group was called with no command. Its own options would be lost on a command, so they are refused."""
    if context.invoked_subcommand and any(context.params.values()):
        context.fail(f"Put options after the command: {context.command_path} {context.invoked_subcommand} ...")
    return context.invoked_subcommand is None
