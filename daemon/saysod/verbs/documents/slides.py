from pathlib import PurePath

from pydantic import Field

from saysod.gate.policy import Group
from saysod.passages.asking import Asker
from saysod.passages.deck import deck
from saysod.passages.naming import path_for
from saysod.passages.sources import pass_on_warnings, read_sources, select_documents
from saysod.selection.names import stem_of
from saysod.selection.selector import Selector
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.saving import save_blocks
from saysod.verbs.verb import Name, Verb
from saysod.wording import counted


class Slides(Verb):
    """Make a presentation from documents."""

    verb = "slides"
    group = Group.DOCUMENTS
    changes_files = True

    files: Selector
    to: Name | None = None
    count: int | None = Field(default=None, ge=1, le=60, description="How many slides, the title slide included")

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        if rehearsal.from_words and self.count == 1:  # "A deck" is no wish for a title slide alone.
            return self.model_copy(update={"count": None}).rehearse(rehearsal)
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

    examples = """
Make slides from report.docx
  slides("report.docx")
Turn the project proposal into a presentation
  slides("project proposal")
Create a 6-slide deck from strategy.pdf
  slides("strategy.pdf", count=6)
Make a PowerPoint out of my lecture notes
  slides("lecture notes")
Build a slide deck from plan.md and call it kickoff.pptx
  slides("plan.md", to="kickoff.pptx")
I need ten slides on the annual review for tomorrow
  slides("annual review", count=10)
Can you put together a presentation based on findings.txt?
  slides("findings.txt")
5 slides from the onboarding guide, save as welcome.pptx
  slides("onboarding guide", count=5, to="welcome.pptx")
Make a deck from the PDFs in Research
  slides(kind="pdf", inside="Research")
Generate a pitch deck from the business plan
  slides("business plan")
Summarise thesis.pdf in 12 slides
  slides("thesis.pdf", count=12)
I'm presenting the safety policy on Friday, make me some slides
  slides("safety policy")
Prepare a presentation from intro.md and results.md
  slides(["intro.md", "results.md"])
knock up a quick deck from the retro notes
  slides("retro notes")
Create talk.pptx from outline.txt with 8 slides
  slides("outline.txt", to="talk.pptx", count=8)
Make a presentation of everything in the Workshop folder
  slides(all, inside="Workshop")
Slides for the newest Word document please
  slides(newest=1, kind="word")
Turn the status reports into a four slide presentation
  slides(named="status reports", count=4)
Mach aus konzept.docx eine Präsentation mit 7 Folien
  slides("konzept.docx", count=7)
Crea una presentación a partir del informe anual
  slides("informe anual")
Fais des diapositives à partir de cours.pdf
  slides("cours.pdf")
"""
