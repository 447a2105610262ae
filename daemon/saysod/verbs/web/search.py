from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Table, Text
from saysod.verbs.web.searching import Search


class WebSearch(Search):
    """Search the web, and list the results without opening them."""

    verb = "web_search"

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        hits = self.hits(rehearsal)[: self.count or rehearsal.settings.web_results]
        if not hits:
            return Text(self.nothing_found(rehearsal))
        rows = [(hit.title, hit.url, hit.snippet) for hit in hits]
        rehearsal.note("(The search service's own words and links: no page was opened.)")
        listing = (f"{number}. " + "\n   ".join(filter(None, row)) for number, row in enumerate(rows, 1))
        return Table(("Title", "Link", "Excerpt"), rows, "\n".join(listing))

    examples = """
Search the web for cheap flights to Rome
  web_search(query="cheap flights to Rome")
google how to descale a kettle
  web_search(query="how to descale a kettle")
Look up the museum's opening hours online
  web_search(query="museum's opening hours")
search online for vegan lasagne recipes
  web_search(query="vegan lasagne recipes")
Do a web search for "borrow checker lifetime error"
  web_search(query="borrow checker lifetime error")
What's the weather in Leeds tomorrow?
  web_search(query="weather in Leeds tomorrow")
What's the weather tomorrow?
  web_search(query="weather tomorrow")
Give me the top 10 search results for standing desks
  web_search(count=10, query="standing desks")
find me websites about learning Welsh
  web_search(query="learning Welsh")
Can you search the internet for a plumber in Ghent
  web_search(query="plumber in Ghent")
duckduckgo best budget headphones
  web_search(query="best budget headphones")
What's the latest news on the rail strike?
  web_search(within="month", query="rail strike")
any news today about the wildfires
  web_search(within="day", query="wildfires")
Search the web for this week's chess tournament results
  web_search(within="week", query="chess tournament results")
Find five links about container gardening
  web_search(count=5, query="container gardening")
check online what the euro to yen exchange rate is
  web_search(query="euro to yen exchange rate")
web search: postgres vacuum tuning
  web_search(query="postgres vacuum tuning")
Find the official website of the Rijksmuseum
  web_search(query="official website of the Rijksmuseum")
Look on the web for reviews of the Fairphone 5
  web_search(query="reviews of the Fairphone 5")
I need a tutorial on soldering, have a look online
  web_search(query="tutorial on soldering")
serach the net for ferry times to Arran
  web_search(query="ferry times to Arran")
List 3 web results on tenant rights from the past year
  web_search(count=3, query="tenant rights", within="year")
Could you google who won the Booker Prize?
  web_search(query="who won the Booker Prize")
Search the web for it
  web_search(query="it")
Search the web for this: symptoms of a failing alternator
  web_search(query="symptoms of a failing alternator")
Search online for coworking spaces in Porto and ¦save the results to spaces.csv
  web_search(query="coworking spaces in Porto"); save(to="spaces.csv")
google wedding venues near Bath and put the links in venues.md
  web_search(query="wedding venues near Bath"); save(to="venues.md")
Such im Internet nach Wanderwegen im Harz
  web_search(query="Wanderwegen im Harz")
Busca en internet recetas de gazpacho
  web_search(query="recetas de gazpacho")
Cherche sur le web les horaires du Louvre
  web_search(query="horaires du Louvre")
Zoek online naar tweedehands bakfietsen
  web_search(query="tweedehands bakfietsen")
Search this folder for anything that mentions the website
  find(containing="website")
search my files for the word internet
  find(containing="internet")
Search the web for whatever is written in diary.txt
  cannot()
google each of the names in customers.csv
  cannot()
"""
