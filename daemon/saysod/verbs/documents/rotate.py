from typing import Literal

from pydantic import Field

from saysod.documents.parsers.formats import Format, format_named
from saysod.errors import SaysoError
from saysod.gate.policy import Group
from saysod.selection.finder import Reach
from saysod.selection.selector import Selector
from saysod.verbs.documents.converting import is_picture, on_pages, on_picture
from saysod.verbs.documents.pages import Pages, spans_of
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.saving import extension_in
from saysod.verbs.verb import Verb
from saysod.workspace.tree import Entry

_CLOCKWISE = {"right": 90, "around": 180, "left": 270}
_TURNABLE = Reach(suits=lambda entry: format_named(entry.name) in (Format.PDF, Format.PICTURE))


class Rotate(Verb):
    """Turn pictures, or the pages of PDFs, in the same file."""

    verb = "rotate"
    group = Group.DOCUMENTS
    changes_files = True

    files: Selector
    turn: Literal["right", "left", "around"] = Field(
        description="A quarter clockwise, a quarter the other way, or half"
    )
    pages: Pages = None

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        stage = rehearsal.stage
        entries = [stage.follow(entry) or entry for entry in rehearsal.select(self.files, _TURNABLE)]
        rehearsal.note(f"Turned by {_CLOCKWISE[self.turn]} degrees clockwise.")
        return Files([stage.replace(entry, stage.blobs.put(self._turned(rehearsal, entry))) for entry in entries])

    def _turned(self, rehearsal: Rehearsal, entry: Entry) -> bytes:
        content: bytes
        if not is_picture(entry.name):
            content = on_pages(rehearsal, "turned", entry, spans_of(self.pages or "1-"), _CLOCKWISE[self.turn])
        elif self.pages:
            raise SaysoError(f"{entry.path} is a picture and has no pages, so nothing was changed.")
        else:
            content = on_picture(rehearsal, "turned", entry, extension_in(entry.name), _CLOCKWISE[self.turn])
        return content

    examples = """
Rotate scan.pdf 90 degrees clockwise
  rotate("scan.pdf", turn="right")
rotate IMG_2210.jpg to the left
  rotate("IMG_2210.jpg", turn="left")
The lease was scanned upside down, turn it the right way up
  rotate("lease", turn="around")
turn page 3 of handbook.pdf by 180
  rotate("handbook.pdf", pages="3", turn="around")
rotate pages 2-5 in plans.pdf anticlockwise
  rotate("plans.pdf", pages="2-5", turn="left")
Give all the photos in Album a quarter turn to the right
  rotate(kind="photo", inside="Album", turn="right")
flip the map picture upside down
  rotate("map picture", turn="around")
rotate the whiteboard photos counter-clockwise
  rotate(named="whiteboard", kind="photo", turn="left")
roatte the floorplan clockwise pls
  rotate("floorplan", turn="right")
Rotate every PDF in Faxes by 180 degrees, apart from the cover sheet
  rotate(kind="pdf", inside="Faxes", turn="around", skip="cover sheet")
now rotate it right
  rotate(them, turn="right")
Rotate the receipt photos to the right and ¦merge them into receipts.pdf
  rotate(named="receipt", kind="photo", turn="right"); merge_pdfs(them, to="receipts.pdf")
Drehe Urkunde.pdf um 180 Grad
  rotate("Urkunde.pdf", turn="around")
Fais pivoter plage.jpg vers la gauche
  rotate("plage.jpg", turn="left")
Gira mapa.png a la derecha
  rotate("mapa.png", turn="right")
"""
