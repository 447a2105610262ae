import re
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from saysod.errors import Question, SaysoError
from saysod.forms import Form
from saysod.gate.policy import Group
from saysod.model.interface import Message
from saysod.selection.words import holds_all, telling_words, words_of
from saysod.verbs.documents import wifi_notes
from saysod.verbs.documents.details import Finding, findings_in_workspace, pick
from saysod.verbs.documents.qr_saving import save_code
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Name, Request, Verb
from saysod.wording import listed

_LONGEST_NAME = 32
_SHORTEST_WPA_PASSWORD = 8
_LESSON = (
    Message("system", "Copy the name and password of the wanted Wi-Fi network from the notes."),
    Message("user", "The wifi is Pine Loft and the password is k7wren22 if you need it.\n\nWanted: the Wi-Fi"),
    Message("assistant", "Network: Pine Loft\nPassword: k7wren22"),
    Message("user", "WLAN: Hof2\nPassword: see the sticker in the hall\n\nWanted: the Wi-Fi"),
    Message("assistant", "Not given"),
    Message("user", "SSID: Dock 9 (upstairs)\nKey: slow red kite\n\nWanted: the Wi-Fi"),
    Message("assistant", "Network: Dock 9\nPassword: slow red kite"),
)


class WifiQr(Verb):
    """Make a QR code that joins a Wi-Fi network. What is not given is looked up in the folder's documents."""

    verb = "wifi_qr"
    group = Group.QR_CODES
    changes_files = True
    secrets = "password", "request"

    network: str | None = Field(default=None, min_length=1)
    password: Annotated[str | None, Form.TEXT] = Field(default=None, description="Empty for an open network")
    using: Name | None = Field(default=None, description="The document to look in")
    to: Name | None = None
    request: Request = ""

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        network, password, security, origin = self.network, self.password, "WPA", ""
        if network is None or password is None:
            found = self._look_up(rehearsal)
            (network, password), origin = found.values, f", as found in {found.source}"
            security = "WEP" if re.search(r"\bWEP\b", found.excerpt) else security
        if len(network.encode(errors="replace")) > _LONGEST_NAME:
            raise SaysoError(f'A network\'s name has at most {_LONGEST_NAME} bytes, and "{network}" has more.')
        if security == "WPA" and 0 < len(password) < _SHORTEST_WPA_PASSWORD:
            rehearsal.note(f"A Wi-Fi password has at least {_SHORTEST_WPA_PASSWORD} characters, so check this one.")
        fields = {"T": security, "S": network, "P": password} if password else {"T": "nopass", "S": network}
        escaped = (key + ":" + re.sub(r'[\\;,:"]', r"\\\g<0>", value) for key, value in fields.items())
        access = f'the password "{password}"' if password else "no password"
        caption = f'This code joins "{network}" with {access}{origin}.'
        saved = save_code(rehearsal, f"WIFI:{';'.join(escaped)};;", self.to, f"Wi-Fi {network}", caption)
        if password and password in self.request:
            forget = f"`sayso log forget {rehearsal.gate.task_id}`"
            rehearsal.note(f"Your request is on record with the password in it, until you run {forget}.")
        return saved

    def _look_up(self, rehearsal: Rehearsal) -> Finding:
        findings = findings_in_workspace(rehearsal, wifi_notes.TOPIC, wifi_notes.search, self.using)
        findings = self._of_one_network(self._completed(findings))
        if not (found := pick(rehearsal, _LESSON, ("Network", "Password"), findings, self.network or "the Wi-Fi")):
            if self.network:
                raise Question(f'What is the password of "{self.network}", or has it none? I did not find it here.')
            wanted = "is the network's name" if self.password is not None else "are the network's name and password"
            raise Question(f"What {wanted}? I did not find that in this folder's documents.")
        return found

    def _of_one_network(self, findings: list[Finding]) -> list[Finding]:
        """Left to choose, a small model takes the first, and so gives guests the staff's password."""
        said = [word for word in telling_words(self.request) if not wifi_notes.TOPIC.match(word)]

        def fit(finding: Finding) -> int:
            words = words_of(f"{finding.label} {finding.values[0]}")
            return sum(holds_all(words, [word]) for word in said if len(word) > 3)

        best = max(map(fit, findings), default=0)
        # The readings of one value all start with the same word.
        groups: dict[tuple[tuple[str, ...], ...], list[Finding]] = {}
        for finding in findings:
            groups.setdefault(tuple(words_of(value.partition(" ")[0]) for value in finding.values), []).append(finding)
        fitting = [group for group in groups.values() if max(map(fit, group)) == best]
        if len(fitting) > 1:
            choices = listed([f'"{first.values[0]}" in {first.source}' for first, *_ in fitting], last="or")
            raise Question(f"Which network and password do you mean: {choices}?")
        return fitting[0] if fitting else []

    def _completed(self, findings: list[Finding]) -> list[Finding]:
        """Those that have both values and agree with what was given."""
        if self.password is not None:
            named = [finding for finding in findings if finding.values[0]]
            agreeing = [finding for finding in named if finding.values[1] == self.password]
            return agreeing or [replace(finding, values=(finding.values[0], self.password)) for finding in named]
        whole = [finding for finding in findings if all(finding.values)]
        if self.network is None:
            return whole
        agreeing = [finding for finding in whole if words_of(finding.values[0]) == words_of(self.network)]
        if agreeing or whole:
            return agreeing
        return [replace(finding, values=(self.network, finding.values[1])) for finding in findings if finding.values[1]]

    examples = """
Make a wifi QR code for network Maple5G, password sunflower88
  wifi_qr(network="Maple5G", password="sunflower88")
QR so guests can join "Harbour View" with password "sea gull 7"
  wifi_qr(network="Harbour View", password="sea gull 7")
wifi qr ssid CafeLuna pass espresso21
  wifi_qr(network="CafeLuna", password="espresso21")
Generate a QR code for the open network LibraryGuest
  wifi_qr(network="LibraryGuest", password="")
Wi-Fi QR for Studio2, key paintpot9, save as wifi.png
  wifi_qr(network="Studio2", password="paintpot9", to="wifi.png")
I want a code visitors can scan to get on the internet
  wifi_qr()
Our wifi is TheBurrow and the password is otter!42, make a QR
  wifi_qr(network="TheBurrow", password="otter!42")
Make a QR with password tulip2020 for the wifi Flat3B
  wifi_qr(password="tulip2020", network="Flat3B")
Save a QR code for the wifi as fridge.png
  wifi_qr(to="fridge.png")
WLAN-QR-Code für Gartenhaus mit Passwort igel1234
  wifi_qr(network="Gartenhaus", password="igel1234")
Fais un QR code pour le wifi ChezLou, mot de passe brioche5
  wifi_qr(network="ChezLou", password="brioche5")
"""
