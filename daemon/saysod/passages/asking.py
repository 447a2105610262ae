"""The one way in which a file's content reaches the model here: a reader call, which has no verbs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from saysod.model.interface import Message, Model, Prompt, Reply
from saysod.progress import Progress
from saysod.wording import valid_unicode


@dataclass(frozen=True)
class Asker:
    model: Model
    progress: Progress

    def ask(self, lesson: Sequence[str], text: str, max_tokens: int, grammar: str | None = None) -> Reply:
        """`lesson` is an instruction, followed by examples and their replies in turn."""
        instruction, *turns = *lesson, valid_unicode(text)
        exchange = (Message("assistant" if index % 2 else "user", turn) for index, turn in enumerate(turns))
        messages = (Message("system", instruction), *exchange)
        return self.model.complete(Prompt(messages, max_tokens, grammar, stable_messages=len(lesson)), self.progress)

    def chance_of_yes(self, lesson: Sequence[str], text: str) -> float:
        reply = self.ask(lesson, text, 4, 'start: "yes" | "no"')
        chance = math.exp(reply.log_probability)
        return chance if reply.text == "yes" else 1 - chance
