"""Temporary folders beside Sayso's state, which no workspace can overlap."""

import subprocess
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from sayso_api.locations import Locations

_first_use = threading.Lock()


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with _first_use:
        folder = Path(tempfile.mkdtemp(dir=_emptied_once(Locations.from_environment().state / "scratch")))
    try:
        yield folder
    finally:
        _remove(folder)


@cache
def _emptied_once(folder: Path) -> Path:
    """Of what a crash left behind."""
    _remove(folder)
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _remove(folder: Path) -> None:
    # A command can leave folders that their owner may not enter, nested deeper than shutil.rmtree can go.
    subprocess.run(["/bin/sh", "-c", '/bin/chmod -R u+rwx "$0"; /bin/rm -rf "$0"', folder], stderr=subprocess.DEVNULL)
