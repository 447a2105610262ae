import re
from functools import partial
from typing import Annotated, Literal

from pydantic import Field

from saysod.errors import Question
from saysod.selection.lines import lines_with, says_just
from saysod.selection.sections import Within
from saysod.selection.words import words_of
from saysod.verbs.files.lines import edit_lines, with_lines
from saysod.verbs.files.partial_edit import PartialEdit
from saysod.verbs.files.table_editing import edit_table, is_table, is_workbook
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Name
from saysod.wording import listed
from saysod.workspace.tree import Entry

_Text = Annotated[str, Field(min_length=1)]
_OF_SEVERAL = {"all", "any", "every", "both", "lines", "entries", "anything", "everything"}


def _check_it_is_one_person(said: str, lines: list[str], request: str) -> None:
    """Whoever says "take Kim off the list" may have forgotten that it has two."""
    names = {found[0] for line in lines if (found := re.search(rf"\b{re.escape(said)} [A-Z][a-z]+", line))}
    if said.istitle() and len(names) > 1 and _OF_SEVERAL.isdisjoint(words_of(request)):
        raise Question(f'"{said}" could be {listed(sorted(names), last="or")}. Which do you mean?', said)


class RemoveLines(PartialEdit):
    """Take the lines or rows that hold some text out of text files, Word files and tables."""

    verb = "remove_lines"

    text: _Text | Annotated[list[_Text], Field(min_length=1)]
    column: Name | None = Field(default=None, description="In a table, where the text has to stand")
    at: Literal["start", "end"] | None = Field(default=None, description="Where in a line the text has to stand")
    near: Name | None = Field(default=None, description="Only in lines, rows or sections that have these words")

    @property
    def _texts(self) -> list[str]:
        return [self.text] if isinstance(self.text, str) else self.text

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        def in_table(entry: Entry) -> Entry | None:
            if self.at and (self.column or is_workbook(entry)):
                raise Question(f"In {entry.path}, I cannot go by where in a cell the text stands. Nothing was done.")
            return None if self.at else edit_table(rehearsal, entry, "remove_rows", self._texts, self.column, within)

        entries, within = self.select(rehearsal, with_lines(rehearsal, self.files, workbooks=True), self.near)
        return edit_lines(rehearsal, entries, partial(self._edit, within), '" and "'.join(self._texts), in_table)

    def _lines_with(self, text: str, lines: list[str], loosely: bool, entry: Entry) -> list[int]:
        if not self.at:
            found = lines_with(text, lines, loosely, entry.name)
            # Beside lines that are marked SOLD, one with "sold" in mid-sentence is not.
            is_a_mark = text.isupper() and any(lines[at].lstrip("-*•+[ \t").startswith(text) for at in found)
            return [at for at in found if text in lines[at] or not is_a_mark or f" {text.lower()}" not in lines[at]]
        words = r"(?<!\w)" * text[0].isalnum() + re.escape(text) + r"(?!\w)" * text[-1].isalnum()
        pattern = rf"^\s*(?:[-*•+] )?{words}" if self.at == "start" else rf"{words}[\s.]*$"
        ways = (re.compile(pattern, flags) for flags in (re.NOFLAG, re.IGNORECASE)[: 1 + loosely])
        return next(filter(None, ([at for at, line in enumerate(lines) if way.search(line)] for way in ways)), [])

    def _edit(self, within: Within, entry: Entry, lines: list[str]) -> list[str] | None:
        if is_table(entry) and (self.column or ((within.near or within.unless) and not self.at)):
            return None
        loosely = bool(within.request)
        found = [within.of(self._lines_with(text, lines, loosely, entry), lines, entry.name) for text in self._texts]
        removed = {position for own in found for position in own}
        if is_table(entry):
            cells = {cell for at in removed - {0} for cell in re.split(r'[,;\t"]', lines[at])}
            says_a_cell = all(any(says_just(cell, text) for cell in cells) for text in self._texts)
            if loosely and says_a_cell and not self.at and len(removed) > 1:
                return None
            if loosely and len(removed) > 1:
                removed.discard(0)  # The header may name a column after it.
        elif loosely:
            for text, own in zip(self._texts, found, strict=True):
                _check_it_is_one_person(text, [lines[position] for position in own], within.request)
        return [line for position, line in enumerate(lines) if position not in removed] if all(found) else None

    examples = """
Take bananas off the grocery list
  remove_lines("grocery list", text="bananas")
cross off call plumber in todo.txt
  remove_lines("todo.txt", text="call plumber")
Delete the lines with DEBUG in them from server.log
  remove_lines("server.log", text="DEBUG")
I already bought the lightbulbs so scratch that from errands.txt
  remove_lines("errands.txt", text="lightbulbs")
drop the row for Nadia from members.csv
  remove_lines("members.csv", text="Nadia")
In notes.md get rid of the line about parking
  remove_lines("notes.md", text="parking")
Strike Middlemarch from my reading list, finished it
  remove_lines("reading list", text="Middlemarch")
Remove every line containing "test order" from sales.csv
  remove_lines("sales.csv", text="test order")
wishlist.txt shouldn't have the blender on it any more
  remove_lines("wishlist.txt", text="blender")
We don't need the tent, take it off the camping checklist
  remove_lines("camping checklist", text="tent")
delete the proxy line in network.conf
  remove_lines("network.conf", text="proxy")
Can you take Dr Patel out of my contacts file?
  remove_lines("contacts", text="Dr Patel")
strip out all lines that say heartbeat from the log files
  remove_lines(kind="log", text="heartbeat")
knock mow the lawn off the chores list pls
  remove_lines("chores list", text="mow the lawn")
Erase the entry for Netflix in subscriptions.txt
  remove_lines("subscriptions.txt", text="Netflix")
requirements.txt: drop flask
  remove_lines("requirements.txt", text="flask")
Any line mentioning cancelled in bookings.txt can go
  remove_lines("bookings.txt", text="cancelled")
Remove yoghurt from shopping.txt and leave the other items as they are
  remove_lines("shopping.txt", text="yoghurt")
Cut the "any other business" item from the agenda
  remove_lines("agenda", text="any other business")
Lena left the team. Delete her line from roster.txt
  remove_lines("roster.txt", text="Lena")
take rice and lentils off the pantry list
  remove_lines("pantry list", text="rice"); remove_lines("pantry list", text="lentils")
Filter the WARNING lines out of output.txt
  remove_lines("output.txt", text="WARNING")
renew passport is done, clear it from my to-do list
  remove_lines("to-do list", text="renew passport")
Remvoe the bullet about pricing from outline.md
  remove_lines("outline.md", text="pricing")
I've seen Casablanca now, it can come off the watchlist
  remove_lines("watchlist", text="Casablanca")
Delete lines with TODO from all the markdown files in Drafts
  remove_lines(kind="md", text="TODO", inside="Drafts")
Take butter off groceries.txt and add margarine
  remove_lines("groceries.txt", text="butter"); append("groceries.txt", text="margarine")
from stock.csv remove the rows that say discontinued
  remove_lines("stock.csv", text="discontinued")
I no longer want Lisbon on my travel ideas list
  remove_lines("travel ideas list", text="Lisbon")
Lose the line that says "sent from my phone" in letter.txt
  remove_lines("letter.txt", text="sent from my phone")
Streich Senf von der Einkaufsliste
  remove_lines("Einkaufsliste", text="Senf")
Quita a Ramón de invitados.txt
  remove_lines("invitados.txt", text="Ramón")
Enlève le parapluie de la liste de voyage
  remove_lines("liste de voyage", text="parapluie")
Tira o feijão da lista do mercado
  remove_lines("lista do mercado", text="feijão")
"""
