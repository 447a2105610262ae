"""`sayso status`, with the daemon running, against a Python process that only imports gRPC."""

import statistics
import subprocess
import sys
import time
from pathlib import Path

from bench.rig import SAYSO, daemon, report

_ROUNDS = 25


def _seconds(*command: str | Path) -> float:
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def main() -> bool:
    with daemon():
        # In turns, so that a change of load falls on both alike.
        rounds = [(_seconds(SAYSO, "status"), _seconds(sys.executable, "-c", "import grpc")) for _ in range(_ROUNDS)]
    status, bare = map(statistics.median, zip(*rounds, strict=True))
    detail = f"medians of {_ROUNDS}: {status * 1000:.0f} ms against {bare * 1000:.0f} ms"
    return report("`sayso status` against importing gRPC", status / bare, target=2, detail=detail)


if __name__ == "__main__":
    raise SystemExit(not main())
