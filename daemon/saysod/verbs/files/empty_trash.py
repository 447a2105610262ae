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


class EmptyTrash(Verb):
    """Delete everything in the Trash folder for good."""

    verb = "empty_trash"
    group = Group.DELETING
    changes_files = True

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        stage = rehearsal.stage
        trash = stage.find(TRASH)
        if not trash or not trash.is_folder or not stage.contents(trash):
            return Text(f"{TRASH} is empty already.")
        for entry in list(stage.contents(trash).values()):
            stage.remove(entry, for_good=True)
        return Files([])
