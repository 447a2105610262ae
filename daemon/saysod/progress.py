"""How blocking work reports its progress and learns that it should stop."""

import time
from collections.abc import Callable

from saysod.errors import Cancelled

_REPORT_EVERY_SECONDS = 0.1


class Progress:
    """Shared between a worker thread and its owner. The callbacks run on the worker's thread."""

    def __init__(
        self,
        on_report: Callable[[str, int, int], None] = lambda *_: None,
        on_output: Callable[[str], None] = lambda _: None,
    ) -> None:
        self.output = on_output
        self._on_report = on_report
        self.cancelled = False
        self.activity = ""
        self.remote_model = ""
        """Set by a model that sends this work's text off the machine."""
        self.task_id = ""
        self.conversation_id = ""
        """Set if the task is a turn of a conversation."""
        self.in_background = False
        """Nobody waits for this work, so it leaves the model to any that somebody does wait for."""
        self._next_report = 0.0

    def cancel(self) -> None:
        self.cancelled = True

    def check(self) -> None:
        if self.cancelled:
            raise Cancelled

    def report(self, activity: str, done: int = 0, total: int = 0) -> None:
        """Cheap enough to call for every file. Raises Cancelled once the owner has asked to stop."""
        self.check()
        now = time.monotonic()
        if activity != self.activity or now >= self._next_report:
            self.activity, self._next_report = activity, now + _REPORT_EVERY_SECONDS
            self._on_report(activity, done, total)
