from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import Field

from saysod.agents.agent import Agent
from saysod.agents.custom_tool import CustomTool
from saysod.child import Limits
from saysod.errors import Refusal, SaysoError
from saysod.gate.policy import Permission
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Verb
from saysod.wording import listed

_CHECKING = Limits(seconds=15, megabytes=500)
_NOT_ALONE = "Using a custom tool must be a task of its own, so nothing was done."


class UseTool(Verb):
    """Run a custom agent's own tool.

    It has no examples: the planner finds tools by their descriptions. The tool's permission and those of its steps
    all count, and the strictest wins.
    """

    verb = "use_tool"
    group = None
    leads = True

    agent: str
    tool: str
    arguments: dict[str, Any] = {}
    ask: bool = Field(default=False, description="Show a card even if the tool is on Allow")

    def whole_plan(self, plan: Sequence[Verb], rehearsal: Rehearsal) -> Sequence[Verb]:
        gate, agent = rehearsal.gate, rehearsal.services.roster.load().agent(self.agent)
        tool = self._tool(agent, rehearsal)
        known = tool.as_tool(agent.name)
        permission = gate.policy.tool_permission(known.id, known.digest)
        if permission is Permission.DENY:
            raise Refusal(f"{agent.name} has {tool.name} on Deny, so nothing was done. `sayso agents ask` lifts that.")
        steps = steps_of(tool, self._checked_arguments(tool, rehearsal))
        if list(plan) not in ([self], [self, *steps]):
            raise SaysoError(_NOT_ALONE)
        if self.ask or agent.imported or permission is Permission.ASK:
            gate.always_asks = True
            gate.asks_first = not any(step.changes() or step.acts_outside for step in steps)
        if gate.remit:
            gate.remit = replace(gate.remit, verbs=gate.remit.verbs | {step.verb for step in steps})
        return plan if plan[1:] else [self, *steps]

    def check(self, rehearsal: Rehearsal) -> None:
        if rehearsal.plan[0].verb != self.verb:
            raise SaysoError(_NOT_ALONE)

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        for step in rehearsal.plan[1:]:
            assert isinstance(step, Verb)
            rehearsal.results.append(step.rehearse(rehearsal))
        return rehearsal.results.pop()

    def _tool(self, agent: Agent, rehearsal: Rehearsal) -> CustomTool:
        if (remit := rehearsal.gate.remit) and remit.agent != agent.name:
            raise Refusal(f"{remit.agent} cannot use the tools of {agent.name}, so nothing was done.")
        if not agent.enabled:
            raise Refusal(f"{agent.name} is switched off, so nothing was done. `sayso agents enable` switches it on.")
        return tool_called(self.tool, agent)

    def _checked_arguments(self, tool: CustomTool, rehearsal: Rehearsal) -> dict[str, Any]:
        fault = rehearsal.services.child.call(
            "saysod.toolservers.validation:fault_in",
            self.arguments,
            tool.arguments | {"additionalProperties": False},
            limits=_CHECKING,
            progress=rehearsal.progress,
            activity=f"Checking the arguments of {tool.name}",
        )
        if fault:
            raise SaysoError(f"{tool.name} was not run, because the arguments do not fit: {fault}.")
        return self.arguments


def tool_called(name: str, agent: Agent) -> CustomTool:
    tools = {tool.name: tool for tool in agent.tools}
    if name not in tools:
        raise SaysoError(f"{agent.name} has no tool {name[:70]!r}. It has {listed(list(tools), 20) or 'none'}.")
    return tools[name]


def steps_of(tool: CustomTool, arguments: dict[str, Any]) -> list[Verb]:
    from saysod.verbs.plans import build_step  # It needs every verb, this one among them.

    steps = [build_step(call, number) for number, call in enumerate(tool.calls(arguments), 1)]
    if leading := [step.verb for step in steps if step.leads]:
        raise SaysoError(f"A tool's plan cannot hold {listed(leading)}.")
    return steps
