import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from pydantic import Field

from saysod.errors import Question
from saysod.gate.policy import Group
from saysod.model.interface import Message
from saysod.verbs.documents.details import Finding, findings_in_workspace, pick
from saysod.verbs.documents.qr_saving import save_code
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Name, Verb
from saysod.wording import listed

_EMAIL = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
_PHONE = re.compile(r"(?<![\w.-])(?!\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4})\+?\(?\d(?:[ ().-]{0,2}\d){6,14}(?![\w@])")
_LABEL = re.compile(r"\w|t[eé]l\w*|ph\w*|mob\w*|cell\w*|e?mail|handy|m[oó]vil|correo|work|home|office", re.IGNORECASE)
_LINES_BELOW = 3
_LESSON = (
    Message("system", "Copy the phone number and email address of the wanted person from the notes."),
    Message("user", "Ida Voss, roofer\nMobile 555-0119\nPer Lund, 555-0127, per@example.org\n\nWanted: Ida Voss"),
    Message("assistant", "Phone: 555-0119\nEmail: none"),
    Message("user", "Lunch with Sol Adler on Friday\nOrder number 4471 2290\n\nWanted: Sol Adler"),
    Message("assistant", "Not given"),
)


class ContactQr(Verb):
    """Make a QR code that adds a contact. With only a name, the rest is looked up in the folder's documents."""

    verb = "contact_qr"
    group = Group.QR_CODES
    changes_files = True

    name: str = Field(pattern=r"\S")
    phone: str | None = Field(default=None, min_length=1)
    email: str | None = Field(default=None, min_length=1)
    to: Name | None = None

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        phone, email, origin = self.phone or "", self.email or "", ""
        if not phone and not email:
            findings = findings_in_workspace(rehearsal, self._mention, self._search)
            if not (found := pick(rehearsal, _LESSON, ("Phone", "Email"), findings, self.name)):
                raise Question(f"What is the phone number or email address of {self.name}? I did not find one here.")
            (phone, email), origin = found.values, f", as found in {found.source}"
        given, _, family = _escaped(self.name.strip()).rpartition(" ")
        fields = {
            "N": f"{family};{given};;;",
            "FN": _escaped(self.name),
            "TEL": _escaped(phone),
            "EMAIL": _escaped(email),
        }
        lines = [
            "BEGIN:VCARD",
            "VERSION:3.0",
            *(f"{key}:{value}" for key, value in fields.items() if value),
            "END:VCARD",
        ]
        caption = f"This code adds {self.name} with {listed(list(filter(None, (phone, email))))}{origin}."
        return save_code(rehearsal, "\r\n".join(lines), self.to, self.name, caption)

    @property
    def _mention(self) -> re.Pattern[str]:
        """A line with all words of the name, in any order."""
        words = "".join(rf"(?=.*\b{word}\b)" for word in re.findall(r"\w+", self.name))
        return re.compile(f"^{words}", re.IGNORECASE | re.MULTILINE)

    def _search(self, lines: Sequence[str], path: str) -> Iterator[Finding]:
        mention = self._mention
        for number in (number for number, line in enumerate(lines) if mention.search(line)):
            excerpt = lines[number]
            # In a list with a line for each person, the next line is someone else's.
            if not _PHONE.search(excerpt) and not _EMAIL.search(excerpt):
                below = takewhile(lambda line: not _names_someone(line), lines[number + 1 : number + _LINES_BELOW + 1])
                excerpt = "\n".join([excerpt, *below])
            for phone in (*_PHONE.findall(excerpt), ""):
                for email in (*_EMAIL.findall(excerpt), "")[: None if phone else -1]:
                    yield Finding((phone, email), excerpt, path)

    examples = """
Make a contact QR code for Lena Ortiz, 555-0142
  contact_qr(name="Lena Ortiz", phone="555-0142")
vCard QR for Tom Abara, 07700 900123, tom@example.com
  contact_qr(name="Tom Abara", phone="07700 900123", email="tom@example.com")
Create a business card QR for Mei Lin with email mei@example.org
  contact_qr(name="Mei Lin", email="mei@example.org")
QR with my details: Raj Nair, phone 555-0188, save as card.png
  contact_qr(name="Raj Nair", phone="555-0188", to="card.png")
I need a QR people can scan to add Dr Holm to their contacts
  contact_qr(name="Dr Holm")
contact qr: Ivy Cole, ivy@example.net, +1 202 555 0117
  contact_qr(name="Ivy Cole", email="ivy@example.net", phone="+1 202 555 0117")
Put Owen Pryce's number 555-0163 in a contact QR code
  contact_qr(name="Owen Pryce", phone="555-0163")
Crea un QR de contacto para Ana Ruiz, correo ana@example.com
  contact_qr(name="Ana Ruiz", email="ana@example.com")
"""


def _names_someone(line: str) -> bool:
    """Whether a number or address stands with more than a label such as "Tel."."""
    others, count = _PHONE.subn("", _EMAIL.sub("0" * 7, line))
    return count > 0 and any(not _LABEL.fullmatch(word) for word in re.findall(r"[^\W\d]+", others))


def _escaped(value: str) -> str:
    return "\\n".join(re.sub(r"[\\;,]", r"\\\g<0>", value).splitlines())
