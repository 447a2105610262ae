from saysod.selection.filters import duplicate_sets
from saysod.selection.finder import Reach
from saysod.selection.selector import EVERYTHING, Selector
from saysod.verbs.files.listing import MOST_LISTED
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.verb import Verb
from saysod.wording import counted, size_in_words


class FindDuplicates(Verb):
    """Find files with identical content. A later step gets the extra copies."""

    verb = "find_duplicates"

    files: Selector = EVERYTHING

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        entries = rehearsal.select(self.files.model_copy(update={"duplicate": False}), Reach(deep=True))
        sets = duplicate_sets(rehearsal.stage, entries)
        if not sets:
            return Files([], f"There are no duplicates among {counted(len(entries), 'file')}.")
        extras = [entry for twins in sets for entry in twins[1:]]
        lines = [f"{twins[0].path} = {' = '.join(twin.path for twin in twins[1:])}" for twins in sets[:MOST_LISTED]]
        wasted = size_in_words(sum(map(rehearsal.stage.size, extras)))
        summary = f"{counted(len(sets), 'set')} of identical files; the extra copies take {wasted}."
        return Files(extras, "\n".join([*lines, summary]))
