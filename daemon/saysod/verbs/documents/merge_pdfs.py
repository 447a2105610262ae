import os

from pydantic import field_validator

from saysod.documents.parsers.formats import Format, format_named
from saysod.errors import NoneFit, Question
from saysod.gate.policy import Group
from saysod.selection.finder import Reach
from saysod.selection.kinds import is_known_extension
from saysod.selection.selector import Selector
from saysod.verbs.documents.converting import merged, names_folder, with_extension
from saysod.verbs.documents.ordering import in_reading_order
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.saving import extension_in
from saysod.verbs.verb import Name, Verb
from saysod.workspace.tree import Entry

_USUAL_NAME = "Merged.pdf"


class MergePdfs(Verb):
    """Join PDFs and pictures into one PDF, in the order named or else by name."""

    verb = "merge_pdfs"
    group = Group.DOCUMENTS
    changes_files = True

    files: Selector
    to: Name | None = None

    @field_validator("to")
    @classmethod
    def _is_a_pdf(cls, to: str | None) -> str | None:
        if to and is_known_extension(extension_in(to)) and extension_in(to) != "pdf":
            raise ValueError("has to be a PDF's name or a folder")
        return to

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        try:
            entries = rehearsal.select(self.files, Reach(suits=self._suits))
        except NoneFit:
            if not (rehearsal.from_words and (self.files.named or self.files.inside or self.files.described)):
                raise
            # "The recipes, as one PDF" may be Word files so far.
            entries = rehearsal.select(
                self.files, Reach(suits=lambda each: rehearsal.services.reader.can_read(each.name))
            )
        if len(entries) == 1:
            raise Question(f"I found only {entries[0].path}. What should it be merged with?")
        entries = in_reading_order(rehearsal, self.files, entries)
        if self.to and not names_folder(rehearsal, self.to):
            return Files([merged(rehearsal, entries, with_extension(self.to, "pdf"))])
        folders = {os.path.dirname(entry.path) for entry in entries}
        folder = self.to or (folders.pop() if len(folders) == 1 else "")
        return Files([merged(rehearsal, entries, os.path.join(folder, _USUAL_NAME))])

    def _suits(self, entry: Entry) -> bool:
        return bool(self.files.kind) or format_named(entry.name) in (Format.PDF, Format.PICTURE)

    examples = """
Merge all the PDFs
  merge_pdfs(kind="pdf")
Combine front.pdf and back.pdf
  merge_pdfs(["front.pdf", "back.pdf"])
Merge the PDFs in Scans into one file
  merge_pdfs(kind="pdf", inside="Scans")
Merge cv.pdf and cover.pdf into application.pdf
  merge_pdfs(["cv.pdf", "cover.pdf"], to="application.pdf")
Join the bank statements into a single PDF
  merge_pdfs(named="bank statements")
Combine the payslips from 2023 into payslips-2023.pdf
  merge_pdfs(named="payslips", during="2023", to="payslips-2023.pdf")
merge them into one pdf
  merge_pdfs(them)
Stitch ch1.pdf, ch2.pdf and ch3.pdf together as book.pdf
  merge_pdfs(["ch1.pdf", "ch2.pdf", "ch3.pdf"], to="book.pdf")
Put all my tickets together in one PDF called Trip
  merge_pdfs(named="tickets", to="Trip")
Make one PDF out of everything in Visa
  merge_pdfs(all, inside="Visa")
Concatenate the PDFs starting with lecture
  merge_pdfs(kind="pdf", starts="lecture")
Can you merge the PDFs apart from the draft?
  merge_pdfs(kind="pdf", skip="draft")
Combine the two newest PDFs
  merge_pdfs(newest=2, kind="pdf")
I need the receipts as a single file, claim.pdf
  merge_pdfs(named="receipts", to="claim.pdf")
Merge the lease and the inventory into one PDF
  merge_pdfs(["lease", "inventory"])
combine today's pdfs into bundle.pdf
  merge_pdfs(during="today", kind="pdf", to="bundle.pdf")
Füge die PDFs in Bewerbung zu mappe.pdf zusammen
  merge_pdfs(kind="pdf", inside="Bewerbung", to="mappe.pdf")
Une las facturas en un solo PDF
  merge_pdfs(named="facturas")
"""
