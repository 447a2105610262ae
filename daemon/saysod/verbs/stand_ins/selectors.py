"""Another selector, where one fits too many files, or none."""

import os
import re

from saysod.errors import Ambiguous, NoMatch, NoneFit, Question
from saysod.selection.described import is_file_name
from saysod.selection.finder import Reach
from saysod.selection.hints import told_apart
from saysod.selection.names import stem_of
from saysod.selection.selector import EVERYTHING, Selector
from saysod.selection.words import FILLER, singulars
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.stand_ins.files import selected_if_any
from saysod.verbs.verb import Verb
from saysod.workspace.stage import split_name

_MAKE_ANOTHER_KIND = ("unzip", "zip", "convert")
_LEAVE_IT_AS_IT_IS = ("slides", "summarise", "convert", "key_points", "read")


def other_selector(step: Verb, files: Selector, question: Question, rehearsal: Rehearsal) -> Selector | None:
    before = rehearsal.plan[: len(rehearsal.results)][-1:]
    is_of_the_made = files.conditions == {"previous", "kind"} and any(own.verb in _MAKE_ANOTHER_KIND for own in before)
    if isinstance(question, NoneFit) and is_of_the_made:
        return files.model_copy(update={"originals": True})  # "The zip" is not among what came out of it.
    if isinstance(question, Ambiguous) and step.edits and files.conditions == {"described"}:
        return _hinted_at(question, rehearsal) if files.described == [question.about] and not before else None
    if isinstance(question, NoMatch) and step.verb in _LEAVE_IT_AS_IT_IS and files.conditions == {"described"}:
        return _called_by_fewer_words(files.described[0], rehearsal) if len(files.described) == 1 else None
    return None


def _called_by_fewer_words(said: str, rehearsal: Rehearsal) -> Selector | None:
    """ "The spring planting guide" may be called "spring guide.pdf", if no other file is about planting."""
    words, entries = singulars(said) - FILLER, selected_if_any(rehearsal, EVERYTHING, Reach(deep=True))
    names = {entry: singulars(stem_of(entry)) - FILLER for entry in entries}
    found = [entry for entry, own in names.items() if len(own) > 1 and own < words]
    if len(found) != 1 or len(left := words - names[found[0]]) > 1 or not all(map(str.isalpha, left)):
        return None
    if is_file_name(said) or any(left <= own for own in names.values()):
        return None
    rehearsal.note(f'Nothing is called "{said}", so I took {found[0].path}.')
    return Selector(paths=[found[0].path])


def _hinted_at(question: Ambiguous, rehearsal: Rehearsal) -> Selector | None:
    """After "The choir meets later now", "the notice" is the one that is called after the choir."""
    story = re.match(r".*[.!] ", rehearsal.words.partition(question.about)[0])
    copied = (str(value) for step in rehearsal.plan if isinstance(step, Verb) for value in step.model_dump().values())
    names = {path: split_name(os.path.basename(path))[0] for path in question.paths}
    if len(found := told_apart(names, story[0] if story else "", *copied)) > 1:
        return None
    rehearsal.note(f'Several files fit "{question.about}". By the rest of the request, I took {found[0]}.')
    return Selector(paths=found)
