"""A grouped sum over a million-row CSV file, through the daemon and with bare DuckDB."""

import random
import statistics
import threading
import time
from pathlib import Path

import duckdb
import psutil

from bench.rig import daemon, report

_ROWS = 1_000_000
_ROUNDS = 7
_SQL = "SELECT region, sum(amount) FROM {} GROUP BY region"


def _sales() -> str:
    pick = random.Random(1)
    rows = (
        f"2024-{pick.randint(1, 12):02}-{pick.randint(1, 28):02},{pick.choice(('North', 'South', 'East', 'West'))},"
        f"item {pick.randint(1, 500)},{pick.randint(1, 9)},{pick.randint(100, 99_999) / 100:.2f}\n"
        for _ in range(_ROWS)
    )
    return f"date,region,product,quantity,amount\n{''.join(rows)}"


def _bare(path: Path) -> tuple[float, list[tuple[str, float]]]:
    start = time.perf_counter()
    with duckdb.connect() as connection:
        sums = connection.execute(_SQL.format(f"'{path}'")).fetchall()
    return time.perf_counter() - start, sums


def _peak_bytes(process: psutil.Process, busy: threading.Thread) -> int:
    peak = 0
    while busy.is_alive():
        peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children(recursive=True))))
        time.sleep(0.005)
    return peak


def main() -> None:
    call = {"verb": "query", "files": ["sales.csv"], "sql": _SQL.format("t")}
    with daemon() as rig:
        rig.write({"sales.csv": _sales()})
        first = rig.apply(call).to_result
        bare, ours = [], []
        for _ in range(_ROUNDS):
            seconds, sums = _bare(rig.folder / "sales.csv")
            run = rig.apply(call)
            if not all(f"{region}: {total:,.2f}" in run.result.message for region, total in sums):
                raise SystemExit(f"The sums differ from {sums}: {run.result.message}")
            bare.append(seconds)
            ours.append(run.to_result)
        (busy := threading.Thread(target=rig.apply, args=[call])).start()
        peak = _peak_bytes(psutil.Process(rig.client.status().pid), busy)
    seconds, baseline = statistics.median(ours), statistics.median(bare)
    detail = f"{seconds:.2f} s against {baseline:.2f} s; {first:.2f} s with the start of the child process"
    met = [report("A grouped sum", seconds / baseline, 3, detail=detail), report("Its memory", peak / 1e9, 1, "GB")]
    raise SystemExit(not all(met))


if __name__ == "__main__":
    main()
