from contextlib import ExitStack

from saysod.documents.model import CellValue
from saysod.errors import Question
from saysod.gate.policy import Group
from saysod.selection.finder import Reach
from saysod.selection.kinds import kind_of
from saysod.selection.selector import Selector
from saysod.tables.model import Column, Kind, Outline, Rows, Source, cited, quoted
from saysod.verbs.agents.analysis_examples import TABLE_STATS
from saysod.verbs.agents.tabulating import spelt, tabulated
from saysod.verbs.documents.table_sources import call_engine, opened_sources
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Table
from saysod.verbs.verb import Verb
from saysod.wording import counted, listed

_FIGURES = {
    "Values": "count",
    "Minimum": "min",
    "Maximum": "max",
    "Mean": "avg",
    "Median": "median",
    "Std. deviation": "stddev_samp",
    "Sum": "sum",
}
_MOST_TABLES, _MOST_COLUMNS = 5, 30
_COMMONEST = 3

_Row = list[CellValue]


class TableStats(Verb):
    """Describe each column of a CSV file or workbook: its range, mean, median, spread, sum or commonest values."""

    verb = "table_stats"
    group = Group.DOCUMENTS
    examples = TABLE_STATS

    files: Selector = Selector(kind=["spreadsheet"])

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        entries = rehearsal.select(self.files, Reach(suits=lambda entry: kind_of(entry) == "spreadsheet"))
        if len(entries) > _MOST_TABLES:
            raise Question(f"That is {len(entries):,} files, and I describe at most {_MOST_TABLES}. Which of them?")
        with ExitStack() as opened:
            sources = opened_sources(rehearsal, entries, opened)
            outlines, flaws = call_engine(rehearsal, "outline", sources, "", False)
            described = [_described(rehearsal, sources, outline) for outline in outlines[:_MOST_TABLES]]
        for flaw in (*flaws, *(cited(outline.origins) for outline in outlines[_MOST_TABLES:])):
            rehearsal.note(f"Left out: {flaw}")
        rows = [row for own, _ in described for row in own]
        return Table(("Table", "Column", *_FIGURES), rows, "\n\n".join(text for _, text in described), entries)


def _described(rehearsal: Rehearsal, sources: list[Source], outline: Outline) -> tuple[list[_Row], str]:
    own = [source for source in sources if source[0] == outline.origins[0].file]

    def run(selection: str) -> Rows:
        result: Rows = call_engine(rehearsal, "run", own, f"SELECT {selection} FROM t", outline.origins)
        for note in (note for note in result.notes if note not in rehearsal.stage.notes):
            rehearsal.note(note)
        return result

    name, columns = cited(outline.origins), outline.columns[:_MOST_COLUMNS]
    if left_out := [column.name for column in outline.columns[_MOST_COLUMNS:]]:
        rehearsal.note(f"Left out, past the first {_MOST_COLUMNS} columns of {name}: {listed(left_out)}.")
    figures: list[_Row] = []
    others = []
    for done, column in enumerate(columns):
        rehearsal.progress.report("Working out statistics", done, len(columns))
        if column.kind is Kind.NUMBER:
            result = run(", ".join(f"{function}({quoted(column.name)})" for function in _FIGURES.values()))
            for row in result.rows:  # One for each currency or unit, which then comes first.
                unit = row[0] if len(row) > len(_FIGURES) else result.unit
                figures.append([f"{column.name} ({unit})" if unit else column.name, *row[-len(_FIGURES) :]])
        elif column.kind is Kind.DATE:
            first, last = run(f"min({quoted(column.name)}), max({quoted(column.name)})").rows[0][-2:]
            others.append(f"{column.name}: from {spelt(first)} to {spelt(last)}")
        else:
            others.append(_texts(column))
    count = sum(int(str(row[-1])) for row in run("count(*)").rows)
    lines = [f"{name}: {counted(count, 'row')}, {counted(len(outline.columns), 'column')}"]
    lines += [tabulated(("Column", *_FIGURES), figures)] if figures else []
    return [[name, *row] for row in figures], "\n".join([*lines, *others])


def _texts(column: Column) -> str:
    commonest = ", ".join(spelt(value)[:40] for value in column.common[:_COMMONEST])
    gaps = ", and some empty cells" * column.has_gaps
    return f"{column.name}: {counted(column.distinct, 'different value')}{gaps}. Commonest first: {commonest or '-'}"
