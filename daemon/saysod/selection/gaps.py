"""What a series of files lacks, as their names alone show it."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from saysod.errors import Question
from saysod.selection.measures import MONTHS
from saysod.selection.name_dates import NameDate
from saysod.selection.names import is_put_away, named_for, stem_of
from saysod.workspace.stage import Stage
from saysod.workspace.tree import Entry

_LONGEST_GAP = 1000


def lacking_in_folders(stage: Stage, entries: Sequence[Entry], period: str) -> list[str]:
    """Where each of several folders has files of the same names, as one for each client may."""
    wanted, present = named_for(entries, period) if period else entries, {entry.path for entry in entries}
    if len(above := {entry.parent.parent for entry in wanted if entry.parent} - {None}) != 1:
        return []
    beside = stage.walk(above.pop() or stage.root, deep=False, skip=is_put_away)
    folders = [entry for entry in beside if entry.is_folder]
    usual = [name for name, count in Counter(e.name for e in wanted).items() if count > max(1, len(folders) / 2)]
    return [path for folder in folders for name in usual if (path := folder.path_of(name)) not in present]


def months_lacking(dates: Sequence[NameDate], year: int | None) -> tuple[list[str], str]:
    def spelt(month: int) -> str:
        return f"{MONTHS[month % 12]} {month // 12}"

    present = {12 * date.year + (date.month or 1) - 1 for date in dates}
    months = range(12 * year, 12 * year + 12) if year else range(min(present), max(present) + 1)
    return [spelt(month) for month in months if month not in present], f"from {spelt(months[0])} to {spelt(months[-1])}"


def numbers_lacking(entries: Sequence[Entry]) -> tuple[list[str], str]:
    """In the longest series of names that differ only in their last number."""
    names = [found for entry in entries if (found := re.fullmatch(r"(.*?)(\d{1,9})(\D*)", stem_of(entry)))]
    start, count = next(iter(Counter(found[1].casefold() for found in names).most_common(1)), ("", 0))
    if count < 2:
        raise Question("I see no series of dates or numbers in these names. Which list says what should be there?")
    series = sorted((found for found in names if found[1].casefold() == start), key=lambda found: int(found[2]))
    missing = [
        f"{one[1]}{number:0{len(one[2])}}"
        for one, other in pairwise(series)
        for number in range(int(one[2]) + 1, min(int(other[2]), int(one[2]) + _LONGEST_GAP))
    ]
    return missing, f"from {series[0][0]} to {series[-1][0]}"
