import os
import re
from dataclasses import replace
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from saysod.documents.model import cell_text
from saysod.errors import Question, SaysoError
from saysod.forms import Form
from saysod.gate.policy import Group
from saysod.selection.names import stem_of
from saysod.selection.selector import Selector
from saysod.selection.words import words_of
from saysod.tables.asking import Finding, ask
from saysod.tables.labels import SHAPES
from saysod.tables.links import LIKELY, Links, links_of
from saysod.tables.matching import position_of
from saysod.tables.model import Kind, Outline, Source
from saysod.verbs.agents.analysis_examples import CHART
from saysod.verbs.documents import query
from saysod.verbs.documents.converting import names_folder
from saysod.verbs.documents.table_sources import best_outline, call_engine, without_names
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Table
from saysod.verbs.saving import LIMITS, extension_in
from saysod.verbs.verb import Name, Request, Verb
from saysod.wording import listed

_MOST_ROWS = {"bar": 40, "line": 2000, "pie": 10}
_MOST_SERIES = 4
_NO_FIGURES = ("share", "split")


class _Grouping(query.Query):
    """A query that can only give figures for each of several groups."""

    prefers_dates: bool

    def _ask(self, rehearsal: Rehearsal, sources: list[Source]) -> list[Finding]:
        services, progress = rehearsal.services, rehearsal.progress
        question = without_names(self.question, [name for name, _ in sources]) if self.files else self.question
        outline = best_outline(call_engine(rehearsal, "outline", sources, question, bool(self.files))[0], question)
        progress.report("Writing the query")
        return ask(
            _narrowed(outline, question, self.prefers_dates),
            question,
            lambda text, columns: _of_groups(links_of(text, columns, services.embedder, progress)),
            rehearsal.settings.max_iterations,
            lambda prompt: services.model.complete(prompt, progress),
            lambda sql: call_engine(rehearsal, "run", sources, sql, outline.origins),
        )[:1]


def _of_groups(links: Links) -> Links:
    """With no number to go by, the top groups would be just one."""
    is_of_the_top = any(roles["limit"] > LIKELY for _, roles in links.words)
    traits = dict.fromkeys([*SHAPES, *_NO_FIGURES], 0.0) | {"top" if is_of_the_top else "each": 1}
    return replace(links, traits={**links.traits, **traits})


def _narrowed(outline: Outline, question: str, prefers_dates: bool) -> Outline:
    """A line runs along the dates, unless the question names something else."""
    if not (prefers_dates and any(column.kind is Kind.DATE for column in outline.columns)):
        return outline
    unnamed = [c for c in outline.columns if position_of(words_of(c.name), words_of(question)) is None]
    hidden = [column for column in unnamed if column.kind is Kind.TEXT and not column.matches]
    return replace(outline, columns=[column for column in outline.columns if column not in hidden])


class Chart(Verb):
    """Draw figures from a CSV file or workbook as a bar, line or pie chart, in a PNG or PDF file."""

    verb = "chart"
    group = Group.DOCUMENTS
    examples = CHART

    files: Selector | None = None
    style: Literal["bar", "line", "pie"] = "bar"
    to: Name | None = None
    sql: Annotated[str | None, Form.UNPLANNED] = Field(default=None, description="Selects labels, then figures")
    question: Request = ""

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        if not (self.sql or self.question.strip()):
            raise ValueError("needs either sql or a question")
        return self

    def changes(self) -> bool:
        return True

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        question = self.question.replace(self.to, "a picture") if self.to and "." in self.to else self.question
        question = re.sub(rf"(?i)\b{self.style} (?=chart|graph)", "", question)  # Or a bakery's chart shows only pies.
        grouping = _Grouping(files=self.files, sql=self.sql, question=question, prefers_dates=self.style == "line")
        table = grouping.rehearse(rehearsal)
        assert isinstance(table, Table)
        series = self._series(table)
        rows = sorted(table.rows, key=lambda row: _in_order(row[0])) if self._needs_sorting(table) else table.rows
        path = self._path(rehearsal, f"{stem_of(table.files[0])} chart")
        title = f"{listed(list(series))} by {table.header[0]}"
        content = rehearsal.services.child.call(
            "saysod.documents.writers.chart:drawn",
            self.style,
            title[0].upper() + title[1:],
            table.answer.rpartition("\n")[2],
            [cell_text(row[0]) or "(empty)" for row in rows],
            {name: [row[position] for row in rows] for name, position in series.items()},
            extension_in(path),
            limits=LIMITS,
            progress=rehearsal.progress,
            activity=f"Drawing {path}",
        )
        return Table(table.header, table.rows, table.answer, [rehearsal.stage.new_document(path, content)])

    def _series(self, table: Table) -> dict[str, int]:
        """The columns after the first, which must all hold figures."""
        values = [value for row in table.rows for value in row[1:] if value is not None]
        most_series = 1 if self.style == "pie" else _MOST_SERIES
        if not table.rows[1:] or not values or not all(isinstance(value, int | float) for value in values):
            raise Question(
                f"A chart needs several labels, each with its figures, and I got:\n{table.answer}\n"
                'Say what to draw against what, as in "the total amount by month".'
            )
        if len(table.rows) > _MOST_ROWS[self.style] or len(table.header) - 1 > most_series:
            raise Question(
                f"That is {len(table.rows):,} rows of {listed(table.header[1:])}, and a {self.style} chart shows at "
                f"most {_MOST_ROWS[self.style]:,} rows of {most_series}. How should they be grouped or narrowed?"
            )
        if self.style == "pie" and (any(str(value).startswith("-") for value in values) or not any(values)):
            raise SaysoError("A pie chart cannot show negative figures, or only zeros. Ask for a bar chart.")
        return {name: position for position, name in enumerate(table.header) if position}

    def _needs_sorting(self, table: Table) -> bool:
        """Dates and numbers go in their own order, along a line always, and otherwise unless the query gave one."""
        is_ordered = self.style != "line" and "ORDER BY" in table.answer.rpartition("\n")[2].upper()
        return not is_ordered and all(re.match(r"-?\d", cell_text(row[0])) for row in table.rows)

    def _path(self, rehearsal: Rehearsal, name: str) -> str:
        if not self.to or names_folder(rehearsal, self.to):
            return os.path.join(self.to or "", f"{name}.png")
        return self.to if extension_in(self.to) in ("png", "pdf") else f"{self.to}.png"


def _in_order(label: object) -> tuple[float, str]:
    return (label, "") if isinstance(label, int | float) else (0, str(label))
