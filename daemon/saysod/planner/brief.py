"""What the planner is told of one task."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from saysod.gate.policy import Policy
from saysod.planner.thread import Thread
from saysod.progress import Progress
from saysod.settings import Settings
from saysod.toolservers.tool import Tool


@dataclass(frozen=True)
class Focus:
    """What the choice of agent means for planning."""

    agent: str = ""
    withheld: frozenset[str] = frozenset()
    """These verbs are treated like those that are switched off."""
    favoured: frozenset[str] = frozenset()
    """The agent's own. That it was asked makes them likelier."""
    readings: Mapping[str, str] = field(default_factory=dict)
    """Verbs whose likelihood goes to a favoured one too."""
    hidden: frozenset[str] = frozenset()
    """Those of them that give way to it altogether."""
    tools: Sequence[Tool] = ()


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
    focus: Focus = field(default_factory=Focus)
