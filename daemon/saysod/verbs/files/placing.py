"""Giving files their new places without ever taking another file's."""

import os
import re
from collections.abc import Callable, Mapping, Sequence

from rapidfuzz.distance import OSA

from saysod.errors import Question
from saysod.selection.kinds import BACKUP_EXTENSIONS
from saysod.selection.names import called
from saysod.selection.words import fold
from saysod.verbs.rehearsal import Rehearsal
from saysod.wording import listed
from saysod.workspace.stage import Stage, split_name
from saysod.workspace.tree import Entry

_SHORTEST_MISSPELT = 6
_DOUBLED = re.compile(r"(.)\1")

Place = tuple[Entry, str]
"""A folder, and a name in it."""


def outermost(entries: Sequence[Entry]) -> list[Entry]:
    """A file inside a selected folder goes with that folder."""
    folders = {entry for entry in entries if entry.is_folder}
    if not folders:
        return list(entries)
    return [entry for entry in entries if not entry.parent or folders.isdisjoint(entry.parent.lineage())]


def places_in(stage: Stage, entries: Sequence[Entry], to: str) -> dict[Entry, Place]:
    """`to` is a folder, unless it is spelt like a new name for the only file."""
    there, extension = stage.find(to), split_name(os.path.basename(to))[1].lower()
    first = entries[0]
    one_file = len(entries) == 1 and not first.is_folder
    if (
        one_file
        and not (there and there.is_folder)
        and extension
        and extension in (split_name(first.name)[1].lower(), *BACKUP_EXTENSIONS)
    ):
        return {first: (stage.ensure_folder(os.path.dirname(to)), os.path.basename(to))}
    if not there and extension in (".zip", ".pdf"):
        raise Question(f"{to} is a file's name, so I made no such folder. Should the files be zipped or merged?")
    folder = stage.ensure_folder(to)
    if len(entries) > 1:
        entries = [entry for entry in entries if entry not in folder.lineage()]
    return {entry: (folder, entry.name) for entry in outermost(entries)}


def nested_in(stage: Stage, places: Mapping[Entry, Place], source: str | None) -> dict[Entry, Place]:
    """Each goes as far below its new folder as it lies below the `source`, or else the workspace."""
    nested = {}
    for entry, (folder, name) in places.items():
        above = list(entry.lineage())[1:]
        tops = [up for up in above if source and (up is stage.find(source) or (up.parent and called([up], source)))]
        if (top := tops[-1] if tops else stage.root) not in above:
            raise Question(f"{entry.path} is outside this folder. Below which folder should its place be kept?")
        if folder not in (between := above[: above.index(top)]):  # Or else it is there already.
            nested[entry] = stage.ensure_folder(os.path.join(folder.path, *(up.name for up in between[::-1]))), name
    return nested


def folder_meant(rehearsal: Rehearsal, to: str) -> str:
    """After "make X inside Y", X is that folder, and not another at the top."""
    made = (entry for result in rehearsal.results for entry in result.files if entry.is_folder and entry.name == to)
    if not rehearsal.from_words or rehearsal.stage.find(to):
        return to
    return next((entry.path for entry in made), None) or _respelt(rehearsal, to)


def _respelt(rehearsal: Rehearsal, to: str) -> str:
    """Only slips that seldom give another word count: Contacts is not Contracts."""
    is_to_be_made = re.search(rf"(?i)\b(new|called|named|create|make)\b|['\"“‘]{re.escape(to)}", rehearsal.words)
    if len(to) < _SHORTEST_MISSPELT or not to.replace(" ", "").isalpha() or is_to_be_made:
        return to

    def is_a_slip(name: str) -> bool:
        one, other = fold(to), fold(name)
        is_doubled = _DOUBLED.sub(r"\1", one) == _DOUBLED.sub(r"\1", other)
        return OSA.distance(one, other) == 1 and (is_doubled or sorted(one) == sorted(other))

    stage = rehearsal.stage
    alike = [entry.name for entry in stage.walk(stage.root, deep=False) if entry.is_folder and is_a_slip(entry.name)]
    if len(alike) != 1:
        return to
    rehearsal.note(f'There is no folder "{to}", so I took {alike[0]}.')
    return alike[0]


def move_all(rehearsal: Rehearsal, places: Mapping[Entry, Place], alone: bool) -> list[Entry]:
    """A file that was named `alone` is refused a taken name. In a set it gets a number, and the rest go on."""
    stage = rehearsal.stage
    moving = {entry: place for entry, place in places.items() if (entry.parent, entry.name) != place}
    wanted = set(moving.values())
    for entry in moving:
        if entry.parent and (entry.parent, entry.name) in wanted:
            stage.move(entry, entry.parent, stage.free_name(entry.parent, "renaming"))
    moved = _settle(rehearsal, moving, alone, stage.move)
    return [moved.get(entry, entry) for entry in places]


def copy_all(rehearsal: Rehearsal, places: Mapping[Entry, Place]) -> list[Entry]:
    return list(_settle(rehearsal, places, False, rehearsal.stage.copy).values())


def _settle(
    rehearsal: Rehearsal, places: Mapping[Entry, Place], alone: bool, put: Callable[[Entry, Entry, str], Entry]
) -> dict[Entry, Entry]:
    stage, settled, numbered = rehearsal.stage, {}, []
    for entry, (folder, name) in places.items():
        if not alone and stage.child(folder, name) not in (None, entry if put == stage.move else None):
            numbered.append(folder.path_of(name))
            name = stage.free_name(folder, name)
        settled[entry] = put(entry, folder, name)
    note_numbered(stage, numbered)
    return settled


def note_numbered(stage: Stage, paths: Sequence[str]) -> None:
    if paths:
        taken = listed(list(dict.fromkeys(paths)), 3)
        stage.notes.append(f'Where a name already exists, the newcomer gets a number such as " (2)": {taken}.')
