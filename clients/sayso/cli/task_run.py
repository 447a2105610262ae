"""Follows one task from its request to its result."""

import os
import shlex
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, NoReturn

from sayso import escaping
from sayso.cli import CLIENT_NAME
from sayso.cli.activity import Activity
from sayso.cli.keyboard import Keyboard
from sayso.cli.output import ExitStatus, say, say_json, tell
from sayso.cli.shapes import result_shape
from sayso.client import Client, connect
from sayso.feed import Feed
from sayso_api.v1.approvals_pb2 import Approval
from sayso_api.v1.common_pb2 import TaskResult
from sayso_api.v1.tasks_pb2 import CancelTaskRequest, RunTaskRequest, RunTaskResponse

if TYPE_CHECKING:
    from sayso.cli.cards.desk import Desk

_EXIT_STATUS = {
    TaskResult.STATUS_DONE: ExitStatus.DONE,
    TaskResult.STATUS_PREVIEWED: ExitStatus.DONE,
    TaskResult.STATUS_REFUSED: ExitStatus.REFUSED,
    TaskResult.STATUS_DENIED: ExitStatus.REFUSED,
}


class TaskRun:
    """Cards are approved unasked with `yes`, else put to the `keyboard`, else left to other approvers."""

    def __init__(self, client: Client, keyboard: Keyboard | None, yes: bool = False) -> None:
        self._client = client
        self._keyboard = keyboard
        self._yes = yes
        self._activity = Activity()
        self._desk: Desk | None = None
        self._task_id = ""
        self._streamed: list[str] = []
        self._is_marked = False

    @property
    def correction(self) -> str:
        return self._desk.correction if self._desk else ""

    def run(self, request: RunTaskRequest) -> TaskResult:
        """Ctrl-C cancels the task and waits to hear how it ended. A second one is raised."""
        request.client = CLIENT_NAME
        request.approver = self._yes or self._keyboard is not None
        with Feed(self._client.tasks.RunTask(request)) as feed:
            try:
                return self._follow(feed)
            except KeyboardInterrupt:
                if not self._task_id:
                    raise
                self._client.tasks.CancelTask(CancelTaskRequest(task_id=self._task_id))
                return self._follow(feed)

    def say_message(self, result: TaskResult) -> None:
        """Where stdout and stderr are one and the same, an answer that was streamed there is not repeated."""
        message, streamed = result.message.rstrip(), "".join(self._streamed).strip()
        if streamed and os.path.sameopenfile(sys.stdout.fileno(), sys.stderr.fileno()):
            message = f"{message.lstrip()}\n".removeprefix(f"{streamed}\n").strip("\n")
        if message:
            say(message)

    def _follow(self, feed: Feed[RunTaskResponse]) -> TaskResult:
        try:
            while True:
                if self._desk and self._desk.has_cards and feed.is_empty():
                    self._attend(self._desk, feed)
                elif (event := feed.take()).HasField("result"):
                    self._mark(event.result.remote_model)
                    return event.result
                else:
                    self._show(event)
        finally:
            self._activity.clear()
            if self._desk:
                self._desk.drop_prompt()

    def _attend(self, desk: "Desk", feed: Feed[RunTaskResponse]) -> None:
        self._activity.clear()
        with suppress(EOFError):  # The card is dismissed, and the result will say so.
            desk.attend(feed)

    def _show(self, event: RunTaskResponse) -> None:
        match event.WhichOneof("event"):
            case "started":
                self._task_id = event.started.task_id
            case "progress" if not (self._desk and self._desk.is_asking):
                self._activity.progress(event.progress)
            case "output":
                self._streamed.append(event.output)
                self._activity.output(event.output)
            case "opened":
                self._activity.clear()
                for task in self._client.status().tasks:
                    if task.task_id == self._task_id:
                        self._mark(task.remote_model)
                self._open(event.opened)
            case "closed" if self._desk:
                if not event.closed.answered_by:
                    self._desk.drop_prompt()  # It expired or was cancelled, and the result will say so.
                self._desk.close(event.closed)

    def _mark(self, remote_model: str) -> None:
        """Once: above the first card, or else above the result."""
        if remote_model and not self._is_marked:
            self._is_marked = True
            self._activity.clear()
            tell(f"Remote model: text was sent to {escaping.one_line(remote_model)}.")

    def _open(self, approval: Approval) -> None:
        from sayso.cli.cards.desk import Desk, approve_unasked

        if self._yes:
            approve_unasked(self._client, approval)
        elif self._keyboard:
            self._desk = self._desk or Desk(self._client, self._keyboard)
            self._desk.add(approval)
        else:
            subject = escaping.one_line(
                approval.plan.summary
                or approval.command.command
                or approval.action.summary
                or approval.question.question
            )
            tell(f"Waiting for an answer from `sayso approvals` or another approver: {subject}")


def run_task(request: RunTaskRequest, keyboard: Keyboard | None, yes: bool, as_json: bool) -> NoReturn:
    with connect() as client:
        run = TaskRun(client, keyboard, yes)
        result = run.run(request)
        if result.status == TaskResult.STATUS_PREVIEWED and result.HasField("card"):
            from sayso.cli.cards.drawing import show_preview

            show_preview(request.request, result.workspace, result.card)
        if as_json:
            say_json(result_shape(client, result) | {"agents": list(result.agents)})
        else:
            run.say_message(result)
            if request.agent and result.agents:
                tell(" ".join(f"[{name}]" for name in result.agents))
            if result.undoable and not request.HasField("undo"):
                tell(f"To undo: {undo_command(result)}")
    exit_with(result)


def exit_with(result: TaskResult) -> NoReturn:
    sys.exit(_EXIT_STATUS.get(result.status, ExitStatus.FAILED))


def undo_command(result: TaskResult) -> str:
    is_here = os.path.realpath(b".") == result.workspace
    folder = [] if is_here else ["--folder", os.fsdecode(result.workspace)]
    return escaping.one_line(shlex.join(["sayso", "undo", *folder, result.task_id]))
