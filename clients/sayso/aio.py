"""The synchronous client, for the programs that serve a protocol on an event loop."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sayso.client import Client, connect
from sayso.errors import explained
from sayso.feed import Event, Feed


@asynccontextmanager
async def connected() -> AsyncIterator[Client]:
    """Connecting for each piece of work is what carries a long-lived program across the daemon's restarts."""
    with explained(), await asyncio.to_thread(connect) as client:
        yield client


async def take(feed: Feed[Event]) -> Event:
    """Holds no thread while it waits, and loses no event when it is cancelled."""
    loop, arrived = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(feed, arrived.set)
    try:
        await arrived.wait()
    finally:
        loop.remove_reader(feed)
    return feed.take()
