"""Cutting a commit into batches, within which the order that effects reach the disk in does not matter.

A power cut keeps any part of what was not synced. So all is synced between batches, and recovery can judge each effect
of the last one by its own paths. Most effects are a batch by themselves, but that would make many moves slow.
"""

from collections.abc import Sequence

from saysod.workspace import effects as fx


def batches(effects: Sequence[fx.ItemEffect]) -> list[range]:
    """Positions in `effects`. Leaving off the last effects changes no earlier boundary."""
    starts: list[int] = []
    batch: _Batch | None = None
    for position, (_, effect) in enumerate(effects):
        if not (batch and batch.admits(effect)):
            starts.append(position)
            batch = _Batch()
            if not batch.admits(effect):
                batch = None
    return [range(start, stop) for start, stop in zip(starts, [*starts[1:], len(effects)], strict=False)]


class _Batch:
    """Moves that have no path in common, and the new folders that they go into."""

    def __init__(self) -> None:
        self._moved: set[str] = set()
        self._folders = {""}

    def admits(self, effect: fx.Effect) -> bool:
        # Some drives ignore case.
        if isinstance(effect, fx.Move):
            return self._claim(effect.path.casefold(), self._moved) and self._claim(
                effect.target.casefold(), self._moved
            )
        return isinstance(effect, fx.MakeFolder) and self._claim(effect.path.casefold(), self._folders)

    def _claim(self, path: str, role: set[str]) -> bool:
        if path in self._moved or path in self._folders:
            return False
        role.add(path)
        while (path := path.rpartition("/")[0]) not in self._folders:
            if path in self._moved:
                return False
            self._folders.add(path)
        return True
