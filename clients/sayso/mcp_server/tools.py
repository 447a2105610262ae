"""The daemon's verbs as MCP tools, and a tool call as a plan."""

import json
from collections.abc import Mapping
from typing import Any

from mcp.types import Tool, ToolAnnotations

from sayso.client import Client
from sayso.errors import ClientError
from sayso_api.v1.policy_pb2 import PERMISSION_DENY, GetPolicyRequest
from sayso_api.v1.tasks_pb2 import ListVerbsRequest, ListVerbsResponse, RunTaskRequest

_PLAN_TOOL = "apply_plan"
# How Sayso's own model replies to the user. A caller has its own words for that.
_REPLIES = {"answer", "ask", "cannot", "help"}
# Of any other group's verbs the annotations assume the worst.
_LOCAL_GROUPS = {"", "files", "documents", "qr-codes", "shell", "deleting"}
_DRY_RUN = {"type": "boolean", "description": "Only report what would change."}


def list_tools(client: Client, workspace: bytes) -> list[Tool]:
    """Without the verbs that the policy would refuse."""
    policy = client.policy.GetPolicy(GetPolicyRequest(workspace=workspace))
    off = {group.name for group in policy.groups if not group.enabled}
    hidden = _REPLIES | {rule.verb for rule in policy.verbs if rule.permission == PERMISSION_DENY}
    verbs = client.tasks.ListVerbs(ListVerbsRequest()).verbs
    tools = [_verb_tool(verb) for verb in verbs if verb.group not in off and verb.name not in hidden]
    return [*tools, _plan_tool(tools)]


def as_request(tool: str, arguments: Mapping[str, Any]) -> RunTaskRequest:
    """The daemon validates the calls. Nothing that a caller sends reaches any other field of the request."""
    rest = dict(arguments)
    if not isinstance(dry_run := rest.pop("dry_run", False), bool):
        raise ClientError("dry_run must be true or false, so nothing was done.")
    if tool == _PLAN_TOOL and set(rest) != {"steps"}:
        raise ClientError(f"{_PLAN_TOOL} takes steps, and optionally dry_run, so nothing was done.")
    steps = rest["steps"] if tool == _PLAN_TOOL else [rest | {"verb": tool}]
    return RunTaskRequest(plan_json=json.dumps(steps), dry_run=dry_run, approver=False, always_ask=True)


def _verb_tool(verb: ListVerbsResponse.Verb) -> Tool:
    schema = json.loads(verb.json_schema, object_hook=_compact)
    del schema["properties"]["verb"]
    schema["required"].remove("verb")
    description = schema.pop("description", verb.description)
    is_local = verb.group in _LOCAL_GROUPS and verb.name != "use_tool"  # A custom tool can do what any verb can.
    # A verb that reads may still save its answer, if it is told where `to`.
    only_reads = is_local and not verb.changes_files and "to" not in schema["properties"]
    if not only_reads:
        schema["properties"]["dry_run"] = _DRY_RUN
    annotations = _annotations(only_reads, is_local)
    return Tool(name=verb.name, description=description, input_schema=schema, annotations=annotations)


def _plan_tool(tools: list[Tool]) -> Tool:
    step = {
        "type": "object",
        "description": "A tool's name as `verb`, beside that tool's arguments.",
        "properties": {"verb": {"type": "string", "enum": [tool.name for tool in tools]}},
        "required": ["verb"],
        "additionalProperties": True,
    }
    return Tool(
        name=_PLAN_TOOL,
        description="Propose several steps as one card and one undo. Each step sees the results of those before it, "
        'and {"previous": true} selects their files. One invalid step stops them all.',
        input_schema={
            "type": "object",
            "properties": {"steps": {"type": "array", "items": step, "minItems": 1}, "dry_run": _DRY_RUN},
            "required": ["steps"],
            "additionalProperties": False,
        },
        annotations=_annotations(
            False, not any(tool.annotations.open_world_hint for tool in tools if tool.annotations)
        ),
    )


def _annotations(only_reads: bool, is_local: bool) -> ToolAnnotations:
    """To MCP, all that is not purely additive is destructive, whether or not it can be undone."""
    return ToolAnnotations(
        read_only_hint=only_reads,
        destructive_hint=not only_reads,
        idempotent_hint=only_reads,
        open_world_hint=not is_local,
    )


def _compact(schema: dict[str, Any]) -> dict[str, Any]:
    """Drops what says nothing, since the caller's model reads every schema on every turn."""
    if isinstance(schema.get("title"), str):
        del schema["title"]
    if schema.get("default", True) in (None, False, "", []):
        del schema["default"]
    match schema.get("anyOf"):
        case [only, {"type": "null"}]:
            del schema["anyOf"]
            schema |= only
    return schema
