"""A request of several steps, cut into a part for each. A small model reads one step far better than three."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise

from saysod.hunches.glossary import Glossed
from saysod.hunches.request import Piece, Request
from saysod.planner.arguments import CORRECTION, takes_a_question
from saysod.planner.examples import SEVERAL_STEPS
from saysod.planner.grammar import MOST_STEPS
from saysod.planner.retrieval import Hunch

_JOINING_WORDS = ("and", "then", "also", "plus", "oh", "n", "nd", "adn")
_JOINING_SIGNS = frozenset(",.;:!?+&")
_PERHAPS_SEVERAL, _LIKELY_SEVERAL = 0.1, 0.5
_A_CORRECTION = 0.3
_MOST_JOINTS_TRIED = 5
_SURE_CUT, _LIKELY_CUT, _POSSIBLE_CUT = 0.6, 0.1, 0.004
_SURE_STEP, _POSSIBLE_STEP = 0.8, 0.18

Joint = tuple[int, int]
"""Where one part would end, and where the next would start."""


def parts_of(request: Request, whole: Hunch, hunch_of: Callable[[str], Hunch]) -> list[str]:
    """Just one, if the request is best read as a whole."""
    several = whole.of(SEVERAL_STEPS)
    if several < _PERHAPS_SEVERAL or whole.asks_for_a_rule or whole.of(f"{CORRECTION}()") > _A_CORRECTION:
        return [request.text]
    opens = dict(zip(request.words, whole.openings, strict=True))
    chances = {
        joint: next((chance for word, chance in opens.items() if word.start >= joint[1]), 0)
        for joint in joints(request.text)
    }
    least = _POSSIBLE_CUT if several > _LIKELY_SEVERAL else _LIKELY_CUT
    cuts: list[Joint] = []
    for joint in sorted(chances, key=chances.__getitem__, reverse=True)[:_MOST_JOINTS_TRIED]:
        if chances[joint] > least and len(cuts) + 1 < MOST_STEPS:
            at = (with_it := sorted([*cuts, joint])).index(joint)
            sides = _cut(request.text, with_it)[at : at + 2]
            if all(" " in side for side in sides) and _are_steps(chances[joint], several, *map(hunch_of, sides)):
                cuts = with_it
    return _cut(request.text, cuts)


def _cut(text: str, cuts: Sequence[Joint]) -> list[str]:
    return [text[start:end].rstrip(" ,;:+&") for (_, start), (end, _) in pairwise([(0, 0), *cuts, (len(text), 0)])]


def _are_steps(chance: float, several: float, *sides: Hunch) -> bool:
    """The less a joint looks like a cut, the more plainly its two sides have to be different steps."""
    (one, ones), (other, others) = (side.likeliest_step for side in sides)
    if takes_a_question(one) and takes_a_question(other):  # The second mostly says more of the first.
        return False
    needed = max(_POSSIBLE_STEP, _SURE_STEP - chance - several / 2)
    return min(ones, others) > needed and (one != other or chance > _SURE_CUT)


def joints(text: str) -> Iterator[Joint]:
    runs = [(joins, list(run)) for joins, run in groupby(Glossed(text).visible, _joins)]
    for (joins, run), (_, following) in pairwise(runs[1:]):
        if joins:
            start = following[0].start
            yield next((piece.start for piece in run if piece.is_word), start), start


def _joins(piece: Piece) -> bool:
    if piece.is_word:
        return not piece.quoted and piece.text.lower() in _JOINING_WORDS
    return not _JOINING_SIGNS.isdisjoint(piece.text)
