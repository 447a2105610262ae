"""Sayso for programs: `do` a request, `apply` a plan, `undo` a task, or `watch` for cards and answer them.

result = sayso.apply([{"verb": "trash", "files": ["*.tmp"]}], "~/Downloads", approver=sayso.Card.approve)

`connect` gives the whole gRPC API.
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING

# gRPC reads this once, when it is imported. Its fork handlers can hang a process that starts the daemon.
os.environ["GRPC_ENABLE_FORK_SUPPORT"] = "0"

__all__ = ["Card", "Change", "ClientError", "Result", "apply", "connect", "do", "undo", "watch"]

if TYPE_CHECKING:
    from sayso.card import Card, Change
    from sayso.client import connect
    from sayso.errors import ClientError
    from sayso.library import Result, apply, do, undo, watch
else:

    def __getattr__(name):
        """Imports on first use, since the command line starts in this package too."""
        if name not in __all__:
            raise AttributeError(f"module 'sayso' has no attribute {name!r}")
        return getattr(import_module("sayso.errors" if name == "ClientError" else "sayso.library"), name)
