import os
import re
from itertools import permutations
from typing import Annotated, Literal, Self

from pydantic import Field, PositiveInt, model_validator

from saysod.errors import NoMatch, Question
from saysod.forms import Form
from saysod.selection.by_example import renamed_like
from saysod.selection.described import ambiguous
from saysod.selection.finder import Reach
from saysod.selection.kinds import BACKUP_EXTENSIONS, extension_of, is_known_extension
from saysod.selection.name_dates import dates_in
from saysod.selection.names import stem_of
from saysod.selection.templates import placeholders_in
from saysod.selection.words import CASES, fold, nearly_same_word, same_word, words_of
from saysod.verbs.files.name_edits import (
    Droppable,
    cut,
    replaced,
    shifted,
    stands_as_a_word,
    swapped,
    tidied,
    without,
)
from saysod.verbs.files.naming import Naming
from saysod.verbs.files.placing import Place, move_all
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.verb import Template
from saysod.wording import counted, listed
from saysod.workspace.stage import split_name
from saysod.workspace.tree import Entry

_DATED = re.compile(r"\d{4}-\d\d-\d\d")
_WAYS = (
    "to",
    "prefix",
    "suffix",
    "remove",
    "drop",
    "upto",
    "onward",
    "letters",
    "old",
    "case",
    "ext",
    "pad",
    "swap",
    "exchange",
    "shift",
    "redate",
    "field",
    "using",
)


def with_own_extension(name: str, entry: Entry) -> str:
    """A new name keeps the file's extension, unless it gives one of its own."""
    own = "" if entry.is_folder else split_name(entry.name)[1]
    given = split_name(name)[1]
    return (
        name
        if given and (given.lower() in (own.lower(), *BACKUP_EXTENSIONS) or is_known_extension(given))
        else name + own
    )


