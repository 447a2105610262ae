from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.verb import Request, Template, Verb
from saysod.verbs.results import Files, Result, Table, Text
from saysod.selection.selector import EVERYTHING, Selector
from saysod.selection.finder import Reach
from saysod.errors import NoMatch, NoneFit, Question, Refusal, SaysoError
from saysod.forms import Form, Several
from saysod.gate.policy import Group
from saysod.wording import counted, listed, size_in_words
from saysod.workspace.tree import TRASH, Entry
from saysod.workspace.stage import split_name
from saysod.verbs.files.placing import Place, copy_all, move_all, outermost, places_in
from typing import Annotated, Literal, Self
from pydantic import Field, model_validator
import os
import re
from saysod.verbs.files.listing import listing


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
