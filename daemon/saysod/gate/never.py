"""The never-do list."""

import re
import tomllib
from collections.abc import Container
from dataclasses import dataclass
from importlib.resources import files

from saysod.errors import Refusal


@dataclass(frozen=True)
class NeverRule:
    name: str
    description: str
    commands: list[str]


_STORED = tomllib.loads(files("saysod.gate").joinpath("never.toml").read_text())
NEVER = {name: NeverRule(name, **rule) for name, rule in _STORED.items() if name != "version"}


def must_ask(command: str, relaxed: Container[str]) -> bool:
    """Whether the command is on the list under a relaxed entry. Under any other, it is refused."""
    listed = [rule for rule in NEVER.values() if any(re.search(found, command, re.I) for found in rule.commands)]
    for rule in listed:
        if rule.name not in relaxed:
            raise Refusal(
                f"{rule.description} is on the never-do list, so the command was not run. "
                f"`sayso policy relax {rule.name}` has Sayso ask instead."
            )
    return bool(listed)
