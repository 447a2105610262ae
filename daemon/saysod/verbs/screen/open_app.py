import shlex

from saysod.gate import never
from saysod.gate.cards import Action
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.screen.common import Label, ScreenAction


class OpenApp(ScreenAction):
    """Open an application from the desktop's menu."""

    verb = "open_app"

    app: Label

    def _carry_out(self, rehearsal: Rehearsal) -> str:
        application, is_sure = self._call(rehearsal, "opening:find", self.app)
        command = shlex.join(application.command)
        must_ask = never.must_ask(command, rehearsal.gate.policy.relaxed) or not is_sure

        def perform() -> str:
            more_follows = len(rehearsal.results) + 1 < len(rehearsal.plan)
            window = self._call(rehearsal, "opening:start", application, more_follows)
            self._visit(rehearsal).worked_in = window.pid if window else -1
            return f"Opened {window}." if window else f"{application.name} was started, but no new window appeared."

        return self._act(rehearsal, Action(f"Open {application.name}", (("Program", command),)), must_ask, perform)

    examples = """
Open Firefox
  open_app(app="Firefox")
open the calculator
  open_app(app="calculator")
Launch LibreOffice Writer
  open_app(app="LibreOffice Writer")
start Thunderbird
  open_app(app="Thunderbird")
Fire up GIMP
  open_app(app="GIMP")
Can you open the text editor?
  open_app(app="text editor")
open my web browser
  open_app(app="web browser")
Start the Spotify app
  open_app(app="Spotify")
launch vlc
  open_app(app="vlc")
Bring up the image viewer
  open_app(app="image viewer")
I need Inkscape, open it please
  open_app(app="Inkscape")
open the Zoom application
  open_app(app="Zoom")
Run the Audacity program
  open_app(app="Audacity")
open chrome
  open_app(app="chrome")
Open a terminal
  open_app(app="terminal")
get Signal up on the screen
  open_app(app="Signal")
Open the file manager
  open_app(app="file manager")
boot up Steam
  open_app(app="Steam")
please launch the Clocks app
  open_app(app="Clocks")
Open Kate and ¦type "first draft"
  open_app(app="Kate"); type_text(text="first draft")
open the notes app and ¦type call the vet
  open_app(app="notes"); type_text(text="call the vet")
Launch Rhythmbox and ¦click Play
  open_app(app="Rhythmbox"); click(label="Play")
Start Calc, then ¦take a screenshot
  open_app(app="Calc"); screenshot()
Öffne den Taschenrechner
  open_app(app="Taschenrechner")
Lance Firefox
  open_app(app="Firefox")
Abre la aplicación Telegram
  open_app(app="Telegram")
Open minutes.txt and show me what is in it
  read("minutes.txt")
"""
