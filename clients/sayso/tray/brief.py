"""A card in the few lines that every notification server shows."""

from sayso.desktop import wording
from sayso.desktop.cards import words
from sayso_api.v1.approvals_pb2 import Approval

_MOST_LINES = 6
_MOST_CHARACTERS = 300
_LONGEST_HEADLINE = 60
_LONGEST_REQUEST = 50


def whole_card(approval: Approval) -> str | None:
    """None unless all that a yes would allow fits, since only then may a notification offer Allow."""
    lines = _lines(approval)
    if lines is None or len(words.headline(approval)) > _LONGEST_HEADLINE:
        return None
    request = wording.shortened(wording.one_line(approval.request), _LONGEST_REQUEST)
    body = "\n".join([f"“{request}” in {wording.short_path(approval.workspace)}", *lines])
    return body if body.count("\n") < _MOST_LINES and len(body) <= _MOST_CHARACTERS else None


def _lines(approval: Approval) -> list[str] | None:
    plan, action = approval.plan, approval.action
    match approval.WhichOneof("card"):
        case "plan" if plan.total_changes < _MOST_LINES and not (plan.irreversible or plan.output.strip()):
            if any(map(words.has_content, plan.changes)):
                return None
            changes = [f"{words.look(change.kind).word}: {words.route(plan, change)}" for change in plan.changes]
            return [*(changes or map(wording.one_line, plan.steps)), *map(wording.one_line, plan.notes)]
        case "command":
            return [wording.lines(approval.command.command), words.SANDBOXED]
        case "action" if not action.picture_png:
            details = (f"{wording.one_line(detail.label)}: {wording.lines(detail.text)}" for detail in action.details)
            return [*details, words.CANNOT_BE_UNDONE]
    return None
