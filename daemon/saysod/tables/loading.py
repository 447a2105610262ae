"""Puts each table of a file into DuckDB as it is written, every cell as text."""

import csv
import io
import itertools
import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import BinaryIO

import duckdb

from saysod.decoding import decode
from saysod.documents.model import Document, Role, Table
from saysod.documents.parsers import text as text_parser
from saysod.documents.parsers.formats import Flaw, Format
from saysod.tables.columns import Habits
from saysod.tables.layout import TOTAL_WORD, Sheet, find_sheets
from saysod.tables.model import Origin, literal

MAX_MEGABYTES = 200
MAX_UNTIDY_MEGABYTES = 60
MAX_COLUMNS = 500

_HEAD_BYTES = 2**15
_LARGE_BYTES = 2**20
_ROWS_FOR_HABITS = 100
_numbers = itertools.count()


@dataclass(frozen=True)
class RawTable:
    relation: str
    """Has the columns c0, c1 and so on."""
    row_number: str
    """SQL for the number that a spreadsheet shows beside a row."""
    sheet: Sheet
    habits: Habits


def load(connection: duckdb.DuckDBPyConnection, name: str, content: BinaryIO | Document) -> list[RawTable]:
    """Raises Flaw, and never returns nothing."""
    if isinstance(content, Document):
        tables = [_copy(connection, sheet, ".") for sheet in _sheets(name, content)]
    else:
        tables = _load_delimited(connection, name, content)
    if not tables:
        raise Flaw("holds no table with rows of data.")
    return tables


def _sheets(name: str, document: Document) -> Iterator[Sheet]:
    parts: dict[str | None, int] = {}
    for block in document.blocks:
        if isinstance(block, Table) and block.place.role is Role.BODY:
            if block.rows and len(block.rows[0]) > MAX_COLUMNS:
                raise Flaw(f"has more than the limit of {MAX_COLUMNS} columns.")
            for sheet in find_sheets(block, Origin(name, block.place.sheet, parts.get(block.place.sheet, 0) + 1)):
                parts[block.place.sheet] = sheet.origin.part
                if sheet.rows:
                    yield sheet


def _load_delimited(connection: duckdb.DuckDBPyConnection, name: str, file: BinaryIO) -> list[RawTable]:
    size = os.fstat(file.fileno()).st_size
    if size > MAX_MEGABYTES * 2**20:
        raise Flaw(f"is over the limit of {MAX_MEGABYTES} MB for a table. Split it.")
    head = os.pread(file.fileno(), _HEAD_BYTES, 0)
    sample = str(decode(head) or head.decode(errors="replace")).replace("\r", "\n")
    separator = text_parser.separator_of(sample)
    # Where commas part the cells, the decimal mark is hardly ever a comma too.
    mark = "." if separator == "," else None
    if size > _LARGE_BYTES and (table := _load_in_place(connection, name, file, head, separator, mark)):
        return [table]
    if size > MAX_UNTIDY_MEGABYTES * 2**20:
        raise Flaw(
            f"is over the limit of {MAX_UNTIDY_MEGABYTES} MB for a table with totals, uneven rows or an old encoding. "
            "Split it, or save it as plain rows in UTF-8."
        )
    file.seek(0)
    return [_copy(connection, sheet, mark) for sheet in _sheets(name, _parse(file.read()))]


def _parse(data: bytes) -> Document:
    # Without a byte order mark, the detector takes UTF-8 that is rich in € and £ for a code page.
    with suppress(UnicodeDecodeError):
        data = data.decode("utf-8-sig").encode("utf-8-sig")
    return text_parser.parse(io.BytesIO(data), Format.CSV)


def _load_in_place(
    connection: duckdb.DuckDBPyConnection, name: str, file: BinaryIO, head: bytes, separator: str, mark: str | None
) -> RawTable | None:
    """Many times faster than going through each row. None unless the file is a header and plain rows in UTF-8."""
    if b"\0" in head:
        return None
    document = _parse(head.rpartition(b"\n")[0])
    sheets = list(_sheets(name, document))
    if len(sheets) != 1 or (sheet := sheets[0]).notes:
        return None
    first = sheet.rows[0]
    # DuckDB insists on the exact count of cells, with any empty ones at the end.
    line = head.decode(errors="replace").splitlines()[first.number - 1]
    width = len(next(csv.reader([line], delimiter=separator), []))
    if width < len(first.cells):
        return None
    try:
        relation = _read_csv(connection, file.fileno(), width, separator, skip=first.number - 1)
    except duckdb.InvalidInputException:
        return None
    if _may_hold_extras(connection, relation, sheet):
        connection.execute(f"DROP TABLE {relation}")
        return None
    return RawTable(relation, f"rowid + {first.number}", sheet, _habits(sheet, mark))


def _may_hold_extras(connection: duckdb.DuckDBPyConnection, relation: str, sheet: Sheet) -> bool:
    """Totals, notes, empty rows or the header again. Only sparse rows and the last ones are searched for words."""
    cells = [f"c{position}" for position in sheet.names]
    empty = [f"{cell} IS NULL" for cell in cells]
    names_total = rf"regexp_matches(concat_ws(' ', {', '.join(cells)}), '\b({TOTAL_WORD})\b', 'i')"
    counts = f"SELECT count(*), least({', '.join(f'count({cell})' for cell in cells)}) FROM {relation}"
    ((count, filled),) = connection.execute(counts).fetchall()
    conditions = (
        f"rowid >= {count - 3} AND ({' OR '.join(empty[:2])} OR {names_total})",
        f"{cells[0]} = {literal(next(iter(sheet.names.values())))}",
        f"{filled} < {count} AND CASE WHEN {' OR '.join(empty)} THEN ({' AND '.join(empty)}) OR {names_total} END",
    )
    return any(connection.execute(f"SELECT 1 FROM {relation} WHERE {test} LIMIT 1").fetchall() for test in conditions)


def _copy(connection: duckdb.DuckDBPyConnection, sheet: Sheet, mark: str | None) -> RawTable:
    width = len(sheet.rows[0].cells)
    with open(os.memfd_create("table"), "w", encoding="utf-8", errors="replace", newline="") as copy:
        csv.writer(copy, lineterminator="\n").writerows([*row.cells, row.number] for row in sheet.rows)
        copy.flush()
        return RawTable(
            _read_csv(connection, copy.fileno(), width + 1, ",", 0), f"c{width}", sheet, _habits(sheet, mark)
        )


def _read_csv(connection: duckdb.DuckDBPyConnection, descriptor: int, width: int, separator: str, skip: int) -> str:
    relation = f"raw{next(_numbers)}"
    columns = ", ".join(f"c{position}: 'VARCHAR'" for position in range(width))
    connection.execute(
        f"""CREATE TABLE {relation} AS FROM read_csv('/proc/self/fd/{descriptor}', columns={{{columns}}}, delim=?,
            skip={skip}, quote='"', escape='"', header=false, auto_detect=false)""",
        [separator],
    )
    return relation


def _habits(sheet: Sheet, mark: str | None) -> Habits:
    return Habits.of((text for row in sheet.rows[:_ROWS_FOR_HABITS] for text in row.texts), mark)
