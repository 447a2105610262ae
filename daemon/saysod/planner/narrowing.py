"""What the model is offered: at first only what the hunch finds plausible, and all that the examples show after that."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from saysod.hunches.request import Request
from saysod.planner.arguments import arguments_of, needs_files
from saysod.planner.examples import SEVERAL_STEPS, Example
from saysod.planner.grammar import MOST_STEPS, Vocabulary, offered
from saysod.planner.remedies import PLAUSIBLE
from saysod.planner.retrieval import Hunch
from saysod.selection.selector import SUBJECTS

_LIKELY = 0.15
_SURE = 0.8
_MAYBE_COPIED = 0.12
_LEAST_SHARE = 0.1
_LONGEST_RUN_NARROWED = 12


def widest(hunch: Hunch) -> Vocabulary:
    shown = {trait for example in hunch.examples for trait in example.traits}
    # A verb that only came along in an example of several steps is no rival for a single one.
    verbs = {
        verb
        for example in hunch.examples
        for verb in example.verbs
        if len(example.verbs) == 1 or hunch.of(f"{verb}()") > PLAUSIBLE
    }
    return Vocabulary(
        verbs or set(hunch.examples[-1].verbs),
        shown | {trait for trait, likelihood in hunch.likelihoods.items() if likelihood > PLAUSIBLE},
    )


def likeliest(request: Request, hunch: Hunch) -> Vocabulary:
    wide, several = widest(hunch), hunch.of(SEVERAL_STEPS)
    if not (verbs := {verb for verb in wide.verbs if hunch.of(f"{verb}()") > _LIKELY}):
        return wide
    sure_verbs = sum(hunch.of(f"{verb}()") > _SURE for verb in verbs)
    fewest = min(MOST_STEPS, max(sure_verbs, 1 + (several > _SURE)))
    narrow = Vocabulary(
        verbs,
        {trait for trait in wide.traits if hunch.of(trait) > _LIKELY},
        steps=range(fewest, (MOST_STEPS if several > _LIKELY else fewest) + 1),
        subjects=[name for name in wide.subjects if hunch.of(name) > _LIKELY],
        phrases={role: list(_phrases(request, hunch, role)) for role in {role for own in hunch.roles for role in own}},
    )
    if any(needs_files(verb) and not any(each.selects for each in offered(verb, narrow)) for verb in verbs):
        narrow = replace(narrow, subjects=wide.subjects)
    if narrow.steps[-1] > 1:
        return narrow
    sure = {name for verb in verbs for name in arguments_of(verb) if name not in SUBJECTS and hunch.of(name) > _SURE}
    return replace(narrow, insisted=sure)


def enough_examples(hunch: Hunch, vocabulary: Vocabulary) -> Sequence[Example]:
    """Reading an example takes as long as writing the reply. One is enough where the hunch leaves little open."""
    is_plain = vocabulary.steps[-1] == 1 and any(hunch.of(f"{verb}()") > _SURE for verb in vocabulary.verbs)
    return hunch.examples[-1:] if is_plain and {*hunch.examples[-1].verbs} == {*vocabulary.verbs} else hunch.examples


def _phrases(request: Request, hunch: Hunch, role: str) -> Iterator[str]:
    """In each run of words that may have the role, the stretches that are nearly as likely as the likeliest."""
    chances = [min(0.99, max(0.01, own.get(role, 0))) for own in hunch.roles]
    words, start = request.words, 0
    for stop in (at for at, chance in enumerate([*chances, 0]) if chance < _MAYBE_COPIED):
        places = range(start, stop)
        spans = [(first, last) for first in places for last in places if first <= last]
        if len(places) > _LONGEST_RUN_NARROWED:
            spans = [(first, last) for first, last in spans if first < start + 3 and last >= stop - 3]
        odds = {span: math.prod(each / (1 - each) for each in chances[span[0] : span[1] + 1]) for span in spans}
        for first, last in spans:
            # Neighbours may also be the items of a list.
            if odds[first, last] >= _LEAST_SHARE * max(odds.values()) or _stands_apart(request, first, last, places):
                yield request.text[words[first].start : words[last].start + len(words[last].text)]
        start = stop + 1


def _stands_apart(request: Request, first: int, last: int, places: range) -> bool:
    def is_a_break(before: int) -> bool:
        one, other = request.words[before : before + 2]
        return bool(one.extension or request.text[one.start + len(one.text) : other.start].strip())

    return (first == places[0] or is_a_break(first - 1)) and (last == places[-1] or is_a_break(last))
