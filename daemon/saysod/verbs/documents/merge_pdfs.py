import os

from pydantic import Field

from saysod.documents.parsers.formats import Format, format_named
from saysod.errors import Question
from saysod.gate.policy import Group
from saysod.selection.finder import Reach
from saysod.selection.selector import Selector
from saysod.verbs.documents.converting import merged, names_folder, with_extension
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.verb import Verb
from saysod.workspace.tree import Entry

_USUAL_NAME = "Merged.pdf"


class MergePdfs(Verb):
    """Join PDFs and pictures into one PDF, in the order named or else by name."""

    verb = "merge_pdfs"
    group = Group.DOCUMENTS
    changes_files = True

    files: Selector
    to: str | None = Field(default=None, min_length=1)

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        entries = rehearsal.select(self.files, Reach(suits=self._suits))
        if len(entries) == 1:
            raise Question(f"I found only {entries[0].path}. What should it be merged with?")
        if self.to and not names_folder(rehearsal, self.to):
            return Files([merged(rehearsal, entries, with_extension(self.to, "pdf"))])
        folders = {os.path.dirname(entry.path) for entry in entries}
        folder = self.to or (folders.pop() if len(folders) == 1 else "")
        return Files([merged(rehearsal, entries, os.path.join(folder, _USUAL_NAME))])

    def _suits(self, entry: Entry) -> bool:
        return bool(self.files.kind) or format_named(entry.name) in (Format.PDF, Format.PICTURE)
