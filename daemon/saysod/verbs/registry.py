"""Every verb, by name."""

import importlib
import inspect
import pkgutil

from saysod import verbs
from saysod.verbs.verb import Verb


def _discover() -> dict[str, type[Verb]]:
    found = {}
    for module in pkgutil.walk_packages(verbs.__path__, f"{verbs.__name__}."):
        if module.name.count(".") > 2:
            for _, member in inspect.getmembers(importlib.import_module(module.name), inspect.isclass):
                if issubclass(member, Verb) and "verb" in vars(member):
                    found[member.verb] = member
    return found


VERBS = _discover()
