"""Storing each finished task as a turn of its conversation."""

import threading
import time
from contextlib import suppress

from saysod.errors import Refusal, SaysoError
from saysod.gate.policy import Group
from saysod.memory.search import Search
from saysod.memory.turns import Turn
from saysod.planner.arguments import ONLY_TALK
from saysod.progress import Progress
from saysod.tasks.core import Core
from saysod.tasks.outcome import Outcome
from saysod.tasks.task import Task

_TALK = {*ONLY_TALK, "answer", "recall", "remember"}
_PAUSE_SECONDS = 10


def check_memory_is_on(core: Core) -> None:
    if not core.policy.load().is_on(Group.MEMORY):
        raise Refusal("The memory group is off, so nothing is recalled. `sayso policy enable memory` switches it on.")


class Recorder:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._conversations = core.services.conversations
        self._pause: threading.Timer | None = None

    def record(self, task: Task, outcome: Outcome) -> None:
        """A ready plan is no turn, unless it ran in the background. A failure is added to the outcome's message."""
        order, progress = task.order, task.progress
        if not (progress.conversation_id and (order.request or progress.in_background) and self._is_on()):
            return
        verbs = {step.verb for step in outcome.plan}
        turn = Turn(
            progress.conversation_id,
            task.id,
            time.time(),
            outcome.status,
            verbs <= _TALK,
            order.title,
            outcome.message,
            outcome.remote_model,
        )
        # Or a question about the past would find itself, the next time that it is asked.
        searchable = bool(order.request) and "recall" not in verbs
        try:
            self._conversations.add(turn, outcome.workspace, order.client, order.thread.as_json(), searchable)
        except SaysoError as error:
            outcome.message += f"\nThis was not stored in the conversation: {error}"
        else:
            if searchable:
                self._embed_in_the_next_pause()

    def _is_on(self) -> bool:
        with suppress(SaysoError):
            return self._core.policy.load().is_on(Group.MEMORY)
        return False

    def _embed_in_the_next_pause(self) -> None:
        """Planning has just loaded the embedder, and no task has to wait for this."""
        if self._pause:
            self._pause.cancel()
        pause = self._pause = threading.Timer(_PAUSE_SECONDS, self._embed)
        pause.daemon = True
        pause.start()

    def _embed(self) -> None:
        with suppress(SaysoError):  # The next search tries again.
            Search(self._conversations.path, self._core.services.embedder).catch_up(Progress())
