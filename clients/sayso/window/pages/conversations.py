import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFileDialog, QWidget

from sayso.client import Client
from sayso.desktop import wording
from sayso.desktop.forms import Fold, Row, Section, confirm
from sayso.desktop.link import Call
from sayso.desktop.widgets import Badge, Button, Entry, Passage, frame, row
from sayso.window.page import Page, Shelf
from sayso.window.pages.chat import Chat
from sayso.words import enum_word
from sayso_api.v1 import conversations_pb2 as wire
from sayso_api.v1.common_pb2 import TaskResult
from sayso_api.v1.conversations_pb2_grpc import BackgroundServiceStub, ConversationServiceStub
from sayso_api.v1.tasks_pb2 import OpenSessionRequest, OpenSessionResponse

_PAGE = 30
_MOST_TURNS_SHOWN = 200
_LONGEST_TITLE = 160
_TALLEST = 360
_TYPING_MILLISECONDS = 300
_POLL_MILLISECONDS = 1000
_TONES = {"done": "good", "failed": "bad", "refused": "bad", "needs_information": "warning"}


def _stored(client: Client) -> ConversationServiceStub:
    return ConversationServiceStub(client.channel)


class Conversations(Page):
    title, icon, shelf, order = "Conversations", "list", Shelf.WORK, 21
    about = "What you and Sayso have said, in chats and one-off tasks. It is stored on this computer."

    def build(self) -> None:
        self._fetching: Call | None = None
        self._offset = 0
        self.header.addWidget(Button("Forget all", self._forget_all, "danger"))
        self.search = Entry(hint="Search by words or by meaning")
        self.search.setClearButtonEnabled(True)
        self.top.addWidget(self.search)
        self._list = self.add(Section(empty="Nothing was found."))
        self._newer = Button("Newer", lambda: self._turn(self._offset - _PAGE))
        self._older = Button("Older", lambda: self._turn(self._offset + _PAGE))
        self.body.addLayout(row(self._newer, None, self._older))
        pause = QTimer(self, singleShot=True, interval=_TYPING_MILLISECONDS)
        pause.timeout.connect(lambda: self._turn(0))
        self.search.textChanged.connect(lambda: pause.start())
        QShortcut(QKeySequence("Ctrl+F"), self, self.search.setFocus)

    def take_focus(self) -> None:
        self.search.setFocus()

    def refresh(self) -> None:
        if self._fetching:
            self._fetching.cancel()
        if query := self.search.text().strip():
            search = wire.SearchConversationsRequest(query=query, limit=_PAGE)
            self._fetching = self.call(lambda client: _stored(client).SearchConversations(search), self._show_hits)
        else:
            page = wire.ListConversationsRequest(limit=_PAGE, offset=self._offset)
            self._fetching = self.call(lambda client: _stored(client).ListConversations(page), self._show_page)

    def _turn(self, offset: int) -> None:
        self._offset = offset
        self.refresh()

    def _show_page(self, page: wire.ListConversationsResponse) -> None:
        self._list.fill(
            self._row(
                each.id,
                each.title,
                [wording.when(each.update_time), wording.counted(each.turns, "turn")],
                each.workspace,
            )
            for each in page.conversations
        )
        self._newer.setVisible(self._offset > 0)
        self._older.setVisible(page.has_more)
        if page.memory_is_off:
            self.banner.say("Memory is off, so nothing new is stored. Permissions has its switch.", "warning")

    def _show_hits(self, found: wire.SearchConversationsResponse) -> None:
        self._list.fill(
            self._row(
                hit.conversation_id,
                hit.passage,
                [wording.when(hit.time), "Sayso said this" if hit.in_reply else "You said this"],
                hit.workspace,
            )
            for hit in found.hits
        )
        self._newer.hide()
        self._older.hide()

    def _row(self, conversation: str, text: str, facts: list[str], workspace: bytes) -> QWidget:
        head = Row(
            _title(text),
            " · ".join([*facts, wording.short_path(workspace)]),
            Button("Resume", partial(self._resume, conversation)),
            Button("Export", partial(self._export, conversation), "quiet"),
            Button("Forget", partial(self._forget, conversation), "quiet"),
        )
        return Fold(head, self._turns(conversation))

    def _turns(self, conversation: str) -> Callable[[], list[QWidget]]:
        def read(client: Client) -> str:
            request = wire.ReadConversationRequest(id=conversation, last=_MOST_TURNS_SHOWN)
            return "\n\n".join(_spelt(response.turn) for response in _stored(client).ReadConversation(request))

        def make() -> list[QWidget]:
            turns = Passage(tallest=_TALLEST)
            self.shell.link.call(turns, read, turns.setText, self.show_error)
            return [frame(row(turns), margin=10)]

        return make

    def _resume(self, conversation: str) -> None:
        def go_on(session: OpenSessionResponse) -> None:
            chat = self.shell.open(Chat.title)
            assert isinstance(chat, Chat)
            if chat.is_busy:
                chat.show_error("Let this task end or stop it, then resume the other conversation.")
                return
            self.shell.workspace = session.workspace
            self.shell.sidebar.show_folders(session.workspace, self.shell.known_workspaces)
            chat.start_over(session.session_id)
            chat.refresh()
            request = wire.ReadConversationRequest(id=conversation, last=1)
            chat.stream(lambda client: _stored(client).ReadConversation(request), partial(_announce, chat))

        self.call(lambda client: client.tasks.OpenSession(OpenSessionRequest(conversation_id=conversation)), go_on)

    def _export(self, conversation: str) -> None:
        def write(path: str, client: Client) -> str:
            request = wire.ExportConversationRequest(id=conversation)
            request.format = request.FORMAT_JSON if path.lower().endswith(".json") else request.FORMAT_MARKDOWN
            Path(path).write_bytes(b"".join(piece.data for piece in _stored(client).ExportConversation(request)))
            return f"Wrote {wording.short_path(os.fsencode(path))}."

        dialog = QFileDialog(self, "Export as Markdown or JSON", os.path.expanduser("~"), "*.md *.json")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.selectFile(f"sayso-conversation-{conversation}.md")
        dialog.fileSelected.connect(lambda path: self.call(partial(write, path), self.show_notice))
        dialog.open()

    def _forget(self, conversation: str) -> None:
        self._erase("Forget this whole conversation?", wire.ForgetConversationRequest(id=conversation))

    def _forget_all(self) -> None:
        self._offset = 0
        self._erase("Forget every conversation?", wire.ForgetConversationRequest(all=True))

    def _erase(self, question: str, request: wire.ForgetConversationRequest) -> None:
        question += " The text is erased from the ledger too. This cannot be undone."
        confirm(self, question, "Forget", lambda: self.change(lambda c: _stored(c).ForgetConversation(request)))


