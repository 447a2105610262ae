"""Learns a subject's lessons once, and guesses from them. This runs in the embedder's process."""

import fcntl
import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np

from saysod.hunches import roles, traits
from saysod.hunches.lessons import Guess, Lesson
from saysod.hunches.network import Matrix, Weights
from saysod.hunches.request import Request
from saysod.model.vectors import encoder
from saysod.progress import Progress

_INDEX_VERSION = 1

_loaded: dict[Path, tuple[traits.TraitGuesser, roles.RoleGuesser | None]] = {}


def guess(folder: Path, subject: str, text: str, lessons: list[Lesson], progress: Progress) -> Guess:
    if folder / subject not in _loaded:
        index = _load(folder, subject, lessons, progress)
        for_traits, for_roles = (
            {name.removeprefix(part): matrix for name, matrix in index.items() if name.startswith(part)}
            for part in ("traits.", "roles.")
        )
        _loaded[folder / subject] = traits.TraitGuesser(for_traits), roles.RoleGuesser(for_roles) if for_roles else None
    (of_traits, of_roles), request = _loaded[folder / subject], Request(text)
    [vectors] = _vectors(folder, [request], progress)
    return Guess(*of_traits.guess(request, vectors[0]), of_roles.guess(request, vectors) if of_roles else [])


def _load(folder: Path, subject: str, lessons: list[Lesson], progress: Progress) -> Weights:
    spelt = repr([(lesson.text, sorted(lesson.traits), lesson.copies) for lesson in lessons])
    path = folder / f"{subject}-v{_INDEX_VERSION}-{hashlib.sha256(spelt.encode()).hexdigest()[:16]}.npz"
    with _turn_in(folder):
        return dict(np.load(path)) if path.exists() else _stored(_fit(folder, lessons, progress), path, subject)


@contextmanager
def _turn_in(folder: Path) -> Iterator[None]:
    """Daemons can share the folder, and one fit serves them all."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def _stored(index: Weights, path: Path, subject: str) -> Weights:
    folder = path.parent
    with suppress(OSError):  # The models may be read-only.
        for outdated in set(folder.glob(f"{subject}-*.npz")) - {path}:
            outdated.unlink()
        with (partial := folder / f"partial-{os.getpid()}").open("wb") as file:
            np.savez(file, allow_pickle=False, **index)
            os.fsync(file.fileno())
        partial.replace(path)
    return index


def _fit(folder: Path, lessons: list[Lesson], progress: Progress) -> Weights:
    requests = [Request(lesson.text) for lesson in lessons]
    vectors = _vectors(folder, requests, progress)
    meanings = np.array([own[0] for own in vectors])
    parts = {"traits": traits.fit(requests, meanings, [lesson.traits for lesson in lessons], progress)}
    if any(lesson.copies for lesson in lessons):
        parts["roles"] = roles.fit(lessons, vectors, progress)
    return {f"{part}.{name}": matrix for part, weights in parts.items() for name, matrix in weights.items()}


def _vectors(folder: Path, requests: list[Request], progress: Progress) -> list[Matrix]:
    pieces = [[piece for piece in request.pieces if piece.is_word or piece.text.strip()] for request in requests]
    vectors = encoder(folder).encode_parts([[piece.text for piece in own] for own in pieces], progress)
    return [rows[[True, *(piece.is_word for piece in own)]] for rows, own in zip(vectors, pieces, strict=True)]
