"""Requests for an MCP server's tool.

Tools' descriptions are untrusted text, so they reach only two prompts. One can answer with nothing but a tool's name,
and the other with nothing but the arguments of the tool that it shows. Neither can write a call to any other verb.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from saysod.errors import Question
from saysod.gate.policy import Group, Permission
from saysod.hunches.request import Request
from saysod.model.embedding import Embedder
from saysod.model.interface import Model
from saysod.planner.brief import Brief
from saysod.planner.retrieval import Hunch
from saysod.planner.tool_arguments import fill_in, narrowed
from saysod.planner.tool_audit import audit
from saysod.planner.tool_choice import choose, shortlist
from saysod.planner.tool_schema import shape_of
from saysod.toolservers.tool import Tool
from saysod.verbs.plans import Plan, build_step
from saysod.verbs.rehearsal import Services
from saysod.verbs.tools.call_tool import CallTool
from saysod.wording import listed


class ToolPlanner:
    def __init__(self, services: Services) -> None:
        self._services = services

    def plan(self, request: Request, hunch: Hunch, brief: Brief) -> Plan | None:
        """None if the request is for Sayso's own verbs."""
        services, policy = self._services, brief.policy
        tools = [
            tool
            for tool in (services.tool_servers.tools() if policy.is_on(Group.MCP) else ())
            if (brief.servers is None or tool.server in brief.servers)
            and policy.tool_permission(tool.id) is not Permission.DENY
        ]
        return plan_call(services.model, services.embedder, tools, request, hunch, brief, date.today())


def plan_call(
    model: Model, embedder: Embedder, tools: Sequence[Tool], request: Request, hunch: Hunch, brief: Brief, today: date
) -> Plan | None:
    if not tools:
        return None
    offered = shortlist(embedder, tools, request, hunch, brief)
    if not (tool := choose(model, offered, request, brief.progress)):
        return None
    shape = narrowed(shape_of(tool.schema), request)
    given = fill_in(model, tool, shape, request, today, brief.settings.max_output_tokens, brief.progress)
    found = audit(given, shape, request.text, tool.description)
    if found.invented:
        brief.thread.begin(request.text, (), replace(brief.thread), is_a_correction=False)
        raise Question(f"For {tool.id}, what should {listed(found.invented)} be? Nothing was done.")
    # By allowing a tool, the user has vouched for its words. Any other that the model read may have swayed it.
    is_vouched_for = all(
        brief.policy.tool_permission(each.id, each.digest) is Permission.ALLOW for each in offered.tools
    )
    call = {"verb": CallTool.verb, "server": tool.server, "tool": tool.name, "arguments": found.arguments}
    return [build_step(call | {"ask": not (is_vouched_for and found.is_literal)}, 1)]
