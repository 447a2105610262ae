"""What the planner is told of one task."""

from collections.abc import Collection
from dataclasses import dataclass

from saysod.gate.policy import Policy
from saysod.planner.thread import Thread
from saysod.progress import Progress
from saysod.settings import Settings


@dataclass(frozen=True)
class Brief:
    request: str
    thread: Thread
    names: Collection[str]
    """Of some files in the workspace. They help to check the model's calls; the model never sees them."""
    policy: Policy
    settings: Settings
    progress: Progress
    servers: Collection[str] | None = None
    """The MCP servers whose tools may be used. None for all."""
