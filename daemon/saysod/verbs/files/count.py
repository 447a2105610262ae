from saysod.errors import NoneFit
from saysod.selection.finder import Reach
from saysod.selection.selector import EVERYTHING, Selector
from saysod.selection.words import natural_order
from saysod.verbs.files.editing import just_edited
from saysod.verbs.files.table_editing import is_table
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Table, Text
from saysod.verbs.verb import Template, Verb
from saysod.wording import counted, size_in_words
from saysod.workspace.tree import Entry


class Count(Verb):
    """Count files and the space that they take, in all or by a template such as {kind}."""

    verb = "count"

    files: Selector = EVERYTHING
    by: Template | None = None

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        if rehearsal.from_words and self.files.conditions == {"previous"} and (content := _content_counted(rehearsal)):
            return content
        try:
            entries = rehearsal.select(self.files, Reach(deep=True))
        except NoneFit as none:
            return Text(f"0. {none}")
        total = _tally(rehearsal, entries)
        if 0 < (below := sum("/" in entry.path for entry in entries)) < len(entries) and not self.files.inside:
            total += f", {below:,} of them in subfolders"
        if not self.by:
            return Text(f"{total}.", entries)
        groups: dict[str, list[Entry]] = {}
        for entry, name in rehearsal.names(self.by, entries).items():
            groups.setdefault(name, []).append(entry)
        names = sorted(groups, key=natural_order)
        rows = [(name, len(groups[name]), sum(map(rehearsal.stage.size, groups[name]))) for name in names]
        lines = [f"{name}: {_tally(rehearsal, groups[name])}" for name in names]
        return Table(("Group", "Files", "Bytes"), rows, "\n".join([*lines, f"In all: {total}."]), entries)

    examples = """
How many files are there?
  count(all)
how many photos do I have
  count(kind="photo")
Count the PDFs
  count(kind="pdf")
How many files are in Downloads?
  count(all, inside="Downloads")
count the videos in Holiday, including subfolders
  count(kind="video", inside="Holiday", deep=True)
How many invoices have I got from 2024?
  count(named="invoices", during="2024")
number of txt files?
  count(kind="txt")
How many folders are in here
  count(kind="folder")
how many screenshots did I take this month
  count(kind="screenshot", during="this month")
How many files are bigger than 25 MB?
  count(larger="25 MB")
How many documents mention Lisbon?
  count(kind="document", containing="Lisbon")
count the files older than 2 years
  count(older="2 years")
how many files start with scan_
  count(starts="scan_")
How many of them are there?
  count(them)
Tell me how many jpg and heic files I have
  count(kind=["jpg", "heic"])
how many empty files are lying around
  count(empty=True)
How much space do my videos take up?
  count(kind="video")
How big is the Music folder?
  count(all, inside="Music")
what's the total size of this folder
  count(all)
how much room are the installers in Downloads using
  count(kind="installer", inside="Downloads")
How large is backup.zip?
  count("backup.zip")
what do those add up to in megabytes
  count(them)
How much space are the duplicates wasting?
  count(duplicate=True)
How many files of each type are there?
  count(all, by="{kind}")
count files by extension
  count(all, by="{ext}")
How many photos per year?
  count(kind="photo", by="{year}")
Count the receipts by month
  count(named="receipts", by="{year}-{month}")
Break down the space used in Documents by file type
  count(all, inside="Documents", by="{kind}")
how many files are in each subfolder
  count(all, by="{parent}")
Count everything except the drafts
  count(all, skip="drafts")
Count the files by type and save that to stats.txt
  count(all, by="{kind}"); save(to="stats.txt")
Wie viele Fotos sind im Ordner Urlaub?
  count(kind="photo", inside="Urlaub")
¿Cuántos PDF tengo?
  count(kind="pdf")
Combien de place prennent les vidéos ?
  count(kind="video")
Quantos arquivos há em Trabalho?
  count(all, inside="Trabalho")
"""


def _content_counted(rehearsal: Rehearsal) -> Text | None:
    """Nobody asks how many files one file is, when it was just edited or saved."""
    if edited := just_edited(rehearsal):
        lines = [line for line in rehearsal.document(edited).plain_text().splitlines() if line.strip()]
        length = counted(len(lines) - 1, "row") if is_table(edited) else counted(len(lines), "line")
        return Text(f"{edited.name} now has {length}.", [edited])
    match rehearsal.results[-2:]:
        case [Table() as table, _] if rehearsal.plan[len(rehearsal.results) - 1].verb == "save":
            return Text(f"{counted(len(table.rows), 'row')}.")
    return None


def _tally(rehearsal: Rehearsal, entries: list[Entry]) -> str:
    if all(entry.is_folder for entry in entries):
        return counted(len(entries), "folder")
    return f"{counted(len(entries), 'file')} ({size_in_words(sum(map(rehearsal.stage.size, entries)))})"
