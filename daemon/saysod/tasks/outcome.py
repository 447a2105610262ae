"""How a task ended, and the words for it."""

import os
from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from saysod.errors import Cancelled, Question, Refusal, SaysoError
from saysod.gate.gate import Denied, Previewed
from saysod.verbs.plans import Plan
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files
from saysod.wording import listed, one_line
from saysod.workspace.changes import Change, ChangeKind, Proposal, summarise

_MOST_LINES = 8


class Status(StrEnum):
    DONE = "done"
    PREVIEWED = "previewed"
    NEEDS_INFORMATION = "needs_information"
    FAILED = "failed"
    REFUSED = "refused"
    DENIED = "denied"
    CANCELLED = "cancelled"

    @classmethod
    def of(cls, error: SaysoError) -> "Status":
        kinds = {
            Question: cls.NEEDS_INFORMATION,
            Refusal: cls.REFUSED,
            Denied: cls.DENIED,
            Cancelled: cls.CANCELLED,
            Previewed: cls.PREVIEWED,
        }
        return next((status for kind, status in kinds.items() if isinstance(error, kind)), cls.FAILED)


@dataclass
class Outcome:
    task_id: str
    workspace: str
    status: Status = Status.FAILED
    message: str = ""
    plan: Plan = ()
    proposal: Proposal | None = None
    committed: bool = False
    agents: tuple[str, ...] = ()
    remote_model: str = ""


def answers(rehearsal: Rehearsal) -> list[str]:
    return [
        result.answer
        for position, result in enumerate(rehearsal.results)
        if result.answer and not (isinstance(result, Files) and position in rehearsal.taken_over)
    ]


def receipt(proposal: Proposal, is_undo: bool) -> list[str]:
    """Reports only what the disk shows now."""
    found, missing = [], []
    for change in proposal.changes:
        if not change.after or os.path.lexists(os.path.join(proposal.workspace, change.after)):
            found.append(change)
        else:
            missing.append(change.after)
    lines = [
        f"{'Undone. ' * is_undo}{summarise(found, done=True)}.",
        *(f"  {one_line(line)}" for line in _details(found)),
    ]
    if missing:
        lines.append(f"Something else has already moved or removed {listed(missing)}.")
    if proposal.irreversible:
        lines.append("This cannot be undone.")
    return lines


def _details(changes: list[Change]) -> list[str]:
    changes = [change for change in changes if change.kind is not ChangeKind.MAKE_FOLDER] or changes
    if len(changes) <= _MOST_LINES:
        return [" → ".join(dict.fromkeys(filter(None, (change.before, change.after)))) for change in changes]
    folders = Counter(os.path.dirname(change.after) for change in changes if change.after)
    if len(folders) < 2 and not any(folders):
        return []
    lines = [f"{folder or '.'}/: {count:,}" for folder, count in sorted(folders.items())]
    return (
        lines
        if len(lines) <= _MOST_LINES
        else [*lines[: _MOST_LINES - 1], f"and {len(lines) - _MOST_LINES + 1:,} more folders"]
    )
