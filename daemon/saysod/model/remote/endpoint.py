"""Where a remote model is, and the key that belongs to that place."""

import os
from dataclasses import dataclass
from importlib.util import find_spec
from urllib.parse import urlsplit

from saysod import keys
from saysod.errors import SaysoError
from saysod.settings import Settings


@dataclass(frozen=True)
class Provider:
    title: str
    library: str
    back_end: str
    address: str = ""
    key_variable: str = ""
    """Empty if a key is optional."""

    @property
    def is_installed(self) -> bool:
        return bool(find_spec(self.library.partition(".")[0]) and find_spec(self.library))


PROVIDERS = {
    "openai": Provider("OpenAI", "openai", "openai_chat", "https://api.openai.com/v1", "OPENAI_API_KEY"),
    "claude": Provider("Claude", "anthropic", "claude", "https://api.anthropic.com", "ANTHROPIC_API_KEY"),
    "gemini": Provider(
        "Gemini", "google.genai", "gemini", "https://generativelanguage.googleapis.com", "GEMINI_API_KEY"
    ),
    "compatible": Provider("An OpenAI-compatible server", "openai", "openai_chat"),
}


@dataclass(frozen=True)
class Endpoint:
    provider: str
    address: str
    model: str = ""

    @staticmethod
    def at(provider: str, address: str, model: str = "") -> "Endpoint":
        address = address or PROVIDERS[provider].address
        lacks_version = PROVIDERS[provider].library == "openai" and not urlsplit(address).path
        return Endpoint(provider, address + "/v1" * lacks_version, model)

    @staticmethod
    def chosen(settings: Settings) -> "Endpoint | None":
        if not settings.remote_provider:
            return None
        return Endpoint.at(settings.remote_provider, settings.remote_address, settings.remote_model)

    @property
    def host(self) -> str:
        return urlsplit(self.address).netloc.lower()

    @property
    def label(self) -> str:
        return f"{self.model} at {self.host}"

    @property
    def is_encrypted(self) -> bool:
        return urlsplit(self.address).scheme == "https"

    @property
    def key_name(self) -> str:
        """The scheme, host and port are part of it, so a key is never found for any other server."""
        return f"remote {urlsplit(self.address).scheme}://{self.host}"

    @property
    def key_variable(self) -> str:
        """A provider's variable counts only at its own address."""
        provider = PROVIDERS[self.provider]
        return provider.key_variable if self.key_name == Endpoint(self.provider, provider.address).key_name else ""

    @property
    def key_is_in_environment(self) -> bool:
        return bool(os.environ.get(self.key_variable))

    @property
    def key_command(self) -> str:
        return f"`sayso remote key {self.provider}{f' --address {self.address}' * (not self.key_variable)}`"

    def stored_key(self) -> str:
        return (keys.read_key(self.key_name, self.key_variable) or "").strip()

    def key_to_send(self) -> str:
        """Raises unless all is there that a request needs. A compatible server may need neither key nor keyring."""
        provider = PROVIDERS[self.provider]
        if not provider.is_installed:
            raise SaysoError(f"The library {provider.library} is missing. Install Sayso with its `remote` extra.")
        try:
            key = self.stored_key()
        except SaysoError:
            if provider.key_variable:
                raise
            return ""
        if provider.key_variable and not key:
            raise SaysoError(f"There is no key for {self.host}, so nothing was sent. {self.key_command} stores one.")
        if key and not is_a_key(key):
            raise SaysoError(f"The key for {self.host} holds spaces or accents, so nothing was sent. Set it again.")
        return key


def is_a_key(text: str) -> bool:
    """Anything else could not go in a header, and the error would repeat it."""
    return 0 < len(text) <= 8192 and all("!" <= letter <= "~" for letter in text)
