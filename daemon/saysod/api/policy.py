"""PolicyService: reading and changing the policy."""

import asyncio
import os
import time
from collections.abc import Collection
from typing import Any

from google.protobuf.json_format import MessageToDict

from sayso_api.v1 import policy_pb2 as wire
from sayso_api.v1 import policy_pb2_grpc
from saysod.errors import SaysoError
from saysod.gate.never import NEVER
from saysod.gate.policy import Group, Permission
from saysod.ledger.ledger import Event
from saysod.tasks.core import Core
from saysod.verbs.registry import VERBS
from saysod.wording import listed, valid_unicode
from saysod.workspace.scope import Access


class PolicyServicer(policy_pb2_grpc.PolicyServiceServicer):
    def __init__(self, core: Core) -> None:
        self._core = core

    async def GetPolicy(self, request: wire.GetPolicyRequest, context: object) -> wire.GetPolicyResponse:
        policy = await asyncio.to_thread(self._core.policy.load)
        workspace = os.path.realpath(os.fsdecode(request.workspace)) if request.workspace else ""
        return wire.GetPolicyResponse(
            groups=[wire.Group(name=group, enabled=policy.is_on(group)) for group in Group],
            verbs=[
                wire.VerbRule(
                    verb=name,
                    group=verb.group,
                    permission=wire.Permission.Value(f"PERMISSION_{policy.permission(verb, workspace).name}"),
                )
                for name, verb in VERBS.items()
                if verb.group
            ],
            paths=[
                wire.PathRule(path=os.fsencode(path), access=wire.Access.Value(f"ACCESS_{a.name}"))
                for path, a in policy.paths.items()
            ],
            never=[
                wire.NeverRule(name=name, relaxed=name in policy.relaxed, description=rule.description)
                for name, rule in NEVER.items()
            ],
        )

    async def UpdatePolicy(self, request: wire.UpdatePolicyRequest, context: object) -> wire.UpdatePolicyResponse:
        await asyncio.to_thread(self._update, request)
        return wire.UpdatePolicyResponse()

    def _update(self, request: wire.UpdatePolicyRequest) -> None:
        file = self._core.policy

        def record(change: str) -> None:
            self._core.ledger.append("", Event.POLICY_CHANGED, {"by": request.client}, {"summary": change})

        if not request.HasField("reset"):
            # The record comes before the write: a change that cannot be recorded does not happen.
            file.update(lambda values: record(self._edit(values, request)))
            return
        record("reset")
        if file.path.exists():
            file.path.rename(file.path.with_name(f"policy-{time.time_ns()}.toml.old"))

    def _edit(self, values: dict[str, Any], request: wire.UpdatePolicyRequest) -> str:
        """Returns the change in words."""
        match request.WhichOneof("update"):
            case "group":
                name = _one_of(request.group.name, list(Group), "group")
                values.setdefault("groups", {})[name] = request.group.enabled
                return f"group {name}: {'on' if request.group.enabled else 'off'}"
            case "verb":
                name = _one_of(request.verb.verb, [name for name, verb in VERBS.items() if verb.group], "verb")
                permission = _one_of(_word(request.verb, "permission"), list(Permission), "permission")
                if VERBS[name].group is Group.MCP and permission == Permission.ALLOW:
                    raise SaysoError("Tools are allowed one at a time, with `sayso mcp allow SERVER TOOL`.")
                workspace = _storable(self._core.workspace(os.fsdecode(request.workspace)))
                values.setdefault("workspaces", {}).setdefault(workspace, {})[name] = permission
                return f"{name} in {workspace}: {permission}"
            case "path":
                return self._edit_path(values.setdefault("paths", {}), request.path)
            case "never":
                name = _one_of(request.never.name, NEVER, "entry of the never-do list")
                others = [relaxed for relaxed in values.get("relaxed", []) if relaxed != name]
                values["relaxed"] = [*others, name] if request.never.relaxed else others
                return f"never-do entry {name}: {'asks' if request.never.relaxed else 'refuses'}"
            case "revoke_all":
                values.update(workspaces={}, relaxed=[], tools={})
                return "revoked all"
        raise SaysoError("That is not a policy update that this daemon knows.")

    def _edit_path(self, paths: dict[str, str], rule: wire.PathRule) -> str:
        spelt = os.fsdecode(rule.path)
        if "\0" in spelt or not os.path.isabs(spelt):
            raise SaysoError(f"{spelt!r} is not an absolute path.")
        path = _storable(os.path.realpath(spelt))
        if rule.access == wire.ACCESS_UNSPECIFIED:
            paths.pop(path, None)
            return f"{path}: unlisted"
        access = _one_of(_word(rule, "access"), list(Access), "kind of access")
        if access != Access.BLOCKED:
            self._core.grantable(path)
            if paths.get(path) == Access.BLOCKED:
                raise SaysoError(f"{path} is blocked. `sayso policy unblock` lifts that first.")
        paths[path] = access
        return f"{path}: {access}"


def _word(rule: wire.VerbRule | wire.PathRule, field: str) -> str:
    return str(MessageToDict(rule).get(field, "")).partition("_")[2].lower()


def _one_of(name: str, known: Collection[str], what: str) -> str:
    if name not in known:
        raise SaysoError(f"There is no {what} {name!r}. There are {listed(sorted(known), most=100)}.")
    return name


def _storable(path: str) -> str:
    if valid_unicode(path) != path:
        raise SaysoError(f"The policy file is UTF-8, and cannot hold the path {path}. Use a folder above it.")
    return path
