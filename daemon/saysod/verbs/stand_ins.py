"""What is tried when a step that the model planned finds nothing, since it planned without seeing the folder."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from saysod.documents.writers.formats import WRITERS
from saysod.errors import NoMatch, NoneFit, Question
from saysod.hunches.request import Request
from saysod.selection.finder import Reach
from saysod.selection.kinds import extension_of
from saysod.selection.names import called
from saysod.selection.selector import Selector
from saysod.selection.series import series_in
from saysod.selection.words import telling_words
from saysod.verbs.agents.prose import OnText
from saysod.verbs.documents.convert import Convert
from saysod.verbs.documents.query import Query
from saysod.verbs.files.add_row import AddRow
from saysod.verbs.files.append import Append
from saysod.verbs.files.copy import Copy
from saysod.verbs.files.count import Count
from saysod.verbs.files.save import Save
from saysod.verbs.files.table_editing import is_table
from saysod.verbs.judging import judged_files
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Text
from saysod.verbs.saving import extension_in
from saysod.verbs.verb import Verb
from saysod.wording import counted, listed
from saysod.workspace.tree import Entry

_READ_DOCUMENTS_FOR_FIGURES = ("total_invoices", "collect")
_EDITS = (
    *(
        "replace_text",
        "set_value",
        "set_cell",
        "remove_lines",
        "keep_lines",
        "arrange_lines",
        "remove_rows",
        "sort_rows",
    ),
    *("add_row", "add_column", "remove_column", "adjust", "tidy_column", "fill_blanks"),
)
_OF_TIME = {"during", "before", "after"}
_GO_BY_THE_TEXT = ("replace_text", "remove_lines", "set_value")
_SHORTEST_SENTENCE = 4


def rehearsed(step: Verb, rehearsal: Rehearsal) -> Result:
    if isinstance(step, Save) and (copy := _copy_of_the_edited(step, rehearsal)):
        rehearsal.gate.check([copy])
        return copy.rehearse(rehearsal)
    if isinstance(step, Count) and step.files.conditions == {"previous"} and (edited := _just_edited(rehearsal)):
        lines = [line for line in rehearsal.document(edited).plain_text().splitlines() if line.strip()]
        return Text(f"{counted(len(lines) - 1, 'row') if is_table(edited) else counted(len(lines), 'line')}.", [edited])
    if isinstance(step, Append) and (row := _row_for(step, rehearsal)):
        rehearsal.gate.check([row])
        return row.rehearse(rehearsal)
    try:
        return step.rehearse(rehearsal)
    except Question as question:
        if not (rehearsal.from_words and isinstance(files := getattr(step, "files", None), Selector)):
            raise
        if isinstance(step, OnText) and isinstance(question, NoMatch) and _is_a_quotation(files, rehearsal):
            return step.model_copy(update={"files": None, "text": files.described[0]}).rehearse(rehearsal)
        if query := _query_for(step, files, rehearsal):
            with suppress(Question):
                return query.rehearse(rehearsal)
        removes = {"trash", "delete"} & {each.verb for each in rehearsal.plan}
        if removes or not isinstance(question, NoneFit) or len(files.named) != 1:
            raise
        if not (found := next(filter(None, _files_meant(step, files, rehearsal)), None)):
            raise
    return step.model_copy(update={"files": Selector(paths=[entry.path for entry in found])}).rehearse(rehearsal)


def _row_for(step: Append, rehearsal: Rehearsal) -> Verb | None:
    """Values that are listed as in a sentence are put into a table's columns, and not added as they were typed."""
    is_listed = len(step.text) == 1 and ", " in step.text[0] and not (step.below or step.above or step.at == "start")
    entries = _selected(rehearsal, step.files) if rehearsal.from_words and is_listed and not step.files.previous else []
    return AddRow(files=step.files, values=step.text) if len(entries) == 1 and is_table(entries[0]) else None


def _just_edited(rehearsal: Rehearsal) -> Entry | None:
    """The one file, whose content a later step of the request is then about."""
    done = len(rehearsal.results) * rehearsal.from_words
    files = rehearsal.results[-1].files if done and rehearsal.plan[done - 1].verb in _EDITS else ()
    return files[0] if len(files) == 1 else None


