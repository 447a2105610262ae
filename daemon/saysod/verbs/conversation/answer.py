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
from saysod.model.interface import Message, Prompt

_INSTRUCTION = "You are Sayso, an assistant on the user's computer. Answer in one to three short sentences."


class Answer(Verb):
    """Answer a general question from what the model knows."""

    verb = "answer"
    group = None

    question: Request

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        messages = (Message("system", _INSTRUCTION), Message("user", self.question))
        prompt = Prompt(messages, rehearsal.settings.max_output_tokens)
        reply = rehearsal.services.model.complete(prompt, rehearsal.progress, rehearsal.progress.output)
        # Whatever the model claims to have done or seen, this line is true.
        rehearsal.note("(The model's own words: no file was read or changed.)")
        return Text(reply.text.strip() + ("" if reply.finished else " [cut off at the setting max_output_tokens]"))
