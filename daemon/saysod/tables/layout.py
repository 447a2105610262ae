"""Finds the header and the rows of data among titles, units, totals and footnotes."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from saysod.documents.model import Table, cell_text
from saysod.tables.cells import NO_VALUE, is_unit, is_value, plain, read_date, read_number
from saysod.tables.model import Origin
from saysod.wording import counted, listed

# DuckDB reads this pattern too.
TOTAL_WORD = r"(?:grand |sub-? ?)?total[esi]?|totaal|sum|summe|gesamt\w*|zwischensumme|insgesamt|suma|soma|somme"
_TOTAL = re.compile(rf"(?:{TOTAL_WORD}|average|mean|total general)\W*", re.IGNORECASE)
_TOTAL_OF = re.compile(rf"(?:{TOTAL_WORD})\b.*|.*\b(?:{TOTAL_WORD})\W*", re.IGNORECASE)
_YEAR = re.compile(r"(19|20)\d\d")
_ROWS_ABOVE_HEADER = 30
_TITLE_ROWS = 3


@dataclass(slots=True)
class Row:
    number: int
    cells: list[str | None]
    after_gap: bool

    @property
    def texts(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def has_values(self) -> bool:
        return any(map(is_value, self.texts))

    @property
    def could_head(self) -> bool:
        """Years and dates may name columns, though not the first."""
        first, *others = self.texts
        return not is_value(first) and all(not is_value(text) or _YEAR.fullmatch(text) for text in others)


@dataclass
class Sheet:
    origin: Origin
    title: str
    names: dict[int, str]
    """By position in a row."""
    rows: list[Row]
    header_row: int
    """The number of the first row that is as wide as the table."""
    notes: list[str] = field(default_factory=list)
    runs_on: bool = False
    """Some row goes on in the line below it."""


def find_sheets(table: Table, origin: Origin) -> Iterator[Sheet]:
    """One for each header, since a sheet may hold one table below another."""
    rows = _filled_rows(table)
    while rows:
        start, names = _header(rows, table)
        end = next((index for index in range(start + 1, len(rows) - 1) if _starts_anew(rows, index)), len(rows))
        title = " ".join(text for row in rows[: max(start - 1, 0)] for text in row.texts)
        above = [row for row in rows[max(start - 2, 0) : start] if len(row.texts) > max(2, len(names) - 1)]
        sheet = Sheet(origin, title, names, rows[start:end], (above[0] if above else rows[max(start - 1, 0)]).number)
        _drop_extras(sheet)
        yield sheet
        rows, origin = rows[end:], replace(origin, part=origin.part + 1)


def _filled_rows(table: Table) -> list[Row]:
    grid = [[cell_text(value).replace("\r", "").strip() or None for value in values] for values in table.rows]
    for merge in table.merges:
        # A label holds for each row that it covers. An amount counts once.
        if (label := grid[merge.top][merge.left]) and (_YEAR.fullmatch(label) or not read_number(label)):
            for cells in grid[merge.top : merge.bottom + 1]:
                cells[merge.left] = label
    return [
        Row(table.first_row + index, cells, index > 0 and not any(grid[index - 1]))
        for index, cells in enumerate(grid)
        if any(cells) and not (cells[0] or "").startswith("```")
    ]


def _header(rows: list[Row], table: Table) -> tuple[int, dict[int, str]]:
    """Where the data starts, and the columns' names."""
    top = rows[:_ROWS_ABOVE_HEADER]
    widest = max(len(row.texts) for row in top)
    wide = [index for index, row in enumerate(top) if len(row.texts) > widest / 2 or len(row.texts) > 2]
    at = wide[0]
    if widest == 1 and len(top) > 2 and top[1].after_gap and top[1].could_head and top[2].has_values:
        at = 1
    for index in wide[1:]:
        row, above = top[index], top[at:index]
        # Above the header there may be details of the export, as label and value, or names for groups of columns.
        wider = len(row.texts) > len(top[at].texts)
        is_set_apart = row.after_gap and not (len(above) > 1 and any(map(read_number, above[-1].texts)))
        follows_details = all(len(other.texts) <= 2 for other in above) and len(above) < 10 and (is_set_apart or wider)
        heads_values = index + 1 < len(rows) and rows[index + 1].has_values and _labels_values(row, rows[index + 1])
        if row.could_head and heads_values and (follows_details or (wider and len(above) == 1)):
            at = index
    head = top[at]
    is_data = not head.could_head and (at + 1 == len(rows) or not _labels_values(head, rows[at + 1]))
    if is_data and not (len(head.texts) > 2 and all(map(read_date, head.texts[1:]))):
        return at, _names([None] * len(head.cells), rows[at:], table)
    labels = head.cells
    if at and not head.after_gap and len(set(head.texts)) < len(head.texts):
        labels = _under_groups(top[at - 1].cells, labels)
    start = at + 1
    if start + 1 < len(rows) and rows[start + 1].has_values and _gives_units(rows[start]):
        start += 1
    return start, _names(labels, rows[start:], table)


def _gives_units(row: Row) -> bool:
    return all(is_unit(text) or text == "-" or text[0] + text[-1] in ("()", "[]") for text in row.texts)


