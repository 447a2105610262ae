"""Which files a few words of their names point to."""

import re
from collections.abc import Callable, Iterable, Sequence
from fnmatch import fnmatchcase
from itertools import pairwise

from saysod.selection import kinds
from saysod.selection.months import month_numbers
from saysod.selection.name_dates import dates_in
from saysod.selection.words import (
    ANY_DOCUMENT,
    Likeness,
    fold,
    holds_all,
    natural_order,
    nearly_same_word,
    same_word,
    telling_words,
    words_of,
)
from saysod.workspace.stage import split_name
from saysod.workspace.tree import TRASH, Entry

Test = Callable[[Entry], bool]
_NEED_NOT_BE_IN_A_NAME = (*ANY_DOCUMENT, "number")
_SHORT_FORMS = {
    "ep": "episode",
    "ch": "chapter",
    "chap": "chapter",
    "vol": "volume",
    "pg": "page",
    "wk": "week",
    "inv": "invoice",
    "rec": "recording",
    "lec": "lecture",
    "hw": "homework",
    "fig": "figure",
    "trk": "track",
    "s": "season",
    "e": "episode",
    "v": "version",
    "ver": "version",
}


def stem_of(entry: Entry) -> str:
    return entry.name if entry.is_folder else split_name(entry.name)[0]


def first_that_finds(entries: Sequence[Entry], tests: Iterable[Test]) -> list[Entry]:
    """A looser reading of the user's words applies only where no stricter one finds anything."""
    return next(filter(None, ([entry for entry in entries if test(entry)] for test in tests)), [])


def called(entries: Sequence[Entry], said: str) -> list[Entry]:
    folded, words = fold(said), telling_words(said)
    if re.search(r"[*?]", said):
        return [entry for entry in entries if fnmatchcase(fold(entry.name), folded)]
    # Symbols at either end are the point of "(1)", "_old" or "~".
    literal = not (said[0].isalnum() and said[-1].isalnum())
    return first_that_finds(
        entries,
        [
            lambda entry: literal and folded in fold(entry.name),
            lambda entry: (
                not entry.is_folder and said.lower().removesuffix("s") in kinds.KINDS and kinds.is_of_kind(entry, said)
            ),
            lambda entry: not literal and holds_all(_parted(words_of(stem_of(entry)), words), words),
            lambda entry: not literal and fits(entry, words),
            lambda entry: folded in fold(entry.name),
            lambda entry: not literal and fits(entry, words, nearly=True),
            lambda entry: not literal and holds_all(words_of(entry.path), words),
            lambda entry: not literal and fits(entry, [word for word in words if word not in _NEED_NOT_BE_IN_A_NAME]),
            lambda entry: words[:1] == ("numbered",) and _is_numbered(entry, words[1:]),
            lambda entry: words == ("numbered",) and bool(re.match(r"\d{1,3}(?!\d)", entry.name)),
            lambda entry: len(words) == 1 and _is_short_in(entry, words[0]),
            lambda entry: is_spelt_out(entry, words),
        ],
    )


def _is_numbered(entry: Entry, words: Sequence[str]) -> bool:
    return any(map(str.isdigit, stem_of(entry))) and (fits(entry, words) or is_spelt_out(entry, words))


def _is_short_in(entry: Entry, word: str) -> bool:
    """As "episode" is in ep01 and "chapter" in ch_3."""
    found = re.match(r"([a-z]{2,4})[ ._-]?\d", fold(entry.name))
    return bool(found and _SHORT_FORMS.get(found[1]) == word.removesuffix("s"))


def is_spelt_out(entry: Entry, words: Sequence[str]) -> bool:
    """As "logo v3" is in "logo version 3"."""
    if len(words) < 2:
        return False
    own = [_SHORT_FORMS.get(word, word) for word in words_of(entry.name)]
    counted = (pair for pair in pairwise(words) if pair[1].isdigit())  # Season 2 is not episode 2.
    return holds_all(own, words) and all(pair in pairwise(own) for pair in counted)


def each_called(entries: Sequence[Entry], said: str) -> list[Entry]:
    """ "Gas and water bills" are gas bills and water bills. Each has to be there."""
    *firsts, last = filter(None, re.split(r",? and |, ", said))
    found = [called(entries, f"{part} {last.split()[-1]}") or called(entries, part) for part in firsts if last.strip()]
    found.append(called(entries, last))
    return [entry for own in found for entry in own] if all(found) else []


def fits(entry: Entry, said: Sequence[str], nearly: bool = False) -> bool:
    """Whether each word is in the name or says the file's kind, as in "budget spreadsheet"."""
    words = _parted(words_of(entry.name), said, nearly_same_word if nearly else same_word)
    rest = [word for word in said if not kinds.is_of_kind(entry, kinds.respelt(word) if nearly else word)]
    return bool(said) and (not rest or (holds_all(words, rest, nearly_same_word) if nearly else holds_all(words, rest)))


def _parted(words: Sequence[str], said: Sequence[str], alike: Likeness = same_word) -> Sequence[str]:
    """Among "time sheet 1" and "time sheet 2", "timesheet 3" is one of the time sheets too."""
    pairs = (pair for pair in pairwise(said) if "".join(pair).isalpha() and min(map(len, pair)) > 2)
    return [*words, *(own for pair in pairs if holds_all(words, ["".join(pair)], alike) for own in pair)]


def is_named_in(entry: Entry, request: str) -> bool:
    return holds_all(words_of(request), telling_words(stem_of(entry)))


def in_order(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: natural_order(entry.path))


def is_put_away(entry: Entry) -> bool:
    return entry.path == TRASH or entry.name.startswith(".")


def named_for(entries: Sequence[Entry], period: str) -> list[Entry]:
    """Those whose names put them in it. A month's name alone is that month of any year."""
    if by_words := [entry for entry in entries if holds_all(words_of(entry.name), words_of(period))]:
        return by_words
    month = month_numbers(short=True).get(fold(period))
    dates = zip(entries, dates_in(list(map(stem_of, entries))), strict=True) if month or "-" in period else ()
    return [
        entry for entry, date in dates if date and (date.month == month if month else date.spelt().startswith(period))
    ]


def named_between(entries: Sequence[Entry], first: str, last: str) -> list[Entry]:
    ordered, ends = in_order(entries), list[int]()
    for said in (first, last):
        if not (found := called(ordered, said)):
            return []
        ends += map(ordered.index, found)
    return ordered[min(ends) : max(ends) + 1]
