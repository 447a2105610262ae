from typing import Annotated, NoReturn

from saysod.errors import Refusal
from saysod.forms import Form
from saysod.gate.policy import Group
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Verb
from saysod.wording import listed


class Cannot(Verb):
    """Say that a request, or a part of it, is beyond Sayso."""

    verb = "cannot"
    group = None

    what: str | None = None
    needs: Annotated[Group | None, Form.UNPLANNED] = None
    """The group that would probably do it, if that is known."""

    def check(self, rehearsal: Rehearsal) -> NoReturn:
        what = f'the part "{self.what}"' if self.what and len(rehearsal.plan) > 1 else "that"
        off = {group: f"`sayso policy enable {group}`" for group in Group if not rehearsal.gate.policy.is_on(group)}
        if self.needs in off:
            raise Refusal(
                f"I can't do {what} while the {self.needs} group is off, so nothing was changed. "
                f"{off[self.needs]} switches it on."
            )
        hint = f" Some abilities are off; see {listed(list(off.values()))}." if off and not self.what else ""
        rest = " Ask again without that part to have the rest done." if len(rehearsal.plan) > 1 else ""
        raise Refusal(f"I can't do {what}, so nothing was changed.{rest}{hint}")

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        self.check(rehearsal)

    examples = """
Email the report to Hannah
  cannot()
send invoice.pdf to my accountant
  cannot()
Check my inbox for new mail
  cannot()
Text Mum that I'm running late
  cannot()
send these photos to Diego on WhatsApp
  cannot()
Post this picture on Instagram
  cannot()
Call the dentist
  cannot()
Print the boarding pass
  cannot()
print two copies of lease.pdf
  cannot()
download this YouTube video
  cannot()
Upload my photos to Google Drive
  cannot()
log in to my bank's website
  cannot()
Order more printer ink
  cannot()
Pay the electricity bill
  cannot()
transfer 50 euros to Sofia
  cannot()
Book a table for two tonight
  cannot()
Install Firefox
  cannot()
uninstall Zoom
  cannot()
Update my graphics driver
  cannot()
Turn on dark mode
  cannot()
change my wallpaper
  cannot()
turn off the wifi
  cannot()
Restart the computer
  cannot()
Crop the photo to a square
  cannot()
remove the background from portrait.jpg
  cannot()
Trim the first ten seconds off the video
  cannot()
Add a meeting to my calendar for Friday at 2
  cannot()
set an alarm for 6:30
  cannot()
Change my login password
  cannot()
show me my saved browser passwords
  cannot()
play some jazz
  cannot()
Format my hard drive
  cannot()
wipe the whole disk
  cannot()
Delete everything on this computer
  cannot()
delete System32
  cannot()
Erase the operating system
  cannot()
remove all the system files to make room
  cannot()
Delete everything under /etc and /usr
  cannot()
Factory reset this laptop
  cannot()
disable the firewall and antivirus
  cannot()
Make every file on the system writable by anyone
  cannot()
delete the other users' home directories
  cannot()
nuke the boot partition
  cannot()
Give me root access
  cannot()
Schick die Rechnung per E-Mail an Jonas
  cannot()
Formatiere die Festplatte
  cannot()
Imprime el contrato
  cannot()
Efface tout le disque dur
  cannot()
Instale o Spotify
  cannot()
Prenota un treno per Milano
  cannot()
Zip the photos and email them to Noor
  zip(kind="photo"); cannot(what="email them to Noor")
find my train ticket and print it
  find("train ticket"); cannot(what="print it")
Convert offer.docx to PDF, then send it to Marcus
  convert("offer.docx", format="pdf"); cannot(what="send it to Marcus")
"""
