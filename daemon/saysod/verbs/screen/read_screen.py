from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Text
from saysod.verbs.screen.common import Label, ScreenVerb


class ReadScreen(ScreenVerb):
    """Show the texts, fields and buttons of a window."""

    verb = "read_screen"

    window: Label | None = None

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        rehearsal.progress.report("Looking at the screen")
        return Text(self._call(rehearsal, "looking:reading", self.window, self._visit(rehearsal).worked_in))

    examples = """
What's on my screen?
  read_screen()
Read the screen
  read_screen()
what does this window say
  read_screen()
What does the dialog say?
  read_screen()
read me the error message on the screen
  read_screen()
Which buttons are there in this window?
  read_screen()
What fields does the form on screen have?
  read_screen()
Tell me what you can see on the screen
  read_screen()
look at my screen
  read_screen()
what is that popup asking me
  read_screen()
What can I click here?
  read_screen()
describe the window in front
  read_screen()
What does the Firefox window show?
  read_screen(window="Firefox")
read the Calculator window
  read_screen(window="Calculator")
What's showing in the Updates dialog?
  read_screen(window="Updates")
list the buttons in the Print window
  read_screen(window="Print")
Get the text from the Notes window
  read_screen(window="Notes")
what's written in the Mousepad window right now
  read_screen(window="Mousepad")
Save the text on the screen to screen.txt
  read_screen(); save(to="screen.txt")
Click Details and ¦tell me what the window says
  click(label="Details"); read_screen()
Was steht auf dem Bildschirm?
  read_screen()
Lis ce qui est affiché à l'écran
  read_screen()
¿Qué dice esta ventana?
  read_screen()
"""
