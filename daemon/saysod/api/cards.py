"""Proposals, approvals and outcomes as the messages that clients draw."""

import json
import os
import threading
from collections import Counter
from typing import assert_never
from weakref import WeakValueDictionary, finalize

from sayso_api.v1 import approvals_pb2, common_pb2
from saysod.api.errors import NotFound
from saysod.gate.approvals import Approval, Closed
from saysod.gate.cards import Action, Command, Enquiry
from saysod.tasks.outcome import Outcome
from saysod.verbs.plans import as_calls
from saysod.wording import valid_unicode
from saysod.workspace.changes import ChangeKind, Proposal
from saysod.workspace.scope import within

_PAGE = 200
_MOST_GROUPS = 50
_MOST_NOTES = 20
_LONGEST_LINE = 2000
_DIFFS_ON_A_PAGE = 20
_LONGEST_DIFF = 4000
_LONGEST_OUTPUT = 20_000
_KEPT_AFTER_CLOSING = 4
_MOST_CHANGES_KEPT = 25_000


class Cards:
    def __init__(self) -> None:
        self._known: WeakValueDictionary[str, Proposal] = WeakValueDictionary()
        self._recent: list[Proposal] = []
        self._messages: dict[str, common_pb2.PlanCard] = {}
        self._building = threading.Lock()

    def find(self, card_id: str) -> Proposal:
        if proposal := self._known.get(card_id):
            return proposal
        raise NotFound("That card is no longer kept.")

    def approval(self, approval: Approval) -> approvals_pb2.Approval:
        message = approvals_pb2.Approval(
            id=approval.id,
            task_id=approval.task_id,
            workspace=os.fsencode(approval.workspace),
            request=valid_unicode(approval.request),
            digest=approval.card.digest,
        )
        message.expire_time.FromMilliseconds(int(approval.deadline * 1000))
        match card := approval.card:
            case Proposal():
                message.plan.CopyFrom(self._plan(card))
            case Command():
                message.command.command = valid_unicode(card.text)
            case Action():
                message.action.CopyFrom(_action(card))
            case Enquiry():
                message.question.CopyFrom(_question(card))
            case _:
                assert_never(card)
        return message

    def result(self, outcome: Outcome) -> common_pb2.TaskResult:
        proposal = outcome.proposal
        return common_pb2.TaskResult(
            task_id=outcome.task_id,
            status=common_pb2.TaskResult.Status.Value(f"STATUS_{outcome.status.name}"),
            message=valid_unicode(outcome.message),
            plan_json=json.dumps(as_calls(outcome.plan)) if outcome.plan else "",
            card=self._plan(proposal) if proposal else None,
            undoable=bool(outcome.committed and proposal and not proposal.irreversible),
            workspace=os.fsencode(outcome.workspace),
            agents=outcome.agents,
            remote_model=outcome.remote_model,
        )

    def _keep(self, proposal: Proposal) -> None:
        """An open card lives as long as its task. Large closed ones would leave the idle daemon large."""
        recent = [*self._recent, proposal][-_KEPT_AFTER_CLOSING:]
        while len(recent) > 1 and sum(len(kept.changes) for kept in recent) > _MOST_CHANGES_KEPT:
            del recent[0]
        self._recent = recent

    def _plan(self, proposal: Proposal) -> common_pb2.PlanCard:
        """Built once, however many clients are sent it."""
        with self._building:
            if proposal.id not in self._messages:
                self._messages[proposal.id] = _plan_card(proposal)
                finalize(proposal, self._messages.pop, proposal.id)
                self._known[proposal.id] = proposal
                self._keep(proposal)
            return self._messages[proposal.id]


def _plan_card(proposal: Proposal) -> common_pb2.PlanCard:
    counts = Counter(change.kind for change in proposal.changes)
    groups = Counter((change.kind, _above(change.before), _above(change.after)) for change in proposal.changes)
    roots = {"workspace": proposal.workspace} | {str(n): root for n, root in enumerate(proposal.other_roots, 1)}
    return common_pb2.PlanCard(
        id=proposal.id,
        summary=valid_unicode(proposal.summary) or "Read files, and change nothing",
        steps=[_line(step) for step in proposal.steps],
        notes=[_line(note) for note in proposal.notes[:_MOST_NOTES]],
        irreversible=proposal.irreversible,
        roots=[common_pb2.Root(id=name, path=os.fsencode(path)) for name, path in roots.items()],
        total_changes=len(proposal.changes),
        changes=page(proposal, 0),
        counts=[common_pb2.ChangeCount(kind=_kind(kind), count=count) for kind, count in counts.items()],
        groups=[
            common_pb2.ChangeGroup(
                kind=_kind(kind),
                before_folder=_path(proposal, before),
                after_folder=_path(proposal, after),
                count=count,
            )
            for (kind, before, after), count in groups.most_common(_MOST_GROUPS)
        ],
        output=valid_unicode(proposal.output[-_LONGEST_OUTPUT:]),
    )


def closing(closed: Closed) -> approvals_pb2.ApprovalClosed:
    ending = approvals_pb2.ApprovalClosed.Ending.Value(f"ENDING_{closed.decision.ending.name}")
    return approvals_pb2.ApprovalClosed(id=closed.approval_id, ending=ending, answered_by=closed.decision.client)


def page(proposal: Proposal, offset: int) -> list[common_pb2.Change]:
    messages, diffs = [], 0
    for index, change in enumerate(proposal.changes[offset : offset + _PAGE], offset):
        diffs += bool(change.blob_after)
        postponed = bool(change.blob_after) and diffs > _DIFFS_ON_A_PAGE
        diff = "" if postponed else valid_unicode(proposal.diff(change))
        messages.append(
            common_pb2.Change(
                index=index,
                kind=_kind(change.kind),
                before=_path(proposal, change.before),
                after=_path(proposal, change.after),
                is_folder=change.is_folder,
                detail=valid_unicode(change.detail),
                diff=diff[:_LONGEST_DIFF],
                diff_is_cut=postponed or len(diff) > _LONGEST_DIFF,
            )
        )
    return messages


def _action(action: Action) -> common_pb2.ActionCard:
    card = common_pb2.ActionCard(summary=_line(action.summary), picture_png=action.picture_png)
    for label, text in action.details:
        card.details.add(label=_line(label), text=valid_unicode(text))
    return card


def _question(enquiry: Enquiry) -> common_pb2.QuestionCard:
    card = common_pb2.QuestionCard(asker=_line(enquiry.asker), question=_line(enquiry.question))
    for field in enquiry.fields:
        card.fields.add(**vars(field) | {"kind": f"KIND_{field.kind.name}"})
    return card


def _line(text: str) -> str:
    return valid_unicode(text if len(text) <= _LONGEST_LINE else f"{text[:_LONGEST_LINE]}…")


def _kind(kind: ChangeKind) -> common_pb2.Change.Kind.ValueType:
    return common_pb2.Change.Kind.Value(f"KIND_{kind.name}")


def _above(path: str | None) -> str | None:
    return path and path.rpartition("/")[0]


def _path(proposal: Proposal, path: str | None) -> common_pb2.Path | None:
    if path is None:
        return None
    for number, root in enumerate(proposal.other_roots, 1):
        if within(path, root):
            return common_pb2.Path(root_id=str(number), relative=os.fsencode(path[len(root) + 1 :]))
    return common_pb2.Path(root_id="workspace", relative=os.fsencode(path))
