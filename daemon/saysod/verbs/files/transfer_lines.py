"""Lines that go from one file into another."""

import re
from collections.abc import Sequence

from pydantic import Field

from saysod.documents import model
from saysod.documents.parsers.formats import names_a_table
from saysod.errors import NoMatch, Question
from saysod.forms import Several
from saysod.selection.described import is_file_name
from saysod.selection.finder import Reach
from saysod.selection.kinds import extension_of
from saysod.selection.lines import lines_holding
from saysod.selection.sections import Within
from saysod.selection.selector import Selector
from saysod.verbs.files.editing import TextFile, is_editable
from saysod.verbs.files.lines import edit_lines, lines_in
from saysod.verbs.files.partial_edit import PartialEdit
from saysod.verbs.files.table_editing import is_table
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result, Table
from saysod.verbs.saving import extension_in, save_plain, save_table
from saysod.verbs.verb import Name
from saysod.wording import listed
from saysod.workspace.tree import Entry


class _Transfer(PartialEdit):
    text: Several[Name] = Field(min_length=1)
    to: Name = Field(description="A file that gets them at its end, and is made if need be")

    def _target(self, rehearsal: Rehearsal) -> Entry | None:
        if (exact := rehearsal.stage.find(self.to)) or is_file_name(self.to) or not rehearsal.from_words:
            return exact
        try:
            return rehearsal.select(Selector(described=[self.to]), Reach(suits=is_editable))[0]
        except NoMatch:
            return None

    def _chosen(self, within: Within, entry: Entry, lines: Sequence[str]) -> list[int]:
        first = _header_of(lines) + 1 if is_table(entry) else 0
        below = [*[""] * first, *lines[first:]]
        found = {at for said in self.text for at in lines_holding(said, below, bool(within.request), entry.name)}
        return within.of(sorted(found), lines, entry.name)

    def _add(self, rehearsal: Rehearsal, target: Entry | None, taken: dict[Entry, list[str]]) -> Entry:
        """Each list starts with its file's header."""
        first, lines = next(iter(taken)), [line for own in taken.values() for line in own[1:]]
        headers = {own[0] for entry, own in taken.items() if is_table(entry)}
        file = TextFile.open(rehearsal.stage, target) if target else None
        if file and file.text.strip() and is_table(file.entry):
            headers.add((own := lines_in(rehearsal, file))[_header_of(own)])
        if len(headers) > 1:
            raise Question("Those tables have different columns, so the rows would not fit. Nothing was changed.")
        lines = lines if file and file.text.strip() else [*headers, *lines]
        if file:
            gap = "" if file.text.endswith(("\n", "\r")) or not file.text else file.newline
            return file.save(rehearsal.stage, file.text + gap + file.newline.join([*lines, ""]))
        path = self.to if extension_in(self.to) else f"{self.to}.{extension_of(first) if is_editable(first) else 'txt'}"
        if extension_in(path) == extension_of(first) and is_editable(first):
            source = TextFile.open(rehearsal.stage, first)
            return rehearsal.stage.new_document(path, source.encoded(source.newline.join([*lines, ""])))
        if headers and names_a_table(path):
            raise Question(f"The rows of {first.path} can only go into a file of its own type. Nothing was changed.")
        return save_plain(rehearsal, path, "\n".join([*lines, ""]))


def _header_of(lines: Sequence[str]) -> int:
    return model.header_position([re.split(r"[,;\t]", line) for line in lines])


class MoveLines(_Transfer):
    """Take the lines or rows that hold some text out of text and CSV files, and add them to another."""

    verb = "move_lines"

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        target, taken = self._target(rehearsal), dict[Entry, list[str]]()
        entries, within = self.select(rehearsal, Reach(suits=lambda entry: is_editable(entry) and entry is not target))

        def edit(entry: Entry, lines: list[str]) -> list[str] | None:
            if entry is target:
                raise Question(f"Those lines are in {entry.path} already. Which file should they go to?")
            if not (chosen := set(self._chosen(within, entry, lines))):
                return None
            taken[entry] = [lines[at] for at in (_header_of(lines), *sorted(chosen))]
            return [line for at, line in enumerate(lines) if at not in chosen]

        edit_lines(rehearsal, entries, edit, '" or "'.join(self.text))
        return Files([self._add(rehearsal, target, taken)])


class CopyLines(_Transfer):
    """Add the lines or rows that hold some text to another file."""

    verb = "copy_lines"

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        target, taken = self._target(rehearsal), dict[Entry, list[str]]()
        entries, within = self.select(rehearsal, Reach(suits=lambda e: rehearsal.facts.can_read(e) and e is not target))
        is_a_new_table = len(entries) == 1 and is_table(entries[0]) and not target and is_file_name(self.to)
        if is_a_new_table and (saved := self._as_a_table(rehearsal, entries[0], within)):
            return Files([saved])
        for entry in entries:
            if is_editable(entry):
                lines = lines_in(rehearsal, TextFile.open(rehearsal.stage, entry))
            else:
                lines = rehearsal.document(entry).plain_text().splitlines()
            if chosen := self._chosen(within, entry, lines):
                taken[entry] = [lines[at] for at in (_header_of(lines), *chosen)]
        if not taken:
            where = listed([entry.path for entry in entries], 3, "or")
            raise NoMatch(f"I could not find {listed(self.text, last='or')} in {where}, so nothing was changed.")
        return Files([self._add(rehearsal, target, taken)])

    def _as_a_table(self, rehearsal: Rehearsal, entry: Entry, within: Within) -> Entry | None:
        tables = [block.rows for block in rehearsal.document(entry).blocks if isinstance(block, model.Table)]
        if len(tables) != 1:
            return None
        rows = tables[0][model.header_position(tables[0]) :]
        lines = [", ".join(map(model.cell_text, row)) for row in rows]
        if not (chosen := self._chosen(within, entry, lines)):
            return None
        header, text = list(map(model.cell_text, rows[0])), "".join(f"{lines[at]}\n" for at in chosen)
        return save_table(rehearsal, self.to, Table(header, [rows[at] for at in chosen], text))
