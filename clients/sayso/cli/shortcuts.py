"""Runs the plain forms of `status` and `do` without typer, which with pydantic takes longer to import than gRPC does.

Any other form, and so every mistake and request for help, is left to typer.
"""

import os
from collections.abc import Callable
from functools import partial


def shortcut(arguments: list[str]) -> Callable[[], object] | None:
    match arguments:
        case ["status"] | ["status", "--json"]:
            from sayso.cli.status import show_status

            return partial(show_status, "--json" in arguments)
        case ["do", *rest]:
            return _plain_do(rest)
    return None


def _plain_do(arguments: list[str]) -> Callable[[], object] | None:
    from sayso.cli.keyboard import Keyboard
    from sayso.cli.task_run import run_task
    from sayso_api.v1.tasks_pb2 import RunTaskRequest

    flags, folder, words = set(), ".", []
    for argument in (rest := iter(arguments)):
        if argument in ("--yes", "--dry-run", "--json"):
            flags.add(argument)
        elif argument == "--folder":
            folder = next(rest, "")
        elif argument == "--":
            words += list(rest)
        elif argument.startswith("-"):
            return None
        else:
            words.append(argument)
    if not ((request := " ".join(words).strip()) and os.path.isdir(folder) and os.access(folder, os.R_OK)):
        return None

    def do() -> None:
        workspace = os.fsencode(os.path.realpath(folder))
        task = RunTaskRequest(workspace=workspace, request=request, dry_run="--dry-run" in flags)
        run_task(task, Keyboard.at_terminal(), "--yes" in flags, "--json" in flags)

    return do
