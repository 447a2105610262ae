"""From the user's words for a thing to the thing."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from saysod.selection.words import fold, holds_all, nearly_same_word, words_of

Thing = TypeVar("Thing")

_SORTS = {"the", "my", "button", "field", "box", "checkbox", "link", "tab", "menu", "window", "dialog", "app", "bar"}


def best_named(said: str, things: Sequence[Thing], names: Callable[[Thing], Iterable[str]]) -> tuple[list[Thing], bool]:
    """Those that fit best, and whether the words are their whole name."""
    words = words_of(said)
    telling = tuple(word for word in words if word not in _SORTS) or words
    likenesses: list[tuple[Callable[[str], bool], bool]] = [
        (lambda name: fold(name).strip() == fold(said).strip(), True),
        (lambda name: bool(words) and "".join(words_of(name)) in ("".join(words), "".join(telling)), True),
        (lambda name: holds_all(words_of(name), telling), False),
        (lambda name: holds_all(words_of(name), telling, nearly_same_word), False),
    ]
    for fits, is_whole in likenesses:
        if found := [thing for thing in things if any(map(fits, names(thing)))]:
            return found, is_whole
    return [], False
