from typing import Literal

from saysod.gate import never
from saysod.screen.model import Intent, Pointing
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.screen.common import PointerInput


class Click(PointerInput):
    """Click a button, link, check box or menu item by its name, or a point."""

    verb = "click"

    way: Literal["double", "right", "tick", "untick"] | None = None

    def check(self, rehearsal: Rehearsal) -> None:
        super().check(rehearsal)
        never.must_ask_for(self.label or "", rehearsal.gate.policy.relaxed, "nothing was clicked")

    def _intent(self) -> Intent:
        return Pointing(self._target(), self.way or "click")

    examples = """
Click OK
  click(label="OK")
click the Save button
  click(label="Save")
Press the Cancel button
  click(label="Cancel")
Click on Next
  click(label="Next")
hit the Apply button for me
  click(label="Apply")
Can you click "Accept all"?
  click(label="Accept all")
click Continue in the installer window
  click(label="Continue", window="installer")
In Firefox, click Reload
  click(window="Firefox", label="Reload")
Click the Sign up link
  click(label="Sign up")
tap on Skip this step
  click(label="Skip this step")
Go to the Advanced tab in that dialog
  click(label="Advanced")
choose Save As from the menu
  click(label="Save As")
Pick Select All in the menu of Mousepad
  click(label="Select All", window="Mousepad")
Please click Yes on the popup
  click(label="Yes")
click where it says Remind me later
  click(label="Remind me later")
Push the Start button in the timer app
  click(label="Start", window="timer")
click the Delete button
  click(label="Delete")
Click Send in Thunderbird
  click(label="Send", window="Thunderbird")
click on Rename
  click(label="Rename")
click Pay now
  click(label="Pay now")
Click Allow
  click(label="Allow")
press the Submit button on the form
  click(label="Submit")
Double-click Untitled
  click(way="double", label="Untitled")
double click on Track 3 in the player
  click(way="double", label="Track 3", window="player")
Right-click on Inbox
  click(way="right", label="Inbox")
right click the Layers item in GIMP
  click(way="right", label="Layers", window="GIMP")
Tick the Remember me box
  click(way="tick", label="Remember me")
check the "I agree" checkbox
  click(way="tick", label="I agree")
tick Gift wrap
  click(way="tick", label="Gift wrap")
Untick Send me offers
  click(way="untick", label="Send me offers")
uncheck the Autoplay box
  click(way="untick", label="Autoplay")
Click at 640, 400
  click(point="640, 400")
click the mouse at position 120 85
  click(point="120 85")
double-click at 300,220
  click(way="double", point="300,220")
Klick auf Weiter
  click(label="Weiter")
Clique sur le bouton Valider
  click(label="Valider")
Haz clic en Aceptar
  click(label="Aceptar")
Clicca su Annulla
  click(label="Annulla")
Click Edit and then ¦click Preferences
  click(label="Edit"); click(label="Preferences")
Tick Express delivery, then ¦click Next
  click(way="tick", label="Express delivery"); click(label="Next")
"""
