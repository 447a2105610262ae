"""Making a new file from text or a table, in the format that its name calls for."""

import os
from collections.abc import Sequence

from saysod.child import ChildFailed, Limits
from saysod.documents import model
from saysod.documents.writers.formats import WRITERS, Content, Markdown, Plain, Rendering, letters_of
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
    return _save(rehearsal, path, Markdown(text))


def save_plain(rehearsal: Rehearsal, path: str, text: str) -> Entry:
    """For text in which * and _ are just signs."""
    return _save(rehearsal, path, Plain(text))


def save_table(rehearsal: Rehearsal, path: str, table: Table) -> Entry:
    if extension_in(path) not in WRITERS.keys() - {"txt"} or not table.header:
        return save_plain(rehearsal, path, table.answer)
    return save_blocks(rehearsal, path, [model.Table((tuple(table.header), *map(tuple, table.rows)))])


def save_blocks(rehearsal: Rehearsal, path: str, blocks: Sequence[model.Block]) -> Entry:
    """`path` has an extension of WRITERS."""
    return rehearsal.stage.new_document(path, rendered(rehearsal, path, model.Document(tuple(blocks))))


def _save(rehearsal: Rehearsal, path: str, content: Markdown | Plain) -> Entry:
    if extension_in(path) in WRITERS.keys() - {"md", "txt"}:
        return rehearsal.stage.new_document(path, rendered(rehearsal, path, content))
    return rehearsal.stage.new_document(path, content.text.encode(errors="surrogateescape"))


def rendered(rehearsal: Rehearsal, path: str, content: Content) -> bytes:
    """The bytes for a file at `path`, once the reader has found their text in them again."""
    progress, blobs = rehearsal.progress, rehearsal.stage.blobs
    rehearsal.stage.find(path)  # A stray path is refused before any work is done.
    progress.report("Writing")
    try:
        rendering: Rendering = rehearsal.services.child.call(
            "saysod.documents.writers.render:render",
            content,
            extension_in(path),
            split_name(os.path.basename(path))[0],
            limits=LIMITS,
            progress=progress,
            activity=f"Writing {path}",
        )
        if rendering.letters:
            with blobs.open(blob := blobs.put(rendering.content)) as file:
                found = rehearsal.stage.texts[blob] = rehearsal.services.reader.plain_text(path, file, progress)
            if lost := rendering.letters - letters_of(found):
                raise SaysoError(f"read back, it lacked the characters {listed(list(lost))}. Try another format.")
    except (Cancelled, ChildFailed):
        raise
    except SaysoError as error:
        raise SaysoError(f"{path} was not saved: {error}") from error
    for note in rendering.notes:
        rehearsal.note(f"{path}: {note}")
    return rendering.content
