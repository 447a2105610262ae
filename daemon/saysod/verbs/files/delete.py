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


class Delete(Verb):
    """Delete files and empty folders for good."""

    verb = "delete"
    group = Group.DELETING
    changes_files = True

    files: Selector

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        stage = rehearsal.stage
        for entry in sorted(rehearsal.select(self.files, Reach(folders=True)), key=lambda entry: entry.path, reverse=True):
            if entry.is_folder and stage.contents(entry):
                raise Refusal(f"{entry.path} is not empty, so nothing was deleted. Move it to {TRASH} and empty that.")
            stage.remove(entry, for_good=True)
        return Files([])
