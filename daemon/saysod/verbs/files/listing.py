"""Files, as an answer shows them."""

from collections.abc import Sequence

from saysod.verbs.rehearsal import Rehearsal
from saysod.wording import size_in_words
from saysod.workspace.tree import Entry

MOST_LISTED = 200


def listing(rehearsal: Rehearsal, entries: Sequence[Entry], sizes_folders: bool = False) -> str:
    shown = rehearsal.facts.dates(entries[:MOST_LISTED])
    lines = [
        f"{entry.path}/" + (f"  ({size_in_words(rehearsal.facts.size(entry))})" if sizes_folders else "")
        if entry.is_folder
        else f"{entry.path}  ({size_in_words(rehearsal.stage.size(entry))}, {date:%Y-%m-%d})"
        for entry, date in shown.items()
    ]
    if len(entries) > MOST_LISTED:
        lines.append(f"… and {len(entries) - MOST_LISTED:,} more. Narrow it down, or have the list saved to a file.")
    return "\n".join(lines)
