"""Asking the model for calls until some account for the request and rehearse."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from saysod.errors import NoMatch, Question, SaysoError
from saysod.gate.policy import Policy
from saysod.model.interface import Message, Model, Priority, Prompt
from saysod.planner.arguments import CORRECTION, arguments_of
from saysod.planner.audit import Doubts, audit, check_literals
from saysod.planner.corrections import plan_of, resolved
from saysod.planner.examples import SEVERAL_STEPS
from saysod.planner.grammar import Vocabulary, grammar
from saysod.planner.request import Request
from saysod.planner.retrieval import Hunch, Retriever
from saysod.planner.thread import Thread
from saysod.progress import Progress
from saysod.settings import Settings
from saysod.verbs.notation import Call, parse_calls
from saysod.verbs.plans import Malformed, Plan
from saysod.verbs.registry import VERBS
from saysod.verbs.rehearsal import Rehearsal
from saysod.wording import listed, valid_unicode

LONGEST_REQUEST = 2000

_INSTRUCTION = (
    "Translate each request into calls. Copy names and texts exactly from the request. "
    "Give every condition that the request states, and none that it does not."
)
_EXAMPLES_SHOWN = 6
_PLAUSIBLE = 0.08
_NEGLIGIBLE_DOUBT = 0.5
_MODELS_SAY = 0.3

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Brief:
    request: str
    thread: Thread
    policy: Policy
    settings: Settings
    progress: Progress


@dataclass(frozen=True)
class Candidate:
    reply: str
    calls: Sequence[Call]
    plan: Plan
    doubts: Doubts
    log_probability: float

    @property
    def cost(self) -> float:
        return self.doubts.weight - _MODELS_SAY * self.log_probability


class Planner:
    def __init__(self, model: Model, retriever: Retriever) -> None:
        self._model = model
        self._retriever = retriever

    def plan(self, brief: Brief, rehearse: Callable[[Plan], Rehearsal], may_retry: Callable[[], bool]) -> Rehearsal:
        request = _read(brief)
        brief.progress.report("Thinking")

        def is_offered(verb: str) -> bool:
            return bool(brief.thread.calls) if verb == CORRECTION else brief.policy.is_on(VERBS[verb].group)

        hunch = self._retriever.hunch(request, _EXAMPLES_SHOWN, is_offered, brief.progress)
        logger.debug(
            "REQUEST %s\n%s\n%s",
            request.text,
            "\n".join(f"    {e.request} => {e.reply}" for e in hunch.examples),
            {t: round(p, 2) for t, p in sorted(hunch.likelihoods.items(), key=lambda x: -x[1]) if p > 0.12},
        )
        unmatched: tuple[Candidate, NoMatch] | None = None
        for candidate in _best_first(self._candidates(brief, request, hunch)):
            if unmatched and not _is_another_reading(candidate, unmatched[0]):
                continue
            brief.thread.begin(request.text, candidate.calls, awaits_answer=candidate.calls[0].verb == "ask")
            if candidate.doubts.left_out and any(step.changes() for step in candidate.plan):
                raise Question(_left_out(candidate))
            try:
                return rehearse(candidate.plan)
            except NoMatch as error:
                unmatched = unmatched or (candidate, error)
                if not may_retry():
                    break
        assert unmatched
        raise unmatched[1]

    def _candidates(self, brief: Brief, request: Request, hunch: Hunch) -> Iterator[Candidate]:
        """At least one, or an error. What was wrong with a reply narrows the grammar for the next."""
        settings, thread = brief.settings, replace(brief.thread)
        messages = [Message("system", _INSTRUCTION)]
        for example in hunch.examples:
            messages += [Message("user", example.request), Message("assistant", example.reply)]
        messages.append(Message("user", request.text))
        shown = {trait for example in hunch.examples for trait in example.traits}
        vocabulary = Vocabulary(
            verbs={verb for example in hunch.examples for verb in example.verbs},
            traits=shown | {trait for trait, likelihood in hunch.likelihoods.items() if likelihood > _PLAUSIBLE},
            has_previous=thread.paths is not None,
        )
        replies: list[str] = []
        faults: list[Malformed] = []
        for _ in range(settings.max_iterations):
            prompt = Prompt(
                tuple(messages),
                settings.max_output_tokens,
                grammar(request, vocabulary),
                Priority.PLANNING,
                tuple(replies),
                1,
            )
            reply = self._model.complete(prompt, brief.progress)
            if reply.text in replies:
                break
            replies.append(reply.text)
            try:
                if not reply.finished:
                    raise Malformed(
                        f"The model's reply ran past {settings.max_output_tokens} tokens (the setting max_output_tokens), "
                        "so nothing was done. Ask for it in smaller pieces."
                    )
                calls = parse_calls(reply.text)
                check_literals(request, calls)
                whole = resolved(calls, request.text, thread)
                plan = plan_of(whole, thread.task_id if calls[0].verb == CORRECTION else None)
            except Malformed as fault:
                logger.debug("  malformed %s %s", reply.text, fault)
                faults.append(fault)
                continue
            candidate = Candidate(reply.text, whole, plan, audit(request, calls, hunch), reply.log_probability)
            logger.debug("  %s  lp=%.1f %s", reply.text, reply.log_probability, candidate.doubts)
            yield candidate
            vocabulary = _narrowed(vocabulary, calls, candidate.doubts)
        if len(faults) == len(replies):
            raise faults[0]


def _read(brief: Brief) -> Request:
    text = valid_unicode(brief.request).strip()
    if not text:
        raise Question("What would you like done?")
    if len(text) > LONGEST_REQUEST:
        raise SaysoError(f"The request has {len(text):,} characters, and the limit is {LONGEST_REQUEST:,}.")
    return Request(text)


def _best_first(candidates: Iterator[Candidate]) -> Iterator[Candidate]:
    """The model is asked again only while every reply so far is in doubt."""
    held: list[Candidate] = []
    for candidate in candidates:
        held.append(candidate)
        if candidate.doubts.weight < _NEGLIGIBLE_DOUBT:
            held.remove(best := min(held, key=lambda each: each.cost))
            yield best
    yield from sorted(held, key=lambda each: each.cost)


def _narrowed(vocabulary: Vocabulary, calls: Sequence[Call], doubts: Doubts) -> Vocabulary:
    verbs = [verb for verb in vocabulary.verbs if f"{verb}()" not in doubts.unexpected] or vocabulary.verbs
    if SEVERAL_STEPS in doubts.missing:
        return replace(vocabulary, least_steps=2)
    if wanted := [verb for verb in verbs if f"{verb}()" in doubts.missing and len(calls) == 1]:
        return replace(vocabulary, verbs=wanted)
    insisted = [
        name
        for name in doubts.missing
        if len(calls) == 1 and name in arguments_of(calls[0].verb) and name not in ("previous", "all", "described")
    ]
    traits = set(vocabulary.traits) - set(doubts.unexpected)
    return replace(vocabulary, verbs=verbs, traits=traits, insisted=[*vocabulary.insisted, *insisted[:1]])


def _is_another_reading(candidate: Candidate, first: Candidate) -> bool:
    """That no file fits is no reason to act on other files."""
    same_verbs = [call.verb for call in candidate.calls] == [call.verb for call in first.calls]
    return (
        same_verbs
        and candidate.doubts.weight <= first.doubts.weight + 0.1
        and not candidate.doubts.missing
        and not any("all" in call.arguments for call in candidate.calls)
    )


def _left_out(candidate: Candidate) -> str:
    words = listed([f'"{word}"' for word in candidate.doubts.left_out])
    return f"I took that as {candidate.reply}, which leaves out {words}, so nothing was done. Could you put it another way?"
