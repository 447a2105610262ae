"""What the two ways to reach a server have in common."""

from abc import ABC, abstractmethod
from contextlib import AbstractAsyncContextManager
from typing import TYPE_CHECKING, TypeAlias

from saysod.wording import size_in_words

if TYPE_CHECKING:  # The SDK has no public name for this type, so nothing may need it at run time.
    from mcp.client._transport import TransportStreams

Streams: TypeAlias = "TransportStreams"

LARGEST_MESSAGE = 16_000_000
TOO_LARGE = f"sent more than the limit of {size_in_words(LARGEST_MESSAGE)} at once"


class Wire(ABC):
    fault = ""
    """What went wrong beneath the protocol, worded to follow the server's name."""

    @abstractmethod
    def open(self) -> AbstractAsyncContextManager[Streams]: ...

    @property
    def has_ended(self) -> bool:
        return False

    @property
    def last_words(self) -> str:
        return ""
