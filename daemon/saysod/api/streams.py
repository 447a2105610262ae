"""Between blocking work on threads and gRPC streams on the event loop."""

import asyncio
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
    """Any thread may post without blocking. A slow reader misses what is expendable, and is then cut off."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._items: deque[Item] = deque()
        self._arrived = asyncio.Event()
        self._overflowed = False

    def post(self, item: Item, expendable: bool = False) -> None:
        if len(self._items) < (_MOST_HELD // 2 if expendable else _MOST_HELD):
            self._items.append(item)
        elif not expendable:
            self._overflowed = True
        with suppress(RuntimeError):  # The loop is closed when the daemon is on its way out.
            self._loop.call_soon_threadsafe(self._arrived.set)

    async def take(self) -> Item:
        while not self._items:
            self._arrived.clear()
            await self._arrived.wait()
        if self._overflowed:
            raise FellBehind
        return self._items.popleft()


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
