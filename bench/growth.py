"""How costs grow: 50,000 files against 5,000, and a start with a long past against a start with none.

Tasks are compared by the daemon's processor time, which other work on the machine disturbs least.
"""

import json
import os
import shutil
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import psutil

from bench.rig import Rig, daemon, report
from sayso.client import connect
from sayso_api.locations import Locations
from sayso_api.v1.ledger_pb2 import VerifyLedgerRequest
from saysod.ledger import records
from saysod.workspace import effects
from saysod.workspace.history import Commit, History

_FEW, _MANY = 5000, 50_000
_FILES_A_DAY = 25
_KINDS = ("pdf", "jpg", "txt", "csv", "zip")
_ALL = {"all": True}
_TASKS: dict[str, list[dict[str, object]]] = {
    "Finding by loose words": [{"verb": "find", "files": {"named": "reprot", "larger": "0 B", "newest": 3}}],
    "Finding duplicates": [{"verb": "find_duplicates", "files": _ALL}],
    "Sorting by day, then numbering": [
        {"verb": "organise", "files": _ALL, "by": "{modified}"},
        {"verb": "rename", "files": {"previous": True}, "to": "Paper {n}"},
    ],
    "Undoing that": [{"verb": "undo"}],
}
_RECORDS = 100_000
_COMMITS, _MOVES_IN_A_COMMIT = 100, 5000
_STARTS = 3


def _fill(folder: Path, files: int) -> None:
    """More files span more days, so the folders grow in number with them."""
    folder.mkdir()
    for number in range(files):
        path = folder / f"report {number}.{_KINDS[number % len(_KINDS)]}"
        path.write_text(str(number // 2))
        os.utime(path, (moment := 10**9 + number // _FILES_A_DAY * 86_400, moment))


def _processor_seconds(process: psutil.Process) -> float:
    return sum(sum(member.cpu_times()[:4]) for member in [process, *process.children(recursive=True)])


def _costs(files: int) -> Iterator[float]:
    with daemon() as empty:
        rig, process = Rig(empty.client, empty.folder / "papers"), psutil.Process(empty.client.status().pid)
        _fill(rig.folder, files)
        names = sorted(os.listdir(rig.folder))
        rig.apply({"verb": "calculate", "expression": "1 + 1"})  # What only a first task pays would flatter the ratio.
        for plan in _TASKS.values():
            before = _processor_seconds(process)
            rig.apply(*plan)
            yield _processor_seconds(process) - before
        if sorted(os.listdir(rig.folder)) != names:
            raise SystemExit("The undo did not restore the folder.")


def _with_more_files() -> list[bool]:
    what = f"{_MANY:,} files against {_FEW:,}"
    return [
        report(f"{task}, {what}", many / few, target=15, detail=f"{many:.2f} s against {few:.2f} s")
        for task, few, many in zip(_TASKS, list(_costs(_FEW)), list(_costs(_MANY)), strict=True)
    ]


def _write_a_long_past(state: Path, workspace: Path) -> None:
    """Straight into the files, since the daemon would sync each record."""
    shutil.rmtree(state)
    (state / "undo").mkdir(parents=True)
    previous = records.GENESIS
    with (state / "ledger.jsonl").open("wb") as ledger:
        for sequence in range(1, _RECORDS + 1):
            event = records.Event.REQUESTED if sequence % 2 else records.Event.FINISHED
            record = records.build(sequence, previous, f"{(sequence + 1) // 2:08x}", event, {}, {"request": "Tidy up"})
            ledger.write(records.encode(record))
            previous = record["hash"]
        head = {"version": 1, "sequence": _RECORDS, "hash": previous, "offset": ledger.tell()}
    (state / "ledger.head").write_text(json.dumps(head))
    history = History(state / "undo" / "history.sqlite")
    moves = effects.encode([(n, effects.Move(f"{n}.txt", f"Text/{n}.txt", n)) for n in range(_MOVES_IN_A_COMMIT)])
    for number in range(_COMMITS):
        history.begin(Commit(f"{number:08x}", str(workspace), time.time(), "Moved files", True, False), moves, None)
        history.finish(f"{number:08x}")


def _start_and_first_task(folder: Path) -> float:
    with connect() as client:
        Rig(client, folder).apply({"verb": "make_folder", "path": f"Made {time.time_ns()}"})
        seconds = _processor_seconds(psutil.Process(client.status().pid))
        client.stop_daemon()
    return seconds


def _median(measure: Callable[[], float]) -> float:
    return statistics.median(measure() for _ in range(_STARTS))


def _with_a_longer_past() -> bool:
    with daemon() as rig:
        rig.client.stop_daemon()
        fresh = _median(lambda: _start_and_first_task(rig.folder))
        _write_a_long_past(Locations.from_environment().state, rig.folder)
        aged = _median(lambda: _start_and_first_task(rig.folder))
        with connect() as client:
            verdict = client.ledger.VerifyLedger(VerifyLedgerRequest())
            client.stop_daemon()
    if verdict.problems or verdict.records <= _RECORDS:
        raise SystemExit(f"The daemon did not go on with the long ledger: {verdict}")
    what = f"A start and a first task after {_RECORDS:,} records and {_COMMITS * _MOVES_IN_A_COMMIT:,} undoable moves"
    return report(f"{what}, against none", aged / fresh, target=1.2, detail=f"{aged:.2f} s against {fresh:.2f} s")


if __name__ == "__main__":
    sys.exit(not all([*_with_more_files(), _with_a_longer_past()]))
