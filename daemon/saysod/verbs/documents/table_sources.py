"""What the verbs that work out figures from tables share."""

import re
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any

from saysod.child import Limits
from saysod.documents.model import UnreadableDocument
from saysod.documents.parsers.formats import Format, format_named
from saysod.errors import Question
from saysod.tables.fitting import fit
from saysod.tables.model import Outline, Source, cited
from saysod.verbs.rehearsal import Rehearsal
from saysod.wording import listed
from saysod.workspace.tree import Entry

_LIMITS = Limits(seconds=120, megabytes=1500)


def opened_sources(rehearsal: Rehearsal, entries: Sequence[Entry], opened: ExitStack) -> list[Source]:
    sources: list[Source] = []
    for entry in entries:
        if format_named(entry.name) in (Format.CSV, Format.TEXT):
            sources.append((entry.path, opened.enter_context(rehearsal.stage.open(entry))))
            continue
        try:
            sources.append((entry.path, rehearsal.document(entry)))
        except UnreadableDocument as error:
            if not sources and entry is entries[-1]:
                raise
            rehearsal.note(f"Left out: {error}")
    return sources


def call_engine(rehearsal: Rehearsal, function: str, *arguments: object) -> Any:
    return rehearsal.services.child.call(
        f"saysod.tables.engine:{function}",
        *arguments,
        limits=_LIMITS,
        progress=rehearsal.progress,
        activity="The query",
    )


def without_names(question: str, paths: Sequence[str]) -> str:
    """The words of east.csv name no region."""
    for name in (*paths, *(path.rpartition("/")[2] for path in paths)):
        question = re.sub(rf"(?<![\w.-]){re.escape(name)}", "the table", question, flags=re.IGNORECASE)
    return question


def best_outline(outlines: Sequence[Outline], question: str) -> Outline:
    scores = [fit(outline, question) for outline in outlines]
    best = [outline for outline, score in zip(outlines, scores, strict=True) if score == max(scores)]
    if len(best) > 1:
        raise Question(f"Which table do you mean: {listed([cited(outline.origins) for outline in best], 8, 'or')}?")
    return best[0]
