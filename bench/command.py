"""Rehearsing a command that changes one file: in a workspace of 50,000 files, against one of 50."""

import os
import statistics
import sys
from dataclasses import replace

from bench.rig import daemon, report

_ROUNDS = 25
_COMMAND = {"verb": "run", "command": "echo more >> 0.txt"}
_WORKSPACES = {
    "small": [f"{n}.txt" for n in range(50)],
    "in 500 folders": ["0.txt", *(f"{n % 500}/{n}.txt" for n in range(1, 50_000))],
    "in one folder": [f"{n}.txt" for n in range(50_000)],
}


def main() -> bool:
    with daemon() as base:
        rigs = {name: replace(base, folder=base.folder / name) for name in _WORKSPACES}
        for name, rig in rigs.items():
            rig.write(dict.fromkeys(_WORKSPACES[name], "text\n"))
        os.sync()
        # Taking turns spreads the machine's moods evenly. The time runs from the request to the receipt.
        rounds = [{name: rig.apply(_COMMAND).to_result for name, rig in rigs.items()} for _ in range(_ROUNDS)]
    medians = {name: statistics.median(times[name] for times in rounds) for name in rigs}
    small = medians.pop("small")
    verdicts = [
        report(
            f"A one-file command among 50,000 files {name}, against 50 files",
            seconds / small,
            target=2,
            detail=f"{seconds * 1000:.0f} ms against {small * 1000:.0f} ms",
        )
        for name, seconds in medians.items()
    ]
    return all(verdicts)


if __name__ == "__main__":
    sys.exit(not main())
