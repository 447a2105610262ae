"""The file in which agents travel. Secrets and permissions are no part of an agent, so it can hold none."""

import json
from collections.abc import Callable, Sequence
from datetime import date
from typing import Any

from pydantic import ValidationError

from saysod.agents.agent import Agent, key_of
from saysod.agents.built_in import BUILT_IN
from saysod.agents.roster import MOST_AGENTS
from saysod.errors import SaysoError
from saysod.storage import explain
from saysod.wording import size_in_words, valid_unicode

LARGEST_FILE = 1_000_000
_VERSION = 1


def exported(agents: Sequence[Agent], today: date) -> tuple[str, bytes]:
    """A file's name and content."""
    entries = [{"name": agent.name} | agent.model_dump(mode="json", exclude={"imported"}) for agent in agents]
    content = json.dumps({"version": _VERSION, "agents": entries}, indent=2, ensure_ascii=False)
    return f"sayso-agents-{today}.json", f"{content}\n".encode()


def agents_in(content: bytes, check: Callable[[Agent], None]) -> tuple[list[Agent], list[str]]:
    """The custom agents, and the names of the built-in entries. One faulty entry sinks them all."""
    agents: dict[str, Agent] = {}
    skipped = []
    for number, entry in enumerate(_entries(content), 1):
        name = valid_unicode(str(entry.get("name", "")))[:60] if isinstance(entry, dict) else ""
        try:
            if not isinstance(entry, dict):
                raise SaysoError("it is not an object.")
            if entry.get("built_in") is True or any(key_of(name) == key_of(own.name) for own in BUILT_IN):
                skipped.append(name)
                continue
            agent = Agent.model_validate(entry | {"built_in": False, "imported": True})
            if agents.setdefault(key_of(agent.name), agent) is not agent:
                raise SaysoError("an earlier entry has the same name.")
            check(agent)
        except (ValidationError, SaysoError) as error:
            cause = f"{explain(error)}." if isinstance(error, ValidationError) else error
            raise _refused(f"Entry {number}{f' ({name})' * bool(name)} is not valid: {cause}") from error
    return list(agents.values()), skipped


def _entries(content: bytes) -> list[Any]:
    if len(content) > LARGEST_FILE:
        raise _refused(f"The file is larger than the limit of {size_in_words(LARGEST_FILE)}.")
    try:
        document = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise _refused(f"The file is not valid JSON ({error}).") from error
    if not isinstance(document, dict) or not isinstance(entries := document.get("agents"), list):
        raise _refused('The file is not an export of agents, such as {"version": 1, "agents": [{"name": "Tutor"}]}.')
    if document.get("version", _VERSION) != _VERSION:
        raise _refused(f"The file has the version {document['version']!r:.20}, and this Sayso reads {_VERSION}.")
    if len(entries) > MOST_AGENTS + len(BUILT_IN):
        raise _refused(f"The file has {len(entries):,} entries, and the limit is {MOST_AGENTS} agents.")
    return entries


def _refused(cause: str) -> SaysoError:
    return SaysoError(f"{cause} Nothing was imported.")
