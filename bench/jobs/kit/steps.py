"""The steps that reference solutions are made of."""

import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path, PurePosixPath

import pypdf

from bench.jobs.kit.builders import Files, archive, render
from bench.jobs.kit.outcome import TRASH

Step = Callable[[Path], object]
Solver = Callable[[Path], str]


def do(*steps: Step, say: str = "Done.") -> Solver:
    def solve(folder: Path) -> str:
        for step in steps:
            step(folder)
        return say

    return solve


def reply(answer: str) -> Solver:
    return do(say=answer)


def put(files: Files) -> Step:
    def step(folder: Path) -> None:
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(render(name, content))

    return step


def move(targets: Mapping[str, str]) -> Step:
    def step(folder: Path) -> None:
        for name, target in targets.items():
            (folder / target).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).replace(folder / target)

    return step


def into(directory: str, names: Iterable[str]) -> dict[str, str]:
    return {n: str(PurePosixPath(directory, PurePosixPath(n).name)) for n in names}


def trash(*names: str) -> Step:
    return move({n: f"{TRASH}/{n}" for n in names})


def copy(targets: Mapping[str, str]) -> Step:
    return lambda folder: put({target: folder / name for name, target in targets.items()})(folder)


def pack(target: str, names: Sequence[str]) -> Step:
    return lambda folder: put({target: archive({n: folder / n for n in names})})(folder)


def merge(target: str, names: Sequence[str]) -> Step:
    def step(folder: Path) -> None:
        writer = pypdf.PdfWriter()
        for name in names:
            writer.append(folder / name)
        writer.write(folder / target)

    return step


def python(*argv: str) -> Step:
    return lambda folder: subprocess.run([sys.executable, *argv], cwd=folder, check=True, capture_output=True)
