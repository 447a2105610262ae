"""Puts cards to the user one at a time, and sends the answers."""

import time

import grpc

from sayso import escaping
from sayso.cli import CLIENT_NAME
from sayso.cli.cards.drawing import show_approval
from sayso.cli.cards.question import Question
from sayso.cli.keyboard import Keyboard, Selectable
from sayso.cli.output import tell
from sayso.client import Client
from sayso.errors import explain
from sayso_api.v1.approvals_pb2 import AnswerApprovalRequest as Answer
from sayso_api.v1.approvals_pb2 import Approval, ApprovalClosed

# A user who was about to answer a card that vanished needs a moment to notice that another took its place.
_NOTICE_SECONDS = 1.5
_TOO_LATE = (grpc.StatusCode.FAILED_PRECONDITION, grpc.StatusCode.NOT_FOUND)
_ENDINGS = {
    ApprovalClosed.ENDING_APPROVED: "Approved by {}.",
    ApprovalClosed.ENDING_DENIED: "Denied by {}.",
    ApprovalClosed.ENDING_DISMISSED: "Dismissed by {}.",
    ApprovalClosed.ENDING_REVISED: "Items were dropped by {}.",
    ApprovalClosed.ENDING_EXPIRED: "The card expired, which counts as a no.",
    ApprovalClosed.ENDING_CANCELLED: "The task was cancelled.",
}


class Desk:
    def __init__(self, client: Client, keyboard: Keyboard, name: str = CLIENT_NAME) -> None:
        self._client = client
        self._name = name
        self._keyboard = keyboard
        self._waiting: dict[str, Approval] = {}
        self._question: Question | None = None
        self._deaf_until = 0.0
        self.correction = ""
        """A denial that said more, such as "no, only the PDFs"."""

    @property
    def has_cards(self) -> bool:
        return self.is_asking or bool(self._waiting)

    @property
    def is_asking(self) -> bool:
        return self._question is not None

    def add(self, approval: Approval) -> None:
        self._waiting[approval.id] = approval

    def close(self, closed: ApprovalClosed) -> None:
        self._waiting.pop(closed.id, None)
        if self._question and self._question.approval.id == closed.id:
            self.drop_prompt()
            ending = _ENDINGS.get(closed.ending, "The card was closed.")
            tell(ending.format(escaping.one_line(closed.answered_by) or "another client"))
            self._deaf_until = time.monotonic() + _NOTICE_SECONDS

    def drop_prompt(self) -> None:
        if self._question:
            self._question = None
            self._keyboard.discard_type_ahead()  # Half an answer must not reach the next card, or the shell.
            tell("")

    def attend(self, feed: Selectable) -> None:
        """Asks about the oldest card until it is answered or the feed has news.

        At the end of input, dismisses that card and raises EOFError.
        """
        question = self._question or self._present_next()
        try:
            while self._keyboard.wait_for_line(feed):
                line = self._keyboard.take_line()
                if not self._keyboard.is_terminal:
                    tell(line)
                if answer := self._hear(question, line):
                    self._question = None
                    self.correction = line if answer.answer == Answer.ANSWER_DENY and " " in line else ""
                    self._send(question.approval, answer)
                    return
                question.prompt()
        except EOFError:
            self.drop_prompt()
            self._send(question.approval, Answer(answer=Answer.ANSWER_DISMISS))
            raise

    def _present_next(self) -> Question:
        approval = self._waiting.pop(next(iter(self._waiting)))
        show_approval(approval, more="type l to see it all")
        if self._keyboard.is_terminal:
            time.sleep(max(self._deaf_until - time.monotonic(), 0))
        self._keyboard.discard_type_ahead()
        self._question = Question(self._client, approval)
        self._question.prompt()
        return self._question

    def _hear(self, question: Question, line: str) -> Answer | None:
        try:
            return question.hear(line)
        except grpc.RpcError as error:
            if error.code() not in _TOO_LATE:
                raise
            tell(explain(error))
            return None

    def _send(self, approval: Approval, answer: Answer) -> None:
        # Nothing shows that a person read the card when the answer comes down a pipe.
        answer.automatic = not self._keyboard.is_terminal
        answer.client = self._name
        try:
            _send_answer(self._client, approval, answer)
        except grpc.RpcError as error:
            if error.code() != grpc.StatusCode.INVALID_ARGUMENT or not approval.HasField("question"):
                raise
            tell(explain(error))
            self._waiting = {approval.id: approval} | self._waiting


def approve_unasked(client: Client, approval: Approval) -> None:
    """What --yes does with a card. A command's changes get a card of their own, so that they are printed too."""
    show_approval(approval)
    needs_a_person = approval.WhichOneof("card") in ("question", None)
    verdict = Answer.ANSWER_DISMISS if needs_a_person else Answer.ANSWER_APPROVE
    _send_answer(client, approval, Answer(answer=verdict, client=CLIENT_NAME, automatic=True))


def _send_answer(client: Client, approval: Approval, answer: Answer) -> None:
    answer.id, answer.digest = approval.id, approval.digest
    try:
        client.approvals.AnswerApproval(answer)
    except grpc.RpcError as error:
        if error.code() not in _TOO_LATE:
            raise
        tell(explain(error))
