"""A file's content in another format, and the names for such files."""

import io
import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from itertools import groupby
from typing import Any, BinaryIO

from saysod.decoding import decode
from saysod.documents.model import Block, Code, Document, Role, Table, UnreadableDocument, cell_text
from saysod.documents.parsers.formats import MAX_FILE_MEGABYTES, Format, format_named, names_a_picture
from saysod.documents.writers.formats import Content, Markdown, Original, Plain
from saysod.errors import Cancelled, Question, Refusal, SaysoError
from saysod.selection.finder import Reach
from saysod.selection.labels import labels_like
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.saving import LIMITS, extension_in, rendered
from saysod.wording import listed
from saysod.workspace.stage import split_name
from saysod.workspace.tree import Entry

MOST_MERGED = 500

NewFile = tuple[str, bytes]

# Printing leaves these out, so whoever passes on a converted file does not expect them in it.
_PRIVATE = {Role.HIDDEN: "hidden slides or sheets", Role.COMMENT: "comments", Role.NOTES: "speaker notes"}
_WITH_LAYOUT = (Format.PDF, Format.WORD, Format.POWERPOINT, Format.HTML)


PICTURES = Reach(suits=lambda entry: names_a_picture(entry.name))


def with_extension(path: str, extension: str) -> str:
    return path if format_in(path) == extension else f"{path}.{extension}"


def format_in(name: str) -> str:
    return extension_in(name).replace("jpeg", "jpg")


def stem_for(entry: Entry, folder: str | None = None) -> str:
    """The path without its extension, beside the file or in `folder`."""
    return os.path.join(os.path.dirname(entry.path) if folder is None else folder, split_name(entry.name)[0])


def names_folder(rehearsal: Rehearsal, to: str) -> bool:
    return to.endswith("/") or bool((there := rehearsal.stage.find(to)) and there.is_folder)


def make_from_each(
    rehearsal: Rehearsal, entries: Sequence[Entry], make: Callable[[Entry], list[NewFile]]
) -> list[Entry]:
    """One file that fails does not hold up the others."""
    made: list[Entry] = []
    failures: list[SaysoError] = []
    for entry in entries:
        try:
            files = make(entry)
        except (Cancelled, Refusal):
            raise
        except SaysoError as error:
            failures.append(error)
            # A later step that trashes the originals must spare this one.
            rehearsal.last_selected = [other for other in rehearsal.last_selected if other is not entry]
            rehearsal.note(f"Left out: {error}")
        else:
            made += (rehearsal.stage.new_document(*file) for file in files)
    if not made:
        raise SaysoError("\n".join(map(str, failures[:10])))
    return made


def on_pages(rehearsal: Rehearsal, function: str, entry: Entry, *arguments: object) -> Any:
    """Calls a function of `pdf_pages` with the file."""
    with _open(rehearsal, entry) as file:
        return _call(rehearsal, f"pdf_pages:{function}", f"Reading {entry.path}", entry.path, file, *arguments)


def on_picture(rehearsal: Rehearsal, function: str, entry: Entry, *arguments: object) -> bytes:
    """Calls a function of `pictures` with the file. Empty if that had nothing to do."""
    if not names_a_picture(entry.name):
        raise SaysoError(f"{entry.path} is {format_named(entry.name)}, not a picture that Sayso can read.")
    with _open(rehearsal, entry) as file:
        made = _call(rehearsal, f"pictures:{function}", f"Reading {entry.path}", entry.path, file, *arguments)
    content, lost = made or (b"", [])
    if lost:
        rehearsal.note(f"Not kept from {entry.path}: its {listed(lost)}.")
    return bytes(content)


def merged(rehearsal: Rehearsal, entries: Sequence[Entry], path: str) -> Entry:
    """Other files become PDFs first. If one cannot, nothing is made, since a gap could go unnoticed."""
    if len(entries) > MOST_MERGED:
        raise SaysoError(f"That is {len(entries):,} files, and one PDF is made of at most {MOST_MERGED}.")
    with ExitStack() as opened:
        sources = [
            (entry.path, opened.enter_context(_open(rehearsal, entry)))
            if format_named(entry.name) is Format.PDF
            else (entry.path, io.BytesIO(converted(rehearsal, entry, path)[0][1]))
            for entry in entries
        ]
        content, page_count = _call(rehearsal, "pdf_pages:merge", "Merging", sources)
    rehearsal.note(f"{page_count:,} pages, in this order: {listed([entry.path for entry in entries], most=30)}.")
    return rehearsal.stage.new_document(path, content)


