"""Puts cards and receipts before the user."""

from collections.abc import Callable
from functools import partial

from sayso.desktop import wording
from sayso.desktop.cards import words
from sayso.desktop.cards.card import CardWindows
from sayso.desktop.link import Link
from sayso.desktop.watch import WINDOW, Watch
from sayso.tray.brief import whole_card
from sayso.tray.notifications import Notice, Notifications
from sayso_api.v1.approvals_pb2 import AnswerApprovalRequest as Answer
from sayso_api.v1.approvals_pb2 import Approval
from sayso_api.v1.common_pb2 import TaskResult
from sayso_api.v1.ledger_pb2 import SearchLedgerRequest, SearchLedgerResponse
from sayso_api.v1.tasks_pb2 import RunTaskRequest, RunTaskResponse

_LONGEST_MESSAGE = 400


class Prompts:
    def __init__(self, link: Link, watch: Watch, notifications: Notifications) -> None:
        self._link, self._watch, self._notifications = link, watch, notifications
        self._windows = CardWindows(link)
        watch.opened.connect(lambda card: self._unless_in_window(card.task_id, partial(self._ask, card)))
        watch.receipt.connect(lambda result: self._unless_in_window(result.task_id, partial(self._report, result)))
        watch.closed.connect(notifications.withdraw)
        watch.closed.connect(self._windows.close)

    def review(self, approval: Approval) -> None:
        if approval.id in self._watch.cards:
            self._notifications.withdraw(approval.id)
            self._windows.open(approval)

    def undo(self, task_id: str, workspace: bytes) -> None:
        """Its card and its receipt arrive like any other task's."""
        request = RunTaskRequest(workspace=workspace, undo=RunTaskRequest.Undo(task_id=task_id), client=self._link.name)

        def hear(event: RunTaskResponse) -> None:
            result = event.result
            if event.HasField("result") and not result.HasField("card") and result.status != TaskResult.STATUS_DENIED:
                self.tell(result.message)

        self._link.stream(self._link, lambda client: client.tasks.RunTask(request), hear, self.tell)

    def tell(self, message: str) -> None:
        self._notifications.show("", Notice("Sayso", wording.shortened(wording.lines(message), _LONGEST_MESSAGE)))

    def _unless_in_window(self, task_id: str, show: Callable[[], None]) -> None:
        """The window shows its own tasks' cards and receipts."""

        def decide(found: SearchLedgerResponse) -> None:
            if not any(entry.client == WINDOW for entry in found.entries):
                show()

        request = SearchLedgerRequest(task_id=task_id)
        self._link.call(self._link, lambda client: client.ledger.SearchLedger(request), decide, lambda _: show())

    def _ask(self, approval: Approval) -> None:
        review = partial(self.review, approval)
        body = whole_card(approval) if self._notifications.can_ask else None
        if body is None:
            review()
        elif approval.id in self._watch.cards:
            verdicts = Answer.ANSWER_APPROVE, Answer.ANSWER_DENY, Answer.ANSWER_DISMISS
            allow, deny, dismiss = (partial(self._answer, approval, verdict) for verdict in verdicts)
            buttons = {"Allow": allow, "Don't allow": deny, "Review": review}
            notice = Notice(f"{words.headline(approval)}?", body, buttons, review, dismiss, unseen=review)
            self._notifications.show(approval.id, notice)

    def _answer(self, approval: Approval, verdict: Answer.Answer.ValueType) -> None:
        answer = Answer(id=approval.id, digest=approval.digest, answer=verdict, client=self._link.name)
        self._link.call(self._link, lambda client: client.approvals.AnswerApproval(answer), None, self.tell)

    def _report(self, result: TaskResult) -> None:
        buttons = {"Undo": partial(self.undo, result.task_id, result.workspace)} if result.undoable else {}
        body = wording.shortened(wording.lines(wording.without_block_art(result.message)), _LONGEST_MESSAGE)
        self._notifications.show(
            result.task_id, Notice(f"Done in {wording.short_path(result.workspace)}", body, buttons)
        )
