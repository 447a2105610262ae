from typing import Literal, Self, get_args

from pydantic import Field, model_validator

from saysod.documents.parsers.formats import Format, format_named, names_a_picture
from saysod.errors import Question
from saysod.forms import Several
from saysod.gate.policy import Group
from saysod.selection.finder import Reach
from saysod.selection.selector import Selector
from saysod.verbs.documents.converting import (
    converted,
    format_in,
    make_from_each,
    merged,
    names_folder,
    stem_for,
    with_extension,
)
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.saving import extension_in
from saysod.verbs.verb import Name, Verb
from saysod.wording import listed
from saysod.workspace.tree import Entry

Writable = Literal["pdf", "docx", "xlsx", "csv", "pptx", "md", "txt", "html", "jpg", "png", "webp"]


class Convert(Verb):
    """Make a copy of each document or picture in another format."""

    verb = "convert"
    group = Group.DOCUMENTS
    changes_files = True

    files: Selector
    format: Writable | None = Field(default=None, description="May be left out if `to` has an extension")
    to: Name | None = Field(default=None, description="A name, or a folder for several files")
    omit: Several[Name] = Field(default=[], description="Columns to leave out of its tables")

    @model_validator(mode="after")
    def _has_one_format(self) -> Self:
        named = format_in(self.to or "")
        if not self.format and named not in get_args(Writable):
            raise ValueError(f"needs a format that Sayso writes: {listed(get_args(Writable), most=12, last='or')}")
        if self.format and named != self.format and format_named(self.to or "") is not Format.TEXT:
            raise ValueError(f"cannot save {self.format} under the name {self.to}")
        return self

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        extension = self.format or format_in(self.to or "")

        def suits(entry: Entry) -> bool:
            if names_a_picture(f"new.{extension}"):
                return names_a_picture(entry.name) and format_in(entry.name) != extension
            if names_a_picture(entry.name):
                return extension == "pdf" or bool(self.files.kind or self.files.described)
            return rehearsal.services.reader.can_read(entry.name) and extension_in(entry.name) != extension

        entries = rehearsal.select(self.files, Reach(suits=suits))
        name = None
        if self.to and not names_folder(rehearsal, self.to) and (len(entries) == 1 or format_in(self.to) == extension):
            name = with_extension(self.to, extension)
        if name and len(entries) > 1:
            if extension != "pdf" or self.omit:
                paths = listed([entry.path for entry in entries])
                raise Question(f"Which of {paths} should become {name}? Without a name, each gets a copy of its own.")
            return Files([merged(rehearsal, entries, name)])
        return Files(
            make_from_each(
                rehearsal,
                entries,
                lambda entry: converted(rehearsal, entry, name or f"{stem_for(entry, self.to)}.{extension}", self.omit),
            )
        )

    examples = """
Convert letter.docx to PDF
  convert("letter.docx", format="pdf")
Turn my CV into a PDF
  convert("CV", format="pdf")
convert all the Word documents to pdf
  convert(kind="word", format="pdf")
Export budget.xlsx as CSV
  convert("budget.xlsx", format="csv")
Make an Excel file from contacts.csv
  convert("contacts.csv", format="xlsx")
I need contract.pdf as a Word document
  convert("contract.pdf", format="docx")
README.md to html
  convert("README.md", format="html")
Make a PDF version of pitch.pptx
  convert("pitch.pptx", format="pdf")
Change notes.txt into a Word file
  convert("notes.txt", format="docx")
Extract the text of manual.pdf to a txt file
  convert("manual.pdf", format="txt")
Convert guide.docx to markdown
  convert("guide.docx", format="md")
convert them to PDF
  convert(them, format="pdf")
Can you make it a Word doc?
  convert(them, format="docx")
Convert essay.docx to a PDF called submission.pdf
  convert("essay.docx", format="pdf", to="submission.pdf")
Turn every csv into an Excel workbook
  convert(kind="csv", format="xlsx")
pdf the meeting agenda
  convert("meeting agenda", format="pdf")
The portal only takes PDFs, so convert application.odt
  convert("application.odt", format="pdf")
Convert the md files in docs to HTML
  convert(kind="md", inside="docs", format="html")
Make the rental form editable in Word
  convert("rental form", format="docx")
Convert outline.md to pptx
  convert("outline.md", format="pptx")
Turn recipe.html into plain text
  convert("recipe.html", format="txt")
Convert intro.docx and appendix.docx to PDF
  convert(["intro.docx", "appendix.docx"], format="pdf")
Export prices.csv as catalogue.xlsx
  convert("prices.csv", format="xlsx", to="catalogue.xlsx")
Convert this week's Word files to PDF
  convert(during="this week", kind="word", format="pdf")
covert the timetable to pdf pls
  convert("timetable", format="pdf")
Turn passport_scan.jpg into a PDF
  convert("passport_scan.jpg", format="pdf")
Make a web page out of newsletter.docx
  convert("newsletter.docx", format="html")
Convert everything in Handouts to PDF
  convert(all, inside="Handouts", format="pdf")
Convert the docx files to PDF except the template
  convert(kind="docx", format="pdf", skip="template")
I'd like the quotes in PDF format
  convert(named="quotes", format="pdf")
old_accounts.xls should be converted to xlsx
  convert("old_accounts.xls", format="xlsx")
Convert *.txt to markdown
  convert("*.txt", format="md")
Convert the HEIC photos to JPG
  convert(kind="heic", format="jpg")
turn logo.webp into a png
  convert("logo.webp", format="png")
My laptop won't open the iPhone pictures in Holiday, can you make jpegs of them?
  convert(kind="photo", inside="Holiday", format="jpg")
png -> jpg, all of them
  convert(kind="png", format="jpg")
Save the product images as WebP in a folder called web
  convert(named="product", kind="photo", format="webp", to="web")
I need a JPEG version of signature.png
  convert("signature.png", format="jpg")
convert the tiff scans to png except the map
  convert(kind="tiff", format="png", skip="map")
make PNG copies of the bmp files
  convert(kind="bmp", format="png")
Convert every webp to jpg and ¦trash the originals
  convert(kind="webp", format="jpg"); trash(them, originals=True)
Wandle die heic Bilder in JPG um
  convert(kind="heic", format="jpg")
Wandle den Lebenslauf in ein PDF um
  convert("Lebenslauf", format="pdf")
Convierte ventas.csv a Excel
  convert("ventas.csv", format="xlsx")
Convertis tous les documents Word en PDF
  convert(kind="word", format="pdf")
Converta contrato.pdf para Word
  convert("contrato.pdf", format="docx")
"""
