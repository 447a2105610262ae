import re

from pydantic import Field

from saysod.errors import Question
from saysod.gate.policy import Group
from saysod.verbs.documents.qr_saving import save_code
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Name, Verb
from saysod.wording import listed

_LINK = re.compile(r"""(?:https?://|www\.)[^\s<>"]*[^\s<>".,;:!?)']""")


class QrCode(Verb):
    """Make a QR code for a link or a text."""

    verb = "qr_code"
    group = Group.QR_CODES
    changes_files = True

    text: str = Field(min_length=1)
    to: Name | None = None

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        text = (rehearsal.from_words and self._link_in_the_file(rehearsal)) or self.text
        subject = text.removeprefix("https://").removeprefix("http://")
        return save_code(rehearsal, text, self.to, subject, f"This code holds: {text}")

    def _link_in_the_file(self, rehearsal: Rehearsal) -> str | None:
        """Nobody wants a code that holds the name of one of their files."""
        if not re.fullmatch(r"[^/:]+\.\w+", self.text) or not (entry := rehearsal.stage.find(self.text)):
            return None
        links = list(dict.fromkeys(_LINK.findall(rehearsal.document(entry).plain_text())))
        if len(links) != 1:
            raise Question(f"{entry.path} has {listed(links) or 'no link'} in it. What should the code hold?")
        rehearsal.note(f"The link is from {entry.path}.")
        return str(links[0])

    examples = """
Make a QR code for https://example.com/menu
  qr_code(text="https://example.com/menu")
Create a QR code that says "Welcome to the party"
  qr_code(text="Welcome to the party")
qr for www.example.org
  qr_code(text="www.example.org")
Generate a QR code for https://example.net/rsvp as rsvp.png
  qr_code(text="https://example.net/rsvp", to="rsvp.png")
Turn this link into a QR code: https://example.com/survey
  qr_code(text="https://example.com/survey")
I need a QR code with the text Table 12
  qr_code(text="Table 12")
Encode "BOX-0047" as a QR and save it as label.png
  qr_code(text="BOX-0047", to="label.png")
Can you make a scannable code pointing to shop.example.com?
  qr_code(text="shop.example.com")
QR code for my site example.org/portfolio, call it flyer
  qr_code(text="example.org/portfolio", to="flyer")
Put "Meet at the north gate at 6" in a QR code
  qr_code(text="Meet at the north gate at 6")
make donate.png, a qr code linking to example.org/give
  qr_code(to="donate.png", text="example.org/give")
For the poster I want a QR that opens https://example.com/gig
  qr_code(text="https://example.com/gig")
Erstelle einen QR-Code für https://example.org/karte
  qr_code(text="https://example.org/karte")
Crea un código QR con el texto "Feliz cumpleaños"
  qr_code(text="Feliz cumpleaños")
"""
