"""Whether calls say what the request says: nothing invented, and nothing left out.

Costs are on the scale of the model's log-probabilities, to which they are added.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from saysod.hunches.request import Piece, Request
from saysod.planner.arguments import Argument, arguments_of, takes_a_question
from saysod.planner.consistency import (
    asks_what_was_said,
    invents_a_count,
    is_miscut,
    is_out_of_order,
    is_senseless,
    is_unlike_the_sample,
    names_again,
    picks_by_the_new_name,
    picks_by_the_sample,
    reuses,
    skips_what_is_wanted,
)
from saysod.planner.coverage import LEFT_OUT_COST, SOMETIMES_COPIED, SURELY_COPIED, Coverage
from saysod.planner.examples import SEVERAL_STEPS, copies_in, literals_of, traits_of, values_of
from saysod.planner.retrieval import Hunch
from saysod.selection.words import fold, words_of
from saysod.verbs.notation import Call
from saysod.verbs.plans import Malformed

_EXPECTED = 0.35
_UNEXPECTED = 0.08
_SUPPORT_WEIGHT = 2
_ROLE_WEIGHT = 0.6
_MISPLACED_COST = 1
_BEYOND_DOUBT = 0.9
_LEAST_LIKELIHOOD = 0.05
# The guesser overlooks more copied words than it invents.
_UNCOPIED_DISCOUNT = 0.4
_MISSING_COST = 7
_RIVAL_VERB_COST = 6
_UNEXPECTED_COST = 2
_INCONSISTENCY_COST = 4
_NEEDLESS_STEP_BELOW = 0.25
_NEEDLESS_STEP_COST = 6
# These say the same thing in different ways, so the lack of one is no fault.
_SUBJECTS = {"described", "named", "all", "previous", "kind"}
_NAME_A_COPY = {"to", "name"}


@dataclass(frozen=True)
class Doubts:
    missing: Sequence[str]
    """Traits that requests like this one have, and the calls lack. The likeliest is first."""
    unexpected: Sequence[str]
    unused: Sequence[Piece]
    """Words that seem to matter, and that no call uses."""
    left_out: Sequence[Piece]
    """Those of them that surely matter."""
    misplaced: Sequence[Piece]
    """Words that seem to belong in an argument that no call has, or that lacks them."""
    unlike_the_sample: bool
    out_of_order: bool
    names_again: bool
    cost: float
    support: float
    """How well the traits suit the request. It tells apart readings that raise no doubt."""


def check_literals(request: Request, calls: Sequence[Call]) -> None:
    """The grammar sees to this too, but not every model heeds one."""
    for literal in literals_of(calls):
        if literal not in request.text:
            raise Malformed(f'The model wrote "{literal}", which is not in the request, so nothing was done.')


@dataclass(frozen=True)
class Auditor:
    request: Request
    hunch: Hunch
    names: Collection[str]
    """Of some files."""

    def doubts(self, calls: Sequence[Call]) -> Doubts:
        missing, unexpected = self._missing(calls), self._unexpected(calls)
        unused = Coverage(self.request, self.hunch, self.names, calls).costs()
        misplaced, unlike = self._misplaced(calls), is_unlike_the_sample(self.request, calls)
        out_of_order, again = is_out_of_order(self.request, calls), names_again(self.request, calls)
        slips = reuses(self.request, calls) + is_miscut(self.request, calls) + self._inverts(calls)
        slips += (
            is_senseless(calls) + invents_a_count(self.request, calls) + 2 * skips_what_is_wanted(self.request, calls)
        )
        slips += 2 * (picks_by_the_new_name(self.request, calls) or picks_by_the_sample(self.request, calls))
        slips += 2 * asks_what_was_said(self.request, calls)
        return Doubts(
            missing=sorted(missing, key=missing.__getitem__, reverse=True),
            unexpected=list(unexpected),
            unused=list(unused),
            left_out=[word for word, cost in unused.items() if cost == LEFT_OUT_COST],
            misplaced=misplaced,
            unlike_the_sample=unlike,
            out_of_order=out_of_order,
            names_again=again,
            cost=sum(sum(costs.values()) for costs in (missing, unexpected, unused))
            + _MISPLACED_COST * bool(misplaced)
            + _INCONSISTENCY_COST * (unlike + out_of_order + again + slips),
            support=_SUPPORT_WEIGHT * sum(self.hunch.of(trait) - _EXPECTED for trait in traits_of(calls) - _SUBJECTS)
            + _ROLE_WEIGHT * self._role_support(calls),
        )

    def roles_of(self, word: Piece) -> Mapping[str, float]:
        return self.hunch.roles[self.request.words.index(word)]

    def keeps_the_conditions(self, first: Sequence[Call], other: Sequence[Call]) -> bool:
        """Whether `other` is another reading of the same words, and not just a wider selection."""
        lost_words = self.request.covered_by(literals_of(first)) - self.request.covered_by(literals_of(other))
        return (
            _actions(first) == _actions(other)
            and not any(word.start in lost_words and self._matters(word) for word in self.request.words)
            and all(
                one in two or two in one for one, two in zip(_destinations(first), _destinations(other), strict=False)
            )
            and _conditions(other) <= _conditions(first)
            and not any(self._is_supported(*lost) for lost in _conditions(first) - _conditions(other))
        )

    def _copied(self, word: Piece) -> float:
        return min(1, sum(self.roles_of(word).values()))

    def _matters(self, word: Piece) -> bool:
        return word.is_specific or self._copied(word) > _LEAST_LIKELIHOOD

    def _role_support(self, calls: Sequence[Call]) -> float:
        """The log-odds of the copied words in their roles, against their being left alone."""

        def odds(word: Piece, role: str) -> float:
            alone = 0 if word.is_specific else _UNCOPIED_DISCOUNT * (1 - self._copied(word))
            return math.log((self.roles_of(word).get(role, 0) + _LEAST_LIKELIHOOD) / (alone + _LEAST_LIKELIHOOD))

        by_word: dict[Piece, float] = {}
        for role, literal in copies_in(calls):
            places = [{word: odds(word, role) for word in words} for words in self.request.places_of(literal)]
            by_word |= max(places, key=lambda place: sum(place.values()), default={})
        return sum(by_word.values())

    def _misplaced(self, calls: Sequence[Call]) -> list[Piece]:
        takes = {argument.role for call in calls for argument in arguments_of(call.verb).values()}
        if any(takes_a_question(call.verb) for call in calls):
            takes &= {"to"}
        filled = {argument.role for argument, _ in values_of(calls)}
        copied = {(role, own) for role, literal in copies_in(calls) for own in words_of(literal)}

        def is_in(word: Piece, role: str) -> bool:
            """Or a twin of it, as in "a-01, a-02 and so on"."""
            return any((role, own) in copied for own in words_of(word.text))

        return [
            word
            for word in self.request.words
            if not is_in(word, "name")
            for role, likelihood in self.roles_of(word).items()
            if role in takes and likelihood > (_BEYOND_DOUBT if role in filled else SURELY_COPIED)
            if not is_in(word, role)
        ]

    def _is_supported(self, argument: Argument, value: object) -> bool:
        trait = f"{argument.name}={value}"
        return not argument.is_chosen or self.hunch.of(trait) > 2 * _UNEXPECTED or self._is_said(trait)

    def _is_said(self, trait: str) -> bool:
        return "=" in trait and trait.partition("=")[2] in fold(self.request.text)

    def _missing(self, calls: Sequence[Call]) -> dict[str, float]:
        traits, of = traits_of(calls), self.hunch.of
        takes = {name for call in calls for name in arguments_of(call.verb)} | {SEVERAL_STEPS}
        kinds = [trait for trait in traits if trait.startswith("kind=")]
        costs = {}
        for trait, likelihood in self.hunch.likelihoods.items():
            if trait in traits or (trait in _NAME_A_COPY and "copy()" in traits and traits & _NAME_A_COPY):
                continue
            if trait.endswith("()"):
                costs[trait] = _RIVAL_VERB_COST * (likelihood - max(of(f"{call.verb}()") for call in calls))
            elif trait.startswith("kind=") and kinds and not any(map(self._is_said, kinds)):
                costs[trait] = _MISSING_COST * (likelihood - max(_EXPECTED, *map(of, kinds)))
            elif trait.partition("=")[0] in takes and trait not in _SUBJECTS:
                stands_in = trait.startswith("kind=") and traits & {"kind", "described"}
                costs[trait] = 0 if stands_in else _MISSING_COST * (min(likelihood, 1) - _EXPECTED)
        return {trait: cost for trait, cost in costs.items() if cost > 0}

    def _unexpected(self, calls: Sequence[Call]) -> dict[str, float]:
        costs = {}
        for trait in traits_of(calls):
            alike = ("described", "named") if trait in ("described", "named") else (trait,)
            support = max(0, *map(self.hunch.of, alike))
            is_a_step = trait == SEVERAL_STEPS or (trait.endswith("()") and len(calls) > 1)
            least, most = (_NEEDLESS_STEP_BELOW, _NEEDLESS_STEP_COST) if is_a_step else (_UNEXPECTED, _UNEXPECTED_COST)
            if support < least and not self._is_said(trait):
                costs[trait] = most * (1 - support / least) ** (1 + is_a_step)
        return costs

    def _inverts(self, calls: Sequence[Call]) -> bool:
        """The worst reading of "leave Templates be" is the one that takes only Templates."""
        taken = self.request.covered_by(literal for role, literal in copies_in(calls) if role in ("named", "inside"))
        return any(
            word.start in taken and roles.get("skip", 0) >= max([SOMETIMES_COPIED, *roles.values()])
            for word, roles in zip(self.request.words, self.hunch.roles, strict=True)
        )


def _actions(calls: Sequence[Call]) -> set[str]:
    return {call.verb for call in calls} | {argument.name for argument, _ in values_of(calls) if not argument.selects}


def _destinations(calls: Sequence[Call]) -> list[str]:
    return [literal for role, literal in copies_in(calls) if role == "to"]


def _conditions(calls: Sequence[Call]) -> set[tuple[Argument, object]]:
    """Those that are not copied words: kinds, sizes, dates and the like."""
    return {
        (a, value) for a, value in values_of(calls) if a.selects and not a.is_copied and a.name not in ("all", "deep")
    }
