"""The table `t`: raw tables with the same columns, one below the other, with numbers and dates typed."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime

import duckdb

from saysod.errors import Question
from saysod.tables.cells import is_currency
from saysod.tables.columns import Meaning, interpret, may_hold_serial_dates
from saysod.tables.loading import RawTable
from saysod.tables.model import Kind, literal, quoted
from saysod.wording import listed, valid_unicode

# Three decimals might be thousands, and a leading zero makes a code.
_PLAIN_NUMBER = r"-?(0|[1-9]\d{0,14})(\.(\d\d?|\d{4,}))?"
_NAMED_ROWS = 3


@dataclass
class View:
    """Typing costs time, so it is done only for the columns that are `used` or `shown`.

    A column that is only shown stays text unless each of its cells is clear.
    """

    connection: duckdb.DuckDBPyConnection
    tables: Sequence[RawTable]
    used: Collection[str]
    shown: Collection[str]
    unifies_shown: bool = False
    """Whether "north" becomes "North" even in a column that is only shown."""
    kinds: dict[str, Kind] = field(default_factory=dict)
    units: dict[str, set[str]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def create(self) -> None:
        """Makes the view `whole`: the columns, and `unit_column(name)` for each used one that names units."""
        names = {name.casefold(): name for name in self.tables[0].sheet.names.values()}
        selects = []
        for table in self.tables:
            self.notes += table.sheet.notes
            items: list[str] = []
            joins: list[str] = []
            for position, spelt in table.sheet.names.items():
                self._add(table, f"c{position}", names[spelt.casefold()], items, joins)
            for label in ("file", "sheet"):
                if label not in names and len({getattr(other.sheet.origin, label) for other in self.tables}) > 1:
                    text = valid_unicode(getattr(table.sheet.origin, label) or "")
                    items.append(f"{literal(text)} AS {label}")
                    self.kinds[label] = Kind.TEXT
            # A join keeps no order.
            order = f"ORDER BY {table.relation}.rowid" * bool(joins)
            selects.append(f"(SELECT {', '.join(items)} FROM {table.relation} {' '.join(joins)} {order})")
        self.connection.execute(f"CREATE OR REPLACE VIEW whole AS {' UNION ALL BY NAME '.join(selects)}")

    def currency_column(self) -> str | None:
        """One that says which currency each row is in, if they differ."""
        for table in self.tables[:1]:
            for position, name in table.sheet.names.items():
                if all(is_currency(cell) for row in table.sheet.rows[:50] if (cell := row.cells[position])):
                    found = self.connection.execute(
                        f"SELECT DISTINCT upper(trim({quoted(name)}::VARCHAR)) FROM whole LIMIT 200"
                    )
                    if sum(is_currency(code or "") for (code,) in found.fetchall()) > 1:
                        return name
        return None

    def _add(self, table: RawTable, cell: str, name: str, items: list[str], joins: list[str]) -> None:
        value, kind = cell, Kind.TEXT
        if name not in self.used and name not in self.shown:
            pass
        elif number_type := self._plain_number_type(table, cell, name):
            value, kind = f"{cell}::{number_type}", Kind.NUMBER
        else:
            query = f"""SELECT {cell}, count(*) FROM {table.relation} WHERE {cell} NOT NULL
                        GROUP BY 1 ORDER BY 2 DESC, min(rowid)"""
            counts = dict(self.connection.execute(query).fetchall())
            meaning = interpret(name, counts, table.habits)
            kind = meaning.kind
            unread = [text for text in counts if text not in meaning.values] if kind is not Kind.TEXT else []
            if name in self.used:
                self._report(table, cell, name, meaning, unread)
            is_clear = not unread and len(set(meaning.units.values())) < 2
            if meaning.values and (name in self.used or (self.unifies_shown if kind is Kind.TEXT else is_clear)):
                lookup = self._lookup(f"{table.relation}_{cell}", meaning)
                joins.append(f"LEFT JOIN {lookup} ON {cell} = {lookup}.spelt")
                value = f"coalesce({lookup}.meant, {cell})" if kind is Kind.TEXT else f"{lookup}.meant"
                if meaning.units and name in self.used:
                    self.units.setdefault(name, set()).update(meaning.units.values())
                    items.append(f"{lookup}.unit AS {unit_column(name)}")
        if self.kinds.get(name, Kind.TEXT) is Kind.TEXT:
            self.kinds[name] = kind
        items.append(f"{value} AS {quoted(name)}")

    def _plain_number_type(self, table: RawTable, cell: str, name: str) -> str | None:
        """Spares a long column of ordinary numbers the way through Python."""
        others = f"SELECT 1 FROM {table.relation} WHERE NOT regexp_full_match({cell}, '{_PLAIN_NUMBER}') LIMIT 1"
        if may_hold_serial_dates(name) or self.connection.execute(others).fetchall():
            return None
        decimals = f"SELECT 1 FROM {table.relation} WHERE contains({cell}, '.') LIMIT 1"
        return "DOUBLE" if self.connection.execute(decimals).fetchall() else "BIGINT"

    def _lookup(self, relation: str, meaning: Meaning) -> str:
        first = next(iter(meaning.values.values()))
        types = {str: "VARCHAR", int: "BIGINT", float: "DOUBLE", datetime: "TIMESTAMP"}
        shape = [{"spelt": "VARCHAR", "meant": types.get(type(first), "DATE"), "unit": "VARCHAR"}]
        rows = [
            {"spelt": text, "meant": value, "unit": meaning.units.get(text)} for text, value in meaning.values.items()
        ]
        query = f"SELECT unnest(from_json(?, '{json.dumps(shape)}'), recursive := true)"
        self.connection.execute(f"CREATE OR REPLACE TABLE {relation} AS {query}", [json.dumps(rows, default=str)])
        return relation

    def _report(self, table: RawTable, cell: str, name: str, meaning: Meaning, unread: list[str]) -> None:
        def places(texts: list[str]) -> list[str]:
            query = f"SELECT {table.row_number}, {cell} FROM {table.relation} WHERE {cell} IN (SELECT unnest(?))"
            rows = self.connection.execute(f"{query} ORDER BY rowid", [texts]).fetchall()
            return [f'"{text[:60]}" in row {number}' for number, text in rows]

        origin = table.sheet.origin
        if meaning.doubt:
            text, why = meaning.doubt
            raise Question(f"I cannot use the column {name} of {origin}: {places([text])[0]} {why}.")
        if unread:
            cells = listed(places(unread), _NAMED_ROWS)
            self.notes.append(f"Left out of the column {name} of {origin}, as no {meaning.kind}: {cells}.")
        if meaning.kind is Kind.TEXT:
            pairs = [f'"{text}" as "{meant}"' for text, meant in meaning.values.items() if text.strip() != meant]
            if pairs:
                self.notes.append(f"In {origin}, I read {listed(pairs, _NAMED_ROWS)}.")


def unit_column(name: str) -> str:
    return quoted(f"unit of {name}")
