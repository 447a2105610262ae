import os
from functools import partial
from typing import Annotated, Literal

from saysod.documents.parsers.formats import TEXT_FORMATS, format_named
from saysod.documents.writers.formats import WRITERS
from saysod.errors import Question
from saysod.forms import Form
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.saving import extension_in, save_blocks
from saysod.verbs.verb import Name
from saysod.verbs.web.visiting import Visit, download, texts_of, warned_of
from saysod.web.downloads import Download, file_name
from saysod.web.pages import Page
from saysod.web.rules import Unfetched
from saysod.workspace.stage import split_name
from saysod.workspace.tree import Entry


class WebSave(Visit):
    """Save web pages as clean text, and download other files as they are."""

    verb = "web_save"
    changes_files = True

    to: Annotated[Name | None, Form.FOLDER] = None
    """A folder, or for one address a file."""
    format: Literal["pdf", "docx", "md", "txt", "html"] | None = None

    def check(self, rehearsal: Rehearsal) -> None:
        super().check(rehearsal)
        if self._file(rehearsal) and len(self.addresses(rehearsal)) > 1:
            raise Question(f"Each address is saved to a file of its own, not to {self.to}. Which folder should it be?")

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        urls, file = self.addresses(rehearsal), self._file(rehearsal)
        kind = extension_in(file) if file else self.format
        fetched: list[Page | Download] = self.visit(rehearsal, urls, partial(_fetch, rehearsal, urls, kind))
        warned_of(rehearsal, [each for each in fetched if isinstance(each, Page)])
        return Files([self._save(rehearsal, each, file) for each in fetched])

    def _file(self, rehearsal: Rehearsal) -> str | None:
        if not self.to or not extension_in(self.to) or ((found := rehearsal.stage.find(self.to)) and found.is_folder):
            return None
        return self.to

    def _save(self, rehearsal: Rehearsal, fetched: Page | Download, file: str | None) -> Entry:
        if isinstance(fetched, Page) and file:
            return save_blocks(rehearsal, file, fetched.whole().blocks)
        if isinstance(fetched, Page):
            return save_page(rehearsal, fetched, self.to or "", self.format or "md")
        if fetched.surprise:
            rehearsal.note(f"{fetched.url}: {fetched.surprise}")
        return rehearsal.stage.new_document(file or os.path.join(self.to or "", fetched.name), fetched.content())

    examples = """
Download https://railinfo.org/files/timetable.pdf
  web_save(urls="https://railinfo.org/files/timetable.pdf")
Save https://blog.railinfo.com/pruning-roses
  web_save(urls="https://blog.railinfo.com/pruning-roses")
download https://harbourview.net/data.csv into Data
  web_save(urls="https://harbourview.net/data.csv", to="Data")
Save the page https://northstar.com/recipe/88 as soup.md
  web_save(urls="https://northstar.com/recipe/88", to="soup.md")
Save https://bluefin.org/guide as a PDF
  web_save(urls="https://bluefin.org/guide", format="pdf")
Turn https://moorland.edu/syllabus into a Word document
  web_save(urls="https://moorland.edu/syllabus", format="docx")
keep a copy of www.devnotes.com/terms
  web_save(urls="www.devnotes.com/terms")
Save https://dailyherald.org/a and https://devnotes.net/b to Reading
  web_save(urls=["https://dailyherald.org/a", "https://devnotes.net/b"], to="Reading")
Download these: https://weeklypost.com/1.pdf, https://weeklypost.com/2.pdf, https://weeklypost.com/3.pdf
  web_save(urls=["https://weeklypost.com/1.pdf", "https://weeklypost.com/2.pdf", "https://weeklypost.com/3.pdf"])
Read https://harbourview.org/intro and https://harbourview.org/setup and save each one
  web_save(urls=["https://harbourview.org/intro", "https://harbourview.org/setup"])
grab the picture at https://velo.com/img/map.png
  web_save(urls="https://velo.com/img/map.png")
wget http://townhall.org/release.tar.gz
  web_save(urls="http://townhall.org/release.tar.gz")
Fetch https://sunnyside.net/manual and put it in the Manuals folder
  web_save(urls="https://sunnyside.net/manual", to="Manuals")
I want https://devnotes.com/essay offline, as plain text
  web_save(urls="https://devnotes.com/essay", format="txt")
Archive the raw HTML of https://northstar.org/notice
  web_save(format="html", urls="https://northstar.org/notice")
clip https://news.moorland.com/story/9 to markdown
  web_save(urls="https://news.moorland.com/story/9", format="md")
donwload https://medinfo.gov/form.pdf and call it tax form.pdf
  web_save(urls="https://medinfo.gov/form.pdf", to="tax form.pdf")
Could you get the file from https://arcadia.io/export.xlsx for me?
  web_save(urls="https://arcadia.io/export.xlsx")
Download https://greenacre.org/fonts.zip and ¦unzip it
  web_save(urls="https://greenacre.org/fonts.zip"); unzip(them)
download https://quillpress.net/talk.pdf, then ¦make slides from it
  web_save(urls="https://quillpress.net/talk.pdf"); slides(them)
Lade https://velo.de/fahrplan.pdf herunter
  web_save(urls="https://velo.de/fahrplan.pdf")
Enregistre https://moorland.fr/article dans Lectures
  web_save(urls="https://moorland.fr/article", to="Lectures")
Baixa https://openatlas.pt/edital.pdf
  web_save(urls="https://openatlas.pt/edital.pdf")
Write https://sunnyside.org/portal in a new file called link.txt
  write(text="https://sunnyside.org/portal", path="link.txt")
"""


def save_page(rehearsal: Rehearsal, page: Page, folder: str, kind: str) -> Entry:
    stem = file_name(page.article.title) or split_name(page.download.name)[0]
    return save_blocks(rehearsal, os.path.join(folder, f"{stem}.{kind}"), page.whole().blocks)


def _fetch(rehearsal: Rehearsal, urls: list[str], kind: str | None) -> dict[str, Page | Download | Unfetched]:
    downloads = download(rehearsal, urls)
    as_text = {url: each for url, each in downloads.items() if isinstance(each, Download) and _is_rewritten(each, kind)}
    return {**downloads, **texts_of(rehearsal, as_text)}


def _is_rewritten(fetched: Download, kind: str | None) -> bool:
    if kind is None:
        return fetched.is_page
    wanted = format_named(f"file.{kind}")
    # With no extension to go by, text or an office file is taken to be what was asked for.
    may_fit = not extension_in(fetched.name) and (wanted in TEXT_FORMATS or fetched.content(2) == b"PK")
    return kind in WRITERS and format_named(fetched.name) is not wanted and not may_fit
