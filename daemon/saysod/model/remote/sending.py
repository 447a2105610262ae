"""One request to a provider. This runs in the child process."""

import os
import re
from collections.abc import Generator
from contextlib import closing
from importlib import import_module

import httpx2

from saysod.model.remote.endpoint import PROVIDERS, Endpoint
from saysod.model.remote.exchange import Answer, Ending, Failure, Request
from saysod.progress import Progress
from saysod.wording import valid_unicode

Stream = Generator[str | Ending | Failure]
"""What a back end's `stream` yields: pieces of text, then how the reply ended."""

_CONNECT_SECONDS = 10
_LONGEST_CAUSE = 400
# The libraries take further headers, addresses and logging from these.
_THEIR_VARIABLES = ("OPENAI_", "ANTHROPIC_", "GOOGLE_", "GEMINI_")
_REASONING = re.compile(r"\A\s*<think>.*?(</think>\s*|\Z)", re.DOTALL)


def send(endpoint: Endpoint, key: str, request: Request, progress: Progress) -> Answer | Failure:
    for name in [name for name in os.environ if name.startswith(_THEIR_VARIABLES)]:
        del os.environ[name]
    back_end = import_module(f"{__package__}.{PROVIDERS[endpoint.provider].back_end}")
    timeout = httpx2.Timeout(None, connect=_CONNECT_SECONDS)
    try:
        # A redirect would take the key to another host, and a proxy could read whatever is not encrypted.
        with (
            httpx2.Client(timeout=timeout, follow_redirects=False, trust_env=endpoint.is_encrypted) as http,
            closing(back_end.stream(endpoint, key, request, http)) as stream,
        ):
            outcome = _gather(stream, request.most_bytes, progress)
    except Exception as error:  # Whatever a server sends, no traceback may take the key into the log.
        outcome = Failure(_root_cause(error))
    if isinstance(outcome, Failure):
        cause = " ".join((outcome.cause.replace(key, "[the key]") if key else outcome.cause).split())
        return Failure(valid_unicode(cause[:_LONGEST_CAUSE]).rstrip("."), outcome.status, outcome.retry_seconds)
    return outcome


def failure(response: httpx2.Response, body: object) -> Failure:
    while isinstance(body, dict) and (inner := body.get("error") or body.get("message")):
        body = inner
    wait = re.fullmatch(r"\d+(\.\d+)?", response.headers.get("retry-after", ""))
    return Failure(str(body or response.reason_phrase), response.status_code, float(wait[0]) if wait else None)


def _gather(stream: Stream, most_bytes: int, progress: Progress) -> Answer | Failure:
    received = text = ""
    for piece in stream:
        if isinstance(piece, Failure):
            return piece
        if isinstance(piece, Ending):
            return Answer(text, piece)
        received += valid_unicode(piece)
        whole = _REASONING.sub("", received).encode()
        shown, text = text, whole[:most_bytes].decode(errors="ignore")
        if len(text) > len(shown):
            progress.output(text[len(shown) :])
        if len(whole) > most_bytes:
            return Answer(text, Ending.CUT_OFF)
    return Failure("its reply broke off" if received else "what it sent is no model's reply; check the address")


def _root_cause(error: BaseException) -> str:
    while error.__cause__:
        error = error.__cause__
    return str(error) or type(error).__name__