class Rename(Naming):
    """Rename files, by a template or by changing part of each name."""

    verb = "rename"
    changes_files = True

    to: Template | None = Field(default=None, description='A name, a template, or the start of a series: "page-01"')
    prefix: Template | None = None
    suffix: Template | None = None
    remove: str | None = Field(default=None, min_length=1)
    old: Annotated[str | None, Form.PIECE] = Field(default=None, min_length=1)
    new: Annotated[str | None, Form.PIECE] = None
    at: Literal["start", "end"] | None = Field(default=None, description="Where `remove` or `letters` stands")
    upto: Annotated[str | None, Form.PIECE] = Field(default=None, min_length=1, description="Cut it and all before")
    onward: Annotated[str | None, Form.PIECE] = Field(default=None, min_length=1, description="Cut it and all after")
    letters: PositiveInt | None = Field(default=None, description="Cut so many characters, at the start if not `at`")
    drop: Droppable | None = Field(default=None, description="Brackets go with what they hold")
    redate: Literal["YYYY-MM-DD", "YYYYMMDD", "DD-MM-YYYY", "DD.MM.YYYY"] | None = Field(
        default=None, description="How to spell the date in each name"
    )
    example: str | None = Field(default=None, min_length=1, description="An old name, for which `to` is the new one")
    case: Literal["lower", "upper", "title"] | None = None
    ext: Annotated[str | None, Form.EXTENSION] = Field(default=None, pattern="^[^/]*$")
    pad: int | None = Field(default=None, ge=1, le=12, description="Digits for the numbers in the names")
    swap: bool = Field(default=False, description='The two parts of each name change places, as in "Title - Artist"')
    exchange: bool = Field(default=False, description="Two files get each other's name")
    shift: Literal["up", "down"] | None = Field(default=None, description="The first number in each name, by one")
    order: Literal["date", "newest", "name", "size", "largest"] | None = Field(
        default=None, description="For numbering"
    )

    @model_validator(mode="after")
    def _says_how(self) -> Self:
        if (self.old is None) != (self.new is None):
            raise ValueError("old and new go together")
        if self.example and (not self.to or placeholders_in(self.to)):
            raise ValueError("an example needs its new name in `to`")
        if not any(getattr(self, name) for name in _WAYS):
            raise ValueError(f"needs one of {', '.join(_WAYS)}")
        return self

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        entries = self._ordered(rehearsal, self.select(rehearsal, Reach(folders=bool(self.to))))
        if rehearsal.from_words and self.pad == 1:  # One leading zero.
            return self.model_copy(update={"pad": 2}).rehearse(rehearsal)
        if rehearsal.from_words and (pattern := re.fullmatch(r"\*\.(\w+)", self.to or "")):
            return self.model_copy(update={"to": None, "ext": pattern[1]}).rehearse(rehearsal)
        if rehearsal.from_words:
            self._check_one_is_meant(rehearsal.words, entries)
            self._check_which_is_right(rehearsal.words, entries)
        as_a_word = rehearsal.from_words and self._means_a_word(rehearsal, entries)
        names = self._redated(self._like_the_code(rehearsal, entries) or self._given_names(rehearsal, entries))
        if rehearsal.from_words:
            self._check_they_differ(rehearsal, names)
        if self.shift:
            names = dict(zip(names, shifted([*names.values()], 1 if self.shift == "up" else -1), strict=True))
        prefixes, suffixes = (
            self._filled(rehearsal, template or "", list(names))
            for template in (_spaced(self.prefix, -1), _spaced(self.suffix, 0))
        )
        places: dict[Entry, Place] = {}
        for entry, name in names.items():
            if entry in prefixes and entry in suffixes:
                stem, extension = self._edited(*((name, "") if entry.is_folder else split_name(name)), as_a_word)
                prefix, suffix = prefixes[entry], suffixes[entry]
                if rehearsal.from_words and _DATED.match(prefix) and _DATED.match(stem):
                    rehearsal.note(f"{entry.path} starts with a date already, so it got no other.")
                    prefix = ""
                if rehearsal.from_words:  # Nobody wants them twice.
                    stem = stem.removeprefix(prefix).removesuffix(suffix) or stem
                    prefix = "" if tidied(prefix) == stem else prefix
                above, name = os.path.split(f"{prefix}{stem}{suffix}{extension}")
                folder = entry.parent or entry
                places[entry] = (
                    rehearsal.stage.ensure_folder(os.path.join(folder.path, above)) if above else folder,
                    name,
                )
        sought = self.remove or self.old or self.upto or self.onward
        if sought and all((entry.parent, entry.name) == place for entry, place in places.items()):
            if rehearsal.from_words and (barer := self._without_shared_word()):
                return barer.rehearse(rehearsal)
            raise NoMatch(f'I found no name with "{sought}" in it, so nothing was changed.')
        return Files(move_all(rehearsal, places, alone=len(entries) == 1))

    def _check_one_is_meant(self, request: str, entries: list[Entry]) -> None:
        if (said := self.files.named) and self.files.conditions == {"named"} and len(entries) > 1 == len(said):
            is_one_name = self.to and is_known_extension(split_name(self.to)[1]) and not re.search(r"[\d{]", self.to)
            if is_one_name and not (
                self.example or self.field or (said[0].endswith("s") and "that one" not in request)
            ):
                raise ambiguous(said[0], entries)

    def _check_which_is_right(self, request: str, entries: list[Entry]) -> None:
        """ "A instead of B" may be a wish or the report of a slip, and names with both spellings do not tell."""
        old, new = fold(self.old or ""), fold(self.new or "")
        is_in_doubt = old and new and nearly_same_word(old, new) and not same_word(old, new)
        may_be_a_report = re.search(r"(?i)\b(inste\w+ of|spel+(t|ed)|wrote|typed)\b", request)
        is_spelt_out = re.search(rf"{re.escape(old)}\W+(to|with|should be)\W+{re.escape(new)}", fold(request))
        if is_in_doubt and may_be_a_report and not is_spelt_out and any(new in words_of(e.name) for e in entries):
            raise Question(f'Some names have "{self.old}" and some "{self.new}". Which should be changed to which?')

    def _like_the_code(self, rehearsal: Rehearsal, entries: list[Entry]) -> dict[Entry, str]:
        """ "Like PO-1234.pdf" shows what to look for in each file."""
        sample = re.search(r"\b([A-Z]{2,5}[-_]?)\d{3,}\.\w+", rehearsal.words)
        if (
            not (sample and self.to in ("{title}", "{field}", "{number}", None) and (self.to or self.field))
            or self.using
        ):
            return {}
        texts = rehearsal.facts.texts(entries)
        codes = {entry: set(re.findall(rf"\b{sample[1].lower()}(\d+)\b", texts.get(entry, ""))) for entry in entries}
        are_plain = all(len(own) == 1 for own in codes.values())
        return {e: with_own_extension(sample[1] + own.pop(), e) for e, own in codes.items()} if are_plain else {}

    def _check_they_differ(self, rehearsal: Rehearsal, names: dict[Entry, str]) -> None:
        """Numbering would hide that the names say nothing of the files."""
        if not self.to or len(names) < 2 or self.example or self.field:
            return
        if self.to == "{title}" and len(set(names.values())) == 1:
            raise Question("These files all have the same title. What else in them should they be named after?")
        is_a_sample = re.search(rf"(?i)\blike ['\"]?{re.escape(self.to)}", rehearsal.words)
        if is_a_sample and not re.search(r"{|(?<!\d)(0\d*|1)\D*$", self.to):
            raise Question(f"I could not work out each file's name from {self.to}. After which label does it stand?")

    def _means_a_word(self, rehearsal: Rehearsal, entries: list[Entry]) -> bool:
        if (len(old := self.old or self.remove or "") < 2 and not old.isdigit()) or self.at:
            return False
        holders = [entry for entry in entries if old.casefold() in entry.name.casefold()]
        by_chance = [entry.path for entry in holders if not stands_as_a_word(old, entry.name)]
        if 0 < len(by_chance) < len(holders):
            rehearsal.note(f'In {listed(by_chance)}, "{old}" is part of another word, so it stays.')
        return len(by_chance) < len(holders)

    def _without_shared_word(self) -> Self | None:
        """Names seldom have the "Team" of "Team Red is now Team Blue"."""
        (first, _, old), (other, _, new) = (self.old or "").partition(" "), (self.new or "").partition(" ")
        return self.model_copy(update={"old": old, "new": new}) if old and new and first == other else None

    def _ordered(self, rehearsal: Rehearsal, entries: list[Entry]) -> list[Entry]:
        if self.order in ("size", "largest"):
            return sorted(entries, key=rehearsal.stage.size, reverse=self.order == "largest")
        are_photos = self.order is None and self.to and all(rehearsal.facts.taken(entries).values())
        if self.order in ("date", "newest") or are_photos:
            return sorted(entries, key=rehearsal.facts.dates(entries).__getitem__, reverse=self.order == "newest")
        return entries

    def _given_names(self, rehearsal: Rehearsal, entries: list[Entry]) -> dict[Entry, str]:
        if self.exchange:
            if len(entries) != 2:
                raise Question(f"That is {counted(len(entries), 'file')}. Which two should get each other's name?")
            return {one: stem_of(other) + one.name[len(stem_of(one)) :] for one, other in permutations(entries)}
        if self.to and self.field and not placeholders_in(self.to) and rehearsal.from_words:
            return self.model_copy(update={"to": "{field}"})._given_names(rehearsal, entries)  # It was a sample.
        if self.to and self.example:
            return _like(self.example, self.to, entries)
        if not self.to:
            if (self.field or self.using) and "{field}" not in f"{self.prefix}{self.suffix}":
                return self.model_copy(update={"to": "{field}"})._given_names(rehearsal, entries)
            return {entry: entry.name for entry in entries}
        if len(entries) == 1 and not placeholders_in(self.to):
            return {entries[0]: with_own_extension(self.to, entries[0])}
        template, extension = split_name(self.to.replace("{ext}", "ext") if self.to.endswith(".{ext}") else self.to)
        if extension != ".ext" and not is_known_extension(extension):
            template, extension = self.to, ""
        first = 1
        if not placeholders_in(template):
            if sample := re.fullmatch(r"(.*?)(?<!\d)(0\d*|1|(?<![^\W\d_])\d{1,3})(\D*)", template):
                template, first = f"{sample[1]}{{n:0{len(sample[2])}}}{sample[3]}", int(sample[2])
            else:
                template += " {n}"
        # One extension in a sample name must not relabel files of other types.
        return {
            entry: name.removesuffix(own := entry.name[len(stem_of(entry)) :])
            + (extension if extension[1:].lower() == extension_of(entry) else own)
            for entry, name in self._filled(rehearsal, template, entries, first).items()
        }

    def _filled(self, rehearsal: Rehearsal, template: str, entries: list[Entry], first: int = 1) -> dict[Entry, str]:
        return rehearsal.names(template, entries, first, self.given(rehearsal, template, entries))

    def _redated(self, names: dict[Entry, str]) -> dict[Entry, str]:
        if not (self.redate or self.drop == "date"):
            return names
        redated = dict(names)
        for (entry, name), date in zip(names.items(), dates_in([*names.values()], bool(self.redate)), strict=True):
            if date and date.month and self.redate:
                redated[entry] = name[: date.start] + date.spelt(self.redate) + name[date.end :]
            elif date and date.month:
                stem, extension = split_name(name)
                redated[entry] = (tidied(stem[: date.start] + stem[date.end :]) or stem) + extension
        return redated

    def _edited(self, stem: str, extension: str, as_a_word: bool) -> tuple[str, str]:
        if self.old and self.new is not None:
            if extension and self.old.lower().lstrip(".") == extension[1:].lower():
                extension = f".{self.new.lstrip('.')}".rstrip(".")
            else:
                stem = replaced(stem, self.old, self.new, as_a_word=as_a_word) or stem
        shorter = replaced(stem, self.remove, "", self.at, as_a_word) if self.remove else stem
        shorter = cut(shorter, self.upto, self.onward, (self.letters or 0) * (-1 if self.at == "end" else 1))
        if (shorter := without(self.drop, shorter, extension)) != stem:
            stem = tidied(shorter) or stem
        if self.swap:
            stem = swapped(stem)
        if width := self.pad:
            stem = re.sub(r"\d+", lambda number: number[0].zfill(width), stem)
        if self.case:
            stem, extension = CASES[self.case](stem), extension.lower() if self.case == "lower" else extension
        return stem, f".{self.ext.lstrip('.')}" if self.ext else extension

    examples = """
rename the cover letter to Application Nokia
  rename("cover letter", to="Application Nokia")
Untitled.docx should be called Eulogy
  rename("Untitled.docx", to="Eulogy")
Call it Summer Plans
  rename(them, to="Summer Plans")
rename that to menu_v2
  rename(them, to="menu_v2")
Rename the folder Stuff to Hobbies
  rename("Stuff", to="Hobbies")
Can you rename "New Folder (2)" to "Garden Ideas"?
  rename("New Folder (2)", to="Garden Ideas")
Give the mortgage offer the name Halifax Offer
  rename("mortgage offer", to="Halifax Offer")
renmae data.csv as sales.csv
  rename("data.csv", to="sales.csv")
Rename logo.png in Assets to brand.png
  rename("logo.png", inside="Assets", to="brand.png")
Rename my latest screenshot to error message
  rename(newest=1, kind="screenshot", to="error message")
"""


def _like(example: str, to: str, entries: list[Entry]) -> dict[Entry, str]:
    (before, extension), after = (
        split_name(name) if is_known_extension(split_name(name)[1]) else (name, "") for name in (example, to)
    )
    stems = renamed_like(before, after[0], list(map(stem_of, entries)))
    names = {
        entry: stem + (after[1] if after[1] not in ("", extension) else entry.name[len(stem_of(entry)) :])
        for entry, stem in zip(entries, stems, strict=True)
        if stem and entry.name.lower().endswith(extension.lower())
    }
    if not names:
        raise NoMatch(f'I found no name that is built like "{example}", so nothing was changed.')
    return names


def _spaced(affix: str | None, at: Literal[0, -1]) -> str | None:
    """A date or number would run into the name."""
    if not affix or affix[at] not in "{}":
        return affix
    return f"{affix} " if at else f" {affix}"