def _copy_of_the_edited(step: Save, rehearsal: Rehearsal) -> Verb | None:
    """After an edit, "save it as a workbook" wants the table, and not a list with its name."""
    if not (entry := _just_edited(rehearsal)):
        return None
    edited, extension = Selector(previous=True), step.format or extension_in(step.to or "")
    if step.to and extension in ("", extension_of(entry)):
        return Copy(files=edited, name=step.to)
    return (
        Convert.model_validate({"files": edited, "format": extension, "to": step.to}) if extension in WRITERS else None
    )


def _is_a_quotation(files: Selector, rehearsal: Rehearsal) -> bool:
    """A quoted sentence that is no file's name is the text itself."""
    quoted = [word for word in Request(rehearsal.gate.request).words if word.quoted and not word.extension]
    return any([word.text] == files.described and len(word.text.split()) >= _SHORTEST_SENTENCE for word in quoted)


def _query_for(step: Verb, files: Selector, rehearsal: Rehearsal) -> Verb | None:
    """ "The orders" may be the rows of one table rather than a document each."""
    if isinstance(step, Query) and files.conditions & _OF_TIME:  # The question's dates were taken for the file's.
        undated = files.model_dump(exclude=_OF_TIME, exclude_defaults=True)
        return step.model_copy(update={"files": Selector.model_validate({"all": True} | undated)})
    if step.verb not in _READ_DOCUMENTS_FOR_FIGURES or not (files.named or files.described or files.previous):
        return None
    by_name = Selector(named=files.named, described=files.described, previous=files.previous)
    entries = _selected(rehearsal, by_name, Reach(deep=True, suits=rehearsal.facts.can_read))
    if len(entries) != 1 or not is_table(entries[0]):
        return None
    question = getattr(step, "question", "") or rehearsal.gate.request
    query: Verb = Query(files=Selector(paths=[entries[0].path]), question=question)
    rehearsal.gate.check([query])
    return query


def _files_meant(step: Verb, files: Selector, rehearsal: Rehearsal) -> Iterator[Sequence[Entry]]:
    """For a name that no file has. The surest evidence is first."""
    [sort], unnamed = files.named, files.model_copy(update={"named": [], "all": True})
    if files.skip and sort.islower():
        # What is left out is one of them: "each letter except the council's" speaks of those like to_council.txt.
        everything = _selected(rehearsal, unnamed.model_copy(update={"skip": []}))
        skipped = {entry for said in files.skip for entry in called(everything, said)}
        for series in (own for own in series_in(everything) if skipped and skipped < set(own)):
            found = [entry for entry in series if entry not in skipped]
            rehearsal.note(
                f'No name has "{sort}", so I took those that are called like {min(e.name for e in skipped)}.'
            )
            yield found
    if step.verb in _GO_BY_THE_TEXT or (files.containing and sort.islower()):
        # The text is a condition too, so one word of the name is enough.
        everything = _selected(rehearsal, unnamed)
        if len(words := [word for word in telling_words(sort) if called(everything, word)]) == 1:
            rehearsal.note(f'No name has "{sort}", so I took those with {listed(words)}.')
            yield called(everything, words[0])
        elif (
            not words and files.inside and step.verb == "replace_text" and len(set(map(extension_of, everything))) == 1
        ):
            rehearsal.note(f'No name has "{sort}", so I took all the files in {files.inside}.')
            yield everything
    *topic, noun = telling_words(sort) or [""]
    if len(topic) > 1 and not called(everything := _selected(rehearsal, unnamed), noun):
        found = called(everything, " ".join(topic))  # "The boiler service records" may be "Boiler service 1.pdf".
        if len(found) > 1 and len(set(map(extension_of, found))) == 1:
            rehearsal.note(f'No name has "{noun}", so I took those with "{" ".join(topic)}".')
            yield found
    yield judged_files(step.verb, files, rehearsal)


def _selected(rehearsal: Rehearsal, files: Selector, reach: Reach | None = None) -> list[Entry]:
    try:
        return rehearsal.select(files, reach or Reach())
    except Question:
        return []
