"""Calls the daemon off the UI thread, and hands what comes back to the UI thread."""

import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import TypeVar

import grpc
from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from sayso import launcher
from sayso.client import Client
from sayso.errors import ClientError, explain
from sayso_api.locations import Locations

OFFLINE = "Sayso's background service is not running."

Reply = TypeVar("Reply")
Failed = Callable[[str], object]


class Call:
    """A call under way. Once it is cancelled, or its owner is deleted, none of its callbacks runs."""

    def __init__(self, link: "Link", owner: QObject) -> None:
        self._link, self._owner = link, owner
        self._lock = threading.Lock()
        self._client: Client | None = None
        self._cancelled = False

    def cancel(self) -> None:
        """Closes the connection, which ends a stream and cancels its task."""
        with self._lock:
            self._cancelled = True
            if self._client:
                self._client.channel.close()

    def start(self, work: Callable[[Client], Reply], done: Callable[[Reply], object] | None, failed: Failed) -> None:
        def run() -> None:
            try:
                with self._connect() as client:
                    reply = work(client)
            except grpc.RpcError as error:
                gone = error.code() in (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.CANCELLED)
                self.post(failed, OFFLINE if gone else explain(error))
            except (ClientError, OSError, ValueError) as error:
                self.post(failed, str(error))
            else:
                if done:
                    self.post(done, reply)

        threading.Thread(target=run, daemon=True).start()

    def post(self, callback: Callable[[Reply], object], value: Reply) -> None:
        self._link.posted.emit(partial(self._deliver, callback, value))

    def _deliver(self, callback: Callable[[Reply], object], value: Reply) -> None:
        if not isValid(self._owner):
            self.cancel()
        elif not self._cancelled:
            callback(value)

    def _connect(self) -> Client:
        """Each call has a connection of its own, so a restart of the daemon leaves nothing to mend."""
        with self._lock:
            if self._cancelled or not launcher.is_listening(self._link.locations):
                raise ClientError(OFFLINE)
            self._client = Client(self._link.locations)
            return self._client


class Link(QObject):
    """`work` runs on another thread and must touch no widget. Callbacks run on the UI thread."""

    posted = Signal(object)

    def __init__(self, locations: Locations, name: str) -> None:
        super().__init__()
        self.locations = locations
        self.name = name
        """What the ledger calls this client."""
        self.posted.connect(self._run, Qt.ConnectionType.QueuedConnection)

    def call(
        self, owner: QObject, work: Callable[[Client], Reply], done: Callable[[Reply], object] | None, failed: Failed
    ) -> Call:
        call = Call(self, owner)
        call.start(work, done, failed)
        return call

    def stream(
        self,
        owner: QObject,
        work: Callable[[Client], Iterable[Reply]],
        each: Callable[[Reply], object],
        failed: Failed,
        ended: Callable[[], object] = lambda: None,
    ) -> Call:
        call = Call(self, owner)

        def read(client: Client) -> None:
            for event in work(client):
                call.post(each, event)

        call.start(read, lambda _: ended(), failed)
        return call

    def is_listening(self) -> bool:
        with suppress(ClientError, OSError):
            return launcher.is_listening(self.locations)
        return False

    def start_daemon(self, failed: Failed) -> None:
        def start() -> None:
            try:
                launcher.start(self.locations)
            except (ClientError, OSError) as error:
                self.posted.emit(partial(failed, str(error)))

        threading.Thread(target=start, daemon=True).start()

    def _run(self, callback: Callable[[], None]) -> None:
        callback()
