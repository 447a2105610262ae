"""The gRPC server, on a socket that only its owner can reach."""

import asyncio
import fcntl
import gc
import os
import signal
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from importlib import import_module
from pkgutil import iter_modules
from urllib.parse import quote

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from sayso_api import v1
from sayso_api.locations import Locations
from sayso_api.v1 import (
    approvals_pb2_grpc,
    daemon_pb2_grpc,
    ledger_pb2_grpc,
    models_pb2_grpc,
    policy_pb2_grpc,
    tasks_pb2_grpc,
)
from saysod.api import features
from saysod.api.approvals import ApprovalServicer
from saysod.api.cards import Cards
from saysod.api.daemon import DaemonServicer
from saysod.api.errors import ErrorsAsStatus
from saysod.api.ledger import LedgerServicer
from saysod.api.models import ModelServicer
from saysod.api.policy import PolicyServicer
from saysod.api.tasks import TaskServicer
from saysod.errors import SaysoError
from saysod.model.local import LocalModel
from saysod.tasks.core import Core, ModelFactory

# A frozen client is dropped within about 15 seconds, so that it does not count as an approver.
_OPTIONS = [
    ("grpc.keepalive_time_ms", 5000),
    ("grpc.keepalive_timeout_ms", 10_000),
    ("grpc.http2.ping_timeout_ms", 10_000),
    ("grpc.http2.max_pings_without_data", 0),
    ("grpc.max_receive_message_length", 32 * 2**20),
]
# Cards are built on these. The default, 6 on two cores, is used up by a few searches, downloads or sign-ins.
_MOST_WORKERS = 64
_LOCK_ATTEMPTS = 5
_SECONDS_TO_SEND_RESULTS = 0.2


def run(locations: Locations, make_model: ModelFactory = LocalModel) -> bool:
    """Serve until stopped. False if another daemon is there already."""
    for folder in (locations.config, locations.state, locations.runtime):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if locations.runtime.stat().st_uid != os.getuid():
        raise SaysoError(f"{locations.runtime} belongs to another user. Have it removed, or set SAYSO_HOME.")
    with _sole_instance(locations) as alone:
        if alone:
            core = Core(locations, make_model)
            core.recover()
            gc.freeze()  # Or a task on many files has every imported module scanned, again and again.
            asyncio.run(_serve(core))
        return alone


@contextmanager
def _sole_instance(locations: Locations) -> Iterator[bool]:
    """A second gRPC server would silently take the socket over."""
    with locations.lock.open("a") as lock:
        for _ in range(_LOCK_ATTEMPTS):
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                time.sleep(0.02)  # A client holds it for an instant when it looks for a daemon.
            else:
                yield True
                return
        yield False


async def _serve(core: Core) -> None:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    loop.set_default_executor(ThreadPoolExecutor(_MOST_WORKERS))
    for number in (signal.SIGTERM, signal.SIGINT):
        loop.add_signal_handler(number, stopping.set)
    server = grpc.aio.server(interceptors=[ErrorsAsStatus()], options=_OPTIONS)
    tasks = _add_services(server, core, stopping)
    on_stop = ExitStack()
    for module in iter_modules(features.__path__, f"{features.__name__}."):
        import_module(module.name).add_to(features.Host(server, core, tasks.run, on_stop))
    await _add_health_and_reflection(server)
    umask = os.umask(0o177)
    try:
        server.add_insecure_port(f"unix:{quote(os.fsencode(core.locations.socket))}")
    finally:
        os.umask(umask)
    await server.start()
    await stopping.wait()
    await asyncio.to_thread(on_stop.close)
    await tasks.cancel_all()
    await server.stop(_SECONDS_TO_SEND_RESULTS)
    await tasks.cancel_all()  # Any that began meanwhile.
    await asyncio.to_thread(core.close)


def _add_services(server: grpc.aio.Server, core: Core, stopping: asyncio.Event) -> TaskServicer:
    cards = Cards()
    approvals = ApprovalServicer(core.approvals, cards)
    tasks = TaskServicer(core, cards, approvals.announce_receipt)
    approvals_pb2_grpc.add_ApprovalServiceServicer_to_server(approvals, server)
    tasks_pb2_grpc.add_TaskServiceServicer_to_server(tasks, server)
    daemon_pb2_grpc.add_DaemonServiceServicer_to_server(DaemonServicer(core, tasks.running, stopping.set), server)
    ledger = LedgerServicer(core.ledger, core.services.conversations)
    ledger_pb2_grpc.add_LedgerServiceServicer_to_server(ledger, server)
    policy_pb2_grpc.add_PolicyServiceServicer_to_server(PolicyServicer(core), server)
    models_pb2_grpc.add_ModelServiceServicer_to_server(
        ModelServicer(core.library, core.settings, core.model.unload), server
    )
    return tasks


async def _add_health_and_reflection(server: grpc.aio.Server) -> None:
    stubs = (module.name for module in iter_modules(v1.__path__, f"{v1.__name__}.") if module.name.endswith("_pb2"))
    services = [each.full_name for name in stubs for each in import_module(name).DESCRIPTOR.services_by_name.values()]
    checker = health.aio.HealthServicer()
    health_pb2_grpc.add_HealthServicer_to_server(checker, server)
    for service in ("", *services):
        await checker.set(service, health_pb2.HealthCheckResponse.SERVING)
    reflection.enable_server_reflection([*services, health.SERVICE_NAME, reflection.SERVICE_NAME], server)
