"""The mcp group, and mcp serve."""

import typer

app = typer.Typer(help="Use the Model Context Protocol, as a server or a client.", no_args_is_help=True)


def add_to(main: typer.Typer) -> None:
    main.add_typer(app, name="mcp")
