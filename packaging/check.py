"""Installs Sayso outside the checkout in each way, has it do a job on the real model and undo it, and removes it again.

It needs a model (`make model`), and for the .deb, root or sudo. The git URL installs what is committed.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from build import EXTRAS, ROOT, Packages, build

AS_ROOT = [] if os.geteuid() == 0 else ["sudo"]
APT = [*AS_ROOT, "apt-get", "-qq", "--yes", "-o", "DPkg::Lock::Timeout=300"]
# Every module of the clients is imported, and Qt draws the icon, so a file or a library that is left out shows.
DESKTOP = """
import importlib, pkgutil, sayso
for module in pkgutil.walk_packages(sayso.__path__, "sayso."):
    importlib.import_module(module.name)
from sayso.desktop import application
assert not application.start().windowIcon().pixmap(32).isNull()
"""


@contextmanager
def from_wheel(packages: Packages, scratch: Path) -> Iterator[Path]:
    yield _environment_with(f"{packages.wheel}[{EXTRAS}]", packages, scratch)


@contextmanager
def from_git(packages: Packages, scratch: Path) -> Iterator[Path]:
    url = f"git+file://localhost{quote(str(ROOT))}"  # Debian 12's pip turns down a URL with no host.
    yield _environment_with(f"sayso[{EXTRAS}] @ {url}", packages, scratch)


@contextmanager
def from_deb(packages: Packages, scratch: Path) -> Iterator[Path]:
    if Path("/usr/bin/sayso").exists():
        sys.exit("Sayso's .deb is installed already, and this check would remove it. Remove it yourself first.")
    try:
        subprocess.run(
            [*APT, "install", "--no-install-recommends", packages.deb], stdout=subprocess.DEVNULL, check=True
        )
        yield Path("/usr/bin/sayso").resolve().parent
    finally:
        subprocess.run([*APT, "purge", "sayso"], stdout=subprocess.DEVNULL)
    if Path("/usr/lib/sayso").exists():
        sys.exit("Removing the .deb left files in /usr/lib/sayso.")


WAYS = {"wheel": from_wheel, "git": from_git, "deb": from_deb}


def try_desktop(programs: Path, scratch: Path) -> None:
    """The login entries go to a home of their own, out of reach of the user's systemd."""
    bare = {"HOME": str(scratch), "PATH": os.defpath, "LANG": "C.UTF-8", "QT_QPA_PLATFORM": "offscreen"}
    subprocess.run([programs / "python", "-c", DESKTOP], cwd=scratch, env=bare, check=True)
    said = subprocess.check_output([programs / "sayso", "service", "install"], cwd=scratch, env=bare, text=True)
    if said.count("starts at login") != 2:
        sys.exit(f"The daemon and the tray would not both start at login:\n{said}")


def try_job(programs: Path, scratch: Path) -> None:
    """The demo runs the `sayso` beside its Python. It fails unless its folder changes, and is then as it was."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    subprocess.run([programs / "python", ROOT / "scripts/demo.py", "--yes"], cwd=scratch, env=environment, check=True)


def check(way: str, packages: Packages) -> bool:
    print(f"\nInstalling from the {way}.", flush=True)
    start = time.monotonic()
    try:
        with tempfile.TemporaryDirectory(prefix="sayso-check-") as name, WAYS[way](packages, Path(name)) as programs:
            try_desktop(programs, Path(name))
            try_job(programs, Path(name))
    except subprocess.CalledProcessError as error:
        print(error, file=sys.stderr)
        return False
    print(f"The {way} passed in {time.monotonic() - start:.0f} seconds.", flush=True)
    return True


def _environment_with(requirement: str, packages: Packages, scratch: Path) -> Path:
    programs = scratch / "venv" / "bin"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", programs.parent], check=True)
    pip = [sys.executable, "-m", "pip", "-qq", "--python", programs / "python"]
    subprocess.run([*pip, "install", "--no-compile", packages.engine, requirement], cwd=scratch, check=True)
    return programs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=WAYS, action="append", help="check this way; may be repeated")
    ways = parser.parse_args().only or WAYS
    packages = build()
    results = {way: check(way, packages) for way in ways}
    print("", *(f"{way}: {'passed' if passed else 'FAILED'}" for way, passed in results.items()), sep="\n")
    sys.exit(not all(results.values()))


if __name__ == "__main__":
    main()
