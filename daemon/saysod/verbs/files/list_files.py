from contextlib import suppress
from typing import Literal

from pydantic import Field

from saysod.errors import NoneFit
from saysod.selection.finder import Reach
from saysod.selection.selector import EVERYTHING, Selector
from saysod.verbs.files.listing import listing
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result, Text
from saysod.verbs.verb import Verb
from saysod.workspace.tree import Entry


class ListFiles(Verb):
    """Show files, with their sizes and dates."""

    verb = "list"

    files: Selector = EVERYTHING
    order: Literal["name", "size", "date"] | None = Field(default=None, description="Largest or newest first")

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        folders: list[Entry] = []
        entries: list[Entry] = []
        if self.files.narrows or self.files.deep:
            try:
                entries = rehearsal.select(self.files, Reach(deep=True))
            except NoneFit as none:
                return Text(str(none))
        else:
            with suppress(NoneFit):
                folders = rehearsal.select(self.files.model_copy(update={"deep": False, "kind": ["folder"]}))
            with suppress(NoneFit):
                entries = rehearsal.select(self.files.model_copy(update={"deep": False}))
        if self.order == "size":
            entries.sort(key=rehearsal.facts.size, reverse=True)
        elif self.order == "date":
            entries.sort(key=rehearsal.facts.dates(entries).__getitem__, reverse=True)
        sizes_folders = bool(self.order == "size" or self.files.largest or self.files.smallest)
        return Files(entries, listing(rehearsal, [*folders, *entries], sizes_folders) or "There is nothing here.")

    examples = """
List my files
  list(all)
ls
  list(all)
Show me everything here
  list(all)
show the contents of the Projects folder
  list(all, inside="Projects")
what have I got on my Desktop
  list(all, inside="Desktop")
List all the PDFs
  list(kind="pdf")
show me my photos
  list(kind="photo")
List the spreadsheets in Finance
  list(kind="spreadsheet", inside="Finance")
list the folders
  list(kind="folder")
List the files by size
  list(all, order="size")
Show the videos, biggest first
  list(kind="video", order="size")
list everything in Music alphabetically
  list(all, inside="Music", order="name")
Show my documents sorted by date
  list(kind="document", order="date")
list the invoices, newest first
  list(named="invoices", order="date")
List every file including those in subfolders
  list(all, deep=True)
show hidden files
  list(hidden=True)
list *.csv
  list("*.csv")
Can you list them by name?
  list(them, order="name")
List everything except the backups
  list(all, skip="backups")
Give me a list of the mp3 and wav files
  list(kind=["mp3", "wav"])
list the files from last week
  list(during="last week")
Save a list of everything in Archive to index.txt
  list(all, inside="Archive"); save(to="index.txt")
Make a list of my ebooks and save it as library.txt
  list(kind="ebook"); save(to="library.txt")
Was ist im Ordner Bilder?
  list(all, inside="Bilder")
Muestra los archivos ordenados por tamaño
  list(all, order="size")
Elenca tutti i pdf in Lavoro
  list(kind="pdf", inside="Lavoro")
"""
