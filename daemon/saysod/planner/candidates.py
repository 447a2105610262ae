"""The model's readings of one request. What is doubtful in one narrows the grammar for the next."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from saysod.model.interface import Message, Model, Priority, Prompt, Reply
from saysod.planner.arguments import CORRECTION, arguments_of, takes_a_question
from saysod.planner.audit import Auditor, Doubts, check_literals
from saysod.planner.corrections import plan_of, resolved
from saysod.planner.examples import SEVERAL_STEPS
from saysod.planner.grammar import MOST_STEPS, Vocabulary, grammar
from saysod.planner.thread import Thread
from saysod.progress import Progress
from saysod.settings import Settings
from saysod.verbs.notation import Call, parse_calls
from saysod.verbs.plans import Malformed, Plan

_INSTRUCTION = (
    "Translate each request into calls. Copy names and texts exactly from the request. "
    "Give every condition that the request states, and none that it does not."
)
_PLAUSIBLE = 0.08

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Candidate:
    reply: Reply
    calls: Sequence[Call]
    plan: Plan
    doubts: Doubts

    @property
    def cost(self) -> float:
        return self.doubts.cost - self.reply.log_probability


def candidates(
    model: Model, auditor: Auditor, thread: Thread, settings: Settings, progress: Progress
) -> Iterator[Candidate]:
    """At least one, or an error."""
    request, hunch = auditor.request, auditor.hunch
    messages = [Message("system", _INSTRUCTION)]
    for example in hunch.examples:
        messages += [Message("user", example.request), Message("assistant", example.reply)]
    messages.append(Message("user", request.text))
    prompt = Prompt(
        tuple(messages), settings.max_output_tokens, priority=Priority.PLANNING, stable_messages=1, deliberate=True
    )
    vocabulary = widest = Vocabulary(
        verbs={verb for example in hunch.examples for verb in example.verbs},
        traits={trait for example in hunch.examples for trait in example.traits}
        | {trait for trait, likelihood in hunch.likelihoods.items() if likelihood > _PLAUSIBLE},
    )
    untried: list[Vocabulary] = []
    tried, faults = [widest], []
    for _ in range(settings.max_iterations):
        reply = model.complete(replace(prompt, grammar=grammar(request, vocabulary)), progress)
        if reply.text not in prompt.rejected:
            prompt = replace(prompt, rejected=(*prompt.rejected, reply.text))
            try:
                candidate = _read(reply, auditor, thread, settings)
            except Malformed as fault:
                logger.debug("%s: %s", reply.text, fault)
                faults.append(fault)
            else:
                logger.debug("%s: %.1f, %s", reply.text, reply.log_probability, candidate.doubts)
                yield candidate
                untried += _narrowings(vocabulary, candidate)
        vocabulary = next((narrower for narrower in untried if narrower not in tried), widest)
        tried.append(vocabulary)
    if len(faults) == len(prompt.rejected):
        raise faults[0]


def _read(reply: Reply, auditor: Auditor, thread: Thread, settings: Settings) -> Candidate:
    if not reply.finished:
        raise Malformed(
            f"The model's reply ran past {settings.max_output_tokens} tokens (the setting max_output_tokens), "
            "so nothing was done. Ask for it in smaller pieces."
        )
    said = parse_calls(reply.text)
    check_literals(auditor.request, said)
    calls = resolved(said, auditor.request.text, thread)
    plan = plan_of(calls, thread.task_id if said[0].verb == CORRECTION else None)
    return Candidate(reply, calls, plan, auditor.doubts(said))


def _narrowings(vocabulary: Vocabulary, candidate: Candidate) -> Iterator[Vocabulary]:
    doubts, verb, is_alone = candidate.doubts, candidate.calls[0].verb, len(candidate.calls) == 1
    for trait in doubts.missing[:2]:
        name = trait.partition("=")[0]
        if trait == SEVERAL_STEPS:
            yield replace(vocabulary, steps=range(2, MOST_STEPS + 1))
        elif is_alone and trait.removesuffix("()") in vocabulary.verbs:
            yield replace(vocabulary, verbs={trait.removesuffix("()")})
        elif is_alone and name in arguments_of(verb) and verb in vocabulary.verbs:
            yield replace(vocabulary, verbs={verb}, steps=range(1, 2), insisted={*vocabulary.insisted, name})
    if doubts.unused:
        word, count = doubts.unused[0], len(candidate.calls)
        traits = {*vocabulary.traits, "named", "skip", "inside", "to", *(["remove"] if word.quoted else [])}
        insisting = replace(vocabulary, traits=traits, insisted_word=word.text)
        if word.extension and takes_a_question(candidate.calls[-1].verb):
            yield replace(insisting, verbs={*vocabulary.verbs, "save"}, steps=range(count + 1, count + 2))
        yield replace(insisting, steps=range(count, count + 1))
    if unexpected := set(doubts.unexpected):
        verbs = {verb for verb in vocabulary.verbs if f"{verb}()" not in unexpected} or vocabulary.verbs
        steps = range(1, 2) if SEVERAL_STEPS in unexpected else vocabulary.steps
        yield replace(vocabulary, verbs=verbs, traits=set(vocabulary.traits) - unexpected, steps=steps)
