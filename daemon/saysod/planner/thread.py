"""What a conversation remembers of its last request."""

from collections.abc import Sequence
from dataclasses import dataclass

from saysod.verbs.notation import Call


@dataclass
class Thread:
    request: str = ""
    calls: Sequence[Call] = ()
    """What was planned for it, whether or not that was done."""
    task_id: str | None = None
    """Set if it changed files."""
    paths: Sequence[str] | None = None
    """The files that the last finished request ended with."""
    awaits_answer: bool = False

    def begin(self, request: str, calls: Sequence[Call]) -> None:
        self.request, self.calls, self.task_id, self.awaits_answer = request, calls, None, False

    def finish(self, task_id: str | None, paths: Sequence[str]) -> None:
        self.task_id, self.paths = task_id, paths
