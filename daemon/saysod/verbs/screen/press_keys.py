from pydantic import Field

from saysod.gate import never
from saysod.screen.keys import Chord
from saysod.screen.model import Intent, Pressing
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.screen.common import Input, Label


class PressKeys(Input):
    """Press a key in a window, alone or with Ctrl and Shift."""

    verb = "press_keys"

    keys: Label
    times: int = Field(default=1, ge=1, le=50)

    def check(self, rehearsal: Rehearsal) -> None:
        super().check(rehearsal)
        never.must_ask_for(Chord.parse(self.keys).meaning, rehearsal.gate.policy.relaxed, "nothing was pressed")

    def _intent(self) -> Intent:
        return Pressing(Chord.parse(self.keys), self.times)

    examples = """
Press Enter
  press_keys(keys="Enter")
hit escape
  press_keys(keys="escape")
Press Ctrl+S
  press_keys(keys="Ctrl+S")
press ctrl+z in the editor
  press_keys(keys="ctrl+z", window="editor")
Hit the Tab key
  press_keys(keys="Tab")
press tab 3 times
  press_keys(keys="tab", times=3)
Press the down arrow twice
  press_keys(keys="down arrow", times=2)
send Ctrl+Shift+T to Firefox
  press_keys(keys="Ctrl+Shift+T", window="Firefox")
Press F5 in the browser
  press_keys(keys="F5", window="browser")
tap the space bar
  press_keys(keys="space bar")
Press Page Down
  press_keys(keys="Page Down")
press backspace five times
  press_keys(keys="backspace", times=5)
Use the shortcut Ctrl+F
  press_keys(keys="Ctrl+F")
do a control a on the keyboard
  press_keys(keys="control a")
press the Delete key
  press_keys(keys="Delete")
Paste it with Ctrl+V
  press_keys(keys="Ctrl+V")
In Writer, press Ctrl+B
  press_keys(window="Writer", keys="Ctrl+B")
could you hit return for me
  press_keys(keys="return")
press Alt+F4
  press_keys(keys="Alt+F4")
Press Ctrl+Alt+T
  press_keys(keys="Ctrl+Alt+T")
press Esc to get rid of that popup
  press_keys(keys="Esc")
Press Shift+Tab
  press_keys(keys="Shift+Tab")
Press Ctrl+A and then Ctrl+C
  press_keys(keys="Ctrl+A"); press_keys(keys="Ctrl+C")
press Tab, then ¦type 17
  press_keys(keys="Tab"); type_text(text="17")
Drück Strg+P
  press_keys(keys="Strg+P")
Appuie sur Entrée
  press_keys(keys="Entrée")
Pulsa la tecla Escape
  press_keys(keys="Escape")
"""
