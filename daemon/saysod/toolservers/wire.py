"""What the two ways to reach a server have in common."""

from abc import ABC, abstractmethod
from contextlib import AbstractAsyncContextManager

from mcp.client._transport import TransportStreams

from saysod.wording import size_in_words

LARGEST_MESSAGE = 16_000_000
TOO_LARGE = f"sent more than the limit of {size_in_words(LARGEST_MESSAGE)} at once"


class Wire(ABC):
    fault = ""
    """What went wrong beneath the protocol, worded to follow the server's name."""

    @abstractmethod
    def open(self) -> AbstractAsyncContextManager[TransportStreams]: ...

    @property
    def has_ended(self) -> bool:
        return False

    @property
    def last_words(self) -> str:
        return ""
