from typing import Annotated

from saysod.errors import SaysoError
from saysod.forms import Form
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.verb import Verb
from saysod.wording import listed
from saysod.workspace import effects as fx
from saysod.workspace.history import Undoing
from saysod.workspace.replay import replay

_MOST_NAMED = 10


class Undo(Verb):
    """Take back the folder's last task, or the one named. It must be a plan's first step."""

    verb = "undo"
    changes_files = True

    task: Annotated[str, Form.UNPLANNED] = ""

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        if rehearsal.results:
            raise SaysoError("An undo must be the first step of its plan, so nothing was done.")
        history, workspace = rehearsal.services.history, rehearsal.stage.scope.workspace
        commit = history.find(self.task) if self.task else history.last_undoable(workspace)
        if not commit:
            raise SaysoError(f"No task {self.task} is in the undo history. `sayso history` lists those that are.")
        if commit.workspace != workspace:
            raise SaysoError(f"Task {self.task} was in {commit.workspace}. Undo it there, with --folder.")
        if not commit.reversible:
            raise SaysoError(f"Task {commit.task_id} deleted files for good, and cannot be undone.")
        undone = history.undone_items(commit.task_id)
        effects = reversed(history.effects(commit.task_id))
        way_back = [(item, back) for item, effect in effects if item not in undone and (back := fx.inverse(effect))]
        if not way_back:
            raise SaysoError(f"Task {commit.task_id} was undone already.")
        stage, left_out = replay(rehearsal.stage, way_back)
        if not stage.log:
            raise SaysoError(
                f"Nothing of task {commit.task_id} can be undone now: {listed(left_out, _MOST_NAMED)}. "
                "`sayso history` lists earlier tasks."
            )
        rehearsal.stage.disk.close()
        rehearsal.stage = stage
        # A folder that is made on the way back is none of the task's own items.
        items = frozenset(item for item, _ in stage.effects()) & {item for item, _ in way_back}
        rehearsal.undoing = Undoing(commit.task_id, items, only=True)
        if left_out:
            rehearsal.note(f"Not undone: {listed(left_out, _MOST_NAMED)}.")
        return Files([])

    examples = """
undo
  undo()
Undo that
  undo()
undo the last change please
  undo()
Oops, put everything back the way it was
  undo()
revert that
  undo()
Can you reverse what you just did?
  undo()
take that back
  undo()
That was a mistake, roll it back
  undo()
ctrl z
  undo()
undo the rename
  undo()
no no, I didn't mean to move those, undo it
  undo()
change it back
  undo()
I liked it better before, go back
  undo()
Mach das rückgängig
  undo()
Deshaz lo último
  undo()
Annule la dernière action
  undo()
"""
