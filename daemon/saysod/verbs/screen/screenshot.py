import os
import re
from datetime import datetime

from saysod.verbs.documents.converting import names_folder
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.screen.common import Label, ScreenVerb
from saysod.verbs.verb import Name


class Screenshot(ScreenVerb):
    """Save a picture of the screen, or of one window, as a PNG file."""

    verb = "screenshot"
    changes_files = True

    window: Label | None = None
    to: Name | None = None

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        path = self.to or ""
        if not path or names_folder(rehearsal, path):
            path = os.path.join(path, f"Screenshot {datetime.now():%Y-%m-%d %H-%M-%S}.png")
        elif not path.lower().endswith(".png"):
            path = re.sub(r"(?i)\.(jpe?g|gif|bmp|webp)$", "", path) + ".png"
        return Files([rehearsal.stage.new_document(path, self._call(rehearsal, "looking:screenshot", self.window))])

    examples = """
Take a screenshot
  screenshot()
screenshot please
  screenshot()
Capture my screen
  screenshot()
grab the screen for me
  screenshot()
Take a picture of the whole desktop
  screenshot()
can you snap what's on my monitor right now
  screenshot()
make a screen capture
  screenshot()
I need a screenshot of this for support
  screenshot()
Screenshot my screen
  screenshot()
Take a screenshot and save it as bug.png
  screenshot(to="bug.png")
take a screenshot called before
  screenshot(to="before")
Save a screenshot to layout.png
  screenshot(to="layout.png")
capture the screen into Evidence/step1.png
  screenshot(to="Evidence/step1.png")
Take a new screenshot and put it in Captures
  screenshot(to="Captures")
Screenshot the Firefox window
  screenshot(window="Firefox")
take a screenshot of the Calculator
  screenshot(window="Calculator")
Capture just the Settings window as settings.png
  screenshot(window="Settings", to="settings.png")
grab a picture of the Error dialog
  screenshot(window="Error")
Click Preview and ¦take a screenshot
  click(label="Preview"); screenshot()
Mach einen Screenshot
  screenshot()
Fais une capture d'écran
  screenshot()
Haz una captura de pantalla
  screenshot()
Take the screenshots to the Archive folder
  move(kind="screenshot", to="Archive")
Show me the last screenshot I took
  find(kind="screenshot", newest=1)
"""
