"""An edit that may leave some lines, rows or sections alone."""

from typing import Annotated

from pydantic import Field

from saysod.documents.model import UnreadableDocument
from saysod.forms import Form, Several
from saysod.selection.described import is_file_name
from saysod.selection.finder import Reach
from saysod.selection.names import called
from saysod.selection.sections import Within, mentions
from saysod.selection.selector import Selector
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.verb import Name, Verb
from saysod.wording import listed
from saysod.workspace.tree import Entry

_MOST_READ = 100


class PartialEdit(Verb):
    changes_files = True
    edits = True

    files: Selector
    unless: Annotated[Several[Name], Form.UNPLANNED] = Field(
        default=[], description="Not in lines, rows or sections that have these words"
    )

    def select(self, rehearsal: Rehearsal, reach: Reach, near: str | None = None) -> tuple[list[Entry], Within]:
        of_lines = self._skipped_lines(rehearsal, reach) if rehearsal.from_words and self.files.skip else []
        if of_lines:
            spared = listed([f'"{said}"' for said in of_lines], last="or")
            rehearsal.note(f"Lines with {spared}, or under such a heading, were left as they are.")
        files = self.files.model_copy(update={"skip": [said for said in self.files.skip if said not in of_lines]})
        entries = rehearsal.select(files, reach)
        if rehearsal.from_words and near and len(entries) == 1 and mentions(near.split()[-1], [entries[0].name]):
            near = None  # It says which file is meant.
        return entries, Within(near, [*self.unless, *of_lines], rehearsal.words)

    def _skipped_lines(self, rehearsal: Rehearsal, reach: Reach) -> list[str]:
        """The model cannot know whether "not Saturday" speaks of a file. It speaks of lines if every file has some."""
        if self.files.conditions == {"skip"}:
            return []
        entries = rehearsal.select(self.files.model_copy(update={"skip": []}), reach)
        no_names = [said for said in self.files.skip if not (is_file_name(said) or called(entries, said))]
        if not no_names or len(entries) > _MOST_READ:
            return []
        try:
            texts = [rehearsal.document(entry).plain_text().splitlines() for entry in entries]
        except UnreadableDocument:
            return []
        return [said for said in no_names if all(mentions(said, lines) for lines in texts)]
