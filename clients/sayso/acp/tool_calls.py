"""Cards as the tool calls that an editor draws."""

import base64
import os
from itertools import islice
from pathlib import Path

from acp import schema

from sayso.acp import markdown
from sayso.card import Card, Change, plan_details
from sayso.client import Client
from sayso_api.v1 import common_pb2 as wire
from sayso_api.v1.approvals_pb2 import ReadChangeRequest

Content = schema.ContentToolCallContent | schema.FileEditToolCallContent

_MOST_DIFFS = 20
_MOST_LOCATIONS = 20
_MOST_DIFF_CHARACTERS = 50_000
_SEE_ALL = "While the card is open, `sayso approvals` in a terminal shows all of it."
_MOVES = {wire.Change.KIND_MOVE, wire.Change.KIND_RENAME, wire.Change.KIND_MAKE_FOLDER}
_REMOVALS = {wire.Change.KIND_TRASH, wire.Change.KIND_REMOVE, wire.Change.KIND_ERASE}


def for_card(client: Client, card: Card) -> schema.ToolCallStart:
    approval = card.message
    if card.kind == "plan":
        return for_plan(client, approval.id, approval.plan)
    title, content = markdown.prose(card.summary), [text(markdown.block("\n".join([card.summary, *card.details()])))]
    call = schema.ToolCallStart(tool_call_id=approval.id, title=title, kind="other", status="pending")
    if card.kind == "command":
        command = approval.command.command
        call.title, call.kind, call.raw_input = f"Run {markdown.code(command)}", "execute", {"command": command}
        content = [
            text(markdown.block(command, "sh")),
            text("It runs in a sandbox. What it changes gets its own card."),
        ]
    elif card.kind == "action":
        call.title += " (cannot be undone)"
        if picture := base64.b64encode(approval.action.picture_png).decode():
            image = schema.ImageContentBlock(data=picture, mime_type="image/png")
            content.append(schema.ContentToolCallContent(content=image))
    call.content = [*content]
    return call


def for_plan(client: Client, call_id: str, plan: wire.PlanCard) -> schema.ToolCallStart:
    folder = Path(os.fsdecode(plan.roots[0].path))
    listing = [*plan_details(plan, diffs=False), *["This cannot be undone."] * plan.irreversible]
    content: list[Content] = [text(markdown.block("\n".join(listing)))]
    edits = [change for change in plan.changes if change.diff or change.diff_is_cut]
    content += [_diff(client, plan, change, folder) for change in edits[:_MOST_DIFFS]]
    if len(edits) > _MOST_DIFFS:
        content.append(text(f"Only the first {_MOST_DIFFS} diffs are shown. {_SEE_ALL}"))
    elif plan.total_changes > len(plan.changes):
        content.append(text(_SEE_ALL))
    kinds = {count.kind for count in plan.counts}
    files = (Change.of(plan, change) for change in plan.changes if not change.is_folder)
    return schema.ToolCallStart(
        tool_call_id=call_id,
        title=markdown.prose(plan.summary) + " (cannot be undone)" * plan.irreversible,
        kind="read" if not kinds else "delete" if kinds & _REMOVALS else "move" if kinds <= _MOVES else "edit",
        status="pending",
        content=[*content],
        locations=[schema.ToolCallLocation(path=_path(folder, file)) for file in islice(files, _MOST_LOCATIONS)],
    )


def text(words: str) -> schema.ContentToolCallContent:
    return schema.ContentToolCallContent(content=schema.TextContentBlock(text=words))


def _diff(client: Client, plan: wire.PlanCard, change: wire.Change, folder: Path) -> Content:
    """The editor's own diff view needs both texts whole. For any other file, the daemon's diff has to do."""
    parts = (ReadChangeRequest.PART_BEFORE, ReadChangeRequest.PART_AFTER)
    before, after = (_as_text(list(islice(client.pieces(plan, change, part), 2))) for part in parts)
    described = Change.of(plan, change)
    if before is not None and after is not None and before != after:
        old_text = None if change.kind == wire.Change.KIND_CREATE else before
        return schema.FileEditToolCallContent(path=_path(folder, described), old_text=old_text, new_text=after)
    diff = client.whole_diff(plan, change)
    cut = f"\nThis diff is cut short. {_SEE_ALL}" * (len(diff) > _MOST_DIFF_CHARACTERS)
    return text(f"{markdown.prose(str(described))}\n{markdown.block(diff[:_MOST_DIFF_CHARACTERS], 'diff')}{cut}")


def _as_text(pieces: list[bytes]) -> str | None:
    """None for a file of more than one piece, or one that is not UTF-8 text."""
    data = b"".join(pieces)
    try:
        return data.decode() if len(pieces) < 2 and b"\0" not in data else None
    except UnicodeDecodeError:
        return None


def _path(folder: Path, change: Change) -> str:
    return bytes(folder / (change.after or change.before or "")).decode(errors="replace")
