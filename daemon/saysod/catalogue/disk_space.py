"""The check that a disk has room."""

import shutil
from pathlib import Path

from saysod.errors import SaysoError
from saysod.wording import size_in_words

_HEADROOM_BYTES = 100_000_000  # The journal and the ledger may share this disk.


def require_space(folder: Path, size_bytes: int) -> None:
    needed, free = size_bytes + _HEADROOM_BYTES, shutil.disk_usage(folder).free
    if needed > free:
        raise SaysoError(
            f"This needs {size_in_words(needed)} of disk space, and {size_in_words(free)} is free. "
            "Free some, or set SAYSO_MODELS to a folder on another disk."
        )
