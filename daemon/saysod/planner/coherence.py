"""Whether the parts of a request, each read alone, still say what the whole does."""

from collections.abc import Sequence
from itertools import pairwise

from saysod.hunches.request import Request
from saysod.planner.arguments import takes_a_question
from saysod.planner.examples import SEVERAL_STEPS, literals_of
from saysod.planner.readings import Readings
from saysod.planner.retrieval import Hunch
from saysod.verbs.registry import VERBS

_NO_STEPS = ("ask", "answer", "help", "undo")
_SAID_IN_THE_WHOLE = 0.2
_A_DESTINATION, _NO_DESTINATION = 0.8, 0.03
_SURELY_SEVERAL = 0.7


def fit_together(parts: Sequence[Readings], request: Request, whole: Hunch, has_earlier_files: bool) -> bool:
    """If not, the parts need each other's words."""
    verbs = [call.verb for part in parts for call in part.current.calls]
    copied = request.covered_by(literals_of([call for part in parts for call in part.current.calls]))
    destinations = [part.current.calls[0].arguments.get("to") for part in parts[1:]]
    return not (
        any(verb in _NO_STEPS or verb not in VERBS or VERBS[verb].leads for verb in verbs)
        # Where there surely are several steps, the whole would be read worse still.
        or (any(part.objection() for part in parts) and whole.of(SEVERAL_STEPS) < _SURELY_SEVERAL)
        or ("previous" in parts[0].current.calls[0].arguments and not has_earlier_files)
        # Alone, "the invoices to Bills" may not look like a move at all.
        or any(
            roles.get("to", 0) > _A_DESTINATION and word.start not in copied
            for word, roles in zip(request.words, whole.roles, strict=True)
        )
        # And alone, a part may make a folder of any word.
        or any(
            roles.get("to", 0) < _NO_DESTINATION and word.text.islower() and word.text in destinations
            for word, roles in zip(request.words, whole.roles, strict=True)
        )
        # The answer is what the program prints.
        or any(
            one in ("run", "run_script") and (takes_a_question(other) or other in ("count", "read"))
            for one, other in pairwise(verbs)
        )
        # A search of the web leaves no files for "them" to mean.
        or any(one in ("web_search", "web_research") and other != "save" for one, other in pairwise(verbs))
        # The tail of a list, such as "and email ada@example.org", may only look like something beyond Sayso.
        or ("cannot" in verbs and whole.of("cannot()") < _SAID_IN_THE_WHOLE)
        # What follows would speak of the new folder as "it" or "there".
        or "make_folder" in verbs[:-1]
        # In "copy this to A and that to B", the second part looks like a move.
        or ("copy" in verbs and "move" in verbs[1:] and whole.of("move()") < _SAID_IN_THE_WHOLE)
    )
