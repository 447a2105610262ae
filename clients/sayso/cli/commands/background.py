"""The background group."""

import os
from typing import TYPE_CHECKING, Annotated

import typer

from sayso import escaping
from sayso.cli import CLIENT_NAME
from sayso.cli.options import Folder, Json, runs_alone, workspace
from sayso.cli.output import report, say, table, tell
from sayso.cli.shapes import Shape
from sayso.client import Client, connect
from sayso.errors import ClientError
from sayso.words import enum_word, local_time
from sayso_api.v1 import conversations_pb2 as wire
from sayso_api.v1.common_pb2 import TaskResult

if TYPE_CHECKING:
    from sayso_api.v1.conversations_pb2_grpc import BackgroundServiceStub

app = typer.Typer()

Task = Annotated[str, typer.Argument(metavar="TASK", help="An id from `sayso background`.")]


def _service(client: Client) -> "BackgroundServiceStub":
    from sayso_api.v1.conversations_pb2_grpc import BackgroundServiceStub

    return BackgroundServiceStub(client.channel)


@app.callback(invoke_without_command=True)
def background(context: typer.Context, as_json: Json = False) -> None:
    """Start and list tasks that go on after you leave."""
    if runs_alone(context):
        tasks = _tasks()
        rows = ((task.task_id, local_time(task.start_time), _state(task), _title(task)) for task in tasks)
        report(as_json, list(map(_shape, tasks)), table(rows) or "No background task has run since Sayso started.")


@app.command()
def start(
    request: Annotated[list[str], typer.Argument(metavar="REQUEST", help="What you want, in your own words.")],
    folder: Folder = None,
    agent: Annotated[str, typer.Option(metavar="NAME", help="The agent to ask.")] = "",
    as_json: Json = False,
) -> None:
    """Start one, such as: sayso background start summarise the annual report

    Its changes and its report under reports/ need a yes from `sayso approvals`, the tray or the window.
    """
    if not (words := " ".join(request).strip()):
        raise typer.BadParameter("Say what you want done.", param_hint="REQUEST")
    with connect() as client:
        begin(client, workspace(folder), words, agent, as_json)


def begin(client: Client, folder: bytes, words: str, agent: str, as_json: bool = False) -> None:
    request = wire.StartBackgroundTaskRequest(workspace=folder, request=words, client=CLIENT_NAME, agent=agent)
    started = _service(client).StartBackgroundTask(request)
    task_id = started.task.task_id
    report(as_json, _shape(started.task), f"Started {task_id}. `sayso background show {task_id}` has the result.")
    if not started.has_approver:
        tell("No approver is connected: a change will be denied, and the report will wait. Open `sayso approvals`.")


@app.command()
def show(task_id: Task, as_json: Json = False) -> None:
    """Print a task's state and result."""
    if not (task := next((task for task in _tasks() if task.task_id == task_id), None)):
        raise ClientError(f"There is no background task {task_id}. `sayso background` lists them.")
    lines = [_title(task), f"State: {_state(task)}", task.activity, task.message.rstrip()]
    if task.report or task.report_problem:
        lines.append(f"Report: {escaping.file_name(task.report) or f'not saved. {task.report_problem}'}")
    report(as_json, _shape(task), "\n".join(filter(None, lines)))


@app.command()
def cancel(task_id: Task) -> None:
    """Stop a task, or drop the report that it waits to save."""
    with connect() as client:
        _service(client).CancelBackgroundTask(wire.CancelBackgroundTaskRequest(task_id=task_id))
    say(f"Whatever was left of {task_id} is cancelled.")


def _tasks() -> list[wire.BackgroundTask]:
    with connect() as client:
        return list(_service(client).ListBackgroundTasks(wire.ListBackgroundTasksRequest()).tasks)


def _title(task: wire.BackgroundTask) -> str:
    return task.request + f" [remote model: {task.remote_model}]" * bool(task.remote_model)


def _state(task: wire.BackgroundTask) -> str:
    if task.state == task.STATE_ENDED:
        return enum_word(TaskResult.Status.Name(task.status)).replace("_", " ")
    return "running" if task.state == task.STATE_RUNNING else "report waits for a yes"


def _shape(task: wire.BackgroundTask) -> Shape:
    return {
        "task_id": task.task_id,
        "time": task.start_time.ToJsonString(),
        "workspace": os.fsdecode(task.workspace),
        "request": task.request,
        "state": enum_word(wire.BackgroundTask.State.Name(task.state)),
        "status": enum_word(TaskResult.Status.Name(task.status)) if task.status else None,
        "message": task.message,
        "report": os.fsdecode(task.report) or None,
        "report_problem": task.report_problem,
        "remote_model": task.remote_model,
    }


def add_to(main: typer.Typer) -> None:
    main.add_typer(app, name="background")
