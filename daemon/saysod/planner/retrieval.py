"""Choosing the examples that the model is shown."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from saysod.gate.policy import Group
from saysod.hunches.lessons import Wanted
from saysod.hunches.request import Request
from saysod.model.embedding import Embedder
from saysod.planner.arguments import CORRECTION, takes_a_question
from saysod.planner.brief import Focus
from saysod.planner.examples import SEVERAL_STEPS, Example, course, examples_of
from saysod.planner.grounding import grounded
from saysod.progress import Progress
from saysod.selection.selector import RANKS
from saysod.verbs.registry import VERBS

_MOST_VERBS = 5
_MOST_EXAMPLES = 6
# Each example costs about as much time as the reply.
_FEWEST_EXAMPLES = 4
_VERB_WEIGHT = 2
_KIND_WEIGHT = 0.5
_RIVAL_SHARE = 0.15
_EXPECTED = 0.3
_SURE_OF_A_VERB = 0.45
_CLEAR_LEAD = 0.2
_REPETITION_COST = 0.15
_TOLD_BY_ONE_WORD = ("skip", "inside", "containing", "starts", "ends")
_ONE_WORDS_SAY = 0.7
_TRIGGERS = ("whenever", "every", "keep_doing")
_SAID_IN_A_WORD = ("undo", "help", "list", CORRECTION)
_A_RULE = 0.5
_FAVOUR = 2


@dataclass(frozen=True)
class Hunch:
    """What the bank suggests. It picks the examples and checks the model's calls, but writes none."""

    likelihoods: Mapping[str, float]
    """By trait, roughly from 0 to 1."""
    roles: Sequence[Mapping[str, float]]
    """For each of the request's words, how likely it is to be copied into each kind of argument."""
    examples: Sequence[Example]
    """The best comes last, where it weighs most."""
    needs: Group | None = None
    """The group of the likeliest verb, if that is off."""
    openings: Sequence[float] = ()
    """For each word, how likely it is to open a further step."""

    @property
    def is_a_whole_request(self) -> bool:
        """Rather than a few words that answer a question."""
        verbs = (trait for trait in self.likelihoods if trait.endswith("()") and trait != "ask()")
        if len(self.roles) == 1:  # "Bills" is a folder here, and no wish for a total.
            verbs = (f"{verb}()" for verb in _SAID_IN_A_WORD)
        return max(map(self.of, verbs)) > max(_SURE_OF_A_VERB, self.of("ask()") + _CLEAR_LEAD)

    @property
    def likeliest_step(self) -> tuple[str, float]:
        verb = max(sorted(VERBS.keys() - {"ask", "answer", "help"}), key=lambda name: self.of(f"{name}()"))
        # Which verb answers a question is often in doubt, when that it is one is not.
        alike = filter(takes_a_question, VERBS.keys() - {"answer"}) if takes_a_question(verb) else [verb]
        return verb, sum(max(0, self.of(f"{name}()")) for name in alike)

    @property
    def asks_for_a_rule(self) -> bool:
        return _of_a_rule(self.likelihoods) > _A_RULE

    def of(self, trait: str) -> float:
        return self.likelihoods.get(trait, 0)


