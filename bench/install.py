"""The time to install the .deb, against `make install` in a fresh clone with nothing cached. Neither gets a model.

It compiles llama.cpp, and installs and removes the .deb, for which it needs root or sudo.
"""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bench.rig import report

_ROOT = Path(__file__).parents[1]
_APT = [*(["sudo"] if os.geteuid() else []), "apt-get", "-qq", "--yes", "-o", "DPkg::Lock::Timeout=300"]
_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
_TARGET = 0.2


def _timed(*command: str | Path, **variables: str) -> tuple[float, float]:
    """Seconds on the clock, and of processor time."""

    def clocks() -> tuple[float, float]:
        return time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    start = clocks()
    subprocess.run(command, env=os.environ | variables, stdout=subprocess.DEVNULL, check=True)
    end = clocks()
    return end[0] - start[0], end[1] - start[1]


def _from_deb() -> tuple[float, float]:
    if Path("/usr/bin/sayso").exists():
        sys.exit("Sayso's .deb is installed already, and this bench would remove it. Remove it yourself first.")
    subprocess.run([sys.executable, _ROOT / "packaging/build.py"], stdout=subprocess.DEVNULL, check=True)
    package = max(_ROOT.glob("dist/*.deb"), key=os.path.getmtime)
    try:
        return _timed(*_APT, "install", "--no-install-recommends", package)
    finally:
        subprocess.run([*_APT, "purge", "sayso"], stdout=subprocess.DEVNULL)


def _from_source() -> tuple[float, float]:
    with tempfile.TemporaryDirectory(prefix="sayso-bench-") as base:
        subprocess.run(["git", "clone", "--quiet", _ROOT, f"{base}/clone"], check=True)
        seconds = _timed("make", "-C", f"{base}/clone", "install", XDG_CACHE_HOME=base)
        # The engine is kept, which spares the next `make install` its compilation.
        shutil.copytree(f"{base}/sayso/wheels", _CACHE / "sayso/wheels", dirs_exist_ok=True)
    return seconds


def main() -> None:
    (deb, deb_work), (source, source_work) = _from_deb(), _from_source()
    detail = f"{deb:.0f} s against {source:.0f} s; in processor time, {deb_work:.0f} s against {source_work:.0f} s"
    report("Installing the .deb", deb / source, _TARGET, "of the source install", detail)


if __name__ == "__main__":
    main()
