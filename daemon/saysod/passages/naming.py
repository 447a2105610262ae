"""Where a summary or a deck is saved."""

import os

from saysod.documents.writers.formats import WRITERS
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.saving import extension_in


def path_for(rehearsal: Rehearsal, to: str | None, name: str, extension: str) -> str:
    """`to` is a file, with or without its extension, or a folder in which the file gets `name`."""
    if not to or to.endswith("/") or ((found := rehearsal.stage.find(to)) and found.is_folder):
        return os.path.join(to or "", f"{name}.{extension}")
    return to if extension_in(to) in WRITERS else f"{to}.{extension}"
