import os
from collections.abc import Sequence
from functools import partial

from saysod.documents.writers.formats import WRITERS
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result, Text
from saysod.verbs.saving import extension_in
from saysod.verbs.verb import Name
from saysod.verbs.web.digest import EachLength, TextFormat, delivered, digest
from saysod.verbs.web.save import save_page
from saysod.verbs.web.searching import Search
from saysod.verbs.web.visiting import read_pages, warned_of
from saysod.web.downloads import file_name
from saysod.web.pages import Page
from saysod.web.rules import Unfetched
from saysod.wording import counted

_USUAL_COUNT = 3
_SPARES = 3


class WebResearch(Search):
    """Search the web, read the best pages and summarise each, with its link."""

    verb = "web_research"

    to: Name | None = None
    """A file for the summaries, or a folder that gets the pages too."""
    format: TextFormat | None = None
    length: EachLength = None

    def changes(self) -> bool:
        return bool(self.to or self.format)

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        count = self.count or _USUAL_COUNT
        urls = [hit.url for hit in self.hits(rehearsal)][: count + _SPARES]
        if not urls:
            return Text(self.nothing_found(rehearsal))
        summary = f"Fetch the first {count} of these {len(urls)} pages that can be read" if len(urls) > count else ""
        pages = warned_of(rehearsal, self.visit(rehearsal, urls, partial(_first, rehearsal, urls, count), summary))
        if len(pages) < count:
            rehearsal.note(f"Only {counted(len(pages), 'page')} could be found and read, of the {count} wanted.")
        title = f"Summary of {file_name(self.query)}".rstrip()
        folder = self.to if self.to and extension_in(self.to) not in WRITERS else None
        blocks = digest(rehearsal, pages, self.length)
        result = delivered(rehearsal, title, blocks, os.path.join(folder, "") if folder else self.to, self.format)
        if not folder:
            return result
        return Files([*result.files, *(save_page(rehearsal, page, folder, self.format or "md") for page in pages)])

    examples = """
Find four recent articles about urban beekeeping and give me a summary of each with its link
  web_research(count=4, within="month", query="urban beekeeping")
Research heat pumps online and summarise what you find
  web_research(query="heat pumps")
find 2 articles on sleep apnoea and summarize them
  web_research(count=2, query="sleep apnoea")
Get me three articles on the four-day week, summarised, with sources
  web_research(count=3, query="four-day week")
Summarise the latest news about the harbour expansion, with links
  web_research(within="month", query="harbour expansion")
What does the web say about intermittent fasting? Sum it up and cite your sources
  web_research(query="intermittent fasting")
Read up on tidal power for me
  web_research(query="tidal power")
do some research on e-bike batteries
  web_research(query="e-bike batteries")
Look up five recent stories on coral bleaching and summarise them, links included
  web_research(count=5, within="month", query="coral bleaching")
Search the web for sourdough troubleshooting and summarise the top 3 pages
  web_research(query="sourdough troubleshooting", count=3)
Brief me on this week's news about interest rates
  web_research(within="week", query="interest rates")
give me a digest of today's coverage of the election
  web_research(within="day", query="election")
Find two blog posts about Kubernetes costs and tell me the gist of each
  web_research(count=2, query="Kubernetes costs")
Research composting toilets and save a summary to toilets.md
  web_research(query="composting toilets", to="toilets.md")
Find 4 articles about quantum sensors and write them up in a Word document
  web_research(count=4, query="quantum sensors", format="docx")
Make a PDF briefing from recent articles on lithium mining
  web_research(format="pdf", within="month", query="lithium mining")
Find six articles on Roman concrete and save them in Reading
  web_research(count=6, query="Roman concrete", to="Reading")
download the top 5 pages about bonsai care into the Bonsai folder
  web_research(count=5, query="bonsai care", to="Bonsai")
Find articles from the past year on remote work, 50 words on each
  web_research(within="year", query="remote work", length="50 words")
three recent pieces on gut bacteria please, summaries and links
  web_research(count=3, within="month", query="gut bacteria")
I'm writing an essay on the Hanseatic League. Find some sources online and summarise them
  web_research(query="Hanseatic League")
Can you dig up recent reporting on the chip shortage and boil it down?
  web_research(within="month", query="chip shortage")
reserach noise cancelling earbuds, 3 bullets per source
  web_research(query="noise cancelling earbuds", length="3 bullets")
Find a few articles on this subject and sum them up
  web_research(query="this subject")
Get two recent articles about that topic and summarise them with links
  web_research(count=2, within="month", query="that topic")
Find a few articles on this subject and sum them up: peat bogs
  web_research(query="peat bogs")
Get two recent articles about that topic and summarise them with links: drone deliveries
  web_research(count=2, within="month", query="drone deliveries")
Finde 3 aktuelle Artikel über Balkonkraftwerke und fasse sie zusammen
  web_research(count=3, within="month", query="Balkonkraftwerke")
Busca dos artículos sobre la sequía y resúmelos con enlaces
  web_research(count=2, query="sequía")
Trouve des articles récents sur le télétravail et résume-les
  web_research(within="month", query="télétravail")
Pesquisa artigos sobre energia solar e faz um resumo
  web_research(query="energia solar")
Summarise the articles in my Reading folder
  summarise(all, inside="Reading")
find the article about bees that I saved
  find("article about bees")
"""


def _first(rehearsal: Rehearsal, urls: Sequence[str], count: int) -> dict[str, Page | Unfetched]:
    """A spare is fetched only in the place of a page that failed."""
    outcomes: dict[str, Page | Unfetched] = {}
    read: set[str] = set()
    while batch := urls[len(outcomes) :][: count - len(read)]:
        for url, outcome in read_pages(rehearsal, batch).items():
            if isinstance(outcome, Page) and outcome.download.url in read:
                outcome = Unfetched("It leads to a page that was read already.")
            elif isinstance(outcome, Page):
                read.add(outcome.download.url)
            outcomes[url] = outcome
    return outcomes
