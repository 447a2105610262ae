"""Puts the commands together. They import rich and prompt-toolkit only when they draw with them."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Annotated

import typer

from sayso.cli import commands
from sayso.cli.options import Folder, workspace
from sayso.cli.output import say

# Building every command takes longer than most take to run, so the everyday ones start with only their own module.
_MODULE_OF = {
    **dict.fromkeys(("do", "apply", "read", "undo", "history", "verbs"), "tasks"),
    **dict.fromkeys(("status", "doctor", "daemon"), "daemon"),
}


def build_app(command: str = "") -> typer.Typer:
    """Each module of `commands` adds its own. Given the `command` about to run, the others may be left out."""
    app = typer.Typer(
        callback=chat,
        invoke_without_command=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["--help", "-h"]},
        epilog="Exit status: 0 done, 1 failed or needs more information, 2 wrong usage, 3 refused or denied.",
    )
    names = [_MODULE_OF[command]] if command in _MODULE_OF else [each.name for each in iter_modules(commands.__path__)]
    for name in sorted(names, key=lambda name: name != "tasks"):  # These lead the help.
        import_module(f"{commands.__name__}.{name}").add_to(app)
    return app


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
