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
        for entry in outermost(rehearsal.select(self.files, Reach(folders=True))):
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
