"""From what the user typed in the editor to a task."""

import os
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import unquote, urlsplit

from acp import schema

from sayso.errors import ClientError
from sayso_api.v1.tasks_pb2 import RunTaskRequest

COMMANDS = [
    schema.AvailableCommand.model_validate({"name": name, "description": description, "input": {"hint": hint}})
    for name, description, hint in [
        ("undo", "Take back the folder's last task, or the one named", "task id, or nothing"),
        ("preview", "Show what a request would change, and change nothing", "request"),
        ("apply", "Propose a ready plan, with no model", "JSON list of calls"),
    ]
]


def as_request(blocks: Sequence[object], workspace: bytes) -> RunTaskRequest:
    text = " ".join(filter(None, (_words(block, workspace).strip() for block in blocks)))
    match text.split(maxsplit=1):
        case ["/undo", *task_id]:
            return RunTaskRequest(undo=RunTaskRequest.Undo(task_id="".join(task_id)))
        case ["/preview", request]:
            return RunTaskRequest(request=request, dry_run=True)
        case ["/apply", plan]:
            return RunTaskRequest(plan_json=plan)
        case [] | ["/preview" | "/apply"]:
            raise ClientError("Say what you want done.")
    return RunTaskRequest(request=text)


def _words(block: object, workspace: bytes) -> str:
    """A file that is mentioned or attached gives only its name: content must never reach the planner."""
    match block:
        case schema.TextContentBlock(text=text):
            return text.encode(errors="replace").decode()
        case schema.ResourceContentBlock(uri=uri):
            return _name(uri, workspace)
        case schema.EmbeddedResourceContentBlock(resource=resource):
            return _name(resource.uri, workspace)
    raise ClientError("Sayso cannot take a pasted picture or sound. Save it in the folder, and mention the file.")


def _name(uri: str, workspace: bytes) -> str:
    if not uri.startswith("file:"):
        return uri
    path, folder = Path(unquote(urlsplit(uri).path)), Path(os.fsdecode(workspace))
    # The editor may have opened the folder through a link.
    top = next((above for above in (path, *path.parents) if Path(os.path.realpath(above)) == folder), None)
    name = str(path.relative_to(top) if top else path)
    quote = "'" if '"' in name else '"'
    return f"{quote}{name}{quote}" if len(name.split()) > 1 else name  # Or its words would count as the user's.
