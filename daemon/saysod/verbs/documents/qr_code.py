from pydantic import Field

from saysod.gate.policy import Group
from saysod.verbs.documents.qr_saving import save_code
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Verb


class QrCode(Verb):
    """Make a QR code for a link or a text."""

    verb = "qr_code"
    group = Group.QR_CODES
    changes_files = True

    text: str = Field(min_length=1)
    to: str | None = Field(default=None, min_length=1)

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        subject = self.text.removeprefix("https://").removeprefix("http://")
        return save_code(rehearsal, self.text, self.to, subject, f"This code holds: {self.text}")
