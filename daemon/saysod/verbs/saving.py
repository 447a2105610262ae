"""Making a new file from text, a table or a document's blocks, in the format that its name calls for."""

import os
from collections.abc import Sequence

from saysod.child import ChildFailed, Limits
from saysod.documents import model
from saysod.documents.writers.formats import WRITERS, Rendering, letters_of
from saysod.errors import Cancelled, SaysoError
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Table
from saysod.wording import listed
from saysod.workspace.stage import split_name
from saysod.workspace.tree import Entry

LIMITS = Limits(seconds=180, megabytes=1500)


def extension_in(path: str) -> str:
    """In lower case, without the dot."""
    return split_name(os.path.basename(path))[1][1:].lower()


def save_text(rehearsal: Rehearsal, path: str, text: str) -> Entry:
    """`text` is Markdown. A format that has no writer of its own gets it as it is."""
    return _save_text(rehearsal, path, text, is_markdown=True)


def save_plain(rehearsal: Rehearsal, path: str, text: str) -> Entry:
    """For text in which * and _ are just signs."""
    return _save_text(rehearsal, path, text, is_markdown=False)


def save_table(rehearsal: Rehearsal, path: str, table: Table) -> Entry:
    if extension_in(path) not in WRITERS.keys() - {"txt"} or not table.header:
        return save_plain(rehearsal, path, table.answer)
    # As in Markdown, the first row is the header, whatever it holds.
    rows = (tuple(table.header), *map(tuple, table.rows))
    return save_blocks(rehearsal, path, [model.Table(rows, model.Place(line=1))])


def save_blocks(rehearsal: Rehearsal, path: str, blocks: Sequence[model.Block], cells_are_text: bool = False) -> Entry:
    """If `cells_are_text`, a workbook gets the numbers and dates that they spell."""
    return _save(rehearsal, path, "render", blocks, cells_are_text)


def _save_text(rehearsal: Rehearsal, path: str, text: str, is_markdown: bool) -> Entry:
    if extension_in(path) in WRITERS.keys() - {"md", "txt"}:
        return _save(rehearsal, path, "render_text", text, is_markdown)
    return rehearsal.stage.new_document(path, text.encode(errors="surrogateescape"))


def _save(rehearsal: Rehearsal, path: str, function: str, *content: object) -> Entry:
    rehearsal.stage.find(path)  # A stray path is refused before any work is done.
    rehearsal.progress.report("Writing")
    try:
        rendering: Rendering = rehearsal.services.child.call(
            f"saysod.documents.writers.render:{function}",
            extension_in(path),
            split_name(os.path.basename(path))[0],
            *content,
            limits=LIMITS,
            progress=rehearsal.progress,
            activity=f"Writing {path}",
        )
    except (Cancelled, ChildFailed):
        raise
    except SaysoError as error:
        raise SaysoError(f"{path} was not saved: {error}") from error
    entry = rehearsal.stage.new_document(path, rendering.content)
    if rendering.letters and (lost := rendering.letters - letters_of(rehearsal.document(entry).plain_text())):
        raise SaysoError(
            f"{path} was not saved: read back, it lacked some of its text (the characters {listed(list(lost))}). "
            "Try another format."
        )
    for note in rendering.notes:
        rehearsal.note(f"{entry.path}: {note}")
    return entry
