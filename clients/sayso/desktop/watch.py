"""Keeps in touch with the daemon: whether it runs, what it is doing, and the cards that wait."""

import time
from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer, Signal

from sayso.client import Client
from sayso.desktop.link import Call, Link
from sayso_api.v1.approvals_pb2 import Approval, WatchApprovalsRequest, WatchApprovalsResponse
from sayso_api.v1.common_pb2 import TaskResult
from sayso_api.v1.daemon_pb2 import GetStatusResponse

TRAY, WINDOW = "sayso tray", "sayso window"

_POLL_SECONDS = 1


class Watch(QObject):
    changed = Signal()
    """Of `status` or `cards`."""
    opened = Signal(Approval)
    closed = Signal(str)
    """Also for each open card when the daemon is lost, or `approve` is switched off."""
    receipt = Signal(TaskResult)

    def __init__(self, parent: QObject, link: Link) -> None:
        super().__init__(parent)
        self.status: GetStatusResponse | None = None
        """None while the daemon cannot be reached."""
        self.cards: dict[str, Approval] = {}
        self._link = link
        self._approves = False
        self._watching: Call | None = None
        self._polling: Call | None = None
        self._timer = QTimer(self, interval=_POLL_SECONDS * 1000)
        self._timer.timeout.connect(self._connect)
        self._timer.start()
        self._connect()

    def approve(self, on: bool) -> None:
        """While this is on, the daemon counts on this client to show every card."""
        self._approves = on
        if on:
            self._connect()
        else:
            self._hang_up()

    def stop(self) -> None:
        self._timer.stop()
        self.approve(False)
        if self._polling:
            self._polling.cancel()

    def _connect(self) -> None:
        if not self._polling:
            self._polling = self._link.stream(self, _statuses, self._take_status, self._lose_status)
        if self._approves and self.status and not self._watching:
            request = WatchApprovalsRequest(client=self._link.name)
            self._watching = self._link.stream(
                self, lambda client: client.approvals.WatchApprovals(request), self._take, self._hang_up, self._hang_up
            )

    def _take_status(self, status: GetStatusResponse) -> None:
        self.status = status
        self._connect()
        self.changed.emit()

    def _lose_status(self, _: str) -> None:
        self.status = self._polling = None
        self.changed.emit()

    def _take(self, event: WatchApprovalsResponse) -> None:
        match event.WhichOneof("event"):
            case "opened":
                self.cards[event.opened.id] = event.opened
                self.opened.emit(event.opened)
            case "closed":
                self.cards.pop(event.closed.id, None)
                self.closed.emit(event.closed.id)
            case "receipt":
                self.receipt.emit(event.receipt)
        self.changed.emit()

    def _hang_up(self, _: str = "") -> None:
        if self._watching:
            self._watching.cancel()
            self._watching = None
            while self.cards:
                self.closed.emit(self.cards.popitem()[0])
            self.changed.emit()


def _statuses(client: Client) -> Iterator[GetStatusResponse]:
    last = None
    while True:
        if (status := client.status()) != last:
            yield (last := status)
        time.sleep(_POLL_SECONDS)
