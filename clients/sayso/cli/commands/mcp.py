"""The mcp group, and mcp serve."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from sayso.cli.options import workspace
from sayso.cli.output import tell

app = typer.Typer(help="Use the Model Context Protocol, as a server or a client.", no_args_is_help=True)


@app.command()
def serve(
    folder: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The folder to work in, if not that of the setting default_workspace."),
    ] = None,
) -> None:
    """Offer Sayso's verbs to another agent, as an MCP server on stdio.

    The agent proposes and can never approve. You answer its cards elsewhere, such as in `sayso approvals`.
    """
    import asyncio

    from sayso.mcp_server import server

    if sys.stdin.isatty():
        tell("Waiting for an MCP host on stdin. Hosts start this command themselves; Ctrl-D leaves.")
    # A host starts this with no shell to expand a ~, and in a folder that the user did not choose.
    asyncio.run(server.serve(workspace(folder.expanduser()) if folder else b""))


def add_to(main: typer.Typer) -> None:
    main.add_typer(app, name="mcp")
