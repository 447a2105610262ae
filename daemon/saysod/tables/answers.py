"""A query's result in words: the figure first, then where it comes from."""

import re
from collections.abc import Sequence

from saysod.documents.model import CellValue, cell_text
from saysod.tables.model import Rows
from saysod.wording import counted

_MOST_LINES = 30
_MOST_CELLS = 90
_LONGEST_CELL = 60
_FUNCTIONS = {
    r"\(*count_star\(\) \* 100\.0.*": "Percentage of rows",
    r"count_star\(\)": "Count of rows",
    r"count\(DISTINCT (.*)\)": r"Count of different \1",
    r"count\((.*)\)": r"Count of \1",
    r"sum\((.*)\)": r"Sum of \1",
    r"avg\((.*)\)": r"Average of \1",
    r"weighted_avg\((.*), (.*)\)": r"Average of \1, weighted by \2",
    r"\(max\((.*)\) - min\(.*\)\)": r"Highest minus lowest of \1",
    r"median\((.*)\)": r"Median of \1",
    r"min\((.*)\)": r"Minimum of \1",
    r"max\((.*)\)": r"Maximum of \1",
    r"strftime\(.*'%Y-%m'\)": "Month",
    r"strftime\(.*'%G-W%V'\)": "Week",
    r"dayname\(.*\)": "Day",
    r"year\(.*\)": "Year",
    r"quarter\(.*\)": "Quarter",
}


def heading(name: str) -> str:
    """DuckDB names a computed column by its SQL."""
    bare = name.replace('"', "")
    for pattern, words in _FUNCTIONS.items():
        found = re.fullmatch(pattern, bare)
        if found and not (found.groups() and re.search(r"\w\(", found[1])):
            return re.sub(r" of \((.*)\)$", r" of \1", found.expand(words))
    return bare


def describe(result: Rows) -> str:
    if result.is_empty:
        return "No rows fit."
    header = [heading(name) for name in result.header]
    # A year or an order number takes no thousands marks.
    figures = [" of " in name and name not in result.header for name in header]
    units = [result.unit * (is_figure and "Count" not in name) for name, is_figure in zip(header, figures, strict=True)]
    most = min(_MOST_LINES, max(3, _MOST_CELLS // len(header)))
    rows = [list(map(_spelt, row, figures, units)) for row in result.rows[:most]]
    if len(result.rows) == 1:
        return _single(header, rows[0])
    lines = [": ".join(row) if len(row) == 2 else " | ".join(row) for row in rows]
    if len(result.rows) > most:
        lines.append(f"and {len(result.rows) - most:,} more. Save the result to see them all.")
    match result.rows:
        case [[_, int() | float() as one], [_, int() | float() as other]] if figures[1] and not result.has_units:
            lines.append(f"Difference: {_spelt(round(abs(one - other), 10), True, units[1])}")
    if len(header) == 2:
        return "\n".join([f"{header[1]} by {header[0]}:", *lines])
    return "\n".join([f"{counted(len(result.rows), 'row')}: {' | '.join(header)}", *lines])


def _single(header: Sequence[str], cells: Sequence[str]) -> str:
    if len(cells) == 2 and " of " not in header[0]:
        return f"{cells[0]}: {cells[1]} ({header[1]})"
    return ", ".join(f"{cell} ({name})" for name, cell in zip(header, cells, strict=True) if cell != "-")


def _spelt(value: CellValue, is_figure: bool, unit: str) -> str:
    if isinstance(value, float):
        text = f"{value:,.2f}" if abs(value) >= 1 or round(value, 2) == value else f"{value:.4g}"
        text = f"{value:,}" if round(value, 4) == value != round(value, 2) else text
    elif isinstance(value, int) and is_figure:
        text = f"{value:,}"
    else:
        text = " ".join(cell_text(value).split()) or "-"
        text = text if len(text) <= _LONGEST_CELL else f"{text[: _LONGEST_CELL - 1]}…"
    return f"{text} {unit}" if unit and value is not None else text
