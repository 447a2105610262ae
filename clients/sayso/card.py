"""A card as a program sees it: what it asks, in words, and the ways to answer."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import grpc

from sayso import escaping
from sayso.client import Client
from sayso.errors import ClientError, explained
from sayso_api.locations import Locations
from sayso_api.v1 import common_pb2 as wire
from sayso_api.v1.approvals_pb2 import AnswerApprovalRequest as Answer
from sayso_api.v1.approvals_pb2 import Approval

CardKind = Literal["plan", "command", "action", "question", "unknown"]

_CARD_KINDS: tuple[CardKind, ...] = ("plan", "command", "action", "question")
_CHANGE_KINDS = {number: name.removeprefix("KIND_").lower() for name, number in wire.Change.Kind.items()}
_UNKNOWN = "This version of Sayso cannot show this kind of card, so cannot approve it. Update it."


@dataclass(frozen=True)
class Change:
    """What a plan does to one file or folder. Paths are relative within the workspace, and absolute elsewhere."""

    kind: str
    """make_folder, move, rename, trash, create, copy, edit, set_mode, link, remove, erase, or unknown."""
    before: Path | None
    after: Path | None
    is_folder: bool
    detail: str
    diff: str

    @classmethod
    def of(cls, plan: wire.PlanCard, change: wire.Change, diff: str = "") -> "Change":
        bases = {root.id: root.path for root in plan.roots[1:]}
        before, after = (
            Path(os.fsdecode(os.path.join(bases.get(path.root_id, b""), path.relative))) if path.root_id else None
            for path in (change.before, change.after)
        )
        kind = _CHANGE_KINDS.get(change.kind, "unknown")
        return cls(kind, before, after, change.is_folder, change.detail, diff or change.diff)

    def __str__(self) -> str:
        names = (escaping.file_name(bytes(path)) + "/" * self.is_folder for path in (self.before, self.after) if path)
        detail = self.detail and f" ({escaping.one_line(self.detail)})"
        return f"{self.kind.replace('_', ' ')}: {' → '.join(dict.fromkeys(names))}{detail}"


@dataclass(frozen=True)
class Card:
    """Something that waits for a yes. `str(card)` is safe to print.

    The first answer from any client wins, so each method tells whether its answer counted.
    """

    message: Approval
    """All of the card, as the daemon sent it."""
    _locations: Locations = field(repr=False)
    _client_name: str = field(repr=False)

    @property
    def kind(self) -> CardKind:
        return next((kind for kind in _CARD_KINDS if self.message.WhichOneof("card") == kind), "unknown")

    @property
    def folder(self) -> Path:
        return Path(os.fsdecode(self.message.workspace))

    @property
    def request(self) -> str:
        return self.message.request

    @property
    def summary(self) -> str:
        card = self.message
        return {
            "plan": card.plan.summary,
            "command": f"Run in a sandbox: {card.command.command}",
            "action": card.action.summary,
            "question": f"{card.question.asker} asks: {card.question.question}",
        }.get(self.kind, _UNKNOWN)

    @property
    def irreversible(self) -> bool:
        return self.kind in ("action", "unknown") or self.message.plan.irreversible

    def changes(self) -> Iterator[Change]:
        """Every change of a plan, with its whole diff. Other kinds of card have none."""
        return all_changes(self._locations, self.message.plan)

    def details(self, diffs: bool = True) -> list[str]:
        """Lines that are safe to print, of all but the summary."""
        card = self.message
        return [
            *plan_details(card.plan, diffs),
            *(f"{escaping.one_line(each.label)}: {escaping.lines(each.text)}" for each in card.action.details),
            *(escaping.one_line(f"{each.name}: {each.title}") for each in card.question.fields),
            *["This cannot be undone."] * (self.irreversible and self.kind != "unknown"),
        ]

    def __str__(self) -> str:
        heading = f"{escaping.one_line(self.request)} (in {escaping.short_path(self.message.workspace)})"
        return "\n".join([heading, escaping.lines(self.summary), *self.details()])

    def approve(self, values: Mapping[str, str] | None = None, *, by_person: bool = False) -> bool:
        """`values` answer a question. The ledger calls the yes automatic unless it is `by_person`."""
        if self.kind == "unknown":
            raise ClientError(_UNKNOWN)
        return self._send(Answer(answer=Answer.ANSWER_APPROVE, values=values, automatic=not by_person))

    def deny(self, *, by_person: bool = False) -> bool:
        return self._send(Answer(answer=Answer.ANSWER_DENY, automatic=not by_person))

    def dismiss(self) -> bool:
        """Closes the card with no answer, which counts as a no."""
        return self._send(Answer(answer=Answer.ANSWER_DISMISS, automatic=True))

    def _send(self, answer: Answer) -> bool:
        answer.id, answer.digest, answer.client = self.message.id, self.message.digest, self._client_name
        with explained(), Client(self._locations) as client:
            try:
                client.approvals.AnswerApproval(answer)
            except grpc.RpcError as error:
                if error.code() != grpc.StatusCode.FAILED_PRECONDITION:
                    raise
                return False
        return True


def all_changes(locations: Locations, plan: wire.PlanCard) -> Iterator[Change]:
    with explained(), Client(locations) as client:
        for change in client.changes(plan):
            yield Change.of(plan, change, client.whole_diff(plan, change))


def plan_details(plan: wire.PlanCard, diffs: bool = True) -> list[str]:
    """The changes that came with the card, and a word on whatever is left out. With none, the steps."""
    lines = [] if plan.total_changes else [escaping.one_line(step) for step in plan.steps]
    for change in plan.changes:
        lines.append(str(Change.of(plan, change)))
        if diffs:
            lines += [f"    {line}" for line in escaping.lines(change.diff).splitlines()]
            lines += ["    … this diff is cut short"] * change.diff_is_cut
    if more := plan.total_changes - len(plan.changes):
        lines.append(f"… and {more:,} more")
    if plan.output.strip():
        lines += ["Output:", *(f"    {line}" for line in escaping.lines(plan.output).splitlines())]
    return [*lines, *(f"Note: {escaping.one_line(note)}" for note in plan.notes)]
