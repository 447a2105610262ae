import os
from typing import Annotated

from pydantic import Field

from saysod.forms import Form
from saysod.selection.selector import EVERYTHING, Selector
from saysod.verbs.files.placing import move_all
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.verb import Template, Verb
from saysod.workspace.tree import Entry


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
        folders = {
            name: rehearsal.stage.ensure_folder(os.path.join(below, name)) for name in sorted(set(names.values()))
        }
        return Files(move_all(rehearsal, {entry: (folders[name], entry.name) for entry, name in names.items()}, False))

    def _shared_folder(self, entries: list[Entry]) -> str:
        """Files that all come from one folder are sorted within it."""
        parents = {entry.parent.path for entry in entries if entry.parent}
        within = self.files.inside or self.files.described or self.files.previous
        return os.path.commonpath(parents) if within and len({path[:1] == "/" for path in parents}) == 1 else ""
