"""A remote model cannot be held to a grammar. It is told the form, its reply is checked, and a fault is fed back."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from saysod.errors import SaysoError
from saysod.model.interface import Message, Priority, Prompt, Reply
from saysod.model.remote.endpoint import Endpoint
from saysod.model.remote.exchange import Answer, Ending, Fit, Request
from saysod.model.remote.line import Line
from saysod.progress import Progress
from saysod.settings import Settings
from saysod.wording import valid_unicode

_TRIES = 3
# Services give no probabilities. A first reply counts as certain, and one that had to be asked for as less likely.
_SECOND_THOUGHT = -2.0
_BYTES_IN_A_TOKEN = 5
_TOKENS_FOR_A_WRAPPING = 50
_STRING = r'"(?:[^"\\]|\\.)*"'
_CHOICE = re.compile(rf"start: {_STRING}(?: \| {_STRING})*")
_TRIES_A_CALL = re.compile(r"\w+\(|\{")
_WAY_OUT = "Choose another with `sayso remote use`, or go back to the model on this computer with `sayso remote off`."


class CannotUseTools(SaysoError):
    def __init__(self, name: str) -> None:
        super().__init__(
            f"The model {name} cannot use tools: asked {_TRIES} times for a call, it wrote none. Nothing was done. "
            f'{_WAY_OUT} To only talk to this one, use `sayso do --agent "Quick Answer"`.'
        )


@dataclass(frozen=True)
class Asking:
    line: Line
    endpoint: Endpoint
    settings: Settings
    progress: Progress
    check: Callable[[], None]

    def complete(self, prompt: Prompt, on_text: Callable[[str], None] | None = None) -> Reply:
        request = _request(prompt, self.settings.remote_thinking_tokens)
        if prompt.grammar is None:
            answer = self._send(request, on_text)
            reply = Reply(answer.text, answer.ending is Ending.WHOLE)
        else:
            reply = self._fitting(prompt, prompt.grammar, request)
            if on_text:
                on_text(reply.text)
        return replace(reply, log_probability=_SECOND_THOUGHT) if prompt.rejected else reply

    def _fitting(self, prompt: Prompt, grammar: str, request: Request) -> Reply:
        for _ in range(_TRIES):
            answer = self._send(request, None)
            text = _unwrapped(answer.text) if request.schema else answer.text
            if text.strip() in prompt.rejected:
                return Reply(text.strip())
            fit = self.line.fit(grammar, text, self.progress)
            if fit.is_whole and answer.ending is Ending.WHOLE:
                return Reply(fit.text)
            if answer.ending is Ending.CUT_OFF and fit.allowed == fit.text and not request.schema:
                return Reply(fit.text, finished=False)
            request = _continued(request, answer.text, _objection(fit))
        if prompt.rejected:
            return Reply(prompt.rejected[0])
        name = self.endpoint.label
        if prompt.priority is Priority.PLANNING and not _TRIES_A_CALL.match(fit.text):
            raise CannotUseTools(name)
        raise SaysoError(
            f"The model {name} gave no reply of the form asked for in {_TRIES} tries, so nothing was done. "
            f"Put it another way. {_WAY_OUT}"
        )

    def _send(self, request: Request, on_text: Callable[[str], None] | None) -> Answer:
        seconds, name = self.settings.remote_timeout_seconds, self.endpoint.label
        answer = self.line.send(self.endpoint, request, seconds, self.progress, on_text, self.check)
        if answer.ending is Ending.REFUSED:
            raise SaysoError(f"The model {name} refused to reply. Nothing was changed. {_WAY_OUT}")
        if answer.ending is Ending.CUT_OFF and not answer.text:
            raise SaysoError(
                f"The model {name} used up its tokens before it began to reply. Nothing was changed. "
                "Raise the setting remote_thinking_tokens."
            )
        return answer


def _request(prompt: Prompt, thinking_tokens: int) -> Request:
    messages = [Message(each.role, valid_unicode(each.content) or "(nothing)") for each in prompt.messages]
    system = [each.content for each in messages if each.role == "system"]
    tokens, schema = prompt.max_tokens, None
    if prompt.grammar is not None:
        tokens += _TOKENS_FOR_A_WRAPPING
        if choices := _choices(prompt.grammar):
            schema = _schema(choices)
            system.append(f"The reply must be exactly one of these: {json.dumps(choices, ensure_ascii=False)}")
        else:
            form = prompt.form or f"It must match this Lark grammar:\n{prompt.grammar}"
            system.append(f"A program reads your reply, so write nothing around it. {form}")
    turns = tuple(each for each in messages if each.role != "system")
    request = Request(
        valid_unicode("\n\n".join(system)),
        turns,
        tokens + thinking_tokens,
        tokens * _BYTES_IN_A_TOKEN,
        prompt.temperature,
        schema,
    )
    for earlier in prompt.rejected:
        request = _continued(request, earlier, "That may be wrong. Give a better reply, or the same if there is none.")
    return request


def _continued(request: Request, reply: str, objection: str) -> Request:
    exchange = Message("assistant", reply.strip() or "(nothing)"), Message("user", objection)
    return replace(request, turns=(*request.turns, *exchange))


def _choices(grammar: str) -> list[str]:
    return list(dict.fromkeys(map(json.loads, re.findall(_STRING, grammar)))) if _CHOICE.fullmatch(grammar) else []


def _schema(choices: list[str]) -> dict[str, Any]:
    members = {"reply": {"type": "string", "enum": choices}}
    return {"type": "object", "properties": members, "required": ["reply"], "additionalProperties": False}


def _unwrapped(text: str) -> str:
    """A server that takes no schema gives the choice bare, or in quotes."""
    with suppress(ValueError, RecursionError):
        match json.loads(text):
            case {"reply": str(choice)} | str(choice):
                return valid_unicode(choice)
    return text


def _objection(fit: Fit) -> str:
    place = f"after: {fit.allowed}" if fit.allowed else "at its very beginning."
    ways = " or ".join(f"`{way}`" if way else "the end of the reply" for way in fit.ways_on)
    hint = f"What can come there: {ways}\n" * bool(ways)
    return f"The program cannot take that. It goes wrong {place}\n{hint}Write the whole reply again, and nothing else."
