from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from saysod.forms import Form
from saysod.gate.policy import Group
from saysod.passages.asking import Asker
from saysod.passages.length import Length, Unit
from saysod.passages.naming import path_for
from saysod.passages.sources import pass_on_warnings, read_sources, select_documents
from saysod.passages.summary import as_text, summary, usual_length
from saysod.selection.names import stem_of
from saysod.selection.selector import Selector
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result, Text
from saysod.verbs.saving import save_blocks
from saysod.verbs.verb import Name, Verb

_Length = Annotated[str | None, Form.LENGTH, AfterValidator(lambda text: text and str(Length.parse(text)))]


class Summarise(Verb):
    """Summarise documents, as an answer or in a new file."""

    verb = "summarise"
    group = Group.DOCUMENTS

    files: Selector
    to: Name | None = None
    format: Literal["pdf", "docx", "md", "txt"] | None = None
    length: _Length = Field(default=None, description='Such as "1 page", "100 words", "3 sentences" or "5 bullets"')

    def changes(self) -> bool:
        return bool(self.to or self.format)

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        entries = select_documents(rehearsal, self.files)
        sources = read_sources(rehearsal, entries)
        pass_on_warnings(rehearsal, sources)
        read = [source.entry for source in sources]
        length = Length.parse(self.length) if self.length else usual_length(sources, self.changes())
        blocks = summary(
            Asker(rehearsal.services.model, rehearsal.progress),
            sources,
            length,
            left_out=[entry.path for entry in entries if entry not in read and self.changes()],
            fill=bool(self.length) and length.unit is not Unit.PAGES,
        )
        if not self.changes():
            return Text(as_text(blocks), read)
        name = f"{stem_of(read[0])} summary" if len(entries) == 1 else "Summary"
        return Files([save_blocks(rehearsal, path_for(rehearsal, self.to, name, self.format or "docx"), blocks)])

    examples = """
Summarise report.pdf
  summarise("report.pdf")
Summarize the meeting notes
  summarise("meeting notes")
Give me a summary of the tenancy agreement
  summarise("tenancy agreement")
tl;dr of whitepaper.pdf
  summarise("whitepaper.pdf")
What's the gist of the strategy memo?
  summarise("strategy memo")
What is chapter3.docx about?
  summarise("chapter3.docx")
Summarise thesis.pdf in 100 words
  summarise("thesis.pdf", length="100 words")
Sum up the board minutes in three sentences
  summarise("board minutes", length="3 sentences")
Give me 5 bullet points on the audit report
  summarise("audit report", length="5 bullets")
Write a one-page summary of the business plan
  summarise("business plan", length="1 page")
Summarize interview.txt and save it as recap.md
  summarise("interview.txt", to="recap.md")
Make a PDF summary of the annual report
  summarise("annual report", format="pdf")
Summarise the survey findings as a Word document
  summarise("survey findings", format="docx")
Summarise all the PDFs in Research
  summarise(kind="pdf", inside="Research")
summarize everything in the Lectures folder
  summarise(all, inside="Lectures")
What are the key points of the privacy policy?
  summarise("privacy policy")
I've no time to read proposal.docx, give me the short version
  summarise("proposal.docx")
Boil the handbook down to two pages
  summarise("handbook", length="2 pages")
Condense transcript.txt to 200 words in brief.docx
  summarise("transcript.txt", length="200 words", to="brief.docx")
Can you summarise it?
  summarise(them)
sum those up in 4 bullets
  summarise(them, length="4 bullets")
Recap the standup notes from this week
  summarise(named="standup notes", during="this week")
Summarise the newest PDF in Downloads
  summarise(newest=1, kind="pdf", inside="Downloads")
Give me an overview of the documents that mention the merger
  summarise(kind="document", containing="merger")
Summarise part1.pdf and part2.pdf together
  summarise(["part1.pdf", "part2.pdf"])
Write an executive summary of tender.pdf to exec.pdf
  summarise("tender.pdf", to="exec.pdf")
main takeaways from the workshop write-up please
  summarise("workshop write-up")
Describe essay.docx in one sentence
  summarise("essay.docx", length="1 sentence")
Turn the case study into a 1 page PDF summary
  summarise("case study", length="1 page", format="pdf")
Summarise the reports in Quarterly into overview.docx
  summarise(named="reports", inside="Quarterly", to="overview.docx")
brief me on the planning application
  summarise("planning application")
I need a 150 word abstract of paper.pdf
  summarise("paper.pdf", length="150 words")
Summarize the design doc in markdown
  summarise("design doc", format="md")
sumarise the insurance terms for me
  summarise("insurance terms")
Give me a quick rundown of CHANGELOG.md
  summarise("CHANGELOG.md")
Summarise my Word documents from last month
  summarise(kind="word", during="last month")
Create a digest of the newsletters as a text file
  summarise(named="newsletters", format="txt")
Skim the inspection report and give me the highlights
  summarise("inspection report")
Summarise the contracts, except the draft one
  summarise(named="contracts", skip="draft")
Summarise pitch.pptx in ten bullets, save as notes.txt
  summarise("pitch.pptx", length="10 bullets", to="notes.txt")
Fasse den Jahresbericht in drei Sätzen zusammen
  summarise("Jahresbericht", length="3 sentences")
Hazme un resumen de informe.pdf
  summarise("informe.pdf")
Résume le compte rendu en 100 mots
  summarise("compte rendu", length="100 words")
Riassumi tesi.docx in una pagina
  summarise("tesi.docx", length="1 page")
Vat de notulen samen
  summarise("notulen")
"""
