"""Making a new file from text or a table, in the format that its name calls for."""

from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Table
from saysod.workspace.tree import Entry


def save_text(rehearsal: Rehearsal, path: str, text: str) -> Entry:
    return rehearsal.stage.new_document(path, text.encode(errors="surrogateescape"))


def save_table(rehearsal: Rehearsal, path: str, table: Table) -> Entry:
    return save_text(rehearsal, path, table.answer)
