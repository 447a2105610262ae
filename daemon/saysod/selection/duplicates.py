"""Files with the same bytes."""

import re
from collections.abc import Iterable

from saysod.selection.words import (
    fold,
)
from saysod.workspace.stage import Stage
from saysod.workspace.tree import Entry


def duplicate_sets(stage: Stage, entries: Iterable[Entry]) -> list[list[Entry]]:
    """Files with the same bytes. The one to keep is first: nearest the top, not named as a copy, oldest."""
    by_size: dict[int, list[Entry]] = {}
    for entry in entries:
        if size := stage.size(entry):
            by_size.setdefault(size, []).append(entry)
    suspects = [entry for alike in by_size.values() if len(alike) > 1 for entry in alike]
    by_digest: dict[str, list[Entry]] = {}
    for done, entry in enumerate(suspects):
        stage.progress.report("Comparing files", done, len(suspects))
        by_digest.setdefault(stage.digest(entry), []).append(entry)

    def claim(entry: Entry) -> tuple[int, bool, int, int]:
        is_copy = bool(re.search(r"\(\d+\)|\b(copy|copia|kopie|copie)\b", fold(entry.name)))
        return entry.path.count("/"), is_copy, stage.mtime_ns(entry) // 10**9, len(entry.name)

    return [sorted(twins, key=claim) for twins in by_digest.values() if len(twins) > 1]
