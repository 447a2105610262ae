"""Installs a model, and shows how far it has got."""

import os
from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QProgressBar, QWidget

from sayso.client import Client
from sayso.desktop import wording
from sayso.desktop.link import Call
from sayso.desktop.widgets import Button, Text, column, row
from sayso.window.page import Page
from sayso_api.v1.common_pb2 import Progress
from sayso_api.v1.models_pb2 import ImportModelRequest, ImportModelResponse, Model, PullModelRequest, PullModelResponse

_STEPS = 1000
_Event = PullModelResponse | ImportModelResponse


def describe(model: Model) -> str:
    memory = f"needs about {wording.size(model.memory_bytes)} of memory"
    return " · ".join([wording.size(model.size_bytes), memory, *["trained to use tools"] * model.agent])


class Download(QWidget):
    """Hidden while nothing is being installed. The page is refreshed at the start and at the end."""

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.is_running = False
        self.offer = ""
        """After a refusal, the name of the next model that fits."""
        self._page = page
        self._call: Call | None = None
        self.activity = Text(look="small")
        self.bar = QProgressBar(textVisible=False)
        progress = column(self.activity, self.bar, spacing=6)
        self.setLayout(row(progress, Button("Pause", self._end), spacing=14, grow=progress))
        self.hide()

    def pull(self, name: str) -> None:
        self._start(lambda client: client.models.PullModel(PullModelRequest(name=name)))

    def bring_in(self, path: bytes) -> None:
        self._start(lambda client: client.models.ImportModel(ImportModelRequest(path=os.path.abspath(path))))

    def _start(self, work: Callable[[Client], Iterable[_Event]]) -> None:
        self._page.banner.say("")
        self.is_running = True
        self._show(Progress(activity="Starting"))
        self._call = self._page.shell.link.stream(self, work, self._hear, self._fail, self._end)
        self.show()
        self._page.refresh()

    def _hear(self, event: _Event) -> None:
        if event.HasField("progress"):
            self._show(event.progress)
        elif event.HasField("installed"):
            self._page.show_notice(f"{event.installed.title} is installed.")
        elif isinstance(event, PullModelResponse):
            self.offer, title = event.refused.next.name, event.refused.next.title
            self._page.show_error(event.refused.reason + (f" {title} is the next that fits." if title else ""))

    def _show(self, progress: Progress) -> None:
        self.bar.setMaximum(_STEPS if progress.total else 0)
        self.bar.setValue(_STEPS * progress.done // max(progress.total, 1))
        amount = f": {wording.size(progress.done)} of {wording.size(progress.total)}" if progress.total > 1e6 else "…"
        self.activity.setText(progress.activity + amount)

    def _fail(self, message: str) -> None:
        self._page.show_error(message)
        self._end()

    def _end(self) -> None:
        if self._call:
            self._call.cancel()
        self.is_running = False
        self.hide()
        self._page.refresh()
