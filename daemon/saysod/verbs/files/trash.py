import os

from saysod.errors import Refusal
from saysod.selection.finder import Reach
from saysod.selection.selector import Selector
from saysod.verbs.files.placing import Place, move_all, outermost
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.verb import Verb
from saysod.workspace.tree import TRASH, Entry


class Trash(Verb):
    """Move files to the Trash folder, where they keep their paths."""

    verb = "trash"
    changes_files = True

    files: Selector

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        stage = rehearsal.stage
        places: dict[Entry, Place] = {}
        for entry in outermost(self._meant(rehearsal)):
            root, names = stage.scope.locate(stage.scope.absolute(entry.path))
            if names[:1] == [TRASH]:
                raise Refusal(f"{entry.path} is in {TRASH} already, or is that folder. Nothing was changed.")
            folder = stage.ensure_folder(os.path.join(root, TRASH), any_case=False)
            for name in names[:-1]:
                there = stage.child(folder, name)
                free = name if not there or there.is_folder else stage.free_name(folder, name)
                folder = stage.ensure_folder(folder.path_of(free), any_case=False)
            places[entry] = (folder, entry.name)
        return Files(move_all(rehearsal, places, alone=False))

    def _meant(self, rehearsal: Rehearsal) -> list[Entry]:
        """In "zip the logs and trash them", it is not the new archive that should go."""
        originals = rehearsal.last_selected
        entries = rehearsal.select(self.files, Reach(folders=True))
        if not rehearsal.from_words:
            return entries
        if self.files.previous and not self.files.filters and all(entry.origin is None for entry in entries):
            return originals
        return [entry for entry in entries if entry.origin is not None] or entries

    examples = """
Delete old_notes.txt
  trash("old_notes.txt")
Delete all the screenshots
  trash(kind="screenshot")
Remove the tmp files
  trash(kind="tmp")
Bin the gym timetable
  trash("gym timetable")
Trash the duplicates
  trash(duplicate=True)
delete them
  trash(them)
yeah bin those
  trash(them)
Throw it away
  trash(them)
Move the zip files to the trash
  trash(kind="zip")
Put "party list.docx" in the recycle bin
  trash("party list.docx")
Delete the Old Builds folder
  trash("Old Builds")
I don't need the parking permit any more
  trash("parking permit")
Remove test1.py and test2.py
  trash(["test1.py", "test2.py"])
Toss the flyer and the seating plan
  trash(["flyer", "seating plan"])
rm *.bak
  trash("*.bak")
Delete ~$*.docx please
  trash("~$*.docx")
Delete everything in Temp
  trash(all, inside="Temp")
Empty the Scratch folder
  trash(all, inside="Scratch")
Delete all the files here
  trash(all)
Clear out Exports but keep summary.pdf
  trash(all, inside="Exports", skip="summary.pdf")
Delete everything except the photos
  trash(all, skip="photos")
Remove the PDFs, but not the lease or the warranty
  trash(kind="pdf", skip=["lease", "warranty"])
Bin the videos, leave the wedding ones alone
  trash(kind="video", skip="wedding")
Other than today.log, delete the log files
  trash(skip="today.log", kind="log")
Delete files older than 30 days
  trash(older="30 days")
Remove anything in Downloads more than 3 months old
  trash(inside="Downloads", older="3 months")
Ditch screenshots older than two weeks
  trash(kind="screenshot", older="2 weeks")
Clean out logs over 7 days old, subfolders too
  trash(kind="log", older="7 days", deep=True)
Scrap whatever I haven't changed in five years
  trash(older="5 years")
Delete the files created in the last 15 minutes
  trash(newer="15 minutes")
Trash files older than 6 months except spreadsheets
  trash(older="6 months", skip="spreadsheets")
Delete anything larger than 1 GB
  trash(larger="1 GB")
My disk is full, remove videos over 400 megs
  trash(kind="video", larger="400 MB")
Discard images smaller than 15 KB
  trash(kind="photo", smaller="15 KB")
Delete archives above 200 MB that are older than 2 years
  trash(kind="archive", larger="200 MB", older="2 years")
Remove text files under 100 bytes
  trash(kind="text", smaller="100 B")
Delete the photos from 2016
  trash(kind="photo", during="2016")
Get rid of yesterday's screenshots
  trash(during="yesterday", kind="screenshot")
Last week's recordings can go
  trash(during="last week", kind="audio")
Bin the newsletters from January
  trash(named="newsletters", during="January")
Remove everything from before 2018
  trash(before="2018")
Delete csv files modified after 3 March 2024
  trash(kind="csv", after="2024-03-03")
Trash the videos from November 2021
  trash(kind="video", during="2021-11")
Delete files with copy in the name
  trash(named="copy")
Can you get rid of the drafts?
  trash(named="drafts")
Remove anything called untitled or temp
  trash(named=["untitled", "temp"])
Chuck out last year's boarding passes
  trash(during="last year", named="boarding passes")
Delete the sample PDFs in Marketing
  trash(named="sample", kind="pdf", inside="Marketing")
Delete files that start with tmp_
  trash(starts="tmp_")
Remove everything ending in _backup
  trash(ends="_backup")
Bin the jpgs whose names end with "(1)"
  trash(kind="jpg", ends="(1)")
Delete the documents that mention Lorem ipsum
  trash(kind="document", containing="Lorem ipsum")
Trash the letters from Vodacom
  trash(named="letters", containing="Vodacom")
Remove any PDF that says CANCELLED
  trash(kind="pdf", containing="CANCELLED")
Delete the biggest file
  trash(largest=1)
Remove the 4 oldest backups
  trash(oldest=4, named="backups")
Oops, delete my most recent screenshot
  trash(newest=1, kind="screenshot")
Bin the two smallest videos
  trash(smallest=2, kind="video")
Remove duplicate photos and keep one of each
  trash(duplicate=True, kind="photo")
Dedupe my Music folder
  trash(duplicate=True, inside="Music")
Find the duplicate files and delete the extra copies
  trash(duplicate=True)
Delete the empty folders
  trash(empty=True, kind="folder")
Get rid of zero-byte files
  trash(empty=True)
Prune empty directories at every level
  trash(empty=True, kind="folder", deep=True)
Remove the hidden files from USB
  trash(hidden=True, inside="USB")
Delete the pyc files in all subfolders
  trash(kind="pyc", deep=True)
nuke the dmg and exe files
  trash(kind=["dmg", "exe"])
delte the powerpoints
  trash(kind="presentation")
Erase the Word files in Outbox
  trash(kind="word", inside="Outbox")
Delete quote.pdf from the Desktop
  trash("quote.pdf", inside="Desktop")
Remove the iso files and ¦empty the trash
  trash(kind="iso"); empty_trash()
Delete the gifs and ¦move the pngs to Art
  trash(kind="gif"); move(kind="png", to="Art")
Clean up the .part and .crdownload files
  trash(kind=["part", "crdownload"])
Please send the fonts to the bin
  trash(kind="font")
Lösche alle Screenshots vom letzten Monat
  trash(kind="screenshot", during="last month")
Wirf die leeren Ordner weg
  trash(empty=True, kind="folder")
Borra los archivos duplicados
  trash(duplicate=True)
Elimina los vídeos menos el de la boda
  trash(kind="video", skip="boda")
Supprime les fichiers de plus de 500 Mo
  trash(larger="500 MB")
Mets brouillon.docx à la corbeille
  trash("brouillon.docx")
Apague os instaladores da pasta Transferências
  trash(kind="installer", inside="Transferências")
Cancella i file più vecchi di 3 anni
  trash(older="3 years")
Verwijder alle zip-bestanden
  trash(kind="zip")
Throw out the audio files in Voicemail
  trash(kind="audio", inside="Voicemail")
"""
