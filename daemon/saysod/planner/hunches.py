"""What the bank suggests about a request, before the model sees it. This runs in the embedder's process.

A ridge regression from a request's words and meaning to the traits of its calls. Meaning alone finds examples on the
same topic, and what the model needs is examples of the same shape.
"""

import hashlib
import os
from collections import Counter
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from saysod.model.vectors import encoder
from saysod.planner.request import Request
from saysod.progress import Progress

Lesson = tuple[str, frozenset[str], tuple[str, ...] | None]
"""A request, and the traits and literals of its calls."""
_Index = dict[str, NDArray[Any]]

_INDEX_VERSION = 1
_PAIR_WEIGHT = 0.6
_MEANING_WEIGHT = 0.6
_RIDGE = 0.5
_STEM_LETTERS = 4

_loaded: dict[str, tuple[_Index, dict[str, int]]] = {}


def guess(
    folder: Path, text: str, lessons: list[Lesson], progress: Progress
) -> tuple[dict[str, float], list[float], list[float]]:
    """Each trait's likelihood, each lesson's nearness, and for each word how likely a call is to copy it."""
    index, columns = _index(folder, lessons, progress)
    request = Request(text)
    terms = _vector(_terms(request), columns)
    meaning = encoder(folder).encode([text], progress)[0]
    likelihoods = terms @ index["by_term"] + meaning @ index["by_meaning"] + index["base"]
    in_words = np.bincount(index["rows"], index["values"] * terms[index["columns"]], len(lessons))
    nearness = (in_words + index["meanings"] @ meaning) / 2
    copied = [float(index["copied"][columns[word.term]]) if word.term in columns else 0.5 for word in request.words]
    return dict(zip(index["traits"].tolist(), likelihoods.tolist(), strict=True)), nearness.tolist(), copied


def _index(folder: Path, lessons: list[Lesson], progress: Progress) -> tuple[_Index, dict[str, int]]:
    spelt = repr([(text, sorted(traits), literals) for text, traits, literals in lessons])
    name = f"index-v{_INDEX_VERSION}-{hashlib.sha256(spelt.encode()).hexdigest()[:16]}.npz"
    if name not in _loaded:
        if (folder / name).exists():
            index = dict(np.load(folder / name))
        else:
            index = _fit(folder, lessons, progress)
            _store(index, folder / name)
        _loaded[name] = index, {term: column for column, term in enumerate(index["terms"].tolist())}
    return _loaded[name]


def _store(index: _Index, path: Path) -> None:
    with suppress(OSError):  # The models may be read-only.
        for outdated in path.parent.glob("index-*.npz"):
            outdated.unlink()
        with (partial := path.with_name(f"partial-{os.getpid()}")).open("wb") as file:
            np.savez(file, allow_pickle=False, **index)
            os.fsync(file.fileno())
        partial.replace(path)


def _fit(folder: Path, lessons: list[Lesson], progress: Progress) -> _Index:
    requests = [Request(text) for text, _, _ in lessons]
    term_sets = [_terms(request) for request in requests]
    counts = Counter(term for terms in term_sets for term in terms)
    terms = sorted(term for term, count in counts.items() if count > 1 or " " not in term)
    columns = {term: column for column, term in enumerate(terms)}
    traits = sorted({trait for _, own, _ in lessons for trait in own})
    words = np.array([_vector(own, columns) for own in term_sets])
    meanings = encoder(folder).encode([request.text for request in requests], progress)
    targets = np.array([[trait in own for trait in traits] for _, own, _ in lessons], np.float32)
    kernel = words @ words.T + _MEANING_WEIGHT * meanings @ meanings.T + 1
    kernel[np.diag_indices_from(kernel)] += _RIDGE
    weights = np.linalg.solve(kernel, targets)
    copied, seen = np.full(len(terms), 0.5), np.ones(len(terms))
    for request, (_, _, literals) in zip(requests, lessons, strict=True):
        covered = request.covered_by(literals or ())
        for word in request.words if literals is not None else ():
            if word.term in columns:
                seen[columns[word.term]] += 1
                copied[columns[word.term]] += word.start in covered
    rows, used = words.nonzero()
    return {
        **{"terms": np.array(terms), "traits": np.array(traits), "meanings": meanings, "copied": copied / seen},
        **{"by_term": words.T @ weights, "by_meaning": _MEANING_WEIGHT * meanings.T @ weights, "base": weights.sum(0)},
        **{"rows": rows, "columns": used, "values": words[rows, used]},
    }


def _terms(request: Request) -> set[str]:
    pieces = [piece for piece in request.pieces if piece.text.strip()]
    shapes = [
        "<file>"
        if piece.extension
        else "<name>"
        if before.is_word and piece.text.istitle() and not piece.quoted
        else piece.term
        for before, piece in pairwise(pieces)
    ]
    shapes[:0] = ["<file>" if piece.extension else piece.term for piece in pieces[:1]]
    stems = {f"{piece.term[:_STEM_LETTERS]}~" for piece in pieces if piece.term.isalpha() and len(piece.term) > 3}
    return {*(piece.term for piece in pieces), *shapes, *stems, *map(" ".join, pairwise(["^", *shapes, "$"]))}


def _vector(terms: set[str], columns: dict[str, int]) -> NDArray[np.float32]:
    vector = np.zeros(len(columns), np.float32)
    for term in terms & columns.keys():
        vector[columns[term]] = _PAIR_WEIGHT if " " in term else 1
    return vector / np.float32(np.linalg.norm(vector) or 1)
