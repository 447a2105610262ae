import html
import os
import re
from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from saysod.documents.model import Block, Heading, Paragraph
from saysod.errors import Question
from saysod.forms import Form
from saysod.gate.policy import Group
from saysod.selection.described import roll_meant_by
from saysod.selection.labels import labels_like
from saysod.selection.selector import Selector
from saysod.verbs.documents.converting import converted
from saysod.verbs.files.editing import TextFile, is_office_text, reword
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.saving import extension_in, save_blocks
from saysod.verbs.verb import Name, Verb
from saysod.wording import listed
from saysod.workspace.stage import split_name
from saysod.workspace.tree import Entry

_MOST_ROWS = 200
_GAP = re.compile(r"\{\{[^{}\n]+\}\}|\{[^{}\n]+\}|\[[^][\n]+\]|<<[^<>\n]+>>|<[^<>\n]+>|«[^«»\n]+»")


class MailMerge(Verb):
    """Make a document for each row of a table: a template with its gaps such as {Name} filled, or a short text."""

    verb = "mail_merge"
    group = Group.DOCUMENTS
    changes_files = True

    using: Name = Field(description="The table. Its first column names the new files.")
    template: Name | None = None
    text: Name | None = Field(default=None, description="Stands below the row's first cell")
    marked: Name | None = Field(default=None, description="Only the rows that say this")
    format: Literal["pdf", "docx", "txt"] | None = None
    to: Annotated[str | None, Form.FOLDER] = None

    @model_validator(mode="after")
    def _has_content(self) -> Self:
        if bool(self.template) == bool(self.text):
            raise ValueError("needs either a template or a text")
        return self

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        roll = roll_meant_by(self.using, rehearsal.stage, rehearsal.facts)
        header, *rows = roll.rows if roll.is_a_table else [["Name"], *roll.rows]
        if self.marked:
            rows = [roll.rows[at] for at in sorted(roll.rows_marked(self.marked))]
        if not 0 < len(rows) <= _MOST_ROWS:
            raise Question(f"{roll.entry.path} has {len(rows):,} rows, and I make from 1 to {_MOST_ROWS} documents.")
        template = rehearsal.select(Selector(described=[self.template]))[0] if self.template else None
        found = _GAP.findall(rehearsal.document(template).plain_text() if template else self.text or "")
        gaps = {gap: columns[0] for gap in found if (columns := labels_like(gap, header, strictly=True))}
        if template and not gaps:
            raise Question(f"{template.path} has no gap such as {{{header[0]}}} for a column of {roll.entry.path}.")
        if unfilled := [gap for gap in dict.fromkeys(found) if gap not in gaps and not gap.startswith("<")]:
            rehearsal.note(f"Left as they are, since {roll.entry.path} has no such column: {listed(unfilled)}.")
        made = []
        for done, row in enumerate(rows):
            rehearsal.progress.report("Writing", done, len(rows))
            name = re.sub(r"[/\s\0]+", " ", row[0]).strip(". ~")[:60] or str(done + 1)
            path = os.path.join(self.to or "", f"{split_name(template.name)[0]} - {name}" if template else name)
            values = {gap: " ".join(row[column].split()) for gap, column in gaps.items()}
            if template:
                made.append(self._filled_in(rehearsal, template, path, values))
            else:
                blocks: list[Block] = [Heading(row[0]), Paragraph(_filled(self.text or "", values))]
                made.append(save_blocks(rehearsal, f"{path}.{self.format or 'docx'}", blocks))
        return Files(made)

    def _filled_in(self, rehearsal: Rehearsal, template: Entry, path: str, values: Mapping[str, str]) -> Entry:
        stage, extension = rehearsal.stage, split_name(template.name)[1]
        folder = stage.ensure_folder(os.path.dirname(path))
        entry = stage.copy(template, folder, stage.free_name(folder, os.path.basename(path) + extension))
        if is_office_text(entry):
            for gap, value in values.items():
                reword(rehearsal, entry, re.compile(re.escape(gap)), value)
        else:
            file = TextFile.open(stage, entry)
            is_a_page = extension_in(entry.name) in ("html", "htm")
            file.save(stage, _filled(file.text, {g: html.escape(v) if is_a_page else v for g, v in values.items()}))
        if self.format in (None, extension_in(entry.name)):
            return entry
        [new_file] = converted(rehearsal, entry, f"{path}.{self.format}")
        stage.remove(entry)
        return stage.new_document(*new_file)

    examples = """
Fill in letter.docx for everyone in tenants.csv
  mail_merge(template="letter.docx", using="tenants.csv")
mail merge the invitation with the guest list, as PDFs in Invitations
  mail_merge(template="invitation", using="guest list", format="pdf", to="Invitations")
For each name in helpers.txt make a Word file that says "Thank you for a wonderful season"
  mail_merge(using="helpers.txt", format="docx", text="Thank you for a wonderful season")
I need one reminder per row of arrears.xlsx, based on reminder template.txt
  mail_merge(using="arrears.xlsx", template="reminder template.txt")
Erstelle einen Serienbrief aus Vorlage.docx und Adressen.csv
  mail_merge(template="Vorlage.docx", using="Adressen.csv")
"""


def _filled(text: str, values: Mapping[str, str]) -> str:
    return _GAP.sub(lambda gap: values.get(gap[0], gap[0]), text)
