from typing import Annotated

from pydantic import Field

from saysod.errors import Question
from saysod.forms import Form
from saysod.selection.finder import Reach
from saysod.selection.selector import Selector
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Text
from saysod.verbs.verb import Verb
from saysod.workspace.tree import Entry

_MOST_CHARACTERS = 20_000
_MOST_FILES = 20


class Read(Verb):
    """Show the text of files."""

    verb = "read"

    files: Selector
    whole: Annotated[bool, Form.UNPLANNED] = Field(default=False, description="Do not cut a long text short")

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        entries = rehearsal.select(
            self.files, Reach(suits=lambda entry: rehearsal.services.reader.can_read(entry.name))
        )
        if len(entries) > _MOST_FILES:
            raise Question(f"That is {len(entries):,} files, and I show at most {_MOST_FILES} at once. Which of them?")
        texts = [self._text(rehearsal, entry) for entry in entries]
        if len(entries) > 1:
            texts = [f"== {entry.path} ==\n{text}" for entry, text in zip(entries, texts, strict=True)]
        return Text("\n\n".join(texts), entries)

    def _text(self, rehearsal: Rehearsal, entry: Entry) -> str:
        text = rehearsal.document(entry).text()
        if self.whole or len(text) <= _MOST_CHARACTERS:
            return text
        return f"{text[:_MOST_CHARACTERS]}\n[Cut here, of {len(text):,} characters. `sayso read` prints it all.]"

    examples = """
Read notes.txt
  read("notes.txt")
show me what's in todo.md
  read("todo.md")
What does the welcome letter say?
  read("welcome letter")
cat config.yaml
  read("config.yaml")
What's on my shopping list?
  read("shopping list")
Display the contents of error.log
  read("error.log")
open the README
  read("README")
Can you read me the lasagne recipe
  read("lasagne recipe")
let me see the text of offer.pdf
  read("offer.pdf")
print out the contents of setup.sh here
  read("setup.sh")
Show me what it says
  read(them)
read the newest text file
  read(newest=1, kind="text")
Show plan.txt from the Garden folder
  read("plan.txt", inside="Garden")
pull up monday.txt and tuesday.txt
  read(["monday.txt", "tuesday.txt"])
I want to look at my packing list
  read("packing list")
what did I write in diary.txt
  read("diary.txt")
Was steht in einkauf.txt?
  read("einkauf.txt")
Montre-moi le contenu de recette.md
  read("recette.md")
"""
