"""A conversation as a file for the user to keep."""

import json
import re
from collections.abc import Sequence
from datetime import datetime

from saysod.memory.turns import Conversation, Turn
from saysod.wording import valid_unicode


def as_json(conversation: Conversation, turns: Sequence[Turn]) -> str:
    shapes = [
        {
            "task_id": turn.task,
            "time": datetime.fromtimestamp(turn.time).astimezone().isoformat(timespec="seconds"),
            "request": turn.request,
            "reply": turn.reply,
            "status": turn.status,
            "remote_model": turn.remote_model,
        }
        for turn in turns
    ]
    whole = {"version": 1, "id": conversation.id, "workspace": valid_unicode(conversation.workspace), "turns": shapes}
    return json.dumps(whole, indent=2, ensure_ascii=False) + "\n"


def as_markdown(conversation: Conversation, turns: Sequence[Turn]) -> str:
    parts = [f"# Conversation {conversation.id}", _fenced(valid_unicode(conversation.workspace))]
    for turn in turns:
        remarks = ", ".join([turn.status.replace("_", " "), *["with a remote model"] * bool(turn.remote_model)])
        parts += [f"## {datetime.fromtimestamp(turn.time):%Y-%m-%d %H:%M}", "You:", _fenced(turn.request)]
        parts += [f"Sayso ({remarks}):", _fenced(turn.reply)]
    return "\n\n".join(parts) + "\n"


def _fenced(text: str) -> str:
    """So that no link or image in it is followed by whatever shows the file."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}\n{text}\n{fence}"
