"""Asking the model for calls until some rehearse."""

from collections.abc import Callable
from dataclasses import dataclass

from saysod.gate.policy import Policy
from saysod.model.interface import Message, Model, Priority, Prompt
from saysod.planner.retrieval import Retriever
from saysod.planner.thread import Thread
from saysod.progress import Progress
from saysod.settings import Settings
from saysod.verbs.notation import parse_calls
from saysod.verbs.plans import Plan
from saysod.verbs.rehearsal import Rehearsal
from saysod.workspace.scope import Scope


@dataclass(frozen=True)
class Brief:
    request: str
    thread: Thread
    policy: Policy
    settings: Settings
    scope: Scope
    progress: Progress


class Planner:
    def __init__(self, model: Model, retriever: Retriever) -> None:
        self._model = model

    def plan(self, brief: Brief, rehearse: Callable[[Plan], Rehearsal], may_retry: Callable[[], bool]) -> Rehearsal:
        prompt = Prompt((Message("user", brief.request),), brief.settings.max_output_tokens, None, Priority.PLANNING)
        return rehearse([call.build() for call in parse_calls(self._model.complete(prompt, brief.progress).text)])
