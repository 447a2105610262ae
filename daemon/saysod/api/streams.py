"""Between blocking work on threads and gRPC streams on the event loop."""

import asyncio
import math
import threading
import time
from collections import deque
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress
from typing import Generic, TypeVar

from sayso_api.v1 import common_pb2
from saysod.errors import SaysoError
from saysod.progress import Progress
from saysod.wording import valid_unicode

Item = TypeVar("Item")

_MOST_HELD = 1024


class FellBehind(SaysoError):
    def __init__(self) -> None:
        super().__init__("This client fell too far behind. Connect again.")


class Mailbox(Generic[Item]):
    """Any thread may post without blocking. A slow reader misses what is expendable, and is then cut off.

    That happens when too much waits, or when the reader has taken nothing for `patience_seconds`. What waited is let
    go at once, and `on_cut_off` runs on the event loop: a reader that is stuck in a write would learn of it too late.
    """

    def __init__(self, on_cut_off: Callable[[], object] = lambda: None, patience_seconds: float = math.inf) -> None:
        self._loop = asyncio.get_running_loop()
        self._on_cut_off = on_cut_off
        self._patience_seconds = patience_seconds
        self._lock = threading.Lock()
        self._items: deque[Item] = deque()
        self._arrived = asyncio.Event()
        self._last_kept_up = time.monotonic()
        self._is_cut_off = False

    def post(self, item: Item, expendable: bool = False) -> None:
        with self._lock:
            if self._is_cut_off or (expendable and len(self._items) >= _MOST_HELD // 2):
                return
            if not self._items:
                self._last_kept_up = time.monotonic()
            if len(self._items) < _MOST_HELD and time.monotonic() - self._last_kept_up <= self._patience_seconds:
                self._items.append(item)
            else:
                self._is_cut_off = True
                self._items.clear()
                self._call_on_loop(self._on_cut_off)
        self._call_on_loop(self._arrived.set)

    async def take(self) -> Item:
        while True:
            self._arrived.clear()
            with self._lock:
                if self._is_cut_off:
                    raise FellBehind
                if self._items:
                    self._last_kept_up = time.monotonic()
                    return self._items.popleft()
            await self._arrived.wait()

    def _call_on_loop(self, callback: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # The loop is closed when the daemon is on its way out.
            self._loop.call_soon_threadsafe(callback)


def progress_message(activity: str, done: int, total: int) -> common_pb2.Progress:
    return common_pb2.Progress(activity=valid_unicode(activity), done=done, total=total)


async def reporting(work: Callable[[Progress], Item]) -> AsyncGenerator[common_pb2.Progress | Item, None]:
    """Run `work` on a thread and yield its reports, then its result. Closing the generator cancels it."""
    reports: Mailbox[common_pb2.Progress | None] = Mailbox()
    progress = Progress(lambda *report: reports.post(progress_message(*report), expendable=True))
    worker = asyncio.get_running_loop().run_in_executor(None, work, progress)
    worker.add_done_callback(lambda _: reports.post(None))
    try:
        while (report := await reports.take()) is not None:
            yield report
        yield worker.result()
    finally:
        progress.cancel()
        worker.cancel()  # Nobody will collect its Cancelled.
