"""From a request to a rehearsed plan: the likeliest reading that accounts for the request and fits the folder."""

import logging
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace

from saysod.errors import NoMatch, Question, SaysoError
from saysod.gate.policy import Policy
from saysod.model.interface import Model
from saysod.planner.arguments import CORRECTION
from saysod.planner.audit import Auditor
from saysod.planner.candidates import Candidate, candidates
from saysod.planner.request import Request
from saysod.planner.retrieval import Retriever
from saysod.planner.thread import Thread
from saysod.progress import Progress
from saysod.selection.words import words_of
from saysod.settings import Settings
from saysod.verbs.plans import Plan
from saysod.verbs.registry import VERBS
from saysod.verbs.rehearsal import Rehearsal
from saysod.wording import listed, valid_unicode

LONGEST_REQUEST = 2000

_EXAMPLES_SHOWN = 6
_NEGLIGIBLE_DOUBT = 1.0

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Brief:
    request: str
    thread: Thread
    names: Collection[str]
    """Of some files in the workspace. They help to check the model's calls; the model never sees them."""
    policy: Policy
    settings: Settings
    progress: Progress


class Planner:
    def __init__(self, model: Model, retriever: Retriever) -> None:
        self._model = model
        self._retriever = retriever

    def plan(self, brief: Brief, rehearse: Callable[[Plan], Rehearsal], may_retry: Callable[[], bool]) -> Rehearsal:
        request, earlier = _read(brief.request), replace(brief.thread)
        brief.progress.report("Thinking")

        def is_offered(verb: str) -> bool:
            return bool(earlier.calls) if verb == CORRECTION else brief.policy.is_on(VERBS[verb].group)

        hunch = self._retriever.hunch(request, _EXAMPLES_SHOWN, is_offered, brief.progress)
        logger.debug(
            "REQUEST %s\n%s\n%s",
            request.text,
            "\n".join(f"    {e.request} => {e.reply}" for e in hunch.examples),
            {t: round(p, 2) for t, p in sorted(hunch.likelihoods.items(), key=lambda x: -x[1]) if p > 0.15},
        )
        auditor = Auditor(request, hunch, {word.removesuffix("s") for name in brief.names for word in words_of(name)})
        unmatched: tuple[Candidate, NoMatch] | None = None
        for candidate in _best_first(candidates(self._model, auditor, earlier, brief.settings, brief.progress)):
            if unmatched and not _is_another_reading(candidate, unmatched[0]):
                continue
            logger.debug("CHOSEN %s", candidate.reply.text)
            brief.thread.begin(request.text, candidate.calls, awaits_answer=candidate.calls[0].verb == "ask")
            _check_nothing_is_left_out(candidate)
            try:
                return rehearse(candidate.plan)
            except NoMatch as error:
                unmatched = unmatched or (candidate, error)
                if not may_retry():
                    break
        assert unmatched
        raise unmatched[1]


def _read(spelt: str) -> Request:
    text = valid_unicode(spelt).strip()
    if not text:
        raise Question("What would you like done?")
    if len(text) > LONGEST_REQUEST:
        raise SaysoError(f"The request has {len(text):,} characters, and the limit is {LONGEST_REQUEST:,}.")
    return Request(text)


def _best_first(readings: Iterator[Candidate]) -> Iterator[Candidate]:
    """The model is asked again only while every reading so far is in doubt."""
    held: list[Candidate] = []
    for candidate in readings:
        held = sorted([*held, candidate], key=lambda each: each.cost)
        if held[0].doubts.cost < _NEGLIGIBLE_DOUBT:
            yield held.pop(0)
    yield from held


def _is_another_reading(candidate: Candidate, first: Candidate) -> bool:
    """That no file fits is no reason to act on other files."""
    return (
        [call.verb for call in candidate.calls] == [call.verb for call in first.calls]
        and candidate.doubts.cost <= first.doubts.cost + 0.1
        and not any("all" in call.arguments for call in candidate.calls)
    )


def _check_nothing_is_left_out(candidate: Candidate) -> None:
    left_out = [f'"{word.text}"' for word in candidate.doubts.unused if word.is_specific]
    if left_out and any(step.changes() for step in candidate.plan):
        raise Question(
            f"I took that as {candidate.reply.text}, which leaves out {listed(left_out)}, so nothing was done. "
            "Could you put it another way?"
        )
