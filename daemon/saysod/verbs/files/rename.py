import os
import re
from itertools import permutations
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from saysod.errors import NoMatch, Question
from saysod.forms import Form
from saysod.selection.by_example import renamed_like
from saysod.selection.filters import stem_of
from saysod.selection.finder import Reach
from saysod.selection.kinds import BACKUP_EXTENSIONS, extension_of, is_known_extension
from saysod.selection.name_dates import dates_in
from saysod.selection.templates import placeholders_in
from saysod.verbs.files.name_edits import CASES, Droppable, replaced, shifted, swapped, tidied, without
from saysod.verbs.files.naming import Naming
from saysod.verbs.files.placing import Place, move_all
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.verb import Template
from saysod.wording import counted
from saysod.workspace.stage import split_name
from saysod.workspace.tree import Entry

_DATED = re.compile(r"\d{4}-\d\d-\d\d")
_WAYS = (
    "to",
    "prefix",
    "suffix",
    "remove",
    "drop",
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
    at: Literal["start", "end"] | None = Field(default=None, description="Where `remove` has to stand")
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
        names = self._redated(self._given_names(rehearsal, entries))
        if self.shift:
            names = dict(zip(names, shifted([*names.values()], 1 if self.shift == "up" else -1), strict=True))
        prefixes, suffixes = (
            self._filled(rehearsal, template or "", list(names))
            for template in (_spaced(self.prefix, -1), _spaced(self.suffix, 0))
        )
        places: dict[Entry, Place] = {}
        for entry, name in names.items():
            if entry in prefixes and entry in suffixes:
                stem, extension = self._edited(*((name, "") if entry.is_folder else split_name(name)))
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
        if all((entry.parent, entry.name) == place for entry, place in places.items()) and (self.remove or self.old):
            if rehearsal.from_words and (barer := self._without_shared_word()):
                return barer.rehearse(rehearsal)
            raise NoMatch(f'I found no name with "{self.remove or self.old}" in it, so nothing was changed.')
        return Files(move_all(rehearsal, places, alone=len(entries) == 1))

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

    def _edited(self, stem: str, extension: str) -> tuple[str, str]:
        if self.old and self.new is not None:
            if extension and self.old.lower().lstrip(".") == extension[1:].lower():
                extension = f".{self.new.lstrip('.')}".rstrip(".")
            else:
                stem = replaced(stem, self.old, self.new) or stem
        shorter = replaced(stem, self.remove, "", self.at) if self.remove else stem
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
Call the biggest video Full Ceremony
  rename(largest=1, kind="video", to="Full Ceremony")
Name the newest PDF in Downloads Visa Form
  rename(newest=1, kind="pdf", inside="Downloads", to="Visa Form")
Retitle the oldest spreadsheet as Baseline
  rename(oldest=1, kind="spreadsheet", to="Baseline")
Rename a.md to intro.md and b.md to outro.md
  rename("a.md", to="intro.md"); rename("b.md", to="outro.md")
Rename doc1.pdf to Lease and ¦move it to Flat
  rename("doc1.pdf", to="Lease"); move(them, to="Flat")
I misspelt it: reciept.jpg ought to be receipt.jpg
  rename("reciept.jpg", to="receipt.jpg")
Rename the photos to beach-01, beach-02 and so on
  rename(kind="photo", to="beach-01")
Rename the scans page_001, page_002, etc
  rename(named="scans", to="page_001")
Call the videos Clip 1, Clip 2, Clip 3...
  rename(kind="video", to="Clip 1")
Number the jpgs as Rome_1, Rome_2 in date order
  rename(kind="jpg", to="Rome_1", order="date")
Rename the pictures in Hike to trail-001 onwards
  rename(kind="photo", inside="Hike", to="trail-001")
Name the mp3s track01, track02 alphabetically
  rename(kind="mp3", to="track01", order="name")
Oldest first, rename the PDFs exhibit-1, exhibit-2
  rename(order="date", kind="pdf", to="exhibit-1")
Rename the pngs icon1, icon2, ... by size
  rename(kind="png", to="icon1", order="size")
Rename them lot-100, lot-101 and so forth
  rename(them, to="lot-100")
Rename all the files to item_01, item_02...
  rename(all, to="item_01")
Rename the photos Birthday followed by a number
  rename(kind="photo", to="Birthday {n}")
Name the recordings Lesson plus a two-digit number
  rename(kind="audio", to="Lesson {n:02}")
Rename the images to product with a 3 digit counter
  rename(kind="photo", to="product {n:03}")
Number the photos sequentially
  rename(kind="photo", to="{n}")
Number the pictures in the order they were taken
  rename(kind="photo", to="{n}", order="date")
Put a number in front of each PDF's name
  rename(prefix="{n} ", kind="pdf")
Add a running number to the end of the video names
  rename(suffix=" {n}", kind="video")
Rename July's photos to camp-01, camp-02
  rename(during="July", kind="photo", to="camp-01")
Rename the jpgs to car-1, car-2, except cover.jpg
  rename(kind="jpg", to="car-1", skip="cover.jpg")
Rename files starting with DSC to safari_001 and up
  rename(starts="DSC", to="safari_001")
Rename the screenshots to step-{n}
  rename(kind="screenshot", to="step-{n}")
Rename the photos by the date they were taken
  rename(kind="photo", to="{taken}")
Name each video after its date
  rename(kind="video", to="{date}")
Add the date to the start of each photo's name
  rename(prefix="{date} ", kind="photo")
Put the date taken in front of the jpg names
  rename(prefix="{taken} ", kind="jpg")
Prefix the PDFs with their modified date
  rename(kind="pdf", prefix="{modified} ")
Add today's date to the end of report.docx
  rename("report.docx", suffix=" {today}")
Stick today's date on the front of the spreadsheets
  rename(prefix="{today} ", kind="spreadsheet")
Append the year to the names of the statements
  rename(suffix=" {year}", named="statements")
Rename the pictures to Oslo plus the date
  rename(kind="photo", to="Oslo {date}")
Rename the photos as date_number
  rename(kind="photo", to="{date}_{n}")
Name the clips year-month-day_originalname
  rename(kind="video", to="{year}-{month}-{day}_{name}")
Date-stamp every filename in Minutes, at the front
  rename(all, inside="Minutes", prefix="{date} ")
End each log's name with its last modified date
  rename(kind="log", suffix=" {modified}")
Rename the invoices by sender and issue date
  rename(named="invoices", to="{sender} {issued}")
Name each receipt after the shop and the total
  rename(named="receipt", to="{sender} {total}")
Rename the invoices to their invoice number
  rename(named="invoices", to="{number}")
Rename the bills as date_company_amount
  rename(named="bills", to="{issued}_{sender}_{total}")
Give the PDFs names that say who sent them
  rename(kind="pdf", to="{sender}")
Prefix the photos with the name of their folder
  rename(kind="photo", prefix="{parent} ")
Name pictures in all subfolders by folder and number
  rename(kind="photo", deep=True, to="{parent} {n}")
Rename everything to its type plus a number
  rename(all, to="{kind} {n}")
Add the prefix 2025_ to all the PDFs
  rename(prefix="2025_", kind="pdf")
Put "OLD " in front of the spreadsheets' names
  rename(prefix="OLD ", kind="spreadsheet")
prefix every file with acme-
  rename(all, prefix="acme-")
Prepend DRAFT_ to the Word documents
  rename(prefix="DRAFT_", kind="word")
The contracts should all start with signed_
  rename(named="contracts", prefix="signed_")
Add bio101_ before each filename in Lectures
  rename(all, prefix="bio101_", inside="Lectures")
Prefix files older than 2 years with archived_
  rename(older="2 years", prefix="archived_")
Prefix videos over 1 GB with BIG_
  rename(kind="video", larger="1 GB", prefix="BIG_")
Start the names of PDFs mentioning overdue with URGENT_
  rename(kind="pdf", containing="overdue", prefix="URGENT_")
Prefix those with x_
  rename(them, prefix="x_")
Add _final to the end of the presentation names
  rename(suffix="_final", kind="presentation")
Give the csv files the suffix -raw
  rename(kind="csv", suffix="-raw")
tack _v2 onto proposal.docx
  rename("proposal.docx", suffix="_v2")
Append "_paid" to last month's invoices
  rename(suffix="_paid", during="last month", named="invoices")
Suffix images under 30 KB with _thumb
  rename(kind="photo", smaller="30 KB", suffix="_thumb")
Mark the duplicates by adding _dup to their names
  rename(duplicate=True, suffix="_dup")
Add -2018 after every name except index.html
  rename(all, suffix="-2018", skip="index.html")
Add _new to files changed in the last 5 days
  rename(suffix="_new", newer="5 days")
Give the pngs the prefix ui_ and the suffix _dark
  rename(kind="png", prefix="ui_", suffix="_dark")
Remove IMG_ from the photo names
  rename(remove="IMG_", kind="photo")
Strip "Copy of " from all the filenames
  rename(all, remove="Copy of ")
Take the word draft out of the file names
  rename(all, remove="draft")
drop the _edited suffix from the jpgs
  rename(remove="_edited", at="end", kind="jpg")
Delete "[Official Audio]" from the song names
  rename(remove="[Official Audio]", kind="audio")
Cut the tmp- prefix off the files in Exports
  rename(all, remove="tmp-", at="start", inside="Exports")
Use hyphens instead of spaces in the image names
  rename(new="-", old=" ", kind="photo")
Turn dashes into underscores in the py filenames
  rename(old="-", new="_", kind="py")
Remove the spaces from the filenames
  rename(all, old=" ", new="")
Change the dots in the video names to spaces
  rename(old=".", kind="video", new=" ")
spaces to dashes in every name, subfolders too
  rename(all, old=" ", new="-", deep=True)
Change underscores to hyphens for the files in Site
  rename(all, old="_", new="-", inside="Site")
Replace 2023 with 2024 in the file names
  rename(all, old="2023", new="2024")
Change IMG to Tokyo in the photo names
  rename(old="IMG", new="Tokyo", kind="photo")
Wherever a filename says Smith, make it Okafor
  rename(all, old="Smith", new="Okafor")
In the PDF names, swap "inv" for "invoice"
  rename(kind="pdf", old="inv", new="invoice")
Fix the typo in the names: Febuary should be February
  rename(all, old="Febuary", new="February")
Replace v1 by v2 in the names of *.dwg
  rename("*.dwg", old="v1", new="v2")
Make all the file names lowercase
  rename(all, case="lower")
lowercase the photo names
  rename(case="lower", kind="photo")
Put the PDF names in capitals
  rename(kind="pdf", case="upper")
Uppercase every filename in Codes
  rename(all, case="upper", inside="Codes")
Title-case the names of my ebooks
  rename(case="title", kind="ebook")
Capitalise each word in the song filenames
  rename(case="title", kind="audio")
Make the folder names all caps
  rename(kind="folder", case="upper")
Lowercase all names but leave README alone
  rename(all, case="lower", skip="README")
No capital letters in any filename, including subfolders
  rename(all, case="lower", deep=True)
Lowercase the names and replace spaces with hyphens
  rename(all, case="lower", old=" ", new="-")
Make the csv names snake_case
  rename(kind="csv", case="lower", old=" ", new="_")
Rename the images to kebab-case
  rename(kind="photo", case="lower", old=" ", new="-")
Underscores to spaces and title case for the videos
  rename(old="_", new=" ", case="title", kind="video")
Remove scan_ from the PDFs and uppercase them
  rename(remove="scan_", kind="pdf", case="upper")
Change the .jpeg extensions to .jpg
  rename(kind="jpeg", ext="jpg")
Rename all txt files to .md
  rename(kind="txt", ext="md")
Give export.dat a csv extension
  rename("export.dat", ext="csv")
rename *.htm to *.html
  rename("*.htm", ext="html")
The yml files should end in .yaml, in subfolders as well
  rename(kind="yml", ext="yaml", deep=True)
Switch the extension of the log files in Server to txt
  rename(kind="log", inside="Server", ext="txt")
Change their extension to bak
  rename(them, ext="bak")
Prefix documents from before 2020 with legacy-
  rename(kind="document", before="2020", prefix="legacy-")
Add _late to essays modified after 2024-05-10
  rename(suffix="_late", named="essays", after="2024-05-10")
For files ending in _wip, replace wip with done
  rename(ends="_wip", old="wip", new="done")
Prefix the empty files with EMPTY_
  rename(empty=True, prefix="EMPTY_")
Add .old after the names of the hidden files
  rename(suffix=".old", hidden=True)
Benenne brief.docx in Kündigung um
  rename("brief.docx", to="Kündigung")
Nenne die Fotos Urlaub-01, Urlaub-02 usw.
  rename(kind="photo", to="Urlaub-01")
Ersetze Leerzeichen in allen Dateinamen durch Unterstriche
  rename(all, old=" ", new="_")
Cambia el nombre de foto1.jpg a abuela.jpg
  rename("foto1.jpg", to="abuela.jpg")
Pon todos los nombres en minúsculas
  rename(all, case="lower")
Añade el prefijo curso_ a los PDF
  rename(prefix="curso_", kind="pdf")
Renomme le devis en Devis Toiture
  rename("devis", to="Devis Toiture")
Ajoute la date au début du nom des photos
  rename(prefix="{date} ", kind="photo")
Renomeie os vídeos para aula_1, aula_2 etc
  rename(kind="video", to="aula_1")
Tire "cópia" dos nomes dos arquivos
  rename(all, remove="cópia")
Rinomina la cartella Varie in Ricette
  rename("Varie", to="Ricette")
Aggiungi _firmato alla fine dei nomi dei PDF
  rename(suffix="_firmato", kind="pdf")
Hernoem verslag.docx naar Jaarverslag
  rename("verslag.docx", to="Jaarverslag")
Change the filename of the boiler manual to Worcester Guide
  rename("boiler manual", to="Worcester Guide")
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
