"""Waiting for files to be finished, and for a burst of them to end."""

from collections.abc import Mapping
from typing import NamedTuple

from saysod.automations.survey import Version

QUIET_SECONDS = 5
_QUIET_SECONDS_AFTER_GROWING = 15
_LONGEST_BURST_SECONDS = 60


class _Sighting(NamedTuple):
    version: Version
    ready_at: float
    has_grown: bool


class Settling:
    """Times are on the steady clock."""

    def __init__(self) -> None:
        self._seen: dict[str, _Sighting] = {}
        self._held_since: float | None = None
        self.next_look = float("inf")

    def quiet(self, files: Mapping[str, Version], now: float) -> dict[str, Version] | None:
        """Those that have stayed as they are for long enough. None while more are still coming."""
        self._seen = {path: self._sighting(path, version, now) for path, version in files.items()}
        waiting = [seen for seen in self._seen.values() if seen.ready_at > now]
        self.next_look = min((seen.ready_at for seen in waiting), default=float("inf"))
        # A long download is no part of a burst, and a steady trickle must not hold the first files for ever.
        if any(not seen.has_grown for seen in waiting):
            self._held_since = now if self._held_since is None else self._held_since
            if now < self._held_since + _LONGEST_BURST_SECONDS:
                return None
        self._held_since = None
        return {path: seen.version for path, seen in self._seen.items() if seen.ready_at <= now}

    def _sighting(self, path: str, version: Version, now: float) -> _Sighting:
        before = self._seen.get(path)
        if before and before.version == version:
            return before
        # Any file can be caught empty, between its creation and its first write.
        has_grown = bool(before and before.version[0])
        return _Sighting(version, now + (_QUIET_SECONDS_AFTER_GROWING if has_grown else QUIET_SECONDS), has_grown)
