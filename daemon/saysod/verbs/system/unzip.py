from collections.abc import Sequence
from typing import Annotated

from saysod.child import Limits
from saysod.forms import Form
from saysod.sandbox.scratch import scratch_folder
from saysod.selection.finder import Reach
from saysod.selection.kinds import kind_of
from saysod.selection.selector import Selector
from saysod.verbs.files.placing import note_numbered
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.system.archives import MOST_BYTES, Member
from saysod.verbs.verb import Verb
from saysod.workspace.stage import Stage, split_name
from saysod.workspace.tree import Entry, Shape

_LIMITS = Limits(seconds=300, megabytes=1000)
_LATEST_TIME = 2**33


class Unzip(Verb):
    """Unpack zip and tar archives."""

    verb = "unzip"
    changes_files = True

    files: Selector
    to: Annotated[str | None, Form.FOLDER] = None

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        stage, room, unpacked = rehearsal.stage, MOST_BYTES, []
        files = self.files
        if rehearsal.from_words and files.described and files.kind:  # "Get the photos out of it" is about its contents.
            files = files.model_copy(update={"kind": []})
        for archive in rehearsal.select(files, Reach(suits=lambda entry: kind_of(entry) == "archive")):
            with scratch_folder() as scratch, stage.open(archive) as file:
                members: list[Member] = rehearsal.services.child.call(
                    "saysod.verbs.system.archives:unpack",
                    *(archive.path, file, scratch, room, rehearsal.progress),
                    limits=_LIMITS,
                    progress=rehearsal.progress,
                    activity=f"Unpacking {archive.path}",
                )
                room -= sum(member.size for member in members)
                if members:
                    unpacked += _Unpacking(stage, self._folders(stage, archive, members)).stage(members)
                else:
                    rehearsal.note(f"{archive.path} is empty.")
        return Files(unpacked)

    def _folders(self, stage: Stage, archive: Entry, members: Sequence[Member]) -> dict[tuple[str, ...], Entry]:
        """Where the archive's top goes. Unless told where, it never mixes with what is there."""
        if self.to is not None:
            return {(): stage.ensure_folder(self.to)}
        assert archive.parent
        beside, top = archive.parent, members[0].names[0]
        in_one_folder = all(m.names[0] == top and (m.shape is Shape.FOLDER or len(m.names) > 1) for m in members)
        name = top if in_one_folder else split_name(archive.name)[0]
        if (free := stage.free_name(beside, name)) != name:
            stage.notes.append(f"{beside.path_of(name)} already exists, so the new folder is called {free}.")
        return {(top,) if in_one_folder else (): stage.make_folder(beside, free)}

    examples = """
Unzip photos.zip
  unzip("photos.zip")
Extract project.zip into Work
  unzip("project.zip", to="Work")
unzip all the zip files
  unzip(kind="zip")
Unpack the archives in Downloads
  unzip(kind="archive", inside="Downloads")
Extract dataset.tar.gz
  unzip("dataset.tar.gz")
Open up the course materials zip
  unzip("course materials")
Decompress backup.zip to a folder called Restored
  unzip("backup.zip", to="Restored")
unzip it
  unzip(them)
Can you extract the newest zip?
  unzip(newest=1, kind="zip")
Get the files out of attachments.zip
  unzip("attachments.zip")
Unzip icons.zip and fonts.zip into Assets
  unzip(["icons.zip", "fonts.zip"], to="Assets")
Extract every archive I downloaded today
  unzip(kind="archive", during="today")
Put the contents of theme.zip in the Site folder
  unzip("theme.zip", to="Site")
uncompress the wedding archive please
  unzip("wedding archive")
Entpacke unterlagen.zip nach Steuer
  unzip("unterlagen.zip", to="Steuer")
Descomprime fotos.zip
  unzip("fotos.zip")
"""


class _Unpacking:
    def __init__(self, stage: Stage, folders: dict[tuple[str, ...], Entry]) -> None:
        self._stage = stage
        self._folders = folders
        self._numbered: list[str] = []

    def stage(self, members: Sequence[Member]) -> list[Entry]:
        stage, files = self._stage, []
        for member in members:
            if member.shape is Shape.FOLDER:
                self._folder(member.names)
                continue
            folder = self._folder(member.names[:-1])
            if member.shape is Shape.LINK:
                stage.link(folder, self._free(folder, member.names[-1]), member.points_to)
            elif member.content:
                with member.content.open("rb") as content:
                    blob = stage.blobs.put(content)
                mode = member.mode & 0o755 | 0o600 if member.mode else None
                mtime_ns = int(member.mtime) * 10**9 if 0 < member.mtime < _LATEST_TIME else None
                files.append(stage.create(folder, self._free(folder, member.names[-1]), blob, mode, mtime_ns))
            else:
                stage.notes.append(f"Left out, as it is a device or a pipe: {'/'.join(member.names)}.")
        note_numbered(stage, self._numbered)
        return files

    def _folder(self, names: tuple[str, ...]) -> Entry:
        if names not in self._folders:
            parent = self._folder(names[:-1])
            there = self._stage.child(parent, names[-1])
            if not there or not there.is_folder:
                there = self._stage.make_folder(parent, self._free(parent, names[-1]))
            self._folders[names] = there
        return self._folders[names]

    def _free(self, folder: Entry, name: str) -> str:
        if (free := self._stage.free_name(folder, name)) != name:
            self._numbered.append(folder.path_of(name))
        return free
