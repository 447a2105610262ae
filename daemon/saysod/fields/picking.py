"""The model's part: choosing one of a few candidates, under a grammar that allows nothing else."""

import json
import threading
from collections import OrderedDict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from saysod.fields.values import Found, Value
from saysod.model.interface import Message, Model, Prompt
from saysod.progress import Progress

_MOST_REMEMBERED = 10_000
_MOST_TOKENS = 100
_INSTRUCTION = Message("system", "You read lines from an invoice and answer with one value copied from them.")

_replies: OrderedDict[tuple[str, Prompt], str] = OrderedDict()
_replies_lock = threading.Lock()


@dataclass(frozen=True)
class Picker:
    model: Model
    model_name: str
    progress: Progress

    def pick(self, question: str, candidates: Sequence[Found[Value]], context: str = "") -> Found[Value] | None:
        """The model sees `context`, or else the candidates' own lines. It is not asked about a single candidate."""
        if len(candidates) < 2:
            return candidates[0] if candidates else None
        options = {candidate.written: candidate for candidate in candidates}
        lines = context or "\n".join(candidate.line for candidate in candidates)
        return options.get(self.choose([_INSTRUCTION], f"{lines}\n\n{question}", options))

    def choose(self, opening: Sequence[Message], text: str, options: Iterable[str]) -> str:
        """Remembered by the prompt, so that the same content is asked about once, whatever its file is called."""
        grammar = "start: " + " | ".join(json.dumps(option, ensure_ascii=False) for option in options)
        prompt = Prompt((*opening, Message("user", text)), _MOST_TOKENS, grammar, stable_messages=len(opening))
        key = self.model_name, prompt
        if (reply := _replies.get(key)) is None:
            reply = self.model.complete(prompt, self.progress).text.strip()
            with _replies_lock:
                _replies[key] = reply
                if len(_replies) > _MOST_REMEMBERED:
                    _replies.popitem(last=False)
        return reply
