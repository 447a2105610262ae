"""The files that are meant by words that fit none of them, or too many."""

import os
import re
from collections.abc import Iterator, Sequence

from saysod.errors import Ambiguous, NoneFit, Question
from saysod.selection.finder import Reach
from saysod.selection.hints import told_apart
from saysod.selection.kinds import extension_of
from saysod.selection.names import called
from saysod.selection.selector import Selector
from saysod.selection.series import series_in
from saysod.selection.words import ANY_DOCUMENT, telling_words
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.stand_ins.judging import judged_files
from saysod.verbs.verb import Verb
from saysod.wording import listed
from saysod.workspace.stage import split_name
from saysod.workspace.tree import Entry

_MAKE_ANOTHER_KIND = ("unzip", "zip", "convert")
_ALL_PAPERS = ("paperwork", "papers")
_GO_BY_THE_TEXT = ("replace_text", "remove_lines", "set_value")


def other_selector(step: Verb, files: Selector, question: Question, rehearsal: Rehearsal) -> Selector | None:
    before = rehearsal.plan[: len(rehearsal.results)][-1:]
    is_of_the_made = files.conditions == {"previous", "kind"} and any(own.verb in _MAKE_ANOTHER_KIND for own in before)
    if isinstance(question, NoneFit) and is_of_the_made:
        return files.model_copy(update={"originals": True})  # "The zip" is not among what came out of it.
    if isinstance(question, Ambiguous) and step.edits and files.conditions == {"described"}:
        return _hinted_at(question, rehearsal) if files.described == [question.about] and not before else None
    return None


def _hinted_at(question: Ambiguous, rehearsal: Rehearsal) -> Selector | None:
    """After "The choir meets later now", "the notice" is the one that is called after the choir."""
    story = re.match(r".*[.!] ", rehearsal.words.partition(question.about)[0])
    copied = (str(value) for step in rehearsal.plan if isinstance(step, Verb) for value in step.model_dump().values())
    names = {path: split_name(os.path.basename(path))[0] for path in question.paths}
    if len(found := told_apart(names, story[0] if story else "", *copied)) > 1:
        return None
    rehearsal.note(f'Several files fit "{question.about}". By the rest of the request, I took {found[0]}.')
    return Selector(paths=found)


def files_meant(step: Verb, files: Selector, rehearsal: Rehearsal) -> Iterator[Sequence[Entry]]:
    """For a name that no file has. The surest evidence is first."""
    [sort], unnamed = files.named, files.model_copy(update={"named": [], "all": True})
    if files.skip and sort.islower():
        # What is left out is one of them: "each letter except the council's" speaks of those like to_council.txt.
        everything = selected_if_any(rehearsal, unnamed.model_copy(update={"skip": []}))
        skipped = {entry for said in files.skip for entry in called(everything, said)}
        for series in (own for own in series_in(everything) if skipped and skipped < set(own)):
            found = [entry for entry in series if entry not in skipped]
            rehearsal.note(
                f'No name has "{sort}", so I took those that are called like {min(e.name for e in skipped)}.'
            )
            yield found
    if step.verb in _GO_BY_THE_TEXT or (files.containing and sort.islower()):
        # The text is a condition too, so one word of the name is enough.
        everything = selected_if_any(rehearsal, unnamed)
        if len(words := [word for word in telling_words(sort) if called(everything, word)]) == 1:
            rehearsal.note(f'No name has "{sort}", so I took those with {listed(words)}.')
            yield called(everything, words[0])
        elif (
            not words and files.inside and step.verb == "replace_text" and len(set(map(extension_of, everything))) == 1
        ):
            rehearsal.note(f'No name has "{sort}", so I took all the files in {files.inside}.')
            yield everything
    *topic, noun = telling_words(sort) or [""]
    if files.inside and not (topic or step.changes()) and noun in ANY_DOCUMENT:
        rehearsal.note(f'No name has "{sort}", so I took all the files in {files.inside}.')
        yield selected_if_any(rehearsal, unnamed)
    if step.verb == "organise" and not topic and noun in _ALL_PAPERS:
        papers = unnamed.model_copy(update={"kind": files.kind or ["document", "spreadsheet"], "deep": False})
        rehearsal.note(f'No name has "{sort}", so I took the documents and tables.')
        yield selected_if_any(rehearsal, papers)
    if noun and sort.islower() and (example := getattr(step, "example", None)):
        alike = called(selected_if_any(rehearsal, unnamed), noun)
        if called(alike, example):  # It shows what their names look like.
            rehearsal.note(f'No name has "{sort}", so I took those with "{noun}", as in the example.')
            yield alike
    if len(topic) > 1 and not called(everything := selected_if_any(rehearsal, unnamed), noun):
        found = called(everything, " ".join(topic))  # "The boiler service records" may be "Boiler service 1.pdf".
        if len(found) > 1 and len(set(map(extension_of, found))) == 1:
            rehearsal.note(f'No name has "{noun}", so I took those with "{" ".join(topic)}".')
            yield found
    yield judged_files(step.verb, files, rehearsal)


def selected_if_any(rehearsal: Rehearsal, files: Selector, reach: Reach | None = None) -> list[Entry]:
    try:
        return rehearsal.select(files, reach or Reach())
    except Question:
        return []
