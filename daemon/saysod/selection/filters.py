"""Narrowing a list of files by a selector's conditions, the cheapest first."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime

from saysod.errors import Question
from saysod.selection import kinds
from saysod.selection.duplicates import duplicate_sets
from saysod.selection.facts import Facts
from saysod.selection.measures import RELATIVE_PERIODS, SIDES, parse_age, parse_period, parse_size
from saysod.selection.mentions import mentioning, only_in_passing
from saysod.selection.months import month_numbers
from saysod.selection.name_dates import dates_in
from saysod.selection.names import (
    Test,
    called,
    each_called,
    first_that_finds,
    fits,
    in_order,
    is_put_away,
    named_between,
    named_for,
    stem_of,
)
from saysod.selection.selector import Selector
from saysod.selection.series import below_the_highest, numbered
from saysod.selection.words import (
    Likeness,
    fold,
    holds_all,
    nearly_same_word,
    same_stem,
    same_word,
    telling_words,
    words_of,
)
from saysod.wording import listed
from saysod.workspace.stage import Stage
from saysod.workspace.tree import Entry

_SPELLINGS = dict.fromkeys(("jpg", "jpeg"), "jpg jpeg") | {"raw": "raw cr2 cr3 nef arw dng orf raf rw2"}
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_MOST_TITLES_READ = 100


class Filters:
    def __init__(self, selector: Selector, stage: Stage, facts: Facts, from_words: bool = False) -> None:
        self._selector = selector
        self._from_words = from_words
        self._stage = stage
        self._facts = facts

    def apply(self, entries: Sequence[Entry]) -> list[Entry]:
        narrowed = list(entries)
        for narrow in (self._by_name, self._by_pairing, self._by_size, self._by_date, self._by_content, self._by_rank):
            narrowed = narrow(narrowed)
        return narrowed

    def skipped(self, entries: Sequence[Entry], around: Sequence[Entry]) -> set[Entry]:
        """An exclusion that fits nothing at all was misunderstood, and going on would ignore it."""
        folders = list({up: None for entry in entries for up in entry.lineage() if up.is_folder and up.parent})
        skipped: set[Entry] = set()
        for said in (own for whole in self._selector.skip for own in self._items_of(whole, around)):
            said = said.strip("/") or said
            exactly = [entry for entry in entries if self._from_words and "." in said and entry.name == said]
            found = {*(exactly or called(entries, said) or each_called(entries, said)), *called(folders, said)}
            found |= {entry for entry in (*entries, *folders) if kinds.is_of_kind(entry, said) and not entry.is_folder}
            found |= {entry for entry in (*entries, *folders) if fold(entry.path) == fold(said)}
            is_an_extension = kinds.is_known_extension(said) and "." not in said.lstrip("*.")
            if not found and not called(around, said) and not is_an_extension:
                found = set(self._skipped_by_more_than_a_name(entries, said))
            skipped |= found
        return {entry for entry in entries if not skipped.isdisjoint(entry.lineage())} if skipped else skipped

    def _items_of(self, said: str, around: Sequence[Entry]) -> list[str]:
        """The model may copy "agendas or anything in Signed" in one piece."""
        items = [re.sub(r"^(any|every)thing (in|from) ", "", own) for own in re.split(r",? (?:or|nor) ", said)]
        return items if self._from_words and all(items) and not called(around, said) else [said]

    def _skipped_by_more_than_a_name(self, entries: Sequence[Entry], said: str) -> list[Entry]:
        """Only where that parts them. A word that they all have is no sign of one."""
        chosen = Filters(self._selector, self._stage, self._facts)._by_name(list(entries)) if self._from_words else []
        if fold(said) in month_numbers(short=True):
            found = named_for(chosen, said)
        else:
            found = self._affirming(said, self._facts.texts(chosen)) if len(chosen) <= _MOST_TITLES_READ else []
        if self._from_words and not chosen:
            return []  # That nothing fits at all is the better message.
        if not 0 < len(found) < len(chosen):
            raise Question(
                f'I found nothing that fits "{said}" to leave out, so nothing was done. Which is meant?', said
            )
        self._stage.notes.append(f'For "{said}", I left out {listed([entry.path for entry in found])}.')
        return found

    def _by_name(self, entries: list[Entry]) -> list[Entry]:
        selector = self._selector
        if selector.kind:
            of_kind = _any_of(entries, selector.kind, _of_kind)
            # "The shift logs" may be text files that are called so.
            entries = of_kind if of_kind or not selector.named else _any_of(entries, selector.kind, called)
        if selector.named:
            entries = _any_of(entries, selector.named, self._called_or_headed)
        if selector.between:
            entries = named_between(entries, *selector.between)
        if selector.starts:
            entries = [entry for entry in entries if fold(entry.name).startswith(fold(selector.starts))]
        if selector.ends:
            ending = fold(selector.ends)
            entries = [
                entry for entry in entries if any(fold(name).endswith(ending) for name in (entry.name, stem_of(entry)))
            ]
        return [entry for entry in entries if entry.name.startswith(".")] if selector.hidden else entries

    def _called_or_headed(self, entries: Sequence[Entry], said: str) -> list[Entry]:
        """ "The invoices" may be called download.pdf, and say what they are in their heading."""
        if self._from_words and self._selector.filters.keys() & {"during", "before", "older"}:
            said = said if called(entries, said) else said.removeprefix("old ")  # The date says that already.
        count, _, noun = said.partition(" ")
        is_counted = self._from_words and count.isdigit() and noun.endswith("s") and not called(entries, said)
        if is_counted and len(found := called(entries, noun)) == int(count):  # As in "my 4 contracts".
            return found
        if self._from_words and (found := numbered(entries, said)) and not called(entries, said):
            return found
        if (found := called(entries, said) or each_called(entries, said)) or not said.replace(" ", "").isalpha():
            return found
        documents = [entry for entry in entries if kinds.is_of_kind(entry, "document")]
        openings = self._facts.openings(documents) if len(documents) <= _MOST_TITLES_READ else {}
        words = telling_words(said)

        def is_headed(alike: Likeness) -> Test:
            return lambda entry: any(
                holds_all(words_of(f"{entry.name} {heading}"), words, alike) for heading in _headings(openings[entry])
            )

        headed = first_that_finds(list(openings), map(is_headed, (same_word, nearly_same_word)))
        if found := [e for e in openings if e in headed or (len(words) == 1 and self._facts.is_a(e, words[0]))]:
            self._stage.notes.append(f'No name has "{said}", so I took the documents whose heading says so.')
        return found or self._called_and_about(documents, words)

    def _called_and_about(self, documents: Sequence[Entry], words: Sequence[str]) -> list[Entry]:
        """ "The fence quotes" may be called quote 1.pdf, and speak of a fence."""
        *topic, noun = words
        partly = [entry for entry in documents if topic and fits(entry, [noun])]
        texts = self._facts.texts(partly) if len(partly) <= _MOST_TITLES_READ else {}
        if texts or not (topic and self._from_words):
            return mentioning(" ".join(topic), texts) if texts else []
        # And "the scanned bills" may be called scan 1.pdf.
        alike = [entry for entry in documents if holds_all(words_of(entry.name), topic, same_stem)]
        return [entry for entry in alike if self._facts.is_a(entry, noun)] if len(alike) <= _MOST_TITLES_READ else []

    def _by_pairing(self, entries: list[Entry]) -> list[Entry]:
        for extension, wanted in ((self._selector.paired, True), (self._selector.unpaired, False)):
            if extension:
                everything = self._stage.walk(self._stage.root, skip=is_put_away)
                spellings = _SPELLINGS.get(extension.lower().lstrip("."), extension).split()
                partners = {e for e in everything if any(kinds.is_of_kind(e, spelt) for spelt in spellings)}
                if entries and not partners:
                    self._stage.notes.append(f"There is no {extension} file here at all.")
                elif {e.parent for e in partners} != {e.parent for e in entries}:
                    self._stage.notes.append("Files of the same name count as a pair even in different folders.")
                stems = {fold(stem_of(entry)) for entry in partners}
                entries = [e for e in entries if e not in partners and (fold(stem_of(e)) in stems) is wanted]
        return entries

    def _by_size(self, entries: list[Entry]) -> list[Entry]:
        selector, size = self._selector, self._facts.size
        if selector.larger:
            least = parse_size(selector.larger)
            entries = [entry for entry in entries if size(entry) > least]
        if selector.smaller:
            most = parse_size(selector.smaller)
            entries = [entry for entry in entries if size(entry) < most]
        if selector.empty:
            entries = [
                entry for entry in entries if not (self._stage.contents(entry) if entry.is_folder else size(entry))
            ]
        return entries

    def _by_date(self, entries: list[Entry]) -> list[Entry]:
        selector = self._selector
        for age, side in ((selector.older, True), (selector.newer, False)):
            if age:
                limit = datetime.now() - parse_age(age)
                entries = [entry for entry, date in self._dates(entries).items() if (date < limit) is side]
        for name, places in SIDES.items():
            if period := getattr(selector, name):
                bounds = parse_period(period)
                if self._from_words and period.isdigit() and (years := self._years_in_names(entries)):
                    entries = [entry for entry in entries if bounds(datetime(years[entry], 1, 1)) in places]
                    continue
                dates = self._dates(entries) if period in RELATIVE_PERIODS else self._facts.dates(entries)
                dated = [entry for entry, date in dates.items() if bounds(date) in places]
                # "The 2021 statements" were often saved later, and say their year in their names.
                entries = dated or (named_for(entries, period) if name == "during" else [])
        return entries

    def _years_in_names(self, entries: Sequence[Entry]) -> dict[Entry, int]:
        """Empty unless each has one. Payslips of several years may all have been saved on one day."""
        dates = dates_in(list(map(stem_of, entries)), needs_the_month=False)
        if not all(dates) or len({self._facts.modified(entry).year for entry in entries}) > 1:
            return {}
        if any(self._facts.taken(entries).values()) or any(len(_YEAR.findall(stem_of(e))) > 1 for e in entries):
            return {}
        return {entry: date.year for entry, date in zip(entries, dates, strict=True) if date}

    def _dates(self, entries: Sequence[Entry]) -> Mapping[Entry, datetime]:
        """ "What came this week" includes an old photo. Only of "the photos" is it asked when they were taken."""
        if self._from_words and not self._selector.kind:
            return {entry: self._facts.modified(entry) for entry in entries}
        return self._facts.dates(entries)

    def _by_content(self, entries: list[Entry]) -> list[Entry]:
        selector = self._selector
        if selector.kind == ["folder"]:
            return self._by_files_held(entries)
        if said := selector.containing:
            found = self._affirming(said, self._facts.texts(entries))
            if not found and (found := called(entries, said)):
                self._stage.notes.append(f'No file\'s text has "{said}", so I took those whose name has it.')
            entries = found
        if selector.lacking:
            texts = self._facts.texts(entries)
            having = set(self._affirming(selector.lacking, texts))
            entries = [entry for entry in texts if entry not in having]
        if selector.duplicate:
            entries = self._extra_copies(entries)
        return entries

    def _affirming(self, said: str, texts: Mapping[Entry, str]) -> list[Entry]:
        found = mentioning(said, texts)
        if not self._from_words or not 0 < len(others := only_in_passing(said, found, texts)) < len(found):
            return found
        self._stage.notes.append(f'I did not count {listed([entry.path for entry in others])} as "{said}".')
        return [entry for entry in found if entry not in others]

    def _by_files_held(self, folders: list[Entry]) -> list[Entry]:
        def files_in(folder: Entry) -> list[Entry]:
            return [entry for entry in self._stage.walk(folder, skip=is_put_away) if not entry.is_folder]

        if said := self._selector.containing:
            holding = {above for entry in called(files_in(self._stage.root), said) for above in entry.lineage()}
            folders = [folder for folder in folders if folder in holding] or called(folders, said)
        if said := self._selector.lacking:
            # If no folder has such a file, the words were misread, and going on would take them all.
            lacking = [folder for folder in folders if not called(files_in(folder), said)]
            folders = lacking if called(files_in(self._stage.root), said) else []
        return [] if self._selector.duplicate else folders

    def _extra_copies(self, entries: list[Entry]) -> list[Entry]:
        """A file that is named alone is one if any file beside it has the same bytes."""
        if len(entries) == 1 and entries[0].parent and (self._selector.described or self._selector.paths):
            sets = duplicate_sets(self._stage, self._stage.walk(entries[0].parent, deep=False))
            return entries if any(entries[0] in twins for twins in sets) else []
        # After a search for duplicates, "them" holds the copies without what they are copies of.
        may_lack_them = self._selector.previous and self._from_words
        around = self._stage.walk(self._stage.root, skip=is_put_away) if may_lack_them else entries
        extras = {
            entry
            for twins in duplicate_sets(self._stage, [e for e in around if not e.is_folder])
            for entry in twins[1:]
        }
        return [entry for entry in entries if entry in extras]

    def _by_rank(self, entries: list[Entry]) -> list[Entry]:
        selector = self._selector
        for count, descending in ((selector.newest, True), (selector.oldest, False)):
            if count:
                # Of files with one date, "May 2" is newer than "May 1".
                by_date = sorted(in_order(entries), key=self._facts.dates(entries).__getitem__)
                entries = (by_date[::-1] if descending else by_date)[:count]
        for count, descending in ((selector.largest, True), (selector.smallest, False)):
            if count:
                entries = sorted(entries, key=self._facts.size, reverse=descending)[:count]
        if selector.but == "highest":
            entries = below_the_highest(entries, selector.keep or 1)
        elif selector.but:
            ranked = Selector.model_validate({selector.but: selector.keep or 1})
            spared = Filters(ranked, self._stage, self._facts).apply(entries)
            entries = [entry for entry in entries if entry not in spared]
        return entries


def _headings(lines: Sequence[str]) -> list[str]:
    """The first line, and the first word of the next few: "Invoice 12" often stands below the sender."""
    return [*lines[:1], *(line.split()[0] for line in lines[1:])]


def _of_kind(entries: Sequence[Entry], said: str) -> list[Entry]:
    found = [entry for entry in entries if kinds.is_of_kind(entry, said)]
    is_a_kind = said in kinds.KINDS or said.startswith(".") or kinds.is_known_extension(said) or len(said) <= 3
    return found if found or is_a_kind else called(entries, said)  # "Invoice" is a kind of file to its owner.


def _any_of(
    entries: list[Entry], wanted: Sequence[str], find: Callable[[Sequence[Entry], str], list[Entry]]
) -> list[Entry]:
    found = {entry for said in wanted for entry in find(entries, said)}
    return [entry for entry in entries if entry in found]
