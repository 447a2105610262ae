"""Cards and receipts that belong to no chat: other clients' tasks, and those that a page starts."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

from sayso.desktop import wording
from sayso.desktop.cards import words
from sayso.desktop.cards.card import CardWindows
from sayso.desktop.link import Link
from sayso.desktop.watch import Watch
from sayso.desktop.widgets import Banner, Button, column
from sayso_api.v1.approvals_pb2 import Approval
from sayso_api.v1.common_pb2 import TaskResult
from sayso_api.v1.tasks_pb2 import RunTaskRequest, RunTaskResponse

# A card can come through the watch just before its task's own stream has named the task.
_SETTLE_MILLISECONDS = 200


class Inbox(QWidget):
    def __init__(self, parent: QWidget, link: Link, watch: Watch) -> None:
        super().__init__(parent)
        self._claimed: set[str] = set()
        self._link, self._watch = link, watch
        self._windows = CardWindows(link, parent)
        self._last = TaskResult()
        self._undo = Button("Undo", self._undo_last)
        self.waiting = Banner("", "warning", Button("Review", self._review, "primary"))
        self.receipt = Banner("", "good", self._undo, Button("Close", lambda: self.receipt.say("")))
        self.setLayout(column(self.waiting, self.receipt, spacing=0))
        for banner in (self.waiting, self.receipt):
            banner.setProperty("edge", True)
        watch.opened.connect(lambda: QTimer.singleShot(_SETTLE_MILLISECONDS, self, self._announce))
        watch.closed.connect(self._announce)
        watch.closed.connect(self._windows.close)
        watch.receipt.connect(self._show_receipt)
        QShortcut(QKeySequence("Ctrl+R"), parent, self._review)

    def claim(self, task_id: str, is_shown: bool = True) -> None:
        """Says whether the task's cards and result are in view somewhere else in this window."""
        if is_shown != (task_id in self._claimed):
            self._claimed ^= {task_id}
            self._announce()

    def run(self, owner: QObject, request: RunTaskRequest, done: Callable[[TaskResult], object]) -> None:
        request.approver, request.client = True, self._link.name

        def hear(event: RunTaskResponse) -> None:
            match event.WhichOneof("event"):
                case "started":
                    self.claim(event.started.task_id)
                case "opened":
                    self._windows.open(event.opened)
                case "closed":
                    self._windows.close(event.closed.id)
                case "result":
                    done(event.result)

        def failed(message: str) -> None:
            done(TaskResult(status=TaskResult.STATUS_FAILED, message=message))

        self._link.stream(owner, lambda client: client.tasks.RunTask(request), hear, failed)

    def _others(self) -> list[Approval]:
        return [card for card in self._watch.cards.values() if card.task_id not in self._claimed]

    def _announce(self) -> None:
        if not (cards := self._others()):
            self.waiting.say("")
            return
        more = f" (and {len(cards) - 1} more)" if cards[1:] else ""
        self.waiting.say(f"Waiting for your answer: {wording.shortened(words.headline(cards[0]), 120)}{more}")
        QApplication.alert(self.window())

    def _review(self) -> None:
        for card in self._others()[:1]:
            self._windows.open(card)

    def _show_receipt(self, result: TaskResult) -> None:
        if result.task_id not in self._claimed:
            self._report(result)

    def _report(self, result: TaskResult) -> None:
        self._last = result
        self._undo.setVisible(result.undoable)
        is_done = result.status == TaskResult.STATUS_DONE
        where = f"In {wording.short_path(result.workspace)}: " if result.workspace else ""
        line = wording.without_block_art(result.message).strip().partition("\n")[0]
        self.receipt.say(where + wording.shortened(line, 200), "good" if is_done else "warning")

    def _undo_last(self) -> None:
        undo = RunTaskRequest.Undo(task_id=self._last.task_id)
        self.run(self, RunTaskRequest(workspace=self._last.workspace, undo=undo), self._report)
