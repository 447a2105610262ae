import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from saysod.documents.model import Block, CellValue, Document, Place, Table, cell_text, header_position
from saysod.documents.parsers.formats import Format, format_named, names_a_picture, names_a_table
from saysod.documents.writers.formats import WRITERS, Original
from saysod.errors import Question
from saysod.gate.policy import Group
from saysod.selection.finder import Reach
from saysod.selection.selector import Selector
from saysod.selection.words import fold
from saysod.verbs.documents.converting import MOST_MERGED, merged, shown_blocks
from saysod.verbs.documents.ordering import in_reading_order
from saysod.verbs.files.editing import TextFile, is_editable
from saysod.verbs.files.table_editing import is_table
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.saving import extension_in, rendered
from saysod.verbs.verb import Name, Verb
from saysod.wording import listed
from saysod.workspace.tree import Entry


class Combine(Verb):
    """Put several documents into one, or the rows of several tables into one table."""

    verb = "combine"
    group = Group.DOCUMENTS
    changes_files = True

    files: Selector
    to: Name | None = None
    format: Literal["docx", "xlsx", "csv", "md", "txt", "pdf"] | None = None

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        reader = rehearsal.services.reader
        entries = rehearsal.select(
            self.files, Reach(suits=lambda e: reader.can_read(e.name) and not names_a_picture(e.name))
        )
        path = self.to or "Combined"
        if not extension_in(path):
            own = extension_in(entries[0].name)
            path += f".{self.format or (own if own in WRITERS else 'csv' if is_table(entries[0]) else 'txt')}"
        if names_a_table(path):
            entries = rehearsal.last_selected = list(filter(is_table, entries)) or entries
        if not 1 < len(entries) <= MOST_MERGED:
            raise Question(f"I combine from 2 to {MOST_MERGED} files, and found {listed([e.path for e in entries])}.")
        entries = in_reading_order(rehearsal, self.files, entries)
        if format_named(path) is Format.PDF:
            return Files([merged(rehearsal, entries, path)])
        rehearsal.note(f"In this order: {listed([os.path.basename(entry.path) for entry in entries], most=30)}.")
        if format_named(path) in (Format.TEXT, Format.MARKDOWN) and all(map(is_editable, entries)):
            texts = (TextFile.open(rehearsal.stage, entry).text for entry in entries)
            content = "".join(text if text.endswith("\n") else f"{text}\n" for text in texts).encode()
        else:
            if extension_in(path) not in WRITERS:
                raise Question(f"I cannot write {path}. Should it be {listed(list(WRITERS), 10, 'or')}?")
            rehearsal.note("Combining keeps the text, headings, lists and tables, but not pictures, fonts or layout.")
            for entry in entries:
                rehearsal.pass_on_warnings(entry, rehearsal.document(entry))
            blocks = [replace(block, place=Place()) for entry in entries for block in shown_blocks(rehearsal, entry)]
            whole = _stacked(blocks, entries) if all(map(is_table, entries)) else blocks
            content = rendered(rehearsal, path, Original(Document(tuple(whole)), Format.WORD))
        return Files([rehearsal.stage.new_document(path, content)])

    examples = """
Combine the chapters into one Word file
  combine(named="chapters", format="docx")
stack jan.csv, feb.csv and mar.csv into q1.csv
  combine(["jan.csv", "feb.csv", "mar.csv"], to="q1.csv")
Join all the text files into everything.txt
  combine(kind="txt", to="everything.txt")
Merge the spreadsheets in Branches into a single workbook
  combine(kind="spreadsheet", inside="Branches", format="xlsx")
concatenate intro.md and body.md
  combine(["intro.md", "body.md"])
Fasse die Protokolle zu einer einzigen Word-Datei zusammen, eins nach dem anderen
  combine(named="Protokolle", format="docx")
"""


def _stacked(blocks: Sequence[Block], entries: Sequence[Entry]) -> Iterator[Block]:
    """Under one header, whatever the order of each table's columns."""
    tables = [rows for block in blocks if isinstance(block, Table) and (rows := _from_the_header(block))]
    headers = [[fold(cell_text(value).strip()) for value in rows[0]] for rows in tables]
    if any(sorted(header) != sorted(headers[0]) for header in headers):
        names = listed([entry.path for entry in entries])
        raise Question(f"The tables in {names} do not all have the same columns. Which should be combined?")
    rows = [
        row if header == headers[0] else tuple(row[header.index(name)] for name in headers[0])
        for header, own in zip(headers, tables, strict=True)
        for row in own[1:]
    ]
    yield from (Table((own[0], *rows)) for own in tables[:1])


def _from_the_header(table: Table) -> list[tuple[CellValue, ...]]:
    """Without titles and empty rows."""
    rows = [row for row in table.rows if any(value is not None for value in row)]
    return rows[header_position(rows) :]
