"""The settings of remote models."""

import re
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, model_validator

from saysod.storage import StoredDocument

_ADDRESS = re.compile(r"(?i)https?://([a-z0-9][\w.-]*|\[[0-9a-f:.]+\])(:\d+)?(/[\w.~%/-]*)?", re.ASCII)


def server_address(typed: str) -> str:
    """The error does not repeat it, since it may hold a password."""
    address = typed.strip().rstrip("/").removesuffix("/chat/completions")
    try:
        if address and not (_ADDRESS.fullmatch(address) and urlsplit(address).port != 0):
            raise ValueError
    except ValueError:
        raise ValueError("an address is written like http://localhost:11434/v1, with no password or query") from None
    return address


def model_name(typed: str) -> str:
    if len(name := typed.strip()) > 200 or not name.isprintable():
        raise ValueError("a model's name is one line of up to 200 characters")
    return name


class RemoteSettings(StoredDocument):
    remote_provider: Literal["", "openai", "claude", "gemini", "compatible"] = Field(
        default="", description="openai, claude, gemini or compatible; empty for the model on this computer"
    )
    remote_model: Annotated[str, AfterValidator(model_name)] = Field(
        default="", description="The remote model, as its provider names it"
    )
    remote_address: Annotated[str, AfterValidator(server_address)] = Field(
        default="", description="The remote model's server; empty for the provider's own"
    )
    remote_timeout_seconds: float = Field(
        default=180, gt=0, le=3600, description="How long one reply from a remote model may take"
    )
    remote_thinking_tokens: int = Field(
        default=2048, ge=0, le=100_000, description="Room for a remote model to reason in, beyond its reply"
    )

    @model_validator(mode="after")
    def _check_it_is_whole(self) -> Self:
        if self.remote_provider and not self.remote_model:
            raise ValueError("A remote model needs a name, as in `sayso remote use PROVIDER MODEL`.")
        if self.remote_provider == "compatible" and not self.remote_address:
            raise ValueError("A compatible server needs an address, such as http://localhost:11434/v1.")
        return self
