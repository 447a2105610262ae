"""Last checks of a rehearsed plan: it must not touch what the request excepts, or what only has a like name."""

import re
from collections.abc import Iterator, Sequence

from rapidfuzz.distance import Hamming

from saysod.errors import Doubt, Question
from saysod.hunches.glossary import Glossed
from saysod.hunches.request import Piece, Request
from saysod.planner.examples import copies_in
from saysod.selection.words import FILLER, fold, holds_all, nearly_same_word, telling_words, words_of
from saysod.verbs.files.partial_edit import PartialEdit
from saysod.verbs.notation import Call
from saysod.verbs.rehearsal import Rehearsal
from saysod.workspace.changes import ChangeKind, Proposal
from saysod.workspace.tree import Entry

_EXCEPTING = re.compile(
    r"(?i)\b(?:e[xc]+[ei]?pt\w*|exclud\w+|apart|aside|other than|but (?:not|leave|keep|skip)|leav(?:e|ing) out"
    r"|(?:do ?n['’o]?t|never) (?:t[ou]+ch|include)|leave(?= [^,.;]{1,40} (?:alone|out|as |be\b|where)))\b"
    r"((?: (?!and then\b|then\b)\S*[^\s,.;:!?]){1,8})"
)
_OF_ALL_THE_REST = {"other", "others", "rest", "else", "everything"}
_SAY_NOTHING = {
    *FILLER,
    *("not", "as", "it", "they", "alone", "out", "where", "when", "which", "who", "already"),
    *("is", "are", "was", "has", "have", "been", "says"),
}
_MOST_FILES_COMPARED = 50


def check_exceptions(request: Request, calls: Sequence[Call], rehearsal: Rehearsal) -> None:
    spared = request.covered_by(literal for role, literal in copies_in(calls) if role in ("skip", "near", "new"))
    copied = request.covered_by(literal for _, literal in copies_in(calls))
    if not (words := [word for word in _excepted(request) if word.start not in spared]):
        return
    changing = _selected_for_changes(rehearsal)
    for word in (word for word in words if word.start not in copied):
        for found in changing:
            if 0 < len(named := [entry for entry in found if _has(entry.origin or entry.path, word)]) < len(found):
                raise _doubt(word, named[0].origin or named[0].path)
    edits_lines = any(isinstance(step, PartialEdit) for step in rehearsal.plan)
    if edits_lines and sum(map(len, changing)) <= _MOST_FILES_COMPARED:
        for line in _changed_lines(rehearsal):
            for word in (word for word in words if _has(line, word)):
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


def _selected_for_changes(rehearsal: Rehearsal) -> list[list[Entry]]:
    return [found for step, found in rehearsal.selections.items() if rehearsal.plan[step].changes()]


def _excepted(request: Request) -> Iterator[Piece]:
    """The words that stand nowhere else in the request."""
    english = Glossed(request.text).pieces
    text, starts = "", []
    for piece in english:
        starts.append(len(text))
        text += "x" * len(piece.text) if piece.quoted else piece.text
    for found in _EXCEPTING.finditer(text):
        places = [at for at, start in enumerate(starts) if start in range(*found.span(1)) and english[at].is_word]
        if _OF_ALL_THE_REST.isdisjoint(words_of(found[1])):
            clause = [request.pieces[at] for at in places if english[at].text.lower() not in _SAY_NOTHING]
            others = " ".join(word.text for word in request.words if word not in clause)
            yield from (word for word in clause if len(word.text) > 2 and not _has(others, word))


def _changed_lines(rehearsal: Rehearsal) -> list[str]:
    try:
        proposal = Proposal.of(rehearsal.stage, [])
    finally:
        rehearsal.stage.disk.close()
    diffs = (proposal.diff(change) for change in proposal.changes if change.kind is ChangeKind.EDIT)
    return [line for diff in diffs for line in re.findall(r"(?m)^-(.*)", diff)]


def _has(text: str, word: Piece) -> bool:
    return holds_all(words_of(text), telling_words(word.text), nearly_same_word)


def _doubt(word: Piece, touched: str) -> Doubt:
    return Doubt(
        f'The nearest I got would also take {touched}, though you seem to make an exception for "{word.text}". '
        "Nothing was done. Could you put it another way?"
    )
