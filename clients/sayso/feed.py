"""Reads a server stream on a thread of its own."""

import os
import queue
import threading
from collections.abc import Iterator
from typing import Generic, Self, TypeVar

import grpc

from sayso.errors import ClientError

Event = TypeVar("Event")


class Feed(Generic[Event]):
    """The events of a stream, which `select` can wait for together with the keyboard.

    gRPC answers the daemon's keepalive pings only while a read is pending, so a client that stopped reading
    to wait for its user would be taken for dead. For the same reason the queue has no bound.
    """

    def __init__(self, stream: "grpc._CallIterator[Event]") -> None:
        self._stream = stream
        self._events: queue.SimpleQueue[Event | Exception] = queue.SimpleQueue()
        self._waiting = os.eventfd(0, os.EFD_SEMAPHORE | os.EFD_CLOEXEC)
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stream.cancel()
        self._reader.join()
        os.close(self._waiting)

    def fileno(self) -> int:
        """Readable while an event waits."""
        return self._waiting

    def is_empty(self) -> bool:
        return self._events.empty()

    def take(self) -> Event:
        """Waits for the next event. The end of the stream is an error: callers leave at the event they want."""
        os.eventfd_read(self._waiting)
        event = self._events.get()
        if isinstance(event, Exception):
            raise event
        return event

    def _read(self) -> None:
        for event in self._until_end():
            self._events.put(event)
            os.eventfd_write(self._waiting, 1)

    def _until_end(self) -> Iterator[Event | Exception]:
        try:
            yield from self._stream
        except grpc.RpcError as error:
            yield error
        else:
            yield ClientError("The daemon has stopped. The next command starts it again.")
