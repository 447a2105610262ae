"""Tasks that go on after their client has left, and their reports."""

import json
import re
import threading
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto

from saysod.memory.conversations import new_id
from saysod.progress import Progress
from saysod.tasks.core import Core
from saysod.tasks.outcome import Outcome, Status
from saysod.tasks.task import Order, Task
from saysod.wording import valid_unicode
from saysod.workspace.changes import ChangeKind

_MOST_KEPT = 100
_POLL_SECONDS = 0.25
_LETTERS_IN_A_NAME = 40


class State(Enum):
    RUNNING = auto()
    REPORT_WAITING = auto()
    ENDED = auto()


@dataclass
class Errand:
    task: Task
    started: datetime = field(default_factory=datetime.now)
    state: State = State.RUNNING
    outcome: Outcome | None = None
    report: str = ""
    report_problem: str = ""
    stopped: threading.Event = field(default_factory=threading.Event)
    saving: Progress = field(default_factory=Progress)
    """Of the task that saves the report."""

    def cancel(self) -> None:
        self.stopped.set()
        self.task.progress.cancel()
        self.saving.cancel()


class Background:
    def __init__(self, core: Core, run: Callable[[Task], Outcome]) -> None:
        self._core = core
        self._run = run
        self.errands: dict[str, Errand] = {}
        """By task, oldest first."""
        core.services.conversations.on_forget.append(self._drop)

    def start(self, order: Order) -> Errand:
        errand = Errand(Task(self._core, order, Progress()))
        conversation = new_id()
        for progress in (errand.task.progress, errand.saving):
            progress.conversation_id, progress.in_background = conversation, True
        self.errands[errand.task.id] = errand
        ended = [task_id for task_id, each in list(self.errands.items()) if each.state is State.ENDED]
        for task_id in ended[: max(0, len(self.errands) - _MOST_KEPT)]:
            self.errands.pop(task_id, None)
        threading.Thread(target=self._attend, args=[errand], name=f"task {errand.task.id}", daemon=True).start()
        return errand

    def stop(self) -> None:
        for errand in list(self.errands.values()):
            errand.cancel()

    def _drop(self, conversations: Collection[str]) -> None:
        for errand in list(self.errands.values()):
            if errand.task.progress.conversation_id in conversations:
                errand.cancel()
                self.errands.pop(errand.task.id, None)

    def _attend(self, errand: Errand) -> None:
        try:
            outcome = errand.outcome = self._run(errand.task)
            outcome.proposal = None  # It can be large, and the errand stays.
            if outcome.status is Status.DONE:
                errand.state = State.REPORT_WAITING
                self._save_report(errand, outcome)
        finally:
            errand.state = State.ENDED

    def _save_report(self, errand: Errand, outcome: Outcome) -> None:
        """It is a change like any other, in a task of its own. That starts only once there is somebody to ask."""
        while not (self._core.approvals.approvers() or errand.stopped.wait(_POLL_SECONDS)):
            pass
        if errand.stopped.is_set():
            errand.report_problem = "It was cancelled."
            return
        title = errand.task.order.title
        name = " ".join(re.findall(r"\w+", title))[:_LETTERS_IN_A_NAME].strip()
        step = {
            "verb": "write",
            "path": f"reports/{errand.started:%Y-%m-%d} {name}.txt",
            "text": _text(errand, outcome),
        }
        client, label = errand.task.order.client, f"Save the report on: {title}"
        order = Order(outcome.workspace, client, plan_json=json.dumps([step]), label=label)
        saved = self._run(Task(self._core, order, errand.saving))
        changes = saved.proposal.changes if saved.committed and saved.proposal else ()
        errand.report = next((change.after or "" for change in changes if change.kind is ChangeKind.CREATE), "")
        errand.report_problem = "" if errand.report else saved.message


def _text(errand: Errand, outcome: Outcome) -> str:
    """Plain text, in which no link or image that a file names is followed."""
    facts = [f"Background task {outcome.task_id}, started on {errand.started:%-d %B %Y at %H:%M}."]
    facts += [f"Text was sent to the remote model {outcome.remote_model}."] * bool(outcome.remote_model)
    return valid_unicode("\n\n".join([errand.task.order.title, " ".join(facts), outcome.message.rstrip()])) + "\n"
