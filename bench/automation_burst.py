"""5,000 files dropped at once into a watched folder, against the same plan applied directly.

The cost is the daemon's processor time from the drop to the receipt, so it includes every event and every look at the
folder, but not the wait for the files to settle.
"""

import os
import statistics
import time
from collections import Counter
from pathlib import Path

import psutil

from bench.rig import Rig, daemon, report
from sayso.feed import Feed
from sayso_api.v1.approvals_pb2 import WatchApprovalsRequest
from sayso_api.v1.automations_pb2 import UpdateAutomationRequest
from sayso_api.v1.automations_pb2_grpc import AutomationServiceStub
from saysod.lookouts.settling import QUIET_SECONDS

_FILES = 5000
_ROUNDS = 3
_STEP = {"verb": "move", "files": {"kind": "pdf"}, "to": "Papers"}


def _drop(folder: Path, batch: int) -> list[str]:
    names = [f"scan {batch}-{number}.pdf" for number in range(_FILES)]
    for name in names:
        (folder / name).write_bytes(b"%PDF")
    return names


def _processor_seconds(rig: Rig) -> float:
    return sum(psutil.Process(rig.client.status().pid).cpu_times()[:2])


def _direct(rig: Rig, batch: int) -> tuple[float, float]:
    _drop(rig.folder, batch)
    before = _processor_seconds(rig)
    seconds = rig.apply(_STEP).to_result
    return _processor_seconds(rig) - before, seconds


def _watched(rig: Rig, batch: int) -> tuple[float, float]:
    with Feed(rig.client.approvals.WatchApprovals(WatchApprovalsRequest(client="bench"), timeout=300)) as feed:
        feed.take()
        before, names, handled = _processor_seconds(rig), _drop(rig.folder, batch), Counter[str]()
        dropped = time.perf_counter()
        while len(handled) < _FILES:
            receipt = feed.take().receipt
            seconds = time.perf_counter() - dropped - QUIET_SECONDS
            handled.update(os.fsdecode(change.before.relative) for change in rig.client.changes(receipt.card))
            del handled[""]
        time.sleep(QUIET_SECONDS + 2)  # The events of its own moves cost too, and a second run would show by now.
        if handled != Counter(names) or not feed.is_empty() or os.listdir(rig.folder) != ["Papers"]:
            raise SystemExit("Some files were not handled exactly once.")
        return _processor_seconds(rig) - before, seconds


def main() -> None:
    with daemon() as rig:
        watched = Rig(rig.client, rig.folder.with_name("watched"))
        watched.folder.mkdir()
        rule = watched.apply({"verb": "whenever"}, _STEP).result.task_id
        allow = UpdateAutomationRequest(id=rule, allow={"most_files": _FILES}, client="bench")
        AutomationServiceStub(rig.client.channel).UpdateAutomation(allow)
        rounds = [(*_direct(rig, batch), *_watched(watched, batch)) for batch in range(_ROUNDS)]
    direct, direct_wait, automatic, automatic_wait = map(statistics.median, zip(*rounds, strict=True))
    detail = (
        f"medians of {_ROUNDS}: {automatic:.2f} s of processor time against {direct:.2f} s; the receipt came "
        f"{automatic_wait:.2f} s after the {QUIET_SECONDS} s of settling, against {direct_wait:.2f} s"
    )
    report(f"{_FILES:,} files at once, each handled once", automatic / direct, 3, "times the plan's cost", detail)


if __name__ == "__main__":
    main()
