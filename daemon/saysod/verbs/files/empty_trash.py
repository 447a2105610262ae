from saysod.gate.policy import Group
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result, Text
from saysod.verbs.verb import Verb
from saysod.workspace.tree import TRASH


class EmptyTrash(Verb):
    """Delete everything in the Trash folder for good."""

    verb = "empty_trash"
    group = Group.DELETING
    changes_files = True

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        stage = rehearsal.stage
        trash = stage.find(TRASH)
        if not trash or not trash.is_folder or not stage.contents(trash):
            return Text(f"{TRASH} is empty already.")
        for entry in list(stage.contents(trash).values()):
            stage.remove(entry, for_good=True)
        return Files([])

    examples = """
Empty the trash
  empty_trash()
Can you empty my recycle bin?
  empty_trash()
clear out the bin please
  empty_trash()
I need the space, purge the Trash
  empty_trash()
Permanently delete everything in the trash
  empty_trash()
Get rid of what's in the wastebasket for good
  empty_trash()
Leere den Papierkorb
  empty_trash()
Vacía la papelera
  empty_trash()
"""
