"""Files that are what a request calls them, though no name says so: "the recipes" may be "Lemon cake.docx"."""

from collections.abc import Sequence
from statistics import mean

from saysod.errors import NoneFit, Question
from saysod.passages.asking import Asker
from saysod.selection.names import called
from saysod.selection.selector import Selector
from saysod.selection.series import series_in
from saysod.selection.words import ANY_DOCUMENT, holds_all, nearly_same_word, telling_words, words_of
from saysod.verbs.rehearsal import Rehearsal
from saysod.wording import listed
from saysod.workspace.tree import Entry

_MOST_JUDGED = 30
_SURELY, _PERHAPS, _EVEN, _POSSIBLY = 0.7, 0.62, 0.5, 0.4
_SAYS_THE_SAME = 0.5
_DISPLACE = {"move", "rename", "organise"}
_MAY_GO_BY_A_JUDGEMENT = {*_DISPLACE, "copy", "zip", "convert", "merge_pdfs", "combine", "summarise", "slides"}
_READ_ONE_FILE = {"summarise", "slides"}
_TRIAL = "File: {}\nIs it likely to be one of the {}?"
_LESSON = (
    "Reply yes or no.",
    *(_TRIAL.format("flight to Oslo.pdf", "travel documents"), "yes"),
    *(_TRIAL.format("seed order.csv", "travel documents"), "no"),
    *(_TRIAL.format("electrician quote.pdf", "roofing quotes"), "no"),
    *(_TRIAL.format("Ode to autumn.docx", "poems"), "yes"),
    *(_TRIAL.format("minutes May.docx", "poems"), "no"),
)


def judged_files(verb: str, files: Selector, rehearsal: Rehearsal) -> Sequence[Entry]:
    """The model judges each by its name. Empty if it may not, or finds none."""
    may_judge = verb in _MAY_GO_BY_A_JUDGEMENT and _is_a_sort(files)
    return _judged(rehearsal, files, verb) if may_judge else []


def _is_a_sort(files: Selector) -> bool:
    """Rather than a proper name or a number, of which a file's name would have to give some sign."""
    return len(files.named) == 1 and files.named[0].islower() and files.named[0].replace(" ", "").isalpha()


def _as_in_the_names(sort: str, entries: Sequence[Entry]) -> str:
    """Without the typos that they show."""
    known = sorted({word for entry in entries[:_MOST_JUDGED] for word in words_of(entry.name)})

    def mended(word: str) -> str:
        is_known = holds_all(known, [word])
        near = (own.removesuffix("s") + "s" * word.endswith("s") for own in known if nearly_same_word(word, own))
        return word if is_known else next(near, word)

    return " ".join(map(mended, sort.split()))


def _judged(rehearsal: Rehearsal, files: Selector, verb: str) -> Sequence[Entry]:
    [sort], displaces = files.named, verb in _DISPLACE
    try:
        entries = rehearsal.select(files.model_copy(update={"named": [], "all": True}))
    except Question:
        return []
    sort = _as_in_the_names(sort, entries)
    words = [word for word in telling_words(sort) if word not in ANY_DOCUMENT] or [sort]
    # Where they are all called "update", "the team updates" are those or none.
    alike = next(filter(None, (called(entries, word) for word in reversed(words))), [])
    if len(entries := alike or entries) > _MOST_JUDGED:
        return []
    asker, chances = Asker(rehearsal.services.model, rehearsal.progress), {}
    for done, entry in enumerate(entries):
        rehearsal.progress.report(f"Looking for the {sort}", done, len(entries))
        chances[entry] = asker.chance_of_yes(_LESSON, _TRIAL.format(entry.name, sort))
    if alike:
        likely, is_clear = alike * (mean(chances.values()) > _EVEN), True
    else:
        likely = [entry for entry in entries if chances[entry] > _PERHAPS]
        is_clear = all(chances[entry] > _SURELY for entry in likely)
    # The pages of a diary may be called "day 1". Alone, none looks like one, but nothing else here is likelier.
    if not (likely or alike or displaces) and len(series := series_in(entries)) == 1:
        inside, outside = ([chances[e] for e in entries if (e in series[0]) is side] for side in (True, False))
        likely = series[0] * (mean(inside) > max([_POSSIBLY, *outside]))
    if not likely:
        return []
    # No name shows whether a bill is unpaid, so files are only displaced if the other words add nothing to the noun.
    similarities = rehearsal.services.embedder.similarities
    is_narrowed = displaces and min(similarities(words[-1], words, rehearsal.progress)) < _SAYS_THE_SAME
    if (len(likely) == 1 and verb not in _READ_ONE_FILE) or not is_clear or is_narrowed:
        names = listed([entry.path for entry in likely], 8)
        raise NoneFit(f'No name has "{sort}", so nothing was done. Perhaps you mean {names}; if so, name them.')
    rehearsal.note(f'No name has "{sort}", so the model judged by the names which files those are. Check them.')
    return likely
