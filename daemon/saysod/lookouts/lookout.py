"""What is known of one rule between its runs, and whether it has work."""

from collections.abc import Collection, Mapping
from enum import StrEnum

from saysod.automations import survey
from saysod.automations.rule import Rule
from saysod.automations.survey import Version
from saysod.lookouts.settling import Settling

RESCAN_SECONDS = 600
RETRY_SECONDS = 30
_REMINDER_SECONDS = 3600
_DATED = {"older", "during", "before"}

Files = dict[str, Version]


class State(StrEnum):
    IDLE = "idle"
    SETTLING = "settling"
    WAITING = "waiting"
    RUNNING = "running"
    PAUSED = "paused"
    STALLED = "stalled"


class Lookout:
    """Times are on the steady clock. Losing all this, as at a restart, only leads to another look at the folder."""

    def __init__(self) -> None:
        self.state = State.SETTLING
        self.problem = ""
        self.waiting: Files = {}
        """Work that nobody has answered for."""
        self.next_look = 0.0
        self.signs: object = None
        """What the last look was prompted by."""
        self._settling = Settling()
        self._passed: Files = {}
        self._failed: Files = {}
        self._passed_at = 0.0
        self._reminder: tuple[int, float] | None = None

    def work(
        self, rule: Rule, files: Files, unmarked: Files, claimed: Collection[str], approvers: int, now: float
    ) -> Files | None:
        """The files to offer now, or None if this is not the moment. `approvers` counts all that ever connected."""
        fresh = self._not_passed(rule, files, unmarked, now)
        quiet = self._settling.quiet(fresh, now)
        self.next_look = min(now + RESCAN_SECONDS, self._settling.next_look)
        self.waiting = _still(self.waiting, fresh)
        self.state = State.SETTLING
        if quiet is None:
            return None
        if self._was_just_offered(approvers, now) and (
            rule.schedule or (self.waiting and not survey.closed(_without(quiet, self.waiting)))
        ):
            self.state = State.WAITING
            return None
        free = {path: version for path, version in quiet.items() if path not in claimed}
        ready = survey.closed(free)
        if len(ready) < len(free):
            self.next_look = min(self.next_look, now + RETRY_SECONDS)
        if rule.schedule:
            return ready if len(free) == len(quiet) else None
        self.state = State.SETTLING if fresh else State.IDLE
        return ready or None

    def pass_over(self, files: Files, failed: bool = False) -> None:
        """Until they change."""
        (self._failed if failed else self._passed).update(files)

    def wait(self, files: Files, approvers: int, now: float) -> None:
        """Until another approver connects, more files land or an hour has gone by."""
        self.state, self.waiting, self._reminder = State.WAITING, files, (approvers, now + _REMINDER_SECONDS)

    def rest(self) -> None:
        """For a schedule that is not due."""
        self.state, self.problem, self.waiting, self.signs, self._reminder = State.IDLE, "", {}, None, None
        self._settling, self._passed, self._failed = Settling(), {}, {}

    def _was_just_offered(self, approvers: int, now: float) -> bool:
        return self._reminder is not None and self._reminder[0] == approvers and now < self._reminder[1]

    def _not_passed(self, rule: Rule, files: Files, unmarked: Files, now: float) -> Files:
        partial = survey.downloading(files)
        fresh = {path: version for path, version in unmarked.items() if path not in partial}
        # A file can come to fit by growing older.
        if now >= self._passed_at + RESCAN_SECONDS and any(_DATED & each.filters.keys() for each in rule.selectors):
            self._passed, self._passed_at = {}, now
        self._passed, self._failed = _still(self._passed, fresh), _still(self._failed, fresh)
        return _without(fresh, self._passed | self._failed)


def _still(known: Mapping[str, Version], files: Files) -> Files:
    return {path: version for path, version in known.items() if files.get(path) == version}


def _without(files: Files, others: Collection[str]) -> Files:
    return {path: version for path, version in files.items() if path not in others}
