"""Keeps what was learnt, in memory and on the disk. This runs in the embedder's process."""

import fcntl
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np

from saysod.hunches.convolution import Weights
from saysod.hunches.encoding import encoder_digest, piece_encoder
from saysod.hunches.learner import Guesser, learn
from saysod.hunches.lessons import Found, Guess, Lesson, Wanted
from saysod.progress import Progress

_INDEX_VERSION = 7

_loaded: dict[Path, Guesser] = {}


def guess(folder: Path, digest: str, text: str, lessons: Sequence[Lesson], progress: Progress) -> Guess | None:
    guesser = _guesser(folder, digest, lessons, progress)
    return guesser.guess(text, progress) if guesser else None


def shortlist(
    folder: Path, digest: str, wanted: Wanted, lessons: Sequence[Lesson], progress: Progress
) -> list[Found] | None:
    guesser = _guesser(folder, digest, lessons, progress)
    return guesser.shelf.shortlist(wanted) if guesser else None


def _guesser(folder: Path, digest: str, lessons: Sequence[Lesson], progress: Progress) -> Guesser | None:
    """None if the lessons are needed, and not given."""
    path = folder / f"requests-v{_INDEX_VERSION}-{encoder_digest()}-{digest}.npz"
    if path not in _loaded:
        with _turn_in(folder):
            if path.exists():
                index = dict(np.load(path))
            elif lessons:
                _store(index := learn(lessons, piece_encoder(folder), progress), path)
            else:
                return None
        _loaded[path] = Guesser(index, piece_encoder(folder))
    return _loaded[path]


@contextmanager
def _turn_in(folder: Path) -> Iterator[None]:
    """Daemons can share the folder, and one fit serves them all."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def _store(index: Weights, path: Path) -> None:
    folder = path.parent
    with suppress(OSError):  # The models may be read-only.
        for outdated in set(folder.glob("*.npz")) - {path}:
            outdated.unlink()
        with (partial := folder / f"partial-{os.getpid()}").open("wb") as file:
            np.savez(file, allow_pickle=False, **index)
            os.fsync(file.fileno())
        partial.replace(path)
