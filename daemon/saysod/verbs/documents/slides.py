from pathlib import PurePath

from pydantic import Field

from saysod.gate.policy import Group
from saysod.passages.asking import Asker
from saysod.passages.deck import deck
from saysod.passages.naming import path_for
from saysod.passages.sources import pass_on_warnings, read_sources, select_documents
from saysod.selection.filters import stem_of
from saysod.selection.selector import Selector
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.saving import save_blocks
from saysod.verbs.verb import Verb
from saysod.wording import counted


class Slides(Verb):
    """Make a presentation from documents."""

    verb = "slides"
    group = Group.DOCUMENTS
    changes_files = True

    files: Selector
    to: str | None = Field(default=None, min_length=1)
    count: int | None = Field(default=None, ge=1, le=60, description="How many slides, the title slide included")

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        sources = read_sources(rehearsal, select_documents(rehearsal, self.files))
        pass_on_warnings(rehearsal, sources)
        is_single = len(sources) == 1
        path = path_for(rehearsal, self.to, stem_of(sources[0].entry) if is_single else "Slides", "pptx")
        title = sources[0].title if is_single else PurePath(path).stem if self.to else "Overview"
        made = deck(Asker(rehearsal.services.model, rehearsal.progress), sources, title, self.count)
        if self.count and made.slide_count < self.count:
            rehearsal.note(f"There is text for only {counted(made.slide_count, 'slide')}, not {self.count}.")
        if made.points_left_out:
            rehearsal.note(f"The slides leave out {counted(made.points_left_out, 'lesser point')}, for lack of room.")
        return Files([save_blocks(rehearsal, path, made.blocks)])
