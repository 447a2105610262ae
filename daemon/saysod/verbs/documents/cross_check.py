from collections.abc import Sequence
from typing import Literal

from saysod.errors import Question
from saysod.selection.described import roll_meant_by
from saysod.selection.finder import Reach
from saysod.selection.lists import Roll
from saysod.selection.selector import Selector
from saysod.selection.words import words_of
from saysod.tables.cells import is_value
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Table
from saysod.verbs.verb import Name, Verb
from saysod.wording import listed

_MOST_TOLD = 50
_MOST_COLUMNS = 30

_Column = tuple[int, ...]
"""One, or two neighbours that are read together, such as a first name and a surname."""


class CrossCheck(Verb):
    """Tell which rows of a table or list another one lacks, or also has."""

    verb = "cross_check"

    files: Selector
    using: Name
    how: Literal["missing", "shared"] = "missing"

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        other = roll_meant_by(self.using, rehearsal.stage, rehearsal.facts)
        entries = rehearsal.select(self.files, Reach(deep=True, suits=rehearsal.facts.can_read))
        if len(entries := [entry for entry in entries if entry is not other.entry]) != 1:
            raise Question(f"Which one list should I check against {other.entry.path}?")
        own = Roll.of(entries[0], rehearsal.facts.document(entries[0]))
        column, known = _best_key(own, other)
        wanted = self.how == "shared"
        rows = [row for row in _body(own) if (key := _key(row, column)) and (key in known) is wanted]
        header = own.rows[0] if own.is_a_table else ["Entry"]
        names = listed([_called(row, column) for row in rows], _MOST_TOLD) or "nothing"
        by = f", by {listed([header[at] for at in column])}" * own.is_a_table
        answer = f"In {own.entry.path} {'and also' if wanted else 'but not'} in {other.entry.path}{by}: {names}."
        return Table(header, rows, answer, entries)

    examples = """
Who is in enrolled.csv but not in attended.csv?
  cross_check("enrolled.csv", using="attended.csv", how="missing")
which titles on my wish list are also in library.xlsx
  cross_check("wish list", using="library.xlsx", how="shared")
"""


def _body(roll: Roll) -> Sequence[Sequence[str]]:
    return roll.rows[roll.is_a_table :]


def _key(row: Sequence[str], column: _Column) -> tuple[str, ...]:
    """ "LIND, Ada" is "Ada Lind"."""
    words = [word for at in column for word in words_of(row[at])]
    return tuple(sorted(words) if all(map(str.isalpha, words)) else words)


def _keys(roll: Roll) -> dict[_Column, set[tuple[str, ...]]]:
    width = min(_MOST_COLUMNS, len(roll.rows[0])) if roll.rows else 0
    columns = [*((at,) for at in range(width)), *((at, at + 1) for at in range(width - 1))]
    return {column: {_key(row, column) for row in _body(roll)} - {()} for column in columns}


def _best_key(own: Roll, other: Roll) -> tuple[_Column, set[tuple[str, ...]]]:
    """The column that the two share most of, among those that tell the first one's rows apart."""
    ours, theirs = _keys(own), _keys(other)

    def fit(column: _Column, known: set[tuple[str, ...]]) -> tuple[bool, float]:
        shared = ours[column] & known
        # Two tables may each number their rows from 1.
        is_telling = any(len(word) > 2 or not word.isdigit() for key in shared for word in key)
        return is_telling, len(shared) * len(ours[column])

    distinct = (column for column, keys in ours.items() if 2 * len(keys) > len(_body(own)))
    pairs = [(column, known) for column in distinct for known in theirs.values() if ours[column] & known]
    if not pairs:
        raise Question(f"{own.entry.path} and {other.entry.path} have no entry in common. Are these the two lists?")
    return max(pairs, key=lambda pair: fit(*pair))


def _called(row: Sequence[str], column: _Column) -> str:
    """A number or an address alone would say little."""
    key = " ".join(row[at] for at in column)
    name = next((cell for cell in row if cell and not is_value(cell) and not any(map(str.isdigit, cell))), key)
    return key if name in key or not any(sign.isdigit() or sign == "@" for sign in key) else f"{name} ({key})"
