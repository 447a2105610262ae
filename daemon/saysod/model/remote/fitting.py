"""Checks a finished reply against the grammar that the local model would be held to. This runs in the child process."""

import json
import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from llguidance import LLMatcher, LLTokenizer

from saysod.model.remote.exchange import Fit

_MOST_WAYS = 30
_MOST_LOOKS = 200
_WRAPPED = re.compile(r"```\w*\n(.*?)\s*```|`([^`]*)`", re.DOTALL)


def fit(grammar: str, reply: str) -> Fit:
    start = LLMatcher(_tokenizer(), grammar, log_level=0)
    if start.is_error():
        raise ValueError(start.get_error())
    tried = []
    for text in dict.fromkeys(_spellings(reply)):
        matcher, spelt = start.deep_copy(), text.encode()
        taken = matcher.try_consume_tokens(list(spelt))
        if taken == len(spelt) and matcher.is_accepting():
            return Fit(text, True, text)
        tried.append((taken, text))
    taken, text = max(tried, key=lambda each: each[0])
    allowed = text.encode()[:taken].decode(errors="ignore")
    start.consume_tokens(list(allowed.encode()))
    return Fit(text, False, allowed, _ways_on(start))


@cache
def _tokenizer() -> LLTokenizer:
    return LLTokenizer("byte")


def _spellings(reply: str) -> Iterator[str]:
    """They differ in blank space and code fences, and never in what they say."""
    yield from (reply, text := reply.strip(), f"{text}\n")
    if wrapped := _WRAPPED.fullmatch(text):
        text = wrapped[1] or wrapped[2] or ""
        yield from (text, f"{text}\n", f"```\n{text}\n```")
    with suppress(ValueError, RecursionError):
        spelt = json.dumps(json.loads(text), ensure_ascii=False)
        yield spelt.encode().decode()  # An escape may have stood for half a character.


def _ways_on(matcher: LLMatcher) -> tuple[str, ...]:
    """Each runs to the end of a word."""
    ways, open_ends = [b""] * matcher.is_accepting(), deque([(b"", matcher)])
    for _ in range(_MOST_LOOKS):
        if not open_ends:
            return tuple(dict.fromkeys(way.decode(errors="ignore") for way in ways))
        way, matcher = open_ends.popleft()
        allowed = [] if matcher.is_stopped() else matcher.compute_logit_bias()[:256]
        for byte in (byte for byte, bias in enumerate(allowed) if bias):
            further = matcher.deep_copy()
            further.consume_token(byte)
            forced = b"" if further.is_stopped() else further.compute_ff_bytes()
            further.consume_tokens(list(forced))
            longer = way + bytes([byte]) + forced
            if longer[-1:].isalpha() and not further.is_accepting():
                open_ends.append((longer, further))
            else:
                ways.append(longer)
            if len(ways) + len(open_ends) > _MOST_WAYS:
                return ()
    return ()
