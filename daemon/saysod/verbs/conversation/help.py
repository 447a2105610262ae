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

_ABILITIES = {
    Group.FILES: "find, count, sort, move, copy, rename, edit, zip and trash files",
    Group.DOCUMENTS: "read, search, summarise, total, convert and write documents and tables",
    Group.QR_CODES: "make QR codes",
    Group.SHELL: "run commands and scripts in a sandbox",
    Group.DELETING: "delete for good",
}


class Help(Verb):
    """Say what Sayso can do."""

    verb = "help"
    group = None

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        lines = [f"- {ability}" for group, ability in _ABILITIES.items() if rehearsal.gate.policy.is_on(group)]
        closing = "You see every change before it is made, and can undo it. `sayso verbs` has the details."
        return Text("\n".join(["In this folder I can:", *lines, closing]))
