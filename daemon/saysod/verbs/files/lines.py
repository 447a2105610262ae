"""Changing whole lines of text files, which a few words point to."""

import re
from collections.abc import Callable

from saysod.documents.parsers.formats import Format, format_named
from saysod.errors import NoMatch
from saysod.selection.finder import Reach
from saysod.selection.selector import Selector
from saysod.verbs.files.editing import TextFile, is_editable
from saysod.verbs.files.table_editing import is_table, is_workbook
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files
from saysod.verbs.system.checking import check_edited_scripts
from saysod.wording import listed
from saysod.workspace.tree import Entry

Edit = Callable[[TextFile, list[str]], list[str] | None]
"""Gives a file's new lines, or None if what it looks for is not there."""
TableEdit = Callable[[Entry], Entry | None]


def edit_lines(
    rehearsal: Rehearsal, selector: Selector, edit: Edit, sought: str = "", in_table: TableEdit | None = None
) -> Files:
    """Given `in_table`, that takes workbooks, and the CSV files for which `edit` has no answer."""

    def suits(entry: Entry) -> bool:
        return is_editable(entry) or bool(in_table and rehearsal.from_words and is_workbook(entry))

    entries, changed = rehearsal.select(selector, Reach(suits=suits)), list[Entry]()
    for entry in entries:
        if in_table and is_workbook(entry):
            changed += filter(None, [in_table(entry)])
            continue
        file = TextFile.open(rehearsal.stage, entry)
        body = file.text.removesuffix("\n").removesuffix("\r")
        if (lines := edit(file, _lines(rehearsal, file, body))) is not None:
            changed.append(file.save(rehearsal.stage, file.newline.join(lines) + file.text[len(body) :] * bool(lines)))
        elif in_table and is_table(entry):
            changed += filter(None, [in_table(entry)])
    if not changed:
        where = listed([entry.path for entry in entries], 3, "or")
        raise NoMatch(f'I could not find "{sought}" in {where}, so nothing was changed.')
    check_edited_scripts(rehearsal)
    return Files(changed)


def _lines(rehearsal: Rehearsal, file: TextFile, body: str) -> list[str]:
    """A table's row is one line, even if a cell has several."""
    has_rows = format_named(file.entry.name) is Format.CSV
    breaks = re.finditer(r'(?<![^,;\t\r\n])"(?:[^"]|"")*"|(\r\n|\r|\n)' if has_rows else r"(\r\n|\r|\n)", body)
    ends = [found for found in breaks if found[1]]
    if any(found[1] != file.newline for found in ends):
        rehearsal.note(f"{file.entry.path} has line endings of several kinds. An edit makes them all like the first.")
    starts = [0, *(found.end() for found in ends)]
    return [body[start:end] for start, end in zip(starts, [*(found.start() for found in ends), None], strict=True)]
