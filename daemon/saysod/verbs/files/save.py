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
from saysod.verbs.saving import save_table, save_text


class Save(Verb):
    """Write the result of the step before into a new file."""

    verb = "save"
    changes_files = True

    to: str | None = Field(default=None, min_length=1)

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        result = rehearsal.take_last_result()
        path = self.to or "Result"
        if not split_name(os.path.basename(path))[1]:
            path += ".csv" if isinstance(result, Table) else ".txt"
        match result:
            case None:
                raise Question("What should be saved? No earlier step gives a result.")
            case Table():
                return Files([save_table(rehearsal, path, result)])
            case Text():
                return Files([save_text(rehearsal, path, f"{result.answer}\n")])
            case Files():
                # Names are given as seen from the list's own folder.
                names = [entry.path.removeprefix(f"{os.path.dirname(path)}/") for entry in result.files]
                return Files([save_table(rehearsal, path, Table(["File"], [[name] for name in names], "\n".join([*names, ""])))])
