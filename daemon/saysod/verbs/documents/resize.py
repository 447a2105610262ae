from typing import Self

from pydantic import Field, PositiveInt, model_validator

from saysod.documents.parsers.formats import names_a_picture
from saysod.errors import Question, SaysoError
from saysod.gate.policy import Group
from saysod.selection.selector import Selector
from saysod.verbs.documents.converting import PICTURES, NewFile, make_from_each, on_picture, stem_for
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.saving import extension_in
from saysod.verbs.verb import Name, Verb
from saysod.workspace.tree import Entry

_USUAL_PIXELS = 1600


class Resize(Verb):
    """Make a smaller copy of each picture."""

    verb = "resize"
    group = Group.DOCUMENTS
    changes_files = True

    files: Selector
    pixels: PositiveInt | None = Field(
        default=None, description=f"The longer side. {_USUAL_PIXELS} if no size is given."
    )
    width: PositiveInt | None = None
    height: PositiveInt | None = None
    percent: PositiveInt | None = None
    to: Name | None = Field(default=None, description="A folder, or a name for one picture")

    @model_validator(mode="after")
    def _shrinks(self) -> Self:
        if self.percent and self.percent >= 100:
            raise ValueError("only makes pictures smaller, so percent must be below 100")
        return self

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        entries = rehearsal.select(self.files, PICTURES)
        if len(entries) > 1 and names_a_picture(self.to or ""):
            raise Question(f"Which of the {len(entries):,} pictures should become {self.to}? Several need a folder.")
        return Files(make_from_each(rehearsal, entries, lambda entry: [self._copy(rehearsal, entry)]))

    def _copy(self, rehearsal: Rehearsal, entry: Entry) -> NewFile:
        if self.to and names_a_picture(self.to):
            path = self.to
        else:
            path = f"{stem_for(entry, self.to)}{'' if self.to else ' small'}.{extension_in(entry.name)}"
        side = self.pixels or (0 if self.width or self.height or self.percent else _USUAL_PIXELS)
        width, height = (min(filter(None, (own, side)), default=0) for own in (self.width, self.height))
        if content := on_picture(rehearsal, "shrunk", entry, extension_in(path), width, height, self.percent or 0):
            return path, content
        if not self.to or names_a_picture(self.to):
            raise SaysoError(f"{entry.path} is that small already, and is not enlarged.")
        rehearsal.note(f"{entry.path} is that small already, so it is copied as it is.")
        with rehearsal.stage.open(entry) as file:
            return path, file.read()

    examples = """
Resize the photos to 1200 pixels
  resize(kind="photo", pixels=1200)
resize the prodcut photos to 800px
  resize(named="prodcut", kind="photo", pixels=800)
shrink banner.png to 600 px wide
  resize("banner.png", width=600)
Make the pictures in Listing smaller so that I can email them
  resize(kind="photo", inside="Listing")
scale portrait.jpg down to 50%
  resize("portrait.jpg", percent=50)
I need logo.png at half the size
  resize("logo.png", percent=50)
Make thumbnails of the jpgs, 200 pixels, in a folder called thumbs
  resize(kind="jpg", pixels=200, to="thumbs")
downsize every image to fit 1920 by 1080
  resize(kind="photo", width=1920, height=1080)
The forum only takes pictures up to 1024 pixels wide. Could you make smaller copies of the garden photos?
  resize(named="garden", kind="photo", width=1024)
reduce the screenshots to 25 percent
  resize(kind="screenshot", percent=25)
make a small version of headshot.jpg called avatar.jpg, 256 px
  resize("headshot.jpg", to="avatar.jpg", pixels=256)
scale the scans to a height of 900 pixels, except the cover
  resize(named="scans", height=900, skip="cover")
these pics are huge, shrink them
  resize(kind="photo")
Now resize them to 640 pixels
  resize(them, pixels=640)
put web-sized copies of the pngs in Site, 1000px wide
  resize(kind="png", to="Site", width=1000)
Compress the photos larger than 5 MB so they take less room on the blog
  resize(kind="photo", larger="5 MB")
Shrink the auction photos to 1400 px and ¦zip them
  resize(named="auction", kind="photo", pixels=1400); zip(them)
convert the heic files to jpg, then ¦scale those to 1280 pixels
  convert(kind="heic", format="jpg"); resize(them, pixels=1280)
Verkleinere die Fotos auf 800 Pixel
  resize(kind="photo", pixels=800)
Redimensionne affiche.png à 500 pixels de large
  resize("affiche.png", width=500)
Reduce las fotos al 40 %
  resize(kind="photo", percent=40)
"""
