"""A card's way to 50 subscribers, against its way to one. Each subscriber has a connection of its own."""

import asyncio
import json
import os
import statistics
import sys
import time
from contextlib import AsyncExitStack
from typing import NamedTuple
from urllib.parse import quote

import grpc

from bench.rig import Rig, daemon, report
from sayso_api.v1.approvals_pb2 import AnswerApprovalRequest as Answer
from sayso_api.v1.approvals_pb2 import Approval, WatchApprovalsRequest
from sayso_api.v1.approvals_pb2_grpc import ApprovalServiceStub
from sayso_api.v1.daemon_pb2 import UpdateSettingRequest
from sayso_api.v1.tasks_pb2 import RunTaskRequest

_MANY = 50
_ROUNDS = 8
_CARDS_IN_A_ROUND = 6
_FILES = {"notes.txt": "Monday\n"} | {f"{n}.log": "Monday\n" * 100 for n in range(200)}
_PLANS = {
    "A card of one move": [{"verb": "move", "files": ["notes.txt"], "to": "Done"}],
    "A card of 200 edits": [{"verb": "replace_text", "files": ["*.log"], "old": "Monday", "new": "Friday"}],
}
_OWN_CONNECTION = [("grpc.default_authority", "localhost"), ("grpc.use_local_subchannel_pool", 1)]
_TIMEOUT_SECONDS = 300


class _Times(NamedTuple):
    """Seconds until the last subscriber has the card."""

    from_proposal: float
    from_opening: float
    """Leaves out the rehearsal. The daemon gives this moment only to the millisecond."""


async def _times(rig: Rig, plan: object, subscribers: int) -> list[_Times]:
    target = f"unix:{quote(os.fsencode(rig.client.locations.socket))}"
    request = RunTaskRequest(workspace=os.fsencode(rig.folder), plan_json=json.dumps(plan))
    async with AsyncExitStack() as stack:
        streams, times = [], []
        for _ in range(subscribers):
            channel = await stack.enter_async_context(grpc.aio.insecure_channel(target, _OWN_CONNECTION))
            streams.append(ApprovalServiceStub(channel).WatchApprovals(WatchApprovalsRequest(client="bench")))
            await streams[-1].read()
        for _ in range(_CARDS_IN_A_ROUND):
            arriving = asyncio.gather(*(stream.read() for stream in streams))
            await asyncio.sleep(0.01)  # Every subscriber now waits, as a real one would.
            start = time.time()
            task = rig.client.tasks.RunTask(request)
            cards: list[Approval] = [event.opened for event in await arriving]
            end, opened = time.time(), (cards[0].expire_time.ToMilliseconds() + 0.5) / 1000 - _TIMEOUT_SECONDS
            times.append(_Times(end - start, end - opened))
            if not all(card == cards[0] and card.plan.total_changes for card in cards):
                raise SystemExit("The subscribers did not all get the card.")
            rig.client.approvals.AnswerApproval(Answer(id=cards[0].id, answer=Answer.ANSWER_DENY))
            list(task)
            await asyncio.gather(*(stream.read() for stream in streams))
    return times[1:]


async def _measure(rig: Rig, name: str) -> bool:
    runs: dict[int, list[_Times]] = {1: [], _MANY: []}
    for _ in range(_ROUNDS):  # Taking turns spreads the machine's moods evenly.
        for subscribers, times in runs.items():
            times += await _times(rig, _PLANS[name], subscribers)
    one, many = (_Times(*map(statistics.median, zip(*times, strict=True))) for times in runs.values())
    detail = (
        f"{many.from_proposal * 1000:.1f} ms against {one.from_proposal * 1000:.1f} ms from the proposal; "
        f"{many.from_opening * 1000:.1f} ms against {one.from_opening * 1000:.1f} ms without the rehearsal"
    )
    ratio = many.from_proposal / one.from_proposal
    return report(f"{name} reaching {_MANY} subscribers, against one", ratio, target=5, detail=detail)


async def main() -> bool:
    with daemon() as rig:
        rig.write(_FILES)
        timeout = UpdateSettingRequest(name="approval_timeout_seconds", value=str(_TIMEOUT_SECONDS))
        rig.client.daemon.UpdateSetting(timeout)
        return all([await _measure(rig, name) for name in _PLANS])


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
