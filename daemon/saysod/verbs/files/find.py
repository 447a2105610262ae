from saysod.errors import NoMatch, NoneFit, Question
from saysod.selection.finder import Reach
from saysod.selection.selector import Selector
from saysod.verbs.files.listing import listing
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result, Text
from saysod.verbs.verb import Verb


class Find(Verb):
    """Find files anywhere in the folder."""

    verb = "find"

    files: Selector

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        wanted = self.files
        try:
            entries = rehearsal.select(wanted, Reach(deep=True, folders=True))
        except NoneFit as none:
            return Text(str(none))
        except Question as question:
            if isinstance(question, NoMatch) or not wanted.described:
                raise
            # Several files that fit are an answer here, not an ambiguity.
            wanted = wanted.model_copy(update={"described": [], "named": wanted.described})
            entries = rehearsal.select(wanted, Reach(deep=True, folders=True))
        return Files(entries, listing(rehearsal, entries))