def _labels_values(row: Row, below: Row) -> bool:
    """Whether words stand above all of the next row's numbers and dates, or years do."""
    above = [label for label, cell in zip(row.cells, below.cells, strict=True) if label and cell and is_value(cell)]
    return bool(above) and all(
        _YEAR.fullmatch(label) or not (is_value(label) or label.lower() in NO_VALUE or is_unit(label))
        for label in above
    )


def _starts_anew(rows: list[Row], index: int) -> bool:
    """After an empty row come perhaps a few titles, and then a header."""
    if not rows[index].after_gap or not rows[index - 1].has_values:
        return False
    width = len(rows[index - 1].texts)
    for row, below in pairwise(rows[index : index + _TITLE_ROWS + 2]):
        if row.has_values:
            break
        if len(row.texts) > max(1, min(2, width / 2)) and _labels_values(row, below):
            return True
    return False


def _under_groups(groups: Sequence[str | None], labels: Sequence[str | None]) -> list[str | None]:
    group, joined = "", []
    for above, label in zip(groups, labels, strict=True):
        group = above or group
        joined.append(f"{group} {label}" if label and labels.count(label) > 1 else label or above)
    return [*joined]


def _names(labels: Sequence[str | None], rows: list[Row], table: Table) -> dict[int, str]:
    names: dict[int, str] = {}
    for position, label in enumerate(labels):
        if label or any(row.cells[position] for row in rows):
            letters = table.cell_name(0, position).rstrip("0123456789")
            name = plain(label) if label else f"column {letters}"
            is_taken = name.casefold() in map(str.casefold, names.values())
            names[position] = f"{name} {letters}" if is_taken else name
    return names


def _drop_extras(sheet: Sheet) -> None:
    """Leaves the rows of data, and says which others there were."""
    rows, header = sheet.rows, [name.casefold() for name in sheet.names.values()]
    kept: list[Row] = []
    totals: list[Row] = []
    footnotes: list[Row] = []
    continued = since_total = 0
    end = len(rows)
    while end > 1 and len(header) > 1 and len(rows[end - 1].texts) == 1 and not rows[end - 1].has_values:
        end -= 1
        if rows[end].after_gap or _TOTAL.fullmatch(rows[end - 1].texts[0]):
            footnotes = rows[end:]
    rows = rows[: len(rows) - len(footnotes)]
    for index, row in enumerate(rows):
        texts = row.texts
        if texts[0].casefold() == header[0] and [text.casefold() for text in texts] == header:
            continue
        if kept and _is_total(row, kept, since_total, rows_below=len(rows) - index - 1):
            totals.append(row)
            since_total = len(kept)
        elif kept and len(texts) == 1 and _continues(row, kept[-1]):
            position = row.cells.index(texts[0])
            kept[-1].cells[position] = f"{kept[-1].cells[position]} {texts[0]}"
            continued += 1
        else:
            kept.append(row)
    sheet.rows, sheet.runs_on = kept, bool(continued)
    for left_out, why in ((totals, "totals"), (footnotes, "notes below the table")):
        if left_out:
            named = [f"row {row.number} ({plain(row.texts[0])[:30]})" for row in left_out]
            sheet.notes.append(f"Left out of {sheet.origin} as {why}: {listed(named)}.")
    if continued:
        sheet.notes.append(f"In {sheet.origin}, text that runs on was joined to {counted(continued, 'row')} above it.")


def _continues(row: Row, above: Row) -> bool:
    """Banks spread a description over two lines."""
    position = row.cells.index(row.texts[0])
    dated = bool(above.cells[0] and read_date(above.cells[0]))
    return dated and position > 0 and bool(above.cells[position]) and not row.has_values and not row.after_gap


def _is_total(row: Row, kept: list[Row], since_total: int, rows_below: int) -> bool:
    """A shop may be called Total, so the word alone is not enough."""
    texts = row.texts
    has_label = any(len(text) < 60 and _TOTAL_OF.fullmatch(text) for text in texts)
    if not has_label and rows_below > 2:
        return False
    words = [text for text in texts if not (read_number(text) or text.startswith("=") or text in NO_VALUE)]
    is_sparse = any(above and not cell for above, cell in zip(kept[-1].cells, row.cells, strict=True))
    if not words:
        is_formula = any(text.upper().startswith(("=SUM(", "=SUBTOTAL(")) for text in texts)
        return is_sparse and not rows_below and (is_formula or (len(kept) > 1 and _adds_up(row, kept)))
    if len(words) == 1 < len(texts) and _TOTAL.fullmatch(words[0]) and (is_sparse or rows_below <= 2):
        return True
    if not has_label or any(map(read_date, words)):
        return False
    above = kept[since_total:]
    return ((len(above) > 1 or is_sparse) and _adds_up(row, above)) or _adds_up(row, kept) or _sums(texts)


def _sums(texts: list[str]) -> bool:
    return any(re.match(r"=(SUM|SUBTOTAL)\((9,)?(\w+?)\d+:\3\d", text, re.IGNORECASE) for text in texts)


def _adds_up(row: Row, above: list[Row]) -> bool:
    for position, cell in enumerate(row.cells):
        if total := read_number(cell or ""):
            numbers = [number for other in above if (number := read_number(other.cells[position] or ""))]
            for mark, value in total.readings.items():
                if value and math.isclose(sum(part.readings.get(mark, 0) for part in numbers), value, abs_tol=0.011):
                    return True
    return False
