from collections.abc import Callable
from typing import Literal, Self

from pydantic import Field, model_validator

from saysod.selection.finder import Reach
from saysod.selection.kinds import extension_of
from saysod.selection.selector import Selector
from saysod.selection.words import fold, natural_order
from saysod.verbs.files.editing import NotText, is_editable, is_word
from saysod.verbs.files.lines import edit_lines
from saysod.verbs.files.table_editing import TABLES, edit_tables
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Name, Verb
from saysod.workspace.tree import Entry

_ARRANGEMENTS: dict[str, Callable[[list[str]], list[str]]] = {
    "sort": lambda lines: sorted(lines, key=lambda line: (not line.strip(), natural_order(fold(line)))),
    "unique": lambda lines: list({line if line.strip() else at: line for at, line in enumerate(lines)}.values()),
    "reverse": lambda lines: lines[::-1],
    "compact": lambda lines: [line for line in lines if line.strip()],
}


class ArrangeLines(Verb):
    """Sort or reverse the lines of text files, or drop the repeated or blank ones. A table's header stays first."""

    verb = "arrange_lines"
    changes_files = True
    edits = True

    files: Selector
    how: Literal["sort", "unique", "reverse", "compact"]
    column: Name | None = Field(default=None, description="For a table: only its first row with each value stays")

    @model_validator(mode="after")
    def _suits_a_column(self) -> Self:
        if self.column and self.how != "unique":
            raise ValueError("takes a column only for unique; `sort_rows` sorts by one")
        return self

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        if self.column:
            tables = rehearsal.select(self.files, TABLES)
            return edit_tables(rehearsal, tables, f'a column "{self.column}"', "remove_repeats", self.column)

        def edit(entry: Entry, lines: list[str]) -> list[str]:
            header = int(extension_of(entry) in ("csv", "tsv") or lines[0].startswith("# "))
            return lines[:header] + _ARRANGEMENTS[self.how](lines[header:])

        entries = rehearsal.select(self.files, Reach(suits=is_editable))
        for entry in filter(is_word, entries):
            raise NotText(f"{entry.path} is not text that Sayso can rearrange without harm, so it was left as it is.")
        return edit_lines(rehearsal, entries, edit)

    examples = """
Sort the lines in names.txt alphabetically
  arrange_lines("names.txt", how="sort")
put my guest list in alphabetical order
  arrange_lines("guest list", how="sort")
Alphabetize glossary.md please
  arrange_lines("glossary.md", how="sort")
words.txt should go from A to Z
  arrange_lines("words.txt", how="sort")
I can never find anything on the spice list, order the entries a-z
  arrange_lines("spice list", how="sort")
sort what's written in authors.txt
  arrange_lines("authors.txt", how="sort")
Some things are on the grocery list twice, keep just one of each
  arrange_lines("grocery list", how="unique")
dedupe subscribers.csv
  arrange_lines("subscribers.csv", how="unique")
Each address should appear only once in mailing.txt
  arrange_lines("mailing.txt", how="unique")
get rid of repeated entries in my song list
  arrange_lines("song list", how="unique")
Reverse the order of the lines in history.txt
  arrange_lines("history.txt", how="reverse")
flip diary.txt so the last line comes first
  arrange_lines("diary.txt", how="reverse")
Turn the countdown list upside down
  arrange_lines("countdown list", how="reverse")
Delete the blank lines in poem.txt
  arrange_lines("poem.txt", how="compact")
minutes.md is full of empty lines, squeeze them out
  arrange_lines("minutes.md", how="compact")
strip empty rows from export.csv
  arrange_lines("export.csv", how="compact")
No blank lines in any of the txt files in Lyrics please
  arrange_lines(kind="txt", how="compact", inside="Lyrics")
Sort tags.txt and drop the repeats
  arrange_lines("tags.txt", how="sort"); arrange_lines("tags.txt", how="unique")
Take the empty lines out of towns.txt, then alphabetise it
  arrange_lines("towns.txt", how="compact"); arrange_lines("towns.txt", how="sort")
Sortiere die Zeilen in namen.txt alphabetisch
  arrange_lines("namen.txt", how="sort")
Supprime les lignes vides de brouillon.txt
  arrange_lines("brouillon.txt", how="compact")
Inverti l'ordine delle righe di tappe.txt
  arrange_lines("tappe.txt", how="reverse")
"""
