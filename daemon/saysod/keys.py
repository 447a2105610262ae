"""Secrets, in the desktop's keyring. Nothing falls back to a plain file."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import ModuleType

from saysod.errors import SaysoError

_SERVICE = "sayso"


def read_key(name: str, variable: str = "") -> str | None:
    """The environment variable, if it is set, spares the keyring."""
    if key := os.environ.get(variable):
        return key
    with _keyring(f" Or set {variable} for the daemon." if variable else "") as keyring:
        stored: str | None = keyring.get_password(_SERVICE, name)
        return stored


def store_key(name: str, key: str) -> None:
    with _keyring() as keyring:
        keyring.set_password(_SERVICE, name, key)


def remove_key(name: str) -> None:
    with _keyring() as keyring:
        if keyring.get_password(_SERVICE, name) is not None:
            keyring.delete_password(_SERVICE, name)


@contextmanager
def _keyring(way_round: str = "") -> Iterator[ModuleType]:
    import keyring
    from keyring.errors import KeyringError, NoKeyringError

    try:
        yield keyring
    except NoKeyringError as error:
        # The library remembers that it found none, even once one has started.
        with suppress(KeyError):
            keyring.backend.get_all_keyring.reset()
        keyring.core._keyring_backend = None
        raise SaysoError(
            f"There is no keyring to keep secrets in. Start one, such as GNOME Keyring or KWallet.{way_round}"
        ) from error
    except KeyringError as error:
        raise SaysoError(f"The keyring could not be used ({error}).{way_round}") from error