class BackgroundTasks(Page):
    title, icon, shelf, order = "Background", "running", Shelf.WORK, 22
    about = "These go on after the window closes, and give way to the chat. Changes and reports still need your yes."

    def build(self) -> None:
        self._shown: Sequence[wire.BackgroundTask] | None = None
        self._unfolded: set[str] = set()
        self.request = Entry(hint="Such as: summarise the annual report")
        self.request.returnPressed.connect(self._start)
        self.top.addLayout(row(self.request, Button("Start", self._start, "primary"), grow=self.request))
        self._list = self.add(Section(empty="No background task has run since Sayso started."))
        poll = QTimer(self, interval=_POLL_MILLISECONDS)
        poll.timeout.connect(lambda: self.refresh() if self.isVisible() and self.shell.is_online else None)
        poll.start()

    def refresh(self) -> None:
        request = wire.ListBackgroundTasksRequest()
        self.call(lambda c: list(BackgroundServiceStub(c.channel).ListBackgroundTasks(request).tasks), self._show)

    def _start(self) -> None:
        if words := self.request.text().strip():
            shell = self.shell
            request = wire.StartBackgroundTaskRequest(workspace=shell.workspace, request=words, client=shell.link.name)
            self.request.clear()
            self.change(lambda client: BackgroundServiceStub(client.channel).StartBackgroundTask(request))

    def _show(self, tasks: Sequence[wire.BackgroundTask]) -> None:
        if tasks != self._shown:
            self._shown = tasks
            self._list.fill(map(self._row, tasks))

    def _row(self, task: wire.BackgroundTask) -> QWidget:
        controls: list[QWidget] = [Badge(f"Remote: {task.remote_model}", "warning")] if task.remote_model else []
        if task.state == task.STATE_ENDED:
            status = enum_word(TaskResult.Status.Name(task.status))
            controls.append(Badge(wording.titled(status), _TONES.get(status, "plain")))
        else:
            state = "Running" if task.state == task.STATE_RUNNING else "Report waits for a yes"
            controls += [Button("Cancel", partial(self._cancel, task.task_id)), Badge(state, "accent")]
        facts = [wording.when(task.start_time), wording.short_path(task.workspace), task.activity]
        report = wording.file_name(task.report) or (task.report_problem and f"No report: {task.report_problem}")
        head = Row(_title(task.request), f"{' · '.join(filter(None, facts))}\n{report}".strip(), *controls)
        result = task.message.rstrip() or "There is no result yet."
        fold = Fold(head, lambda: [frame(row(Passage(result, tallest=_TALLEST)), margin=10)])
        fold.toggled.connect(lambda is_open: (self._unfolded.add if is_open else self._unfolded.discard)(task.task_id))
        if task.task_id in self._unfolded:
            fold.unfold(True)
        return fold

    def _cancel(self, task_id: str) -> None:
        request = wire.CancelBackgroundTaskRequest(task_id=task_id)
        self.change(lambda client: BackgroundServiceStub(client.channel).CancelBackgroundTask(request))


def _title(text: str) -> str:
    return wording.shortened(wording.one_line(" ".join(text.split())), _LONGEST_TITLE)


def _spelt(turn: wire.ConversationTurn) -> str:
    remote = f" (remote model {turn.remote_model})" * bool(turn.remote_model)
    return f"{wording.when(turn.time)}\nYou: {turn.request}\nSayso{remote}: {wording.without_block_art(turn.reply)}"


def _announce(chat: Chat, last: wire.ReadConversationResponse) -> None:
    turn = last.turn
    said = f"You: {_title(turn.request)}\nSayso: {_title(turn.reply)}"
    chat.banner.say(f"Going on from {wording.when(turn.time)}.\n{said}", "accent")
