"""What every connection shares: the look-up that guards it, its limits, and being cancelled."""

import asyncio
import socket
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from saysod.progress import Progress
from saysod.settings.web import WebSettings
from saysod.web.rules import Unfetched, check_public

SECONDS_TO_CONNECT = 10

_POLL_SECONDS = 0.05
# Not the loop's own pool, for which a cancelled task would have to wait.
_RESOLVERS = ThreadPoolExecutor(32, "resolver")

Value = TypeVar("Value")


async def public_addresses(host: str) -> list[str]:
    """Connect to one of these and never to the name, which could be given another address by then."""
    try:
        found = await asyncio.wrap_future(_RESOLVERS.submit(socket.getaddrinfo, host, None, type=socket.SOCK_STREAM))
    except (OSError, ValueError):
        raise Unfetched(f"No site called {host} was found. Check the address and your connection.") from None
    addresses = list(dict.fromkeys(str(address) for *_, (address, *_) in found))
    for address in addresses:
        check_public(host, address)
    return addresses


@asynccontextmanager
async def deadline(settings: WebSettings) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(seconds := settings.web_timeout_seconds):
            yield
    except TimeoutError:
        raise Unfetched(f"It took longer than the limit of {seconds:g} s (the setting web_timeout_seconds).") from None


def check_size(settings: WebSettings, size: int) -> None:
    if size > (limit := settings.web_download_megabytes) * 10**6:
        raise Unfetched(f"It is larger than the limit of {limit} MB (the setting web_download_megabytes).")


def finish(work: Coroutine[Any, Any, Value], progress: Progress) -> Value:
    """Blocks. If the task is cancelled, so is the work, which closes its connections and programs first."""

    async def watch() -> Value:
        running = asyncio.create_task(work)
        while not (await asyncio.wait([running], timeout=_POLL_SECONDS))[0]:
            if progress.cancelled and not running.cancelling():
                running.cancel()
        progress.check()
        return running.result()

    return asyncio.run(watch())


async def each(
    visit: Callable[[str], Awaitable[Value]], urls: Sequence[str], at_once: int, activity: str, progress: Progress
) -> dict[str, Value | Unfetched]:
    turns, done = asyncio.Semaphore(at_once), dict[str, Value | Unfetched]()

    async def attempt(url: str) -> None:
        async with turns:
            if not progress.cancelled:
                progress.report(activity, len(done), len(urls))
            try:
                done[url] = await visit(url)
            except Unfetched as error:
                done[url] = error

    async with asyncio.TaskGroup() as attempts:
        for url in urls:
            attempts.create_task(attempt(url))
    return {url: done[url] for url in urls}
