"""The user's agents and rules, and which rules and servers apply to a task."""

import threading
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Literal, Self, TypeVar

from pydantic import Field, ValidationError, model_validator

from sayso_api.locations import Locations
from saysod.agents.agent import Agent, Rule, Standing, key_of
from saysod.agents.built_in import BUILT_IN, SYSTEM
from saysod.agents.custom_tool import owner_id
from saysod.errors import SaysoError
from saysod.gate.policy import Permission, Policy
from saysod.ledger.ledger import Event, Ledger
from saysod.storage import DocumentFile, StoredDocument, Unreadable, explain, write_atomically
from saysod.toolservers.tool import Tool
from saysod.wording import listed

MOST_AGENTS = 100
_MOST_RULES = 100
# They share the model's context with the request and the reply.
_LONGEST_RULES = 3000

Named = TypeVar("Named", Agent, Rule)


class Lineup(StoredDocument):
    custom: list[Agent] = Field(default=[], max_length=MOST_AGENTS)
    built_in: dict[str, Standing] = {}
    rules: list[Rule] = Field(default=[], max_length=_MOST_RULES)

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        for kind, names in (("an agent", [a.name for a in self.agents]), ("a rule", [r.name for r in self.rules])):
            keys = list(map(key_of, names))
            if taken := [name for name in names if keys.count(key_of(name)) > 1]:
                raise ValueError(f"There is {kind} called {taken[0]} already")
        if sum(len(rule.text) for rule in self.rules if rule.enabled) > _LONGEST_RULES:
            raise ValueError(f"The rules that are on can have at most {_LONGEST_RULES:,} characters together")
        return self

    @property
    def agents(self) -> list[Agent]:
        own = (a.model_copy(update={"built_in": True, **dict(self.built_in.get(a.name, Standing()))}) for a in BUILT_IN)
        return [*own, *self.custom]

    def agent(self, name: str) -> Agent:
        return _called(name, self.agents, "agent")

    def rule(self, name: str) -> Rule:
        return _called(name, self.rules, "rule")

    def linked(self, kind: Literal["rules", "servers"], agents: Sequence[Agent]) -> set[str] | None:
        """Those that the enabled ones among `agents` link to. None, for all, while no agent has a link of the kind."""
        if not any(getattr(agent, kind) for agent in self.agents):
            return None
        return {name for agent in agents if agent.enabled for name in getattr(agent, kind)}

    def rules_for(self, agents: Sequence[Agent]) -> list[Rule]:
        linked = self.linked("rules", agents)
        return [rule for rule in self.rules if rule.enabled and (linked is None or rule.name in linked)]

    def put(self, agent: Agent, instead_of: Agent) -> None:
        if not instead_of.built_in:
            self.custom[self.custom.index(instead_of)] = agent
        elif any(value != getattr(instead_of, name) for name, value in agent if name not in Standing.model_fields):
            raise SaysoError(f"{instead_of.name} is built in, so only its links and its switch can be changed.")
        elif agent.name == SYSTEM.name and not agent.enabled:
            raise SaysoError("System is always there. `sayso policy disable GROUP` switches its groups off.")
        else:
            self.built_in[agent.name] = Standing(enabled=agent.enabled, rules=agent.rules, servers=agent.servers)

    def relink(self, rule: str, new_names: Sequence[str]) -> None:
        for agent in (agent for agent in self.agents if rule in agent.rules):
            rules = [*(name for name in agent.rules if name != rule), *new_names]
            self.put(agent.model_copy(update={"rules": rules}), agent)


def _called(name: str, among: Sequence[Named], kind: str) -> Named:
    for each in among:
        if key_of(each.name) == key_of(name):
            return each
    known = f"There {'are' if among[1:] else 'is'}: {listed([each.name for each in among], 15)}." if among else ""
    raise SaysoError(f"There is no {kind} called {name[:60]!r}. {known}".rstrip())


class Roster:
    """The file is JSON, as the tools in it are. The user may edit it, so it is read afresh each time."""

    def __init__(self, locations: Locations, policy: DocumentFile[Policy], ledger: Ledger) -> None:
        self._path = locations.config / "agents.json"
        self._policy = policy
        self._ledger = ledger
        self._lock = threading.Lock()

    def load(self) -> Lineup:
        try:
            return Lineup.model_validate_json(self._path.read_text(encoding="utf-8-sig"))
        except FileNotFoundError:
            return Lineup()
        except (OSError, ValueError) as error:
            cause = explain(error) if isinstance(error, ValidationError) else error
            raise Unreadable(f"{self._path} cannot be read ({cause}). Correct or remove that file.") from error

    @contextmanager
    def changing(self, summary: str, client: str) -> Iterator[Lineup]:
        """What is changed in place is saved whole if it is still valid, and otherwise not at all."""
        with self._lock:
            lineup = self.load()
            before = {agent.name for agent in lineup.custom}
            yield lineup
            try:
                stored = Lineup.model_validate(lineup.model_dump())
            except ValidationError as error:
                raise SaysoError(f"{explain(error)}, so nothing was changed.") from error
            self._record(Event.SETTING_CHANGED, summary, client)
            self._drop_permissions(before ^ {agent.name for agent in stored.custom})
            write_atomically(self._path, stored.model_dump_json(indent=2).encode())

    def permit(self, tool: Tool, permission: Permission, client: str) -> None:
        rule = {"permission": permission, "definition": tool.digest if permission is Permission.ALLOW else ""}
        self._record(Event.POLICY_CHANGED, f"{tool.id}: {permission}", client)
        self._policy.update(lambda values: values.setdefault("tools", {}).update({tool.id: rule}))

    def _drop_permissions(self, agents: Collection[str]) -> None:
        """A new agent inherits nothing from an earlier one of its name."""
        owners = tuple(f"{owner_id(name)}/" for name in agents)

        def drop(values: dict[str, Any]) -> None:
            values["tools"] = {key: rule for key, rule in values["tools"].items() if not key.startswith(owners)}

        if owners and any(key.startswith(owners) for key in self._policy.load().tools):
            self._policy.update(drop)

    def _record(self, event: Event, summary: str, client: str) -> None:
        self._ledger.append("", event, {"name": "agents", "client": client}, {"summary": summary})
