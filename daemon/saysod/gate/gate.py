"""The one way to a yes: policy first, then a card, with both in the ledger."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar, assert_never

from saysod.errors import Cancelled, SaysoError
from saysod.gate import never
from saysod.gate.approvals import Approval, Approvals, Card, Decision, Ending
from saysod.gate.cards import Action, Command, Enquiry, FieldValue
from saysod.gate.policy import Governed, Permission, Policy
from saysod.gate.remit import Remit
from saysod.ledger.ledger import Event, Ledger
from saysod.progress import Progress
from saysod.settings import Settings
from saysod.workspace.changes import Proposal

_NOES = {
    Ending.DENIED: "The answer was no, so nothing was changed.",
    Ending.DISMISSED: "The card was dismissed, which counts as a no. Nothing was changed.",
    Ending.EXPIRED: "The card was not answered in time, which counts as a no. Nothing was changed.",
    Ending.NO_APPROVER: "There was nobody to ask, so nothing was changed. "
    "Run this in a terminal, add --yes, or keep `sayso approvals` open.",
}

Answer = TypeVar("Answer")


class Denied(SaysoError):
    """By an approver, or for want of one."""


class Previewed(SaysoError):
    """A dry run has come to something that cannot be rehearsed."""


@dataclass
class Gate:
    """For one task."""

    task_id: str
    workspace: str
    request: str
    policy: Policy
    settings: Settings
    approvals: Approvals
    ledger: Ledger
    progress: Progress
    dry_run: bool = False
    always_asks: bool = False
    """Set once anyone but the user has had a hand in the plan."""
    remit: Remit | None = None
    refresh: Callable[[], object] = lambda: None
    """Reads `policy` and `settings` afresh."""
    asks_first: bool = False
    """Even a plan that only reads."""
    has_asked: bool = False
    ending: Ending | None = None
    """Of the last card."""
    acted: list[Action] = field(default_factory=list)
    """What was done beyond the files, or at least begun. It stands however the task ends."""
    _answers: dict[int, dict[str, Any]] = field(default_factory=dict)
    _covering: dict[int, Decision] = field(default_factory=dict)

    def check(self, verbs: Sequence[Governed]) -> None:
        for verb in verbs:
            self.policy.check(verb, self.workspace)
            if self.remit:
                self.remit.check(verb)

    def asks_before_reading(self, verbs: Sequence[Governed]) -> bool:
        reading = (verb for verb in verbs if not (verb.changes_files or verb.acts_outside))
        return self.asks_first or not all(map(self._is_allowed, reading))

    def pass_command(self, verb: Governed, command: str) -> None:
        """Returns if the command may run in the sandbox."""
        unasked = not never.must_ask(command, self.policy.relaxed, self.workspace) and self._is_allowed(verb)
        decision = self._decide(Command(command), self._under_allow() if unasked else None)
        if decision.with_effects:
            self._covering[id(verb)] = decision

    def act(self, verb: Governed, action: Action, perform: Callable[[], Answer], must_ask: bool = False) -> Answer:
        """Does it after a yes, and only once: when the plan is rehearsed again, the step gets its first answer back."""
        answers: dict[str, Answer] = self._answers.setdefault(id(verb), {})
        if action.digest not in answers:
            if self.dry_run:
                details = (f"\n  {label}: {text}" for label, text in action.details)
                raise Previewed(f"Dry run, so nothing was done. It would ask next: {action.summary}{''.join(details)}")
            unasked = not must_ask and self.policy.allows_unasked(verb, self.workspace)
            self._decide(action, self._under_allow() if unasked else None)
            self.refresh()  # What was revoked while the card was open counts.
            self.check([verb])
            text = {"summary": action.summary, "details": action.details}
            self.ledger.append(self.task_id, Event.ACTING, {"digest": action.digest}, text)
            self.acted.append(action)
            answers[action.digest] = perform()
        return answers[action.digest]

    def enquire(self, enquiry: Enquiry) -> dict[str, FieldValue]:
        """The values stay out of the ledger, since they may be secrets. Raises Denied."""
        return enquiry.values(self._decide(enquiry, None).values)

    def pass_plan(self, verbs: Sequence[Governed], proposal: Proposal, permitted: bool = False) -> frozenset[int]:
        """Returns on a yes, or with the positions of the items that the user dropped. `permitted` counts as Allow."""
        covering, self._covering = self._covering, {}
        changing = [verb for verb in verbs if verb.changes()]
        settled = None
        if changing and proposal.effects and not proposal.irreversible:
            if all(id(verb) in covering for verb in changing) and self.approvals.has_approver(self.task_id):
                settled = next(iter(covering.values()), None)
            elif permitted or all(self.policy.allows_unasked(verb, self.workspace) for verb in changing):
                settled = self._under_allow()
        return self._decide(proposal, settled).dropped

    def _is_allowed(self, verb: Governed) -> bool:
        return self.policy.permission(verb, self.workspace) is Permission.ALLOW

    def _under_allow(self) -> Decision | None:
        if self.always_asks or self.settings.ask_for_every_change or not self.approvals.has_approver(self.task_id):
            return None
        return Decision(Ending.APPROVED, client="policy", automatic=True)

    def _decide(self, card: Card, settled: Decision | None) -> Decision:
        self.has_asked = True
        self.ledger.append(self.task_id, Event.PROPOSED, {"digest": card.digest}, _subject(card))
        deadline = time.time() + self.settings.approval_timeout_seconds
        approval = Approval(self.task_id, self.workspace, self.request, card, deadline)
        decision = settled or self.approvals.decide(approval, self.progress)
        self.ending = decision.ending
        facts = {
            "digest": card.digest,
            "ending": decision.ending,
            "by": decision.client,
            "automatic": decision.automatic,
        }
        self.ledger.append(self.task_id, Event.ANSWERED, facts)
        if decision.ending is Ending.CANCELLED:
            raise Cancelled
        if decision.ending in _NOES:
            raise Denied(_NOES[decision.ending])
        return decision


def _subject(card: Card) -> dict[str, str]:
    match card:
        case Proposal():
            return {"summary": card.summary}
        case Command():
            return {"command": card.text}
        case Action():
            return {"summary": card.summary}
        case Enquiry():
            return {"summary": f"{card.asker} asks: {card.question}"}
        case _:
            assert_never(card)
