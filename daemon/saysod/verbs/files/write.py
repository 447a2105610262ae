import os
import re
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from saysod.errors import SaysoError
from saysod.forms import Form
from saysod.model.interface import Message, Prompt
from saysod.selection.finder import Reach
from saysod.selection.selector import Selector
from saysod.verbs.files.read import Read
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.saving import extension_in, save_plain, save_text
from saysod.verbs.system.checking import check_new_script
from saysod.verbs.system.scripts import INTERPRETERS
from saysod.verbs.verb import Name, Request, Verb
from saysod.workspace.stage import split_name

_FOR_PROSE = "You are a writer. Reply with the finished text alone, and keep it brief."
_FOR_CODE = "Write the text that the user asks for, ready to be saved as a file. Reply with that text alone."
_WORDS_IN_A_NAME = 5
_MOST_FACTS = 3000
_FENCED = re.compile(r"^```[^\n]*\n(.*?)^```", re.DOTALL | re.MULTILINE)
_WHOLE_PAGE = re.compile(r"\s*<(!doctype )?html\b", re.IGNORECASE)


class Write(Verb):
    """Make a new file. For PDF and office formats, the text is Markdown."""

    verb = "write"
    changes_files = True

    path: Name | None = None
    text: Annotated[str | None, Form.TEXT] = None
    about: str | None = Field(default=None, description="A topic for the model to write on, instead of a text")
    using: Name | None = Field(default=None, description="With `about`: a document to take the facts from")
    format: Literal["pdf", "docx", "md", "txt"] | None = Field(default=None, description="If `path` does not say")
    inside: str | None = None
    request: Request = ""

    @model_validator(mode="after")
    def _has_content(self) -> Self:
        if (self.text is None) == (self.about is None):
            raise ValueError("needs either text or about")
        return self

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        path = self.path or " ".join(re.findall(r"\w+", self.about or self.text or "")[:_WORDS_IN_A_NAME]) or "Note"
        path = os.path.join(self.inside or "", path)
        if self.format and not split_name(os.path.basename(path))[1]:
            path += f".{self.format}"
        rehearsal.stage.find(path)  # A stray path is refused before the model is put to work.
        text = (
            self._compose(rehearsal, extension_in(path) in (*INTERPRETERS, "html", "htm"))
            if self.text is None
            else self.text
        )
        if rehearsal.from_words or not self.path:
            name = os.path.basename(path)
            path += "" if split_name(name)[1] or name.startswith(".") or name.isupper() else ".txt"
            text += "\n" if text else ""
        if extension_in(path) in ("html", "htm") and _WHOLE_PAGE.match(text):
            return Files([rehearsal.stage.new_document(path, text.encode(errors="surrogateescape"))])
        if self.about is not None and extension_in(path) in INTERPRETERS:
            code = fenced[1] if (fenced := _FENCED.search(text)) else text
            script = save_plain(rehearsal, path, code)
            check_new_script(rehearsal, script)
            return Files([script])
        is_dictated = rehearsal.from_words and self.text is not None
        return Files([(save_plain if is_dictated else save_text)(rehearsal, path, text)])

    def _facts(self, rehearsal: Rehearsal) -> str:
        if not self.using:
            return ""
        rehearsal.gate.check([source := Read(files=Selector(described=[self.using]))])
        entries = rehearsal.select(source.files, Reach(deep=True, suits=rehearsal.facts.can_read))
        text = "\n\n".join(rehearsal.document(entry).plain_text() for entry in entries)
        if len(text) > _MOST_FACTS:
            rehearsal.note(f"The model saw only the first {_MOST_FACTS:,} characters of {entries[0].path}.")
        return f"Facts to use:\n{text[:_MOST_FACTS]}\n\n"

    def _compose(self, rehearsal: Rehearsal, is_code: bool) -> str:
        limit = rehearsal.settings.max_output_tokens
        wish = self._facts(rehearsal) + (self.request or f"Write about {self.about}")
        if not is_code:
            # Told of a file or of Word, a small model repeats the request or says that it cannot.
            wish += f"\n\nWrite the {self.about} now."
        messages = (Message("system", _FOR_CODE if is_code else _FOR_PROSE), Message("user", wish))
        rehearsal.progress.report("Writing")
        reply = rehearsal.services.model.complete(Prompt(messages, limit), rehearsal.progress)
        if not reply.finished:
            raise SaysoError(
                f"The text ran past {limit} tokens (the setting max_output_tokens), so nothing was saved. "
                "Ask for something shorter."
            )
        rehearsal.note("The model wrote this text, so check it.")
        return reply.text.strip()

    examples = """
Create a file called hello.txt with the text "Hello there"
  write(path="hello.txt", text="Hello there")
make a new file notes.txt that says back at 3
  write(path="notes.txt", text="back at 3")
Write "feed the cat" to a new file called reminder.txt
  write(text="feed the cat", path="reminder.txt")
Create todo.md containing "book flights"
  write(path="todo.md", text="book flights")
Make a shopping list with apples, flour and yoghurt
  write(path="shopping list", text="apples, flour and yoghurt")
Save a note saying the spare key is with Dora
  write(text="the spare key is with Dora")
jot this down: parked on level 4 row F
  write(text="parked on level 4 row F")
New text file named locker, contents: number 218
  write(path="locker", text="number 218")
Save "meter reading 48213" as meter.txt
  write(text="meter reading 48213", path="meter.txt")
Create info.txt in Projects with the words work in progress
  write(path="info.txt", inside="Projects", text="work in progress")
put "Do not delete" in a new file named WARNING.txt
  write(text="Do not delete", path="WARNING.txt")
Start a packing list with tent, stove and torch
  write(path="packing list", text="tent, stove and torch")
make a note that the vet is on Thursday
  write(text="the vet is on Thursday")
Create people.csv with the header name,email,phone
  write(path="people.csv", text="name,email,phone")
I need a file called motto.txt that reads "Keep going"
  write(path="motto.txt", text="Keep going")
Leave a note on my Desktop saying ring Grandad
  write(inside="Desktop", text="ring Grandad")
create a .gitignore with *.pyc in it
  write(path=".gitignore", text="*.pyc")
Can you make a text file with "Gate B22, seat 14C"?
  write(text="Gate B22, seat 14C")
In Garden, create seeds.txt listing basil, kale, peas
  write(inside="Garden", path="seeds.txt", text="basil, kale, peas")
Create an empty file called scratch.txt
  write(path="scratch.txt", text="")
make a blank ideas.md
  write(path="ideas.md", text="")
touch __init__.py
  write(path="__init__.py", text="")
Create a new text file named journal
  write(path="journal", text="")
add an empty README.md to the Website folder
  write(path="README.md", text="", inside="Website")
new file log.txt please
  write(path="log.txt", text="")
Write a poem about autumn and save it as autumn.txt
  write(about="poem about autumn", path="autumn.txt")
Draft a letter to my landlord about the broken heater
  write(about="letter to my landlord about the broken heater")
write a thank-you note for my neighbour in thanks.txt
  write(about="thank-you note for my neighbour", path="thanks.txt")
Create pancakes.md with a recipe for pancakes
  write(path="pancakes.md", about="recipe for pancakes")
Make me a checklist for moving house
  write(about="checklist for moving house")
Write a cover letter for a barista job, call it cover.docx
  write(about="cover letter for a barista job", path="cover.docx")
compose a resignation letter and put it in Work
  write(about="resignation letter", inside="Work")
Generate a weekly vegetarian meal plan as meals.md
  write(about="weekly vegetarian meal plan", path="meals.md")
Write a python script that prints prime numbers to primes.py
  write(about="python script that prints prime numbers", path="primes.py")
I need a meeting agenda template saved as agenda.md
  write(about="meeting agenda template", path="agenda.md")
Create a document about the history of tea
  write(about="history of tea")
write a bedtime story about a shy dragon and save it
  write(about="bedtime story about a shy dragon")
Make a file tips.txt with ten tips for better sleep
  write(path="tips.txt", about="ten tips for better sleep")
Could you draft a complaint about a late delivery?
  write(about="complaint about a late delivery")
Put together a three day itinerary for Lisbon in Travel
  write(about="three day itinerary for Lisbon", inside="Travel")
whip up a haiku about rain, file name rain.txt
  write(about="haiku about rain", path="rain.txt")
Write a README.md describing a weather app
  write(path="README.md", about="weather app")
create index.html with a simple landing page for a bakery
  write(path="index.html", about="simple landing page for a bakery")
Come up with names for a puppy and save them in names.txt
  write(about="names for a puppy", path="names.txt")
wirte a birthday speech for my sister
  write(about="birthday speech for my sister")
Type up "Closed for lunch" and save it as sign.txt
  write(text="Closed for lunch", path="sign.txt")
Make a folder Thesis and create an empty outline.md in it
  make_folder(path="Thesis"); write(text="", path="outline.md", inside="Thesis")
take a note: Ravi owes me 20 quid
  write(text="Ravi owes me 20 quid")
Prepare a beginner workout plan in a file called gym.txt
  write(about="beginner workout plan", path="gym.txt")
Erstelle notiz.txt mit dem Text "Bin gleich zurück"
  write(path="notiz.txt", text="Bin gleich zurück")
Escribe un poema sobre el mar en mar.txt
  write(about="poema sobre el mar", path="mar.txt")
Crée un fichier vide nommé brouillon.txt
  write(path="brouillon.txt", text="")
Crie um arquivo aviso.txt dizendo volto amanhã
  write(path="aviso.txt", text="volto amanhã")
Scrivi una lettera di disdetta per la palestra
  write(about="lettera di disdetta per la palestra")
Maak een bestand memo.txt met de tekst planten water geven
  write(path="memo.txt", text="planten water geven")
"""
