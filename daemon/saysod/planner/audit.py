"""Whether calls say what the request says: nothing invented, and nothing left out."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from saysod.planner.arguments import takers_of_the_request
from saysod.planner.examples import literals_of, traits_of, values_of
from saysod.planner.request import Piece, Request
from saysod.planner.retrieval import Hunch
from saysod.selection.words import fold
from saysod.verbs.notation import Call
from saysod.verbs.plans import Malformed

_EXPECTED = 0.45
_UNEXPECTED = 0.12
_USUALLY_COPIED = 0.7
# One file by its description and a set by its name are often equally right.
_INTERCHANGEABLE = {"described", "named"}
_ONLY_TALK = {"ask", "cannot", "help"}


@dataclass(frozen=True)
class Doubts:
    missing: Sequence[str]
    """Traits that requests like this one have, and the calls lack."""
    unexpected: Sequence[str]
    left_out: Sequence[str]
    """Names, numbers and quotations of the request that no call uses."""
    weight: float


def check_literals(request: Request, calls: Sequence[Call]) -> None:
    """The grammar sees to this too, but not every model heeds one."""
    for literal in literals_of(calls):
        if literal not in request.text:
            raise Malformed(f'The model wrote "{literal}", which is not in the request, so nothing was done.')


def audit(request: Request, calls: Sequence[Call], hunch: Hunch) -> Doubts:
    traits, literals = traits_of(calls), literals_of(calls)
    alike = traits | (_INTERCHANGEABLE if traits & _INTERCHANGEABLE else set())
    missing = {t: min(p, 1) - _EXPECTED for t, p in hunch.likelihoods.items() if p > _EXPECTED and t not in alike}
    support = {
        trait: max(map(hunch.of, _INTERCHANGEABLE if trait in _INTERCHANGEABLE else [trait])) for trait in traits
    }
    unexpected = {
        t: 1 - max(p, 0) / _UNEXPECTED for t, p in support.items() if p < _UNEXPECTED and not _is_said(t, request)
    }
    unused = _unused(request, calls, hunch)
    # Words that were said once mean one thing.
    reused = sum(max(0, count - request.text.count(text)) for text, count in _uses(calls).items())
    reused += sum(
        one != other and one in other and request.text.count(one) == 1 for one in literals for other in literals
    )
    weight = 4 * sum(missing.values()) + sum(unexpected.values()) + sum(unused.values()) + 1.5 * reused
    has_sample = any(trait.startswith("{") for trait in traits)
    left_out = [word.text for word in unused if _is_specific(word) and not has_sample]
    return Doubts(sorted(missing, key=missing.__getitem__, reverse=True), list(unexpected), left_out, weight)


def _is_said(trait: str, request: Request) -> bool:
    _, is_choice, choice = trait.partition("=")
    return bool(is_choice) and choice in fold(request.text)


def _uses(calls: Sequence[Call]) -> Counter[str]:
    uses: Counter[str] = Counter()
    for call in calls:
        uses |= Counter(literals_of([call]))
    return uses


def _unused(request: Request, calls: Sequence[Call], hunch: Hunch) -> dict[Piece, float]:
    if any(call.verb in _ONLY_TALK or any(a.required for a in takers_of_the_request(call.verb)) for call in calls):
        return {}
    covered = request.covered_by(literals_of(calls))
    spelt = fold(json.dumps([value for _, value in values_of(calls)], ensure_ascii=False))
    numbers = {int(number) for number in re.findall(r"\d{1,9}", spelt)}
    series = {word.term for word in request.words if word.start in covered and re.search(r"\d", word.text)}

    def is_used(word: Piece) -> bool:
        digits = re.findall(r"\d{1,9}", word.text)
        if word.start in covered or (
            digits and (word.term in series or numbers.issuperset(map(int, digits)) and not word.extension)
        ):
            return True
        return f'"{fold(word.text).lstrip("*.").removesuffix("s")}' in spelt

    return {
        word: 1 if _is_specific(word) else copied - 0.5
        for word, copied in zip(request.words, hunch.copied, strict=True)
        if not is_used(word) and (_is_specific(word) or copied > _USUALLY_COPIED)
    }


def _is_specific(word: Piece) -> bool:
    return word.quoted or bool(word.extension) or word.text[0].isdigit() or word.text.startswith(("/", "../", "~/"))
