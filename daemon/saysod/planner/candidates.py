"""The model's readings of one request. What is doubtful in one narrows the grammar for the next."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

from saysod.hunches.request import Piece
from saysod.model.interface import Message, Model, Priority, Prompt, Reply
from saysod.planner.arguments import CORRECTION, Argument, arguments_of, takes_a_question
from saysod.planner.audit import Auditor, Doubts, check_literals
from saysod.planner.corrections import plan_of, resolved
from saysod.planner.examples import SEVERAL_STEPS, values_of
from saysod.planner.grammar import MOST_STEPS, Vocabulary, amendment, grammar
from saysod.planner.retrieval import Hunch
from saysod.planner.thread import Thread
from saysod.progress import Progress
from saysod.selection.selector import SUBJECTS
from saysod.settings import Settings
from saysod.verbs.notation import Call, parse_calls
from saysod.verbs.plans import Malformed, Plan

_INSTRUCTION = (
    "Translate each request into calls. Copy names and texts exactly from the request. "
    "Give every condition that the request states, and none that it does not."
)
_PLAUSIBLE = 0.06
_MAYBE_SEVERAL = 0.2
_AFTERTHOUGHT_COST = 1.0
_RIVAL_ROLE_SHARE = 0.3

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


@dataclass(frozen=True)
class _Attempt:
    grammar: str
    log_probability: float = 0
    """Of what the grammar settles in advance."""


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
    widest = _vocabulary(hunch)
    attempts, tried = [_Attempt(grammar(request, widest))], set()
    found: list[Candidate] = []
    faults: list[Malformed] = []
    for _ in range(settings.max_iterations):
        attempt = next((each for each in attempts if each not in tried), attempts[-1])
        tried.add(attempt)
        reply = model.complete(replace(prompt, grammar=attempt.grammar), progress)
        if reply.text in prompt.rejected:
            continue
        prompt = replace(prompt, rejected=(*prompt.rejected, reply.text))
        try:
            reply = replace(reply, log_probability=reply.log_probability + attempt.log_probability)
            found.append(_read(reply, auditor, thread, settings))
        except Malformed as fault:
            logger.debug("%s: %s", reply.text, fault)
            faults.append(fault)
            continue
        logger.debug("%s: %.1f, %s", reply.text, reply.log_probability, found[-1].doubts)
        yield found[-1]
        attempts = [*_remedies(auditor, widest, min(found, key=lambda each: each.cost)), attempts[-1]]
    if not found:
        raise faults[0]


def _vocabulary(hunch: Hunch) -> Vocabulary:
    shown = {trait for example in hunch.examples for trait in example.traits}
    # A verb that only came along in an example of several steps is no rival for a single one.
    verbs = {
        verb
        for example in hunch.examples
        for verb in example.verbs
        if len(example.verbs) == 1 or hunch.of(f"{verb}()") > _PLAUSIBLE
    }
    return Vocabulary(
        verbs or set(hunch.examples[-1].verbs),
        shown | {trait for trait, likelihood in hunch.likelihoods.items() if likelihood > _PLAUSIBLE},
    )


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
    check_literals(auditor.request, said)
    calls = resolved(said, auditor.request.text, thread)
    is_a_correction = said[0].verb == CORRECTION
    plan = plan_of(calls, thread.task_id if is_a_correction else None)
    return Candidate(reply, calls, plan, is_a_correction, auditor.doubts(said))


def _remedies(auditor: Auditor, widest: Vocabulary, best: Candidate) -> Iterator[_Attempt]:
    """Grammars that rule out what is doubtful in the best reading so far. The model still chooses within each."""
    request, doubts, last, count = auditor.request, best.doubts, best.calls[-1], len(best.calls)
    filled = {argument.role for argument, _ in values_of([last])}
    free = [a for a in arguments_of(last.verb).values() if a.role not in filled and a.name not in SUBJECTS]

    def anew(**changes: Any) -> _Attempt:
        return _Attempt(grammar(request, replace(widest, **changes)))

    def amended(arguments: list[Argument], word: str = "") -> Iterator[_Attempt]:
        if arguments:
            spelt = amendment(request, replace(widest, insisted_word=word), best.reply.text, arguments)
            yield _Attempt(spelt, best.reply.log_probability - _AFTERTHOUGHT_COST)

    def with_word(word: Piece) -> Iterator[_Attempt]:
        likelihoods = auditor.roles_of(word)
        least = max(_PLAUSIBLE, _RIVAL_ROLE_SHARE * max(likelihoods.values(), default=0))
        roles = {role for role, likelihood in likelihoods.items() if likelihood >= least}
        # With no guess of its own, a word that was left out probably belongs in an argument that was left out.
        roles = roles or {
            a.role
            for call in best.calls
            for a in arguments_of(call.verb).values()
            if a.is_copied and a.name in doubts.missing
        }
        if word.extension and takes_a_question(last.verb):
            saving = {"verbs": {*widest.verbs, "save"}, "traits": {*widest.traits, "to"}, "its_roles": {"to"}}
            yield anew(**saving, steps=range(count + 1, count + 2), insisted_word=word.text)
        traits = {*widest.traits, *(roles or ["named", "skip", "inside"]), *["remove"] * word.quoted}
        if count == 1:
            yield from amended(
                [a for a in free if a.is_copied and a.selects and a.name in (roles or traits)], word.text
            )
        kept = {"steps": range(count, count + 1), "first_verb": best.calls[0].verb if count > 1 else ""}
        yield anew(**kept, traits=traits, insisted_word=word.text, its_roles=roles)

    if doubts.out_of_order:
        yield anew(
            verbs={call.verb for call in best.calls}, steps=range(count, count + 1), first_verb=best.calls[1].verb
        )
    if doubts.unlike_the_sample:
        yield anew(verbs={call.verb for call in best.calls}, steps=range(count, count + 1))
    for word in doubts.misplaced[:1]:
        yield from with_word(word)
    for trait in doubts.missing[:2]:
        name = trait.partition("=")[0]
        if trait == SEVERAL_STEPS:
            yield anew(steps=range(2, MOST_STEPS + 1))
        elif count == 1 and trait.removesuffix("()") in widest.verbs:
            yield anew(verbs={trait.removesuffix("()")})
        elif addable := [argument for argument in free if argument.name == name and argument.selects and count == 1]:
            yield from amended(addable)
        elif count == 1 and name in arguments_of(last.verb):
            yield anew(verbs={last.verb}, steps=range(1, 2), insisted={name})
    for word in doubts.unused[:1]:
        yield from with_word(word)
    if unexpected := set(doubts.unexpected):
        yield anew(
            verbs={verb for verb in widest.verbs if f"{verb}()" not in unexpected} or widest.verbs,
            traits=set(widest.traits) - unexpected,
            steps=range(1, 2) if SEVERAL_STEPS in unexpected else widest.steps,
        )
    if count == 1 and auditor.hunch.of(SEVERAL_STEPS) > _MAYBE_SEVERAL:
        yield anew(steps=range(2, MOST_STEPS + 1))
    if rivals := {verb for verb in widest.verbs if count == 1 and verb != last.verb}:
        yield anew(verbs=rivals, steps=range(1, 2))
