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


class Move(Verb):
    """Move files into a folder, which is made if need be."""

    verb = "move"
    changes_files = True

    files: Selector
    to: Annotated[str, Form.FOLDER] = Field(min_length=1)

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        stage = rehearsal.stage
        # Files that are to come up to the top can only be below it.
        upwards = stage.find(self.to) is stage.root and not self.files.inside
        entries = rehearsal.select(self.files, Reach(deep=upwards, folders=True))
        return Files(move_all(rehearsal, places_in(stage, entries, self.to), alone=len(entries) == 1))