def converted(rehearsal: Rehearsal, entry: Entry, path: str, omitted: Sequence[str] = ()) -> list[NewFile]:
    """One file, except that each sheet of a workbook needs a CSV file of its own."""
    kind, extension = format_named(entry.name), extension_in(path)
    if names_a_picture(path) and extension != extension_in(entry.name):
        return [(path, on_picture(rehearsal, "converted", entry, extension))]
    if (
        not omitted
        and kind is format_named(path)
        and (kind is not Format.TEXT or extension_in(entry.name) == extension)
    ):
        raise SaysoError(f"{entry.path} is {kind} already.")
    if kind is Format.PICTURE and extension == "pdf":
        return [(path, on_pages(rehearsal, "from_picture", entry))]
    content = _content(rehearsal, entry, kind)
    content = _without_columns(content, omitted, entry) if omitted else content
    parts = [(path, content)]
    if extension == "csv" and isinstance(content, Original):
        parts = _tables_only(rehearsal, entry, content, path) or parts
    files = [(path, rendered(rehearsal, path, part)) for path, part in parts]
    if kind in _WITH_LAYOUT and extension in ("pdf", "docx", "pptx", "html"):
        rehearsal.note("Converting keeps the text, headings, lists and tables, but not pictures, fonts or layout.")
    if kind is Format.PDF and extension in ("csv", "xlsx"):
        rehearsal.note("A PDF has no cells, so the columns follow the gaps in its lines. Check them.")
    return files


def _content(rehearsal: Rehearsal, entry: Entry, kind: Format) -> Content:
    document = rehearsal.document(entry)
    rehearsal.pass_on_warnings(entry, document)
    if kind in (Format.MARKDOWN, Format.TEXT) and not document.warnings:
        with rehearsal.stage.open(entry) as file:
            text = str(decode(file.read()))
        if kind is Format.MARKDOWN:
            return Markdown(text)
        if extension_in(entry.name) in ("", "txt", "text"):
            return Plain(text)
        return Original(Document((Code(text.rstrip(), extension_in(entry.name)),)), kind)
    shown = Document(shown_blocks(rehearsal, entry))
    with rehearsal.stage.open(entry) as file:
        # Where commas part the cells, the decimal mark is hardly ever a comma too.
        has_commas = kind is Format.CSV and not set(file.read(1024)) & set(b";\t|")
    return Original(shown, kind, "." if has_commas else None)


def shown_blocks(rehearsal: Rehearsal, entry: Entry) -> tuple[Block, ...]:
    blocks = rehearsal.document(entry).blocks
    if private := dict.fromkeys(filter(None, (_PRIVATE.get(block.place.role) for block in blocks))):
        rehearsal.note(f"Left out of the copy of {entry.path}: its {listed(list(private))}.")
    if not (shown := tuple(block for block in blocks if block.place.role not in _PRIVATE)):
        raise SaysoError(f"{entry.path} has no text besides its {listed(list(private))}.")
    return shown


def _without_columns(content: Content, names: Sequence[str], entry: Entry) -> Content:
    """Each has to be found, since what is left out is often private."""
    blocks, found = list(content.document.blocks) if isinstance(content, Original) else [], set[str]()
    for position, block in enumerate(blocks):
        if isinstance(block, Table):
            header = list(map(cell_text, next((row for row in block.rows if sum(map(bool, row)) > 1), ())))
            columns = {column: name for name in names for column in labels_like(name, header)}
            rows = tuple(tuple(cell for at, cell in enumerate(row) if at not in columns) for row in block.rows)
            blocks[position] = replace(block, rows=rows, merges=()) if columns else block
            found.update(columns.values())
    if not isinstance(content, Original) or found != set(names):
        raise Question(f'{entry.path} has no column "{min(set(names) - found)}" to leave out. What is it called?')
    return replace(content, document=Document(tuple(blocks)))


def _tables_only(rehearsal: Rehearsal, entry: Entry, original: Original, path: str) -> list[tuple[str, Content]]:
    tables = [block for block in original.document.blocks if isinstance(block, Table)]
    if tables and len(tables) < len(original.document.blocks):
        rehearsal.note(f"Only the tables of {entry.path} go into CSV, and not its other text.")
    sheets = {sheet: tuple(group) for sheet, group in groupby(tables, lambda table: table.place.sheet or "")}
    return [
        (
            f"{path[: -len('.csv')]} - {sheet.replace('/', ' ')}.csv" if len(sheets) > 1 else path,
            Original(Document(group), original.kind),
        )
        for sheet, group in sheets.items()
    ]


def _open(rehearsal: Rehearsal, entry: Entry) -> BinaryIO:
    if rehearsal.stage.size(entry) > MAX_FILE_MEGABYTES * 2**20:
        raise UnreadableDocument(f"{entry.path} is larger than the limit of {MAX_FILE_MEGABYTES} MB.")
    return rehearsal.stage.open(entry)


def _call(rehearsal: Rehearsal, function: str, activity: str, *arguments: object) -> Any:
    return rehearsal.services.child.call(
        f"saysod.documents.writers.{function}",
        *arguments,
        limits=LIMITS,
        progress=rehearsal.progress,
        activity=activity,
    )
