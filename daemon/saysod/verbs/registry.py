"""Every verb, by name."""

import importlib
import inspect
import pkgutil

from saysod import verbs
from saysod.verbs.verb import Verb


def _discover() -> dict[str, type[Verb]]:
    found: dict[str, type[Verb]] = {}
    for module in pkgutil.walk_packages(verbs.__path__, f"{verbs.__name__}."):
        if module.name.count(".") > 2:
            for _, member in inspect.getmembers(importlib.import_module(module.name), inspect.isclass):
                if not (issubclass(member, Verb) and "verb" in vars(member)):
                    continue
                if found.setdefault(member.verb, member) is not member:
                    raise TypeError(f"Two verbs are called {member.verb}.")
    return found


VERBS = _discover()
