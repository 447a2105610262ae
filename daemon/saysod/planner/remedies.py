"""Grammars that rule out what is doubtful in a reading. The model still chooses within each."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from saysod.hunches.request import Piece
from saysod.model.interface import Reply
from saysod.planner.arguments import Argument, arguments_of, takes_a_question
from saysod.planner.audit import Auditor, Doubts
from saysod.planner.examples import SEVERAL_STEPS, literals_of, values_of
from saysod.planner.grammar import MOST_STEPS, Vocabulary, amendment, grammar
from saysod.planner.phrases import likely_lists, likely_phrases
from saysod.selection.kinds import is_known_extension
from saysod.selection.selector import SUBJECTS
from saysod.verbs.notation import Call, parse_calls, spellings

PLAUSIBLE = 0.06
_AFTERTHOUGHT_COST = 1.0
_RIVAL_ROLE_SHARE = 0.3
_MAYBE_SEVERAL = 0.2
_SEVERAL = range(2, MOST_STEPS + 1)


@dataclass(frozen=True)
class Attempt:
    grammar: str
    log_probability: float = 0
    """Of what the grammar settles in advance."""
    rest: str = ""
    """The calls after the one that is amended. They stay as they are."""
    narrowed: str = ""


class Remedies:
    """The most promising comes first."""

    def __init__(self, auditor: Auditor, widest: Vocabulary, reply: Reply, doubts: Doubts) -> None:
        self._auditor = auditor
        self._widest = widest
        self._reply = reply
        self._doubts = doubts
        self._calls = parse_calls(reply.text)
        self._is_single = len(self._calls) == 1

    def __iter__(self) -> Iterator[Attempt]:
        doubts, calls, widest = self._doubts, self._calls, self._widest
        alike = {"verbs": {call.verb for call in calls}, "steps": _exactly(len(calls))}
        if doubts.out_of_order:
            yield self._anew(**alike, first_verb=calls[1].verb)
        if doubts.unlike_the_sample or doubts.names_again:
            yield self._anew(**alike)
        lists = likely_lists(self._auditor.request, self._auditor.hunch)
        lacking = {role for word in (*doubts.misplaced, *doubts.unused) for role in self._roles_for(word)}
        takes_a_list = {argument.role for argument, _ in values_of(calls) if argument.several}
        if self._is_single and (lists := {role: lists[role] for role in lacking & takes_a_list & lists.keys()}):
            yield self._anew(**alike, lists=lists, phrases=likely_phrases(self._auditor.request, self._auditor.hunch))
        for word in doubts.misplaced[:1]:
            yield from self._with_word(word)
        for trait in doubts.missing[:2]:
            yield from self._with_trait(trait)
        for word in doubts.unused[:1]:
            yield from self._with_word(word)
        if unexpected := set(doubts.unexpected):
            yield self._anew(
                verbs={verb for verb in widest.verbs if f"{verb}()" not in unexpected} or widest.verbs,
                traits=set(widest.traits) - unexpected,
                steps=_exactly(1) if SEVERAL_STEPS in unexpected else widest.steps,
            )
        if self._is_single and self._auditor.hunch.of(SEVERAL_STEPS) > _MAYBE_SEVERAL:
            yield self._anew(steps=_SEVERAL)
        if self._is_single and (rivals := set(widest.verbs) - {calls[0].verb}):
            yield self._anew(verbs=rivals, steps=_exactly(1))

    def _with_trait(self, trait: str) -> Iterator[Attempt]:
        name, verb = trait.partition("=")[0], trait.removesuffix("()")
        if trait == SEVERAL_STEPS:
            yield self._anew(steps=_SEVERAL)
        elif self._is_single and verb in self._widest.verbs:
            yield self._anew(verbs={verb})
        elif verb in self._widest.verbs:
            likeliest = sorted((call.verb for call in self._calls), key=lambda own: self._auditor.hunch.of(f"{own}()"))
            yield self._anew(verbs={verb, *likeliest[1:]}, steps=_exactly(len(self._calls)))
        elif amended := list(self._amended(lambda argument: argument.name == name)):
            yield from amended
        elif self._is_single and name in arguments_of(self._calls[0].verb):
            yield self._anew(verbs={self._calls[0].verb}, steps=_exactly(1), insisted={name})

    def _with_word(self, word: Piece) -> Iterator[Attempt]:
        calls, widest, roles = self._calls, self._widest, self._roles_for(word)
        if word.text.startswith(".") and (is_known_extension(word.text) or len(word.text) <= len(".kml")):
            yield self._anew(steps=_exactly(len(calls)), insisted_word=word.text[1:].lower(), its_roles={"kind"})
            return
        if word.extension and takes_a_question(calls[-1].verb):
            saving = {"verbs": {*widest.verbs, "save"}, "traits": {*widest.traits, "to"}, "its_roles": {"to"}}
            yield self._anew(**saving, steps=_exactly(len(calls) + 1), insisted_word=word.text)
        traits = {*widest.traits, *(roles or ["named", "skip", "inside"]), *["remove"] * word.quoted}
        yield from self._amended(lambda argument: argument.is_copied and argument.name in (roles or traits), word)
        kept = {"steps": _exactly(len(calls)), "first_verb": "" if self._is_single else calls[0].verb}
        yield self._anew(**kept, traits=traits, insisted_word=word.text, its_roles=roles)

    def _roles_for(self, word: Piece) -> set[str]:
        likelihoods = self._auditor.roles_of(word)
        least = max(PLAUSIBLE, _RIVAL_ROLE_SHARE * max(likelihoods.values(), default=0))
        # With no guess of its own, a word that was left out probably belongs in an argument that was left out.
        return {role for role, likelihood in likelihoods.items() if likelihood >= least} or {
            argument.role
            for call in self._calls
            for argument in arguments_of(call.verb).values()
            if argument.is_copied and argument.name in self._doubts.missing
        }

    def _anew(self, **changes: Any) -> Attempt:
        return Attempt(grammar(self._auditor.request, replace(self._widest, **changes)))

    def _amended(self, suits: Callable[[Argument], bool], word: Piece | None = None) -> Iterator[Attempt]:
        """One more argument for one call: the first that can take it, or the one nearest to the word."""
        request, spelt = self._auditor.request, spellings(self._reply.text)
        addable = {at: own for at, call in enumerate(self._calls) if (own := list(filter(suits, self._free(call))))}
        if not addable:
            return

        def distance(at: int) -> int:
            covered = request.covered_by(literals_of([self._calls[at]]))
            return min((abs(place - word.start) for place in covered), default=len(request.text)) if word else at

        at = min(addable, key=distance)
        vocabulary = replace(self._widest, insisted_word=word.text if word else "")
        yield Attempt(
            amendment(request, vocabulary, "; ".join(spelt[: at + 1]), addable[at]),
            self._reply.log_probability - _AFTERTHOUGHT_COST,
            rest="".join(f"; {call}" for call in spelt[at + 1 :]),
        )

    def _free(self, call: Call) -> Iterator[Argument]:
        """A single call is quickly written anew, so only its conditions are added to."""
        filled = {argument.role for argument, _ in values_of([call])}
        follows_a_step = "previous" in call.arguments and not self._is_single
        for argument in arguments_of(call.verb).values():
            if argument.role in filled or argument.name in SUBJECTS:
                continue
            if argument.selects:
                if (argument.name == "originals") == follows_a_step:
                    yield argument
            elif not self._is_single:
                yield argument


def _exactly(count: int) -> range:
    return range(count, count + 1)
