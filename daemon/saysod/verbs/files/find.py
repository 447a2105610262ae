from contextlib import suppress

from saysod.errors import NoMatch, NoneFit, Question
from saysod.selection.finder import Reach
from saysod.selection.selector import Selector
from saysod.selection.words import telling_words
from saysod.verbs.files.listing import listing
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result, Text
from saysod.verbs.verb import Verb


class Find(Verb):
    """Find files anywhere in the folder."""

    verb = "find"

    files: Selector

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        wanted = self.files
        try:
            entries = rehearsal.select(wanted, Reach(deep=True, folders=True))
        except NoneFit as none:
            return self._by_fewer_words(rehearsal) or self._by_part_of_the_text(rehearsal) or Text(str(none))
        except Question as question:
            if isinstance(question, NoMatch) and (nearest := self._by_most_words(rehearsal)):
                return nearest
            if isinstance(question, NoMatch) or not wanted.described:
                raise
            # Several files that fit are an answer here, not an ambiguity.
            wanted = wanted.model_copy(update={"described": [], "named": wanted.described})
            entries = rehearsal.select(wanted, Reach(deep=True, folders=True))
        return Files(entries, listing(rehearsal, entries, sizes_folders=bool(wanted.largest or wanted.smallest)))

    def _by_part_of_the_text(self, rehearsal: Rehearsal) -> Files | None:
        """For "a nut allergy", it is the nuts that stand in a recipe. Only one of the words may be found at all."""
        words = telling_words(self.files.containing or "")
        if not rehearsal.from_words or len(rehearsal.plan) > 1 or len(words) < 2:
            return None
        found = {}
        for word in words:
            with suppress(Question):
                found[word] = rehearsal.select(self.files.model_copy(update={"containing": word}), Reach(deep=True))
        if len(found) != 1:
            return None
        [(word, entries)] = found.items()
        rehearsal.note(f'No text has "{self.files.containing}". These have "{word}".')
        return Files(entries, listing(rehearsal, entries))

    def _by_most_words(self, rehearsal: Rehearsal) -> Files | None:
        """The name of "my son's swimming badge" has his own name, if any."""
        said = [*self.files.described, *self.files.named]
        if not rehearsal.from_words or len(rehearsal.plan) > 1 or len(said) != 1:
            return None
        if len(words := telling_words(said[0])) > 2:
            with suppress(NoneFit):
                shorter = self.files.model_copy(update={"described": [], "named": [rest := " ".join(words[1:])]})
                entries = rehearsal.select(shorter, Reach(deep=True))
                rehearsal.note(f'No name fits all of "{said[0]}", so I went by "{rest}".')
                return Files(entries, listing(rehearsal, entries))
        return None

    def _by_fewer_words(self, rehearsal: Rehearsal) -> Files | None:
        """People's "budget drafts" need not have "draft" in their names. A later step would act on too many files."""
        if not rehearsal.from_words or len(rehearsal.plan) > 1 or len(self.files.named) != 1:
            return None
        if not self.files.containing:
            with suppress(NoneFit):
                in_the_text = self.files.model_copy(update={"named": [], "containing": self.files.named[0]})
                entries = rehearsal.select(in_the_text, Reach(deep=True))
                rehearsal.note(f'No name has "{self.files.named[0]}", so I went by the text.')
                return Files(entries, listing(rehearsal, entries))
        if nearest := self._by_most_words(rehearsal):
            return nearest
        for word in telling_words(self.files.named[0]):
            with suppress(NoneFit):
                entries = rehearsal.select(self.files.model_copy(update={"named": [word]}), Reach(deep=True))
                rehearsal.note(f'No name fits all of "{self.files.named[0]}", so I went by "{word}".')
                return Files(entries, listing(rehearsal, entries))
        if self.files.containing:
            with suppress(NoneFit):
                entries = rehearsal.select(self.files.model_copy(update={"named": []}), Reach(deep=True))
                rehearsal.note(f'None of these has "{self.files.named[0]}" in its name.')
                return Files(entries, listing(rehearsal, entries))
        return None

    examples = """
Where is my passport scan?
  find("passport scan")
find budget.xlsx
  find("budget.xlsx")
where did I put the tenancy agreement
  find("tenancy agreement")
I can't find my resume
  find("resume")
Do I have a file called todo.txt?
  find("todo.txt")
Locate the dishwasher manual please
  find("dishwasher manual")
which folder is thesis_v3.docx in
  find("thesis_v3.docx")
wheres the boarding pass
  find("boarding pass")
Look for the birth certificate in Documents
  find("birth certificate", inside="Documents")
Help me track down the seating chart
  find("seating chart")
Find all PDFs
  find(kind="pdf")
Do I have any videos?
  find(kind="video")
are there any zip files in Downloads
  find(kind="zip", inside="Downloads")
Find all the jpg and png files, subfolders too
  find(kind=["jpg", "png"], deep=True)
where are my presentations
  find(kind="presentation")
search for *.bak
  find("*.bak")
Find my payslips
  find(named="payslips")
Which files have final in the name?
  find(named="final")
search for anything named holiday
  find(named="holiday")
Where are the bank statements from 2022?
  find(named="bank statements", during="2022")
find the quotes and estimates
  find(named=["quotes", "estimates"])
Find files starting with DSC
  find(starts="DSC")
which files end in _backup
  find(ends="_backup")
What's the biggest file?
  find(largest=1)
Show me the 10 largest files
  find(largest=10)
what are the five biggest videos in Movies
  find(largest=5, kind="video", inside="Movies")
I'm low on space, which three files are the largest?
  find(largest=3)
Which photo is the smallest?
  find(kind="photo", smallest=1)
Find files larger than 100 MB
  find(larger="100 MB")
anything over 2gb in here?
  find(larger="2 GB")
find images under 50 KB
  find(kind="photo", smaller="50 KB")
Which PDFs are bigger than 8 MB and older than 12 months?
  find(kind="pdf", larger="8 MB", older="12 months")
What's the newest file in Downloads?
  find(newest=1, inside="Downloads")
find my latest screenshot
  find(newest=1, kind="screenshot")
Which spreadsheet did I edit most recently?
  find(kind="spreadsheet", newest=1)
what is the oldest file here
  find(oldest=1)
Show the 4 most recent invoices
  find(newest=4, named="invoices")
Which files did I change today?
  find(during="today")
what was I working on yesterday
  find(during="yesterday")
Find photos from last month
  find(kind="photo", during="last month")
find Word documents modified this week
  find(kind="word", during="this week")
Which files changed in the last 3 days?
  find(newer="3 days")
anything new in the past 2 hours?
  find(newer="2 hours")
Find files I haven't touched in 6 months
  find(older="6 months")
Do I have pictures from before 2015?
  find(kind="photo", before="2015")
find recordings made in October
  find(kind="audio", during="October")
Which files were modified after 2024-09-01?
  find(after="2024-09-01")
Which files mention asbestos?
  find(containing="asbestos")
find the documents that talk about parental leave
  find(kind="document", containing="parental leave")
Search my files for "force majeure"
  find(containing="force majeure")
which py files contain TODO
  find(kind="py", containing="TODO")
Find the invoices from Halden Energy
  find(named="invoices", containing="Halden Energy")
grep for timeout in the log files
  find(containing="timeout", kind="log")
Which note did I write about sourdough in?
  find(named="note", containing="sourdough")
is Dr Yilmaz mentioned in any of the PDFs
  find(containing="Dr Yilmaz", kind="pdf")
Which of those mention a refund?
  find(them, containing="refund")
Are there any empty folders?
  find(empty=True, kind="folder")
find zero byte files
  find(empty=True)
any hidden files in Projects?
  find(hidden=True, inside="Projects")
Find all spreadsheets except the ones in Archive
  find(kind="spreadsheet", skip="Archive")
Find videos over 500 MB and save the list to big.txt
  find(kind="video", larger="500 MB"); save(to="big.txt")
find files that mention warranty and write their names to hits.md
  find(containing="warranty"); save(to="hits.md")
fnd installers older than 90 days
  find(kind="installer", older="90 days")
Wo ist mein Mietvertrag?
  find("Mietvertrag")
Welche Dateien sind größer als 200 MB?
  find(larger="200 MB")
Busca los archivos que mencionan hipoteca
  find(containing="hipoteca")
Trouve les photos de l'année dernière
  find(kind="photo", during="last year")
Onde está o meu currículo?
  find("currículo")
Qual è il file più grande?
  find(largest=1)
Zoek alle facturen uit 2021
  find(named="facturen", during="2021")
"""
