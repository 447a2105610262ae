from collections.abc import Sequence

from pydantic import Field

from saysod.errors import Question
from saysod.selection.described import roll_meant_by
from saysod.selection.finder import Reach
from saysod.selection.gaps import lacking_in_folders, months_lacking, numbers_lacking
from saysod.selection.measures import MONTHS
from saysod.selection.name_dates import dates_in
from saysod.selection.names import named_for, stem_of
from saysod.selection.selector import EVERYTHING, Selector
from saysod.verbs.files.find import Find
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Table
from saysod.verbs.verb import Verb
from saysod.wording import counted, listed
from saysod.workspace.tree import Entry

_MOST_TOLD = 50
_MOST_READ = 100


class FindMissing(Verb):
    """Tell which months or numbers a series of files lacks, or which entries of a list have no file."""

    verb = "find_missing"

    files: Selector = EVERYTHING
    using: str | None = Field(default=None, description="The list or table of what should be there")

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        selector, year = self.files, self.files.during or ""
        if self.using and (folder := rehearsal.stage.find(self.using)) and folder.is_folder:
            return Find(files=selector.model_copy(update={"unlisted": self.using})).rehearse(rehearsal)
        if self.using and selector.inside:  # Such files are called after whoever made them.
            selector = selector.model_copy(update={"named": []})
        entries = rehearsal.select(selector.model_copy(update={"during": None}), Reach(deep=True))
        months = [date for date in dates_in(list(map(stem_of, entries))) if date and date.month]
        if self.using and rehearsal.from_words and (others := _of_other_months(entries, year)):
            rehearsal.note(f"I did not count {counted(len(others), 'file')} named for other months than {year}.")
            entries = [entry for entry in entries if entry not in others]
        elif year and not year.isdigit():
            rehearsal.note(f"I looked at all of them, and not just at {year}.")
        if self.using:
            missing, scope = _without_a_file(rehearsal, self.using, entries)
        elif rehearsal.from_words and (missing := lacking_in_folders(rehearsal.stage, entries, year)):
            scope = "beside what the other folders have"
        elif 2 * len(months) > len(entries):
            missing, scope = months_lacking(months, int(year) if year.isdigit() else None)
        else:
            missing, scope = numbers_lacking(entries)
        answer = f"Missing {scope}: {listed(missing, _MOST_TOLD)}." if missing else f"Nothing is missing {scope}."
        return Table(["Missing"], [[item] for item in missing], answer)

    examples = """
Which bank statements am I missing?
  find_missing(named="bank statements")
are there gaps in the numbering of the scans
  find_missing(named="scans")
Is any month's gas bill absent for 2021?
  find_missing(named="gas bill", during="2021")
Check Consent against pupils.xlsx and tell me whose form hasn't come in
  find_missing(inside="Consent", using="pupils.xlsx")
which items in catalogue.csv have no photo yet
  find_missing(using="catalogue.csv", kind="photo")
Welche Rechnungsnummern fehlen im Ordner Ausgang?
  find_missing(inside="Ausgang")
"""


def _of_other_months(entries: Sequence[Entry], month: str) -> set[Entry]:
    if month.title() not in MONTHS:
        return set()
    dated = (entry for entry in entries if any(named_for([entry], other) for other in MONTHS))
    return {entry for entry in dated if not named_for([entry], month)}


def _without_a_file(rehearsal: Rehearsal, said: str, entries: Sequence[Entry]) -> tuple[list[str], str]:
    roll = roll_meant_by(said, rehearsal.stage, rehearsal.facts)
    column, rows = roll.match(entries)
    found = set(rows.values())
    if not found and rehearsal.from_words and len(entries) <= _MOST_READ:
        column, found = roll.mentioned_in(rehearsal.facts.texts(entries))
        rehearsal.note(f"No file is called after anything in {roll.entry.path}, so I went by their text.")
    if not found:
        raise Question(f"No file is called after anything in {roll.entry.path}. Is that the list?")
    found |= {0} if roll.is_a_table else set()
    missing = [" ".join(row[: column + 1]) for at, row in enumerate(roll.rows) if at not in found and row[column]]
    return missing, f"of those in {roll.entry.path}"
