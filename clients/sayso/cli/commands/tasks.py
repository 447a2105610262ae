"""do, apply, read, undo, history and verbs."""

import json
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from sayso import escaping
from sayso.cli import completion
from sayso.cli.keyboard import Keyboard
from sayso.cli.options import Folder, Json, workspace
from sayso.cli.output import report, table
from sayso.cli.task_run import TaskRun, exit_with, run_task
from sayso.client import connect
from sayso.errors import ClientError
from sayso.words import local_time
from sayso_api.v1.tasks_pb2 import ListHistoryRequest, ListVerbsRequest, RunTaskRequest

Yes = Annotated[bool, typer.Option("--yes", "-y", help="Approve this task's cards without asking.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Show the card, and change nothing.")]
Agent = Annotated[str, typer.Option(metavar="NAME", show_default=False, help="One from `sayso agents`.")]


def do(
    request: Annotated[list[str], typer.Argument(metavar="REQUEST", help="What you want, in your own words.")],
    folder: Folder = None,
    yes: Yes = False,
    dry_run: DryRun = False,
    as_json: Json = False,
    agent: Agent = "",
) -> None:
    """Do one task, such as: sayso do put the PDFs in Archive"""
    words = " ".join(request).strip()
    if not words:
        raise typer.BadParameter("Say what you want done.", param_hint="REQUEST")
    task = RunTaskRequest(workspace=workspace(folder), request=words, dry_run=dry_run, agent=agent)
    run_task(task, Keyboard.at_terminal(), yes, as_json)


def apply(
    plan: Annotated[
        Path,
        typer.Argument(
            metavar="PLAN.json", exists=True, dir_okay=False, allow_dash=True, help="A JSON list of calls; - for stdin."
        ),
    ],
    folder: Folder = None,
    yes: Yes = False,
    dry_run: DryRun = False,
    as_json: Json = False,
    agent: Agent = "",
) -> None:
    """Propose a ready plan, with no model.

    `sayso verbs` lists the calls that a plan can make.
    """
    from_stdin = plan == Path("-")
    try:
        plan_json = (sys.stdin.buffer.read() if from_stdin else plan.read_bytes()).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise ClientError(f"The plan is not UTF-8 text (see byte {error.start}). Save it as UTF-8 JSON.") from error
    keyboard = Keyboard.at_terminal()
    if from_stdin and sys.stderr.isatty():
        # The plan took stdin, but the terminal that shows the card can take its answer.
        keyboard = Keyboard(sys.stderr.fileno())
    task = RunTaskRequest(workspace=workspace(folder), plan_json=plan_json, dry_run=dry_run, agent=agent)
    run_task(task, keyboard, yes, as_json)


def read(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", readable=False, help="A PDF, Office, CSV, HTML or text file, or a scan.")
    ],
    folder: Folder = None,
) -> None:
    """Print, whole, the text that Sayso sees in a file."""
    root = workspace(folder)
    # A shell completes the name from the current folder, not from --folder.
    if file.exists() and not Path(os.fsdecode(root), file).exists():
        file = file.parent.resolve() / file.name
    plan = [{"verb": "read", "files": [str(file)], "whole": True}]
    with connect() as client:
        result = TaskRun(client, Keyboard.at_terminal()).run(RunTaskRequest(workspace=root, plan_json=json.dumps(plan)))
    print(escaping.prose(result.message.rstrip("\n")), flush=True)
    exit_with(result)


def undo(
    task: Annotated[
        str | None,
        typer.Argument(metavar="[TASK]", help="An id from `sayso history`.", autocompletion=completion.undoable_tasks),
    ] = None,
    folder: Folder = None,
    yes: Yes = False,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Undo the folder's last task, or the one named."""
    request = RunTaskRequest(workspace=workspace(folder), undo=RunTaskRequest.Undo(task_id=task or ""), dry_run=dry_run)
    run_task(request, Keyboard.at_terminal(), yes, as_json)


def history(
    folder: Folder = None,
    everywhere: Annotated[bool, typer.Option("--all", help="List the tasks of every folder.")] = False,
    last: Annotated[int, typer.Option(metavar="N", min=1, max=1_000_000, help="How many tasks to list.")] = 20,
    as_json: Json = False,
) -> None:
    """List the tasks that changed the folder, newest first."""
    with connect() as client:
        request = ListHistoryRequest(workspace=b"" if everywhere else workspace(folder), limit=last)
        tasks = client.tasks.ListHistory(request).tasks
    shape = [
        {
            "task_id": task.task_id,
            "time": task.time.ToJsonString(),
            "workspace": os.fsdecode(task.workspace),
            "summary": task.summary,
            "undoable": task.undoable,
        }
        for task in tasks
    ]
    rows = [
        (
            task.task_id,
            local_time(task.time),
            task.summary
            + (f" (in {escaping.short_path(task.workspace)})" if everywhere else "")
            + ("" if task.undoable else " [nothing to undo]"),
        )
        for task in tasks
    ]
    report(as_json, shape, table(rows) or f"No task has changed {'any' if everywhere else 'this'} folder.")


def verbs(as_json: Json = False) -> None:
    """List what a plan can call. --json adds each verb's schema."""
    with connect() as client:
        known = client.tasks.ListVerbs(ListVerbsRequest()).verbs
    shape = [
        {
            "name": verb.name,
            "group": verb.group,
            "description": verb.description,
            "changes_files": verb.changes_files,
            "schema": json.loads(verb.json_schema),
        }
        for verb in known
    ]
    report(as_json, shape, table((verb.name, verb.group, verb.description) for verb in known))


def add_to(main: typer.Typer) -> None:
    for command in (do, apply, read, undo, history, verbs):
        main.command()(command)
