"""What passes between the daemon and a back end."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from saysod.model.interface import Message


@dataclass(frozen=True)
class Request:
    system: str
    turns: tuple[Message, ...]
    max_tokens: int
    """With the room for reasoning."""
    most_bytes: int
    """Of the reply itself. Past them, the stream is closed."""
    temperature: float | None
    schema: dict[str, Any] | None


class Ending(Enum):
    WHOLE = auto()
    CUT_OFF = auto()
    REFUSED = auto()


@dataclass(frozen=True)
class Answer:
    text: str
    ending: Ending


@dataclass(frozen=True)
class Failure:
    cause: str
    status: int = 0
    """The HTTP status, or 0 if there was no such answer."""
    retry_seconds: float | None = None


@dataclass(frozen=True)
class Fit:
    """How a reply stands to a grammar."""

    text: str
    is_whole: bool
    allowed: str
    """The longest beginning of `text` that the grammar allows."""
    ways_on: tuple[str, ...] = ()
    """What may follow that, if the ways are few. An empty one is the end of the reply."""
