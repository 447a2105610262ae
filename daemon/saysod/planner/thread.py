"""What a conversation remembers of its last request."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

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
    paths_before: Sequence[str] | None = None
    """Those that it began with, as a correction of it does again."""
    awaits_answer: bool = False

    def begin(self, request: str, calls: Sequence[Call], earlier: Self, is_a_correction: bool) -> None:
        self.request, self.calls, self.awaits_answer = request, calls, False
        # Until a correction is carried out, what it corrects is still there to be taken back.
        self.task_id = earlier.task_id if is_a_correction else None
        self.paths = self.paths_before = earlier.paths_before if is_a_correction else earlier.paths

    def finish(self, task_id: str | None, paths: Sequence[str]) -> None:
        self.task_id, self.paths = task_id, paths
