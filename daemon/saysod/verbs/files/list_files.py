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
from contextlib import suppress
from saysod.verbs.files.listing import listing


class ListFiles(Verb):
    """Show files, with their sizes and dates."""

    verb = "list"

    files: Selector = EVERYTHING
    order: Literal["name", "size", "date"] | None = Field(default=None, description="Largest or newest first")

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        folders: list[Entry] = []
        entries: list[Entry] = []
        if self.files.narrows or self.files.deep:
            try:
                entries = rehearsal.select(self.files)
            except NoneFit as none:
                return Text(str(none))
        else:
            with suppress(NoneFit):
                folders = rehearsal.select(self.files.model_copy(update={"deep": False, "kind": ["folder"]}))
            with suppress(NoneFit):
                entries = rehearsal.select(self.files.model_copy(update={"deep": False}))
        if self.order == "size":
            entries.sort(key=rehearsal.stage.size, reverse=True)
        elif self.order == "date":
            entries.sort(key=rehearsal.facts.dates(entries).__getitem__, reverse=True)
        return Files(entries, listing(rehearsal, [*folders, *entries]) or "There is nothing here.")
