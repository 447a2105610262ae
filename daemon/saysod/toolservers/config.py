"""How each server is reached, as kept in mcp.toml. Its secrets are in the keyring."""

import hashlib
import json
import os
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from ipaddress import ip_address
from typing import Annotated, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from saysod import keys
from saysod.errors import SaysoError
from saysod.storage import StoredDocument
from saysod.wording import valid_unicode

REFERENCE = re.compile(r"\$\{(?:env:)?([A-Za-z_]\w*)(?::-([^}]*))?\}")
"""To a variable of the daemon's environment, with or without a default."""


def _matching(pattern: str, fault: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text) or valid_unicode(text) != text:
            raise ValueError(fault)
        return text

    return AfterValidator(check)


_Name = Annotated[str, _matching(r"\w[\w.-]{0,49}", "a server's name is up to 50 letters, digits and . _ -")]
_Text = Annotated[str, _matching(r"[^\0]*", "it must be valid UTF-8, with no NUL character")]
_Variable = Annotated[str, _matching(r"[A-Za-z_][A-Za-z0-9_.-]*", "that is not the name of a variable")]
_Header = Annotated[str, _matching(r"[A-Za-z0-9_-]+", "that is not the name of a header")]


class Server(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    command: list[_Text] = []
    url: _Text = ""
    cwd: _Text = ""
    env: dict[_Variable, _Text] = {}
    headers: dict[_Header, _Text] = {}
    secret_env: list[_Variable] = []
    secret_headers: list[_Header] = []
    key: _Variable = "key"
    """Tells this server's entry in the keyring from that of another with its name."""
    folders: list[_Text] = []
    """What a command may change."""
    network: bool = True
    timeout_seconds: float = Field(default=60, gt=0, le=3600)
    enabled: bool = True

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError("a server has either a command or an address")
        if self.cwd and not os.path.isabs(self.cwd):
            raise ValueError("the folder that it runs in must be an absolute path")
        if self.command and self.sends_headers:
            raise ValueError("headers are for a server with an address")
        if self.url:
            if self.env or self.secret_env or self.folders or self.cwd or not self.network:
                raise ValueError("variables, folders and the network are for a server with a command")
            _check_address(self.url, self.sends_headers)
        return self

    @property
    def sends_headers(self) -> bool:
        return bool(self.headers or self.secret_headers)

    @property
    def identity(self) -> str:
        """Another program or address under the same name is another server."""
        return hashlib.sha256(json.dumps([self.command, self.url, self.cwd]).encode()).hexdigest()

    @property
    def whereabouts(self) -> str:
        """For cards and the ledger. The rest of an address or a command may hold a secret."""
        return f"at {urlsplit(self.url).netloc}" if self.url else "on this machine"


class ServerFile(StoredDocument):
    servers: dict[_Name, Server] = {}


@dataclass
class Secrets:
    """One entry of the keyring."""

    env: dict[str, str] = field(default_factory=dict)
    headers: dict[str, str] = field(default_factory=dict)
    token_key: str = ""
    """Encrypts the server's OAuth tokens."""
    version: int = 1

    @classmethod
    def load(cls, name: str, server: Server) -> Self:
        secrets = cls(**json.loads(keys.read_key(key_name(name, server)) or "{}"))
        if lost := {*server.secret_env, *server.secret_headers} - {*secrets.env, *secrets.headers}:
            raise SaysoError(f"The keyring no longer has {min(lost)} for {name}. Remove the server and add it again.")
        return secrets

    def store(self, name: str, server: Server) -> None:
        keys.store_key(key_name(name, server), json.dumps(asdict(self)))


def key_name(name: str, server: Server) -> str:
    return f"mcp/{name}/{server.key}"


def expanded(text: str) -> str:
    def value(reference: re.Match[str]) -> str:
        if (found := os.environ.get(reference[1], reference[2])) is None:
            raise SaysoError(f"The variable {reference[1]} is not set in the daemon's environment.")
        return found

    return REFERENCE.sub(value, text)


def all_expanded(values: Mapping[str, str]) -> dict[str, str]:
    return {name: expanded(text) for name, text in values.items()}


def _check_address(url: str, has_secrets: bool) -> None:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0 or re.search(r"\s", url):
        raise ValueError("an address starts with https:// or http://, and has no spaces")
    if "@" in parts.netloc:
        raise ValueError("a password belongs in a header, not in the address")
    if has_secrets and parts.scheme == "http" and not _is_loopback(parts.hostname):
        raise ValueError("headers would cross the network unencrypted, so use https://")


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
