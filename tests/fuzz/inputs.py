"""Input that is nearly right, since that gets furthest into a parser. `bench/fuzz.py` tries far more of it."""

import copy
import os
from functools import reduce

from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st

_ROUNDS = int(os.environ.get("SAYSO_FUZZ_ROUNDS", 1))
_SEED = int(os.environ.get("SAYSO_FUZZ_SEED", 0))

_AWKWARD = [
    *"\0\n\r\t\x7f \\\"'`/.,;:*?[]{}()%$#=-~",
    *("\ud800", "\udcff", "\u2028", "\u202e", "\ufeff", "ß", "İ", "ﬁ", "٣", "²", "e\u0301", "😀"),
    *("..", "**", "[z-a]", "0", "-1", "1e999", "9" * 30, "x" * 300),
]
_PIECES = st.sampled_from(_AWKWARD) | st.text(max_size=3)


def fuzzed(examples):
    chosen = settings(max_examples=examples * _ROUNDS, deadline=None, database=None, suppress_health_check=HealthCheck)
    return lambda test: seed(_SEED)(chosen(test))


def texts(*words, most=6):
    """A parser's own words, run together with awkward characters."""
    return st.lists(st.sampled_from(words) | _PIECES if words else _PIECES, max_size=most).map("".join)


def values(*words):
    """Any JSON."""
    numbers = st.sampled_from([0, 1, -1, 2**31, 2**64, 10**400, 0.5, float("nan"), float("inf")])
    return st.recursive(
        texts(*words, most=3) | numbers | st.booleans() | st.none(),
        lambda inner: st.lists(inner, max_size=2) | st.dictionaries(texts(*words, most=1), inner, max_size=2),
        max_leaves=3,
    )


@st.composite
def mistyped(draw, text):
    """With a stretch or two replaced."""
    for _ in range(draw(st.integers(1, 2))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(texts(most=2)) + text[start + draw(st.integers(0, 4)) :]
    return text


@st.composite
def damaged(draw, document, replacements):
    """With one value, at any depth, changed, dropped or put under another name."""
    document = copy.deepcopy(document)
    *above, key = draw(st.sampled_from(list(_places(document))))
    holder = reduce(lambda outer, step: outer[step], above, document)
    match draw(st.sampled_from(["mistype", "replace", "drop", "rename"])):
        case "mistype" if isinstance(holder[key], str):
            holder[key] = draw(mistyped(holder[key]))
        case "drop":
            del holder[key]
        case "rename" if isinstance(holder, dict):
            holder[draw(mistyped(key))] = holder.pop(key)
        case _:
            holder[key] = draw(replacements)
    return document


def as_bytes(text):
    return text.encode(errors="surrogatepass")


def _places(part):
    members = part.items() if isinstance(part, dict) else enumerate(part) if isinstance(part, list) else ()
    for key, member in members:
        yield (key,)
        yield from ((key, *below) for below in _places(member))
