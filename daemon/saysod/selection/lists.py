"""Which files a list or a table speaks of."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from saysod.documents.model import Document, Table, block_text, cell_text, header_position
from saysod.errors import Question
from saysod.selection.labels import labels_like
from saysod.selection.words import FILLER, NO, YES, fold, nearly_same_word, words_of
from saysod.workspace.stage import split_name
from saysod.workspace.tree import Entry

_LONGEST_BY_CHANCE = 2  # Letters, as a row's number has.
_MARKER = re.compile(r"^\s*(?:[-*•+]|\d{1,3}[.)])\s+(?:\[[ x]\] )?")


@dataclass(frozen=True)
class Roll:
    """A list that names files, or the people and things that files are called after."""

    entry: Entry
    rows: Sequence[Sequence[str]]
    is_a_table: bool

    @classmethod
    def of(cls, entry: Entry, document: Document) -> Self:
        if table := next((block for block in document.blocks if isinstance(block, Table)), None):
            rows = [[cell_text(value).strip() for value in row] for row in table.rows if any(row)]
            return cls(entry, rows[header_position(rows) :], True)
        lines = [line for block in document.blocks for line in block_text(block).splitlines() if line.strip()]
        items = re.split(r"[,;]", lines[0]) if len(lines) == 1 else lines
        return cls(entry, [[_MARKER.sub("", item).strip()] for item in items], False)

    def match(self, entries: Sequence[Entry]) -> tuple[int, dict[Entry, int]]:
        """The column that fits the files best, and each file's row. Whole names count before parts of names."""
        others = [entry for entry in entries if entry is not self.entry]
        columns = list(zip(*self.rows, strict=True))
        for pairs_in in (_by_whole_name, _by_words):
            if any(counts := [len(set(pairs_in(cells, others).values())) for cells in columns]):
                cells = columns[best := counts.index(max(counts))]
                exact = _by_whole_name(cells, others)
                taken = set(exact.values())
                return best, {e: row for e, row in _by_words(cells, others).items() if row not in taken} | exact
        return 0, {}

    def mentioned_in(self, texts: Mapping[Entry, str]) -> tuple[int, set[int]]:
        """The column that fits the folded texts best, and its rows. A text that names several rows counts for none."""
        others = [text for entry, text in texts.items() if entry is not self.entry]

        def rows_of(cells: Sequence[str]) -> set[int]:
            telling = ((row, cell) for row, cell in enumerate(cells) if len(cell) > _LONGEST_BY_CHANCE)
            names = {row: re.escape(fold(cell)) for row, cell in telling if row >= self.is_a_table}
            fitting = ([row for row in names if re.search(rf"\b{names[row]}\b", text)] for text in others)
            return {rows[0] for rows in fitting if len(rows) == 1}

        columns = enumerate(map(rows_of, zip(*self.rows, strict=True)))
        return max(columns, key=lambda found: len(found[1]), default=(0, set()))

    def marked(self, said: str, entries: Sequence[Entry]) -> set[Entry]:
        """The files that some row with that mark speaks of."""
        column, rows = self.match(entries)
        names = {fold(self.rows[row][column]) for row in self.rows_marked(said)}
        return {entry for entry, row in rows.items() if fold(self.rows[row][column]) in names}

    def rows_marked(self, said: str) -> set[int]:
        """Those with a yes in the column of that name, or else a cell that says just this. "Not paid" is not "paid"."""
        header, *rows = self.rows if self.is_a_table else [[], *self.rows]
        flags, wanted = labels_like(said, header, strictly=True), words_of(said)

        denied = re.sub(r"(?i)^(un|not )", "", said)
        denials = labels_like(denied, header, strictly=True) if denied != said else []

        def nearly_says_it(cell: str) -> bool:
            return len(words := words_of(cell)) == len(wanted) and all(map(nearly_same_word, wanted, words))

        tests: list[Callable[[Sequence[str]], bool]] = [
            lambda row: any(fold(row[column]) in YES for column in flags),
            lambda row: fold(said) in map(fold, row),
            lambda row: any(fold(row[column]) in NO for column in denials),
            lambda row: any(map(nearly_says_it, row)),
        ]
        readings = ({at for at, row in enumerate(rows, self.is_a_table) if test(row)} for test in tests)
        marked = next(filter(None, readings), None)
        if not marked:
            raise Question(f'No row of {self.entry.path} is marked "{said}", so nothing was done. What do they say?')
        return marked


def _by_whole_name(cells: Sequence[str], entries: Sequence[Entry]) -> dict[Entry, int]:
    rows = {fold(cell): row for row, cell in enumerate(cells)}
    return {
        entry: rows[name]
        for entry in entries
        for name in map(fold, (split_name(entry.name)[0], entry.name, entry.path))
        if name in rows
    }


def _by_words(cells: Sequence[str], entries: Sequence[Entry]) -> dict[Entry, int]:
    """ "Ada Lind" is in "LIND_Ada essay.pdf". A file that two rows fit equally well belongs to neither."""
    by_first_word: dict[str, list[tuple[int, set[str]]]] = {}
    for row, cell in enumerate(cells):
        if not FILLER.issuperset(words := words_of(cell)):
            by_first_word.setdefault(words[0], []).append((row, set(words)))
    pairs = {}
    for entry in entries:
        own = set(words_of(split_name(entry.name)[0]))
        fitting = {row: len(words) for word in own for row, words in by_first_word.get(word, ()) if words <= own}
        if len(best := [row for row, length in fitting.items() if length == max(fitting.values())]) == 1:
            pairs[entry] = best[0]
    return pairs
