from functools import partial, reduce

from pydantic import Field

from saysod.passages import answering
from saysod.passages.asking import Asker
from saysod.passages.ranking import best_excerpts
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Text
from saysod.verbs.verb import Request
from saysod.verbs.web.digest import source_of
from saysod.verbs.web.visiting import Visit


class WebLookup(Visit):
    """Answer a question with the passage of a web page that says it. The question is not sent."""

    verb = "web_lookup"

    question: Request = Field(min_length=1, max_length=2000)

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        sources = [source_of(rehearsal, page) for page in self.pages(rehearsal)]
        question = reduce(lambda text, url: text.replace(url, "the page"), self.urls, self.question)
        rehearsal.progress.report("Looking for the answer")
        similarities = partial(rehearsal.services.embedder.similarities, progress=rehearsal.progress)
        asker = Asker(rehearsal.services.model, rehearsal.progress)
        picked = answering.pick(asker, question, best_excerpts(question, sources, similarities))
        doubt = "" if answering.answers(asker, question, picked) else "The nearest passage, which may not answer it:\n"
        return Text(f"{doubt}“{picked.text}”\n  ({picked.citation})")

    examples = """
According to https://example.org/visit, when does the garden close?
  web_lookup(urls="https://example.org/visit")
What does https://example.com/terms say about refunds?
  web_lookup(urls="https://example.com/terms")
Check https://example.net/pricing and tell me what the team plan costs
  web_lookup(urls="https://example.net/pricing")
who wrote the report at https://example.edu/report.pdf
  web_lookup(urls="https://example.edu/report.pdf")
Does www.example.com/hotel mention parking?
  web_lookup(urls="www.example.com/hotel")
Find the application deadline on https://example.gov/grants
  web_lookup(urls="https://example.gov/grants")
How many eggs does https://example.org/recipe/5 use?
  web_lookup(urls="https://example.org/recipe/5")
On https://docs.example.io/config, what is the default port?
  web_lookup(urls="https://docs.example.io/config")
look at https://example.com/contact, whats their phone number
  web_lookup(urls="https://example.com/contact")
Are dogs allowed, going by https://example.org/rules and https://example.org/faq?
  web_lookup(urls=["https://example.org/rules", "https://example.org/faq"])
Read https://example.net/event and tell me where it takes place
  web_lookup(urls="https://example.net/event")
https://example.com/warranty how long is the cover?
  web_lookup(urls="https://example.com/warranty")
Why was the launch delayed, per example.org/news/launch
  web_lookup(urls="example.org/news/launch")
Wann öffnet das Bad laut https://example.de/zeiten?
  web_lookup(urls="https://example.de/zeiten")
¿Cuánto cuesta la entrada según https://example.es/precios?
  web_lookup(urls="https://example.es/precios")
What is the website address in the brochure?
  lookup("brochure")
"""
