"""Runs one SELECT on the selected files. These functions are called in the child process."""

import json
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Any

import duckdb

from saysod.documents.model import CellValue, UnreadableDocument, cell_text
from saysod.documents.parsers.formats import Flaw
from saysod.errors import Question, SaysoError
from saysod.tables.loading import RawTable, load
from saysod.tables.matching import matches_in
from saysod.tables.model import BadQuery, Column, Kind, Origin, Outline, Rows, Source, cited, quoted
from saysod.tables.view import View, unit_column
from saysod.wording import listed

MAX_RESULT_ROWS = 200_000

_SETTINGS: dict[str, Any] = {
    "memory_limit": "800MB",
    "temp_directory": "",
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
}
_BY_ITSELF = "Each currency or unit is worked out by itself."
_COMMON_VALUES = 12
_MOST_VALUES_MATCHED = 50_000


@dataclass(frozen=True)
class _Database:
    connection: duckdb.DuckDBPyConnection
    tables: list[RawTable]
    flaws: list[str]


def outline(sources: Sequence[Source], question: str, across_files: bool) -> tuple[list[Outline], list[str]]:
    """Each table that could be queried, and a sentence for each file that holds none."""
    with _opened(sources) as database:
        groups = _alike(database.tables, across_files)
        return [_outline(database.connection, group, question) for group in groups], database.flaws


def run(sources: Sequence[Source], sql: str, origins: Sequence[Origin] = (), sheet: str | None = None) -> Rows:
    """`t` is made of `origins`, or else of the tables that have the columns which the SQL names."""
    with _opened(sources) as database:
        connection = database.connection
        nodes = list(_nodes(_parse(connection, sql)))
        named = {node["column_names"][-1].casefold() for node in nodes if node.get("class") == "COLUMN_REF"}
        tables = [table for table in database.tables if table.sheet.origin in origins]
        tables = tables or _choose(database.tables, named, sheet)
        names = tables[0].sheet.names.values()
        used = [name for name in names if name.casefold() in named]
        view = View(connection, tables, used, names if any(node.get("class") == "STAR" for node in nodes) else ())
        view.create()
        try:
            header, rows = _in_each_unit(view, sql)
        except duckdb.OutOfMemoryException:
            raise
        except duckdb.Error as error:
            raise BadQuery(
                f"The query failed: {_first_line(error)} The columns of t are {listed([*names], 20)}."
            ) from error
        chosen = [table.sheet.origin for table in tables]
        notes = [*_left_out(database, chosen), *view.notes]
        numeric = [name for name in used if view.kinds[name] is Kind.NUMBER]
        units = view.units.get(numeric[0], set()) if len(numeric) == 1 else set()
        return Rows(header, rows, chosen, notes, units.pop() if len(units) == 1 else "", _BY_ITSELF in notes)


@contextmanager
def _opened(sources: Sequence[Source]) -> Iterator[_Database]:
    """Once the files are in memory, the database is cut off from everything else, for good."""
    with duckdb.connect(config=_SETTINGS) as connection:
        database = _Database(connection, [], [])
        try:
            for name, content in sources:
                try:
                    database.tables.extend(load(connection, name, content))
                except Flaw as flaw:
                    database.flaws.append(f"{name} {flaw}")
            if not database.tables:
                raise UnreadableDocument(" ".join(database.flaws))
            connection.execute("SET enable_external_access = false; SET lock_configuration = true")
            yield database
        except duckdb.OutOfMemoryException as error:
            raise SaysoError(f"That needs more than the limit of {_SETTINGS['memory_limit']} of memory.") from error


def _left_out(database: _Database, chosen: Sequence[Origin]) -> Iterator[str]:
    yield from (f"Left out: {flaw}" for flaw in database.flaws)
    if files := {table.sheet.origin.file for table in database.tables} - {origin.file for origin in chosen}:
        yield f"Left out for having other columns: {listed(sorted(files))}."
    for sheet in (table.sheet for table in database.tables if table.sheet.origin not in chosen):
        if any((origin.file, origin.sheet) == (sheet.origin.file, sheet.origin.sheet) for origin in chosen):
            yield f"Left out for having a header of its own: {sheet.origin}, from row {sheet.rows[0].number}."


def _parse(connection: duckdb.DuckDBPyConnection, sql: str) -> Any:
    """DuckDB serialises nothing but SELECT statements."""
    tree = json.loads(connection.execute("SELECT json_serialize_sql(?::VARCHAR)", [sql]).fetchall()[0][0])
    if tree.get("error_type") == "parser":
        raise BadQuery(f"The query is not valid SQL: {_first_line(tree['error_message'])}")
    if tree["error"] or [statement.type for statement in connection.extract_statements(sql)] != [
        duckdb.StatementType.SELECT
    ]:
        raise BadQuery("A query is one SELECT statement on the table t, so this was not run.")
    return tree


def _nodes(tree: Any) -> Iterator[dict[str, Any]]:
    if isinstance(tree, dict):
        yield tree
    for branch in tree.values() if isinstance(tree, dict) else tree if isinstance(tree, list) else ():
        yield from _nodes(branch)


