from saysod.selection.duplicates import duplicate_sets
from saysod.selection.finder import Reach
from saysod.selection.selector import EVERYTHING, Selector
from saysod.verbs.files.listing import MOST_LISTED
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.verb import Verb
from saysod.wording import counted, size_in_words


class FindDuplicates(Verb):
    """Find files with identical content. A later step gets the extra copies."""

    verb = "find_duplicates"

    files: Selector = EVERYTHING

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        entries = rehearsal.select(self.files.model_copy(update={"duplicate": False}), Reach(deep=True))
        sets = duplicate_sets(rehearsal.stage, entries)
        if not sets:
            return Files([], f"There are no duplicates among {counted(len(entries), 'file')}.")
        extras = [entry for twins in sets for entry in twins[1:]]
        lines = [f"{twins[0].path} = {' = '.join(twin.path for twin in twins[1:])}" for twins in sets[:MOST_LISTED]]
        wasted = size_in_words(sum(map(rehearsal.stage.size, extras)))
        summary = f"{counted(len(sets), 'set')} of identical files; the extra copies take {wasted}."
        return Files(extras, "\n".join([*lines, summary]))

    examples = """
Find duplicate files
  find_duplicates(all)
Are there any duplicates?
  find_duplicates(all)
check Downloads for dupes
  find_duplicates(all, inside="Downloads")
Do I have duplicate photos?
  find_duplicates(kind="photo")
Which files are identical?
  find_duplicates(all)
have I saved the same PDF twice anywhere
  find_duplicates(kind="pdf")
Show me the duplicates, but don't delete anything
  find_duplicates(all)
look for repeated songs in Music, subfolders included
  find_duplicates(kind="audio", inside="Music", deep=True)
Are any of the receipts copies of each other?
  find_duplicates(named="receipts")
list duplicate videos over 100 MB
  find_duplicates(kind="video", larger="100 MB")
are any of those the same file
  find_duplicates(them)
Find the duplicates and save the list to dupes.txt
  find_duplicates(all); save(to="dupes.txt")
which documents have exact copies
  find_duplicates(kind="document")
Gibt es doppelte Dateien?
  find_duplicates(all)
Busca fotos duplicadas en Viajes
  find_duplicates(kind="photo", inside="Viajes")
"""
