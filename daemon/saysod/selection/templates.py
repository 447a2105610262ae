"""Names made from templates such as "{year}/{kind}" or "Trip {n:02}"."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime

from saysod.errors import SaysoError
from saysod.selection import kinds
from saysod.selection.facts import Facts
from saysod.selection.names import stem_of
from saysod.selection.words import fold
from saysod.wording import listed
from saysod.workspace.stage import Stage
from saysod.workspace.tree import Entry

_PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_DATE_FORMATS = {
    **dict.fromkeys(("date", "taken", "modified", "today", "issued"), "%Y-%m-%d"),
    "year": "%Y",
    "month": "%m",
    "day": "%d",
}
_SIZE_BANDS = ((10**6, "Small"), (10**8, "Medium"), (float("inf"), "Large"))
_IN_WORDS = {
    "taken": "capture date",
    "word": "first word",
    "digits": "number",
    "issued": "issue date",
    "folder": "one fitting folder",
    "field": "such value",
}

FIELDS = ("sender", "issued", "total", "number")
"""Read from inside a document."""
PLACEHOLDERS = (
    "name",
    "n",
    "kind",
    "ext",
    "parent",
    "initial",
    "word",
    "digits",
    "size",
    "title",
    "folder",
    "field",
    *(_DATE_FORMATS | dict.fromkeys(FIELDS)),
)

Value = str | int | datetime | None
FieldReader = Callable[[Sequence[Entry], str], Mapping[Entry, Value]]
Given = Mapping[str, Mapping[Entry, Value]]
"""Values for some placeholders, which a verb has found in its own way."""


def placeholders_in(template: str) -> list[str]:
    return [found[1] for found in _PLACEHOLDER.finditer(template)]


def pattern_of(template: str) -> str:
    """A regular expression for the names that the template gives."""
    literals, names = (parts := _PLACEHOLDER.split(template))[::3], parts[1::3]
    samples = (datetime(2000, 1, 1).strftime(_DATE_FORMATS.get(name, "")) for name in names)
    fillings = [re.sub(r"\d", r"\\d", sample) or ".+?" for sample in samples]
    return "".join(re.escape(literal) + filling for literal, filling in zip(literals, [*fillings, ""], strict=True))


def check_template(template: str | None) -> str | None:
    for name, spec in _PLACEHOLDER.findall(template or ""):
        if name not in PLACEHOLDERS:
            raise ValueError(
                f"{{{name}}} is not a placeholder. There are: {' '.join(f'{{{p}}}' for p in PLACEHOLDERS)}"
            )
        form = r"0?\dd?" if name in ("n", "digits") else ".*%.*" if name in _DATE_FORMATS else ""
        if spec and not re.fullmatch(form, spec):
            raise ValueError(f"{{{name}}} cannot have the format {spec!r}; {{n:03}} and {{date:%Y%m%d}} are examples")
    return template


class Namer:
    def __init__(self, stage: Stage, facts: Facts, read_field: FieldReader, given: Given) -> None:
        self._stage = stage
        self._facts = facts
        self._read_field = read_field
        self._given = given

    def names(self, template: str, entries: Sequence[Entry], first: int = 1) -> dict[Entry, str]:
        """Files that lack a value for the template are left out, with a note, and take no number."""
        columns: dict[str, Mapping[Entry, Value]] = {}
        for name in sorted(set(placeholders_in(template)) - {"n"}):
            values = columns[name] = self._values(name, entries)
            if lacking := [entry.path for entry in entries if values[entry] is None]:
                what = _IN_WORDS.get(name, name)
                if len(lacking) == len(entries):
                    raise SaysoError(f"No {what} could be read from {listed(lacking, 3)}, so nothing was changed.")
                self._stage.notes.append(f"Left as it is, since no {what} could be read: {listed(lacking, 3)}.")
                entries = [entry for entry in entries if values[entry] is not None]
        return {
            entry: _fill(template, {"n": number} | {name: values[entry] for name, values in columns.items()})
            for number, entry in enumerate(entries, first)
        }

    def _values(self, name: str, entries: Sequence[Entry]) -> Mapping[Entry, Value]:
        if name in self._given:
            return self._given[name]
        if name in ("field", "folder"):
            raise SaysoError(f"{{{name}}} cannot be filled in here, so nothing was changed.")
        if name in FIELDS:
            return self._read_field(entries, name)
        if name == "title":
            return self._facts.titles(entries)
        if name == "taken":
            return self._facts.taken(entries)
        if name in ("date", "year", "month", "day"):
            return self._facts.dates(entries)
        workspace = self._stage.scope.workspace.rpartition("/")[2]
        readers: dict[str, Callable[[Entry], Value]] = {
            "name": stem_of,
            "kind": kinds.folder_for,
            "ext": lambda entry: kinds.extension_of(entry) or "other",
            "parent": lambda entry: (entry.parent and entry.parent.name.rpartition("/")[2]) or workspace,
            "initial": lambda entry: letter if (letter := fold(entry.name)[:1].upper()).isalpha() else "#",
            "word": _first_word_among(entries),
            "digits": lambda entry: int(found[0]) if (found := re.search(r"\d+", stem_of(entry))) else None,
            "size": lambda entry: next(band for limit, band in _SIZE_BANDS if self._stage.size(entry) < limit),
            "modified": self._facts.modified,
            "today": lambda _: datetime.now(),
        }
        return {entry: readers[name](entry) for entry in entries}


def _first_word_among(entries: Sequence[Entry]) -> Callable[[Entry], Value]:
    """Where most names are like "Ashby_quote", "price list" does not follow the scheme."""
    starts = {entry: found for entry in entries if (found := re.match(r"([^\W_]+)( - |[ _-])", entry.name))}
    marked = {entry: found for entry, found in starts.items() if found[2] != " "}
    fitting = marked if 2 * len(marked) > len(starts) else starts
    return lambda entry: fitting[entry][1] if entry in fitting else None


def _fill(template: str, values: Mapping[str, Value]) -> str:
    def spell(found: re.Match[str]) -> str:
        value = values[found[1]]
        if isinstance(value, datetime):
            return value.strftime(found[2] or _DATE_FORMATS.get(found[1], "%Y-%m-%d"))
        # A file's name or text must not be able to steer the path.
        text = re.sub(r"[/\0]", "-", value if isinstance(value, str) else format(value, found[2] or ""))
        return f"_{text}" if text in (".", "..", "~") else text

    return _PLACEHOLDER.sub(spell, template)
