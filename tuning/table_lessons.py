"""Questions about tables, labelled from the queries that go with them. docs/tables.md shows the notation."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from saysod.tables.labels import FIGURES, PERIODS
from saysod.tables.model import Column, Kind

MANY_VALUES = 50

_COLUMN = r"\[([^\]]+)\]"
_QUERY = re.compile(
    r"(?P<figures>.+?)(?: per (?P<keys>(?:\w+ )?\[.+?))?"
    r"(?: having (?:repeats|(?P<sign>[<>=]+) \"(?P<having>[^\"]+)\"))?"
    r"(?: (?P<end>highest|lowest)(?: \"(?P<limit>[^\"]+)\")?)?(?: where (?P<conditions>\[.+))?"
)


_STATES = {"= 0": "zero", "> 0": "positive", "< 0": "negative"} | {
    state: state for state in ("empty", "filled", "past", "future")
}


@dataclass
class TableLesson:
    question: str
    columns: list[Column]
    traits: set[str] = field(default_factory=set)
    of_columns: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    """Roles, by the column's name."""
    of_values: dict[tuple[str, str], str] = field(default_factory=dict)
    """A role, by the column's name and the value."""
    of_words: list[tuple[str, str]] = field(default_factory=list)
    """Roles, each with the words that play it."""


def written_in(text: str) -> Iterator[tuple[str, str, str]]:
    """Each question and its query, after the outline of their table."""
    for outline, questions in re.findall(r"^@ (.+)\n((?:[^@].*\n?)*)", text, re.MULTILINE):
        yield from ((outline, *pair) for pair in re.findall(r"^(\S.*)\n  (.+)$", questions, re.MULTILINE))


def labelled(outline: str, question: str, query: str) -> TableLesson:
    """Raises ValueError for a query that does not fit its question and table."""
    lesson = TableLesson(question, [_column(*part.partition(": ")[::2]) for part in outline.split(" | ")])
    parts = _whole(_QUERY, query)
    for figure in _split(parts["figures"]):
        _add_figure(lesson, figure)
    for key in _split(parts["keys"] or ""):
        period, name = _whole(rf"(?:({'|'.join(PERIODS)}) )?{_COLUMN}", key).groups()
        lesson.of_columns[name].add("key")
        lesson.traits.update(filter(None, [period]))
    for condition in re.split(r" & (?=\[)", parts["conditions"]) if parts["conditions"] else ():
        _add_condition(lesson, *_whole(rf"{_COLUMN} (.+)", condition).groups())
    if parts["keys"]:
        lesson.traits = lesson.traits - {"rows", "value"} | {"top" if parts["end"] else "each"}
    elif parts["end"]:
        lesson.traits = lesson.traits - {"rows", "value"} | {"ranked"}
    elif lesson.traits.isdisjoint(("rows", "value")):
        lesson.traits.add("one")
    lesson.traits.update(filter(None, [parts["end"], "repeats" * (" having repeats" in query)]))
    said = ("limit", parts["limit"]), ("having", parts["having"]), (parts["sign"], parts["having"])
    lesson.of_words += [(role, words) for role, words in said if words]
    _check(lesson)
    return lesson


def _column(name: str, values: str) -> Column:
    listed = [value for value in values.split("; ") if value != "..."]
    kind = Kind.TEXT
    if re.fullmatch(r"\d{4}-\d\d-\d\d.{0,9}", values):
        kind = Kind.DATE
    elif re.fullmatch(r"-?[\d.,]+", values):
        kind = Kind.NUMBER
    return Column(name, kind, listed, MANY_VALUES if values.endswith("...") else len(listed), has_gaps=False)


def _add_figure(lesson: TableLesson, text: str) -> None:
    pattern = rf"({'|'.join(FIGURES)}|rows|value)((?: (?:[-+*/] )?{_COLUMN})*)(?: (\* )?\"([^\"]+)\")?"
    figure, amount, _, is_a_rate, factor = _whole(pattern, text).groups()
    signs = set(re.findall(r"\] ([-+*/]) \[", amount))
    lesson.traits |= {figure, *signs, *["rate"] * bool(is_a_rate)}
    for position, name in enumerate(re.findall(_COLUMN, amount)):
        is_second = position and (figure == "weighted" or signs & set("-/"))
        lesson.of_columns[name].add("counted" if figure == "distinct" else "second" if is_second else "amount")
    lesson.of_words += [("factor", factor)] if factor else []


def _add_condition(lesson: TableLesson, name: str, test: str) -> None:
    roles = lesson.of_columns[name]
    column = next((column for column in lesson.columns if column.name == name), None)
    is_text = column and column.kind is Kind.TEXT
    if test in _STATES and not (is_text and test == "= 0"):
        roles.add(_STATES[test])
    elif found := re.fullmatch(rf"([<>])=? {_COLUMN}", test):
        own, others = ("greater", "lesser") if found[1] == ">" else ("lesser", "greater")
        roles.add(own)
        lesson.of_columns[found[2]].add(others)
    elif not is_text and (found := re.fullmatch(r'(when|[<>]=?|=) "([^"]+)"', test)):
        roles.add("dated" if found[1] == "when" else "bounded")
        lesson.of_words.append((found[1], found[2]))
    elif column and is_text:
        sign, listed = _whole(r"(!?=) (.+)", test).groups()
        if not (values := set(listed.split("; "))) <= set(column.common):
            raise ValueError(f"{name} does not list {listed}")
        if sign == "!=" and column.distinct == 2:
            sign, values = "=", set(column.common) - values
        roles.add("picked")
        lesson.of_values |= {(name, value): "wanted" if sign == "=" else "unwanted" for value in values}
    else:
        raise ValueError(f"cannot read [{name}] {test}")


def _check(lesson: TableLesson) -> None:
    kinds = {column.name: column.kind for column in lesson.columns}
    for name, roles in lesson.of_columns.items():
        if name not in kinds:
            raise ValueError(f"there is no column {name}")
        if kinds[name] is Kind.TEXT and roles & {"amount", "second"}:
            raise ValueError(f"{name} is a column of text")
    for _, words in lesson.of_words:
        if words not in lesson.question:
            raise ValueError(f'"{words}" is not in the question')


def _split(text: str) -> list[str]:
    return re.split(r", (?![^\[]*\])", text) if text else []


def _whole(pattern: str | re.Pattern[str], text: str) -> re.Match[str]:
    if not (found := re.fullmatch(pattern, text)):
        raise ValueError(f"cannot read {text}")
    return found
