from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Text
from saysod.verbs.screen.common import ScreenVerb


class ReadClipboard(ScreenVerb):
    """Show the text on the clipboard."""

    verb = "read_clipboard"

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        return Text(self._call(rehearsal, "looking:clipboard_text") or "There is no text on the clipboard.")

    examples = """
What's on my clipboard?
  read_clipboard()
show the clipboard
  read_clipboard()
Read the clipboard
  read_clipboard()
What did I just copy?
  read_clipboard()
clipboard contents please
  read_clipboard()
Tell me what text is in the clipboard right now
  read_clipboard()
is there anything on the clipboard
  read_clipboard()
What would I get if I pasted now?
  read_clipboard()
print out whatever I last copied
  read_clipboard()
Check my clipboard
  read_clipboard()
I forgot what I copied, show me
  read_clipboard()
let me see the copied text
  read_clipboard()
Save the clipboard to snippet.txt
  read_clipboard(); save(to="snippet.txt")
put what I just copied in a file called quote.md
  read_clipboard(); save(to="quote.md")
Write the text on my clipboard into address.txt
  read_clipboard(); save(to="address.txt")
Was ist in der Zwischenablage?
  read_clipboard()
¿Qué hay en el portapapeles?
  read_clipboard()
Montre le presse-papiers
  read_clipboard()
"""
