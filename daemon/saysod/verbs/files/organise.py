import os
from typing import Annotated

from pydantic import Field, field_validator

from saysod.forms import Form, Several
from saysod.selection.finder import Reach
from saysod.selection.mentions import mentioning
from saysod.selection.names import fits
from saysod.selection.selector import EVERYTHING, Selector
from saysod.selection.templates import placeholders_in
from saysod.selection.words import holds_all, items_in, telling_words, words_of
from saysod.verbs.files.naming import Naming
from saysod.verbs.files.placing import move_all
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.verb import Name, Template
from saysod.workspace.tree import TRASH, Entry


class Organise(Naming):
    """Sort files into subfolders that a template names, such as {kind} or {year}/{month}."""

    verb = "organise"
    changes_files = True

    files: Selector = EVERYTHING
    by: Template = Field(default="{kind}", min_length=1)
    into: Annotated[str | None, Form.FOLDER] = Field(default=None, description="The folder to hold the subfolders")
    among: Several[Name] = Field(default=[], description="For {folder}: those to choose from, if not those that exist")

    @field_validator("by")
    @classmethod
    def _varies(cls, by: str) -> str:
        if not placeholders_in(by):
            raise ValueError("needs a placeholder such as {kind}; `move` puts files into one folder")
        return by

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        entries = self.select(rehearsal, Reach(keeps_subfolders=True))
        below, by = self.into or self._shared_folder(entries, rehearsal.from_words), self.by
        if by == "{kind}" and (self.among or self.field or self.using):
            by = "{folder}" if self.among else "{field}"
        if by == "{word}" and self.among and rehearsal.from_words:
            by = "{folder}"
        given = {**self.given(rehearsal, by, entries)}
        if "folder" in placeholders_in(by):
            existing = _folders_in(rehearsal, below)
            among = _one_by_one(self.among, existing, entries) if rehearsal.from_words else self.among
            given["folder"] = _fitting_folders(rehearsal, among or existing, entries)
        names = rehearsal.names(by, entries, given=given)
        if by == "{field}" and rehearsal.from_words:
            existing = _folders_in(rehearsal, below)
            names = {entry: _folder_within(name, existing) for entry, name in names.items()}
        folders = {
            name: rehearsal.stage.ensure_folder(os.path.join(below, name)) for name in sorted(set(names.values()))
        }
        return Files(move_all(rehearsal, {entry: (folders[name], entry.name) for entry, name in names.items()}, False))

    def _shared_folder(self, entries: list[Entry], from_words: bool) -> str:
        """Files that all come from one folder are sorted within it."""
        parents = {entry.parent.path for entry in entries if entry.parent}
        within = self.files.inside or self.files.described or self.files.previous or (from_words and len(parents) == 1)
        return os.path.commonpath(parents) if within and len({path[:1] == "/" for path in parents}) == 1 else ""

    examples = """
Organise this folder
  organise(all, by="{kind}")
Sort my files by type
  organise(all, by="{kind}")
Clean up the Desktop please
  organise(all, inside="Desktop", by="{kind}")
This place is a mess, can you sort it out?
  organise(all, by="{kind}")
Organize everything into folders by file type
  organise(all, by="{kind}")
Put each kind of file in its own folder
  organise(all, by="{kind}")
declutter my Documents folder
  organise(all, inside="Documents", by="{kind}")
Group the files in Shared by category
  organise(all, inside="Shared", by="{kind}")
orgnaize my stuff
  organise(all, by="{kind}")
I can't find anything in Inbox, straighten it up
  organise(all, inside="Inbox", by="{kind}")
Separate the photos and videos into their own folders
  organise(kind=["photo", "video"], by="{kind}")
Tidy the folder but leave my thesis where it is
  organise(all, by="{kind}", skip="thesis")
Sort everything by type except the zip files
  organise(all, by="{kind}", skip="zip")
Tidy Desktop, don't touch todo.txt or the rota
  organise(all, inside="Desktop", by="{kind}", skip=["todo.txt", "rota"])
Sort all files by type, including subfolders
  organise(all, by="{kind}", deep=True)
Sort Downloads by type into Sorted
  organise(all, inside="Downloads", by="{kind}", into="Sorted")
Organise files older than 60 days by type
  organise(older="60 days", by="{kind}")
Tidy up whatever I saved this week
  organise(during="this week", by="{kind}")
Group anything over 50 MB by type under Bulky
  organise(larger="50 MB", by="{kind}", into="Bulky")
Now sort them by type
  organise(them, by="{kind}")
Sort the files by extension
  organise(all, by="{ext}")
One folder per file extension in Dump
  organise(all, by="{ext}", inside="Dump")
Split the images up by format
  organise(kind="photo", by="{ext}")
Arrange my code files into folders by extension
  organise(kind="code", by="{ext}")
Group the ebooks by extension inside Library
  organise(kind="ebook", by="{ext}", into="Library")
By extension, sort everything but the installers
  organise(all, by="{ext}", skip="installers")
Sort my photos by year
  organise(kind="photo", by="{year}")
Put the statements into a folder for each year
  organise(named="statements", by="{year}")
Organize everything in Archive by year
  organise(all, inside="Archive", by="{year}")
File the PDFs into yearly folders under Records
  organise(kind="pdf", by="{year}", into="Records")
Group documents from before 2022 by year
  organise(kind="document", before="2022", by="{year}")
Sort the videos by year, subfolders too
  organise(kind="video", by="{year}", deep=True)
Move the pictures into folders by the year they were taken
  organise(kind="photo", by="{year}")
Files mentioning pension should be sorted by year
  organise(containing="pension", by="{year}")
Organise the photos by month
  organise(kind="photo", by="{year}-{month}")
I'd like the receipts in monthly folders
  organise(named="receipts", by="{year}-{month}")
Sort the screenshots on my Desktop by month
  organise(kind="screenshot", inside="Desktop", by="{year}-{month}")
Break last year's pictures down by month
  organise(during="last year", kind="photo", by="{year}-{month}")
bucket the log files per month into History
  organise(kind="log", by="{year}-{month}", into="History")
Group the 2023 invoices by month
  organise(during="2023", named="invoices", by="{year}-{month}")
Sort photos by month but skip the screenshots
  organise(kind="photo", by="{year}-{month}", skip="screenshots")
Put files starting with PXL into month folders
  organise(starts="PXL", by="{year}-{month}")
Sort the photos by year and then month
  organise(kind="photo", by="{year}/{month}")
Make year folders with months inside for everything in Camera
  organise(all, by="{year}/{month}", inside="Camera")
Organize the videos into Footage by year/month
  organise(kind="video", into="Footage", by="{year}/{month}")
Arrange the jpg and heic files by year, then by month
  organise(kind=["jpg", "heic"], by="{year}/{month}")
Sort the pictures into folders by date
  organise(kind="photo", by="{date}")
A folder for each day for the recordings, please
  organise(by="{date}", kind="audio")
Split the photos from September by day
  organise(kind="photo", during="September", by="{date}")
Group files from the past 10 days by date
  organise(newer="10 days", by="{date}")
Sort *.raw into daily folders
  organise("*.raw", by="{date}")
Organise the ebooks into A-Z folders
  organise(kind="ebook", by="{initial}")
Group the songs by first letter
  organise(kind="audio", by="{initial}")
File everything in Clients into alphabetical folders
  organise(all, inside="Clients", by="{initial}")
Shelve the fonts by initial under Type
  organise(kind="font", by="{initial}", into="Type")
Sort the files into folders by size
  organise(all, by="{size}")
Separate the videos into small, medium and large
  organise(kind="video", by="{size}")
Group the archives in Backups by how big they are
  organise(kind="archive", inside="Backups", by="{size}")
Sort the invoices by supplier
  organise(named="invoices", by="{sender}")
Give each company its own folder for the bills
  organise(by="{sender}", named="bills")
File the letters by who sent them, under Post
  organise(named="letters", by="{sender}", into="Post")
Organise the PDFs in Scans by sender
  organise(kind="pdf", inside="Scans", by="{sender}")
Sort the receipts by vendor and then year
  organise(named="receipts", by="{sender}/{year}")
Organize everything by type, then by year
  organise(all, by="{kind}/{year}")
Sort by year first and file type within that
  organise(all, by="{year}/{kind}")
Bin the duplicates, then ¦tidy the folder
  trash(duplicate=True); organise(all, by="{kind}")
Sort files ending in _export by month
  organise(ends="_export", by="{year}-{month}")
Organise images smaller than 2 MB by year
  organise(kind="photo", smaller="2 MB", by="{year}")
Sort spreadsheets made after 2021 into year folders
  organise(kind="spreadsheet", after="2021", by="{year}")
Räum meinen Schreibtisch auf
  organise(all, inside="Schreibtisch", by="{kind}")
Sortiere die Fotos nach Jahr und dann Monat
  organise(kind="photo", by="{year}/{month}")
Ordena los archivos por tipo
  organise(all, by="{kind}")
Organiza las facturas por proveedor
  organise(named="facturas", by="{sender}")
Range le dossier Téléchargements
  organise(all, inside="Téléchargements", by="{kind}")
Classe les vidéos par année
  organise(kind="video", by="{year}")
Organize as fotos por mês
  organise(kind="photo", by="{year}-{month}")
Dividi i file per estensione
  organise(all, by="{ext}")
Sorteer de documenten per jaar
  organise(kind="document", by="{year}")
Could you neaten up Coursework for me?
  organise(all, inside="Coursework", by="{kind}")
"""


