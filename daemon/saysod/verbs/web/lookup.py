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
How long should the dough rest according to https://craftworks.org/bread?
  web_lookup(urls="https://craftworks.org/bread")
What's the minimum age on https://railinfo.org/volunteer
  web_lookup(urls="https://railinfo.org/volunteer")
how tall does it grow, going by https://moorland.org/plants/foxglove
  web_lookup(urls="https://moorland.org/plants/foxglove")
Is there a student discount? https://townhall.org/tickets
  web_lookup(urls="https://townhall.org/tickets")
When is the next meeting according to https://oakmont.org/calendar?
  web_lookup(urls="https://oakmont.org/calendar")
Which versions are supported, says https://techdigest.org/support?
  web_lookup(urls="https://techdigest.org/support")
Tell me from https://arcadia.org/team who the treasurer is
  web_lookup(urls="https://arcadia.org/team")
What dose does https://oakmont.org/leaflet recommend for children?
  web_lookup(urls="https://oakmont.org/leaflet")
how much is shipping at https://quillpress.org/delivery
  web_lookup(urls="https://quillpress.org/delivery")
Can I bring a bike according to https://techdigest.org/travel/luggage
  web_lookup(urls="https://techdigest.org/travel/luggage")
In https://techdigest.org/minutes, what was decided about the roof?
  web_lookup(urls="https://techdigest.org/minutes")
Look up the return window on https://craftworks.org/help
  web_lookup(urls="https://craftworks.org/help")
Where do I park? It should say on https://greenacre.org/directions
  web_lookup(urls="https://greenacre.org/directions")
Quel est le tarif d'après https://oakmont.fr/tarifs ?
  web_lookup(urls="https://oakmont.fr/tarifs")
According to https://moorland.org/visit, when does the garden close?
  web_lookup(urls="https://moorland.org/visit")
What does https://velo.com/terms say about refunds?
  web_lookup(urls="https://velo.com/terms")
Check https://arcadia.net/pricing and tell me what the team plan costs
  web_lookup(urls="https://arcadia.net/pricing")
who wrote the report at https://bluefin.edu/report.pdf
  web_lookup(urls="https://bluefin.edu/report.pdf")
Does www.harbourview.com/hotel mention parking?
  web_lookup(urls="www.harbourview.com/hotel")
Find the application deadline on https://weeklypost.gov/grants
  web_lookup(urls="https://weeklypost.gov/grants")
How many eggs does https://sunnyside.org/recipe/5 use?
  web_lookup(urls="https://sunnyside.org/recipe/5")
On https://docs.dailyherald.io/config, what is the default port?
  web_lookup(urls="https://docs.dailyherald.io/config")
look at https://harbourview.com/contact, whats their phone number
  web_lookup(urls="https://harbourview.com/contact")
Are dogs allowed, going by https://uni-west.org/rules and https://uni-west.org/faq?
  web_lookup(urls=["https://uni-west.org/rules", "https://uni-west.org/faq"])
Read https://dailyherald.net/event and tell me where it takes place
  web_lookup(urls="https://dailyherald.net/event")
https://devnotes.com/warranty how long is the cover?
  web_lookup(urls="https://devnotes.com/warranty")
Why was the launch delayed, per kitchenlore.org/news/launch
  web_lookup(urls="kitchenlore.org/news/launch")
Wann öffnet das Bad laut https://northstar.de/zeiten?
  web_lookup(urls="https://northstar.de/zeiten")
¿Cuánto cuesta la entrada según https://railinfo.es/precios?
  web_lookup(urls="https://railinfo.es/precios")
What is the website address in the brochure?
  lookup("brochure")
"""
