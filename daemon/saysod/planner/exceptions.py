"""Last checks of a rehearsed plan: it must not touch what the request excepts, or what only has a like name."""

import re
from collections.abc import Sequence

from rapidfuzz.distance import Hamming

from saysod.errors import Doubt, Question
from saysod.hunches.glossary import Glossed
from saysod.hunches.request import Piece, Request
from saysod.planner.examples import copies_in
from saysod.planner.excepted_words import excepted, has_word
from saysod.selection.words import fold, holds_all, words_of
from saysod.verbs.files.partial_edit import PartialEdit
from saysod.verbs.notation import Call
from saysod.verbs.rehearsal import Rehearsal
from saysod.workspace.changes import ChangeKind, Proposal
from saysod.workspace.tree import Entry

_MOST_FILES_COMPARED = 50


def check_exceptions(request: Request, calls: Sequence[Call], rehearsal: Rehearsal) -> None:
    spared = request.covered_by(literal for role, literal in copies_in(calls) if role in ("skip", "near", "new"))
    copied = request.covered_by(literal for _, literal in copies_in(calls))
    if not (words := [word for word in excepted(request) if word.start not in spared]):
        return
    changing = _selected_for_changes(rehearsal)
    for word in (word for word in words if word.start not in copied):
        for found in changing:
            if 0 < len(named := [entry for entry in found if has_word(entry.origin or entry.path, word)]) < len(found):
                raise _doubt(word, named[0].origin or named[0].path)
    edits_lines = any(isinstance(step, PartialEdit) for step in rehearsal.plan)
    if edits_lines and sum(map(len, changing)) <= _MOST_FILES_COMPARED:
        for line in _changed_lines(rehearsal):
            for word in (word for word in words if has_word(line, word)):
                raise _doubt(word, f'the line "{line.strip()}"')


def check_proper_names(calls: Sequence[Call], rehearsal: Rehearsal) -> None:
    """Typos are forgiven, but Iceland is not Ireland."""
    literals = (text for role, text in copies_in(calls) if role in ("named", "inside"))
    if not (names := [word for text in literals for word in text.split() if word.istitle() and word.isalpha()]):
        return
    changing = _selected_for_changes(rehearsal)
    words = {word for found in changing for entry in found for word in words_of(entry.origin or entry.path)}
    for name in (name for name in names if not holds_all(list(words), words_of(name))):
        for other in (word for word in words if len(word) == len(name) and Hamming.distance(word, fold(name)) == 1):
            raise Question(f'Nothing here is called "{name}", so nothing was done. Did you mean {other.title()}?', name)


def check_each_name_fits(request: Request, calls: Sequence[Call], rehearsal: Rehearsal) -> None:
    """Where several sorts of files come to just one file, the words were probably misread."""
    named, found = calls[0].arguments.get("named"), rehearsal.selections.get(0, [])
    is_either = any(word.text.lower() == "or" for word in Glossed(request.text).words) or "*" in request.text
    if isinstance(named, list) and len(found) == 1 and rehearsal.plan[0].changes() and not is_either:
        path = found[0].origin or found[0].path
        for said in (said for said in map(str, named) if not has_word(path, Piece(said, 0))):
            raise Doubt(f'I found only {path}, and nothing for "{said}". Nothing was done. Is that all?')


def _selected_for_changes(rehearsal: Rehearsal) -> list[list[Entry]]:
    return [found for step, found in rehearsal.selections.items() if rehearsal.plan[step].changes()]


def _changed_lines(rehearsal: Rehearsal) -> list[str]:
    try:
        proposal = Proposal.of(rehearsal.stage, [])
    finally:
        rehearsal.stage.disk.close()
    diffs = (proposal.diff(change) for change in proposal.changes if change.kind is ChangeKind.EDIT)
    return [line for diff in diffs for line in re.findall(r"(?m)^-(.*)", diff)]


def _doubt(word: Piece, touched: str) -> Doubt:
    return Doubt(
        f'The nearest I got would also take {touched}, though you seem to make an exception for "{word.text}". '
        "Nothing was done. Could you put it another way?"
    )
