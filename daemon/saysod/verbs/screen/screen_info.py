from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Text
from saysod.verbs.screen.common import ScreenVerb


class ScreenInfo(ScreenVerb):
    """Tell the screen's size, its monitors, where the pointer is and which window has the focus."""

    verb = "screen_info"

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        return Text(self._call(rehearsal, "looking:information"))

    examples = """
What's my screen resolution?
  screen_info()
how big is my screen
  screen_info()
screen size?
  screen_info()
How many monitors do I have?
  screen_info()
Where is the mouse pointer?
  screen_info()
what are the mouse coordinates right now
  screen_info()
Give me information about my display
  screen_info()
screen info
  screen_info()
How many pixels wide is the monitor?
  screen_info()
Which window has the focus?
  screen_info()
is my second monitor detected
  screen_info()
Tell me the position of the cursor on the screen
  screen_info()
what resolution is this display running at
  screen_info()
Am I on a 4K screen?
  screen_info()
Welche Auflösung hat mein Bildschirm?
  screen_info()
¿Qué resolución tiene mi pantalla?
  screen_info()
Hoe groot is mijn scherm?
  screen_info()
"""
