"""Killing the daemon at seeded points in a commit, an undo and a recovery, and checking what each restart finds.

With --power-cuts, each kill also loses what was not synced. Run that as root, under `unshare --mount`.
"""

import argparse
import json
import os
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path

import grpc

from bench.crashing import chores
from bench.crashing.drives import Drive
from bench.crashing.victim import Victim
from bench.rig import Rig, Run, report
from sayso.client import Client
from sayso_api.locations import Locations
from sayso_api.v1.ledger_pb2 import VerifyLedgerRequest
from sayso_api.v1.policy_pb2 import UpdatePolicyRequest
from sayso_api.v1.tasks_pb2 import ListHistoryRequest

_PHASES = ("commit", "undo", "recovery of a commit", "commit", "undo", "recovery of an undo")


class Trial:
    """One seed's folder, plan, daemon and kills."""

    def __init__(self, seed: int, power_cuts: bool, tally: Counter[str], cleanup: ExitStack) -> None:
        self._chance, self._tally, self._cleanup = random.Random(seed), tally, cleanup
        self._phase = _PHASES[seed % len(_PHASES)]
        base, other = (Path(cleanup.enter_context(tempfile.TemporaryDirectory(dir=at))) for at in (None, "/dev/shm"))
        own = replace(Locations.from_environment(), config=base / "config", state=base / "state", runtime=base / "run")
        self._drives = [
            cleanup.enter_context(closing(Drive(folder, base / f"{number}.img")))
            for number, folder in enumerate((own.state, base / "drive", other) if power_cuts else ())
        ]
        self._folder, self._other = base / "drive/work", other / "elsewhere"
        self._other.mkdir()
        chores.furnish(self._folder, self._chance)
        for drive in self._drives:
            drive.flush()
        self._plan = chores.plan(self._folder, self._other, self._chance)
        self._victim = Victim(own, has_no_replace=self._chance.random() > 0.25)
        cleanup.callback(self._victim.kill)

    def run(self) -> None:
        self._start()
        grant = UpdatePolicyRequest(path={"path": os.fsencode(self._other), "access": "ACCESS_WRITE"})
        self._rig.client.policy.UpdatePolicy(grant)
        # A first run, unharmed, shows what "whole" is and how many calls there are to choose from.
        before = self._look()
        calls_to_commit, after = self._count_calls(self._apply), self._look()
        calls_to_undo = self._count_calls(self._undo)
        _expect(self._look(), before, "an unharmed undo")
        if self._phase.endswith("undo"):
            self._apply()
            self._crash_and_check(self._undo, calls_to_undo, absent=after, whole=before)
        else:
            self._crash_and_check(self._apply, calls_to_commit, absent=before, whole=after)

    def _crash_and_check(
        self, task: Callable[[], Run], calls: int, absent: chores.Snapshot, whole: chores.Snapshot
    ) -> None:
        self._victim.arm(self._chance.randint(1, calls))
        with suppress(grpc.RpcError):
            task()
        self._victim.wait_for_its_end()
        self._note_kill("an undo" if self._phase.endswith("undo") else "a commit")
        self._tally["found half done before the restart"] += self._look() not in (absent, whole)
        if self._phase.startswith("recovery"):
            self._kill_recoveries()
        self._start()
        task_id, is_done = self._check_records()
        self._tally["whole" if is_done else "absent"] += 1
        _expect(self._look(), whole if is_done else absent, "the restart")
        # Only carrying on shows that the bytes which left the folder are still in the undo store.
        self._rig.apply({"verb": "undo", "task": task_id}) if is_done else task()
        if self._drives:
            self._victim.kill()
            self._note_kill("the moment after a receipt")
            self._start()
        _expect(self._look(), absent if is_done else whole, "the next task")

    def _kill_recoveries(self) -> None:
        """Up to three in a row. How many calls a recovery makes is not known, so the last may get through."""
        most_calls = self._victim.fuse.calls
        for _ in range(3):
            self._victim.arm(self._chance.randint(1, max(most_calls * 2 // 3, 3)))
            if self._victim.start():
                self._victim.kill()
                return
            self._note_kill("a recovery")

    def _check_records(self) -> tuple[str, bool]:
        """The task that was killed, and whether the ledger says that it was done."""
        client = self._rig.client
        problems = client.ledger.VerifyLedger(VerifyLedgerRequest()).problems
        assert not problems, problems[0]
        records = [json.loads(record.json) for record in client.records()]
        task_id = [record["task"] for record in records if record["event"] == "requested"][-1]
        events = [(record["event"], record["facts"]) for record in records if record["task"] == task_id]
        names = [name for name, _ in events]
        assert names.count("finished") == 1 and names[-1] == "finished", f"the ledger ends with {names[-3:]}"
        assert not any(facts.get("remaining") for _, facts in events), "it was left part done"
        is_done = events[-1][1]["status"] == "done"
        assert names[-2] in (["committed"] if is_done else ["answered", "rolled_back"]), f"the ledger has {events[-2:]}"
        history = client.tasks.ListHistory(ListHistoryRequest(workspace=os.fsencode(self._folder))).tasks
        assert (task_id in [task.task_id for task in history]) == is_done, "the history and the ledger disagree"
        return task_id, is_done

    def _note_kill(self, where: str) -> None:
        self._tally[f"kills in {where}"] += 1
        for drive in self._drives:
            if self._chance.random() < 0.4:  # The kernel may have written one drive back, and not another.
                drive.flush()
            drive.cut_power()

    def _start(self) -> None:
        self._victim.arm()
        self._victim.start()
        self._rig = Rig(self._cleanup.enter_context(Client(self._victim.locations)), self._folder)

    def _count_calls(self, task: Callable[[], Run]) -> int:
        self._victim.arm()
        task()
        return self._victim.fuse.calls

    def _apply(self) -> Run:
        return self._rig.apply(*self._plan)

    def _undo(self) -> Run:
        return self._rig.undo()

    def _look(self) -> chores.Snapshot:
        return chores.snapshot(self._folder, self._other)


def _expect(found: chores.Snapshot, wanted: chores.Snapshot, when: str) -> None:
    wrong = sorted(str(path) for path in found.keys() | wanted.keys() if found.get(path) != wanted.get(path))
    assert not wrong, f"after {when}, these are not as they should be: {wrong[:4]}"


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--points", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--power-cuts", action="store_true")
    options = parser.parse_args()
    tally: Counter[str] = Counter()
    failures = 0
    for seed in range(options.first_seed, options.first_seed + options.points):
        try:
            with ExitStack() as cleanup:
                Trial(seed, options.power_cuts, tally, cleanup).run()
        except (AssertionError, SystemExit) as failure:  # The rig exits when a task is not done.
            failures += 1
            print(f"Seed {seed}: {failure}", flush=True)
    detail = ", ".join(f"{count} {what}" for what, count in sorted(tally.items()))
    return report(f"Of {options.points} seeded crashes", failures, target=0, unit="went wrong", detail=detail)


if __name__ == "__main__":
    sys.exit(not main())
