from typing import Annotated

from pydantic import Field

from saysod.forms import Form
from saysod.selection.finder import Reach
from saysod.selection.selector import Selector
from saysod.verbs.files.placing import copy_all, outermost, places_in
from saysod.verbs.files.rename import with_extension
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.verb import Template, Verb


class Copy(Verb):
    """Copy files into a folder, or beside themselves."""

    verb = "copy"
    changes_files = True

    files: Selector
    to: Annotated[str | None, Form.FOLDER] = None
    name: Template | None = Field(default=None, description="For the copy; the extension is kept")

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        entries = rehearsal.select(self.files, Reach(folders=True))
        if self.to:
            places = places_in(rehearsal.stage, entries, self.to)
        else:
            places = {entry: (entry.parent or entry, entry.name) for entry in outermost(entries)}
        if self.name or not self.to:
            names = rehearsal.names(self.name or "{name} copy", list(places))
            places = {entry: (places[entry][0], with_extension(name, entry)) for entry, name in names.items()}
        return Files(copy_all(rehearsal, places))
