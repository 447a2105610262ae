"""The bank of requests with their calls: each verb's own, and those in bank/, and those made from frames."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import accumulate

from saysod.hunches.lessons import Course, Lesson
from saysod.planner.arguments import CORRECTION, Argument, arguments_of, takes_a_question
from saysod.planner.frames import filled_frames, texts_in
from saysod.verbs.notation import Call, parse_calls
from saysod.verbs.registry import VERBS

SEVERAL_STEPS = "steps"
NEXT_STEP = "¦"
"""In an example, it stands before a part that can be read alone."""
_READERS = ("arguments.py", "examples.py", "frames.py")  # A change to these can change what an example teaches.


@dataclass(frozen=True, eq=False, slots=True)
class Example:
    request: str
    reply: str
    verbs: tuple[str, ...]
    traits: frozenset[str]
    copies: tuple[tuple[str, str], ...]
    openings: tuple[int, ...]


def bank() -> list[Example]:
    """Reading it takes seconds, so a request goes by what the course has learnt."""
    return list(examples_of(_replies()))


@cache
def course() -> Course:
    declared = repr([arguments_of(verb) for verb in _taught()])
    readers = (files("saysod.planner").joinpath(name).read_text("utf-8") for name in _READERS)
    return Course([declared, *readers, *texts_in("phrasings").values(), _written()], lambda: lessons_of(bank()))


def lessons_of(examples: Iterable[Example]) -> list[Lesson]:
    return [Lesson(each.request, each.traits, each.copies, each.openings, each.reply) for each in examples]


def _replies() -> dict[str, str]:
    return dict([*filled_frames(), *written_in(_written())])


def _written() -> str:
    return "\n".join([*(VERBS[name].examples for name in _taught()), *texts_in("bank").values()])


def _taught() -> list[str]:
    """A verb without examples changes no lesson, and must not cause a new fit."""
    return sorted(name for name, verb in VERBS.items() if verb.examples)


def written_in(text: str) -> list[tuple[str, str]]:
    return re.findall(r"^(\S.*)\n  (.+)$", text, re.MULTILINE)


def examples_of(replies: Mapping[str, str]) -> Iterator[Example]:
    for marked, reply in replies.items():
        calls, parts = parse_calls(reply), marked.split(NEXT_STEP)
        verbs, openings = tuple(call.verb for call in calls), tuple(accumulate(map(len, parts[:-1])))
        if all(verb in VERBS or verb == CORRECTION for verb in verbs):
            yield Example("".join(parts), reply, verbs, traits_of(calls), tuple(copies_in(calls)), openings)


@cache
def usual_traits(verb: str) -> frozenset[str]:
    """A question's conditions are mostly about rows, not files, so its verb gets only those that it is seen with."""
    if not takes_a_question(verb):
        return frozenset(arguments_of(verb))
    replies = map(parse_calls, {reply for _, reply in written_in(_written()) if reply.startswith(f"{verb}(")})
    return frozenset(trait for calls in replies if len(calls) == 1 for trait in traits_of(calls))


def traits_of(calls: Sequence[Call]) -> frozenset[str]:
    """What calls have in common whatever they copy from the request: "move()", "skip", "kind=pdf", "{year}"."""
    traits = {f"{call.verb}()" for call in calls} | ({SEVERAL_STEPS} if len(calls) > 1 else set())
    for argument, value in values_of(calls):
        traits.add(argument.name)
        traits.update(f"{argument.name}={choice}" for choice in argument.choices_in(value))
        traits.update(f"{{{name}}}" for name in argument.placeholders_in(value))
    return frozenset(traits)


def copies_in(calls: Sequence[Call]) -> list[tuple[str, str]]:
    """Each literal, after the role that it plays."""
    return [(argument.role, literal) for argument, value in values_of(calls) for literal in argument.literals_in(value)]


def literals_of(calls: Sequence[Call]) -> list[str]:
    return [literal for _, literal in copies_in(calls)]


def values_of(calls: Sequence[Call]) -> Iterator[tuple[Argument, object]]:
    for call in calls:
        known = arguments_of(call.verb)
        for name, given in call.arguments.items():
            if name in known:
                yield from ((known[name], value) for value in (given if isinstance(given, list) else [given]))
