import re
from typing import Annotated

from pydantic import AfterValidator, Field

from saysod.documents.parsers.formats import Format, format_named
from saysod.forms import Form
from saysod.gate.policy import Group
from saysod.selection.finder import Reach
from saysod.selection.selector import Selector
from saysod.verbs.documents.converting import NewFile, make_from_each, names_folder, on_pages, stem_for
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.saving import extension_in
from saysod.verbs.verb import Verb
from saysod.workspace.tree import Entry

_SPAN = re.compile(r" *([1-9][0-9]{0,5}) *(?:([-–]) *([1-9][0-9]{0,5})?)? *")


def _spans(pages: str) -> list[tuple[int, int | None]]:
    spans = []
    for piece in pages.split(","):
        if not (span := _SPAN.fullmatch(piece)) or int(span[3] or span[1]) < int(span[1]):
            raise ValueError('must count upwards from 1, such as "2-4", "1,3" or "5-" for the rest')
        spans.append((int(span[1]), None if span[2] and not span[3] else int(span[3] or span[1])))
    return spans


def _checked(pages: str | None) -> str | None:
    if pages is not None:
        _spans(pages)
    return pages


class SplitPdf(Verb):
    """Copy some pages of a PDF into a new one, or each page into a file of its own."""

    verb = "split_pdf"
    group = Group.DOCUMENTS
    changes_files = True

    files: Selector
    pages: Annotated[str | None, Form.PAGES, AfterValidator(_checked)] = Field(
        default=None, description='Such as "2-4", "1,3" or "5-"'
    )
    to: str | None = Field(default=None, min_length=1, description="A name, or a folder for several files")

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        entries = rehearsal.select(self.files, Reach(suits=lambda entry: format_named(entry.name) is Format.PDF))
        stem = None
        if self.to and extension_in(self.to) == "pdf":
            stem = self.to[: -len(".pdf")]
        elif self.to and self.pages and len(entries) == 1 and not names_folder(rehearsal, self.to):
            stem = self.to
        return Files(make_from_each(rehearsal, entries, lambda entry: self._split(rehearsal, entry, stem)))

    def _split(self, rehearsal: Rehearsal, entry: Entry, stem: str | None) -> list[NewFile]:
        own_stem = stem_for(entry, self.to)
        if self.pages:
            said = self.pages.replace(" ", "")
            stem = stem or f"{own_stem} {'page' if said.isdigit() else 'pages'} {said[:60]}"
            return [(f"{stem}.pdf", on_pages(rehearsal, "extract", entry, _spans(self.pages)))]
        pages: list[bytes] = on_pages(rehearsal, "burst", entry, rehearsal.progress)
        digits = len(str(len(pages)))
        return [(f"{stem or own_stem} page {number:0{digits}}.pdf", page) for number, page in enumerate(pages, 1)]
