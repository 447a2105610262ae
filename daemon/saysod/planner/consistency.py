"""Ways in which calls can contradict the form of the request, whatever it means."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import combinations, pairwise

from saysod.forms import Form
from saysod.hunches.glossary import Glossed
from saysod.hunches.request import Request
from saysod.planner.examples import copies_in, literals_of, values_of
from saysod.selection.described import is_file_name
from saysod.selection.selector import RANKS
from saysod.selection.templates import pattern_of
from saysod.selection.words import COUNTS, FILLER, nearly_same_word, words_of
from saysod.verbs.notation import Call
from saysod.verbs.registry import VERBS

_SAMPLE_DATE = re.compile(r"\d{4}[-_./]\d\d")
_FOLDER_FIRST = ("folder ", "carpeta ", "dossier ", "cartella ", "Ordner ")
_MAKE_ONE_FILE = ("zip", "merge_pdfs", "combine", "save")
_LEAVE_THE_ORIGINAL = ("copy", "convert", "zip", "unzip", "summarise", "slides", "split_pdf")


def reuses(request: Request, calls: Sequence[Call]) -> int:
    """Words that were said once mean one thing, and a step is not done to the same files twice."""
    count = sum(
        one.verb == other.verb
        and (
            _selection(one) == _selection(other) != []
            or (one.verb in _MAKE_ONE_FILE and one.arguments["to"] == other.arguments.get("to"))
        )
        for one, other in combinations(calls, 2)
        if "to" in one.arguments
    )
    # "Copy the list, without the eggs" names the list once, and it is the copy that changes.
    count += sum(
        one.verb == "copy"
        and isinstance(name := one.arguments.get("described"), str)
        and other.arguments.get("described") == name
        and request.text.count(name) == 1
        and other.verb in VERBS
        and VERBS[other.verb].edits
        for one, other in pairwise(calls)
    )
    for call in calls:
        literals = Counter(literals_of([call]))
        for literal in literals:
            count += sum(uses for other, uses in literals.items() if literal in other) > request.text.count(literal)
    return count


def picks_by_the_new_name(request: Request, calls: Sequence[Call]) -> bool:
    """Whether files are chosen by a word that stands only within the longer name of what is to be made."""
    made = [text for role, text in copies_in(calls) if role == "to"]
    picking = (text for role, text in copies_in(calls) if role == "named")
    return any(request.text.count(text) == 1 and any(text in own != text for own in made) for text in picking)


def picks_by_the_sample(request: Request, calls: Sequence[Call]) -> bool:
    """The name in "like Track 01" shows the result."""
    picking = (text for role, text in copies_in(calls) if role == "named" and request.text.count(text) == 1)
    is_padded = any("pad" in call.arguments for call in calls)
    return is_padded and any(re.search(r"\b0\d", text) for text in picking)


def swaps_the_extensions(request: Request, calls: Sequence[Call]) -> bool:
    """People say the old one first, unless they give the new one "to" the files or want it "instead"."""
    for old, new in ((call.arguments.get("kind"), call.arguments["ext"]) for call in calls if "ext" in call.arguments):
        words = [own for word in Glossed(request.text).words for own in words_of(word.text)]
        if old in words and new in words and new not in words[words.index(old) :]:
            return {"instead", "than", "not", "all", "the", "my"}.isdisjoint(words[words.index(new) : words.index(old)])
    return False


def asks_what_was_said(request: Request, calls: Sequence[Call]) -> bool:
    """The folder that Sayso works in is a destination, though it has no name to copy."""
    asks_where = any(call.arguments.get("missing") == "destination" for call in calls)
    return asks_where and bool(re.search(r"(?i)\b(in)?to (this folder|here)\b", request.text))


def is_senseless(calls: Sequence[Call]) -> bool:
    """A later step that says only what to skip would take the whole folder, and nobody files things to trash them."""
    takes_what_it_spares = any(call.arguments.get("but") in call.arguments for call in calls)
    changes_nothing = any(
        "old" in call.arguments and call.arguments["old"] == call.arguments.get("new") for call in calls
    )
    # "A duplicate" of one file is the copy that is asked for.
    copies_its_twin = any(call.verb == "copy" and {"described", "duplicate"} <= call.arguments.keys() for call in calls)
    puts_a_whole_name_in_each = any(
        is_file_name(str(call.arguments.get("new"))) and str(call.arguments.get("old")).replace(" ", "").isalnum()
        for call in calls
        if call.verb == "rename"
    )
    return (
        takes_what_it_spares
        or puts_a_whole_name_in_each
        or copies_its_twin
        or changes_nothing
        or any(
            {name for name, _ in _selection(later)} == {"skip"}
            or (earlier.verb == "move" and later.verb == "trash" and _selection(later) == [("previous", True)])
            for earlier, later in pairwise(calls)
        )
    )


def skips_what_is_wanted(request: Request, calls: Sequence[Call]) -> bool:
    """As a call does that skips Labels, after "only in the Labels folder" or "Labels included"."""
    only = r"\b(only|just)( (in|inside|from|for|the|those|ones|my))+ "
    skipped = (re.escape(text) for role, text in copies_in(calls) if role == "skip")
    before = rf"{only}|(?<!not )\bincluding (the )?"
    return any(re.search(f"(?i)({before}){text}|{text} included", request.text) for text in skipped)


def invents_a_count(request: Request, calls: Sequence[Call]) -> bool:
    """The grammar offers small numbers because people spell them out, and "the largest file" has none."""
    if not any(value for argument, value in values_of(calls) if argument.name in RANKS and value != 1):
        return False
    words = {word for piece in Glossed(request.text).words for word in words_of(piece.text)}
    is_one = not any(word.isdigit() or word in COUNTS or word in ("few", "files", "ones", "couple") for word in words)
    return is_one and "file" in words


def is_miscut(request: Request, calls: Sequence[Call]) -> bool:
    """Whether a name was cut too short, as "To" from "To do", or too long, as in "a Backup folder"."""
    quoted = {word.text for word in request.words if word.quoted}
    names = [text for role, text in copies_in(calls) if role in ("named", "to", "inside") and text not in quoted]
    is_filler = (
        len(name) > 1 and name.replace(" ", "").isalpha() and FILLER.issuperset(words_of(name)) for name in names
    )
    changes_nothing = (call.arguments.get("to", "") == call.arguments.get("described") for call in calls)
    runs_on = (", " in text and text not in quoted for role, text in copies_in(calls) if role in ("skip", "inside"))
    last_words = (name.rpartition(" ")[2] for name in names if " " in name)
    is_too_long = any(runs_on) or any(nearly_same_word(own, "folder") or own == "directory" for own in last_words)
    is_too_long |= any(name.startswith(_FOLDER_FIRST) for name in names)
    passes_a_stop = any(re.search(r"\w\.[a-z]{2,4}\. ", name) for name in names)
    return any(is_filler) or any(changes_nothing) or is_too_long or passes_a_stop


def is_out_of_order(request: Request, calls: Sequence[Call]) -> bool:
    """People mostly name steps in the order that they want them done. A trigger may stand anywhere."""
    steps = [call for call in calls if not (call.verb in VERBS and VERBS[call.verb].leads)]
    one, other, *_ = (*(request.covered_by(literals_of([call])) for call in steps), set[int](), set[int]())
    first, second = one - other, other - one
    return bool(first and second) and max(second) < min(first)


def names_again(request: Request, calls: Sequence[Call]) -> bool:
    """In "copy a.txt, then edit a.txt", the second step is about the file named twice, not its copy."""
    first, *later = calls
    name = first.arguments.get("described")
    return (
        first.verb in _LEAVE_THE_ORIGINAL
        and isinstance(name, str)
        and len(request.places_of(name)) > literals_of(calls).count(name)
        and any("previous" in call.arguments and "originals" not in call.arguments for call in later[:1])
    )


def is_unlike_the_sample(request: Request, calls: Sequence[Call]) -> bool:
    """A request that says "folders like 2023-02" shows what the dates of a template have to look like."""
    covered = request.covered_by(literals_of(calls))
    has_sample = any(_SAMPLE_DATE.search(word.text) and word.start not in covered for word in request.words)
    if not has_sample or any(argument.form is Form.PERIOD for argument, _ in values_of(calls)):
        return False
    templates = (
        f"{value} " if argument.name == "prefix" and str(value).endswith("}") else str(value)  # As `rename` spaces it.
        for argument, value in values_of(calls)
        if argument.placeholders_in(value)
    )
    return any(not re.search(rf"(?<![\d-]){pattern_of(each)}(?![-/.]?\d)", request.text) for each in templates)


def _selection(call: Call) -> list[tuple[str, object]]:
    return [(argument.name, value) for argument, value in values_of([call]) if argument.selects]
