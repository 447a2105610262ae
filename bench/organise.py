"""Organising 10,000 files from a ready plan, commit and ledger included, against a bare os.rename loop."""

import os
import statistics
import time
from pathlib import Path

from bench.rig import daemon, report

_FILES = 10_000
_ROUNDS = 5
_FOLDERS = {"pdf": "PDFs", "jpg": "Images", "txt": "Text", "csv": "Spreadsheets", "zip": "Archives"}


def _fill(folder: Path) -> dict[str, str]:
    """Returns the subfolder that each file belongs in."""
    extensions = list(_FOLDERS)
    places = {}
    for number in range(_FILES):
        extension = extensions[number % len(extensions)]
        places[f"file {number}.{extension}"] = _FOLDERS[extension]
        (folder / f"file {number}.{extension}").touch()
    return places


def _bare_loop(folder: Path, places: dict[str, str]) -> float:
    """Leaves the folder as it was."""
    moves = [(f"{folder}/{name}", f"{folder}/{place}/{name}") for name, place in places.items()]
    start = time.perf_counter()
    for place in _FOLDERS.values():
        os.mkdir(folder / place)
    for source, target in moves:
        os.rename(source, target)
    seconds = time.perf_counter() - start
    for source, target in moves:
        os.rename(target, source)
    for place in _FOLDERS.values():
        os.rmdir(folder / place)
    return seconds


def main() -> None:
    bare, organised, undone = [], [], []
    with daemon() as rig:
        places = _fill(rig.folder)
        for _ in range(_ROUNDS):
            os.sync()
            bare.append(_bare_loop(rig.folder, places))
            os.sync()  # Or the commit's syncs would pay for the loop's renames too.
            organised.append(rig.apply({"verb": "organise", "files": {"all": True}, "by": "{kind}"}).to_result)
            if not all((rig.folder / place / name).exists() for name, place in places.items()):
                raise SystemExit("Some files are not where they belong.")
            undone.append(rig.undo().to_result)
    loop, task, undo = map(statistics.median, (bare, organised, undone))
    detail = f"medians of {_ROUNDS}: {task:.2f} s against {loop:.3f} s; the undo took {undo:.2f} s"
    report(f"Organising {_FILES:,} files", task / loop, target=10, unit="times a bare rename loop", detail=detail)


if __name__ == "__main__":
    main()
