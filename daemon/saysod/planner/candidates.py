"""The model's readings of one request. What is doubtful in one narrows the grammar for the next."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, combinations

from saysod.hunches.request import Request
from saysod.model.interface import Message, Model, Priority, Prompt, Reply
from saysod.planner.arguments import CORRECTION
from saysod.planner.audit import Auditor, Doubts, check_literals
from saysod.planner.contradictions import check_against_the_words
from saysod.planner.corrections import plan_of, resolved
from saysod.planner.examples import Example
from saysod.planner.grammar import grammar
from saysod.planner.in_words import doubts_in_words, form_of
from saysod.planner.narrowing import enough_examples, likeliest, widest
from saysod.planner.remedies import Attempt, Remedies
from saysod.planner.thread import AFTER_A_STEP, Thread
from saysod.progress import Progress
from saysod.settings import Settings
from saysod.verbs.notation import Call, parse_calls
from saysod.verbs.plans import Malformed, Plan

_INSTRUCTION = (
    "Translate each request into calls. Copy names and texts exactly from the request. "
    "Give every condition that the request states, and none that it does not."
)

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Candidate:
    reply: Reply
    calls: Sequence[Call]
    plan: Plan
    is_a_correction: bool
    doubts: Doubts

    @property
    def cost(self) -> float:
        return self.doubts.cost - self.doubts.support - self.reply.log_probability


def candidates(
    model: Model, auditor: Auditor, thread: Thread, settings: Settings, progress: Progress
) -> Iterator[Candidate]:
    """At least one, or an error."""
    request, hunch = auditor.request, auditor.hunch
    messages = _messages(request, hunch.examples)
    prompt = Prompt(
        messages, settings.max_output_tokens, priority=Priority.PLANNING, stable_messages=1, deliberate=True
    )
    wide = widest(hunch)
    narrow = likeliest(request, hunch, wide)
    form, doubted = form_of(wide), ""
    abridged = _messages(request, enough_examples(hunch, narrow))
    anything = Attempt(grammar(request, wide))
    attempts, tried = [replace(anything, narrowed=grammar(request, narrow)), anything], set()
    found: list[Candidate] = []
    faults: list[Malformed] = []
    for _ in range(settings.max_iterations):
        attempt = next((each for each in attempts if each not in tried), attempts[-1])
        tried.add(attempt)
        prompt = replace(prompt, abridged=abridged if attempt.narrowed else (), form=form + doubted)
        reply = model.complete(replace(prompt, grammar=attempt.grammar, narrowed=attempt.narrowed), progress)
        if reply.text in prompt.rejected:
            continue
        reply = Reply(reply.text + attempt.rest, reply.finished, reply.log_probability + attempt.log_probability)
        if reply.text in prompt.rejected:
            continue
        prompt = replace(prompt, rejected=(*prompt.rejected, reply.text))
        try:
            found.append(_read(reply, auditor, thread, settings))
        except Malformed as fault:
            logger.debug("%s: %s", reply.text, fault)
            faults.append(fault)
            continue
        logger.debug("%s: %.1f, %s", reply.text, reply.log_probability, found[-1].doubts)
        yield found[-1]
        best = min(found, key=lambda each: each.cost)
        doubted = doubts_in_words(best.doubts)
        attempts = [*Remedies(auditor, wide, best.reply, best.doubts), attempts[-1]]
    if not found:
        raise faults[0]


def _messages(request: Request, examples: Sequence[Example]) -> tuple[Message, ...]:
    shown = chain(*((Message("user", example.request), Message("assistant", example.reply)) for example in examples))
    return Message("system", _INSTRUCTION), *shown, Message("user", request.text)


def _read(reply: Reply, auditor: Auditor, thread: Thread, settings: Settings) -> Candidate:
    if not reply.finished:
        raise Malformed(
            f"The model's reply ran past {settings.max_output_tokens} tokens (the setting max_output_tokens), "
            "so nothing was done. Ask for it in smaller pieces."
        )
    if not reply.text:
        raise Malformed("I could not work out what to do, so nothing was done. Could you put it another way?")
    said = parse_calls(reply.text)
    if any(call == other for call, other in combinations(said, 2) if "previous" not in call.arguments):
        raise Malformed("The model repeated itself, so nothing was done. Could you put it another way?")
    if len(said) > 1 and "previous" in said[0].arguments and thread.paths is None:
        raise Malformed("I could not tell which files to begin with, so nothing was done. Which do you mean?")
    if said[0].verb == "save" and not thread.calls and thread is not AFTER_A_STEP:
        raise Malformed("I could not tell what to save, so nothing was done. What should the file hold?")
    if "rest" in said[0].arguments and thread is not AFTER_A_STEP:
        raise Malformed("I could not tell which files are the rest, so nothing was done. Which do you mean?")
    check_literals(auditor.request, said)
    check_against_the_words(auditor, said)
    calls = resolved(said, auditor.request.text, thread)
    is_a_correction = said[0].verb == CORRECTION
    plan = plan_of(calls, thread.task_id if is_a_correction else None)
    return Candidate(reply, calls, plan, is_a_correction, auditor.doubts(said))
