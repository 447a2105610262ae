"""The calls for the parts of a request, made into one plan in which each leans on those before."""

import re
from collections.abc import Sequence
from itertools import pairwise

from saysod.hunches.glossary import Glossed
from saysod.planner.arguments import arguments_of, takes_a_question
from saysod.planner.readings import Readings
from saysod.selection.words import FILLER, nearly_same_word, telling_words, words_of
from saysod.verbs.notation import Call

# After one of these, the call stands just as the model wrote it.
_QUANTIFIERS = {"all", "every", "everything", "any", "anything", "other", "remaining"}
_SUBJECTS = ("described", "named", "all", "previous")
_THE_ARCHIVE = re.compile(r"(?i)(\w+ ){1,2}the zip( file)?( (to|into|in|away|afterwards|itself)\b|[,.]|$)")
_WHICH = Call("ask", {"missing": "files"})
_AT_ODDS = {("move", "trash"), *(("trash", verb) for verb in ("move", "rename", "copy", "organise", "convert"))}
_MAKE_ONE_OF_SEVERAL = ("merge_pdfs", "combine")
_SEVERAL = {"both", "separate", "halves", "originals"}  # These cannot mean the one new file.
_LEAVE_ORIGINALS = (*_MAKE_ONE_OF_SEVERAL, "copy", "convert", "zip", "resize")
_FILL_A_FOLDER = ("move", "copy", "unzip")
_MAKE_SOMETHING_TO_READ = ("convert", "combine", "merge_pdfs", "unzip")


def joined(parts: Sequence[Readings]) -> list[Call]:
    calls: list[Call] = []
    for part in parts:
        first, *others = part.current.calls
        text = part.auditor.request.text
        if first.verb == "cannot" and len(parts) > 1:
            first = Call(first.verb, {"what": text.rstrip(".?!")} | first.arguments)
        if calls and _only_names_it(first, calls[-1]):
            calls += [Call(first.verb, calls.pop().arguments | {"to": first.arguments["to"]}), *others]
            continue
        if calls and not others and _adds_nothing(first, calls[-1]):
            continue
        if calls and "skip" in first.arguments and _is_about_all_steps(first, calls[-1], Glossed(text)):
            calls[-1] = Call(calls[-1].verb, calls[-1].arguments | {"skip": first.arguments["skip"]})
        calls += [_leaning_on(calls[-1], first, Glossed(text)) if calls else first, *others]
    return _with_the_sources(calls)


def _with_the_sources(calls: list[Call]) -> list[Call]:
    """One new file cannot be narrowed down, and nobody makes it to trash it. So those that went into it are meant."""
    for at, (before, call) in enumerate(pairwise(calls)):
        if (
            before.verb in (*_MAKE_ONE_OF_SEVERAL, "zip")
            and "previous" in call.arguments
            and not takes_a_question(call.verb)
        ):
            kind = call.arguments.get("kind")
            is_of_the_sources = kind and kind == before.arguments.get("kind") and before.verb == "zip"
            if call.verb == "trash" or "skip" in call.arguments or is_of_the_sources:
                calls[at + 1] = Call(call.verb, call.arguments | {"originals": True})
    return calls


def _adds_nothing(call: Call, before: Call) -> bool:
    """Read alone, "bin it" after "I don't need it" looks like a step. So do "in the copy" and "I need the original"."""
    if call.verb == "restore":
        return before.verb in _LEAVE_ORIGINALS and call.arguments.keys() == {"previous", "originals"}
    return call.verb == before.verb and call.verb in ("trash", "copy") and call.arguments.keys() == {"previous"}


def _only_names_it(call: Call, before: Call) -> bool:
    """As "all in one PDF called Claim" does, after a part that says which to merge."""
    is_the_same = call.verb == before.verb and call.verb in _MAKE_ONE_OF_SEVERAL and "to" not in before.arguments
    return is_the_same and "to" in call.arguments and call.arguments.keys() <= {"previous", "all", "to"}


