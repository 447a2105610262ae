"""Other steps, which do what was meant now that the files are known."""

from saysod.documents.writers.formats import WRITERS
from saysod.hunches.request import Request
from saysod.selection.finder import Reach
from saysod.selection.kinds import extension_of
from saysod.selection.measures import SIDES
from saysod.selection.names import is_named_in
from saysod.selection.selector import Selector
from saysod.verbs.documents.convert import Convert
from saysod.verbs.documents.query import Query
from saysod.verbs.files.add_row import AddRow
from saysod.verbs.files.append import Append
from saysod.verbs.files.copy import Copy
from saysod.verbs.files.editing import just_edited
from saysod.verbs.files.save import Save
from saysod.verbs.files.table_editing import is_table
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.saving import extension_in
from saysod.verbs.stand_ins.files import selected_if_any
from saysod.verbs.verb import Verb
from saysod.workspace.tree import Entry

_READ_DOCUMENTS_FOR_FIGURES = ("total_invoices", "collect", "lookup")
_OF_TIME = set(SIDES)
_SHORTEST_SENTENCE = 4


def better_step(step: Verb, rehearsal: Rehearsal) -> Verb | None:
    """For one that would succeed, but not as it was meant."""
    if isinstance(step, Save):
        return _copy_of_the_edited(step, rehearsal)
    return _row_for(step, rehearsal) if isinstance(step, Append) else None


def query_for(step: Verb, files: Selector, rehearsal: Rehearsal) -> Verb | None:
    """ "The orders" may be the rows of one table rather than a document each."""
    if isinstance(step, Query) and files.conditions & _OF_TIME:  # The question's dates were taken for the file's.
        undated = files.model_dump(exclude=_OF_TIME, exclude_defaults=True)
        return step.model_copy(update={"files": Selector.model_validate({"all": True} | undated)})
    if step.verb not in _READ_DOCUMENTS_FOR_FIGURES:
        return None
    if files.named or files.described or files.previous:
        by_name = Selector(named=files.named, described=files.described, previous=files.previous)
        entries = selected_if_any(rehearsal, by_name, Reach(deep=True, suits=rehearsal.facts.can_read))
    elif saved := _table_just_saved(rehearsal):
        entries = saved
    else:
        tables = selected_if_any(rehearsal, files, Reach(deep=True, suits=is_table))
        entries = [entry for entry in tables if is_named_in(entry, rehearsal.words)]
    if len(entries) != 1 or not is_table(entries[0]):
        return None
    question = getattr(step, "question", "") or rehearsal.gate.request
    query: Verb = Query(files=Selector(paths=[entries[0].path]), question=question)
    rehearsal.gate.check([query])
    return query


def is_a_quotation(files: Selector, rehearsal: Rehearsal) -> bool:
    """A quoted sentence that is no file's name is the text itself."""
    quoted = [word for word in Request(rehearsal.gate.request).words if word.quoted and not word.extension]
    return any([word.text] == files.described and len(word.text.split()) >= _SHORTEST_SENTENCE for word in quoted)


def _table_just_saved(rehearsal: Rehearsal) -> list[Entry]:
    before = rehearsal.plan[: len(rehearsal.results)]
    is_saved = bool(before) and isinstance(before[-1], Save)
    return selected_if_any(rehearsal, Selector(previous=True), Reach(suits=is_table)) if is_saved else []


def _row_for(step: Append, rehearsal: Rehearsal) -> Verb | None:
    """Values that are listed as in a sentence are put into a table's columns, and not added as they were typed."""
    is_listed = len(step.text) == 1 and ", " in step.text[0] and not (step.below or step.above or step.at == "start")
    may_be_a_row = rehearsal.from_words and is_listed and not step.files.previous
    entries = selected_if_any(rehearsal, step.files) if may_be_a_row else []
    return AddRow(files=step.files, values=step.text) if len(entries) == 1 and is_table(entries[0]) else None


def _copy_of_the_edited(step: Save, rehearsal: Rehearsal) -> Verb | None:
    """After an edit, "save it as a workbook" wants the table, and not a list with its name."""
    if not (entry := just_edited(rehearsal)):
        return None
    edited, extension = Selector(previous=True), step.format or extension_in(step.to or "")
    if step.to and extension in ("", extension_of(entry)):
        return Copy(files=edited, name=step.to)
    return (
        Convert.model_validate({"files": edited, "format": extension, "to": step.to}) if extension in WRITERS else None
    )
