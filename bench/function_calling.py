"""The planner against the same model in its own tool-call format, on 100 cases of the Berkeley leaderboard.

The model's replies are kept in ~/.cache/sayso/bench, so a run that is stopped goes on where it was.
The 100 are for measuring only, so their misses are counted and not shown. Work from `--others`.
"""

import argparse
import hashlib
import json
import math
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict
from datetime import date
from functools import partial
from typing import Any

from bench.leaderboard import CACHE, Case, measuring_cases, other_cases
from bench.own_format import SYSTEM_PROMPT, calls_in
from sayso_api.locations import Locations
from saysod.catalogue.library import Library
from saysod.errors import Question
from saysod.gate.policy import Policy
from saysod.hunches.request import Request
from saysod.model.embedding import Embedder
from saysod.model.interface import Message, Prompt, Reply
from saysod.model.local import LocalModel
from saysod.planner.arguments import CORRECTION
from saysod.planner.brief import Brief
from saysod.planner.retrieval import Retriever
from saysod.planner.thread import Thread
from saysod.planner.tools import plan_call
from saysod.progress import Progress
from saysod.settings import Settings
from saysod.storage import DocumentFile
from saysod.toolservers.tool import Tool
from saysod.verbs.plans import Malformed, as_calls
from saysod.verbs.registry import VERBS

_TARGET_POINTS = 20
_LONGEST_REPLY_TOKENS = 160
_TODAY = date(2024, 2, 26)  # Fixed, since it can be part of a prompt.

Calls = list[dict[str, Any]]


class OutOfTime(Exception):
    pass


class RememberingModel(LocalModel):
    """Decoding is greedy, so a prompt's reply never changes."""

    def __init__(self, library: Library, seconds: float) -> None:
        super().__init__(library, DocumentFile(CACHE / "no-settings.toml", Settings))
        self._replies = CACHE / f"replies-{library.active('').name}"
        self._replies.mkdir(parents=True, exist_ok=True)
        self._deadline = time.monotonic() + seconds

    def complete(self, prompt: Prompt, progress: Progress, on_text: Callable[[str], None] | None = None) -> Reply:
        asked = json.dumps(asdict(prompt))
        kept = self._replies / hashlib.sha256(asked.encode()).hexdigest()
        if not kept.exists():
            if time.monotonic() >= self._deadline:
                raise OutOfTime
            kept.write_text(json.dumps(asdict(super().complete(prompt, progress))))
        return Reply(**json.loads(kept.read_text()))


def in_own_format(model: LocalModel, case: Case) -> Calls:
    tools = json.dumps([{"type": "function", "function": tool} for tool in case.tools])
    messages = Message("system", SYSTEM_PROMPT % tools), Message("user", case.request)
    text = model.complete(Prompt(messages, _LONGEST_REPLY_TOKENS), Progress()).text
    return [{name: arguments} for name, arguments in calls_in(text)]


def by_sayso(model: LocalModel, embedder: Embedder, case: Case) -> Calls:
    """A question, or a request that goes to Sayso's own verbs, counts as a miss."""
    tools = [Tool("api", tool["name"], "", tool["description"], tool["parameters"]) for tool in case.tools]
    request, policy, progress = Request(case.request), Policy(), Progress()
    brief = Brief(case.request, Thread(), (), policy, Settings(max_output_tokens=_LONGEST_REPLY_TOKENS), progress)
    off = {name for name, verb in VERBS.items() if not policy.is_on(verb.group)}
    hunch = Retriever(embedder).hunch(request, (CORRECTION,), off, progress)
    try:
        plan = plan_call(model, embedder, tools, request, hunch, brief, _TODAY)
    except (Question, Malformed):
        return []
    return [{str(call["tool"]): call.get("arguments", {})} for call in as_calls(plan or [])]


def score(side: str, calls_for: Callable[[Case], Calls], cases: Sequence[Case], says_why: bool) -> int | None:
    """None if the time ran out."""
    faults: Counter[str] = Counter()
    with suppress(OutOfTime):
        for case in cases:
            fault = case.fault_in(calls_for(case))
            faults[fault.kind if fault else ""] += 1
            if fault and says_why:
                print(f"{side}, {case.id}: {fault.reason}", flush=True)
    tried, right = faults.total(), faults.pop("", 0)
    misses = ", ".join(f"{count} {kind}" for kind, count in faults.most_common())
    print(f"{side}: {right} right of {tried}. Misses: {misses or 'none'}")
    return right if tried == len(cases) else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=math.inf, help="stop asking the model after this long")
    parser.add_argument("--only", choices=("sayso", "own"), help="run one side")
    parser.add_argument("--others", type=int, metavar="N", help="run N other cases, and say why each miss is one")
    options = parser.parse_args()
    library = Library(Locations.from_environment().models)
    model, embedder = RememberingModel(library, options.seconds), Embedder(library)
    cases = other_cases()[: options.others] if options.others else measuring_cases()
    sides = {"sayso": partial(by_sayso, model, embedder), "own": partial(in_own_format, model)}
    scores = [score(side, sides[side], cases, bool(options.others)) for side in sides if options.only in (None, side)]
    match scores:
        case [int(sayso), int(own)] if not options.others:
            verdict = "met" if sayso - own >= _TARGET_POINTS else "MISSED"
            print(f"Function calling: {sayso - own} points more, target at least {_TARGET_POINTS}: {verdict}")
        case _ if None in scores:
            print("Unfinished, so run it again.")


if __name__ == "__main__":
    main()
