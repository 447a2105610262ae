"""The one way by which text leaves for a remote model: on record first, and with each failure given its cause."""

import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from queue import Empty, LifoQueue
from typing import Any

from saysod.child import Child, ChildFailed, Limits
from saysod.errors import SaysoError
from saysod.ledger.ledger import Event, Ledger
from saysod.model.interface import ContextFull
from saysod.model.local import Relay
from saysod.model.remote.endpoint import Endpoint
from saysod.model.remote.exchange import Answer, Failure, Fit, Request
from saysod.progress import Progress

_REQUESTS_AT_ONCE = 4
_IDLE_SECONDS = 600
_POLL_SECONDS = 0.05
_MOST_MEGABYTES = 1000
_PAUSES_SECONDS = (1, 4)
_LONGEST_PAUSE_SECONDS = 30
_BUSY = (429, 500, 502, 503, 504, 529)
# Servers differ in whether they take these, and name the one that they do not. llama_cpp.server does so with a 500.
_OPTIONS = {"temperature": "temperature", "schema": "response_format|output_config|schema|json mode"}
_TOO_LONG = re.compile(r"(?i)context (length|window|size)|prompt is too long|input token count")


class Line:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._children: LifoQueue[Child] = LifoQueue()
        for _ in range(_REQUESTS_AT_ONCE):
            self._children.put(Child(_IDLE_SECONDS))
        self._not_taken: set[tuple[Endpoint, str]] = set()

    def send(
        self,
        endpoint: Endpoint,
        request: Request,
        seconds: float,
        progress: Progress,
        on_text: Callable[[str], None] | None,
        check: Callable[[], None],
    ) -> Answer:
        """`check` raises once the user has taken the choice back."""
        key, pauses = endpoint.key_to_send(), list(_PAUSES_SECONDS)
        while True:
            left_out: dict[str, Any] = {name: None for name in _OPTIONS if (endpoint, name) in self._not_taken}
            request = replace(request, **left_out)
            with self._child(progress) as child:
                check()
                self._record(endpoint, request, progress)
                relay, limits = Relay(progress, on_text), Limits(seconds, _MOST_MEGABYTES)
                try:
                    outcome: Answer | Failure = child.call(
                        f"{__package__}.sending:send", endpoint, key, request, relay, limits=limits, progress=relay
                    )
                except ChildFailed as failed:
                    setting = " (the setting remote_timeout_seconds)" * ("seconds" in failed.cause)
                    raise SaysoError(f"Asking {endpoint.label} {failed.cause}{setting}. Nothing was changed.") from None
            if isinstance(outcome, Answer):
                return outcome
            if option := _option_refused(request, outcome):
                self._not_taken.add((endpoint, option))
            elif outcome.status in _BUSY and pauses and (outcome.retry_seconds or 0) <= _LONGEST_PAUSE_SECONDS:
                pause = pauses.pop(0)
                _wait(pause if outcome.retry_seconds is None else outcome.retry_seconds, endpoint, progress)
            else:
                raise _error(endpoint, outcome, bool(key))

    def fit(self, grammar: str, reply: str, progress: Progress) -> Fit:
        """Nothing is sent for this."""
        with self._child(progress) as child:
            found: Fit = child.call(
                f"{__package__}.fitting:fit", grammar, reply, limits=Limits(60), progress=progress, activity="A check"
            )
            return found

    def _record(self, endpoint: Endpoint, request: Request, progress: Progress) -> None:
        characters = len(request.system) + sum(len(turn.content) for turn in request.turns)
        facts = {**asdict(endpoint), "characters": characters}
        text = {"summary": f"{characters:,} characters to {endpoint.label}", "sent": asdict(request)}
        self._ledger.append(progress.task_id, Event.SENT, facts, text)
        if not progress.remote_model:
            progress.remote_model = endpoint.label
            progress.report(f"Asking {endpoint.label}")

    @contextmanager
    def _child(self, progress: Progress) -> Iterator[Child]:
        child = None
        while not child:
            progress.check()
            try:
                child = self._children.get(timeout=_POLL_SECONDS)
            except Empty:
                progress.report("Waiting for the model")
        try:
            yield child
        finally:
            self._children.put(child)


def _option_refused(request: Request, failure: Failure) -> str | None:
    named = (name for name, words in _OPTIONS.items() if re.search(words, failure.cause, re.IGNORECASE))
    sent = (name for name in named if getattr(request, name) is not None)
    return next(sent, None) if failure.status in (400, 422, 500) else None


def _wait(seconds: float, endpoint: Endpoint, progress: Progress) -> None:
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        progress.report(f"Waiting for {endpoint.host}, which is busy")
        time.sleep(_POLL_SECONDS)


def _error(endpoint: Endpoint, failure: Failure, has_key: bool) -> SaysoError:
    host, cause, kind = endpoint.host, failure.cause, SaysoError
    match failure.status:
        case 401 if has_key:  # Its own words may hold a part of the key.
            variable = f"Correct {endpoint.key_variable} for the daemon."
            way_out = variable if endpoint.key_is_in_environment else f"{endpoint.key_command} stores another."
            fault = f"{host} did not accept the key"
        case 401:
            endpoint.stored_key()  # Raises if the cause is a missing keyring.
            fault, way_out = f"{host} wants a key", f"{endpoint.key_command} stores one."
        case 404:
            fault = f"{host} has no model {endpoint.model}, or none at that address ({cause})"
            way_out = "Check both with `sayso remote`."
        case 429:
            fault = f"{host} is limiting your requests ({cause})"
            way_out = f"Try again {f'in {failure.retry_seconds:.0f} seconds' if failure.retry_seconds else 'later'}."
        case status if 300 <= status < 400:
            fault, way_out = f"{host} redirects elsewhere, which is never followed", "Give the final address."
        case 400 | 413 if _TOO_LONG.search(cause):
            fault, way_out, kind = f"That is too long for {endpoint.label} ({cause})", "Ask for less.", ContextFull
        case status:
            fault = f"{host} answered with error {status} ({cause})"
            if status < 400:
                fault = f"No whole reply came from {endpoint.address} ({cause})"
            way_out = "Try again, or go back to the model on this computer with `sayso remote off`."
    return kind(f"{fault}. Nothing was changed. {way_out}")
