"""100,000 operations of the stateful property test: plans, noes, edits by hand, undos in any order and restarts.

To fit in about ten minutes, this drives the daemon's core in this process and not over the socket, with the folder and
the state in /dev/shm. A restart builds a new core on the same state. tests/promises/test_properties.py is the short run
over a real socket. Usage: python -m bench.properties [OPERATIONS [SEED]]
"""

import gc
import json
import os
import resource
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from unittest import mock

from hypothesis import Phase, seed, settings
from hypothesis.stateful import run_state_machine_as_test

from bench.rig import report
from sayso_api.locations import Locations
from saysod.gate.approvals import Approval, Closed, Decision, Ending, Watcher
from saysod.progress import Progress
from saysod.tasks.core import Core
from saysod.tasks.task import Order, Task

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from promises.machine import UNHURRIED, Chores

_OPERATIONS = 100_000
# Shrinking a failure would take minutes.
_BATCH = settings(UNHURRIED, max_examples=25, stateful_step_count=60, phases=[Phase.generate])
_ENDINGS = {"approve": Ending.APPROVED, "deny": Ending.DENIED, "dismiss": Ending.DISMISSED}


class _Killed(BaseException):
    """Passes by every handler in the task, as a kill does."""


class _InProcess:
    def __init__(self, base: Path) -> None:
        shutil.rmtree(base, ignore_errors=True)
        with mock.patch.dict(os.environ, SAYSO_HOME=str(base / "home")):
            self._locations = Locations.from_environment()
        self.folder, self.state = base / "work", self._locations.state
        for folder in (self.folder, self.state, self._locations.config):
            folder.mkdir(parents=True)
        self.restart()

    def restart(self) -> None:
        self._core = Core(self._locations)
        self._core.recover()

    def run(self, calls: list[dict], answer: Callable | None) -> tuple[str, str, str]:
        task = Task(self._core, Order(str(self.folder), "bench", plan_json=json.dumps(calls)), Progress())

        def deliver(event: Approval | Closed) -> None:
            if isinstance(event, Approval):
                try:
                    said = answer([(change.kind, change.before, change.after) for change in event.card.changes])
                except Exception as failure:  # The task would report it as a fault of its own.
                    raise _Killed from failure
                if said == "crash":
                    raise _Killed
                dropping = Decision(Ending.REVISED, dropped=frozenset([said]))
                decision = Decision(_ENDINGS[said]) if said in _ENDINGS else dropping
                self._core.approvals.answer(event.id, event.card.digest, decision)

        try:
            with self._core.approvals.watching(Watcher("bench", deliver, task.id, approves=bool(answer))):
                outcome = task.run()
        except _Killed as killed:
            if killed.__cause__:
                raise killed.__cause__ from None
            return task.id, "", ""
        return task.id, outcome.status, outcome.message

    def events(self) -> list[tuple[str, str]]:
        return [(record["task"], record["event"]) for _, record in self._core.ledger.read()]

    def problems(self) -> list[str]:
        return self._core.ledger.verify().problems


def main(operations: int = _OPERATIONS, next_seed: int = 0) -> bool:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))  # A core keeps a file open for good.
    gc.freeze()
    tally, disagreements = Counter[str](), 0
    with tempfile.TemporaryDirectory(prefix="sayso-bench-", dir="/dev/shm") as base:
        while tally.total() < operations:
            print(f"{tally.total():,} operations so far, and seed {next_seed} is next", file=sys.stderr)
            machine = seed(next_seed)(lambda: Chores(_InProcess(Path(base, "run")), tally, most_restarts=3))
            try:
                run_state_machine_as_test(machine, settings=_BATCH)
            except AssertionError as disagreement:
                disagreements += 1
                print(f"Seed {next_seed} disagrees: {disagreement}", flush=True)
            next_seed += 1
    for kind, count in sorted(tally.items()):
        print(f"{count:8,}  {kind}")
    return report("Disagreements with the reference model", disagreements, 0, f"in {tally.total():,} operations")


if __name__ == "__main__":
    sys.exit(not main(*map(int, sys.argv[1:])))
