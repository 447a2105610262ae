"""Sizes as messages give them, and the check that a disk has room."""

import shutil
from pathlib import Path

from saysod.errors import SaysoError

_HEADROOM_BYTES = 100_000_000  # The journal and the ledger may share this disk.


def format_size(size_bytes: int) -> str:
    return f"{size_bytes / 1e9:,.1f} GB" if size_bytes >= 1e9 else f"{size_bytes / 1e6:.0f} MB"


def require_space(folder: Path, size_bytes: int) -> None:
    needed, free = size_bytes + _HEADROOM_BYTES, shutil.disk_usage(folder).free
    if needed > free:
        raise SaysoError(
            f"This needs {format_size(needed)} of disk space, and {format_size(free)} is free. "
            "Free some, or set SAYSO_MODELS to a folder on another disk."
        )