class Retriever:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder

    def hunch(
        self,
        request: Request,
        hidden: Collection[str],
        off: Collection[str],
        progress: Progress,
        focus: Focus | None = None,
        names: Collection[str] = (),
    ) -> Hunch:
        """`hidden` verbs make no sense just now, and `off` ones are switched off."""
        likelihoods, place, guessed_roles, openings = course().guess(request.text, self._embedder, progress)
        roles = grounded(guessed_roles, request, names)
        _share_out(likelihoods)
        likeliest = max(VERBS, key=lambda verb: likelihoods.get(f"{verb}()", 0))
        needs = VERBS[likeliest].group if likeliest in off else None
        if focus:
            hidden, off = {*hidden, *focus.hidden}, {*off, *focus.withheld}
            _lean(likelihoods, focus)
            if likelihoods["web_search()"] > _SURE_OF_A_VERB and focus.readings.get(likeliest) == "web_search":
                # The question was not taken for a search, so none of its words was taken for the query.
                roles = [{**own, "query": max(own.get("query", 0), _SURE_OF_A_VERB)} for own in roles]
        if (of_a_rule := _of_a_rule(likelihoods)) <= _A_RULE:
            # Shown one automation, a small model makes a rule of a one-off request.
            hidden = (*hidden, *_TRIGGERS)
            likelihoods[SEVERAL_STEPS] = max(0, likelihoods[SEVERAL_STEPS] - of_a_rule)
        likelihoods |= {f"{verb}()": 0 for verb in hidden}
        for role, likelihood in (pair for own in roles for pair in own.items() if pair[0] in _TOLD_BY_ONE_WORD):
            likelihoods[role] = max(likelihoods[role], _ONE_WORDS_SAY * likelihood)
        if likelihoods["rest"] < _SURE_OF_A_VERB:
            likelihoods["rest"] = 0  # It is always said outright.
        worth = {trait: (likelihood - _EXPECTED) * _weight(trait) for trait, likelihood in likelihoods.items()}
        rivals = _rivals(likelihoods)
        wanted = Wanted(place, worth, rivals, {f"{verb}()" for verb in hidden})
        fits = {
            example: found.fit
            for found in course().shortlist(wanted, self._embedder, progress)
            for example in examples_of({found.text: found.reply})
        }
        chosen = _choose(fits, likelihoods, rivals)
        # An agent lacks most verbs, and the noise of so many would add up to a refusal.
        of_the_off = [likelihoods.pop(f"{verb}()", 0) for verb in off]
        noise = max(likelihoods.get(f"{verb}()", 0) for verb in VERBS) / 2
        likelihoods["cannot()"] += sum(likelihood for likelihood in of_the_off if likelihood > noise)
        return Hunch(likelihoods, roles, [_as_offered(example, off) for example in reversed(chosen)], needs, openings)


def _share_out(likelihoods: dict[str, float]) -> None:
    """An argument with a fixed set of values takes one of them, however rare each is in the bank."""
    totals = defaultdict[str, float](float)
    for trait, likelihood in likelihoods.items():
        totals[trait.partition("=")[0]] += likelihood * ("=" in trait)
    for trait in likelihoods:
        name, _, value = trait.partition("=")
        if value and name not in ("kind", *RANKS) and likelihoods[name] > max(_SURE_OF_A_VERB, totals[name]):
            likelihoods[trait] *= likelihoods[name] / max(totals[name], _EXPECTED)


def _lean(likelihoods: dict[str, float], focus: Focus) -> None:
    for verb in focus.favoured:
        inherited = sum(max(0, likelihoods.get(f"{old}()", 0)) for old, new in focus.readings.items() if new == verb)
        likelihoods[f"{verb}()"] = min(1, _FAVOUR * likelihoods.get(f"{verb}()", 0) + inherited)


def _of_a_rule(likelihoods: Mapping[str, float]) -> float:
    return sum(likelihoods.get(f"{verb}()", 0) for verb in _TRIGGERS)


def _weight(trait: str) -> float:
    """An example teaches most by its verbs. One kind of file is written much like another."""
    return _VERB_WEIGHT if trait.endswith("()") else _KIND_WEIGHT if trait.startswith("kind=") else 1


def _rivals(likelihoods: Mapping[str, float]) -> list[str]:
    verbs = heapq.nlargest(
        _MOST_VERBS, (trait for trait in likelihoods if trait.endswith("()")), likelihoods.__getitem__
    )
    return [verb for verb in verbs if likelihoods[verb] >= _RIVAL_SHARE * likelihoods[verbs[0]]]


def _choose(fits: Mapping[Example, float], likelihoods: Mapping[str, float], rivals: Sequence[str]) -> list[Example]:
    """The best fit for each likely verb, then whatever fits best and shows an expected trait that none has shown."""
    of_rivals = ([example for example in fits if verb in example.traits] for verb in rivals)
    chosen = dict.fromkeys(max(own, key=fits.__getitem__) for own in of_rivals if own)
    while len(chosen) < min(_MOST_EXAMPLES, _FEWEST_EXAMPLES + len(rivals) - 1, len(fits)):
        shown, shapes = {trait for example in chosen for trait in example.traits}, Counter(e.traits for e in chosen)
        worth = {
            example: fits[example]
            + sum(likelihoods[trait] for trait in example.traits - shown if likelihoods[trait] > _EXPECTED / 2)
            - _REPETITION_COST * shapes[example.traits]
            for example in fits
            if example not in chosen
        }
        chosen[max(worth, key=worth.__getitem__)] = None
    return sorted(chosen, key=fits.__getitem__, reverse=True)


def _as_offered(example: Example, off: Collection[str]) -> Example:
    """A verb that is off is never shown, and a request for it must not slide to the next best."""
    if not any(verb in off for verb in example.verbs):
        return example
    return replace(example, reply="cannot()", verbs=("cannot",), traits=frozenset({"cannot()"}), copies=())
