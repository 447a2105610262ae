import os
import re
from collections.abc import Callable
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from saysod.errors import NoMatch
from saysod.forms import Form
from saysod.selection.filters import stem_of
from saysod.selection.finder import Reach
from saysod.selection.kinds import extension_of, is_known_extension
from saysod.selection.selector import Selector
from saysod.selection.templates import placeholders_in
from saysod.verbs.files.placing import Place, move_all
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.verb import Template, Verb
from saysod.workspace.stage import split_name
from saysod.workspace.tree import Entry

_SEPARATORS = " _-."
_CASES: dict[str, Callable[[str], str]] = {
    "lower": str.lower,
    "upper": str.upper,
    "title": lambda text: re.sub(r"[^\W_]+(?:['’]\w+)?", lambda word: word[0].capitalize(), text),
}


def with_extension(name: str, entry: Entry) -> str:
    """A new name keeps the file's extension, unless it gives one of its own."""
    own = "" if entry.is_folder else split_name(entry.name)[1]
    given = split_name(name)[1]
    return name if given and (given.lower() == own.lower() or is_known_extension(given)) else name + own


class Rename(Verb):
    """Rename files, by a template or by changing part of each name."""

    verb = "rename"
    changes_files = True

    files: Selector
    to: Template | None = Field(default=None, description='A name, a template, or the start of a series: "page-01"')
    prefix: Template | None = None
    suffix: Template | None = None
    remove: str | None = Field(default=None, min_length=1)
    old: Annotated[str | None, Form.PIECE] = Field(default=None, min_length=1)
    new: Annotated[str | None, Form.PIECE] = None
    case: Literal["lower", "upper", "title"] | None = None
    ext: Annotated[str | None, Form.EXTENSION] = Field(default=None, pattern="^[^/]*$")
    order: Literal["date", "name", "size"] | None = Field(default=None, description="For numbering")

    @model_validator(mode="after")
    def _says_how(self) -> Self:
        if (self.old is None) != (self.new is None):
            raise ValueError("old and new go together")
        if not (self.to or self.prefix or self.suffix or self.remove or self.old or self.case or self.ext):
            raise ValueError("needs one of to, prefix, suffix, remove, old, case or ext")
        return self

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        entries = self._ordered(rehearsal, rehearsal.select(self.files, Reach(folders=bool(self.to))))
        names = self._given_names(rehearsal, entries)
        prefixes, suffixes = (
            rehearsal.names(template or "", list(names))
            for template in (_spaced(self.prefix, -1), _spaced(self.suffix, 0))
        )
        places: dict[Entry, Place] = {}
        for entry, name in names.items():
            if entry in prefixes and entry in suffixes:
                stem, extension = self._edited(*((name, "") if entry.is_folder else split_name(name)))
                above, name = os.path.split(f"{prefixes[entry]}{stem}{suffixes[entry]}{extension}")
                folder = entry.parent or entry
                places[entry] = (
                    rehearsal.stage.ensure_folder(os.path.join(folder.path, above)) if above else folder,
                    name,
                )
        if all((entry.parent, entry.name) == place for entry, place in places.items()) and (self.remove or self.old):
            raise NoMatch(f'I found no name with "{self.remove or self.old}" in it, so nothing was changed.')
        return Files(move_all(rehearsal, places, alone=len(entries) == 1))

    def _ordered(self, rehearsal: Rehearsal, entries: list[Entry]) -> list[Entry]:
        if self.order == "size":
            return sorted(entries, key=rehearsal.stage.size)
        are_photos = self.order is None and self.to and all(rehearsal.facts.taken(entries).values())
        if self.order == "date" or are_photos:
            return sorted(entries, key=rehearsal.facts.dates(entries).__getitem__)
        return entries

    def _given_names(self, rehearsal: Rehearsal, entries: list[Entry]) -> dict[Entry, str]:
        if not self.to:
            return {entry: entry.name for entry in entries}
        if len(entries) == 1 and not placeholders_in(self.to):
            return {entries[0]: with_extension(self.to, entries[0])}
        template, extension = split_name(self.to.replace("{ext}", "ext") if self.to.endswith(".{ext}") else self.to)
        if extension != ".ext" and not is_known_extension(extension):
            template, extension = self.to, ""
        first = 1
        if not placeholders_in(template):
            if sample := re.fullmatch(r"(.*?)(?<!\d)(0\d*|\d{1,3})(\D*)", template):
                template, first = f"{sample[1]}{{n:0{len(sample[2])}}}{sample[3]}", int(sample[2])
            else:
                template += " {n}"
        # One extension in a sample name must not relabel files of other types.
        return {
            entry: name
            + (extension if extension[1:].lower() == extension_of(entry) else entry.name[len(stem_of(entry)) :])
            for entry, name in rehearsal.names(template, entries, first).items()
        }

    def _edited(self, stem: str, extension: str) -> tuple[str, str]:
        if self.old and self.new is not None:
            if extension and self.old.lower().lstrip(".") == extension[1:].lower():
                extension = f".{self.new.lstrip('.')}".rstrip(".")
            else:
                stem = _replaced(stem, self.old, self.new) or stem
        if self.remove and (shorter := _replaced(stem, self.remove, "")) != stem:
            stem = re.sub(r"([ _-])\1+", r"\1", shorter).strip(_SEPARATORS) or stem
        if self.case:
            stem, extension = _CASES[self.case](stem), extension.lower() if self.case == "lower" else extension
        return stem, f".{self.ext.lstrip('.')}" if self.ext else extension


def _replaced(text: str, old: str, new: str) -> str:
    return text.replace(old, new) if old in text else re.sub(re.escape(old), lambda _: new, text, flags=re.IGNORECASE)


def _spaced(affix: str | None, at: Literal[0, -1]) -> str | None:
    """A date or number would run into the name."""
    if not affix or affix[at] not in "{}":
        return affix
    return f"{affix} " if at else f" {affix}"
