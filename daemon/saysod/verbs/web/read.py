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
Read https://brightpath.org/about
  web_read(urls="https://brightpath.org/about")
fetch https://blog.oakmont.com/2024/05/spring-update
  web_read(urls="https://blog.oakmont.com/2024/05/spring-update")
Show me the text of https://docs.dailyherald.net/install.html
  web_read(urls="https://docs.dailyherald.net/install.html")
what's on www.quillpress.com/menu
  web_read(urls="www.quillpress.com/menu")
What does https://bluefin.edu/admissions say?
  web_read(urls="https://bluefin.edu/admissions")
Get the page at http://kitchenlore.org/faq
  web_read(urls="http://kitchenlore.org/faq")
Read the PDF at https://sunnyside.gov/forms/guide.pdf
  web_read(urls="https://sunnyside.gov/forms/guide.pdf")
https://news.openatlas.com/story/4471
  web_read(urls="https://news.openatlas.com/story/4471")
Read https://craftworks.org/one and https://craftworks.org/two
  web_read(urls=["https://craftworks.org/one", "https://craftworks.org/two"])
pull up techdigest.net/changelog for me
  web_read(urls="techdigest.net/changelog")
Give me this article without the ads: https://railinfo.com/long-read
  web_read(urls="https://railinfo.com/long-read")
visit dailyherald.org and tell me what's there
  web_read(urls="dailyherald.org")
Could you load https://wiki.fernleaf.org/wiki/Otter
  web_read(urls="https://wiki.fernleaf.org/wiki/Otter")
extract the text from https://fernleaf.com/terms?lang=en
  web_read(urls="https://fernleaf.com/terms?lang=en")
raed this link https://medinfo.io/post/12
  web_read(urls="https://medinfo.io/post/12")
Go to https://status.openatlas.com and show me the page
  web_read(urls="https://status.openatlas.com")
Lies https://kitchenlore.de/impressum
  web_read(urls="https://kitchenlore.de/impressum")
Muéstrame el texto de https://devnotes.es/noticias
  web_read(urls="https://devnotes.es/noticias")
Leggi la pagina https://velo.it/orari
  web_read(urls="https://velo.it/orari")
Read the saved page index.html
  read("index.html")
Put https://quillpress.org/rsvp in a QR code
  qr_code(text="https://quillpress.org/rsvp")
Add https://medinfo.com/recipe to bookmarks.txt
  append("bookmarks.txt", text="https://medinfo.com/recipe")
Send the contents of budget.csv to https://greenacre.com/upload
  cannot()
fetch every link that is listed in urls.txt
  cannot()
"""


def _cut(text: str, room: int) -> str:
    return f"{text[:room]}\n[Cut here, of {len(text):,} characters. `sayso web save` keeps it all.]"
