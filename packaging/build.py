"""Builds the packages into dist/: Sayso's wheel, the portable engine's wheel, and the .deb that holds both."""

import argparse
import shutil
import subprocess
import sys
import tempfile
import tomllib
from dataclasses import dataclass
from pathlib import Path

import deb
import engine

ROOT = Path(__file__).resolve().parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
EXTRAS = ",".join(extra for extra in PROJECT["optional-dependencies"] if extra != "dev")


@dataclass(frozen=True)
class Packages:
    wheel: Path
    engine: Path
    deb: Path


def build(folder: Path = ROOT / "dist") -> Packages:
    folder.mkdir(exist_ok=True)
    compiled = engine.portable_wheel(next(name for name in PROJECT["dependencies"] if name.startswith("llama-cpp")))
    with tempfile.TemporaryDirectory(prefix="sayso-build-") as scratch:
        subprocess.run([sys.executable, "-m", "pip", "-qq", "wheel", "--no-deps", "-w", scratch, ROOT], check=True)
        [built] = Path(scratch).glob("*.whl")
        wheel = Path(shutil.copy(built, folder))
        print("Packing the .deb.", flush=True)
        package = deb.pack(PROJECT, f"{wheel}[{EXTRAS}]", compiled, Path(scratch), folder)
    return Packages(wheel, Path(shutil.copy(compiled, folder)), package)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    try:
        packages = build()
    except subprocess.CalledProcessError:
        sys.exit("Building stopped, for the reason above.")
    for path in vars(packages).values():
        print(f"{path} ({path.stat().st_size / 1e6:.0f} MB)")


if __name__ == "__main__":
    main()
