from pydantic import Field

from saysod.documents.parsers.formats import Format, format_named
from saysod.gate.policy import Group
from saysod.selection.finder import Reach
from saysod.selection.selector import Selector
from saysod.verbs.documents.converting import NewFile, make_from_each, names_folder, on_pages, stem_for
from saysod.verbs.documents.pages import Pages, spans_of
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.saving import extension_in
from saysod.verbs.verb import Name, Verb
from saysod.workspace.tree import Entry


class SplitPdf(Verb):
    """Copy some pages of a PDF into a new one, or each page into a file of its own."""

    verb = "split_pdf"
    group = Group.DOCUMENTS
    changes_files = True

    files: Selector
    pages: Pages = None
    omit: Pages = None
    to: Name | None = Field(default=None, description="A name, or a folder for several files")

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        entries = rehearsal.select(self.files, Reach(suits=lambda entry: format_named(entry.name) is Format.PDF))
        stem = None
        if self.to and extension_in(self.to) == "pdf":
            stem = self.to[: -len(".pdf")]
        elif self.to and (self.pages or self.omit) and len(entries) == 1 and not names_folder(rehearsal, self.to):
            stem = self.to
        return Files(make_from_each(rehearsal, entries, lambda entry: self._split(rehearsal, entry, stem)))

    def _split(self, rehearsal: Rehearsal, entry: Entry, stem: str | None) -> list[NewFile]:
        own_stem = stem_for(entry, self.to)
        if said := (self.omit or self.pages or "").replace(" ", ""):
            which = "last page" if said == "last" else f"{'page' if said.isdigit() else 'pages'} {said[:60]}"
            stem = stem or f"{own_stem} {'without ' * bool(self.omit)}{which}"
            spans = spans_of(self.pages or "1-"), spans_of(self.omit) if self.omit else []
            return [(f"{stem}.pdf", on_pages(rehearsal, "extract", entry, *spans))]
        pages: list[bytes] = on_pages(rehearsal, "burst", entry, rehearsal.progress)
        digits = len(str(len(pages)))
        return [(f"{stem or own_stem} page {number:0{digits}}.pdf", page) for number, page in enumerate(pages, 1)]

    examples = """
Split scan.pdf into separate pages
  split_pdf("scan.pdf")
Extract pages 2-4 from report.pdf
  split_pdf("report.pdf", pages="2-4")
Pull out pages 10 to 15 of the manual
  split_pdf("manual", pages="10-15")
I only need the first page of statement.pdf
  split_pdf("statement.pdf", pages="1")
Save page 7 of contract.pdf as signature.pdf
  split_pdf("contract.pdf", pages="7", to="signature.pdf")
Take pages 1 and 3 from form.pdf
  split_pdf("form.pdf", pages="1,3")
split the tickets pdf, one file per page
  split_pdf("tickets")
Break up worksheets.pdf into single pages
  split_pdf("worksheets.pdf")
Make a new PDF of the first five pages of the thesis
  split_pdf("thesis", pages="1-5")
Copy pages 20 through 34 of textbook.pdf into chapter2.pdf
  split_pdf("textbook.pdf", pages="20-34", to="chapter2.pdf")
grab pages 2, 5 and 9 from the brochure
  split_pdf("brochure", pages="2,5,9")
Split it into individual pages
  split_pdf(them)
Split every PDF in Scans
  split_pdf(kind="pdf", inside="Scans")
Can you split certificates.pdf?
  split_pdf("certificates.pdf")
Get the second page of the newest PDF as its own file
  split_pdf(newest=1, kind="pdf", pages="2")
Cut pages 3-6 out of songbook.pdf and call it carols
  split_pdf("songbook.pdf", pages="3-6", to="carols")
Extrahiere die Seiten 4 bis 8 aus skript.pdf
  split_pdf("skript.pdf", pages="4-8")
Sépare dossier.pdf page par page
  split_pdf("dossier.pdf")
"""
