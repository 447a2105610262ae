"""The bank of requests with their calls: each verb's own, and those in bank/, and those made from frames."""

import gc
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import accumulate

from saysod.planner.arguments import CORRECTION, Argument, arguments_of, takes_a_question
from saysod.planner.frames import filled_frames
from saysod.verbs.notation import Call, parse_calls
from saysod.verbs.registry import VERBS

SEVERAL_STEPS = "steps"
NEXT_STEP = "¦"
"""In an example, it stands before a part that can be read alone."""


@dataclass(frozen=True, eq=False, slots=True)
class Example:
    request: str
    reply: str
    verbs: tuple[str, ...]
    traits: frozenset[str]
    copies: tuple[tuple[str, str], ...]
    openings: tuple[int, ...]


@cache
def bank() -> list[Example]:
    shared = sorted(files("saysod.planner").joinpath("bank").iterdir(), key=lambda file: file.name)
    texts = [*(VERBS[name].examples for name in sorted(VERBS)), *(file.read_text("utf-8") for file in shared)]
    gc.disable()  # It would scan the growing bank again and again, while the first request waits.
    try:
        return list(examples_of(dict([*filled_frames(), *written_in("\n".join(texts))])))
    finally:
        gc.enable()


def written_in(text: str) -> list[tuple[str, str]]:
    return re.findall(r"^(\S.*)\n  (.+)$", text, re.MULTILINE)


def examples_of(replies: Mapping[str, str]) -> Iterator[Example]:
    shapes: dict[frozenset[str], frozenset[str]] = {}  # Shared, to save memory.

    @cache  # Many examples have the same reply.
    def read(reply: str) -> tuple[tuple[str, ...], frozenset[str], tuple[tuple[str, str], ...]] | None:
        calls = parse_calls(reply)
        verbs = tuple(call.verb for call in calls)
        if not all(verb in VERBS or verb == CORRECTION for verb in verbs):
            return None
        return verbs, shapes.setdefault(own := traits_of(calls), own), tuple(copies_in(calls))

    for marked, reply in replies.items():
        if said := read(reply):
            parts = marked.split(NEXT_STEP)
            yield Example("".join(parts), reply, *said, tuple(accumulate(map(len, parts[:-1]))))


@cache
def usual_traits(verb: str) -> frozenset[str]:
    """A question's conditions are mostly about rows, not files, so its verb gets only those that it is seen with."""
    if not takes_a_question(verb):
        return frozenset(arguments_of(verb))
    return frozenset(trait for example in bank() if example.verbs == (verb,) for trait in example.traits)


def traits_of(calls: Sequence[Call]) -> frozenset[str]:
    """What calls have in common whatever they copy from the request: "move()", "skip", "kind=pdf", "{year}"."""
    traits = {f"{call.verb}()" for call in calls} | ({SEVERAL_STEPS} if len(calls) > 1 else set())
    for argument, value in values_of(calls):
        traits.add(argument.name)
        if argument.is_chosen:
            traits.add(f"{argument.name}={value}")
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
