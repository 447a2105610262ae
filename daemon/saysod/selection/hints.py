"""Where a call's words fit several things, the rest of the request may tell them apart."""

import re
from collections.abc import Mapping
from typing import TypeVar

from saysod.selection.words import FILLER, OF_ANY_PART, holds_all, words_of

Thing = TypeVar("Thing")

_SHORTEST_HINT = 4
# What a clause with one of these speaks of may be the very thing to leave alone.
_DENIALS = """
    not no never t dont except apart besides unless other others but leave keep keeps stay stays still alone untouched
    nicht kein ausser bleibt pas sauf reste excepto salvo menos nao exceto non tranne eccetto niet behalve
"""


def told_apart(texts: Mapping[Thing, str], request: str, *used: str) -> list[Thing]:
    """The one whose text alone has some word of the request, beyond those that are used. Or else all."""
    clauses = map(words_of, re.split(r"[,.;:!?] ", request))
    denials, taken = set(_DENIALS.split()), FILLER | OF_ANY_PART | set(words_of(" ".join(used)))
    hints = {word for own in clauses if denials.isdisjoint(own) for word in own if len(word) >= _SHORTEST_HINT}
    holders = ([thing for thing, text in texts.items() if holds_all(words_of(text), [hint])] for hint in hints - taken)
    alone = {own[0] for own in holders if len(own) == 1}
    return list(alone if len(alone) == 1 else texts)
