from typing import Annotated

from saysod.forms import Form
from saysod.gate.cards import Action
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.screen.common import ScreenAction, Typed


class WriteClipboard(ScreenAction):
    """Put a text on the clipboard."""

    verb = "write_clipboard"

    text: Annotated[Typed, Form.TEXT]

    def _carry_out(self, rehearsal: Rehearsal) -> str:
        rehearsal.services.screen.abilities()  # With no display, there is nothing to ask about.
        action = Action("Replace what is on the clipboard", (("Text", self.text),))
        # Pasted into a terminal, a line break would run what comes before it.
        return self._act(rehearsal, action, "\n" in self.text, lambda: self._call(rehearsal, "acting:copy", self.text))

    examples = """
Copy "Flat 4, Mill Lane" to the clipboard
  write_clipboard(text="Flat 4, Mill Lane")
put hello there on my clipboard
  write_clipboard(text="hello there")
copy 555-0164 to clipboard
  write_clipboard(text="555-0164")
Set the clipboard to ana@example.org
  write_clipboard(text="ana@example.org")
Put this on the clipboard: back in ten minutes
  write_clipboard(text="back in ten minutes")
Copy the text "Thanks for your order" so I can paste it
  write_clipboard(text="Thanks for your order")
stick https://example.com/menu in the clipboard
  write_clipboard(text="https://example.com/menu")
Clipboard: REF-20931
  write_clipboard(text="REF-20931")
I want to paste "Best wishes" somewhere, copy it for me
  write_clipboard(text="Best wishes")
write approved by finance to the clipboard
  write_clipboard(text="approved by finance")
Replace what's on my clipboard with "done"
  write_clipboard(text="done")
Copy the words happy birthday to my clipboard
  write_clipboard(text="happy birthday")
save 'Room 12B' to the clipboard
  write_clipboard(text="Room 12B")
could you place order 7731 on the clipboard
  write_clipboard(text="order 7731")
Clear the clipboard
  write_clipboard(text="")
empty my clipboard
  write_clipboard(text="")
Kopiere "Viele Grüße" in die Zwischenablage
  write_clipboard(text="Viele Grüße")
Copia hasta mañana al portapapeles
  write_clipboard(text="hasta mañana")
Mets "à bientôt" dans le presse-papiers
  write_clipboard(text="à bientôt")
"""
