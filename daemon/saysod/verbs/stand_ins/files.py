"""The files that are meant by a name that none of them has."""

import re
from collections.abc import Iterator, Sequence

from saysod.errors import Question
from saysod.selection.finder import Reach
from saysod.selection.kinds import extension_of, kind_of
from saysod.selection.names import called
from saysod.selection.selector import Selector
from saysod.selection.series import series_in
from saysod.selection.templates import placeholders_in
from saysod.selection.words import ANY_DOCUMENT, telling_words
from saysod.verbs.files.organise import Organise
from saysod.verbs.files.rename import Rename
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.stand_ins.judging import judged_files
from saysod.verbs.verb import Verb
from saysod.wording import listed
from saysod.workspace.tree import Entry

_OF_A_CAMERA = re.compile(r"[A-Z_]{1,4}[-_]?\d[\d_-]*\.")
_OF_DATES = {"date", "taken", "modified", "year", "month", "day"}
_ALL_PAPERS = ("paperwork", "papers")
_GO_BY_THE_TEXT = ("replace_text", "remove_lines", "set_value")


def files_meant(step: Verb, files: Selector, rehearsal: Rehearsal) -> Iterator[Sequence[Entry]]:
    """For a name that no file has. The surest evidence is first."""
    [sort], unnamed = files.named, files.model_copy(update={"named": [], "all": True})
    if files.skip and sort.islower() and not any(map(str.isdigit, sort)):
        # What is left out is one of them: "each letter except the council's" speaks of those like to_council.txt.
        everything = selected_if_any(rehearsal, unnamed.model_copy(update={"skip": []}))
        skipped = {entry for said in files.skip for entry in called(everything, said)}
        for series in (own for own in series_in(everything) if skipped and skipped < set(own)):
            found = [entry for entry in series if entry not in skipped]
            rehearsal.note(
                f'No name has "{sort}", so I took those that are called like {min(e.name for e in skipped)}.'
            )
            yield found
    if step.verb in _GO_BY_THE_TEXT or (files.containing and sort.islower()):
        # The text is a condition too, so one word of the name is enough.
        everything = selected_if_any(rehearsal, unnamed)
        if len(words := [word for word in telling_words(sort) if called(everything, word)]) == 1:
            rehearsal.note(f'No name has "{sort}", so I took those with {listed(words)}.')
            yield called(everything, words[0])
        elif (
            not words and files.inside and step.verb == "replace_text" and len(set(map(extension_of, everything))) == 1
        ):
            rehearsal.note(f'No name has "{sort}", so I took all the files in {files.inside}.')
            yield everything
    *topic, noun = telling_words(sort) or [""]
    if files.inside and not (topic or step.changes()) and noun in ANY_DOCUMENT:
        rehearsal.note(f'No name has "{sort}", so I took all the files in {files.inside}.')
        yield selected_if_any(rehearsal, unnamed)
    if step.verb == "organise" and not topic and noun in _ALL_PAPERS:
        papers = unnamed.model_copy(update={"kind": files.kind or ["document", "spreadsheet"], "deep": False})
        rehearsal.note(f'No name has "{sort}", so I took the documents and tables.')
        yield selected_if_any(rehearsal, papers)
    is_any_sort = sort.islower() and (noun in ANY_DOCUMENT or not sort.endswith("s"))  # "Homework", not "invoices".
    if is_any_sort and isinstance(step, Organise) and step.among:
        rehearsal.note(f'No name has "{sort}", so I took the files that fit one of the folders.')
        yield selected_if_any(rehearsal, unnamed)
    if sort.islower() and _are_unnamed_photos_by_date(step, photos := selected_if_any(rehearsal, unnamed)):
        rehearsal.note(f'No name says what a photo shows, so I took them all for the "{sort}" ones.')
        yield photos
    if noun and sort.islower() and (example := getattr(step, "example", None)):
        alike = called(selected_if_any(rehearsal, unnamed), noun)
        if called(alike, example):  # It shows what their names look like.
            rehearsal.note(f'No name has "{sort}", so I took those with "{noun}", as in the example.')
            yield alike
    if len(topic) > 1 and not called(everything := selected_if_any(rehearsal, unnamed), noun):
        found = called(everything, " ".join(topic))  # "The boiler service records" may be "Boiler service 1.pdf".
        if len(found) > 1 and len(set(map(extension_of, found))) == 1:
            rehearsal.note(f'No name has "{noun}", so I took those with "{" ".join(topic)}".')
            yield found
    yield judged_files(step.verb, files, rehearsal)


def _are_unnamed_photos_by_date(step: Verb, entries: Sequence[Entry]) -> bool:
    """They have a camera's names. Sorted or named by their dates, none is said to show what it does not."""
    template = step.by if isinstance(step, Organise) else step.to if isinstance(step, Rename) else None
    goes_by_date = bool(template and placeholders_in(template) and set(placeholders_in(template)) <= _OF_DATES)
    return goes_by_date and all(kind_of(entry) == "photo" and _OF_A_CAMERA.match(entry.name) for entry in entries)


def selected_if_any(rehearsal: Rehearsal, files: Selector, reach: Reach | None = None) -> list[Entry]:
    try:
        return rehearsal.select(files, reach or Reach())
    except Question:
        return []
