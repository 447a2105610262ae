"""Resolving a selector against the stage."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import NoReturn

from saysod.errors import NoMatch, NoneFit, Question
from saysod.selection.described import ambiguous, by_lists, is_file_name, is_one_of, meant_by, missing
from saysod.selection.facts import Facts
from saysod.selection.filters import Filters
from saysod.selection.kinds import extension_of, is_known_extension
from saysod.selection.names import Test, called, in_order
from saysod.selection.selector import RANKS, Selector
from saysod.selection.series import numbered
from saysod.selection.words import ANY_DOCUMENT, fold, items_in, singulars, telling_words, words_of
from saysod.wording import counted
from saysod.workspace.stage import Stage
from saysod.workspace.tree import TRASH, Entry, Shape

_GLOB = re.compile(r"[*?\[]")
_MOST_LOOKED_AT_FOR_A_NOTE = 5000
_AFTER_A_NOUN = ("", " to", " into", " in", " away", " afterwards", " too", " itself", " when", " once")
_ALSO_SPELT = {"jpg": "jpeg", "jpeg": "jpg", "tif": "tiff", "tiff": "tif", "yml": "yaml", "yaml": "yml"}
_CHEAP_FILTERS = {"kind", "named", "starts", "ends", "inside", "skip"}


@dataclass(frozen=True)
class Reach:
    """What a verb works on, where the selector does not say."""

    deep: bool = False
    """Subfolders too. If not, they are tried only when nothing else fits."""
    keeps_subfolders: bool = False
    """Not even then, if every file is asked for: tidying a tidy folder must not pull its projects apart."""
    folders: bool = False
    """A folder that is named is taken whole, not for the files in it."""
    edits: bool = False
    """It changes files where they lie."""
    suits: Test = lambda _: True
    """Other files are passed over, unless named exactly."""
    start: str = ""


def _with_both_spellings(selector: Selector, request: str) -> Selector:
    """ "The JPEGs" may end in .jpg. Whoever speaks of the ending, or uses both spellings, means just the one."""
    others = [
        other
        for kind in selector.kind
        if (other := _ALSO_SPELT.get(kind)) and kind in request.lower()
        if not re.search(rf"(?i)(?<!\w)\.{kind}\b|\b{other}s?\b|\b(extension|end(s|ing|ung)?)\b", request)
    ]
    return selector.model_copy(update={"kind": [*selector.kind, *others]})


class Finder:
    def __init__(self, stage: Stage, facts: Facts, selector: Selector, reach: Reach, request: str = "") -> None:
        self._request = request
        self._stage = stage
        self._facts = facts
        self._selector = selector
        self._reach = reach
        self._filters = Filters(_with_both_spellings(selector, request), stage, facts, from_words=bool(request))
        self._with_hidden = selector.hidden or any(
            said.startswith(".") for said in (*selector.named, *selector.described, selector.starts or "")
        )

    def find(self, previous: Sequence[Entry] | None) -> list[Entry]:
        """In the order named or ranked, or else by name. Raises NoMatch rather than return nothing."""
        selector = self._selector
        if folders := self._several_folders():
            each = (selector.model_copy(update={"inside": folder, "skip": []}) for folder in folders)
            finders = (Finder(self._stage, self._facts, own, self._reach, self._request) for own in each)
            found = []
            for finder in finders:
                with suppress(NoneFit):
                    found += finder.find(previous)
            skipped = self._filters.skipped(found, self._visible(self._stage.root, deep=True))
            return [entry for entry in found if entry not in skipped] or self._nothing_fits(self._stage.root)
        base = self._base()
        if selector.previous or selector.rest:
            if previous is None:
                raise Question("Which files do you mean? No earlier step or request found any.")
            found = self._narrow([entry for entry in previous if not entry.gone], base)
        elif selector.paths or selector.described:
            named = [entry for path in selector.paths for entry in self._at(path, base)]
            named += [entry for said in selector.described for entry in self._described(said, base)]
            found = self._narrow(self._opened(named), base)
        else:
            found = self._search(base)
            if not found and selector.filters.keys() == {"named"} and len(selector.named) == 1:
                found = self._opened(self._folder_ending(selector.named[0], self._visible(base, deep=True)))
        if not found:
            self._nothing_fits(base)
        is_displaced = self._reach.folders and selector.filters.keys() == {"named"} and len(found) > 1
        if is_displaced and is_one_of(selector.named[0], self._request):
            raise ambiguous(selector.named[0], found)
        if self._reach.folders and len(found) > 1 and (said := self._one_of_a_type()):
            if len(named := [entry for entry in found if entry.name in self._request]) != 1:
                raise ambiguous(said, found)
            return named
        return found

    def find_among(self, entries: Sequence[Entry]) -> list[Entry]:
        """Empty unless it is plain which of them are meant."""
        selector, base = self._selector, self._base()
        if selector.paths or any(self._exactly(said, base) for said in selector.described):
            return []
        entries = [entry for entry in entries if not entry.gone and not entry.is_folder and self._reach.suits(entry)]
        try:
            named = [entry for said in selector.described for entry in meant_by(said, entries, self._facts)]
            for said in (said for said in selector.described if not called(named, said)):
                if called(self._visible(base, deep=False), said):
                    return []  # A file that is called so comes before one at hand whose text has the words.
            # "The invoices" may well be more than those that were just moved.
            unmoved = [entry for entry in entries if entry.origin in (None, entry.path)]
            found = self._narrow(named or unmoved, base)
        except Question:
            return []
        # "The oldest" of a single file is no choice, so it speaks of others.
        return [] if len(found) == len(entries) and selector.filters.keys() & RANKS else found

    def _nothing_fits(self, base: Entry) -> NoReturn:
        selector = self._selector
        if selector.duplicate and (said_of := selector.paths or selector.described):
            raise NoneFit(f"{said_of[0]} is not the same as any file beside it, so nothing was done.")
        where = f" in {base.path}" if base.path else " here"
        if self._reach.keeps_subfolders and not selector.narrows:
            raise NoneFit(f"There are no loose files{where}. To include those in subfolders, say so.")
        raise NoneFit(f"I found no files{where}{f' that fit: {selector}' if str(selector) else ''}.")

    def _one_of_a_type(self) -> str:
        """The words, if the request says "the zip" and never "the zips" or "the zip files"."""
        selector = self._selector
        if selector.conditions - {"deep"} != {"kind"} or not is_known_extension(kind := selector.kind[0]):
            return ""
        mentions = re.findall(rf"(?i)((?:the )?(?<![\w.]){re.escape(kind)}s?)\b( \w+)?", self._request)
        is_one = all(said.lower() == f"the {kind}" and after in _AFTER_A_NOUN for said, after in mentions)
        return mentions[0][0] if mentions and is_one and len(selector.kind) == 1 else ""

    def _several_folders(self) -> list[str]:
        """As in "the photos in May and June". The newest, or a duplicate, would have to be sought across them."""
        said, selector = self._selector.inside, self._selector
        if not (said and self._request) or selector.duplicate or selector.but or selector.filters.keys() & RANKS:
            return []
        if f"{said} folders" in self._request and not self._stage.find(said):
            folders = called([entry for entry in self._visible(self._stage.root, deep=True) if entry.is_folder], said)
            return [folder.path for folder in in_order(folders)] if len(folders) > 1 else []
        parts = items_in(said)
        are_there = len(parts) > 1 and all((own := self._stage.find(part)) and own.is_folder for part in parts)
        return parts if are_there and not self._stage.find(said) else []

    def _base(self) -> Entry:
        top = self._stage.find(self._reach.start)
        if not top:
            raise NoMatch(f"There is no {self._reach.start} folder here, so nothing was done.")
        said = self._selector.inside
        if not said:
            return top
        if (exact := self._exactly(said, top)) and (folder := self._stage.follow(exact)) and folder.is_folder:
            return folder
        try:
            return meant_by(said, [entry for entry in self._visible(top, deep=True) if entry.is_folder], self._facts)[0]
        except NoMatch:
            if telling_words(said) == telling_words(os.path.basename(self._stage.scope.workspace)):
                return top
            if fold(said) == fold(TRASH) and (trash := self._stage.find(TRASH)):
                return trash
            raise

    def _exactly(self, path: str, base: Entry) -> Entry | None:
        self._stage.scope.locate(path)  # Refuses a stray path before any looser reading of it.
        return self._stage.find(os.path.join(base.path, path))

    def _visible(self, folder: Entry, deep: bool, enough: int = 0) -> list[Entry]:
        def is_passed_over(entry: Entry) -> bool:
            if entry.name.startswith("."):
                return not self._with_hidden or entry.name == ".git"
            return entry.shape in (Shape.LINK, Shape.SPECIAL) or (
                entry.name == TRASH and entry.parent is self._stage.root
            )

        return self._stage.walk(folder, deep, is_passed_over, enough)

    def _at(self, path: str, base: Entry) -> list[Entry]:
        """A file with the very name wins over the glob that the name may also be."""
        if exact := self._exactly(path, base):
            return [exact]
        if not _GLOB.search(path):
            raise missing(path, self._visible(base, deep=True, enough=_MOST_LOOKED_AT_FOR_A_NOTE))
        root, names = self._stage.scope.locate(os.path.join(base.path, path))
        found = [self._stage.root_at(root)]
        for name in names:
            found = [entry for folder in found if folder.is_folder for entry in self._glob(folder, name)]
        if names[-1:] == ["**"]:
            found = [entry for folder in found for entry in self._visible(folder, deep=False)]
        return in_order(entry for entry in found if not entry.is_folder and self._reach.suits(entry))

    def _glob(self, folder: Entry, pattern: str) -> list[Entry]:
        if pattern == "**":
            return [folder, *(entry for entry in self._visible(folder, deep=True) if entry.is_folder)]
        if not _GLOB.search(pattern):
            found = self._stage.find(os.path.join(".", folder.path_of(pattern)))
            return [target] if found and (target := self._stage.follow(found)) else []
        hidden = pattern.startswith(".")
        entries = self._stage.walk(folder, deep=False) if hidden else self._visible(folder, deep=False)
        pattern = fold(pattern)
        return [entry for entry in entries if entry.shape is not Shape.LINK and fnmatchcase(fold(entry.name), pattern)]

    def _described(self, said: str, base: Entry) -> list[Entry]:
        if re.search(r"[*?]", said) or self._exactly(said, base):
            return self._at(said, base)
        if self._request and len(names := items_in(said)) > 1 and all(map(is_file_name, names)):
            return [entry for name in names for entry in self._described(name, base)]
        if self._request and (of_the_type := self._of_the_type(said, base)):
            return of_the_type
        entries = [entry for entry in self._visible(base, deep=True) if entry.is_folder or self._reach.suits(entry)]
        if self._selector.filters.keys() - {"inside", "deep", "skip"}:
            # "The newest budget" is not ambiguous, so the conditions go first.
            narrowed = Filters(self._selector.model_copy(update={"named": [said]}), self._stage, self._facts)
            everything = [entry for entry in entries if not entry.is_folder]
            entries = narrowed.apply(everything) or entries
            if self._selector.but and (several := called(everything, said)):
                return several
        try:
            found = meant_by(said, in_order(entries), self._facts, self._request)
        except NoMatch:
            if folders := self._folder_ending(said, entries):
                return folders
            if self._request and (span := numbered(in_order(entries), said)):
                return span
            if telling_words(said) == telling_words(os.path.basename(self._stage.scope.workspace)):
                return [entry for entry in self._files_in(base) if self._reach.suits(entry)]
            raise
        is_as_said = fold(f"/{found[0].path}").endswith(fold(f"/{said}")) or found[0].name in self._request
        if is_file_name(said) and not is_as_said:
            self._stage.notes.append(f'Nothing is called "{said}", so I took {found[0].path}.')
        return found

    def _of_the_type(self, said: str, base: Entry) -> list[Entry]:
        """As in "NEF into RAW" and "the .log files". But "the PDF" is one file."""
        word = re.escape(said)
        opens_a_clause = is_known_extension(said) and re.search(rf"(^|[,;] ){word} ", self._request)
        if not (opens_a_clause or re.search(rf"(?i)\b(fichiers|archivos|arquivos) {word}|{word} files", self._request)):
            return []
        return [entry for entry in self._files_in(base) if extension_of(entry) == fold(said).lstrip(".")]

    def _folder_ending(self, said: str, entries: Sequence[Entry]) -> list[Entry]:
        """The "site reports" are the files in Reports, or in Sites. That is too loose for a verb that takes folders."""
        *topic, noun = words_of(said) or [""]
        folders = [entry for entry in entries if entry.is_folder and words_of(entry.name) == (noun,)]
        if self._request and not folders and topic and noun in ANY_DOCUMENT and noun.endswith("s"):
            stems = singulars(" ".join(topic))
            folders = [entry for entry in entries if entry.is_folder and singulars(entry.name) == stems]
        if len(folders) != 1 or self._reach.folders:
            return []
        self._stage.notes.append(f'I took "{said}" to mean the files in {folders[0].path}.')
        return folders

    def _files_in(self, folder: Entry) -> list[Entry]:
        deep = self._reach.deep if self._selector.deep is None else self._selector.deep
        return in_order(entry for entry in self._visible(folder, deep) if not entry.is_folder)

    def _opened(self, entries: Sequence[Entry]) -> list[Entry]:
        """Conditions on a folder that is named are conditions on the files in it."""
        whole = self._reach.folders and (
            "folder" in self._selector.kind or not self._selector.filters.keys() - {"inside", "deep"}
        )
        opened: list[Entry] = []
        for entry in entries:
            opened += filter(self._reach.suits, self._files_in(entry)) if entry.is_folder and not whole else [entry]
        return list(dict.fromkeys(opened))

    def _narrow(self, entries: Sequence[Entry], base: Entry) -> list[Entry]:
        if self._selector.skip:
            skipped = self._filters.skipped(entries, self._visible(base, deep=True))
            entries = [entry for entry in entries if entry not in skipped]
        return self._filters.apply(by_lists(entries, self._selector, self._stage, self._facts))

    def _search(self, base: Entry) -> list[Entry]:
        selector = self._selector
        is_deep = self._reach.deep or selector.duplicate or selector.listed or self._skips_a_folder(base)
        if selector.deep is not None or is_deep:
            return self._among(self._visible(base, deep=selector.deep is not False), base)
        found = self._among(self._visible(base, deep=False), base)
        if not found and selector.narrows:
            return self._among(self._visible(base, deep=True), base)
        # After "move these to Keep", "everything" may be nothing, and is never what was put in Keep.
        if not found and not (self._reach.keeps_subfolders or (self._request and self._stage.log)):
            return self._among([e for e in self._visible(base, deep=True) if e.origin in (None, e.path)], base)
        if found and selector.narrows and selector.filters.keys() <= _CHEAP_FILTERS:
            below = set(self._among(self._visible(base, deep=True, enough=_MOST_LOOKED_AT_FOR_A_NOTE), base))
            if more := len([entry for entry in below if entry.parent is not base]):
                self._stage.notes.append(f"Left as they are in subfolders: {counted(more, 'more file')} that also fit.")
        return found

    def _skips_a_folder(self, base: Entry) -> bool:
        """Nobody keeps an edit out of one subfolder unless it is to reach the others."""
        skipped = (self._exactly(said, base) for said in self._selector.skip if re.fullmatch(r"[\w -]+/?", said))
        return bool(self._request) and self._reach.edits and any(entry and entry.is_folder for entry in skipped)

    def _among(self, entries: Sequence[Entry], base: Entry) -> list[Entry]:
        selector = self._selector
        if selector.kind == ["folder"]:
            return self._narrow(in_order(entry for entry in entries if entry.is_folder), base)
        found = self._narrow(in_order(e for e in entries if not e.is_folder and self._reach.suits(e)), base)
        if found or not self._reach.folders or selector.filters.keys() & {"kind", "larger", "smaller", "containing"}:
            return found
        # "The holiday stuff" may be a folder.
        return self._narrow(in_order(e for e in entries if e.is_folder), base) if selector.named else []
