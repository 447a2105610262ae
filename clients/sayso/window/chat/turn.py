"""One request in the chat: its steps as they happen, its cards, and its result."""

import json
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget

from sayso.desktop import wording
from sayso.desktop.cards import words
from sayso.desktop.cards.card import Card
from sayso.desktop.link import Link
from sayso.desktop.widgets import Button, Text, clear, column, frame, row
from sayso.window.chat import results
from sayso.window.chat.agents import badges
from sayso.window.chat.answer import Answer
from sayso.window.chat.tools import State, ToolCard
from sayso_api.v1.approvals_pb2 import Approval
from sayso_api.v1.common_pb2 import Progress, TaskResult
from sayso_api.v1.tasks_pb2 import RunTaskResponse

_MOST_TOOL_CARDS = 8
_LONGEST_OUTPUT = 20_000
_LONGEST_REQUEST = 2000
_WIDEST_BUBBLE = 480
_STATES: dict[int, State] = {
    TaskResult.STATUS_DONE: "Complete",
    TaskResult.STATUS_PREVIEWED: "Complete",
    TaskResult.STATUS_FAILED: "Failed",
    TaskResult.STATUS_REFUSED: "Failed",
}


class Turn(QWidget):
    asking = Signal(Card)
    ended = Signal()

    def __init__(self, link: Link, request: str, undo: Callable[[TaskResult], object]) -> None:
        super().__init__()
        self.task_id = ""
        self.result: TaskResult | None = None
        self.card: Card | None = None
        self.tools = [ToolCard()]
        self.answer = Answer()
        self._link, self._undo = link, undo
        self._steps: list[str] = []
        self._output = ""
        said = Text(wording.shortened(request, _LONGEST_REQUEST))
        widest = max(map(said.fontMetrics().horizontalAdvance, said.text().splitlines()), default=0)
        said.setFixedWidth(min(widest + 8, _WIDEST_BUBBLE))
        self._tools, self._cards, self._pictures, self._made = column(*self.tools, spacing=6), column(), row(), column()
        bubble = row(None, frame(row(said), "bubble", 11))
        self.setLayout(column(bubble, self._tools, self._cards, self.answer, self._pictures, self._made, spacing=10))
        self.answer.hide()
        self._show_progress(Progress(activity="Starting"))

    def hear(self, event: RunTaskResponse) -> None:
        match event.WhichOneof("event"):
            case "started":
                self.task_id = event.started.task_id
            case "progress" if not self.card:
                self._show_progress(event.progress)
            case "output":
                self._output = (self._output + event.output)[-_LONGEST_OUTPUT:]
                self._say(self._output)
            case "opened":
                self._ask(event.opened)
            case "closed":
                self._drop_card()
                self.tools[0].set_state("Running")
            case "result":
                self.finish(event.result)

    def finish(self, result: TaskResult) -> None:
        self.result = result
        self._drop_card()
        self._show_calls(result)
        if result.agents or result.remote_model:
            self._tools.insertLayout(0, badges(result))
        self._say(wording.without_block_art(result.message))
        if result.status == TaskResult.STATUS_DONE and result.HasField("card"):
            self._offer(result)
        self.ended.emit()

    def _show_progress(self, progress: Progress) -> None:
        if progress.activity not in (*self._steps, "Starting"):
            self._steps.append(progress.activity)
        count = f": {progress.done:,} of {progress.total:,}" if progress.total else "…"
        self.tools[0].describe(progress.activity + count, "\n".join(self._steps))
        self.tools[0].set_state("Running")

    def _ask(self, approval: Approval) -> None:
        self.tools[0].describe("Waiting for your answer", "\n".join(self._steps))
        self.tools[0].set_state("Waiting")
        self._steps.append(f"Asked: {words.headline(approval)}")
        self.card = Card(self._link, approval)
        self.card.setProperty("look", "card")
        self._cards.addWidget(self.card)
        self.answer.hide()
        self.asking.emit(self.card)
        QApplication.alert(self.window())

    def _drop_card(self) -> None:
        self.card = None
        clear(self._cards)

    def _say(self, text: str) -> None:
        self.answer.setText(text.strip("\n"))
        self.answer.setVisible(bool(text.strip()))

    def _show_calls(self, result: TaskResult) -> None:
        """A plan is done as a whole or not at all, so its calls share one state."""
        cards = [
            (wording.titled(call.pop("verb")), [f"{name}: {_plain(value)}" for name, value in call.items()])
            for call in json.loads(result.plan_json or "[]")
        ] or [("Planning", [])]
        if rest := cards[_MOST_TOOL_CARDS:]:
            cards[_MOST_TOOL_CARDS:] = [(wording.counted(len(rest), "more step"), [title for title, _ in rest])]
        output = self._output.strip()
        cards[-1][1].extend(["", *self._steps, *["", output] * (output not in result.message)])
        for position, (title, lines) in enumerate(cards):
            if position:
                self.tools.append(ToolCard())
                self._tools.addWidget(self.tools[-1])
            self.tools[position].describe(title, "\n".join(lines).strip())
            self.tools[position].set_state(_STATES.get(result.status, "Not done"))

    def _offer(self, result: TaskResult) -> None:
        self._made.setSpacing(0)
        for link in results.links(result):
            self._made.addLayout(row(link, None))
        self._made.addSpacing(6)
        undo = [Button("Undo", partial(self._undo, result))] if result.undoable else []
        self._made.addLayout(row(*undo, Button("Open the folder", partial(results.open_path, result.workspace)), None))
        self._link.call(self, lambda _: results.images(result), self._show_images, lambda _: None)

    def _show_images(self, images: list[QImage]) -> None:
        for image in images:
            self._pictures.addWidget(results.picture(image))
        self._pictures.addStretch()


def _plain(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
