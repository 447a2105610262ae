"""What the agent that was asked may do. It is checked besides the policy, never in its place."""

from dataclasses import dataclass

from saysod.errors import Refusal
from saysod.gate.policy import CallsTool, Governed


@dataclass(frozen=True)
class Remit:
    agent: str
    verbs: frozenset[str]
    servers: frozenset[str] | None = None
    """None for all."""
    may_undo: str | None = None
    """The conversation's last task, which a correction takes back."""

    def check(self, step: Governed) -> None:
        if step.verb == "undo" and self.may_undo and getattr(step, "task", None) == self.may_undo:
            return
        if step.verb not in self.verbs:
            raise Refusal(f"{self.agent} does not have the verb {step.verb}, so nothing was done. Ask another agent.")
        if isinstance(step, CallsTool) and self.servers is not None:
            server = step.tool_id.partition("/")[0]
            if server not in self.servers:
                raise Refusal(f"{self.agent} is not linked to the server {server}, so nothing was done.")
