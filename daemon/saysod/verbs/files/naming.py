"""What `organise` and `rename` can read for a name, beyond what every template can."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Annotated, Literal

from pydantic import Field, PlainSerializer

from saysod.documents.model import UnreadableDocument
from saysod.errors import NoneFit, Question
from saysod.forms import Several
from saysod.selection.described import roll_meant_by
from saysod.selection.finder import Reach
from saysod.selection.kinds import is_of_kind
from saysod.selection.labels import labels_like, value_of
from saysod.selection.lists import Roll
from saysod.selection.name_dates import dates_in
from saysod.selection.names import is_put_away, stem_of
from saysod.selection.selector import Selector
from saysod.selection.templates import Given, Value, placeholders_in
from saysod.selection.words import words_of
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.verb import Verb
from saysod.wording import listed
from saysod.workspace.tree import Entry

_DATE_PARTS = ("date", "year", "month", "day")
_OF_AN_INVOICE = {"number": "number"} | dict.fromkeys(("sender", "supplier", "vendor", "company"), "sender")
_LONGEST_VALUE = 60
_MOST_READ = 50
# Programs that read a plan expect one label to be a string.
_Labels = Annotated[Several[str], PlainSerializer(lambda labels: labels[0] if len(labels) == 1 else labels)]


class Naming(Verb):
    files: Selector
    field: _Labels | None = Field(default=None, description="For {field}: labels in each file, or columns of `using`")
    using: str | None = Field(default=None, description="A table with a row for each file")
    dates: Literal["name", "modified"] | None = Field(default=None, description="Where {date} and its parts are from")

    def select(self, rehearsal: Rehearsal, reach: Reach) -> list[Entry]:
        if not self.using:
            return self._with_unnamed_bills(rehearsal, reach, rehearsal.select(self.files, reach))
        try:
            entries = rehearsal.select(self.files, reach)
        except NoneFit:
            if not (rehearsal.from_words and self.files.named):
                raise
            # "The essays" may be called after their authors, and the table says which files those are.
            entries = rehearsal.select(self.files.model_copy(update={"named": []}), reach)
        table = roll_meant_by(self.using, rehearsal.stage, rehearsal.facts).entry
        return [entry for entry in entries if entry is not table]

    def _with_unnamed_bills(self, rehearsal: Rehearsal, reach: Reach, entries: list[Entry]) -> list[Entry]:
        """Whoever files "the bills" by their sender also means the one that came as download.pdf."""
        is_asked = rehearsal.from_words and not rehearsal.finder  # A rule takes only what it is offered.
        is_by_sender = is_asked and any("{sender}" in str(value) for _, value in self)
        if not (is_by_sender and self.files.conditions == {"named"} and " ".join(self.files.named).isalpha()):
            return entries
        beside = rehearsal.stage.walk(rehearsal.stage.root, deep=False, skip=is_put_away)
        others = [e for e in beside if e not in entries and is_of_kind(e, "document") and reach.suits(e)]
        if len(others) > _MOST_READ or any(entry.parent is not rehearsal.stage.root for entry in entries):
            return entries
        if bills := [entry for entry in others if rehearsal.facts.is_a(entry, self.files.named[0])]:
            rehearsal.note(f"By their text, these are among them too: {listed([entry.path for entry in bills])}.")
            return rehearsal.select(Selector(paths=[entry.path for entry in (*entries, *bills)]), reach)
        return entries

    def given(self, rehearsal: Rehearsal, template: str, entries: Sequence[Entry]) -> Given:
        wanted, given = set(placeholders_in(template)), dict[str, Mapping[Entry, Value]]()
        if "field" in wanted and self.using:
            roll = roll_meant_by(self.using, rehearsal.stage, rehearsal.facts)
            given["field"] = _joined([_looked_up(roll, label, entries) for label in self.field or [""]])
        elif "field" in wanted and self.field:
            given["field"] = _joined([_read(rehearsal, label, entries) for label in self.field])
        if "word" in wanted and rehearsal.from_words and "word" not in words_of(rehearsal.gate.request):
            given |= _before_the_dash(entries)
        if wanted.isdisjoint(_DATE_PARTS):
            return given
        if self.dates == "modified":
            changed: Mapping[Entry, Value] = {entry: rehearsal.facts.modified(entry) for entry in entries}
            return given | dict.fromkeys(_DATE_PARTS, changed)
        if self.dates == "name" or self._only_names_have_dates(rehearsal, entries):
            return given | _from_names(entries, needs_the_month=bool(wanted.intersection(_DATE_PARTS) - {"year"}))
        if issued := self._issue_dates(rehearsal, entries):
            return given | dict.fromkeys(_DATE_PARTS, issued)
        return given

    def _issue_dates(self, rehearsal: Rehearsal, entries: Sequence[Entry]) -> Mapping[Entry, Value]:
        """Bills that were scanned or downloaded on one day differ only in the dates printed on them."""
        if not (rehearsal.from_words and 1 < len(entries) <= _MOST_READ):
            return {}
        is_one_day = len({rehearsal.facts.modified(entry).date() for entry in entries}) == 1
        if not (is_one_day and all(is_of_kind(entry, "document") for entry in entries)):
            return {}
        if not all((issued := rehearsal.invoices.for_names(entries, "issued")).values()):
            return {}
        rehearsal.note("These files were all changed on one day, so I went by the dates printed on them.")
        return issued

    def _only_names_have_dates(self, rehearsal: Rehearsal, entries: Sequence[Entry]) -> bool:
        """Statements of several years that were downloaded together were all changed on one day."""
        if not (rehearsal.from_words and self.verb == "organise") or any(rehearsal.facts.taken(entries).values()):
            return False
        named = dates_in(list(map(stem_of, entries)), needs_the_month=False)
        if not all(named) or len({(date.year, date.month) for date in named if date}) < 2:
            return False
        if is_so := len({moment.date() for moment in rehearsal.facts.dates(entries).values()}) == 1:
            rehearsal.note("These files were all changed on one day, so I went by the dates in their names.")
        return is_so


def _before_the_dash(entries: Sequence[Entry]) -> Given:
    """An artist or a client may have several words, as in "Blue Reed - Tide.mp3"."""
    heads = {entry: entry.name.partition(" - ")[0] if " - " in entry.name else None for entry in entries}
    return {"word": heads} if 2 * sum(map(bool, heads.values())) > len(heads) else {}


def _joined(columns: Sequence[Mapping[Entry, str | None]]) -> dict[Entry, Value]:
    rows = {entry: [column[entry] or "" for column in columns] for entry in columns[0]}
    return {entry: " - ".join(values) if all(values) else None for entry, values in rows.items()}


def _looked_up(roll: Roll, label: str, entries: Sequence[Entry]) -> dict[Entry, str | None]:
    key, rows = roll.match(entries)
    if not rows or len(header := roll.rows[0]) < 2:
        raise Question(f"{roll.entry.path} has no rows for these files, so nothing was done. Is it the table?")
    others = [column for column in range(len(header)) if column != key]
    named = [others[place] for place in labels_like(label, [header[column] for column in others])]
    if len(columns := named or others) > 1:
        names = listed([header[column] for column in columns], 10, "or")
        raise Question(f"Which column of {roll.entry.path} should be used: {names}?")
    return {entry: (roll.rows[rows[entry]][columns[0]] or None) if entry in rows else None for entry in entries}


def _read(rehearsal: Rehearsal, label: str, entries: Sequence[Entry]) -> Mapping[Entry, str | None]:
    """An invoice's number and sender seldom stand after just those words."""
    values = {entry: _labelled(rehearsal, label, entry) for entry in entries}
    field = _OF_AN_INVOICE.get(words_of(label)[-1] if words_of(label) else "")
    if any(values.values()) or not (field and rehearsal.from_words and set(words_of(label)[:-1]) <= {"invoice"}):
        return values
    return {
        entry: str(value) if value else None for entry, value in rehearsal.invoices.for_names(entries, field).items()
    }


def _labelled(rehearsal: Rehearsal, label: str, entry: Entry) -> str | None:
    rehearsal.progress.check()
    if rehearsal.facts.can_read(entry):
        with suppress(UnreadableDocument):
            return (value_of(label, rehearsal.document(entry)) or "")[:_LONGEST_VALUE].strip(". ") or None
    return None


def _from_names(entries: Sequence[Entry], needs_the_month: bool) -> dict[str, Mapping[Entry, Value]]:
    dates = dict(zip(entries, dates_in(list(map(stem_of, entries)), needs_the_month), strict=True))
    return {
        part: {entry: (date and date.spelt(layout)) or None for entry, date in dates.items()}
        for part, layout in zip(_DATE_PARTS, ("YYYY-MM-DD", "YYYY", "MM", "DD"), strict=True)
    }
