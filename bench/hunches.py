"""How often the planner's hunch is right about requests that it has never learnt. It needs no language model."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import mean

from bench.rig import report
from sayso_api.locations import Locations
from saysod.catalogue.library import Library
from saysod.hunches.request import Request
from saysod.model.embedding import Embedder
from saysod.planner.examples import Example, course, examples_of, written_in
from saysod.progress import Progress

_TARGET_PERCENT_WRONG = 15
_SAID_IN_SEVERAL_WAYS = {"described", "named", "all", "previous", "kind"}
_OVERLOOKED, _INVENTED = 0.3, 0.5


def has_the_verbs(example: Example, likelihoods: Mapping[str, float]) -> bool:
    wanted = {f"{verb}()" for verb in example.verbs}
    verbs = sorted((trait for trait in likelihoods if trait.endswith("()")), key=likelihoods.get, reverse=True)
    return set(verbs[: len(wanted)]) == wanted


def has_the_traits(example: Example, likelihoods: Mapping[str, float]) -> bool:
    return all(
        likelihoods.get(trait, 0) > _OVERLOOKED if trait in example.traits else likelihoods[trait] < _INVENTED
        for trait in {*likelihoods, *example.traits} - _SAID_IN_SEVERAL_WAYS
    )


def has_the_roles(example: Example, roles: Sequence[Mapping[str, float]]) -> bool:
    request = Request(example.request)
    of_word = dict(zip(request.words, roles, strict=True))
    return all(
        any(words and mean(of_word[word].get(role, 0) for word in words) > _OVERLOOKED for words in places)
        for role, literal in example.copies
        if (places := request.places_of(literal))
    )


def main() -> bool:
    examples = list(examples_of(dict(written_in(Path(__file__).with_name("held_out_requests.txt").read_text()))))
    embedder = Embedder(Library(Locations.from_environment().models))
    verdicts = [
        (
            has_the_verbs(each, guess.likelihoods),
            has_the_traits(each, guess.likelihoods),
            has_the_roles(each, guess.roles),
        )
        for each in examples
        for guess in [course().guess(each.request, embedder, Progress())]
    ]
    verbs, traits, roles = (100 * mean(column) for column in zip(*verdicts, strict=True))
    detail = f"of {len(examples)}; every argument is right in {traits:.0f}%, and every copied phrase in {roles:.0f}%"
    return report("Requests with a wrong verb", 100 - verbs, _TARGET_PERCENT_WRONG, "%", detail)


if __name__ == "__main__":
    raise SystemExit(not main())
