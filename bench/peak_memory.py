"""The most memory that all of Sayso's processes hold at once, beyond bare llama-cpp-python with the same context size.

Both sides are sampled alike, as resident memory. A library that several processes share thus counts once for each.
"""

import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import psutil

from bench.rig import bare_model, daemon, report, sayso
from bench.summary import paper

_TARGET_MEGABYTES = 600
_SECONDS_BETWEEN_SAMPLES = 0.03
_BARE_WORK = "llama('Here is a long story about a lighthouse.', max_tokens=16)"
_REGIONS = ("North", "South", "East", "West")
_REQUESTS = [
    "Move my payslips into a folder named Work",
    "What is the total amount for each region in sales.csv?",
    "Summarise the night buses PDF",
    "rename Wedding Speech.txt to Toast",
]


def _megabytes_by_process() -> list[float]:
    """Of all that this bench has started, largest first."""
    sizes = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            sizes.append(process.memory_info().rss / 1e6)
    return sorted(filter(None, sizes), reverse=True)


def _peak_during(work: Callable[[], object]) -> list[float]:
    samples, over = [], threading.Event()

    def sample() -> None:
        while not over.wait(_SECONDS_BETWEEN_SAMPLES):
            samples.append(_megabytes_by_process())

    sampler = threading.Thread(target=sample)
    sampler.start()
    try:
        work()
    finally:
        over.set()
        sampler.join()
    return max(samples, key=sum)


def _do(folder: Path, request: str) -> float:
    peak = _peak_during(lambda: sayso("do", "--yes", "--folder", folder, request, check=True))
    print(f"{sum(peak):6.0f} MB = {' + '.join(f'{size:.0f}' for size in peak)}  {request}", flush=True)
    return sum(peak)


def main() -> bool:
    bare = sum(_peak_during(lambda: subprocess.run(bare_model(_BARE_WORK), check=True)))
    sales = "".join(f"{_REGIONS[row % len(_REGIONS)]},{row * 37 % 1000}\n" for row in range(50_000))
    with daemon() as rig:
        rig.write(dict.fromkeys(["payslip january.txt", "payslip february.txt", "Wedding Speech.txt"], "text"))
        rig.write({"sales.csv": f"region,amount\n{sales}"})
        rig.write({"Night buses.pdf": paper("Night buses", "The night bus trial carried 61,200 passengers.")})
        peak = max(_do(rig.folder, request) for request in _REQUESTS)
    detail = f"{peak:,.0f} MB against {bare:,.0f} MB"
    return report("Peak memory beyond a bare model's", peak - bare, _TARGET_MEGABYTES, "MB", detail)


if __name__ == "__main__":
    raise SystemExit(not main())
