"""Which lines of a text a few words point to."""

import re
from collections.abc import Callable, Sequence

from saysod.selection.words import (
    Likeness,
    fold,
    holds_all,
    nearly_same_word,
    same_stem,
    same_word,
    telling_words,
    words_of,
)


def lines_with(said: str, lines: Sequence[str], loosely: bool, file_name: str = "") -> list[int]:
    """The positions of the lines that fit best: "milk" is the line that says just that, before "oat milk"."""
    words, has_signs = telling_words(said), not (said[0].isalnum() and said[-1].isalnum())
    is_by_words = loosely and words and not (has_signs and any(said in line for line in lines))
    just_that = [at for at, line in enumerate(lines) if is_by_words and telling_words(line) == words]
    found = just_that or lines_holding(said, lines, loosely, file_name)
    is_misspelt = is_by_words and not any(holds_all(words_of(lines[at]), words) for at in found)
    return [at for at in found if is_misspelt and len(telling_words(lines[at])) == len(words)] or found


def lines_holding(said: str, lines: Sequence[str], loosely: bool, file_name: str = "") -> list[int]:
    words, exactly = telling_words(said), re.compile(rf"(?<!\w){re.escape(said)}(?!\w)", re.IGNORECASE)
    # Every row of orders.csv is an order, so "the late orders" are those that say "late".
    beyond_the_name = words[:-1] if holds_all(words_of(file_name), words[-1:]) else ()

    def holds(alike: Likeness) -> Callable[[str], bool]:
        return lambda line: holds_all(words_of(line), words, alike)

    tests: list[Callable[[str], object]] = [
        exactly.search,
        holds(same_word),
        holds(nearly_same_word),
        holds(same_stem),
        lambda line: holds_all(words_of(line), beyond_the_name),
    ]
    if not (loosely and words):
        tests = [lambda line: said in line]
    elif not (said[0].isalnum() and said[-1].isalnum()) and any(said in line for line in lines):
        tests = [lambda line: said in line]  # The signs are the point of "[x]" or "#".
    for test in tests:
        if found := [position for position, line in enumerate(lines) if test(line)]:
            return found
    return []


def says_just(cell: str, said: str) -> bool:
    """As "rejected" does for "rejections". But A+ is not A-."""
    own, words = words_of(cell), words_of(said)
    if len(own) != len(words) or not (cell + said).replace(" ", "").isalpha():
        return fold(cell.strip()) == fold(said)
    return all(map(same_stem, words, own))
