import re
from functools import partial
from typing import Annotated, Literal

from pydantic import Field

from saysod.errors import Question
from saysod.forms import Several
from saysod.selection.lines import lines_with
from saysod.selection.selector import Selector
from saysod.selection.words import fold
from saysod.verbs.files.editing import TextFile, add_paragraphs, is_word
from saysod.verbs.files.lines import edit_lines, with_lines
from saysod.verbs.files.table_editing import is_table
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.system.checking import check_edited_scripts
from saysod.verbs.verb import Verb
from saysod.workspace.tree import Entry

_BULLET = re.compile(r"\s*[-*•+] (?:\[[ x]\] )?")


class Append(Verb):
    """Add a line to text and Word files: at the end, at the start, or beside another line."""

    verb = "append"
    changes_files = True
    edits = True

    files: Selector
    text: Several[Annotated[str, Field(min_length=1)]] = Field(min_length=1, description="One line or several")
    at: Literal["start", "end"] = "end"
    below: str | None = Field(default=None, min_length=1, description="Words of the line that it should follow")
    above: str | None = Field(default=None, min_length=1)

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        stage, entries = rehearsal.stage, rehearsal.select(self.files, with_lines(rehearsal, self.files))
        if beside := self.below or self.above:
            return edit_lines(rehearsal, entries, partial(self._inserted, beside, rehearsal.from_words), beside)
        changed = []
        for entry in entries:
            if is_word(entry):
                changed.append(add_paragraphs(rehearsal, entry, self.text, at_start=self.at == "start"))
            else:
                file = TextFile.open(stage, entry)
                if rehearsal.from_words and is_table(entry):
                    self._check_it_is_a_row(file)
                changed.append(file.save(stage, self._added_to(file, rehearsal.from_words)))
        check_edited_scripts(rehearsal)
        return Files(changed)

    def _check_it_is_a_row(self, file: TextFile) -> None:
        """A sentence is none, nor is a name that some row has already."""
        header, loose = (
            file.text.partition("\n")[0].strip(),
            [own for own in self.text if not re.search(r"[,;\t]", own)],
        )
        if re.search(r"[,;\t]", header) and any(own.count(" ") > 2 or fold(own) in fold(file.text) for own in loose):
            raise Question(f"{file.entry.path} is a table of {header}. Which row or cell should say what?")

    def _inserted(self, beside: str, loosely: bool, entry: Entry, lines: list[str]) -> list[str] | None:
        if len(found := lines_with(beside, lines, loosely)) > 1:
            raise Question(f'{len(found)} lines of {entry.path} fit "{beside}". Which of them do you mean?')
        if not found:
            return None
        at = found[0] + bool(self.below)
        return [*lines[:at], *self._as_items(lines[found[0]] if loosely else ""), *lines[at:]]

    def _as_items(self, neighbour: str) -> list[str]:
        mark = bullet[0].replace("[x]", "[ ]") if (bullet := _BULLET.match(neighbour)) else ""
        return [(text if _BULLET.match(text) else mark + text).removesuffix("\n") for text in self.text]

    def _added_to(self, file: TextFile, as_list_item: bool) -> str:
        lines = file.text.strip("\r\n").splitlines() or [""]
        items = self._as_items(lines[0 if self.at == "start" else -1] if as_list_item else "")
        line = file.with_own_newlines("".join(f"{item}\n" for item in items))
        if self.at == "start":
            return line + file.text
        return file.text + ("" if file.text.endswith(("\n", "\r")) or not file.text else file.newline) + line

    examples = """
Add eggs to my shopping list
  append("shopping list", text="eggs")
add "call the plumber" to todo.txt
  append("todo.txt", text="call the plumber")
Append "Reviewed by Anika" to report.md
  append("report.md", text="Reviewed by Anika")
put washing-up liquid on the grocery list
  append("grocery list", text="washing-up liquid")
Add a line to notes.txt saying the boiler was serviced
  append("notes.txt", text="the boiler was serviced")
Add "Kind regards, Femi" to the end of letter.txt
  append("letter.txt", text="Kind regards, Femi")
Can you add renew passport to my to-do list?
  append("to-do list", text="renew passport")
add rice, lentils and onions to groceries.txt
  append("groceries.txt", text="rice, lentils and onions")
Please add Middlemarch to the reading list
  append("reading list", text="Middlemarch")
append node_modules to .gitignore
  append(".gitignore", text="node_modules")
add requests==2.32 to requirements.txt
  append("requirements.txt", text="requests==2.32")
At the bottom of the minutes, write "Next meeting 3 May"
  append("minutes", text="Next meeting 3 May")
Jot down in my ideas file: solar powered bird feeder
  append("ideas", text="solar powered bird feeder")
We're out of coffee, stick it on the shopping list
  append("shopping list", text="coffee")
tack "P.S. bring a towel" onto invite.txt
  append("invite.txt", text="P.S. bring a towel")
Add this to journal.md: slept badly, long walk after lunch
  append("journal.md", text="slept badly, long walk after lunch")
Add a row to expenses.csv: 2025-02-11,taxi,18.40
  append("expenses.csv", text="2025-02-11,taxi,18.40")
log "5k in 27 minutes" in my running diary
  append("running diary", text="5k in 27 minutes")
Aunt Rosa needs to go on the guest list
  append("guest list", text="Aunt Rosa")
I forgot phone charger on the packing list, add it
  append("packing list", text="phone charger")
Note in the car log that the tyres were changed
  append("car log", text="the tyres were changed")
one more for the watchlist: Spirited Away
  append("watchlist", text="Spirited Away")
add a new line "retries=3" to settings.ini
  append("settings.ini", text="retries=3")
Write "paid in full" at the end of rent.txt
  append("rent.txt", text="paid in full")
also add tomatoes to it
  append(them, text="tomatoes")
Add "Thanks for reading" to the end of that
  append(them, text="Thanks for reading")
Add Omar 555-0173 to my contacts file
  append("contacts", text="Omar 555-0173")
ad book dentist to my todo
  append("todo", text="book dentist")
Update the changelog with the line "Fixed login crash"
  append("changelog", text="Fixed login crash")
Add a task to tasks.md to water the ferns
  append("tasks.md", text="water the ferns")
could you pop hiking boots on my wishlist
  append("wishlist", text="hiking boots")
In the meeting notes add that Li will send the figures
  append("meeting notes", text="Li will send the figures")
Append "End of file" to every txt file
  append(text="End of file", kind="txt")
Add "Licensed under MIT" to the bottom of all md files in Docs
  append(text="Licensed under MIT", kind="md", inside="Docs")
add "checked" to both week1.txt and week2.txt
  append(["week1.txt", "week2.txt"], text="checked")
Add the footer "Internal use only" to all the memos
  append(text="Internal use only", named="memos")
Finish story.txt with the words The End
  append("story.txt", text="The End")
include batteries in the camping checklist
  append("camping checklist", text="batteries")
Add "DRAFT" to the top of proposal.md
  append("proposal.md", text="DRAFT", at="start")
put pay the gas bill at the top of my todo list
  append("todo list", text="pay the gas bill", at="start")
Prepend "#!/bin/bash" to deploy.sh
  append("deploy.sh", text="#!/bin/bash", at="start")
Insert "name,age,city" as the first line of people.csv
  append("people.csv", text="name,age,city", at="start")
At the beginning of my essay add the title Rivers and Empires
  append("essay", at="start", text="Rivers and Empires")
add "# Copyright Finch Labs" at the start of every py file
  append(text="# Copyright Finch Labs", at="start", kind="py")
Give recipes.md the heading "Family Favourites" at the top
  append("recipes.md", text="Family Favourites", at="start")
insert a last line in hours.txt: Thursday 7.5
  append("hours.txt", text="Thursday 7.5")
Add cat litter to the shopping list and then ¦show it
  append("shopping list", text="cat litter"); read(them)
save "less is more" to my existing quotes file
  append("quotes", text="less is more")
Add a reminder to notes.md: bins go out Wednesday
  append("notes.md", text="bins go out Wednesday")
Schreib Butter auf die Einkaufsliste
  append("Einkaufsliste", text="Butter")
Añade "llamar a Lucía" al final de tareas.txt
  append("tareas.txt", text="llamar a Lucía")
Ajoute du pain à ma liste de courses
  append("liste de courses", text="pain")
Adicione "pagar o aluguel" no início de notas.txt
  append("notas.txt", text="pagar o aluguel", at="start")
Aggiungi basilico alla lista della spesa
  append("lista della spesa", text="basilico")
Voeg kaas toe aan boodschappen.txt
  append("boodschappen.txt", text="kaas")
"""
