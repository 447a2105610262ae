from typing import Annotated

from pydantic import Field

from saysod.forms import Form
from saysod.selection.finder import Reach
from saysod.selection.selector import Selector
from saysod.verbs.files.placing import move_all, places_in
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.verb import Verb


class Move(Verb):
    """Move files into a folder, which is made if need be."""

    verb = "move"
    changes_files = True

    files: Selector
    to: Annotated[str, Form.FOLDER] = Field(min_length=1)

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        stage = rehearsal.stage
        # Files that are to come up to the top can only be below it.
        upwards = stage.find(self.to) is stage.root and not self.files.inside
        entries = rehearsal.select(self.files, Reach(deep=upwards, folders=True))
        return Files(move_all(rehearsal, places_in(stage, entries, self.to), alone=len(entries) == 1))
