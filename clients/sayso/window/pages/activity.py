from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from sayso.client import Client
from sayso.desktop import wording
from sayso.desktop.forms import Fold, Row, Section
from sayso.desktop.link import Call
from sayso.desktop.widgets import Badge, Button, Entry, Passage, frame, row
from sayso.window.page import Page, Shelf
from sayso_api.v1.common_pb2 import TaskResult
from sayso_api.v1.ledger_pb2 import SearchLedgerRequest, SearchLedgerResponse, VerifyLedgerRequest, VerifyLedgerResponse
from sayso_api.v1.tasks_pb2 import ListHistoryRequest, ListHistoryResponse, RunTaskRequest

_PAGE = 40
_MOST_UNDOABLE = 2000
_TYPING_MILLISECONDS = 200
_TONES = {"done": "good", "failed": "bad", "refused": "bad", "needs_information": "warning", "": "accent"}
_Found = tuple[SearchLedgerResponse, dict[str, ListHistoryResponse.Task]]


class Activity(Page):
    title, icon, shelf, order = "Activity", "clock", Shelf.WORK, 20
    about = "Everything that was asked, answered and changed."

    def build(self) -> None:
        self._fetching: Call | None = None
        self._starts = [0]
        """Where each page that the user has turned to begins."""
        self._last = 0
        self.header.addWidget(Button("Verify the ledger", self._verify))
        self.search = Entry(hint="Search requests, answers and file names")
        self.search.setClearButtonEnabled(True)
        self.top.addWidget(self.search)
        self._entries = self.add(Section(empty="Nothing was found."))
        self._newer = Button("Newer", lambda: self._turn(self._starts[:-1]))
        self._older = Button("Older", lambda: self._turn([*self._starts, self._last]))
        self.body.addLayout(row(self._newer, None, self._older))
        pause = QTimer(self, singleShot=True, interval=_TYPING_MILLISECONDS)
        pause.timeout.connect(lambda: self._turn([0]))
        self.search.textChanged.connect(lambda: pause.start())
        self.shell.files_changed.connect(self._refresh_if_open)
        QShortcut(QKeySequence("Ctrl+F"), self, self.search.setFocus)

    def take_focus(self) -> None:
        self.search.setFocus()

    def refresh(self) -> None:
        request = SearchLedgerRequest(words=self.search.text(), limit=_PAGE, before=self._starts[-1])

        def fetch(client: Client) -> _Found:
            history = client.tasks.ListHistory(ListHistoryRequest(limit=_MOST_UNDOABLE)).tasks
            return client.ledger.SearchLedger(request), {task.task_id: task for task in history if task.undoable}

        if self._fetching:
            self._fetching.cancel()
        self._fetching = self.call(fetch, self._show)

    def _refresh_if_open(self) -> None:
        if self.isVisible():
            self.refresh()

    def _turn(self, starts: list[int]) -> None:
        self._starts = starts
        self.refresh()

    def _show(self, found: _Found) -> None:
        page, undoable = found
        self._entries.fill(self._row(entry, undoable.get(entry.first.task_id)) for entry in page.entries)
        self._last = page.entries[-1].first.sequence if page.entries else 0
        self._newer.setVisible(len(self._starts) > 1)
        self._older.setVisible(page.has_more)

    def _row(self, entry: SearchLedgerResponse.Entry, undoable: ListHistoryResponse.Task | None) -> QWidget:
        first = entry.first
        facts = " · ".join(filter(None, [wording.when(first.time), wording.short_path(entry.workspace), entry.client]))
        summary = wording.one_line(first.summary)
        if not first.task_id:
            return Row(f"{wording.titled(first.event)}: {summary}".removesuffix(": "), facts, icon="sliders")
        undo = [Button("Undo", partial(self._undo, undoable))] if undoable else []
        status = Badge(wording.titled(entry.status or "running"), _TONES.get(entry.status, "plain"))
        outcome = wording.one_line(entry.outcome) if wording.BLOCKS.isdisjoint(entry.outcome) else ""
        return Fold(Row(summary, f"{outcome}\n{facts}".strip(), *undo, status), self._records(first.task_id))

    def _records(self, task_id: str) -> Callable[[], list[QWidget]]:
        def read(client: Client) -> str:
            return "\n".join(
                f"{wording.local_time(record.time)[-8:]}  {record.event:<11} {record.summary}"
                for record in client.records(task_id)
            )

        def make() -> list[QWidget]:
            records = Passage(code=True)
            self.shell.link.call(records, read, records.setText, self.show_error)
            return [frame(row(records), margin=10)]

        return make

    def _undo(self, task: ListHistoryResponse.Task) -> None:
        def done(result: TaskResult) -> None:
            self.banner.say(result.message, "good" if result.status == TaskResult.STATUS_DONE else "warning")
            self.refresh()

        undo = RunTaskRequest.Undo(task_id=task.task_id)
        self.shell.run_task(self, RunTaskRequest(workspace=task.workspace, undo=undo), done)

    def _verify(self) -> None:
        def show(verdict: VerifyLedgerResponse) -> None:
            if verdict.problems:
                self.show_error("\n".join(verdict.problems[:5]))
            else:
                self.show_notice(f"The ledger is intact: {wording.counted(verdict.records, 'record')}.")

        self.call(lambda client: client.ledger.VerifyLedger(VerifyLedgerRequest()), show)
