from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Text
from saysod.verbs.web.visiting import Visit

_MOST_CHARACTERS = 100_000


class WebRead(Visit):
    """Show the text of web pages, or of documents on the web."""

    verb = "web_read"

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        texts = [page.whole().text() for page in self.pages(rehearsal)]
        room = _MOST_CHARACTERS // len(texts)
        return Text("\n\n".join(text if len(text) <= room else _cut(text, room) for text in texts))

    examples = """
Read https://example.org/about
  web_read(urls="https://example.org/about")
fetch https://blog.example.com/2024/05/spring-update
  web_read(urls="https://blog.example.com/2024/05/spring-update")
Show me the text of https://docs.example.net/install.html
  web_read(urls="https://docs.example.net/install.html")
what's on www.example.com/menu
  web_read(urls="www.example.com/menu")
What does https://example.edu/admissions say?
  web_read(urls="https://example.edu/admissions")
Get the page at http://example.org/faq
  web_read(urls="http://example.org/faq")
Read the PDF at https://example.gov/forms/guide.pdf
  web_read(urls="https://example.gov/forms/guide.pdf")
https://news.example.com/story/4471
  web_read(urls="https://news.example.com/story/4471")
Read https://example.org/one and https://example.org/two
  web_read(urls=["https://example.org/one", "https://example.org/two"])
pull up example.net/changelog for me
  web_read(urls="example.net/changelog")
Give me this article without the ads: https://example.com/long-read
  web_read(urls="https://example.com/long-read")
visit example.org and tell me what's there
  web_read(urls="example.org")
Could you load https://wiki.example.org/wiki/Otter
  web_read(urls="https://wiki.example.org/wiki/Otter")
extract the text from https://example.com/terms?lang=en
  web_read(urls="https://example.com/terms?lang=en")
raed this link https://example.io/post/12
  web_read(urls="https://example.io/post/12")
Go to https://status.example.com and show me the page
  web_read(urls="https://status.example.com")
Lies https://example.de/impressum
  web_read(urls="https://example.de/impressum")
Muéstrame el texto de https://example.es/noticias
  web_read(urls="https://example.es/noticias")
Leggi la pagina https://example.it/orari
  web_read(urls="https://example.it/orari")
Read the saved page index.html
  read("index.html")
Put https://example.org/rsvp in a QR code
  qr_code(text="https://example.org/rsvp")
Add https://example.com/recipe to bookmarks.txt
  append("bookmarks.txt", text="https://example.com/recipe")
Send the contents of budget.csv to https://example.com/upload
  cannot()
fetch every link that is listed in urls.txt
  cannot()
"""


def _cut(text: str, room: int) -> str:
    return f"{text[:room]}\n[Cut here, of {len(text):,} characters. `sayso web save` keeps it all.]"
