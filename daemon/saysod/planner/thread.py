"""What a conversation remembers of its last request."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Self

from saysod.verbs.notation import Call
from saysod.verbs.registry import VERBS

_MOST_STORED_PATHS = 10_000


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
    is_in_doubt: bool = False
    """The question was about the calls themselves, so the answer may confirm or correct them."""
    asked_about: str = ""
    """The words of the request that the question was about, if it was about some."""

    @classmethod
    def from_json(cls, stored: str) -> Self:
        values = json.loads(stored)
        calls = [Call(**call) for call in values.pop("calls", ())]
        return cls(calls=calls, **values) if all(call.verb in VERBS for call in calls) else cls()

    def as_json(self) -> str:
        """Too many files are left out altogether, so that "them" never means only some."""
        own = vars(self).items()
        kept = {name: value for name, value in own if not (isinstance(value, list) and len(value) > _MOST_STORED_PATHS)}
        return json.dumps(kept, default=asdict)

    def begin(self, request: str, calls: Sequence[Call], earlier: Self, is_a_correction: bool) -> None:
        self.request, self.calls, self.awaits_answer = request, calls, False
        # Until a correction is carried out, what it corrects is still there to be taken back.
        self.task_id = earlier.task_id if is_a_correction else None
        self.paths = self.paths_before = earlier.paths_before if is_a_correction else earlier.paths

    def answered_with(self, answer: str) -> str:
        if self.asked_about and self.request.count(self.asked_about) == 1:
            return self.request.replace(self.asked_about, answer.rstrip(".!"))
        return f"{self.request.rstrip('.?!')}: {answer}"

    def finish(self, task_id: str | None, paths: Sequence[str]) -> None:
        self.task_id, self.paths = task_id, paths


AFTER_A_STEP = Thread(paths=())
"""What a later part of a request follows. Its files are not known until the rehearsal."""
