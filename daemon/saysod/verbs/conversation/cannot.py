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
from typing import Annotated, NoReturn
from pydantic import Field, model_validator
import os
import re


class Cannot(Verb):
    """Say that a request, or a part of it, is beyond Sayso."""

    verb = "cannot"
    group = None

    what: str | None = None

    def check(self, rehearsal: Rehearsal) -> NoReturn:
        what = f'the part "{self.what}"' if self.what and rehearsal.step_count > 1 else "that"
        off = [f"`sayso policy enable {group}`" for group in Group if not rehearsal.gate.policy.is_on(group)]
        hint = f" Some abilities are off; see {listed(off)}." if off and not self.what else ""
        rest = " Ask again without that part to have the rest done." if rehearsal.step_count > 1 else ""
        raise Refusal(f"I can't do {what}, so nothing was changed.{rest}{hint}")

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        self.check(rehearsal)
