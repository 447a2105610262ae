"""How far the running commit has come. It is overwritten in place, which works even on a full disk."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from saysod.errors import SaysoError
from saysod.storage import sync_folder

_WIDTH = 8


class Marker:
    """The file holds `begun`, then each of `staying` counted from 1. Every change is synced when its call returns."""

    def __init__(self, path: Path) -> None:
        self._path = path
        path.touch(0o600)
        sync_folder(path.parent)
        stored = path.read_bytes()
        self.begun = int.from_bytes(stored[:_WIDTH])
        """How many effects may have reached the disk."""
        numbers = (int.from_bytes(stored[at : at + _WIDTH]) for at in range(_WIDTH, len(stored), _WIDTH))
        self.staying = [number - 1 for number in numbers if number]
        """The positions of the effects that a rollback could not take back."""

    def reset(self) -> None:
        self.begun, self.staying = 0, []
        with self._file() as descriptor:
            os.pwrite(descriptor, bytes(_WIDTH), 0)
            os.ftruncate(descriptor, _WIDTH)

    def set(self, begun: int) -> None:
        self.begun = begun
        with self._file() as descriptor:
            os.pwrite(descriptor, begun.to_bytes(_WIDTH), 0)

    def add_staying(self, positions: list[int]) -> None:
        end = _WIDTH * (1 + len(self.staying))
        self.staying += positions
        with self._file() as descriptor:
            os.pwrite(descriptor, b"".join((position + 1).to_bytes(_WIDTH) for position in positions), end)

    @contextmanager
    def _file(self) -> Iterator[int]:
        try:
            with self._path.open("r+b", buffering=0) as file:
                yield file.fileno()
                os.fdatasync(file.fileno())
        except OSError as error:
            raise SaysoError(f"The journal {self._path} cannot be written: {error.strerror}.") from error