def _is_about_all_steps(call: Call, before: Call, part: Glossed) -> bool:
    """An exception in a closing sentence of its own, as in "Zip them, then trash them. Leave the logo out of both"."""
    last = "".join(piece.text for piece in part.pieces).rstrip(". ").rpartition(". ")
    is_free = "previous" in call.arguments and "skip" in arguments_of(before.verb) and "skip" not in before.arguments
    return is_free and bool(last[0]) and not {"both", "all", "altogether", "entirely"}.isdisjoint(words_of(last[2]))


def _leaning_on(before: Call, call: Call, part: Glossed) -> Call:
    """ "Sort by year" is about the files of the step before, and "the csv" is the one that was just used."""
    known = arguments_of(call.verb)
    conditions = {name for name in call.arguments if name in known and known[name].selects}
    # Nobody files things to trash them, or trashes things to file them.
    if conditions == {"previous"} and (before.verb, call.verb) in _AT_ODDS:
        return _about(call, rest=True) if "skip" in before.arguments else _WHICH
    if (
        conditions == {"previous"}
        and isinstance(skip := before.arguments.get("skip"), str)
        and f"{skip} ones" in part.text
    ):
        return _about(call, rest=True)
    if "rest" in conditions and takes_a_question(before.verb):  # It read more files than its answer picks.
        return _WHICH
    if "rest" in conditions:
        return _about(call, named=call.arguments["named"]) if "named" in conditions else _about(call)
    if "previous" in conditions and before.verb == "zip" and (takes_a_question(call.verb) or call.verb == "count"):
        return _about(call, previous=True, originals=True)
    if conditions == {"previous"} and before.verb in _MAKE_ONE_OF_SEVERAL and _SEVERAL & set(words_of(part.text)):
        return _about(call, previous=True, originals=True)
    if noun := _what_ones_stands_for(before, call, part):
        call = Call(call.verb, call.arguments | {"named": f"{call.arguments['named']} {noun}"})
    words = [word.text.lower() for word in part.words]
    is_quantified = any(one in _QUANTIFIERS and then not in ("more", "longer") for one, then in pairwise([*words, ""]))
    is_the_archive = before.verb == "unzip" and _THE_ARCHIVE.match("".join(piece.text for piece in part.pieces))
    if is_the_archive and conditions <= {"previous", "kind", "deep"} and not is_quantified:
        others = {name: own for name, own in call.arguments.items() if name not in conditions}
        return _about(Call(call.verb, others), previous=True, originals=True)
    if conditions == {"all", "inside"} and not is_quantified and "it" in words[:3]:
        return _about(call, previous=True)
    if "described" not in known or conditions & {"previous", "inside", "deep"} or is_quantified:
        return call
    if isinstance(name := call.arguments.get("described", call.arguments.get("named")), str):
        english = {word.text.lower() for place in part.places_of(name)[:1] for word in place}
        if english and english <= {*FILLER, "it", "them"}:  # Such a name fits no file, and can only point back.
            is_the_folder = "folder" in english and before.verb in _FILL_A_FOLDER and "to" in before.arguments
            return _about(call, described=before.arguments["to"]) if is_the_folder else _about(call, previous=True)
        if before.verb in _LEAVE_ORIGINALS and nearly_same_word(name.lower(), "original"):
            return _about(call, previous=True, originals=True)
        if set(telling_words(name)) < set(words_of(str(before.arguments.get("described", "")))) and "." not in name:
            return _about(call, previous=True, originals=True)
    if conditions - {"all", "skip"}:
        return Call(call.verb, call.arguments | {"at_hand": True})
    if takes_a_question(call.verb) and not conditions and before.verb not in _MAKE_SOMETHING_TO_READ:
        return call
    return _about(call, previous=True)


def _what_ones_stands_for(before: Call, call: Call, part: Glossed) -> str:
    """After "the paid bills", "the unpaid ones" are bills too."""
    earlier, named = before.arguments.get("named"), call.arguments.get("named")
    if not (isinstance(earlier, str) and isinstance(named, str) and f"{named} ones" in part.text):
        return ""
    topic, _, noun = earlier.rpartition(" ")
    return noun if topic and noun.endswith("s") else ""


def _about(call: Call, **subject: object) -> Call:
    return Call(call.verb, subject | {name: own for name, own in call.arguments.items() if name not in _SUBJECTS})
