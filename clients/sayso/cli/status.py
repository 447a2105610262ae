"""What `sayso status` prints."""

import os

from sayso import escaping
from sayso.cli.output import report, table
from sayso.client import connect_if_running
from sayso_api.v1.daemon_pb2 import GetStatusResponse


def show_status(as_json: bool) -> None:
    client = connect_if_running()
    if client is None:
        report(as_json, _status_shape(GetStatusResponse()), "The daemon is not running. It starts when it is needed.")
        return
    with client:
        found = client.status()
    loading = "loaded" if found.model_loaded else "not loaded yet"
    if found.remote_model:
        loading = "remote: requests and the text read for them are sent there"
    rows = [
        ("Daemon", f"running (version {found.version}, process {found.pid})"),
        ("Model", f"{found.model} ({loading})" if found.model else "none; get one with `sayso models pull`"),
        ("Approvers", ", ".join(found.approvers) or "none"),
        *([("Task", _task_line(task)) for task in found.tasks] or [("Tasks", "none")]),
        *(("Problem", problem) for problem in found.problems),
    ]
    report(as_json, _status_shape(found), table(rows))


def _task_line(task: GetStatusResponse.Task) -> str:
    doing = "waiting for an answer, which `sayso approvals` can give" if task.approval_id else task.activity
    return f"{task.task_id} in {escaping.short_path(task.workspace)}: {task.request} ({doing})"


def _status_shape(found: GetStatusResponse) -> dict[str, object]:
    return {
        "running": found.pid != 0,
        "version": found.version or None,
        "pid": found.pid or None,
        "model": found.model or None,
        "model_loaded": found.model_loaded,
        "remote_model": found.remote_model or None,
        "approvers": list(found.approvers),
        "tasks": [
            {
                "task_id": task.task_id,
                "workspace": os.fsdecode(task.workspace),
                "request": task.request,
                "activity": task.activity,
                "approval_id": task.approval_id or None,
            }
            for task in found.tasks
        ],
        "problems": list(found.problems),
    }
