from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Name
from saysod.verbs.web.digest import EachLength, TextFormat, delivered, digest
from saysod.verbs.web.visiting import Visit


class WebSummarise(Visit):
    """Summarise web pages, as an answer or in a new file."""

    verb = "web_summarise"

    to: Name | None = None
    format: TextFormat | None = None
    length: EachLength = None

    def changes(self) -> bool:
        return bool(self.to or self.format)

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        blocks = digest(rehearsal, self.pages(rehearsal), self.length)
        return delivered(rehearsal, "Summary", blocks, self.to, self.format)

    examples = """
Give me a summary of https://fernleaf.org/findings
  web_summarise(urls="https://fernleaf.org/findings")
short version of https://citylib.org/opinion/housing please
  web_summarise(urls="https://citylib.org/opinion/housing")
What are the key points of https://weeklypost.org/whitepaper?
  web_summarise(urls="https://weeklypost.org/whitepaper")
Recap https://townhall.org/match-report for me
  web_summarise(urls="https://townhall.org/match-report")
Condense https://openatlas.org/speech to 200 words
  web_summarise(urls="https://openatlas.org/speech", length="200 words")
https://moorland.org/analysis/rents in a nutshell?
  web_summarise(urls="https://moorland.org/analysis/rents")
can you give me a quick overview of https://velo.org/proposal
  web_summarise(urls="https://velo.org/proposal")
Write a one-page summary of https://fernleaf.org/study as a Word document
  web_summarise(length="1 page", urls="https://fernleaf.org/study", format="docx")
main takeaways from https://medinfo.org/lessons
  web_summarise(urls="https://medinfo.org/lessons")
I can't face all of https://railinfo.org/ruling, give me the gist
  web_summarise(urls="https://railinfo.org/ruling")
sumarize https://velo.org/review/77
  web_summarise(urls="https://velo.org/review/77")
Resume https://townhall.es/reportaje
  web_summarise(urls="https://townhall.es/reportaje")
Vat https://quillpress.nl/verslag samen
  web_summarise(urls="https://quillpress.nl/verslag")
Summarise https://arcadia.org/annual-review
  web_summarise(urls="https://arcadia.org/annual-review")
tl;dr https://blog.craftworks.com/why-we-moved
  web_summarise(urls="https://blog.craftworks.com/why-we-moved")
Summarize this article: https://news.fernleaf.com/story/310
  web_summarise(urls="https://news.fernleaf.com/story/310")
What's the gist of www.devnotes.net/manifesto?
  web_summarise(urls="www.devnotes.net/manifesto")
Sum up https://brightpath.edu/paper.pdf in 5 bullets
  web_summarise(urls="https://brightpath.edu/paper.pdf", length="5 bullets")
Give me 100 words on https://medinfo.com/policy
  web_summarise(length="100 words", urls="https://medinfo.com/policy")
Summarise https://northstar.org/x and https://citylib.net/y
  web_summarise(urls=["https://northstar.org/x", "https://citylib.net/y"])
Read https://townhall.com/interview and summarise it
  web_summarise(urls="https://townhall.com/interview")
Summarise https://kitchenlore.gov/report and save it as brief.md
  web_summarise(urls="https://kitchenlore.gov/report", to="brief.md")
Make a PDF summary of the page https://northstar.io/roadmap
  web_summarise(format="pdf", urls="https://northstar.io/roadmap")
what is https://greenacre.org/essay about
  web_summarise(urls="https://greenacre.org/essay")
no time for https://greenacre.com/long-read, key points please
  web_summarise(urls="https://greenacre.com/long-read")
Boil medinfo.net/thread/77 down to three sentences
  web_summarise(urls="medinfo.net/thread/77", length="3 sentences")
Fasse https://craftworks.de/bericht zusammen
  web_summarise(urls="https://craftworks.de/bericht")
Résume la page https://uni-west.fr/tribune
  web_summarise(urls="https://uni-west.fr/tribune")
Summarise the downloaded page review.html
  summarise("review.html")
"""
