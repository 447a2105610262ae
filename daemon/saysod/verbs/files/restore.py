import os

from saysod.errors import SaysoError
from saysod.selection.finder import Reach
from saysod.selection.selector import Selector
from saysod.verbs.files.placing import Place, move_all, outermost
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.verb import Verb
from saysod.workspace.tree import TRASH, Entry


class Restore(Verb):
    """Bring files back from the Trash folder to where they were."""

    verb = "restore"
    changes_files = True

    files: Selector

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        stage = rehearsal.stage
        wanted = self.files.model_copy(update={"paths": [path.removeprefix(f"{TRASH}/") for path in self.files.paths]})
        places: dict[Entry, Place] = {}
        for entry in outermost(rehearsal.select(wanted, Reach(deep=True, start=TRASH))):
            if not entry.path.startswith(f"{TRASH}/"):
                raise SaysoError(f"{entry.path} is not in {TRASH}, so nothing was changed.")
            above = os.path.dirname(entry.path.removeprefix(f"{TRASH}/"))
            places[entry] = (stage.ensure_folder(f"./{above}", any_case=False), entry.name)
        left = [folder for entry in places for folder in list(entry.lineage())[1:-2]]
        restored = move_all(rehearsal, places, alone=False)
        for folder in left:
            if not folder.gone and not stage.contents(folder):
                stage.remove(folder)
        return Files(restored)

    examples = """
Restore timesheet.xlsx from the trash
  restore("timesheet.xlsx")
I deleted the vet bill by mistake, get it back
  restore("vet bill")
Bring back the photos I deleted
  restore(kind="photo")
Restore everything in the bin
  restore(all)
Take them back out of the trash
  restore(them)
Can you recover the invoices from the recycle bin?
  restore(named="invoices")
undelete intro.md and outline.md
  restore(["intro.md", "outline.md"])
Fish the Sketches folder out of the trash
  restore("Sketches")
Restore the PDFs except the brochure
  restore(kind="pdf", skip="brochure")
Recover the trashed files starting with DSC
  restore(starts="DSC")
Rescue the videos over 50 MB from the bin
  restore(kind="video", larger="50 MB")
restore *.csv
  restore("*.csv")
Hol den Mietvertrag aus dem Papierkorb zurück
  restore("Mietvertrag")
Recupera las fotos de la papelera
  restore(kind="photo")
"""
