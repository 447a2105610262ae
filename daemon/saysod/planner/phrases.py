"""The runs of a request's words that the hunch would copy into each role. The model chooses among them."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from saysod.hunches.request import Request
from saysod.planner.retrieval import Hunch

_SURE, _POSSIBLE, _SURELY_NOT = 0.8, 0.2, 0.08
_LEEWAY = 2  # In words. Where the hunch is unsure of a phrase, it often misses its ends.
_MOST_PHRASES = 150
_BETWEEN_ITEMS = re.compile(r"""["']?(?:[,;]| [+&]) ["']?""")


def likely_phrases(request: Request, hunch: Hunch) -> dict[str, list[str]]:
    """A role with none is left to the model."""
    by_role = _by_role(request, hunch)
    found = {role: list(dict.fromkeys(_phrases(request, chances))) for role, chances in by_role.items()}
    return {role: phrases for role, phrases in found.items() if len(phrases) <= _MOST_PHRASES}


def likely_lists(request: Request, hunch: Hunch) -> dict[str, list[str]]:
    """Of several things in one role, a small model writes only the first."""
    lists = {
        role: list(dict.fromkeys(item for run in _runs(chances, 0.5) for item in _items(request, run)))
        for role, chances in _by_role(request, hunch).items()
    }
    return {role: items for role, items in lists.items() if len(items) > 1}


def _by_role(request: Request, hunch: Hunch) -> dict[str, list[float]]:
    """A surname goes with the name before it, unless another role suits it better."""
    roles = sorted({role for own in hunch.roles for role in own})
    chances = {role: [own.get(role, 0) for own in hunch.roles] for role in roles}
    for at, (one, other) in enumerate(pairwise(request.words), 1):
        if one.text.istitle() and other.text.istitle() and other.start == one.start + len(one.text) + 1 and roles:
            own = max(chances.values(), key=lambda each: each[at])
            own[at] = max(own[at - 1 : at + 1]) if own[at] > _POSSIBLE else own[at]
    return chances


def _phrases(request: Request, chances: Sequence[float]) -> Iterator[str]:
    for run in _runs(chances, _SURE):
        yield from (_text(request, run), *_items(request, run))
    for run in _runs(chances, _SURELY_NOT):
        if min(chances[run.start : run.stop]) < _SURE:
            peak = max(run, key=chances.__getitem__)
            starts = range(max(0, run.start - _LEEWAY), peak + 1)
            stops = range(peak + 1, min(len(chances), run.stop + _LEEWAY) + 1)
            spans = (range(start, stop) for start in starts for stop in stops)
            yield from (_text(request, span) for span in spans if _is_whole(request, span))


def _runs(chances: Sequence[float], least: float) -> list[range]:
    groups = groupby(range(len(chances)), lambda at: chances[at] >= least)
    return [range(places[0], places[-1] + 1) for is_in, group in groups if is_in for places in [list(group)]]


def _text(request: Request, run: range) -> str:
    first, last = request.words[run[0]], request.words[run[-1]]
    text = request.text[first.start : (end := last.start + len(last.text))]
    return text + ")" * (text.count("(") > text.count(")") and request.text[end : end + 1] == ")")


def _items(request: Request, run: range) -> list[str]:
    return [_text(request, run)] if len(run) == 1 else _BETWEEN_ITEMS.split(_text(request, run))


def _is_whole(request: Request, span: range) -> bool:
    """It runs neither into a quotation nor into the next sentence."""
    return len(span) == 1 or not (
        request.words[span[0]].quoted or request.words[span[-1]].quoted or re.search(r"[.?!] ", _text(request, span))
    )
