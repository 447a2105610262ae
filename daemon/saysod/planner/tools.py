"""Requests for an MCP server's tool."""

from saysod.hunches.request import Request
from saysod.planner.brief import Brief
from saysod.planner.retrieval import Hunch
from saysod.verbs.plans import Plan
from saysod.verbs.rehearsal import Services


class ToolPlanner:
    def __init__(self, services: Services) -> None:
        self._services = services

    def plan(self, request: Request, hunch: Hunch, brief: Brief) -> Plan | None:
        """None if the request is for Sayso's own verbs."""
        return None