def _first_line(error: object) -> str:
    return str(error).partition("\n")[0][:300].rstrip(".!") + "."


def _columns(table: RawTable) -> frozenset[str]:
    return frozenset(name.casefold() for name in table.sheet.names.values())


def _alike(tables: Sequence[RawTable], across_files: bool) -> list[list[RawTable]]:
    groups: dict[object, list[RawTable]] = {}
    for table in tables:
        origin = table.sheet.origin
        groups.setdefault((_columns(table), origin.part, across_files or origin.file), []).append(table)
    return list(groups.values())


def _is_called(origin: Origin, said: str) -> bool:
    part = f"table {origin.part}"
    return said.casefold() in (part, f"{origin.sheet}, {part}".casefold(), (origin.sheet or "").casefold())


def _choose(tables: Sequence[RawTable], named: set[str], sheet: str | None) -> list[RawTable]:
    places = [table.sheet.origin for table in tables]
    if sheet:
        tables = [table for table in tables if _is_called(table.sheet.origin, sheet)]
        if not tables:
            raise Question(f"There is no sheet {sheet} with a table. I found {cited(places)}.")
    most = max(len(named & _columns(table)) for table in tables)
    groups = _alike([table for table in tables if len(named & _columns(table)) == most], across_files=True)
    if len(groups) > 1:
        choices = "; ".join(cited([table.sheet.origin for table in group]) for group in groups[:8])
        raise Question(f"Which table is t? There are: {choices}. Name one file, or a sheet.")
    return groups[0]


def _in_each_unit(view: View, sql: str) -> tuple[list[str], list[list[CellValue]]]:
    """Currencies are never added or compared: where they differ, the query runs once for each."""
    connection = view.connection
    hidden = ", ".join(map(unit_column, view.units))
    columns = f"* EXCLUDE ({hidden})" if hidden else "*"
    keys = [unit_column(name) for name, units in view.units.items() if len(units) > 1]
    label = "Unit"
    if any(view.kinds[name] is Kind.NUMBER for name in view.used) and (currency := view.currency_column()):
        keys, label = [f"upper(trim({quoted(currency)}))", *keys], currency
    if not keys:
        connection.execute(f"CREATE VIEW t AS SELECT {columns} FROM whole")
        return _fetch(connection, sql)
    key = f"concat_ws(' ', {', '.join(keys)})"
    results: list[list[CellValue]] = []
    for (unit,) in connection.execute(f"SELECT DISTINCT {key} FROM whole ORDER BY 1").fetchall():
        connection.execute(f"CREATE OR REPLACE TABLE t AS SELECT {columns} FROM whole WHERE {key} = ?", [unit])
        header, rows = _fetch(connection, sql)
        extra = [] if label in header else [unit or "none given"]
        results += [[*extra, *row] for row in rows if any(value is not None for value in row)]
    view.notes.append(_BY_ITSELF)
    return [label] * len(extra) + header, results


def _fetch(connection: duckdb.DuckDBPyConnection, sql: str) -> tuple[list[str], list[list[CellValue]]]:
    cursor = connection.execute(sql)
    header = [column[0] for column in cursor.description]
    rows = cursor.fetchmany(MAX_RESULT_ROWS + 1)
    if len(rows) > MAX_RESULT_ROWS:
        raise SaysoError(f"The result has more than the limit of {MAX_RESULT_ROWS:,} rows. Ask for fewer.")
    return header, [[_cell(value) for value in row] for row in rows]


def _cell(value: object) -> CellValue:
    if isinstance(value, float | Decimal):
        # The last digits of a long sum are binary noise.
        return float(f"{value:.14g}") if math.isfinite(value) else None
    return value if value is None or isinstance(value, str | int | date) else str(value)


def _outline(connection: duckdb.DuckDBPyConnection, tables: list[RawTable], question: str) -> Outline:
    view = View(connection, tables, (), tables[0].sheet.names.values(), unifies_shown=True)
    view.create()
    connection.execute("CREATE OR REPLACE TABLE typed AS FROM whole")
    ((row_count,),) = connection.execute("SELECT count(*) FROM typed").fetchall()
    columns = []
    for name, kind in view.kinds.items():
        counts = f"SELECT {quoted(name)}, count(*), min(rowid) FROM typed WHERE {quoted(name)} NOT NULL GROUP BY 1"
        ((distinct, filled),) = connection.execute(f"SELECT count(*), sum(#2) FROM ({counts})").fetchall()
        most = _MOST_VALUES_MATCHED if kind is Kind.TEXT else _COMMON_VALUES
        rows = connection.execute(f"{counts} ORDER BY 2 DESC, 3 LIMIT {most}").fetchall()
        values = [cell_text(_cell(row[0])) for row in rows]
        matches = matches_in(values, question) if kind is Kind.TEXT else []
        traits = distinct, filled != row_count
        columns.append(Column(name, kind, values[:_COMMON_VALUES], *traits, matches, distinct == row_count))
    return Outline([table.sheet.origin for table in tables], tables[0].sheet.title, columns)
