"""A service for each module here. The server calls its `add_to`, which registers it."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass

import grpc

from saysod.tasks.core import Core
from saysod.tasks.outcome import Outcome
from saysod.tasks.task import Task


@dataclass(frozen=True)
class Host:
    server: grpc.aio.Server
    core: Core
    run: Callable[[Task], Outcome]
    """Blocks. The task shows in the status, can be cancelled, and sends its receipt to the approvers."""
    on_stop: ExitStack
