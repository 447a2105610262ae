"""Files that are what a request calls them, though no name says so: "the recipes" may be "Lemon cake.docx"."""

from collections.abc import Sequence

from saysod.errors import NoneFit, Question
from saysod.passages.asking import Asker
from saysod.selection.filters import called
from saysod.selection.selector import Selector
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Verb
from saysod.wording import listed
from saysod.workspace.tree import Entry

_MOST_JUDGED = 30
_SURELY, _PERHAPS, _EVEN = 0.7, 0.62, 0.5
_MAY_GO_BY_A_JUDGEMENT = {"move", "copy", "rename", "organise", "zip", "convert", "merge_pdfs", "combine", "summarise"}
_TRIAL = "File: {}\nIs it likely to be one of the {}?"
_LESSON = (
    "Reply yes or no.",
    *(_TRIAL.format("flight to Oslo.pdf", "travel documents"), "yes"),
    *(_TRIAL.format("seed order.csv", "travel documents"), "no"),
    *(_TRIAL.format("electrician quote.pdf", "roofing quotes"), "no"),
    *(_TRIAL.format("Ode to autumn.docx", "poems"), "yes"),
    *(_TRIAL.format("minutes May.docx", "poems"), "no"),
)


def rehearsed(step: Verb, rehearsal: Rehearsal) -> Result:
    """If no name fits, the model judges each file. Nothing is ever removed on such a judgement."""
    try:
        return step.rehearse(rehearsal)
    except NoneFit:
        files: Selector | None = getattr(step, "files", None)
        may_judge = rehearsal.from_words and step.verb in _MAY_GO_BY_A_JUDGEMENT
        if not (may_judge and files and _is_a_sort(files)) or {"trash", "delete"} & {s.verb for s in rehearsal.plan}:
            raise
        if not (found := _judged(rehearsal, files)):
            raise
    return step.model_copy(update={"files": Selector(paths=[entry.path for entry in found])}).rehearse(rehearsal)


def _is_a_sort(files: Selector) -> bool:
    """Rather than a proper name or a number, of which a file's name would have to give some sign."""
    return len(files.named) == 1 and files.named[0].islower() and files.named[0].replace(" ", "").isalpha()


def _judged(rehearsal: Rehearsal, files: Selector) -> Sequence[Entry]:
    [sort] = files.named
    try:
        entries = rehearsal.select(files.model_copy(update={"named": [], "all": True}))
    except Question:
        return []
    # Of "the instruction manuals", those called manual need only be likelier than not.
    partly = called(entries, sort.split()[-1])
    entries, perhaps, surely = (partly, _EVEN, _EVEN) if partly else (entries, _PERHAPS, _SURELY)
    if len(entries) > _MOST_JUDGED:
        return []
    asker, chances = Asker(rehearsal.services.model, rehearsal.progress), {}
    for done, entry in enumerate(entries):
        rehearsal.progress.report(f"Looking for the {sort}", done, len(entries))
        chances[entry] = asker.chance_of_yes(_LESSON, _TRIAL.format(entry.name, sort))
    likely = [entry for entry in entries if chances[entry] > perhaps]
    if not likely:
        return []
    if len(likely) == 1 or min(map(chances.__getitem__, likely)) <= surely:
        names = listed([entry.path for entry in likely], 8)
        raise NoneFit(f'No name has "{sort}", so nothing was done. Perhaps you mean {names}; if so, name them.')
    rehearsal.note(f'No name has "{sort}", so the model judged by the names which files those are. Check them.')
    return likely
