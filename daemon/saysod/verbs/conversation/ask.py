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
from typing import Annotated, Literal, NoReturn
from pydantic import Field, model_validator
import os
import re

_QUESTIONS = {
    "files": "Which files do you mean? Give me names, or something to go by, such as type, age or size.",
    "destination": "Where should they go? Name a folder.",
    "name": "What should the new name be?",
    "action": "What would you like done, and to which files?",
}


class Ask(Verb):
    """Ask for what a request leaves open."""

    verb = "ask"
    group = None

    missing: Literal["files", "destination", "name", "action"]

    def check(self, rehearsal: Rehearsal) -> NoReturn:
        raise Question(_QUESTIONS[self.missing])

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        self.check(rehearsal)