def _folders_in(rehearsal: Rehearsal, path: str) -> list[str]:
    above = rehearsal.stage.find(path or ".")
    entries = rehearsal.stage.walk(above, deep=False) if above and above.is_folder else []
    return [entry.name for entry in entries if entry.is_folder and entry.name != TRASH and entry.name[0] != "."]


def _one_by_one(names: list[str], existing: list[str], entries: list[Entry]) -> list[str]:
    """The last two of a list may have been copied in one piece. But "Health and Safety" may be one folder."""

    def is_whole(name: str) -> bool:
        is_in_a_name = [any(fits(entry, telling_words(own)) for entry in entries) for own in (name, *items_in(name))]
        return name in existing or is_in_a_name[0] or not all(is_in_a_name[1:])

    return [own for name in names for own in ([name] if is_whole(name) else items_in(name))]


def _folder_within(value: str, folders: list[str]) -> str:
    """What says "6 Mill Road" belongs in the folder "Mill Road", if there is one."""
    within = [name for name in folders if holds_all(words_of(value), words_of(name))]
    return within[0] if len(within) == 1 and value not in folders else value


def _fitting_folders(rehearsal: Rehearsal, folders: list[str], entries: list[Entry]) -> dict[Entry, str | None]:
    """The one folder that a file's name or kind fits, or else that its text mentions."""
    fitting = {entry: [name for name in folders if fits(entry, telling_words(name))] for entry in entries}
    texts = rehearsal.facts.texts([entry for entry, own in fitting.items() if not own])
    for name in folders:
        for entry in mentioning(name, texts):
            fitting[entry].append(name)
    return {entry: own[0] if len(own) == 1 else None for entry, own in fitting.items()}
