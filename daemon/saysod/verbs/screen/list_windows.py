from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Table
from saysod.verbs.screen.common import ScreenVerb


class ListWindows(ScreenVerb):
    """List the open windows, from the front."""

    verb = "list_windows"

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        windows = self._call(rehearsal, "looking:windows")
        lines = [f"{window}{', minimised or on another workspace' * (not window.is_showing)}" for window in windows]
        rows = [(window.title, window.program) for window in windows]
        return Table(("Title", "Program"), rows, "\n".join(lines) or "No window is open.")

    examples = """
Which windows are open?
  list_windows()
list my open windows
  list_windows()
What apps do I have open?
  list_windows()
show all windows
  list_windows()
What programs are open right now?
  list_windows()
window list
  list_windows()
Is my browser still open?
  list_windows()
How many windows have I got open?
  list_windows()
what's open on my desktop at the moment
  list_windows()
Give me the titles of the open windows
  list_windows()
which applications are running
  list_windows()
Did I leave any windows minimised?
  list_windows()
tell me what I have open
  list_windows()
Are there any dialogs open?
  list_windows()
Save a list of the open windows to windows.csv
  list_windows(); save(to="windows.csv")
Welche Fenster sind offen?
  list_windows()
Quelles fenêtres sont ouvertes ?
  list_windows()
Quais janelas estão abertas?
  list_windows()
"""
