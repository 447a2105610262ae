from contextlib import suppress
from typing import Literal

from pydantic import Field

from saysod.errors import NoneFit
from saysod.selection.selector import EVERYTHING, Selector
from saysod.verbs.files.listing import listing
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result, Text
from saysod.verbs.verb import Verb
from saysod.workspace.tree import Entry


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
