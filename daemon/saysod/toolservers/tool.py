"""A tool as its server describes it. None of that is trusted."""

import hashlib
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from saysod.errors import SaysoError
from saysod.storage import StoredDocument
from saysod.wording import size_in_words

MOST_TOOLS = 1000
_LARGEST_DEFINITION = 100_000
_LONGEST_TITLE = 200


class ServerFailed(SaysoError):
    """The fault lies with the server, or on the way to it."""


class NeedsSignIn(ServerFailed):
    """With OAuth."""


@dataclass(frozen=True)
class Tool:
    server: str
    name: str
    title: str
    description: str
    schema: dict[str, Any]
    """Of its arguments."""
    origin: str = ""
    """The identity of its server."""

    @property
    def id(self) -> str:
        return f"{self.server}/{self.name}"

    @property
    def names(self) -> tuple[str, str]:
        """What the never-do list judges."""
        return self.name, self.title[:_LONGEST_TITLE]

    @cached_property
    def digest(self) -> str:
        definition = [self.origin, self.name, self.title, self.description, self.schema]
        return hashlib.sha256(json.dumps(definition, sort_keys=True).encode()).hexdigest()


class Listing(StoredDocument):
    """A server's tools as last seen. It is kept, so that planning never waits for a server."""

    origin: str = ""
    tools: list[Tool] = []
    left_out: list[str] = []
    """A sentence for each tool that cannot be used."""

    @classmethod
    def of(cls, server: str, origin: str, definitions: Iterable[object]) -> "Listing":
        tools: dict[str, Tool] = {}
        left_out = []
        for definition in definitions:
            given = definition if isinstance(definition, dict) else {}
            name, title, description = (_text(given.get(key)) for key in ("name", "title", "description"))
            if fault := _fault_in(given) or ("another has its name" if name in tools else ""):
                left_out.append(f"{name[:60] or 'A tool'} was left out: {fault}.")
            else:
                tools[name] = Tool(server, name, title, description, given["inputSchema"], origin)
        return cls(origin=origin, tools=list(tools.values()), left_out=left_out)


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""


def _fault_in(definition: dict[str, Any]) -> str:
    name, schema = _text(definition.get("name")), definition.get("inputSchema")
    if not (re.fullmatch(r"\S{1,128}", name) and name.isprintable()):
        return "its name is empty, too long, or holds spaces or control characters"
    if not isinstance(schema, dict) or schema.get("type", "object") != "object":
        return "it has no schema for its arguments"
    if len(json.dumps(definition)) > _LARGEST_DEFINITION:
        return f"its definition is larger than the limit of {size_in_words(_LARGEST_DEFINITION)}"
    return ""
