from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.verb import Request, Template, Verb
from saysod.verbs.results import Files, Result, Table, Text
from saysod.selection.selector import EVERYTHING, Selector
from saysod.selection.finder import Reach
from saysod.errors import NoMatch, Question, Refusal, SaysoError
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


class Organise(Verb):
    """Sort files into subfolders that a template names, such as {kind} or {year}/{month}."""

    verb = "organise"
    changes_files = True

    files: Selector = EVERYTHING
    by: Template = Field(default="{kind}", min_length=1)
    into: Annotated[str | None, Form.FOLDER] = Field(default=None, description="The folder to hold the subfolders")

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        entries = rehearsal.select(self.files)
        names = rehearsal.names(self.by, entries)
        below = self.into or self._shared_folder(entries)
        folders = {name: rehearsal.stage.ensure_folder(os.path.join(below, name)) for name in sorted(set(names.values()))}
        return Files(move_all(rehearsal, {entry: (folders[name], entry.name) for entry, name in names.items()}, False))

    def _shared_folder(self, entries: list[Entry]) -> str:
        """Files that all come from one folder are sorted within it."""
        parents = {entry.parent.path for entry in entries if entry.parent}
        within = self.files.inside or self.files.described or self.files.previous
        return os.path.commonpath(parents) if within and len({path[:1] == "/" for path in parents}) == 1 else ""
