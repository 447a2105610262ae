from typing import Literal, NoReturn

from saysod.errors import Question
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Verb

_QUESTIONS = {
    "files": "Which files do you mean? Give me names, or something to go by, such as type, age or size.",
    "destination": "Where should they go? Name a folder.",
    "name": "What should the new name be?",
    "value": "What should it say instead? Give the new text or value.",
    "action": "What would you like done, and to which files?",
}


class Ask(Verb):
    """Ask for what a request leaves open."""

    verb = "ask"
    group = None

    missing: Literal["files", "destination", "name", "value", "action"]

    def check(self, rehearsal: Rehearsal) -> NoReturn:
        raise Question(_QUESTIONS[self.missing])

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        self.check(rehearsal)

    examples = """
Delete the unimportant files
  ask(missing="files")
Remove the junk
  ask(missing="files")
delete the bad photos
  ask(missing="files")
Keep only the good ones
  ask(missing="files")
Move the important documents to Safe
  ask(missing="files")
trash anything useless
  ask(missing="files")
Put my best pictures in Favourites
  ask(missing="files")
bin the boring videos
  ask(missing="files")
Delete some files
  ask(missing="files")
delete
  ask(missing="files")
Zip up the relevant ones
  ask(missing="files")
back up whatever matters
  ask(missing="files")
Throw out the ugly screenshots
  ask(missing="files")
Remove whatever you think should go
  ask(missing="files")
move a few things to Archive
  ask(missing="files")
Copy the right version to Final
  ask(missing="files")
delete the embarrassing ones
  ask(missing="files")
Delete the old stuff
  ask(missing="files")
free up some space, delete whatever
  ask(missing="files")
Rename the file
  ask(missing="files")
Lösche alles Unwichtige
  ask(missing="files")
Borra las fotos feas
  ask(missing="files")
Supprime ce qui ne sert à rien
  ask(missing="files")
Move the PDFs
  ask(missing="destination")
move report.docx
  ask(missing="destination")
Put the photos somewhere else
  ask(missing="destination")
Can you move my invoices to another folder?
  ask(missing="destination")
move them over there
  ask(missing="destination")
Put the contract where it belongs
  ask(missing="destination")
the videos need to go somewhere
  ask(missing="destination")
Relocate the spreadsheets please
  ask(missing="destination")
Move taxes.pdf to the right place
  ask(missing="destination")
copy the scans to the usual spot
  ask(missing="destination")
Verschieb die Bilder woandershin
  ask(missing="destination")
Sposta i documenti
  ask(missing="destination")
Rename notes.txt
  ask(missing="name")
rename the photos
  ask(missing="name")
Give the report a better name
  ask(missing="name")
Change the name of this folder
  ask(missing="name")
budget.xlsx should be called something else
  ask(missing="name")
Make a new folder
  ask(missing="name")
create a file
  ask(missing="name")
can you rename them to something nicer
  ask(missing="name")
I need some folders
  ask(missing="name")
Renomeie o contrato
  ask(missing="name")
fix it
  ask(missing="action")
Do the thing
  ask(missing="action")
make it better
  ask(missing="action")
Deal with these files
  ask(missing="action")
Do something with the PDFs
  ask(missing="action")
handle this for me
  ask(missing="action")
you know what to do
  ask(missing="action")
Take care of the invoices
  ask(missing="action")
the photos
  ask(missing="action")
change it
  ask(missing="action")
Can you update my document?
  ask(missing="action")
this is wrong
  ask(missing="action")
Doe er iets mee
  ask(missing="action")
"""
