from typing import Annotated

from pydantic import Field

from saysod.forms import Form
from saysod.selection.finder import Reach
from saysod.selection.selector import Selector
from saysod.verbs.files.placing import copy_all, folder_meant, nested_in, outermost, places_in
from saysod.verbs.files.rename import with_own_extension
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.verb import Template, Verb


class Copy(Verb):
    """Copy files into a folder, or beside themselves."""

    verb = "copy"
    changes_files = True

    files: Selector
    to: Annotated[str | None, Form.FOLDER] = None
    name: Template | None = Field(default=None, description="For the copy; the extension is kept")
    nested: bool = Field(default=False, description="Below `to`, the copies keep their subfolders")

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        entries = rehearsal.select(self.files, Reach(deep=self.nested, folders=True))
        if self.to:
            places = places_in(rehearsal.stage, entries, folder_meant(rehearsal, self.to))
            places = nested_in(rehearsal.stage, places, self.files.inside) if self.nested else places
        else:
            places = {entry: (entry.parent or entry, entry.name) for entry in outermost(entries)}
        if self.name or not self.to:
            names = rehearsal.names(self.name or "{name} copy", list(places))
            places = {entry: (places[entry][0], with_own_extension(name, entry)) for entry, name in names.items()}
        return Files(copy_all(rehearsal, places))

    examples = """
Copy the PDFs to Backup
  copy(kind="pdf", to="Backup")
Make a copy of resume.docx
  copy("resume.docx")
Duplicate the lesson plan
  copy("lesson plan")
Back up my photos to Safe
  copy(kind="photo", to="Safe")
copy ledger.xlsx into Accountant
  copy("ledger.xlsx", to="Accountant")
Copy template.docx and call the copy Offer Letter
  copy("template.docx", name="Offer Letter")
Duplicate config.yml as config.old.yml
  copy("config.yml", name="config.old.yml")
Save a copy of the pitch in Sent as "Pitch for Ana"
  copy("pitch", to="Sent", name="Pitch for Ana")
Make a copy of stock.csv with today's date after the name
  copy("stock.csv", name="{name} {today}")
Back up everything into Snapshot
  copy(all, to="Snapshot")
Back up diary.txt
  copy("diary.txt")
Copy the Novel folder to USB
  copy("Novel", to="USB")
Copy them to Handover
  copy(them, to="Handover")
make a duplicate of it
  copy(them)
Copy map.pdf and tickets.pdf to Trip
  copy(["map.pdf", "tickets.pdf"], to="Trip")
cp *.conf Saved
  copy("*.conf", to="Saved")
Put copies of the invoices in Audit, keep the originals
  copy(named="invoices", to="Audit")
Copy all of Work to Mirror, subfolders included
  copy(all, inside="Work", to="Mirror", deep=True)
Copy the spreadsheets to Team except salaries.xlsx
  copy(kind="spreadsheet", to="Team", skip="salaries.xlsx")
Back up everything but the videos to Stick
  copy(all, skip="videos", to="Stick")
Copy files changed in the last 24 hours to Daily
  copy(newer="24 hours", to="Daily")
Copy this month's receipts over to Claims
  copy(during="this month", named="receipts", to="Claims")
I need the 2022 pictures copied into Yearbook
  copy(during="2022", kind="photo", to="Yearbook")
Copy images under 1 MB to Upload
  copy(kind="photo", smaller="1 MB", to="Upload")
Copy the songs bigger than 10 MB into HiFi
  copy(kind="audio", larger="10 MB", to="HiFi")
Back up documents older than 12 months to Deep Store
  copy(kind="document", older="12 months", to="Deep Store")
Copy the 3 newest videos to Editing
  copy(newest=3, kind="video", to="Editing")
Copy every file that mentions Marlowe to Case
  copy(containing="Marlowe", to="Case")
Copy files beginning with Q3 to Board
  copy(starts="Q3", to="Board")
Clone the files ending in _final into Delivery
  copy(ends="_final", to="Delivery")
Could you copy the Word docs and PDFs to Reading?
  copy(kind=["word", "pdf"], to="Reading")
Copy the jpgs from Card to Import
  copy(kind="jpg", inside="Card", to="Import")
Copy the epubs from all subfolders into Kobo
  copy(kind="epub", deep=True, to="Kobo")
Back up my hidden files to Settings
  copy(hidden=True, to="Settings")
Copy presentations made after April to Showcase
  copy(kind="presentation", after="April", to="Showcase")
Copy the contracts from before 2021 to Solicitor
  copy(named="contracts", before="2021", to="Solicitor")
Copy the scans to Outgoing and ¦zip them
  copy(named="scans", to="Outgoing"); zip(them)
coppy my passport scan to Emergency
  copy("passport scan", to="Emergency")
Duplicate the csv files with _backup on the end
  copy(kind="csv", name="{name}_backup")
Kopiere alle Tabellen nach Sicherung
  copy(kind="spreadsheet", to="Sicherung")
Haz una copia de tesis.docx
  copy("tesis.docx")
Copie les photos de cette semaine dans Partage
  copy(kind="photo", during="this week", to="Partage")
Copia le fatture nella cartella Commercialista
  copy(named="fatture", to="Commercialista")
Maak een kopie van offerte.docx met de naam Offerte Jansen
  copy("offerte.docx", name="Offerte Jansen")
Keep a spare copy of the will in Important
  copy("will", to="Important")
"""
