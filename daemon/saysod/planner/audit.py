"""Whether calls say what the request says: nothing invented, and nothing left out.

Costs are on the scale of the model's log-probabilities, to which they are added.
"""

import json
import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from saysod.planner.arguments import arguments_of, takers_of_the_request
from saysod.planner.examples import SEVERAL_STEPS, literals_of, traits_of, values_of
from saysod.planner.request import Piece, Request
from saysod.planner.retrieval import Hunch
from saysod.selection.words import FILLER, fold, words_of
from saysod.verbs.notation import Call
from saysod.verbs.plans import Malformed

_EXPECTED = 0.45
_UNEXPECTED = 0.12
_SOMETIMES_COPIED = 0.4
_MISSING_COST = 10
_RIVAL_VERB_COST = 6
_UNEXPECTED_COST = 2
_REUSE_COST = 4
_UNUSED_COST = 4
# These say the same thing in different ways, so the lack of one is no fault.
_SUBJECTS = {"described", "named", "all", "previous", "kind"}
_ONLY_TALK = {"ask", "cannot", "help"}


@dataclass(frozen=True)
class Doubts:
    missing: Sequence[str]
    """Traits that requests like this one have, and the calls lack. The likeliest is first."""
    unexpected: Sequence[str]
    unused: Sequence[Piece]
    """Words that seem to matter, and that no call uses."""
    cost: float


def check_literals(request: Request, calls: Sequence[Call]) -> None:
    """The grammar sees to this too, but not every model heeds one."""
    for literal in literals_of(calls):
        if literal not in request.text:
            raise Malformed(f'The model wrote "{literal}", which is not in the request, so nothing was done.')


@dataclass(frozen=True)
class Auditor:
    request: Request
    hunch: Hunch
    words_in_names: Collection[str]
    """Of the workspace's files, in the singular. A request's word that is among them is probably a condition."""

    def doubts(self, calls: Sequence[Call]) -> Doubts:
        missing, unexpected, unused = self._missing(calls), self._unexpected(calls), self._unused(calls)
        cost = sum(sum(costs.values()) for costs in (missing, unexpected, unused)) + _REUSE_COST * self._reuses(calls)
        grave = [word for word, its_cost in unused.items() if its_cost >= _UNUSED_COST]
        return Doubts(sorted(missing, key=missing.__getitem__, reverse=True), list(unexpected), grave, cost)

    def _missing(self, calls: Sequence[Call]) -> dict[str, float]:
        traits, of = traits_of(calls), self.hunch.of
        takes = {name for call in calls for name in arguments_of(call.verb)} | {SEVERAL_STEPS}
        costs = {}
        for trait, likelihood in self.hunch.likelihoods.items():
            if trait in traits:
                continue
            if trait.endswith("()"):
                costs[trait] = _RIVAL_VERB_COST * (likelihood - max(of(f"{call.verb}()") for call in calls))
            elif trait.partition("=")[0] in takes and trait not in _SUBJECTS:
                stands_in = trait.startswith("kind=") and traits & {"kind", "described"}
                costs[trait] = 0 if stands_in else _MISSING_COST * (min(likelihood, 1) - _EXPECTED)
        return {trait: cost for trait, cost in costs.items() if cost > 0}

    def _unexpected(self, calls: Sequence[Call]) -> dict[str, float]:
        costs = {}
        for trait in traits_of(calls):
            alike = ("described", "named") if trait in ("described", "named") else (trait,)
            support = max(0, *map(self.hunch.of, alike))
            is_said = "=" in trait and trait.partition("=")[2] in fold(self.request.text)
            if support < _UNEXPECTED and not is_said:
                costs[trait] = _UNEXPECTED_COST * (1 - support / _UNEXPECTED)
        return costs

    def _unused(self, calls: Sequence[Call]) -> dict[Piece, float]:
        if any(call.verb in _ONLY_TALK or any(a.required for a in takers_of_the_request(call.verb)) for call in calls):
            return {}
        words, covered = self.request.words, self.request.covered_by(literals_of(calls))
        spelt = fold(json.dumps([value for _, value in values_of(calls)], ensure_ascii=False))
        numbers = set(words_of(spelt))
        # The rest of "a-01, a-02 and so on", and a sample of what a template gives, need not be used.
        series = {word.term for word in words if word.start in covered and re.search(r"\d", word.text)}
        has_template = any(trait.startswith("{") or trait == "pad" for trait in traits_of(calls))
        costs: dict[Piece, float] = {}
        for word, copied in zip(words, self.hunch.copied, strict=True):
            stem, digits = fold(word.text).lstrip("*.").removesuffix("s"), set(filter(str.isdigit, words_of(word.text)))
            if word.start in covered or word.term in series or f'"{stem}' in spelt or stem in FILLER:
                continue
            if digits and (has_template or (digits <= numbers and not word.extension)):
                continue
            is_telling = word.is_specific or (copied > _SOMETIMES_COPIED and stem in self.words_in_names)
            costs[word] = _UNUSED_COST if is_telling else max(0, copied - 0.5)
        return costs

    def _reuses(self, calls: Sequence[Call]) -> int:
        """Words that were said once mean one thing."""
        reuses = 0
        for call in calls:
            literals = Counter(literals_of([call]))
            for literal in literals:
                uses = sum(count for other, count in literals.items() if literal in other)
                reuses += uses > self.request.text.count(literal)
        return reuses
