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
Summarise https://example.org/annual-review
  web_summarise(urls="https://example.org/annual-review")
tl;dr https://blog.example.com/why-we-moved
  web_summarise(urls="https://blog.example.com/why-we-moved")
Summarize this article: https://news.example.com/story/310
  web_summarise(urls="https://news.example.com/story/310")
What's the gist of www.example.net/manifesto?
  web_summarise(urls="www.example.net/manifesto")
Sum up https://example.edu/paper.pdf in 5 bullets
  web_summarise(urls="https://example.edu/paper.pdf", length="5 bullets")
Give me 100 words on https://example.com/policy
  web_summarise(length="100 words", urls="https://example.com/policy")
Summarise https://example.org/x and https://example.net/y
  web_summarise(urls=["https://example.org/x", "https://example.net/y"])
Read https://example.com/interview and summarise it
  web_summarise(urls="https://example.com/interview")
Summarise https://example.gov/report and save it as brief.md
  web_summarise(urls="https://example.gov/report", to="brief.md")
Make a PDF summary of the page https://example.io/roadmap
  web_summarise(format="pdf", urls="https://example.io/roadmap")
what is https://example.org/essay about
  web_summarise(urls="https://example.org/essay")
no time for https://example.com/long-read, key points please
  web_summarise(urls="https://example.com/long-read")
Boil example.net/thread/77 down to three sentences
  web_summarise(urls="example.net/thread/77", length="3 sentences")
Fasse https://example.de/bericht zusammen
  web_summarise(urls="https://example.de/bericht")
Résume la page https://example.fr/tribune
  web_summarise(urls="https://example.fr/tribune")
Summarise the downloaded page review.html
  summarise("review.html")
"""
