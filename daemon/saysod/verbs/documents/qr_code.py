import re

from pydantic import Field

from saysod.errors import Question
from saysod.gate.policy import Group
from saysod.selection.finder import Reach
from saysod.selection.hints import told_apart
from saysod.selection.kinds import is_of_kind
from saysod.selection.sections import mentions
from saysod.selection.selector import Selector
from saysod.verbs.documents.qr_saving import save_code
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Name, Verb
from saysod.wording import listed
from saysod.workspace.tree import Entry

_MOST_READ = 30
_LINK = re.compile(r"""(?:https?://|www\.)[^\s<>"]*[^\s<>".,;:!?)']""")


class QrCode(Verb):
    """Make a QR code for a link or a text."""

    verb = "qr_code"
    group = Group.QR_CODES
    changes_files = True

    text: str = Field(min_length=1)
    to: Name | None = None

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        text = (
            rehearsal.from_words and (self._link_in_the_file(rehearsal) or self._link_so_called(rehearsal))
        ) or self.text
        subject = text.removeprefix("https://").removeprefix("http://")
        return save_code(rehearsal, text, self.to, subject, f"This code holds: {text}")

    def _link_so_called(self, rehearsal: Rehearsal) -> str | None:
        """Whoever asks for "the ticket link" does not want a code that says "ticket"."""
        if re.search(r"[.:/]", self.text) or not re.search(rf"{re.escape(self.text)} (link|url)\b", rehearsal.words):
            return None
        notes = [each for each in rehearsal.stage.walk(rehearsal.stage.root, deep=False) if is_of_kind(each, "text")]
        lines = [line for each in notes[:_MOST_READ] for line in rehearsal.document(each).plain_text().splitlines()]
        if len(links := {link for at in mentions(self.text, lines) for link in _LINK.findall(lines[at])}) != 1:
            raise Question(f"What is the {self.text} link? Give its address.", f"{self.text} link")
        return str(links.pop())

    def _link_in_the_file(self, rehearsal: Rehearsal) -> str | None:
        """Nobody wants a code that holds the name of one of their files."""
        if not (entry := self._file_named(rehearsal)):
            return None
        lines = rehearsal.document(entry).plain_text().splitlines()
        by_link = {link: line for line in lines for link in _LINK.findall(line)}
        links = told_apart(by_link, rehearsal.words, self.text, "code link")
        if len(links) != 1:
            raise Question(f"{entry.path} has {listed(links) or 'no link'} in it. What should the code hold?")
        rehearsal.note(f"The link is from {entry.path}.")
        return str(links[0])

    def _file_named(self, rehearsal: Rehearsal) -> Entry | None:
        if re.fullmatch(r"[^/:]+\.\w+", self.text):
            return rehearsal.stage.find(self.text)
        is_a_place = re.search(rf"(?i)\b(in|from) (the|my|our) {re.escape(self.text)}\b", rehearsal.words)
        if not is_a_place or rehearsal.words.count(self.text) > 1:
            return None
        return rehearsal.select(Selector(described=[self.text]), Reach(suits=rehearsal.facts.can_read))[0]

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
