"""A whole card, by itself or in a window of its own."""

from datetime import datetime

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QLayout, QWidget
from shiboken6 import isValid

from sayso.desktop import wording
from sayso.desktop.cards import bodies, words
from sayso.desktop.cards.changes import Changes
from sayso.desktop.forms import Form
from sayso.desktop.link import Link
from sayso.desktop.widgets import Banner, Button, Scroller, Text, column, frame, row
from sayso_api.v1.approvals_pb2 import AnswerApprovalRequest as Answer
from sayso_api.v1.approvals_pb2 import Approval

# A click that was meant for whatever was there before must not approve a card.
_NOTICE_MILLISECONDS = 600
_LONGEST_REQUEST = 300


class Card(QFrame):
    """It stays until its owner hears that the approval is closed. With `scrolls`, the buttons stay in view."""

    def __init__(self, link: Link, approval: Approval, scrolls: bool = False) -> None:
        super().__init__()
        self.approval = approval
        self._link = link
        self._is_ready = False
        self.problem = Banner()
        self.changes = Changes(self, link, approval.plan, self.problem.say)
        self.changes.ticked.connect(self._update_buttons)
        self.form = Form() if approval.HasField("question") else None
        self.no = Button("Don't allow", lambda: self.answer(Answer.ANSWER_DENY))
        self.yes = Button("Allow", self._accept, "primary")
        body = self._body()
        self._is_known = body is not None
        body = body or column(Text("This version of Sayso cannot show it, so cannot allow it. Update Sayso."))
        content = column(self._heading(), body, spacing=12, grow=body if approval.plan.total_changes else None)
        if not approval.plan.total_changes:
            content.addStretch(1)
        is_final = approval.plan.irreversible or approval.HasField("action")
        warning = Banner(words.CANNOT_BE_UNDONE * is_final, "bad")
        deadline = Text(f"No answer by {datetime.fromtimestamp(approval.expire_time.seconds):%H:%M} means no.", "small")
        buttons = row(deadline, self.no, self.yes, grow=deadline)
        middle = Scroller(content) if scrolls else frame(content)
        self.setLayout(column(middle, warning, self.problem, buttons, spacing=12, grow=middle))
        self.setContentsMargins(18, 16, 18, 16)
        self.setAccessibleName(words.headline(approval))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._update_buttons()
        QTimer.singleShot(_NOTICE_MILLISECONDS, self, self._enable)
        QShortcut(QKeySequence("Alt+A"), self, self.yes.click, context=Qt.ShortcutContext.WindowShortcut)
        QShortcut(QKeySequence("Alt+D"), self, self.no.click, context=Qt.ShortcutContext.WindowShortcut)
        self.yes.setToolTip("Alt+A")
        self.no.setToolTip("Alt+D")

    def answer(self, verdict: Answer.Answer.ValueType) -> None:
        answer = Answer(id=self.approval.id, digest=self.approval.digest, answer=verdict, client=self._link.name)
        if verdict == Answer.ANSWER_DROP_ITEMS:
            answer.dropped.extend(self.changes.dropped)
        elif verdict == Answer.ANSWER_APPROVE and self.form:
            answer.values.update(self.form.values())
        self._is_ready = False
        self._update_buttons()
        # The link owns the call, since a window that is dismissed is gone before the call is made.
        self._link.call(self._link, lambda client: client.approvals.AnswerApproval(answer), None, self._refused)

    def _heading(self) -> QLayout:
        request = wording.shortened(wording.one_line(self.approval.request), _LONGEST_REQUEST)
        where = Text(f"“{request}” in {wording.short_path(self.approval.workspace)}", "small")
        return column(Text(words.headline(self.approval), "headline"), where, spacing=3)

    def _body(self) -> QLayout | None:
        match self.approval.WhichOneof("card"):
            case "plan":
                return bodies.plan_body(self._link, self.changes)
            case "command":
                return bodies.command_body(self.approval.command)
            case "action":
                return bodies.action_body(self.approval.action)
            case "question" if self.form:
                return bodies.question_body(self.approval.question, self.form)
        return None

    def _accept(self) -> None:
        self.answer(Answer.ANSWER_DROP_ITEMS if self.changes.dropped else Answer.ANSWER_APPROVE)

    def _refused(self, message: str) -> None:
        if isValid(self):
            self.problem.say(message)
            self._enable()

    def _enable(self) -> None:
        self._is_ready = True
        self._update_buttons()

    def _update_buttons(self) -> None:
        self.yes.setEnabled(self._is_ready and self._is_known)
        if self.form:
            self.no.setText("Decline")
            self.yes.setText("Send")
        else:
            dropped = len(self.changes.dropped)
            self.yes.setText(f"Leave out {wording.counted(dropped, 'item')}" if dropped else "Allow")


class CardWindow(QWidget):
    """Closing it dismisses the card, which counts as a no."""

    def __init__(self, link: Link, approval: Approval, parent: QWidget | None = None) -> None:
        super().__init__(parent, Qt.WindowType.Dialog if parent else Qt.WindowType.Window)
        self.setWindowTitle("Review – Sayso")
        self.card = Card(link, approval, scrolls=True)
        self.setLayout(column(self.card))
        QShortcut(QKeySequence(QKeySequence.StandardKey.Cancel), self, self.close)
        size = QSize(800 if approval.plan.total_changes or approval.action.picture_png else 600, _height(approval))
        self.resize(size.boundedTo(self.screen().availableSize() * 0.9))
        self.card.setFocus()

    def present(self) -> None:
        self.show()
        self.raise_()
        self.activateWindow()

    def withdraw(self) -> None:
        self.hide()
        self.deleteLater()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.card.answer(Answer.ANSWER_DISMISS)


class CardWindows:
    """The windows of the cards that are open."""

    def __init__(self, link: Link, parent: QWidget | None = None) -> None:
        self._link, self._parent = link, parent
        self._windows: dict[str, CardWindow] = {}

    def open(self, approval: Approval) -> None:
        if approval.id not in self._windows:
            self._windows[approval.id] = CardWindow(self._link, approval, self._parent)
        self._windows[approval.id].present()

    def close(self, approval_id: str) -> None:
        if window := self._windows.pop(approval_id, None):
            window.withdraw()


def _height(approval: Approval) -> int:
    """Enough for the usual card of its kind. A longer one scrolls."""
    if approval.plan.total_changes or approval.action.picture_png:
        return 600
    rows = len(approval.action.details) + len(approval.question.fields) + approval.command.command.count("\n") // 4
    return min(270 + 70 * rows, 600)
