"""What the model is offered: first only what the hunch finds likely, and then all that the examples show."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from saysod.automations.schedule import WEEKDAYS
from saysod.hunches.request import Request
from saysod.planner.arguments import arguments_of, needs_files
from saysod.planner.examples import SEVERAL_STEPS, Example
from saysod.planner.grammar import MOST_STEPS, Vocabulary, offered
from saysod.planner.phrases import likely_phrases
from saysod.planner.remedies import PLAUSIBLE
from saysod.planner.retrieval import Hunch
from saysod.selection.selector import RANKS, SUBJECTS

_LIKELY = 0.14
_PERHAPS_SEVERAL = 0.3
_WORTH_SHOWING = 0.3
_EVEN = 0.5
_SURE = 0.8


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


def likeliest(request: Request, hunch: Hunch, wide: Vocabulary) -> Vocabulary:
    several = hunch.of(SEVERAL_STEPS)
    if not (verbs := {verb for verb in wide.verbs if hunch.of(f"{verb}()") > _LIKELY}):
        return wide
    sure_verbs = sum(hunch.of(f"{verb}()") > _SURE for verb in verbs)
    fewest = min(MOST_STEPS, max(sure_verbs, 1 + (several > _SURE)))
    narrow = Vocabulary(
        verbs,
        {trait for trait in wide.traits if hunch.of(trait) > _LIKELY},
        steps=range(fewest, (MOST_STEPS if several > _PERHAPS_SEVERAL else fewest) + 1),
        subjects=[name for name in wide.subjects if hunch.of(name) > _LIKELY],
        phrases=likely_phrases(request, hunch)
        | dict(_lists_said(request, hunch, verbs))
        | {rank: ["1"] for rank in RANKS if hunch.of(f"{rank}=1") > _SURE * hunch.of(rank)},
    )
    if any(needs_files(verb) and not any(each.selects for each in offered(verb, narrow)) for verb in verbs):
        narrow = replace(narrow, subjects=wide.subjects)
    if narrow.steps[-1] > 1:
        return narrow
    sure = {name for verb in verbs for name in arguments_of(verb) if name not in SUBJECTS and hunch.of(name) > _SURE}
    return replace(narrow, insisted=sure)


def enough_examples(hunch: Hunch, vocabulary: Vocabulary) -> Sequence[Example]:
    """Reading an example takes as long as writing the reply. So one step gets just enough to show what is likely."""
    if hunch.of(SEVERAL_STEPS) > _PERHAPS_SEVERAL or max(hunch.of(f"{verb}()") for verb in vocabulary.verbs) < _EVEN:
        return hunch.examples
    unshown = {f"{verb}()" for verb in vocabulary.verbs} | {
        name for verb in vocabulary.verbs for name in arguments_of(verb) if hunch.of(name) > _WORTH_SHOWING
    }
    enough: list[Example] = []
    for example in reversed(hunch.examples):
        if unshown & example.traits:
            enough.insert(0, example)
            unshown -= example.traits
    return enough


def _lists_said(request: Request, hunch: Hunch, verbs: Iterable[str]) -> Iterator[tuple[str, list[str]]]:
    """Of "Monday and Friday", a small model writes only the first. A range or an exception is no list."""
    words = [word.text.lower().removesuffix("s") for word in request.words]
    days = [at for at, word in enumerate(words) if word in WEEKDAYS]
    if any(words[one + 1 : other] not in ([], ["and"]) for one, other in pairwise(days)):
        return
    if hunch.of("period=weekday") > max([_LIKELY, *(hunch.of(f"period={words[at]}") for at in days)]):
        return
    for argument in (each for verb in verbs for each in arguments_of(verb).values() if each.several):
        if isinstance(choices := argument.form, tuple):
            yield argument.role, [word for word in dict.fromkeys(words) if word in choices and word in WEEKDAYS]
