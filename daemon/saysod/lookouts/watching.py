"""Noticing that a folder has changed. What changed is always found by listing it, so no event has to be trusted."""

import os
from collections.abc import Collection
from contextlib import suppress

from watchdog import events
from watchdog.observers.api import BaseObserver, ObservedWatch

from saysod.automations.rule import Source

_WANTED: list[type[events.FileSystemEvent]] = [
    *(events.FileCreatedEvent, events.FileMovedEvent, events.FileClosedEvent),
    *(events.DirCreatedEvent, events.DirMovedEvent, events.EventsLostEvent),
]


class Watch(events.FileSystemEventHandler):
    def __init__(self, source: Source, observer: BaseObserver) -> None:
        self.changes = 0
        """Goes up with each sign of one."""
        self.fault = ""
        """Why no events come, if none do."""
        self._source = source
        self._observer = observer
        self._watch: ObservedWatch | None = None
        self._identity: tuple[int, int] | None = None
        self._mtime_ns = 0

    def dispatch(self, event: events.FileSystemEvent) -> None:
        self.changes += 1

    def check(self) -> None:
        """Follows a folder that goes, comes back or is replaced. Its own time gives away most of what events miss."""
        try:
            status = os.stat(self._source.folder)
            identity, mtime_ns = (status.st_dev, status.st_ino), status.st_mtime_ns
        except OSError:
            identity, mtime_ns = None, 0
        # A folder that is deleted and made again can get its old inode, and its watch may end only after the next look.
        has_ended = any(each.watch == self._watch and not each.is_alive() for each in list(self._observer.emitters))
        if (identity, mtime_ns) == (self._identity, self._mtime_ns) and not has_ended:
            return
        if identity != self._identity or has_ended:
            self.stop()
            if identity:
                self.start()
        self._identity, self._mtime_ns = identity, mtime_ns
        self.changes += 1

    def start(self) -> None:
        folder, deep = self._source
        try:
            self._watch = self._observer.schedule(self, folder, recursive=deep, event_filter=_WANTED)
            self.fault = ""
        except OSError as error:
            self.fault = error.strerror or str(error)

    def stop(self) -> None:
        if self._watch:
            with suppress(KeyError):
                self._observer.unschedule(self._watch)
        self._watch = None


class Watches:
    """One for each folder, however many rules share it."""

    def __init__(self) -> None:
        self._observer: BaseObserver | None = None
        self._watches: dict[Source, Watch] = {}

    def __getitem__(self, source: Source) -> Watch:
        return self._watches[source]

    def keep(self, sources: Collection[Source]) -> None:
        for source in self._watches.keys() - sources:
            self._watches.pop(source).stop()
        for source in sources:
            if source not in self._watches:
                self._watches[source] = Watch(source, self._started())
            self._watches[source].check()

    def close(self) -> None:
        if self._observer:
            self._observer.stop()

    def _started(self) -> BaseObserver:
        if not self._observer:
            from watchdog.observers import Observer

            self._observer = Observer()
            self._observer.start()
        return self._observer
