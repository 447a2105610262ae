"""How cards and their changes are worded."""

import os
from typing import NamedTuple

from sayso.desktop import wording
from sayso_api.v1.approvals_pb2 import Approval
from sayso_api.v1.common_pb2 import Change, Path, PlanCard

CANNOT_BE_UNDONE = "This cannot be undone."
SANDBOXED = "It runs in a sandbox, on a stand-in for the folder."


class Look(NamedTuple):
    word: str
    tone: str


_LOOKS = {
    Change.KIND_MAKE_FOLDER: Look("New folder", "good"),
    Change.KIND_MOVE: Look("Move", "accent"),
    Change.KIND_RENAME: Look("Rename", "accent"),
    Change.KIND_TRASH: Look("Trash", "warning"),
    Change.KIND_CREATE: Look("New file", "good"),
    Change.KIND_COPY: Look("Copy", "good"),
    Change.KIND_EDIT: Look("Edit", "warning"),
    Change.KIND_SET_MODE: Look("Set mode", "warning"),
    Change.KIND_LINK: Look("New link", "good"),
    Change.KIND_REMOVE: Look("Remove", "bad"),
    Change.KIND_ERASE: Look("Erase", "bad"),
}


def look(kind: Change.Kind.ValueType) -> Look:
    return _LOOKS.get(kind, Look("Change", "warning"))


def headline(approval: Approval) -> str:
    headlines = {
        "plan": approval.plan.summary,
        "command": "Run a command",
        "action": approval.action.summary,
        "question": f"A question from {approval.question.asker}",
    }
    return wording.one_line(headlines.get(approval.WhichOneof("card") or "", "An unknown kind of card"))


def absolute(plan: PlanCard, path: Path) -> bytes:
    root = next(root.path for root in plan.roots if root.id == path.root_id)
    return os.path.join(root, path.relative) if path.relative else root


def place(plan: PlanCard, path: Path, is_folder: bool) -> str:
    """Relative within the workspace, and in full in any other granted folder."""
    if path.root_id == plan.roots[0].id:
        name = wording.file_name(path.relative or b".")
    else:
        name = wording.short_path(absolute(plan, path))
    return f"{name}/" if is_folder else name


def route(plan: PlanCard, change: Change) -> str:
    places = (place(plan, path, change.is_folder) for path in (change.before, change.after) if path.root_id)
    detail = f"  ({wording.one_line(change.detail)})" if change.detail else ""
    return "  →  ".join(dict.fromkeys(places)) + detail


def has_content(change: Change) -> bool:
    return change.kind in (Change.KIND_CREATE, Change.KIND_EDIT)
