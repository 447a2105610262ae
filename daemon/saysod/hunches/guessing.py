"""Estimating a text's traits from lessons. This runs in the embedder's process.

Meaning alone finds lessons on the same topic, and what counts is the same shape. So the words are features too.
"""

import hashlib
import os
from collections import Counter
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import numpy as np

from saysod.hunches import learning
from saysod.hunches.learning import Matrix, Weights
from saysod.hunches.lessons import Guess, Lesson
from saysod.hunches.request import Piece, Request
from saysod.model.vectors import encoder
from saysod.progress import Progress

_INDEX_VERSION = 1
_PAIR_WEIGHT = 0.6
_STEM_LETTERS = 4
_UNKNOWN_WORD_COPIED = 0.5


class _Index:
    def __init__(self, stored: Weights) -> None:
        self.stored = stored
        self.columns = {term: column for column, term in enumerate(stored["terms"].tolist())}
        self.copied = dict(zip(stored["words"].tolist(), stored["copied"].tolist(), strict=True))


_loaded: dict[Path, _Index] = {}


def guess(folder: Path, subject: str, text: str, lessons: list[Lesson], progress: Progress) -> Guess:
    if folder / subject not in _loaded:
        _loaded[folder / subject] = _Index(_load(folder, subject, lessons, progress))
    index, request = _loaded[folder / subject], Request(text)
    stored = index.stored
    words, meaning = _vector(_terms(request), index.columns), encoder(folder).encode([text], progress)[0]
    likelihoods = dict(zip(stored["traits"].tolist(), learning.predict(stored, words, meaning).tolist(), strict=True))
    in_words = np.bincount(stored["rows"], stored["values"] * learning.unit(words)[stored["columns"]], len(lessons))
    nearness = (in_words + stored["meanings"] @ meaning) / 2
    copied = [index.copied.get(word.term, _UNKNOWN_WORD_COPIED) for word in request.words]
    return Guess(likelihoods, nearness.tolist(), copied)


def _load(folder: Path, subject: str, lessons: list[Lesson], progress: Progress) -> Weights:
    spelt = repr([(text, sorted(traits), literals) for text, traits, literals in lessons])
    path = folder / f"{subject}-v{_INDEX_VERSION}-{hashlib.sha256(spelt.encode()).hexdigest()[:16]}.npz"
    if path.exists():
        return dict(np.load(path))
    index = _fit(folder, lessons, progress)
    with suppress(OSError):  # The models may be read-only.
        for outdated in set(folder.glob(f"{subject}-*.npz")) - {path}:
            outdated.unlink()
        with (partial := folder / f"partial-{os.getpid()}").open("wb") as file:
            np.savez(file, allow_pickle=False, **index)
            os.fsync(file.fileno())
        partial.replace(path)
    return index


def _fit(folder: Path, lessons: list[Lesson], progress: Progress) -> Weights:
    requests = [Request(text) for text, _, _ in lessons]
    term_sets = [_terms(request) for request in requests]
    terms = sorted(term for term, count in Counter(term for own in term_sets for term in own).items() if count > 1)
    columns = {term: column for column, term in enumerate(terms)}
    traits = sorted({trait for _, own, _ in lessons for trait in own})
    words = np.array([_vector(own, columns) for own in term_sets])
    meanings = encoder(folder).encode([request.text for request in requests], progress)
    targets = np.array([[trait in own for trait in traits] for _, own, _ in lessons], np.float32)
    rows, used = words.nonzero()
    return (
        learning.fit(words, meanings, targets, progress)
        | _copying(requests, lessons)
        | {"terms": np.array(terms), "traits": np.array(traits), "meanings": meanings}
        | {"rows": rows, "columns": used, "values": learning.unit(words)[rows, used]}
    )


def _copying(requests: list[Request], lessons: list[Lesson]) -> Weights:
    seen: Counter[str] = Counter()
    copied: Counter[str] = Counter()
    for request, (_, _, literals) in zip(requests, lessons, strict=True):
        if literals is not None:
            covered = request.covered_by(literals)
            seen.update(word.term for word in request.words)
            copied.update(word.term for word in request.words if word.start in covered)
    shares = [(copied[term] + _UNKNOWN_WORD_COPIED) / (count + 1) for term, count in seen.items()]
    return {"words": np.array(list(seen)), "copied": np.array(shares)}


def _terms(request: Request) -> set[str]:
    def shape(piece: Piece) -> str:
        if piece.extension:
            return "<file>"
        return "<name>" if piece.text.istitle() and not piece.quoted and request.is_a_name(piece) else piece.term

    pieces = [piece for piece in request.pieces if piece.text.strip()]
    shapes = list(map(shape, pieces))
    stems = {f"{piece.term[:_STEM_LETTERS]}~" for piece in pieces if piece.term.isalpha() and len(piece.term) > 3}
    return {*(piece.term for piece in pieces), *shapes, *stems, *map(" ".join, pairwise(["^", *shapes, "$"]))}


def _vector(terms: set[str], columns: dict[str, int]) -> Matrix:
    vector = np.zeros(len(columns), np.float32)
    for term in terms & columns.keys():
        vector[columns[term]] = _PAIR_WEIGHT if " " in term else 1
    return vector
