"""20 clients run 1,000 tasks while some subscribers are frozen. The daemon must go on answering, and must not grow.

The tasks are ready plans, so no model runs. Each client has a connection and a folder of its own.
"""

import asyncio
import json
import os
import signal
import statistics
import subprocess
import sys
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Awaitable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from typing import NamedTuple, Self
from urllib.parse import quote

import grpc
import psutil

from bench.rig import Rig, daemon, report
from sayso_api.v1.approvals_pb2 import AnswerApprovalRequest as Answer
from sayso_api.v1.approvals_pb2 import WatchApprovalsRequest
from sayso_api.v1.approvals_pb2_grpc import ApprovalServiceStub
from sayso_api.v1.common_pb2 import TaskResult
from sayso_api.v1.daemon_pb2 import GetStatusRequest
from sayso_api.v1.daemon_pb2_grpc import DaemonServiceStub
from sayso_api.v1.ledger_pb2 import VerifyLedgerRequest
from sayso_api.v1.tasks_pb2 import CancelTaskRequest, RunTaskRequest
from sayso_api.v1.tasks_pb2_grpc import TaskServiceStub

_CLIENTS = 20
_ROUNDS = 5
_READING, _DEAF, _STOPPED = 3, 3, 2
_PROMPT_REPLY_SECONDS = 15  # After that, the command line says that the daemon does not answer.
_OPTIONS = [("grpc.default_authority", "localhost"), ("grpc.use_local_subchannel_pool", 1)]
_SMALL_WINDOW = [("grpc.http2.bdp_probe", 0)]  # Or gRPC would buffer megabytes for a client that reads nothing.
_WATCHER = "import sayso; list(sayso.watch('stopped'))"

_FILES = {f"{number}.txt": "Monday\n" * 50 for number in range(10)}
_MOVE = [{"verb": "move", "files": ["*.txt"], "to": "Done"}]
_EDIT = [{"verb": "replace_text", "files": ["*.txt"], "old": "Monday", "new": "Friday"}]
_UNDO = [{"verb": "undo"}]
_WRITE = [{"verb": "write", "path": "Note.md", "text": "# Rendered and parsed in a child process"}]
# A plan, what the client does with its card, and how that must end. Together they leave the folder as it was.
_ROUND = [
    (_MOVE, "approve", "done"),
    (_UNDO, "approve", "done"),
    (_EDIT, "deny", "denied"),
    (_EDIT, "cancel", "cancelled"),
    (_MOVE, "hang up", "hung up"),
    (_WRITE, "approve", "done"),
    ([{"verb": "read", "files": ["Note.md"]}], "", "done"),
    (_UNDO, "approve", "done"),
    ([{"verb": "move", "files": ["../*.txt"], "to": "Done"}], "", "refused"),
    ([{"verb": "find", "files": {"kind": "text"}}], "", "done"),
]


class _Footprint(NamedTuple):
    megabytes: float
    descriptors: int
    children: int
    threads: int

    @classmethod
    def of(cls, process: psutil.Process) -> Self:
        children = process.children(recursive=True)
        megabytes = sum(member.memory_info().rss for member in [process, *children]) / 1e6
        return cls(round(megabytes, 1), process.num_fds(), len(children), process.num_threads())


class _Load:
    def __init__(self, rig: Rig) -> None:
        self.rig = rig
        self.answer_times: defaultdict[str, list[float]] = defaultdict(list)
        self.cards_opened = 0
        self.cards_seen: Counter[int] = Counter()

    def channel(self, *options: tuple[str, int]) -> grpc.aio.Channel:
        socket = quote(os.fsencode(self.rig.client.locations.socket))
        return grpc.aio.insecure_channel(f"unix:{socket}", [*_OPTIONS, *options])

    async def timed(self, what: str, call: Awaitable[object]) -> None:
        start = time.perf_counter()
        await call
        self.answer_times[what].append(time.perf_counter() - start)

    async def round_of(self, client: int) -> None:
        async with self.channel() as channel:
            for plan, response, expected in _ROUND:
                if (ending := await self._task(channel, client, plan, response)).partition(":")[0] != expected:
                    raise SystemExit(f"{plan} should have ended as {expected}, but ended as {ending}")

    async def _task(self, channel: grpc.aio.Channel, client: int, plan: object, response: str) -> str:
        tasks, folder = TaskServiceStub(channel), os.fsencode(self.rig.folder / str(client))
        stream = tasks.RunTask(RunTaskRequest(workspace=folder, plan_json=json.dumps(plan), approver=True))
        while not (event := await stream.read()).HasField("result"):
            if not event.HasField("opened"):
                continue
            card = event.opened
            self.cards_opened += 1
            if response == "hang up":
                stream.cancel()
                return "hung up"
            if response == "cancel":
                await self.timed("cancel", tasks.CancelTask(CancelTaskRequest(task_id=card.task_id)))
            else:
                answer = Answer(id=card.id, digest=card.digest, answer=f"ANSWER_{response.upper()}")
                await self.timed("answer", ApprovalServiceStub(channel).AnswerApproval(answer))
        return f"{TaskResult.Status.Name(event.result.status).removeprefix('STATUS_').lower()}: {event.result.message}"

    async def keep_asking_for_the_status(self) -> None:
        async with self.channel() as channel:
            while True:
                await self.timed("status", DaemonServiceStub(channel).GetStatus(GetStatusRequest()))
                await asyncio.sleep(0.2)

    async def keep_reading(self, subscriber: int) -> None:
        async with self.channel() as channel:
            async for event in ApprovalServiceStub(channel).WatchApprovals(WatchApprovalsRequest(client="reading")):
                self.cards_seen[subscriber] += event.HasField("opened")

    @asynccontextmanager
    async def deaf_subscriber(self) -> AsyncIterator[None]:
        """Its connection stays alive, but it reads nothing."""
        async with self.channel(*_SMALL_WINDOW) as channel:
            stream = ApprovalServiceStub(channel).WatchApprovals(WatchApprovalsRequest(client="deaf"))
            await stream.read()
            yield

    async def wait_until(self, approvers: int | None = None) -> None:
        """Until no task is left, and there are so many approvers."""
        async with asyncio.timeout(120):
            while (status := self.rig.client.status()).tasks or approvers not in (None, len(status.approvers)):
                await asyncio.sleep(0.2)


