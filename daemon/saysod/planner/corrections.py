"""Calls that lean on the request before, made whole."""

from collections.abc import Sequence

from saysod.gate.policy import Group
from saysod.hunches.request import Request
from saysod.planner.arguments import CORRECTION, arguments_of, takers_of_the_request, takes_a_question
from saysod.planner.examples import literals_of
from saysod.planner.thread import Thread
from saysod.verbs.notation import Call
from saysod.verbs.plans import Malformed, Plan
from saysod.verbs.registry import VERBS

_DESTINATIONS = ("to", "into", "path")


def resolved(calls: Sequence[Call], request: str, thread: Thread) -> list[Call]:
    """With the request filled in, and a correction applied to the calls that it corrects."""
    if all(call.verb != CORRECTION for call in calls):
        first = calls[0]
        if first.verb == "save" and thread.calls and not thread.awaits_answer and _only_tell(thread.calls):
            return [*thread.calls, *calls]  # An answer is not kept, so it is worked out again.
        if thread.paths is None and "previous" in first.arguments and "named" in first.arguments:
            # "It" is the file that the same request has just named.
            first = Call(first.verb, {name: own for name, own in first.arguments.items() if name != "previous"})
            calls = [first, *calls[1:]]
        if (
            thread.paths is None
            and "previous" in first.arguments
            and first.verb in VERBS
            and not VERBS[first.verb].changes_files
        ):
            # With nothing before it, "total these" is about the folder. "Trash them" stays a question.
            others = {name: own for name, own in first.arguments.items() if name not in ("previous", "originals")}
            calls = [Call(first.verb, {"all": True} | others), *calls[1:]]
        return [_with_the_request(call, calls[:position], request) for position, call in enumerate(calls)]
    if len(calls) > 1 or not thread.calls:
        raise Malformed("There is no earlier request to correct, so nothing was done. Say the whole request.")
    corrected = list(thread.calls)
    for name, value in calls[0].arguments.items():
        position, own = _place_of(name, corrected)
        arguments = corrected[position].arguments | {own: value}
        if name == "skip":
            arguments[own] = [*_as_list(corrected[position].arguments.get(own, [])), *_as_list(value)]
        elif name in ("described", "all"):
            known = arguments_of(corrected[position].verb)
            arguments = {
                key: given
                for key, given in arguments.items()
                if key == name or key not in known or not known[key].selects
            }
        corrected[position] = Call(corrected[position].verb, arguments)
    return corrected


def plan_of(calls: Sequence[Call], undoing: str | None) -> Plan:
    """A correction of something done takes that back first, on the same card."""
    steps = [Call("undo", {"task": undoing}), *calls] if undoing else calls
    return [call.build(number) for number, call in enumerate(steps, 1)]


def _only_tell(calls: Sequence[Call]) -> bool:
    return not any(step.changes() or step.acts_outside or step.group is Group.SHELL for step in plan_of(calls, None))


def _with_the_request(call: Call, earlier: Sequence[Call], request: str) -> Call:
    """In "unzip a.zip and tell me the price", the first clause would only mislead the search for an answer."""
    changes = [each for each in earlier if each.verb in VERBS and VERBS[each.verb].changes_files]
    if changes and takes_a_question(call.verb):
        request = Request(request).without_clauses_of(set(literals_of(changes)) - set(literals_of([call])))
    return Call(call.verb, call.arguments | {argument.name: request for argument in takers_of_the_request(call.verb)})


def _place_of(name: str, calls: Sequence[Call]) -> tuple[int, str]:
    """Which files is the first call's business, and what becomes of them the last's."""
    positions = range(len(calls))
    selects = name in arguments_of(CORRECTION) and arguments_of(CORRECTION)[name].selects
    for position in positions if selects else reversed(positions):
        for own in _DESTINATIONS if name in _DESTINATIONS else [name]:
            if own in arguments_of(calls[position].verb):
                return position, own
    raise Malformed("That change does not fit the request before, so nothing was done. Say the whole request.")


def _as_list(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]
