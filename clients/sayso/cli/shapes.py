"""The JSON form of a task's result. Scripts rely on it, so fields may be added but never renamed or removed."""

import json
import os

from sayso.client import Client
from sayso.words import enum_word
from sayso_api.v1.common_pb2 import Change, Path, PlanCard, TaskResult

Shape = dict[str, object]


def result_shape(client: Client, result: TaskResult) -> Shape:
    return {
        "task_id": result.task_id,
        "status": enum_word(TaskResult.Status.Name(result.status)),
        "message": result.message,
        "workspace": os.fsdecode(result.workspace),
        "undoable": result.undoable,
        "agents": list(result.agents),
        "remote_model": result.remote_model or None,
        "plan": json.loads(result.plan_json) if result.plan_json else None,
        "card": _card_shape(client, result.card) if result.HasField("card") else None,
    }


def _card_shape(client: Client, card: PlanCard) -> Shape:
    return {
        "summary": card.summary,
        "steps": list(card.steps),
        "notes": list(card.notes),
        "irreversible": card.irreversible,
        "output": card.output,
        "changes": [_change_shape(client, card, change) for change in client.changes(card)],
    }


def _change_shape(client: Client, card: PlanCard, change: Change) -> Shape:
    return {
        "kind": enum_word(Change.Kind.Name(change.kind)),
        "before": _path(card, change.before) if change.HasField("before") else None,
        "after": _path(card, change.after) if change.HasField("after") else None,
        "is_folder": change.is_folder,
        "detail": change.detail,
        "diff": client.whole_diff(card, change),
    }


def _path(card: PlanCard, path: Path) -> str:
    """Relative within the workspace, and absolute in any other granted folder."""
    base = next((root.path for root in card.roots[1:] if root.id == path.root_id), b"")
    return os.fsdecode(os.path.join(base, path.relative))
