from functools import partial
from itertools import groupby

from pydantic import Field

from saysod.forms import Several
from saysod.selection.lines import lines_holding
from saysod.selection.sections import Within
from saysod.selection.selector import Selector
from saysod.verbs.files.editing import is_word
from saysod.verbs.files.lines import edit_lines, with_lines
from saysod.verbs.files.table_editing import edit_table, is_table
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Name, Verb
from saysod.workspace.tree import Entry


class KeepLines(Verb):
    """Keep only the lines or rows that hold some text. A table's header stays."""

    verb = "keep_lines"
    changes_files = True
    edits = True

    files: Selector
    text: Several[Name] = Field(min_length=1)

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        def in_table(entry: Entry) -> Entry | None:
            return edit_table(rehearsal, entry, "keep_rows", self.text, Within(request=rehearsal.words))

        entries = rehearsal.select(self.files, with_lines(rehearsal, self.files, workbooks=True))
        edit = partial(self._kept, rehearsal.from_words)
        return edit_lines(rehearsal, entries, edit, '" and "'.join(self.text), in_table)

    def _kept(self, loosely: bool, entry: Entry, lines: list[str]) -> list[str] | None:
        found = [lines_holding(said, lines, loosely, entry.name) for said in self.text]
        kept = {at for own in found for at in own}
        for is_row, run in groupby(range(len(lines)), lambda at: is_word(entry) and "\t" in lines[at]):
            kept |= {rows[0]} if is_row and not kept.isdisjoint(rows := list(run)) else set()
        return [lines[at] for at in sorted(kept)] if all(found) and not is_table(entry) else None
