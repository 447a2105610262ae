"""What has to be read out of a file to select or name it."""

import re
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from datetime import datetime

from saysod.child import Child, Limits
from saysod.documents.model import Document
from saysod.documents.parsers.formats import names_a_picture
from saysod.documents.reader import DocumentReader, UnreadableDocument
from saysod.errors import SaysoError
from saysod.selection.kinds import extension_of
from saysod.selection.words import fold
from saysod.wording import listed
from saysod.workspace.stage import Stage
from saysod.workspace.tree import Entry, Shape

_DATED_FORMATS = {"jpg", "jpeg", "heic", "heif", "tif", "tiff", "webp", "png", "dng", "nef", "cr2", "arw"}
_PHOTOS_AT_ONCE = 100
_LONGEST_TITLE = 60
_OPENING_LINES = 3
_LONGEST_OPENING = 2000
_MOST_CAUSES = 2
_LIMITS = Limits(seconds=60, megabytes=1000)


class Facts:
    def __init__(self, stage: Stage, child: Child, reader: DocumentReader, is_a: Callable[[Entry, str], bool]) -> None:
        self.is_a = is_a
        """Whether a document is by its content what the word says, such as an invoice."""
        self._stage = stage
        self._child = child
        self._reader = reader
        self._taken: dict[Entry, datetime | None] = {}

    def modified(self, entry: Entry) -> datetime:
        return datetime.fromtimestamp(self._stage.mtime_ns(entry) / 1e9)

    def taken(self, entries: Sequence[Entry]) -> dict[Entry, datetime | None]:
        unread = [
            entry
            for entry in entries
            if entry not in self._taken and entry.shape is Shape.FILE and extension_of(entry) in _DATED_FORMATS
        ]
        progress = self._stage.progress
        for start in range(0, len(unread), _PHOTOS_AT_ONCE):
            progress.report("Reading capture dates", start, len(unread))
            with ExitStack() as opened:
                files = {}
                for entry in unread[start : start + _PHOTOS_AT_ONCE]:
                    with suppress(PermissionError):
                        files[entry] = opened.enter_context(self._stage.open(entry))
                dates = self._child.call(
                    "saysod.selection.photos:capture_dates", list(files.values()), limits=_LIMITS, progress=progress
                )
            self._taken.update(zip(files, dates, strict=True))
        return {entry: self._taken.get(entry) for entry in entries}

    def dates(self, entries: Sequence[Entry]) -> dict[Entry, datetime]:
        """When a photo was taken, or any other file last changed."""
        return {entry: taken or self.modified(entry) for entry, taken in self.taken(entries).items()}

    def titles(self, entries: Sequence[Entry]) -> dict[Entry, str | None]:
        """The first line of each document."""
        firsts = {entry: "".join(lines[:1]) for entry, lines in self.openings(entries).items()}
        return {entry: first.strip("#. \t")[:_LONGEST_TITLE].strip() or None for entry, first in firsts.items()}

    def openings(self, entries: Sequence[Entry]) -> dict[Entry, list[str]]:
        """The first few lines that are not blank."""
        openings: dict[Entry, list[str]] = {entry: [] for entry in entries}
        for entry in entries:
            with suppress(SaysoError, PermissionError), self._stage.open(entry) as file:
                text = self._reader.plain_text(entry.path, file, self._stage.progress)
                openings[entry] = re.findall(r"\S.*", text[:_LONGEST_OPENING])[:_OPENING_LINES]
            self._stage.progress.check()
        return openings

    def document(self, entry: Entry) -> Document:
        with self._stage.open(entry) as file:
            return self._reader.read(entry.path, file, self._stage.progress)

    def can_read(self, entry: Entry) -> bool:
        return entry.shape is Shape.FILE and self._reader.can_read(entry.name)

    def size(self, entry: Entry) -> int:
        """A folder's is that of all the files in it."""
        return sum(map(self._stage.size, self._stage.walk(entry) if entry.is_folder else [entry]))

    def texts(self, entries: Sequence[Entry]) -> dict[Entry, str]:
        """The folded text of those that have any. The card and the answer name the documents that cannot be read."""
        texts, causes = {}, {}
        documents = [entry for entry in entries if self.can_read(entry)]
        # Pictures take seconds each, so they are read only when nothing else was selected.
        documents = [entry for entry in documents if not names_a_picture(entry.name)] or documents
        for done, entry in enumerate(documents):
            self._stage.progress.report("Reading documents", done, len(documents))
            try:
                with self._stage.open(entry) as file:
                    texts[entry] = " ".join(
                        fold(self._reader.plain_text(entry.path, file, self._stage.progress)).split()
                    )
            except UnreadableDocument as error:
                if self._stage.size(entry):
                    causes[entry.path] = str(error)
            except PermissionError:
                causes[entry.path] = f"{entry.path} may not be read by your account."
        self._stage.notes += [f"Left out: {cause}" for cause in list(causes.values())[:_MOST_CAUSES]]
        if others := list(causes)[_MOST_CAUSES:]:
            self._stage.notes.append(f"{listed(others, 3)} could not be read either; `sayso read` gives the cause.")
        return texts
