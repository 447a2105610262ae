"""Keeps what was learnt of each subject, in memory and on the disk. This runs in the embedder's process."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np

from saysod.hunches.convolution import Weights
from saysod.hunches.encoding import encoder_digest, piece_encoder
from saysod.hunches.learner import Guesser, learn
from saysod.hunches.lessons import Course, Guess
from saysod.progress import Progress

_INDEX_VERSION = 6

_loaded: dict[Path, Guesser] = {}


def guess(
    folder: Path, subject: str, digest: str, text: str, course: Course | None, progress: Progress
) -> Guess | None:
    """None if the course is needed, and not given."""
    path = folder / f"{subject}-v{_INDEX_VERSION}-{encoder_digest()}-{digest}.npz"
    if path not in _loaded:
        with _turn_in(folder):
            if path.exists():
                index = dict(np.load(path))
            elif course:
                _store(index := learn(course, piece_encoder(folder), progress), path, subject)
            else:
                return None
        _loaded[path] = Guesser(index, piece_encoder(folder))
    return _loaded[path].guess(text, progress)


@contextmanager
def _turn_in(folder: Path) -> Iterator[None]:
    """Daemons can share the folder, and one fit serves them all."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def _store(index: Weights, path: Path, subject: str) -> None:
    folder = path.parent
    with suppress(OSError):  # The models may be read-only.
        for outdated in set(folder.glob(f"{subject}-*.npz")) - {path}:
            outdated.unlink()
        with (partial := folder / f"partial-{os.getpid()}").open("wb") as file:
            np.savez(file, allow_pickle=False, **index)
            os.fsync(file.fileno())
        partial.replace(path)
