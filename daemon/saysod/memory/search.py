"""Finding passages of stored conversations, by their words and by their meaning."""

import json
import math
import os
import sqlite3
from bisect import bisect_left
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from saysod.errors import SaysoError
from saysod.memory.database import Among, transaction
from saysod.memory.terms import is_in_latin_letters, sought_in
from saysod.memory.turns import COLUMNS, Turn
from saysod.model.embedding import Embedder
from saysod.progress import Progress
from saysod.selection.measures import parse_period

LONGEST_QUESTION = 2000

_CANDIDATES = 60
# Few enough that a request which comes meanwhile hardly waits for the embedder.
_EMBEDDED_AT_ONCE = 16
_MOST_RANKED_BY_WORDS = 10_000
# On the scale of a cosine.
_WEIGHT_OF_WORDS = 0.5
_UNRELATED_BELOW = 0.36
_WEIGHT_OF_WORDS_ALONE = 2


@dataclass(frozen=True)
class Hit:
    turn: Turn
    workspace: str
    passage: str
    in_reply: bool
    score: float


def times_of(period: str) -> range | None:
    """The seconds of a period such as "last week" or "2026-03"."""
    if not period:
        return None
    try:
        bounds, seconds = parse_period(period), range(2**33)
    except ValueError as error:
        raise SaysoError(f"{error}.") from error
    start, stop = (bisect_left(seconds, side, key=lambda at: bounds(datetime.fromtimestamp(at))) for side in (0, 1))
    return range(start, stop)


@dataclass(frozen=True)
class Search:
    path: Path
    embedder: Embedder

    def catch_up(self, progress: Progress) -> None:
        """Gives a vector to each passage that has none yet."""
        while True:
            with transaction(self.path) as database:
                query = "SELECT id, text FROM passages WHERE NOT has_vector LIMIT ?"
                passages = dict(database.execute(query, [_EMBEDDED_AT_ONCE]))
            if not passages:
                return
            self.embedder.run("saysod.memory.meanings:embed", self.path, passages, progress=progress)

    def find(self, question: str, among: Among, progress: Progress) -> list[Hit]:
        """The best passage of each turn that bears on the question. The best comes first, and of equals the newest."""
        if not question.strip() or len(question) > LONGEST_QUESTION:
            raise SaysoError(f"Say what to look for, in up to {LONGEST_QUESTION:,} characters.")
        with transaction(self.path) as database:
            counts = _counts(database, sought_in(question))
            by_words = _by_words(database, counts, among)
        cosines = self._cosines(question, among, by_words, progress)
        with transaction(self.path) as database:
            hits = _scored(database, counts, cosines or dict.fromkeys(by_words, 0.0), has_meanings=bool(cosines))
        best: dict[int, Hit] = {}
        for hit in sorted(hits, key=lambda hit: (round(hit.score, 2), hit.turn.id), reverse=True):
            if hit.score >= _UNRELATED_BELOW:
                best.setdefault(hit.turn.id, hit)
        return list(best.values())

    def _cosines(self, question: str, among: Among, also: list[int], progress: Progress) -> dict[int, float]:
        """Empty without an embedder, and for other scripts, since to it all texts in one of those are much alike."""
        cosines: dict[int, float] = {}
        if is_in_latin_letters(question):
            with suppress(SaysoError):
                self.catch_up(progress)
                arguments = self.path, question, among, _CANDIDATES, also
                cosines = self.embedder.run("saysod.memory.meanings:nearness", *arguments, progress=progress)
        progress.check()
        return cosines


def _counts(database: sqlite3.Connection, terms: set[str]) -> dict[str, int]:
    """How many passages hold each."""
    query = "SELECT coalesce((SELECT doc FROM vocabulary WHERE term = ?), 0)"
    return {term: database.execute(query, [term]).fetchone()[0] for term in terms}


def _by_words(database: sqlite3.Connection, counts: Mapping[str, int], among: Among) -> list[int]:
    """Ranking takes time for each passage that holds a term, so the commonest terms may be left out."""
    terms, holders = list[str](), 0
    for term in sorted(filter(counts.get, counts), key=counts.__getitem__):
        if not terms or holders + counts[term] <= _MOST_RANKED_BY_WORDS:
            terms.append(f'"{term}"')
            holders += counts[term]
    if not terms:
        return []
    passages, values = among.passages() or ("", [])
    narrowed = passages and f"AND +rowid IN ({passages})"
    query = f"SELECT rowid FROM words WHERE words MATCH ? {narrowed} ORDER BY bm25(words), rowid DESC LIMIT ?"
    return [passage for (passage,) in database.execute(query, [" OR ".join(terms), *values, _CANDIDATES])]


def _scored(
    database: sqlite3.Connection, counts: Mapping[str, int], cosines: Mapping[int, float], has_meanings: bool
) -> list[Hit]:
    """A term counts the more, the fewer passages hold it."""
    (total,) = database.execute("SELECT coalesce(max(id), 1) FROM passages").fetchone()
    weights = {term: math.log(1 + total / max(1, count)) for term, count in counts.items()}
    scale = (_WEIGHT_OF_WORDS if has_meanings else _WEIGHT_OF_WORDS_ALONE) / (sum(weights.values()) or 1)
    rows = database.execute(
        f"""SELECT passages.id, text, in_reply, terms, workspace, {COLUMNS}, turns.id
        FROM json_each(?) AS wanted CROSS JOIN passages ON passages.id = wanted.value
        CROSS JOIN words ON words.rowid = passages.id CROSS JOIN turns ON turns.id = turn
        CROSS JOIN conversations ON conversations.id = conversation""",
        [json.dumps(list(cosines))],
    )
    hits = []
    for passage, text, in_reply, terms, workspace, *turn in rows:
        score = cosines[passage] + scale * sum(weights.get(term, 0) for term in set(terms.split()))
        hits.append(Hit(Turn(*turn), os.fsdecode(workspace), text, bool(in_reply), score))
    return hits
