"""A server as the user gives it, on the command line or in another program's `mcpServers` JSON."""

import json
import os
import re
import secrets
import shlex
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from pydantic import AliasChoices, BaseModel, Field, TypeAdapter, ValidationError

from saysod.errors import SaysoError
from saysod.storage import explain
from saysod.toolservers.config import REFERENCE, Secrets, Server, ServerFile

_LONGEST_JSON = 5_000_000
_MOST_SERVERS = 200
_PATH_STARTS = ("/", "~/", "./", "../")
# Editors' settings files have comments and trailing commas.
# One that is never closed runs to the end, or each later opening would be tried in turn.
_STRING_OR_COMMENT = re.compile(r'("(?:\\.|[^"\\])*+"?)|//.*|/\*(?s:.*?)(?:\*/|\Z)')
_STRING_OR_LAST_COMMA = re.compile(r'("(?:\\.|[^"\\])*+"?)|,(?=\s*[}\]])')


@dataclass
class Draft:
    name: str
    command: list[str] = field(default_factory=list)
    url: str = ""
    cwd: str = ""
    env: Mapping[str, str] = field(default_factory=dict)
    headers: Mapping[str, str] = field(default_factory=dict)
    """Nobody can tell which of these and of `env` are secrets, so all go to the keyring."""
    plain_env: Mapping[str, str] = field(default_factory=dict)
    folders: list[str] = field(default_factory=list)
    network: bool = True
    timeout_seconds: float | None = None
    enabled: bool = True

    def settled(self, grantable: Callable[[str], str]) -> tuple[Server, Secrets]:
        command = [os.path.expanduser(word) if word.startswith("~/") else word for word in self.command]
        hidden = Secrets(_literal(self.env), _literal(self.headers))
        if any("\0" in text for text in hidden.env.values()) or not all(
            text.isascii() and text.isprintable() for text in hidden.headers.values()
        ):
            raise SaysoError(f"{self.name} was not added: a value holds a character that cannot be passed on.")
        folders = list(map(grantable, self.folders))
        for word in command[1:]:
            if word == "." or word.startswith(_PATH_STARTS):
                with suppress(SaysoError):  # It is a file, or a folder that the server may only read.
                    folders.append(grantable(os.path.join(self.cwd, word)))
        values = {
            "command": command,
            "url": self.url,
            "cwd": self.cwd,
            "env": {name: text for name, text in self.env.items() if name not in hidden.env} | dict(self.plain_env),
            "headers": {name: text for name, text in self.headers.items() if name not in hidden.headers},
            "secret_env": list(hidden.env),
            "secret_headers": list(hidden.headers),
            "key": f"k{secrets.token_hex(6)}",
            "folders": list(dict.fromkeys(folders)),
            "network": self.network,
            "enabled": self.enabled,
        } | ({} if self.timeout_seconds is None else {"timeout_seconds": self.timeout_seconds})
        try:
            return ServerFile.model_validate({"servers": {self.name: values}}).servers[self.name], hidden
        except ValidationError as error:
            cause = explain(error).replace(f"servers.{self.name}", "").replace(".[key]", "").lstrip(".: ")
            raise SaysoError(f"{self.name or 'The server'} was not added: {cause}.") from error


class _Entry(BaseModel):
    """Other programs' own fields are passed over, and so are their lists of tools to run unasked."""

    type: str = Field(default="", validation_alias=AliasChoices("type", "transport"))
    command: str | None = None
    args: list[str | int | float] | None = None
    cwd: str | None = None
    url: str | None = Field(default=None, validation_alias=AliasChoices("url", "serverUrl", "httpUrl"))
    env: dict[str, str | bool | int | float] | None = None
    headers: dict[str, str] | None = None
    disabled: bool = False


def entries_in(content: bytes) -> dict[str, Any]:
    """By name. Each is for `draft_of`, so that one bad entry does not sink the others."""
    if len(content) > _LONGEST_JSON:
        raise SaysoError(f"The file is larger than the limit of {_LONGEST_JSON // 10**6} MB.")
    try:
        text = content.decode(json.detect_encoding(content))
        for pattern in (_STRING_OR_COMMENT, _STRING_OR_LAST_COMMA):
            text = pattern.sub(lambda found: found[1] or re.sub(".", " ", found[0]), text)
        document = TypeAdapter(dict[str, Any]).validate_python(json.loads(text))
    except ValidationError:
        document = {}
    except (ValueError, RecursionError) as error:
        raise SaysoError(f"The file is not valid JSON ({error}), so nothing was added.") from error
    entries = document.get("mcpServers") or document.get("servers")
    if not isinstance(entries, dict):
        raise SaysoError('The file has no servers under "mcpServers", so nothing was added.')
    if len(entries) > _MOST_SERVERS:
        raise SaysoError(f"The file has {len(entries):,} servers, and the limit is {_MOST_SERVERS}. Nothing was added.")
    return entries


def draft_of(name: str, stored: object) -> Draft:
    try:
        entry = _Entry.model_validate(stored)
        program, url = (entry.command or "").strip(), (entry.url or "").strip()
        # Some programs take the arguments in the command.
        is_one_word = program and (entry.args or os.path.exists(program))
        command = [program, *map(str, entry.args or [])] if is_one_word else shlex.split(program)
    except ValueError as error:
        cause = explain(error) if isinstance(error, ValidationError) else error
        raise SaysoError(f"{name} was not added: {cause}.") from error
    if entry.type.lower() == "sse":
        raise SaysoError(f"{name} was not added: it uses the older SSE transport. Ask for its streamable HTTP address.")
    env = {key: value if isinstance(value, str) else json.dumps(value) for key, value in (entry.env or {}).items()}
    headers = {key: value.strip() for key, value in (entry.headers or {}).items()}
    for text in (*command, url, entry.cwd or "", *env.values(), *headers.values()):
        if unknown := re.search(r"\$\{(input:[^}]*|workspaceFolder\w*|userHome)\}", text):
            raise SaysoError(f"{name} was not added: only the editor can fill in {unknown[0]}. Write its value there.")
    return Draft(
        re.sub(r"[^\w.-]+", "-", name).strip("-"),
        command,
        url,
        os.path.expanduser(entry.cwd or ""),
        env,
        headers,
        enabled=not entry.disabled,
    )


def _literal(values: Mapping[str, str]) -> dict[str, str]:
    """A value that refers to a variable is no secret itself."""
    return {name: text for name, text in values.items() if text and not REFERENCE.search(text)}
