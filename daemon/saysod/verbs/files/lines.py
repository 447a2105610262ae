"""Changing whole lines of text and Word files, which a few words point to."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from saysod.documents.parsers.formats import Format, format_named
from saysod.errors import NoMatch
from saysod.selection.finder import Reach
from saysod.selection.selector import Selector
from saysod.verbs.files.editing import TextFile, is_editable, is_word, replace_document
from saysod.verbs.files.table_editing import is_table, is_workbook
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files
from saysod.verbs.saving import LIMITS
from saysod.verbs.system.checking import check_edited_scripts
from saysod.wording import listed
from saysod.workspace.tree import Entry

Edit = Callable[[Entry, list[str]], list[str] | None]
"""Gives a file's new lines, or None if what it looks for is not there."""
TableEdit = Callable[[Entry], Entry | None]


def with_lines(rehearsal: Rehearsal, selector: Selector, workbooks: bool = False) -> Reach:
    """A plan that selects widely has never reached into office files."""
    is_meant = selector.described or selector.named or selector.kind

    def suits(entry: Entry) -> bool:
        is_office = (workbooks and is_workbook(entry)) or (bool(is_meant) and is_word(entry))
        return is_editable(entry) or (rehearsal.from_words and is_office)

    return Reach(suits=suits)


def edit_lines(
    rehearsal: Rehearsal, entries: Sequence[Entry], edit: Edit, sought: str = "", in_table: TableEdit | None = None
) -> Files:
    """Given `in_table`, that takes workbooks, and the CSV files for which `edit` has no answer."""
    changed = []
    for entry in entries:
        if in_table and is_workbook(entry):
            changed.append(in_table(entry))
        elif is_word(entry):
            changed.append(_in_word(rehearsal, entry, edit))
        elif (own := _in_text(rehearsal, entry, edit)) or not (in_table and is_table(entry)):
            changed.append(own)
        else:
            changed.append(in_table(entry))
    if not any(changed):
        where = listed([entry.path for entry in entries], 3, "or")
        raise NoMatch(f'I could not find "{sought}" in {where}, so nothing was changed.')
    check_edited_scripts(rehearsal)
    return Files(list(filter(None, changed)))


def lines_in(rehearsal: Rehearsal, file: TextFile) -> list[str]:
    """A table's row is one line, even if a cell has several."""
    body, has_rows = _body(file), format_named(file.entry.name) is Format.CSV
    breaks = re.finditer(r'(?<![^,;\t\r\n])"(?:[^"]|"")*"|(\r\n|\r|\n)' if has_rows else r"(\r\n|\r|\n)", body)
    ends = [found for found in breaks if found[1]]
    if any(found[1] != file.newline for found in ends):
        rehearsal.note(f"{file.entry.path} has line endings of several kinds. An edit makes them all like the first.")
    starts = [0, *(found.end() for found in ends)]
    return [body[start:end] for start, end in zip(starts, [*(found.start() for found in ends), None], strict=True)]


def _body(file: TextFile) -> str:
    return file.text.removesuffix("\n").removesuffix("\r")


def _in_text(rehearsal: Rehearsal, entry: Entry, edit: Edit) -> Entry | None:
    file = TextFile.open(rehearsal.stage, entry)
    if (lines := edit(file.entry, lines_in(rehearsal, file))) is None:
        return None
    return file.save(rehearsal.stage, file.newline.join(lines) + file.text[len(_body(file)) :] * bool(lines))


def _in_word(rehearsal: Rehearsal, entry: Entry, edit: Edit) -> Entry | None:
    lines = edit(entry, word_lines(rehearsal, entry))
    return None if lines is None else with_word_lines(rehearsal, entry, lines)


def word_lines(rehearsal: Rehearsal, entry: Entry) -> list[str]:
    rehearsal.document(entry)  # Names the cause if it cannot be read.
    lines: list[str] = _call(rehearsal, entry, "lines_of")
    return lines


def with_word_lines(rehearsal: Rehearsal, entry: Entry, lines: list[str]) -> Entry:
    return replace_document(rehearsal, entry, _call(rehearsal, entry, "rewritten", entry.path, lines))


def _call(rehearsal: Rehearsal, entry: Entry, function: str, *arguments: object) -> Any:
    with rehearsal.stage.open(entry) as file:
        target = f"saysod.documents.writers.word_lines:{function}"
        return rehearsal.services.child.call(target, file, *arguments, limits=LIMITS, progress=rehearsal.progress)
