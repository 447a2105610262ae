"""The calls for the parts of a request, made into one plan in which each leans on those before."""

from collections.abc import Sequence

from saysod.hunches.glossary import Glossed
from saysod.planner.arguments import arguments_of, takes_a_question
from saysod.planner.readings import Readings
from saysod.planner.retrieval import Hunch
from saysod.verbs.notation import Call
from saysod.verbs.registry import VERBS

_NO_STEPS = ("ask", "answer", "help", "undo")
_WIDENING = ("all", "every", "everything", "any", "anything", "other", "others", "rest", "remaining", "else", "left")
_MAKE_SOMETHING_TO_READ = ("convert", "combine", "merge_pdfs", "unzip")
_A_SAID_MOVE = 0.2


def fit_together(parts: Sequence[Readings], whole: Hunch, has_earlier_files: bool) -> bool:
    """If not, the parts need each other's words."""
    verbs = [call.verb for part in parts for call in part.current.calls]
    return not (
        any(verb in _NO_STEPS or verb not in VERBS or VERBS[verb].leads for verb in verbs)
        or any(part.objection() for part in parts)
        or ("previous" in parts[0].current.calls[0].arguments and not has_earlier_files)
        # What follows would speak of the new folder as "it" or "there".
        or "make_folder" in verbs[:-1]
        # In "copy this to A and that to B", the second part looks like a move.
        or ("copy" in verbs and "move" in verbs[1:] and whole.of("move()") < _A_SAID_MOVE)
    )


def joined(parts: Sequence[Readings]) -> list[Call]:
    calls: list[Call] = []
    for part in parts:
        first, *rest = part.current.calls
        text = part.auditor.request.text
        if first.verb == "cannot" and len(parts) > 1:
            first = Call(first.verb, {"what": text.rstrip(".?!")} | first.arguments)
        calls += [_leaning_on(calls[-1], first, text) if calls else first, *rest]
    return calls


def _leaning_on(before: Call, call: Call, text: str) -> Call:
    """ "Sort by year" is about the files of the step before, and "the csv" is the one that was just used."""
    known = arguments_of(call.verb)
    conditions = {name for name in call.arguments if name in known and known[name].selects}
    if "previous" in conditions and "that one" in text and "skip" in before.arguments:
        return Call(call.verb, {"described": before.arguments["skip"]} | _without("previous", call))
    is_widened = any(word.text.lower() in _WIDENING for word in Glossed(text).words)
    if "described" not in known or conditions & {"previous", "inside", "deep"} or is_widened:
        return call
    if conditions - {"all", "skip"}:
        return Call(call.verb, call.arguments | {"at_hand": True})
    if takes_a_question(call.verb) and not conditions and before.verb not in _MAKE_SOMETHING_TO_READ:
        return call
    return Call(call.verb, {"previous": True} | _without("all", call))


def _without(name: str, call: Call) -> dict[str, object]:
    return {own: value for own, value in call.arguments.items() if own != name}
