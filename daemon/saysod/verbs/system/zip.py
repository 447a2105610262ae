import os
import shutil
import stat
import time
import zipfile
from collections.abc import Sequence
from typing import IO

from pydantic import Field

from saysod.errors import Refusal, SaysoError
from saysod.sandbox.scratch import scratch_folder
from saysod.selection.finder import Reach
from saysod.selection.kinds import extension_of, kind_of
from saysod.selection.selector import Selector
from saysod.verbs.files.placing import outermost
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.system.archives import MOST_BYTES, MOST_MEMBERS
from saysod.verbs.verb import Name, Verb
from saysod.wording import counted, listed, size_in_words, valid_unicode
from saysod.workspace.scope import within
from saysod.workspace.stage import Stage, split_name
from saysod.workspace.tree import Entry, Shape

_EARLIEST_DATE, _LATEST_DATE = (1980, 1, 1, 0, 0, 0), (2107, 12, 31, 0, 0, 0)
_OTHER_ARCHIVES = (".tar", ".gz", ".tgz", ".bz2", ".xz", ".zst", ".7z", ".rar")
_COMPRESSED_ALREADY = {"jpg", "jpeg", "png", "heic", "webp", "mp3", "m4a"}


class Zip(Verb):
    """Pack files and folders into a new zip archive."""

    verb = "zip"
    changes_files = True

    files: Selector
    to: Name | None = Field(default=None, description="The archive's name, or a folder to put it in")

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        stage = rehearsal.stage
        chosen = outermost(rehearsal.select(self.files, Reach(folders=True, deep=not self.files.narrows)))
        base = _common_folder(chosen)
        entries = _packable(rehearsal, chosen, base)
        above, name = os.path.split(self._path(stage, chosen, base))
        folder = stage.ensure_folder(above)
        with scratch_folder() as scratch, (scratch / "archive").open("w+b") as packed:
            _pack(stage, entries, base, packed)
            packed.seek(0)
            archive = stage.create(folder, stage.free_name(folder, name), stage.blobs.put(packed))
        if archive.name != name:
            rehearsal.note(f"{folder.path_of(name)} already exists, so the new archive is called {archive.name}.")
        files = [entry.name for entry in entries if not entry.is_folder]
        rehearsal.note(f"{archive.path} holds {counted(len(files), 'file')}{': ' * bool(files)}{listed(files)}.")
        return Files([archive])

    def _path(self, stage: Stage, chosen: Sequence[Entry], base: Entry) -> str:
        first = chosen[0]
        if len(chosen) == 1 and first.parent:
            name = first.name if first.is_folder else split_name(first.name)[0]
        else:
            name = next(iter(self.files.named), "") or os.path.basename(base.name) or "Archive"
        name = f"{name.replace('/', ' ').strip('*?. ') or 'Archive'}.zip"
        if self.to is None:
            return os.path.join(".", base.path_of(name) if len(chosen) == 1 else name)
        if self.to.lower().endswith(_OTHER_ARCHIVES):
            raise SaysoError(
                f"Sayso makes only zip archives, so {self.to} was not made. Choose a name that ends in .zip."
            )
        if self.to.lower().endswith(".zip"):
            return self.to
        there = stage.find(self.to)
        # "Zip Tax as Tax" names the archive, though there is such a folder.
        is_folder = there and there.is_folder and not any(there in entry.lineage() for entry in chosen)
        return os.path.join(self.to, name) if is_folder or self.to.endswith(("/", ".")) else f"{self.to}.zip"

    examples = """
Zip the Projects folder
  zip("Projects")
Zip up all the photos
  zip(kind="photo")
Compress the PDFs into documents.zip
  zip(kind="pdf", to="documents.zip")
Make a zip of the invoices
  zip(named="invoices")
zip cv.pdf and references.pdf as application.zip
  zip(["cv.pdf", "references.pdf"], to="application.zip")
Put everything in a zip file
  zip(all)
zip them up
  zip(them)
Compress footage.mov, it's too big
  zip("footage.mov")
Create an archive called Taxes2022 from the Tax folder
  zip("Tax", to="Taxes2022")
Zip the log files older than 30 days
  zip(kind="log", older="30 days")
Bundle the spreadsheets in Finance into a zip
  zip(kind="spreadsheet", inside="Finance")
Can you zip everything except the videos?
  zip(all, skip="videos")
Pack last month's screenshots into shots.zip
  zip(during="last month", kind="screenshot", to="shots.zip")
Compress any files over 50 MB
  zip(larger="50 MB")
I need the Wedding Album folder as a zip
  zip("Wedding Album")
Zip everything in Coursework and name it handin.zip
  zip(all, inside="Coursework", to="handin.zip")
Archive the receipts from 2021 in a zip
  zip(named="receipts", during="2021")
zip *.csv into data.zip
  zip("*.csv", to="data.zip")
Zip the jpg and png files, subfolders too
  zip(kind=["jpg", "png"], deep=True)
Put those in an archive named handover
  zip(them, to="handover")
Packe den Ordner Urlaub in urlaub.zip
  zip("Urlaub", to="urlaub.zip")
Comprimi tutte le foto in uno zip
  zip(kind="photo")
"""


def _common_folder(chosen: Sequence[Entry]) -> Entry:
    for folder in (chosen[0].parent or chosen[0]).lineage():
        if all(folder in (entry.parent or entry).lineage() for entry in chosen):
            return folder
    raise SaysoError("Those files are in different granted folders. Zip them one folder at a time.")


def _packable(rehearsal: Rehearsal, chosen: Sequence[Entry], base: Entry) -> list[Entry]:
    stage = rehearsal.stage
    entries = [inner for entry in chosen for inner in (entry, *(stage.walk(entry) if entry.is_folder else ()))]
    named = set(chosen)
    left_out = {entry for entry in entries if entry.shape in (Shape.LINK, Shape.SPECIAL) and entry not in named}
    if left_out:
        rehearsal.note(f"Links, pipes and sockets are left out: {listed(sorted(entry.path for entry in left_out), 3)}.")
    if any(within(path, stage.scope.absolute(entry.path)) for path in stage.scope.blocked for entry in chosen):
        rehearsal.note("What is blocked is left out.")
    entries = sorted((entry for entry in entries if entry not in left_out and entry is not base), key=lambda e: e.path)
    if len(entries) > MOST_MEMBERS or sum(map(stage.size, entries)) > MOST_BYTES:
        raise Refusal(
            f"That is more than the limit of {size_in_words(MOST_BYTES)} or {MOST_MEMBERS:,} files for one archive, "
            "so nothing was packed."
        )
    return entries


def _pack(stage: Stage, entries: Sequence[Entry], base: Entry, target: IO[bytes]) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for done, entry in enumerate(entries):
            stage.progress.report("Packing", done, len(entries))
            name, real = valid_unicode(entry.path.removeprefix(base.path_of(""))), stage.follow(entry) or entry
            date = min(max(time.localtime(stage.mtime_ns(real) // 10**9)[:6], _EARLIEST_DATE), _LATEST_DATE)
            info = zipfile.ZipInfo(f"{name}/" if entry.is_folder else name, date)
            info.external_attr = ((stat.S_IFDIR if entry.is_folder else stat.S_IFREG) | stage.mode(real)) << 16
            if entry.is_folder:
                archive.writestr(info, b"")
                continue
            if kind_of(entry) not in ("video", "archive") and extension_of(entry) not in _COMPRESSED_ALREADY:
                info.compress_type = zipfile.ZIP_DEFLATED
            with stage.open(entry) as source, archive.open(info, "w") as member:
                shutil.copyfileobj(source, member)
