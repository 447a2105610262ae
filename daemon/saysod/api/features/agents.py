"""AgentService: agents, their tools' permissions, export and import, and rules."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from datetime import date
from typing import Any, TypeVar

from pydantic import ValidationError

from sayso_api.v1 import agents_pb2 as wire
from sayso_api.v1 import agents_pb2_grpc, policy_pb2
from saysod.agents.agent import Agent, Rule, key_of
from saysod.agents.exchange import agents_in, exported
from saysod.agents.roster import Lineup, Named
from saysod.api.features import Host
from saysod.errors import SaysoError
from saysod.gate.policy import Permission, Policy
from saysod.storage import explain
from saysod.tasks.casting import check_definition, hindrance, own_verbs
from saysod.tasks.core import Core
from saysod.verbs.agents.use_tool import tool_called
from saysod.wording import listed

Request = TypeVar("Request")
Response = TypeVar("Response")

_PERMISSIONS = {each: policy_pb2.Permission.Value(f"PERMISSION_{each.name}") for each in Permission}


def _in_a_thread(
    handle: Callable[[Any, Request], Response],
) -> Callable[[Any, Request, object], Coroutine[Any, Any, Response]]:
    async def handler(servicer: Any, request: Request, context: object) -> Response:
        return await asyncio.to_thread(handle, servicer, request)

    return handler


class AgentServicer(agents_pb2_grpc.AgentServiceServicer):
    def __init__(self, core: Core) -> None:
        self._roster = core.services.roster
        self._servers = core.services.tool_servers
        self._policy = core.policy

    @_in_a_thread
    def ListAgents(self, request: wire.ListAgentsRequest) -> wire.ListAgentsResponse:
        lineup, policy = self._roster.load(), self._policy.load()
        agents = [lineup.agent(request.name)] if request.name else lineup.agents
        return wire.ListAgentsResponse(agents=[_described(agent, policy) for agent in agents])

    @_in_a_thread
    def CreateAgent(self, request: wire.CreateAgentRequest) -> wire.CreateAgentResponse:
        with self._roster.changing(f"Agent created: {request.definition.name}", request.client) as lineup:
            lineup.custom.append(agent := self._changed(None, request.definition, lineup))
        return wire.CreateAgentResponse(agent=_described(agent, self._policy.load()))

    @_in_a_thread
    def UpdateAgent(self, request: wire.UpdateAgentRequest) -> wire.UpdateAgentResponse:
        fields = ", ".join(field.name for field, _ in request.changes.ListFields())
        with self._roster.changing(f"Agent changed: {request.name} ({fields})", request.client) as lineup:
            before = lineup.agent(request.name)
            lineup.put(agent := self._changed(before, request.changes, lineup), before)
        return wire.UpdateAgentResponse(agent=_described(agent, self._policy.load()))

    @_in_a_thread
    def DeleteAgent(self, request: wire.DeleteAgentRequest) -> wire.DeleteAgentResponse:
        with self._roster.changing(f"Agent deleted: {request.name}", request.client) as lineup:
            if (agent := lineup.agent(request.name)).built_in:
                raise SaysoError(f"{agent.name} is built in, so it cannot be deleted.")
            lineup.custom.remove(agent)
        return wire.DeleteAgentResponse()

    @_in_a_thread
    def UpdateAgentTool(self, request: wire.UpdateAgentToolRequest) -> wire.UpdateAgentToolResponse:
        agent = self._roster.load().agent(request.agent)
        tool = tool_called(request.tool, agent).as_tool(agent.name)
        permission = next((own for own, value in _PERMISSIONS.items() if value == request.permission), None)
        if not permission:
            raise SaysoError("Say whether the tool is on Ask, Allow or Deny.")
        if permission is Permission.ALLOW and request.digest not in ("", tool.digest):
            raise SaysoError(f"{tool.name} has changed since it was shown, so it was not allowed.")
        self._roster.permit(tool, permission, request.client)
        return wire.UpdateAgentToolResponse(agent=_described(agent, self._policy.load()))

    @_in_a_thread
    def ExportAgents(self, request: wire.ExportAgentsRequest) -> wire.ExportAgentsResponse:
        lineup = self._roster.load()
        agents = {agent.name: agent for agent in list(map(lineup.agent, request.names)) or lineup.agents}
        name, content = exported(list(agents.values()), date.today())
        return wire.ExportAgentsResponse(file_name=name, content=content)

    @_in_a_thread
    def ImportAgents(self, request: wire.ImportAgentsRequest) -> wire.ImportAgentsResponse:
        agents, built_in = agents_in(request.content, check_definition)
        notes = [f"Skipped, since they are built in: {listed(built_in, 10)}."] if built_in else []
        with self._roster.changing(f"Agents imported: {listed([a.name for a in agents])}", request.client) as lineup:
            taken, first = {key_of(agent.name) for agent in lineup.custom}, len(lineup.custom)
            here = {"rules": {rule.name for rule in lineup.rules}, "servers": set(self._servers.servers())}
            for agent in agents:
                if key_of(agent.name) in taken:
                    notes.append(f"Skipped {agent.name}, since you have an agent of that name.")
                    continue
                links = {kind: [name for name in getattr(agent, kind) if name in here[kind]] for kind in here}
                if lost := [name for kind in here for name in getattr(agent, kind) if name not in here[kind]]:
                    notes.append(f"{agent.name} came without its links to {listed(lost)}, which you do not have.")
                if kept := [name for own in links.values() for name in own]:
                    notes.append(f"{agent.name} is linked to your {listed(kept)}.")
                lineup.custom.append(agent.model_copy(update=links))
        policy = self._policy.load()
        return wire.ImportAgentsResponse(agents=[_described(a, policy) for a in lineup.custom[first:]], notes=notes)

    @_in_a_thread
    def ListRules(self, request: wire.ListRulesRequest) -> wire.ListRulesResponse:
        lineup = self._roster.load()
        return wire.ListRulesResponse(rules=[_described_rule(rule, lineup) for rule in lineup.rules])

    @_in_a_thread
    def CreateRule(self, request: wire.CreateRuleRequest) -> wire.CreateRuleResponse:
        with self._roster.changing(f"Rule created: {request.name}", request.client) as lineup:
            lineup.rules.append(rule := _valid(Rule, {"name": request.name, "text": request.text}))
        return wire.CreateRuleResponse(rule=_described_rule(rule, lineup))

    @_in_a_thread
    def UpdateRule(self, request: wire.UpdateRuleRequest) -> wire.UpdateRuleResponse:
        given = {field.name: value for field, value in request.ListFields() if field.has_presence}
        with self._roster.changing(f"Rule changed: {request.name} ({', '.join(given)})", request.client) as lineup:
            before = lineup.rule(request.name)
            rule = _valid(Rule, dict(before) | {name.removeprefix("new_"): value for name, value in given.items()})
            lineup.rules[lineup.rules.index(before)] = rule
            lineup.relink(before.name, [rule.name])
        return wire.UpdateRuleResponse(rule=_described_rule(rule, lineup))

    @_in_a_thread
    def DeleteRule(self, request: wire.DeleteRuleRequest) -> wire.DeleteRuleResponse:
        with self._roster.changing(f"Rule deleted: {request.name}", request.client) as lineup:
            lineup.rules.remove(rule := lineup.rule(request.name))
            lineup.relink(rule.name, [])
        return wire.DeleteRuleResponse()

    def _changed(self, before: Agent | None, changes: wire.AgentDefinition, lineup: Lineup) -> Agent:
        given: dict[str, Any] = {
            field.name: list(value.names) if field.message_type else value for field, value in changes.ListFields()
        }
        if "tools_json" in given:
            given["tools"] = _tools_in(str(given.pop("tools_json")))
        if "rules" in given:
            given["rules"] = [lineup.rule(name).name for name in given["rules"]]
        for name in set(given.get("servers", ())).difference(before.servers if before else ()):
            self._servers.server(name)
        check_definition(agent := _valid(Agent, dict(before or {}) | given))
        return agent


def _tools_in(text: str) -> object:
    try:
        tools = json.loads(text.strip() or "[]")
    except (ValueError, RecursionError) as error:
        raise SaysoError(f"The tools are not valid JSON ({error}), so nothing was changed.") from error
    return [tools] if isinstance(tools, dict) else tools


def _valid(kind: type[Named], values: dict[str, Any]) -> Named:
    try:
        return kind.model_validate(values)
    except ValidationError as error:
        raise SaysoError(
            f"The {kind.__name__.lower()} is not valid, so nothing was changed. {explain(error)}."
        ) from error


def _described(agent: Agent, policy: Policy) -> wire.Agent:
    values = agent.model_dump(exclude={"built_in"}) | {"verbs": own_verbs(agent)}
    values["tools_json"] = json.dumps(values.pop("tools"), indent=2, ensure_ascii=False)
    fields: dict[str, Any] = {name: {"names": v} if isinstance(v, list) else v for name, v in values.items()}
    described = wire.Agent(
        definition=wire.AgentDefinition(**fields), built_in=agent.built_in, hindrance=hindrance(agent, policy)
    )
    for own in agent.tools:
        tool = own.as_tool(agent.name)
        described.tools.add(
            name=own.name,
            description=own.description,
            permission=_PERMISSIONS[policy.tool_permission(tool.id, tool.digest)],
            digest=tool.digest,
            steps_json=json.dumps(own.steps, ensure_ascii=False),
        )
    return described


def _described_rule(rule: Rule, lineup: Lineup) -> wire.StandingRule:
    return wire.StandingRule(
        **rule.model_dump(),
        agents=[agent.name for agent in lineup.agents if rule.name in agent.rules],
        applies=rule in lineup.rules_for(lineup.agents),
    )


def add_to(host: Host) -> None:
    agents_pb2_grpc.add_AgentServiceServicer_to_server(AgentServicer(host.core), host.server)
