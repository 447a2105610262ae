"""Changing cells, rows and columns of CSV files and workbooks."""

from collections.abc import Sequence

from saysod.documents.parsers.formats import Format, format_named, names_a_table
from saysod.errors import NoMatch
from saysod.selection.finder import Reach
from saysod.verbs.files.editing import NotText, TextFile, replace_document
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files
from saysod.verbs.saving import LIMITS
from saysod.wording import listed
from saysod.workspace.tree import Entry


def is_workbook(entry: Entry) -> bool:
    return format_named(entry.name) is Format.EXCEL


def is_table(entry: Entry) -> bool:
    return names_a_table(entry.name)


TABLES = Reach(suits=is_table)


def edit_tables(rehearsal: Rehearsal, entries: Sequence[Entry], sought: str, edit: str, *arguments: object) -> Files:
    """`edit` is one of `documents.writers.table_edits`."""
    changed = [own for entry in entries if (own := edit_table(rehearsal, entry, edit, *arguments))]
    if not changed:
        where = listed([entry.path for entry in entries], 3, "or")
        raise NoMatch(f"I could not find {sought} in {where}, so nothing was changed.")
    return Files(changed)


def edit_table(rehearsal: Rehearsal, entry: Entry, edit: str, *arguments: object) -> Entry | None:
    stage = rehearsal.stage

    def call(content: object) -> tuple[str | bytes, bool] | None:
        result: tuple[str | bytes, bool] | None = rehearsal.services.child.call(
            "saysod.documents.writers.table_edits:edited",
            *(entry.path, content, edit, *arguments),
            limits=LIMITS,
            progress=rehearsal.progress,
            activity=f"Editing {entry.path}",
        )
        return result

    if not is_table(entry):
        raise NotText(f"{entry.path} is neither a CSV file nor a workbook, so it was left as it is.")
    if not is_workbook(entry):
        file = TextFile.open(stage, entry)
        return file.save(stage, str(result[0])) if (result := call(file.text)) else None
    rehearsal.document(entry)  # Names the cause if it cannot be read.
    with stage.open(entry) as workbook:
        if not (result := call(workbook)):
            return None
    content, has_formulas = result
    assert isinstance(content, bytes)
    if has_formulas:
        rehearsal.note(f"The formulas of {entry.path} have no values until a spreadsheet program opens and saves it.")
    return replace_document(rehearsal, entry, content)
