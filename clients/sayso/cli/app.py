"""Puts the commands together. They import rich and prompt-toolkit only when they draw with them."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Annotated

import typer

from sayso.cli import commands
from sayso.cli.options import Folder, workspace
from sayso.cli.output import say

app = typer.Typer(
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["--help", "-h"]},
    epilog="Exit status: 0 done, 1 failed or needs more information, 2 wrong usage, 3 refused or denied.",
)


@app.callback(invoke_without_command=True)
def chat(
    context: typer.Context,
    folder: Folder = None,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """Sayso does chores on your files, and changes nothing without your say-so.

    With no command, it opens a chat about the folder.
    """
    if version:
        from importlib import metadata

        say(f"sayso {metadata.version('sayso')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from sayso.cli.chat import run_chat

        run_chat(workspace(folder))
    elif folder is not None:
        context.fail(f"Put --folder after the command: sayso {context.invoked_subcommand} --folder DIR")


def _add_commands() -> None:
    """Each module of `commands` adds its own. The everyday ones lead the help."""
    for name in sorted((module.name for module in iter_modules(commands.__path__)), key=lambda name: name != "tasks"):
        import_module(f"{commands.__name__}.{name}").add_to(app)


_add_commands()
