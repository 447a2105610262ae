"""What the rest of the daemon may ask of a language model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, Protocol

from saysod.errors import SaysoError
from saysod.progress import Progress


class Priority(IntEnum):
    """A waiting prompt with a lower value goes first."""

    PLANNING = 0
    READING = 1


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True)
class Prompt:
    messages: tuple[Message, ...]
    max_tokens: int
    grammar: str | None = None
    """In llguidance's Lark dialect, which can embed a JSON schema. None leaves the text free."""
    priority: Priority = Priority.READING
    rejected: tuple[str, ...] = ()
    """Earlier replies to this prompt; the next likeliest is wanted."""
    stable_messages: int = 0
    """So many leading messages recur in later prompts, and are worth keeping evaluated."""
    deliberate: bool = False
    """Back out of a reply where the grammar forces unlikely words, and count that against its probability."""
    temperature: float = 0
    form: str = ""
    """The grammar in words, for a model that is told it and not held to it. Empty shows it the grammar itself."""
    narrowed: str = ""
    """A stricter grammar that steers a local model. A remote one knows better than the guess behind it."""
    abridged: tuple[Message, ...] = ()
    """Fewer messages, which are enough under that grammar."""


@dataclass(frozen=True)
class Reply:
    text: str
    finished: bool = True
    """False if it stopped at `max_tokens`."""
    log_probability: float = 0.0


class ContextFull(SaysoError):
    """The prompt leaves no room for the reply."""


class Model(Protocol):
    @property
    def is_loaded(self) -> bool: ...

    def load(self, progress: Progress) -> None:
        """Ahead of the first prompt, which would otherwise do it."""

    def unload(self) -> None: ...

    def complete(self, prompt: Prompt, progress: Progress, on_text: Callable[[str], None] | None = None) -> Reply:
        """Block until the reply is whole. Cancelling `progress` frees the model within a batch of tokens."""

    def count_tokens(self, texts: Sequence[str], progress: Progress) -> list[int]: ...
