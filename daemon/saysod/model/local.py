"""The model on this machine: one child process, and a queue for it."""

import heapq
import itertools
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from saysod.catalogue import hardware
from saysod.catalogue.library import Library
from saysod.child import Child, ChildFailed, Limits
from saysod.errors import Cancelled, SaysoError
from saysod.model.interface import Priority, Prompt, Reply
from saysod.progress import Progress
from saysod.settings import Settings
from saysod.storage import DocumentFile

_POLL_SECONDS = 0.05
# A task's prompts come close together, and background work in between would cost them their evaluated beginning.
_QUIET_SECONDS = 2


@dataclass(frozen=True)
class Setup:
    """The child loads the model again whenever one of these changes."""

    name: str
    path: str
    size_bytes: int
    layers: int
    context_tokens: int
    threads: int
    gpu_layers: int


class LocalModel:
    def __init__(self, library: Library, settings: DocumentFile[Settings]) -> None:
        self._library = library
        self._settings = settings
        self._child = Child(keeps_state=True)
        self._changed = threading.Condition()
        self._waiting: list[tuple[bool, Priority, int]] = []
        self._arrivals = itertools.count()
        self._busy = False
        self._quiet_from = 0.0

    @property
    def is_loaded(self) -> bool:
        return self._child.is_running

    def load(self, progress: Progress) -> None:
        self.count_tokens([], progress)

    def unload(self) -> None:
        self._child.close()

    def complete(self, prompt: Prompt, progress: Progress, on_text: Callable[[str], None] | None = None) -> Reply:
        if progress.in_background:
            reply = self._complete_giving_way(prompt, progress)
            if on_text:
                on_text(reply.text)
        else:
            reply = self._call("complete", prompt, prompt.priority, Relay(progress, on_text))
        return reply

    def count_tokens(self, texts: Sequence[str], progress: Progress) -> list[int]:
        counts: list[int] = self._call("count_tokens", list(texts), Priority.READING, progress)
        return counts

    def _complete_giving_way(self, prompt: Prompt, progress: Progress) -> Reply:
        """Breaks off whenever an interactive prompt waits, and starts again after it."""
        while True:
            try:
                reply: Reply = self._call("complete", prompt, prompt.priority, Relay(progress, None, self._is_wanted))
                return reply
            except Cancelled:
                progress.check()

    def _is_wanted(self) -> bool:
        with self._changed:
            return self._busy and not all(in_background for in_background, _, _ in self._waiting)

    def _call(self, function: str, argument: object, priority: Priority, progress: Progress) -> Any:
        settings = self._settings.load()
        model = self._library.active(settings.model)
        threads = settings.threads or hardware.usable_cores()
        setup = Setup(
            model.name,
            str(model.path),
            model.size_bytes,
            model.layers,
            settings.context_tokens,
            threads,
            settings.gpu_layers,
        )
        with self._turn(priority, progress):
            self._child.idle_seconds = 60 * settings.idle_model_minutes
            try:
                target = f"saysod.model.engine:{function}"
                return self._child.call(target, setup, argument, progress, limits=Limits(), progress=progress)
            except ChildFailed as failure:
                raise SaysoError(
                    f"The model {model.name} {failure.cause}. Nothing was changed. The next request loads it again."
                ) from failure

    @contextmanager
    def _turn(self, priority: Priority, progress: Progress) -> Iterator[None]:
        ticket = progress.in_background, priority, next(self._arrivals)
        with self._changed:
            heapq.heappush(self._waiting, ticket)
            try:
                while self._busy or self._waiting[0] != ticket or self._is_too_soon(progress):
                    progress.report("Waiting for the model")
                    self._changed.wait(_POLL_SECONDS)
            finally:
                self._waiting.remove(ticket)
                heapq.heapify(self._waiting)
            self._busy = True
        try:
            if progress.in_background:
                progress.report("Thinking")
            yield
        finally:
            with self._changed:
                self._busy = False
                if not progress.in_background:
                    self._quiet_from = time.monotonic() + _QUIET_SECONDS
                self._changed.notify_all()

    def _is_too_soon(self, progress: Progress) -> bool:
        return progress.in_background and time.monotonic() < self._quiet_from


class Relay(Progress):
    """The task's own progress, except that the model's text goes only to whoever asked for it."""

    def __init__(
        self, progress: Progress, on_text: Callable[[str], None] | None, must_give_way: Callable[[], bool] = bool
    ) -> None:
        self._progress = progress
        self._must_give_way = must_give_way
        self._gives_way = False
        self.in_background = progress.in_background
        self.output = on_text or (lambda _: None)

    @property
    def cancelled(self) -> bool:  # type: ignore[override]
        self._gives_way = self._gives_way or self._must_give_way()
        return self._progress.cancelled or self._gives_way

    def report(self, activity: str, done: int = 0, total: int = 0) -> None:
        self._progress.report(activity, done, total)
