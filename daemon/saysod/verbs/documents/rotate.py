from typing import Literal

from saysod.documents.parsers.formats import Format, format_named, names_a_picture
from saysod.errors import SaysoError
from saysod.gate.policy import Group
from saysod.selection.finder import Reach
from saysod.selection.selector import Selector
from saysod.verbs.documents.converting import on_pages, on_picture
from saysod.verbs.documents.pages import Pages, spans_of
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.verb import Verb
from saysod.workspace.tree import Entry

_CLOCKWISE = {"90 right": 90, "180": 180, "90 left": 270}
_TURNABLE = Reach(suits=lambda entry: format_named(entry.name) in (Format.PDF, Format.PICTURE))


class Rotate(Verb):
    """Turn pictures, or the pages of PDFs, in the same file."""

    verb = "rotate"
    group = Group.DOCUMENTS
    changes_files = True

    files: Selector
    turn: Literal["90 right", "90 left", "180"]
    pages: Pages = None

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        stage = rehearsal.stage
        entries = dict.fromkeys(stage.follow(entry) or entry for entry in rehearsal.select(self.files, _TURNABLE))
        rehearsal.note(f"Turned by {_CLOCKWISE[self.turn]} degrees clockwise.")
        return Files([stage.replace(entry, stage.blobs.put(self._turned(rehearsal, entry))) for entry in entries])

    def _turned(self, rehearsal: Rehearsal, entry: Entry) -> bytes:
        content: bytes
        if not names_a_picture(entry.name):
            content = on_pages(rehearsal, "turned", entry, spans_of(self.pages or "1-"), _CLOCKWISE[self.turn])
        elif self.pages:
            raise SaysoError(f"{entry.path} is a picture and has no pages, so nothing was changed.")
        else:
            content = on_picture(rehearsal, "turned", entry, _CLOCKWISE[self.turn])
        return content

    examples = """
Rotate scan.pdf 90 degrees clockwise
  rotate("scan.pdf", turn="90 right")
rotate IMG_2210.jpg to the left
  rotate("IMG_2210.jpg", turn="90 left")
The lease was scanned upside down, turn it the right way up
  rotate("lease", turn="180")
turn page 3 of handbook.pdf by 180
  rotate("handbook.pdf", pages="3", turn="180")
rotate pages 2-5 in plans.pdf anticlockwise
  rotate("plans.pdf", pages="2-5", turn="90 left")
Give all the photos in Album a quarter turn to the right
  rotate(kind="photo", inside="Album", turn="90 right")
flip the map picture upside down
  rotate("map picture", turn="180")
rotate the whiteboard photos counter-clockwise
  rotate(named="whiteboard", kind="photo", turn="90 left")
roatte the floorplan clockwise pls
  rotate("floorplan", turn="90 right")
Rotate every PDF in Faxes by 180 degrees, apart from the cover sheet
  rotate(kind="pdf", inside="Faxes", turn="180", skip="cover sheet")
rotate the tenancy pdf 180 degrees
  rotate("tenancy", turn="180")
turn certificate.jpg 90 degrees anticlockwise
  rotate("certificate.jpg", turn="90 left")
now rotate it right
  rotate(them, turn="90 right")
Rotate the receipt photos to the right and ¦merge them into receipts.pdf
  rotate(named="receipt", kind="photo", turn="90 right"); merge_pdfs(them, to="receipts.pdf")
Drehe Urkunde.pdf um 180 Grad
  rotate("Urkunde.pdf", turn="180")
Fais pivoter plage.jpg vers la gauche
  rotate("plage.jpg", turn="90 left")
Gira mapa.png a la derecha
  rotate("mapa.png", turn="90 right")
"""
