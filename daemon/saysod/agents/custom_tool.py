"""A tool that the user defines: a schema for its arguments, and a plan or a command that takes them."""

import json
import re
import shlex
from collections.abc import Mapping
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from saysod.toolservers.tool import Tool
from saysod.wording import listed, valid_unicode

# In lower case, so that no argument can stand in for PATH or the like.
_ARGUMENT = re.compile(r"[a-z][a-z0-9_]{0,39}")
_PLACEHOLDER = re.compile(r"\$(?:(\w+)|\{(\w+)\})")
_LONGEST_DEFINITION = 20_000


def owner_id(agent: str) -> str:
    """What stands before the slash in the policy's ids of its tools. No MCP server can have such a name."""
    return f"agent:{agent}"


class CustomTool(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, serialize_by_alias=True)

    name: str = Field(pattern=r"^[A-Za-z][A-Za-z0-9_-]{0,63}$")
    description: str = Field(min_length=1, max_length=500)
    arguments: dict[str, Any] = Field(default={"type": "object"}, alias="schema")
    plan: list[dict[str, Any]] = Field(default=[], max_length=20)
    command: str = ""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if bool(self.plan) == bool(self.command.strip()):
            raise ValueError("needs either a plan or a command")
        members, required = self.arguments.get("properties", {}), self.arguments.get("required", [])
        if self.arguments.get("type", "object") != "object" or not isinstance(members, dict):
            raise ValueError('its schema must be of the type "object", with the arguments as its properties')
        if odd := [name for name in members if not _ARGUMENT.fullmatch(name) or not isinstance(members[name], dict)]:
            raise ValueError(f"each argument needs a lower-case name and a schema, unlike {listed(odd)}")
        if not isinstance(required, list) or any(name not in list(members) for name in required):
            raise ValueError("its schema can require only its own properties")
        spelt = json.dumps([self.arguments, self.plan, self.command], ensure_ascii=False, allow_nan=False)
        if len(spelt) > _LONGEST_DEFINITION or valid_unicode(spelt) != spelt:
            raise ValueError(f"must be valid Unicode, and at most {_LONGEST_DEFINITION:,} characters")
        return self

    @property
    def members(self) -> dict[str, dict[str, Any]]:
        return dict(self.arguments.get("properties", {}))

    @property
    def steps(self) -> list[dict[str, Any]]:
        return self.plan or [{"verb": "run", "command": self.command}]

    def as_tool(self, agent: str) -> Tool:
        """As the planner and the policy see it. Its digest covers what it does."""
        return Tool(owner_id(agent), self.name, "", self.description, self.arguments, json.dumps(self.steps))

    def calls(self, given: Mapping[str, Any]) -> list[dict[str, Any]]:
        """Its steps, with each `$name` filled in. A value never becomes shell code or SQL."""
        values = {name: given.get(name, member.get("default")) for name, member in self.members.items()}
        return [_filled(step, "", values) for step in self.steps]


def _filled(part: Any, key: str, values: Mapping[str, Any]) -> Any:
    if isinstance(part, dict):
        members = ((name, _filled(member, name, values)) for name, member in part.items())
        return {name: member for name, member in members if member is not None}
    if isinstance(part, list):
        items = (_filled(item, key, values) for item in part)
        return [each for item in items if item is not None for each in (item if isinstance(item, list) else [item])]
    if not isinstance(part, str) or key == "verb":
        return part
    if key == "command":
        return "".join(f"{name}={_in_shell(value)}; " for name, value in values.items()) + part
    if key != "sql" and (whole := _PLACEHOLDER.fullmatch(part)) and (name := whole[1] or whole[2]) in values:
        return values[name]
    spell = _in_sql if key == "sql" else _as_text
    return _PLACEHOLDER.sub(lambda at: spell(values[name]) if (name := at[1] or at[2]) in values else at[0], part)


def _as_text(value: object) -> str:
    return "" if value is None else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _in_shell(value: object) -> str:
    return f"({shlex.join(map(_as_text, value))})" if isinstance(value, list) else shlex.quote(_as_text(value))


def _in_sql(value: object) -> str:
    if value is None or isinstance(value, int | float):
        return f"({json.dumps(value)})"
    return "'{}'".format(_as_text(value).replace("'", "''"))
