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
