"""The cards that wait for an answer, and the clients that can give one."""

import threading
import time
import uuid
from collections import OrderedDict
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import StrEnum

from saysod.errors import SaysoError
from saysod.gate.cards import Action, Command, Enquiry
from saysod.progress import Progress
from saysod.workspace.changes import Proposal

_POLL_SECONDS = 0.05
_ENDINGS_REMEMBERED = 1000

Card = Proposal | Command | Action | Enquiry


class Ending(StrEnum):
    APPROVED = "approved"
    DENIED = "denied"
    DISMISSED = "dismissed"
    REVISED = "revised"
    EXPIRED = "expired"
    NO_APPROVER = "no_approver"
    CANCELLED = "cancelled"


@dataclass(frozen=True)
class Decision:
    ending: Ending
    client: str = ""
    automatic: bool = False
    dropped: frozenset[int] = frozenset()
    """Positions on the card."""
    with_effects: bool = False
    """A yes to a command also covers what it changes."""
    values: Mapping[str, str] = field(default_factory=dict)
    """As typed into a question card."""


@dataclass(eq=False)
class Approval:
    task_id: str
    workspace: str
    request: str
    card: Card
    deadline: float
    id: str = field(default_factory=lambda: uuid.uuid4().hex)


@dataclass(frozen=True)
class Closed:
    approval_id: str
    decision: Decision


@dataclass(eq=False)
class Watcher:
    """`deliver` must not block. With a `task_id`, it hears of that task alone."""

    client: str
    deliver: Callable[[Approval | Closed], None]
    task_id: str | None = None
    approves: bool = True

    def follows(self, task_id: str) -> bool:
        return self.task_id in (None, task_id)


class TooLate(SaysoError):
    """The card is no longer open."""


class Approvals:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._watchers: list[Watcher] = []
        self._open: dict[str, Approval] = {}
        self._decided: dict[str, Decision] = {}
        self._ended: OrderedDict[str, Ending] = OrderedDict()
        self.arrivals = 0
        """How often an approver of every task has connected."""

    @contextmanager
    def watching(self, watcher: Watcher) -> Iterator[None]:
        """Delivers the open cards and then every event, with no gap between the two."""
        with self._changed:
            self._watchers.append(watcher)
            self.arrivals += watcher.task_id is None
            for approval in self._open.values():
                if watcher.follows(approval.task_id):
                    watcher.deliver(approval)
        try:
            yield
        finally:
            with self._changed:
                self._watchers.remove(watcher)
                for approval in list(self._open.values()):
                    if not self.has_approver(approval.task_id):
                        self._close(approval, Decision(Ending.NO_APPROVER))

    def has_approver(self, task_id: str) -> bool:
        with self._changed:
            return any(watcher.approves and watcher.follows(task_id) for watcher in self._watchers)

    def approvers(self) -> list[str]:
        """Those of every task."""
        with self._changed:
            return [watcher.client for watcher in self._watchers if watcher.task_id is None]

    def awaited_by(self, task_id: str) -> str | None:
        with self._changed:
            return next((approval.id for approval in self._open.values() if approval.task_id == task_id), None)

    def decide(self, approval: Approval, progress: Progress) -> Decision:
        """Blocks until the card is closed, however that comes about."""
        with self._changed:
            if not self.has_approver(approval.task_id):
                return Decision(Ending.NO_APPROVER)
            self._open[approval.id] = approval
            self._announce(approval.task_id, approval)
            while approval.id in self._open:
                if progress.cancelled:
                    self._close(approval, Decision(Ending.CANCELLED))
                elif time.time() >= approval.deadline:
                    self._close(approval, Decision(Ending.EXPIRED))
                else:
                    self._changed.wait(_POLL_SECONDS)
            return self._decided.pop(approval.id)

    def answer(self, approval_id: str, digest: str, decision: Decision) -> None:
        with self._changed:
            approval = self._open.get(approval_id)
            if approval and time.time() >= approval.deadline:
                self._close(approval, Decision(Ending.EXPIRED))
            if not approval or approval_id not in self._open:
                raise TooLate(_too_late(self._ended.get(approval_id)))
            _check_answer(approval.card, digest, decision)
            self._close(approval, decision)

    def _close(self, approval: Approval, decision: Decision) -> None:
        del self._open[approval.id]
        self._decided[approval.id] = decision
        self._ended[approval.id] = decision.ending
        if len(self._ended) > _ENDINGS_REMEMBERED:
            self._ended.popitem(last=False)
        self._announce(approval.task_id, Closed(approval.id, decision))
        self._changed.notify_all()

    def _announce(self, task_id: str, event: Approval | Closed) -> None:
        for watcher in self._watchers:
            if watcher.follows(task_id):
                watcher.deliver(event)


def _check_answer(card: Card, digest: str, decision: Decision) -> None:
    if decision.ending in (Ending.APPROVED, Ending.REVISED) and digest != card.digest:
        raise SaysoError("That answer is for another plan than the one on the card, so it does not count.")
    if decision.ending is Ending.APPROVED and isinstance(card, Enquiry):
        card.values(decision.values)
    items = len(card.changes) if isinstance(card, Proposal) else 0
    if decision.ending is Ending.REVISED and not (decision.dropped and max(decision.dropped) < items):
        raise SaysoError(f"Name the items to drop by their positions on the card, which has {items}.")


def _too_late(ending: Ending | None) -> str:
    if ending is None:
        return "No such card is open."
    if ending is Ending.EXPIRED:
        return "That card has expired, which counted as a no."
    return f"That card was already decided: {ending.replace('_', ' ')}."
