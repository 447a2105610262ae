"""Another selector, where one fits too many files, or none of those that the step before made."""

import os
import re

from saysod.errors import Ambiguous, NoneFit, Question
from saysod.selection.hints import told_apart
from saysod.selection.selector import Selector
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.verb import Verb
from saysod.workspace.stage import split_name

_MAKE_ANOTHER_KIND = ("unzip", "zip", "convert")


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
