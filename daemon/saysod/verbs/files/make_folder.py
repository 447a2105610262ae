import os

from pydantic import Field

from saysod.forms import Several
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.verb import Verb


class MakeFolder(Verb):
    """Make one folder or several."""

    verb = "make_folder"
    changes_files = True

    path: Several[str] = Field(min_length=1)
    inside: str | None = None

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        folders = [rehearsal.stage.ensure_folder(os.path.join(self.inside or "", path)) for path in self.path]
        rehearsal.stage.incidental -= set(folders)
        for folder in folders:
            if folder.origin is not None:
                rehearsal.note(f"The folder {folder.path or '.'} already exists.")
        return Files(folders)