@contextmanager
def _watching_process() -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen([sys.executable, "-c", _WATCHER]) as process:
        try:
            yield process
        finally:
            process.kill()


async def _run(load: _Load) -> tuple[list[_Footprint], list[str]]:
    """The footprint after each round, and the approvers that are left at the end."""
    process, footprints = psutil.Process(load.rig.client.status().pid), []
    async with AsyncExitStack() as stack:
        onlookers = [asyncio.create_task(load.keep_reading(subscriber)) for subscriber in range(_READING)]
        for _ in range(_DEAF):
            await stack.enter_async_context(load.deaf_subscriber())
        to_stop = [stack.enter_context(_watching_process()) for _ in range(_STOPPED)]
        await load.wait_until(approvers=_READING + _DEAF + _STOPPED)
        for watcher in to_stop:
            watcher.send_signal(signal.SIGSTOP)
        onlookers.append(asyncio.create_task(load.keep_asking_for_the_status()))
        for _ in range(_ROUNDS):
            await asyncio.gather(*map(load.round_of, range(_CLIENTS)))
            await load.wait_until()
            await asyncio.sleep(1)  # For the closed connections to be let go.
            footprints.append(_Footprint.of(process))
            print(f"After {len(footprints) * _CLIENTS * len(_ROUND):,} tasks: {footprints[-1]}", flush=True)
        for onlooker in onlookers:
            if not onlooker.cancel():
                raise SystemExit(f"A client that kept up was cut off: {onlooker.exception()}")
        return footprints, list(load.rig.client.status().approvers)


def _check_nothing_went_astray(load: _Load) -> None:
    files = {path: path.read_text() for path in load.rig.folder.rglob("*") if path.is_file()}
    if files != {load.rig.folder / str(c) / name: text for c in range(_CLIENTS) for name, text in _FILES.items()}:
        raise SystemExit("The folders are not as they were.")
    if problems := load.rig.client.ledger.VerifyLedger(VerifyLedgerRequest()).problems:
        raise SystemExit(f"The ledger is damaged: {problems[0]}")
    if list(load.cards_seen.values()) != [load.cards_opened] * _READING:
        raise SystemExit(f"Of {load.cards_opened} cards, the subscribers that read saw {dict(load.cards_seen)}.")


async def main() -> bool:
    with daemon() as rig:
        rig.write({f"{client}/{name}": text for client in range(_CLIENTS) for name, text in _FILES.items()})
        (first, *_, last), approvers = await _run(load := _Load(rig))
        _check_nothing_went_astray(load)
    late = sum(seconds > _PROMPT_REPLY_SECONDS for times in load.answer_times.values() for seconds in times)
    times = "; ".join(
        f"{len(own)} × {what}, median {statistics.median(own) * 1000:.0f} ms, slowest {max(own) * 1000:.0f} ms"
        for what, own in load.answer_times.items()
    )
    frozen = [name for name in approvers if name != "reading"]
    verdicts = [
        report("Calls that took too long to answer", late, target=0, unit="calls", detail=times),
        report("Frozen subscribers that still count as approvers", len(frozen), 0, "clients", ", ".join(frozen)),
        report("Memory after the last round, against the first", last.megabytes / first.megabytes, target=1.1),
        report("Descriptors gained", last.descriptors - first.descriptors, target=0, unit="descriptors"),
        report("Child processes gained", last.children - first.children, target=0, unit="processes"),
    ]
    return all(verdicts)


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
