"""The policy store: groups, permissions per verb and workspace and per tool, granted and blocked paths."""

import os
from enum import StrEnum
from typing import Annotated, ClassVar, Protocol, runtime_checkable

from pydantic import AfterValidator, BaseModel, ConfigDict

from saysod.errors import Refusal
from saysod.storage import StoredDocument
from saysod.workspace.scope import Access

REMEDY = "Correct that file, or start afresh with `sayso policy reset`."


class Group(StrEnum):
    FILES = "files"
    DOCUMENTS = "documents"
    QR_CODES = "qr-codes"
    SHELL = "shell"
    DELETING = "deleting"
    WEB = "web"
    SCREEN = "screen"
    MCP = "mcp"
    MEMORY = "memory"


_OFF_BY_DEFAULT = {Group.DELETING, Group.WEB, Group.SCREEN}


class Permission(StrEnum):
    ASK = "ask"
    ALLOW = "allow"
    DENY = "deny"


class Governed(Protocol):
    """What the policy needs to know of a verb. One with no group cannot be switched off."""

    verb: ClassVar[str]
    group: ClassVar[Group | None]
    changes_files: ClassVar[bool]
    acts_outside: ClassVar[bool]
    always_asks: ClassVar[bool]

    def changes(self) -> bool: ...


@runtime_checkable
class CallsTool(Protocol):
    """A verb whose Allow is that of the tool that it calls."""

    @property
    def tool_id(self) -> str: ...


class ToolRule(BaseModel):
    model_config = ConfigDict(extra="forbid")

    permission: Permission
    definition: str = ""
    """The digest of the tool as it was when the user allowed it."""


def _stored_path(path: str) -> str:
    # A rule that could never match would leave a path open that the user believes is blocked.
    if not os.path.isabs(path):
        raise ValueError(f"{path} is not an absolute path")
    return os.path.normpath(path)


_StoredPath = Annotated[str, AfterValidator(_stored_path)]


class Policy(StoredDocument):
    groups: dict[Group, bool] = {}
    workspaces: dict[_StoredPath, dict[str, Permission]] = {}
    paths: dict[_StoredPath, Access] = {}
    relaxed: list[str] = []
    """Entries of the never-do list that ask instead."""
    tools: dict[str, ToolRule] = {}
    """By "server/tool". A tool acts outside any folder, so its rule holds in all."""

    def is_on(self, group: Group | None) -> bool:
        return group is None or self.groups.get(group, group not in _OFF_BY_DEFAULT)

    def permission(self, verb: Governed | type[Governed], workspace: str) -> Permission:
        default = Permission.ASK if verb.changes_files or verb.acts_outside else Permission.ALLOW
        return self.workspaces.get(workspace, {}).get(verb.verb, default)

    def tool_permission(self, tool_id: str, definition: str | None = None) -> Permission:
        """An Allow for another definition does not count."""
        rule = self.tools.get(tool_id)
        if not rule or (rule.permission is Permission.ALLOW and definition not in (None, rule.definition)):
            return Permission.ASK
        return rule.permission

    def allows_unasked(self, verb: Governed, workspace: str) -> bool:
        """That a verb may read by default does not let it save."""
        if isinstance(verb, CallsTool):
            return self.tool_permission(verb.tool_id) is Permission.ALLOW
        return self.workspaces.get(workspace, {}).get(verb.verb) is Permission.ALLOW and not verb.always_asks

    def check(self, verb: Governed, workspace: str) -> None:
        if not self.is_on(verb.group):
            raise Refusal(
                f"{verb.verb} is in the {verb.group} group, which is off, so nothing was done. "
                f"`sayso policy enable {verb.group}` switches it on."
            )
        if self.permission(verb, workspace) is Permission.DENY:
            raise Refusal(
                f"{verb.verb} is on Deny in this folder, so nothing was done. "
                f"`sayso policy ask {verb.verb}` lifts that."
            )
