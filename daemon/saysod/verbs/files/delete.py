from saysod.errors import Refusal
from saysod.gate.policy import Group
from saysod.selection.finder import Reach
from saysod.selection.selector import Selector
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.verb import Verb
from saysod.workspace.tree import TRASH


class Delete(Verb):
    """Delete files and empty folders for good."""

    verb = "delete"
    group = Group.DELETING
    changes_files = True

    files: Selector

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        stage = rehearsal.stage
        for entry in sorted(
            rehearsal.select(self.files, Reach(folders=True)), key=lambda entry: entry.path, reverse=True
        ):
            if entry.is_folder and stage.contents(entry):
                raise Refusal(f"{entry.path} is not empty, so nothing was deleted. Move it to {TRASH} and empty that.")
            stage.remove(entry, for_good=True)
        return Files([])

    examples = """
Permanently delete secrets.txt
  delete("secrets.txt")
Delete the tmp files for good
  delete(kind="tmp")
Get rid of them permanently
  delete(them)
Erase the medical report forever, not just to the bin
  delete("medical report")
Permanently remove everything in Cache
  delete(all, inside="Cache")
permanently delete logs older than 90 days
  delete(kind="log", older="90 days")
Remove installers over 300 MB for good
  delete(kind="installer", larger="300 MB")
Permanently delete the drafts except the poem
  delete(named="drafts", skip="poem")
Lösche die Duplikate endgültig
  delete(duplicate=True)
Supprime définitivement ancien.zip
  delete("ancien.zip")
"""
