"""What is stored of a conversation."""

from dataclasses import dataclass

COLUMNS = "conversation, task, time, status, is_talk, request, reply, remote_model"


@dataclass(frozen=True)
class Turn:
    """A request, and what Sayso said to it."""

    conversation: str
    task: str
    time: float
    status: str
    is_talk: bool
    """The reply is no tool's output, and settles no open question."""
    request: str
    reply: str
    remote_model: str = ""
    id: int = 0
    """Rises with each stored turn."""


@dataclass(frozen=True)
class Conversation:
    id: str
    workspace: str
    client: str
    updated: float
    title: str
    turns: int
