"""Puts the commands together. They import rich and prompt-toolkit only when they draw with them."""

from typing import Annotated

import typer

from sayso.cli.commands import approvals, config, daemon, ledger, models, policy, tasks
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


app.command()(tasks.do)
app.command()(tasks.apply)
app.command()(tasks.read)
app.command()(tasks.undo)
app.command()(tasks.history)
app.command()(approvals.approvals)
app.command()(policy.grant)
app.command()(tasks.verbs)
app.command()(daemon.status)
app.command()(daemon.doctor)
app.add_typer(ledger.app, name="log")
app.add_typer(policy.app, name="policy")
app.add_typer(config.app, name="config")
app.add_typer(models.app, name="models")
app.add_typer(daemon.app, name="daemon")
