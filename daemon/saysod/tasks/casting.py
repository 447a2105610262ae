"""What follows from the agent that a task names, or from its naming none."""

from collections.abc import Iterable
from dataclasses import dataclass

from saysod.agents.agent import Agent
from saysod.agents.built_in import BUILT_IN, QUICK_ANSWER, READINGS, SPECIALITIES, SYSTEM, SYSTEM_GROUPS, WEB_SEARCH
from saysod.agents.roster import Lineup
from saysod.agents.voice import Voice
from saysod.errors import Refusal, SaysoError
from saysod.gate.policy import Group, Policy
from saysod.gate.remit import Remit
from saysod.planner.arguments import ONLY_TALK
from saysod.planner.brief import Focus
from saysod.verbs.agents.use_tool import UseTool
from saysod.verbs.conversation.cannot import Cannot
from saysod.verbs.plans import Plan
from saysod.verbs.registry import VERBS
from saysod.verbs.tools.call_tool import CallTool
from saysod.wording import listed

_SYSTEM_VERBS = frozenset(
    name
    for name, verb in VERBS.items()
    if verb.group not in (Group.WEB, Group.SCREEN, Group.MCP) and name not in (*SPECIALITIES, *ONLY_TALK, UseTool.verb)
)


def own_verbs(agent: Agent) -> list[str]:
    return sorted(_SYSTEM_VERBS) if agent.name == SYSTEM.name else agent.verbs


def hindrance(agent: Agent, policy: Policy) -> str:
    """Why it is not offered, if it is not."""
    groups = [VERBS[verb].group for verb in agent.verbs if verb in VERBS]
    needed = list(dict.fromkeys(SYSTEM_GROUPS if agent.name == SYSTEM.name else groups))
    if not agent.enabled:
        return f'{agent.name} is switched off. `sayso agents enable "{agent.name}"` switches it on.'
    if needed and not agent.tools and not any(map(policy.is_on, needed)):
        return (
            f"{agent.name} is not offered while {listed(list(map(str, needed)))} {'are' if needed[1:] else 'is'} off. "
            f"`sayso policy enable {needed[0]}` changes that."
        )
    return ""


def check_definition(agent: Agent) -> None:
    """For what an agent's own validation cannot know: which verbs there are."""
    if unknown := [verb[:40] for verb in agent.verbs if verb not in VERBS]:
        raise SaysoError(f"There is no verb called {listed(unknown)}. `sayso verbs` lists them.")
    for tool in agent.tools:
        for number, step in enumerate(tool.steps, 1):
            verb = VERBS.get(str(step.get("verb")))
            if not verb or verb.leads:
                raise SaysoError(f"Step {number} of the tool {tool.name} calls no verb that a tool can use.")
            given, fields = step.keys() - {"verb"}, verb.model_fields
            if odd := given - fields.keys():
                raise SaysoError(f"In the tool {tool.name}, {verb.verb} takes no {listed(sorted(odd))}.")
            if missing := [name for name, field in fields.items() if field.is_required() and name not in given]:
                raise SaysoError(f"In the tool {tool.name}, {verb.verb} needs {listed(missing)}.")


@dataclass(frozen=True)
class Cast:
    lineup: Lineup
    agent: Agent | None = None
    helpers: tuple[Agent, ...] = ()

    @classmethod
    def of(cls, name: str, lineup: Lineup, policy: Policy) -> "Cast":
        if not name:
            return cls(lineup)
        agent, system = lineup.agent(name), lineup.agent(SYSTEM.name)
        if cause := hindrance(agent, policy):
            raise Refusal(cause)
        return cls(lineup, agent, (system,) if agent.hands_over and not hindrance(system, policy) else ())

    @property
    def is_untrusted(self) -> bool:
        return bool(self.agent and self.agent.imported)

    @property
    def voice(self) -> Voice:
        rules = tuple(rule.text for rule in self.lineup.rules_for(self._members))
        if not (agent := self.agent):
            return Voice(rules)
        return Voice((*filter(None, [agent.system_prompt]), *rules), agent.temperature, agent.max_tokens)

    @property
    def servers(self) -> set[str] | None:
        """None for all. An agent that promises no tools, or no files, gets only those that it is linked to."""
        if self.agent and self.agent.name in (QUICK_ANSWER.name, WEB_SEARCH.name):
            return set(self.agent.servers)
        return self.lineup.linked("servers", self._members)

    @property
    def focus(self) -> Focus:
        if not (agent := self.agent):
            return Focus(withheld=frozenset(verb for each in self._switched_off for verb in self._only_its(each)))
        readings = READINGS.get(agent.name, {})
        return Focus(
            withheld=frozenset(VERBS.keys() - self._verbs(agent)),
            favoured=frozenset(agent.verbs),
            readings=readings,
            hidden=frozenset(verb for verb in readings if verb not in ONLY_TALK and not VERBS[verb].changes_files),
            tools=[tool.as_tool(agent.name) for tool in agent.tools],
            agent=agent.name,
        )

    def remit(self, last_task: str | None) -> Remit | None:
        if not (agent := self.agent):
            return None
        servers = None if self.servers is None else frozenset(self.servers)
        return Remit(agent.name, frozenset({*self._verbs(agent), CallTool.verb, UseTool.verb}), servers, last_task)

    def check(self, plan: Plan) -> None:
        """When the planner gives up, the cause may be the choice of agent and not a limit of Sayso's."""
        if not any(isinstance(step, Cannot) and not step.needs and not step.what for step in plan):
            return
        if self.agent and not self.helpers:
            raise Refusal(f"{self.agent.name} can't do that, so nothing was changed. `sayso agents` lists the others.")
        if not self.agent and (off := [agent.name for agent in self._switched_off]):
            raise Refusal(f"I can't do that, so nothing was changed. Switched off in `sayso agents`: {listed(off)}.")

    def at_work(self, plan: Plan) -> tuple[str, ...]:
        """The agent that was asked, and those whose verbs the plan uses."""
        verbs = [step.verb for step in plan if step.verb not in ONLY_TALK]
        if not self.agent:
            tool_owners = (step.agent for step in plan if isinstance(step, UseTool))
            owners = (next((a.name for a in BUILT_IN if verb in own_verbs(a)), "") for verb in verbs)
            return tuple(dict.fromkeys(tool_owners) or dict.fromkeys(filter(None, owners)))
        handed_over = _SYSTEM_VERBS.intersection(verbs) - set(own_verbs(self.agent))
        is_helped = handed_over and UseTool.verb not in verbs and self._handed(self.agent) >= handed_over
        return (self.agent.name, SYSTEM.name) if is_helped else (self.agent.name,)

    @property
    def _members(self) -> list[Agent]:
        return [self.agent, *self.helpers] if self.agent else self.lineup.agents

    @property
    def _switched_off(self) -> list[Agent]:
        return [agent for agent in self.lineup.agents if agent.built_in and not agent.enabled]

    def _only_its(self, agent: Agent) -> Iterable[str]:
        return set(agent.verbs).difference(*(own_verbs(each) for each in self.lineup.agents if each.enabled))

    def _handed(self, agent: Agent) -> frozenset[str]:
        """Web Search cannot have a file read, but what it found can be saved."""
        return _SYSTEM_VERBS if self.helpers else frozenset({"save"} if agent.name == WEB_SEARCH.name else ())

    def _verbs(self, agent: Agent) -> set[str]:
        return {*own_verbs(agent), *self._handed(agent), *ONLY_TALK, "answer"}
