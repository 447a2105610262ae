import os
import re
from typing import Annotated, Self

from pydantic import Field, model_validator

from saysod.errors import SaysoError
from saysod.forms import Form
from saysod.model.interface import Message, Prompt
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.saving import save_text
from saysod.verbs.verb import Request, Verb
from saysod.workspace.stage import split_name

_INSTRUCTION = "Write the text that the user asks for, ready to be saved as a file. Reply with that text alone."
_WORDS_IN_A_NAME = 5


class Write(Verb):
    """Make a new file. For PDF and office formats, the text is Markdown."""

    verb = "write"
    changes_files = True

    path: str | None = Field(default=None, min_length=1)
    text: Annotated[str | None, Form.TEXT] = None
    about: str | None = Field(default=None, description="A topic for the model to write on, instead of a text")
    inside: str | None = None
    request: Request = ""

    @model_validator(mode="after")
    def _has_content(self) -> Self:
        if (self.text is None) == (self.about is None):
            raise ValueError("needs either text or about")
        return self

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        path = self.path or " ".join(re.findall(r"\w+", self.about or self.text or "")[:_WORDS_IN_A_NAME]) or "Note"
        path = os.path.join(self.inside or "", path)
        rehearsal.stage.find(path)  # A stray path is refused before the model is put to work.
        text = self._compose(rehearsal) if self.text is None else self.text
        if rehearsal.from_words or not self.path:
            name = os.path.basename(path)
            path += "" if split_name(name)[1] or name.startswith(".") or name.isupper() else ".txt"
            text += "\n" if text else ""
        return Files([save_text(rehearsal, path, text)])

    def _compose(self, rehearsal: Rehearsal) -> str:
        limit = rehearsal.settings.max_output_tokens
        messages = (Message("system", _INSTRUCTION), Message("user", self.request or f"Write about {self.about}"))
        rehearsal.progress.report("Writing")
        reply = rehearsal.services.model.complete(Prompt(messages, limit), rehearsal.progress)
        if not reply.finished:
            raise SaysoError(
                f"The text ran past {limit} tokens (the setting max_output_tokens), so nothing was saved. "
                "Ask for something shorter."
            )
        rehearsal.note("The model wrote this text, so check it.")
        return reply.text.strip()
