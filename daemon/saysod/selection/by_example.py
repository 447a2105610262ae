"""Renaming many files as one was renamed for an example."""

import re
from collections.abc import Callable, Sequence

from saysod.selection.months import month_numbers
from saysod.selection.words import fold

# A date such as 20240315 is three parts, as its other spellings are.
_PART = re.compile(r"(?<!\d)((?:19|20)\d\d)([01]\d)([0-3]\d)(?!\d)|(\d+)|([^\W\d_]+)|([\W_]+)")
_CASES: tuple[Callable[[str], str], ...] = (str, str.lower, str.upper, str.title)

_Filling = Callable[[re.Match[str]], str]


def renamed_like(before: str, after: str, stems: Sequence[str]) -> list[str | None]:
    """None for a name that is not built like `before`. Words are free only if no other name has the example's."""
    old, new = _joined_runs(_parts(before), _parts(after))
    fillings, unused = [], list(range(len(old)))
    for part in new:
        # Of two like numbers, each is used once.
        ways = ((place, _filling(old[place], part, place + 1)) for place in (*unused, *range(len(old))))
        place, filling = next(((place, way) for place, way in ways if way), (-1, None))
        unused = [other for other in unused if other != place]
        fillings.append(filling or _constant(part))
    matches: list[re.Match[str] | None] = []
    for free_words in (set(), set(range(len(old))) - set(unused), set(range(len(old)))):
        pattern = "".join(f"({_pattern(part, place in free_words)})" for place, part in enumerate(old))
        matches = [re.fullmatch(pattern, stem, re.IGNORECASE) for stem in stems]
        if any(found and found[0] != before for found in matches):
            break
    return [found and "".join(filling(found) for filling in fillings) for found in matches]


def _parts(name: str) -> list[str]:
    return [part for found in _PART.finditer(name) for part in found.groups() if part]


def _joined_runs(old: list[str], new: list[str]) -> tuple[list[str], list[str]]:
    """Words that stay together, such as a title's, are one part, which may be longer in other names."""
    for start in range(len(old) - 2):
        first, gap, second = run = old[start : start + 3]
        if gap == " " and all(part[0].isalpha() and not _month(part) for part in (first, second)):
            for at in range(len(new) - 2):
                if list(map(fold, new[at : at + 3])) == list(map(fold, run)):
                    joined = [*new[:at], "".join(new[at : at + 3]), *new[at + 3 :]]
                    return _joined_runs([*old[:start], "".join(run), *old[start + 3 :]], joined)
    return old, new


def _month(word: str) -> int | None:
    return month_numbers(short=True).get(fold(word))


def _pattern(part: str, is_free: bool) -> str:
    if part.isdigit():
        return r"\d{4}" if len(part) == 4 and part[:2] in ("19", "20") else r"\d+"
    if _month(part):
        return "|".join(re.sub(r"[aeiouc]", r"[\g<0>À-ÿ]", name) for name in month_numbers(short=True))
    return r"[^\W\d_](?:[^\d_]*?[^\W\d_])?" if is_free and part[0].isalpha() else re.escape(part)


def _filling(old: str, new: str, group: int) -> _Filling | None:
    if new.isdigit() and old.isdigit() and int(old) == int(new):
        return lambda found: found[group] if old == new else str(int(found[group])).zfill(len(new))
    if new.isdigit() and _month(old) == int(new):
        return lambda found: str(_month(found[group]) or found[group]).zfill(len(new))
    case = next((case for case in _CASES if old[0].isalpha() and case(old) == new), None)
    return (lambda found: case(found[group])) if case else None


def _constant(text: str) -> _Filling:
    return lambda _: text
