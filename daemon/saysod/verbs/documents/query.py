import re
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from saysod.child import Limits
from saysod.documents.model import UnreadableDocument
from saysod.documents.parsers.formats import Format, format_named
from saysod.errors import Question
from saysod.forms import Form
from saysod.gate.policy import Group
from saysod.selection.finder import Reach
from saysod.selection.kinds import kind_of
from saysod.selection.selector import Selector
from saysod.tables.answers import describe, heading
from saysod.tables.asking import Finding, ask
from saysod.tables.clues import fit, name_fit
from saysod.tables.model import Outline, Source, cited
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Table
from saysod.verbs.verb import Request, Verb
from saysod.wording import listed
from saysod.workspace.tree import Entry

_LIMITS = Limits(seconds=120, megabytes=1500)
_MOST_FILES = 200
_MOST_CANDIDATES = 25


class Query(Verb):
    """Work out figures or pick rows from CSV files and workbooks."""

    verb = "query"
    group = Group.DOCUMENTS

    files: Selector | None = None
    sql: Annotated[str | None, Form.UNPLANNED] = Field(default=None, description="One SELECT on the table t")
    sheet: Annotated[str | None, Form.UNPLANNED] = Field(default=None, description="The sheet that `sql` is about")
    question: Request = ""

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        if not (self.sql or self.question.strip()):
            raise ValueError("needs either sql or a question")
        return self

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        entries = self._entries(rehearsal)
        with ExitStack() as opened:
            sources = _sources(rehearsal, entries, opened)
            if self.sql:
                findings = [Finding(self.sql, _call(rehearsal, "run", sources, self.sql, (), self.sheet))]
            else:
                findings = self._ask(rehearsal, sources)
        first, *others = findings
        rows = first.rows
        for note in dict.fromkeys(note for finding in findings for note in finding.rows.notes):
            rehearsal.note(note)
        citation = f"From {cited(rows.origins)}: {'; '.join(finding.sql for finding in findings)}"
        answer = "\n".join([*(describe(finding.rows) for finding in (*others, first)), citation])
        used = [entry for entry in entries if any(origin.file == entry.path for origin in rows.origins)]
        return Table([heading(name) for name in rows.header], rows.rows, answer, used)

    def _entries(self, rehearsal: Rehearsal) -> list[Entry]:
        reach = Reach(deep=self.files is None, suits=lambda entry: kind_of(entry) == "spreadsheet")
        entries = rehearsal.select(self.files or Selector(kind=["spreadsheet"]), reach)
        if self.files is None and len(entries) > _MOST_CANDIDATES:
            entries = [entry for entry in entries if name_fit(entry.path, self.question)] or entries
        if len(entries) > (most := _MOST_FILES if self.files else _MOST_CANDIDATES):
            raise Question(f"That is {len(entries):,} tables, and I look into at most {most} at once. Which of them?")
        return entries

    def _ask(self, rehearsal: Rehearsal, sources: list[Source]) -> list[Finding]:
        # A selection that names no file, such as "the spreadsheet", leaves the choice open.
        is_named = bool(self.files and self.files.model_dump(exclude_defaults=True).keys() - {"kind", "deep"})
        question = _without_names(self.question, [name for name, _ in sources]) if is_named else self.question
        outlines, flaws = _call(rehearsal, "outline", sources, question, is_named)
        outline = _best(outlines, question)
        files = {origin.file for origin in outline.origins}
        for flaw in flaws:
            rehearsal.note(f"Left out: {flaw}")
        if is_named and (others := {origin.file for other in outlines for origin in other.origins} - files):
            rehearsal.note(f"Left out for having other columns: {listed(sorted(others))}.")
        chosen = [source for source in sources if source[0] in files]
        rehearsal.progress.report("Writing the query")
        return ask(
            outline,
            _without_names(question, sorted(files)),
            rehearsal.settings.max_iterations,
            lambda prompt: rehearsal.services.model.complete(prompt, rehearsal.progress),
            lambda sql: _call(rehearsal, "run", chosen, sql, outline.origins),
        )


def _sources(rehearsal: Rehearsal, entries: Sequence[Entry], opened: ExitStack) -> list[Source]:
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


def _call(rehearsal: Rehearsal, function: str, *arguments: object) -> Any:
    return rehearsal.services.child.call(
        f"saysod.tables.engine:{function}",
        *arguments,
        limits=_LIMITS,
        progress=rehearsal.progress,
        activity="The query",
    )


def _without_names(question: str, paths: Sequence[str]) -> str:
    """The words of east.csv name no region."""
    for name in (*paths, *(path.rpartition("/")[2] for path in paths)):
        question = re.sub(rf"(?<![\w.-]){re.escape(name)}", "the table", question, flags=re.IGNORECASE)
    return question


def _best(outlines: Sequence[Outline], question: str) -> Outline:
    scores = [fit(outline, question) for outline in outlines]
    best = [outline for outline, score in zip(outlines, scores, strict=True) if score == max(scores)]
    if len(best) > 1:
        raise Question(f"Which table do you mean: {listed([cited(outline.origins) for outline in best], 8, 'or')}?")
    return best[0]
