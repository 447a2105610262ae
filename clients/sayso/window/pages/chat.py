import os
from collections.abc import Iterator
from functools import partial
from urllib.parse import unquote_to_bytes

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QHideEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QWidget

from sayso.client import Client
from sayso.desktop import wording
from sayso.desktop.forms import order_tabs, pick_path
from sayso.desktop.widgets import Button, Scroller, Text, clear, column, frame, row
from sayso.window.chat.agents import AgentPicker
from sayso.window.chat.composer import Composer, has_files
from sayso.window.chat.turn import Turn
from sayso.window.page import Page, Shelf
from sayso_api.v1.agents_pb2 import ListAgentsRequest
from sayso_api.v1.agents_pb2_grpc import AgentServiceStub
from sayso_api.v1.common_pb2 import TaskResult
from sayso_api.v1.tasks_pb2 import CancelTaskRequest, OpenSessionRequest, RunTaskRequest, RunTaskResponse

_IDEAS = ("Sort this folder by kind of file", "Which files are the largest?", "Make a QR code for example.org")


class Chat(Page):
    title, icon, shelf, order = "Chat", "chat", Shelf.WORK, 10
    scrolls = False

    def build(self) -> None:
        self.turn: Turn | None = None
        self.session_id = ""
        self._thread_of = (b"", 0)
        """The folder and the daemon that the session belongs to."""
        self._follows = True
        self._new = Button("New chat", self.start_over, icon="plus")
        self.agent = AgentPicker()
        self.header.addWidget(self.agent)
        self.header.addWidget(self._new)
        self._turns = column(spacing=22)
        self._welcome = self._make_welcome()
        content = column(self._welcome, self._turns, None)
        content.setContentsMargins(0, 0, 6, 0)
        self._scroller = Scroller(content)
        bar = self._scroller.verticalScrollBar()
        bar.rangeChanged.connect(self._follow)
        bar.actionTriggered.connect(lambda: setattr(self, "_follows", bar.sliderPosition() >= bar.maximum()))
        self.body.addWidget(self._scroller, 1)
        self.body.setSpacing(12)
        self.add(self._make_composer())
        self.setAcceptDrops(True)
        QShortcut(QKeySequence("Ctrl+N"), self, self._new.click)
        QShortcut(QKeySequence("Escape"), self, self.stop)
        for key, action in (
            ("PgUp", bar.SliderAction.SliderPageStepSub),
            ("PgDown", bar.SliderAction.SliderPageStepAdd),
        ):
            QShortcut(QKeySequence(f"Ctrl+{key}"), self, partial(bar.triggerAction, action))

    @property
    def is_busy(self) -> bool:
        return bool(self.turn and not self.turn.result)

    def take_focus(self) -> None:
        self.composer.setFocus()

    def refresh(self) -> None:
        folder = wording.short_path(self.shell.workspace)
        self._where.setText(f"Sayso works in {folder}, and shows you each change first." if folder else "")
        if (status := self.shell.watch.status) and status.problems:
            self.banner.say("\n".join(status.problems), "warning")
        self.call(lambda client: AgentServiceStub(client.channel).ListAgents(ListAgentsRequest()), self.agent.offer)

    def start_over(self, session_id: str = "") -> None:
        """With the id of a session in the current folder, goes on with that one."""
        clear(self._turns)
        self.turn, self.session_id, self._thread_of = None, session_id, self._thread()
        self._welcome.show()
        self.take_focus()

    def send(self) -> None:
        text = self.composer.toPlainText().strip()
        if text and not self.shell.workspace:
            self.show_error("Choose a folder first, at the top of the sidebar.")
        elif text and self.is_busy:
            self.banner.say("Answer the card or press Stop first. Your words stay in the box until then.", "warning")
        elif text:
            self.composer.clear()
            self.run(text, RunTaskRequest(request=text, agent=self.agent.value()))

    def run(self, title: str, request: RunTaskRequest) -> None:
        request.approver, request.client = True, self.shell.link.name
        if self._thread_of != self._thread():
            self.session_id, self._thread_of = "", self._thread()
        workspace = self.shell.workspace
        turn = self.turn = Turn(self.shell.link, title, self._undo)

        def work(client: Client) -> Iterator[RunTaskResponse]:
            if not request.workspace:
                opening = OpenSessionRequest(workspace=workspace)
                request.session_id = self.session_id = self.session_id or client.tasks.OpenSession(opening).session_id
            return client.tasks.RunTask(request)

        def hear(event: RunTaskResponse) -> None:
            turn.hear(event)
            self._claim()

        def failed(message: str) -> None:
            self.session_id = ""
            turn.finish(TaskResult(status=TaskResult.STATUS_FAILED, message=message))

        turn.asking.connect(self._attend)
        turn.ended.connect(self._update_buttons)
        self.banner.say("")
        self._welcome.hide()
        self._follows = True
        self._turns.addWidget(turn)
        self._update_buttons()
        self.shell.link.stream(turn, work, hear, failed)

    def stop(self) -> None:
        if self.turn and self.is_busy:
            request = CancelTaskRequest(task_id=self.turn.task_id)
            self.call(lambda client: client.tasks.CancelTask(request))

    def showEvent(self, _: QShowEvent) -> None:
        self._claim()

    def hideEvent(self, _: QHideEvent) -> None:
        self._claim()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(has_files(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        self._mention_all(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)  # After a move, the file manager would delete the files.
        event.accept()

    def _make_welcome(self) -> QWidget:
        self._where = Text(look="muted")
        ideas = (row(Button(idea, partial(self._suggest, idea)), None) for idea in _IDEAS)
        welcome = column(Text("What would you like done?", "headline"), self._where, column(*ideas), spacing=12)
        return frame(welcome, "panel", 24)

    def _make_composer(self) -> QWidget:
        self.composer = Composer()
        self.composer.sent.connect(self.send)
        self.composer.files_dropped.connect(self._mention_all)
        attach = Button("", self._attach, "quiet", "plus")
        attach.setToolTip("Mention a file")
        attach.setAccessibleName("Mention a file")
        self._send, self._stop = Button("Send", self.send, "primary"), Button("Stop", self.stop, "danger")
        box = frame(row(attach, self.composer, self._send, self._stop, grow=self.composer), "composer", 8)
        self._stop.hide()
        return box

    def _thread(self) -> tuple[bytes, int]:
        status = self.shell.watch.status
        return self.shell.workspace, status.pid if status else 0

    def _claim(self) -> None:
        """While another page is open, the bar at the top of the window tells of this task's card."""
        if self.turn and self.is_busy:
            self.shell.inbox.claim(self.turn.task_id, self.isVisible())

    def _follow(self, _: int, end: int) -> None:
        if self._follows:
            self._scroller.verticalScrollBar().setValue(end)

    def _attend(self, card: QWidget) -> None:
        self._follows = True
        card.show()
        order_tabs(self)

    def _update_buttons(self) -> None:
        if self.isVisible() and not self.shell.sidebar.pages.hasFocus():
            self.take_focus()
        self._stop.setVisible(self.is_busy)
        self._send.setVisible(not self.is_busy)
        self._new.setEnabled(not self.is_busy)
        order_tabs(self)

    def _undo(self, result: TaskResult) -> None:
        if not self.is_busy:
            undo = RunTaskRequest.Undo(task_id=result.task_id)
            self.run(f"Undo “{result.card.summary}”", RunTaskRequest(workspace=result.workspace, undo=undo))

    def _suggest(self, idea: str) -> None:
        self.composer.clear()
        self.composer.insertPlainText(idea)
        self.take_focus()

    def _attach(self) -> None:
        pick_path(self, "Mention a file", self._mention, folder=False, start=self.shell.workspace)

    def _mention_all(self, data: QMimeData) -> None:
        self.banner.say("")
        for url in data.urls():
            if url.isLocalFile():
                self._mention(unquote_to_bytes(bytes(url.toEncoded().data()).removeprefix(b"file://")))

    def _mention(self, path: bytes) -> None:
        folder, name = os.path.split(path.rstrip(b"/"))
        path, inside = os.path.join(os.path.realpath(folder), name), self.shell.workspace + b"/"
        if self.shell.workspace and path.startswith(inside):
            self.composer.mention(wording.one_line(os.fsdecode(path.removeprefix(inside))))
        else:
            self.show_error(
                f"{wording.file_name(name)} is not in the folder that Sayso works in. "
                f"Move it there, or choose {wording.short_path(folder)} at the top of the sidebar."
            )
