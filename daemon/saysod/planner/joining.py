"""The calls for the parts of a request, made into one plan in which each leans on those before."""

from collections.abc import Sequence
from itertools import pairwise

from saysod.hunches.glossary import Glossed
from saysod.hunches.request import Request
from saysod.planner.arguments import arguments_of, takes_a_question
from saysod.planner.examples import SEVERAL_STEPS, literals_of
from saysod.planner.readings import Readings
from saysod.planner.retrieval import Hunch
from saysod.selection.words import telling_words, words_of
from saysod.verbs.notation import Call
from saysod.verbs.registry import VERBS

_NO_STEPS = ("ask", "answer", "help", "undo")
_THE_REST = {"other", "others", "rest", "remaining"}
_WIDENING = {*_THE_REST, "all", "every", "everything", "any", "anything", "else", "left"}
_POINTING = {
    *("the", "that", "this", "those", "these", "it", "them", "one", "ones"),
    *("file", "files", "folder", "afterwards"),
}
_SUBJECTS = ("described", "named", "all", "previous")
_FILL_A_FOLDER = ("move", "copy", "unzip")
_MAKE_SOMETHING_TO_READ = ("convert", "combine", "merge_pdfs", "unzip")
_SAID_IN_THE_WHOLE = 0.2
_A_DESTINATION = 0.8
_SURELY_SEVERAL = 0.7


def fit_together(parts: Sequence[Readings], request: Request, whole: Hunch, has_earlier_files: bool) -> bool:
    """If not, the parts need each other's words."""
    verbs = [call.verb for part in parts for call in part.current.calls]
    copied = request.covered_by(literals_of([call for part in parts for call in part.current.calls]))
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
        # The answer is what the program prints.
        or any(
            one in ("run", "run_script") and (takes_a_question(other) or other in ("count", "read"))
            for one, other in pairwise(verbs)
        )
        # The tail of a list, such as "and email ada@example.org", may only look like something beyond Sayso.
        or ("cannot" in verbs and whole.of("cannot()") < _SAID_IN_THE_WHOLE)
        # What follows would speak of the new folder as "it" or "there".
        or "make_folder" in verbs[:-1]
        # In "copy this to A and that to B", the second part looks like a move.
        or ("copy" in verbs and "move" in verbs[1:] and whole.of("move()") < _SAID_IN_THE_WHOLE)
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
    known, request = arguments_of(call.verb), Glossed(text)
    conditions = {name for name in call.arguments if name in known and known[name].selects}
    words = {word.text.lower() for word in request.words}
    if "previous" in conditions and "that one" in text and "skip" in before.arguments:
        return _about(call, described=before.arguments["skip"])
    if conditions == {"previous"} and words & _THE_REST and not words & {"it", "them", "those", "these"}:
        # These are just the files that the step before did not take.
        return _about(call, all=True) if before.verb in ("move", "trash") else Call("ask", {"missing": "files"})
    if "previous" in conditions and before.verb == "zip" and (takes_a_question(call.verb) or call.verb == "count"):
        return _about(call, previous=True, originals=True)
    if "described" not in known or conditions & {"previous", "inside", "deep"} or not _WIDENING.isdisjoint(words):
        return call
    if isinstance(name := call.arguments.get("described", call.arguments.get("named")), str):
        english = {word.text.lower() for place in request.places_of(name)[:1] for word in place}
        if english and english <= _POINTING:
            is_the_folder = "folder" in english and before.verb in _FILL_A_FOLDER and "to" in before.arguments
            return _about(call, described=before.arguments["to"]) if is_the_folder else _about(call, previous=True)
        if set(telling_words(name)) < set(words_of(str(before.arguments.get("described", "")))) and "." not in name:
            return _about(call, previous=True, originals=True)
    if conditions - {"all", "skip"}:
        return Call(call.verb, call.arguments | {"at_hand": True})
    if takes_a_question(call.verb) and not conditions and before.verb not in _MAKE_SOMETHING_TO_READ:
        return call
    return _about(call, previous=True)


def _about(call: Call, **subject: object) -> Call:
    return Call(call.verb, subject | {name: own for name, own in call.arguments.items() if name not in _SUBJECTS})
