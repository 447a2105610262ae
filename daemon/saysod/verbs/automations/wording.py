"""A rule in plain words. They are made from its calls, so they say what it does rather than what was asked."""

import os
import re
from collections.abc import Sequence
from typing import Any

from saysod.selection.kinds import KINDS
from saysod.selection.selector import Selector
from saysod.verbs.verb import Verb
from saysod.wording import listed

_ALL = 1000
_KINDS = {"pdf": "PDFs", "word": "Word files"} | {kind: f"{kind} files" for kind in ("audio", "text", "code")}
_CONDITIONS = {
    "named": "with {} in the name or heading",
    "starts": "whose name starts with {}",
    "ends": "whose name ends in {}",
    "containing": "that mention {}",
    "lacking": "that do not mention {}",
    "listed": "that are listed in {}",
    "unlisted": "that are not listed in {}",
    "paired": "that have a {} file of the same name",
    "unpaired": "that have no {} file of the same name",
    "larger": "larger than {}",
    "smaller": "smaller than {}",
    "older": "older than {}",
    "newer": "newer than {}",
    "during": "from {}",
    "before": "from before {}",
    "after": "from after {}",
    "since": "from {} or later",
    "until": "from {} or earlier",
    "duplicate": "that are duplicates",
    "empty": "that are empty",
    "hidden": "that are hidden",
    **{rank: f"(only the {{}} {rank})" for rank in ("newest", "oldest", "largest", "smallest")},
    "but": "(all but the {})",
    "keep": "(keeping {} of those)",
    "skip": "(except {})",
}
_QUOTED = {"named", "starts", "ends", "containing", "lacking", "skip"}
_OPENINGS = {
    "trash": "move {} to the Trash",
    "delete": "delete {} for good",
    "organise": "sort {}",
    "unzip": "unpack {}",
    "merge_pdfs": "merge {}",
    "split_pdf": "split {}",
    "replace_text": "edit {}",
    "append": "add to {}",
    "total_invoices": "total {}",
    "run_script": "run {}",
    "empty_trash": "empty the Trash for good",
    "make_folder": "make the folder",
    "save": "save the result",
}
_ARGUMENTS = {
    "to": "to {}",
    "into": "into {}",
    "by": "by {}",
    "format": "to {} format",
    "name": 'as "{}"',
    "path": "{}",
    "nested": "with their subfolders",
    "command": "`{}`",
    "prefix": 'by putting "{}" in front',
    "suffix": 'by putting "{}" at the end',
    "remove": 'by taking out "{}"',
    "drop": "by taking out {}",
    "old": 'by changing "{}"',
    "new": 'to "{}"',
    "case": "in {} case",
    "ext": "to end in .{}",
    "text": 'the text "{}"',
}
_PLACEHOLDERS = {
    "ext": "extension",
    "n": "number",
    "issued": "issue date",
    "taken": "capture date",
    "today": "that day",
}


def arrival(selectors: Sequence[Selector], workspace: str) -> str:
    places = dict.fromkeys(_place(each) or os.path.basename(workspace) + _depth(each) for each in selectors)
    return f"Whenever files land in {listed(list(places), _ALL, 'or')}"


def steps(plan: Sequence[Verb], with_folders: bool) -> str:
    return ", then ".join(_step(step, with_folders) for step in plan)


def _step(step: Verb, with_folders: bool) -> str:
    selector = getattr(step, "files", None)
    files = _files(selector, with_folders) if isinstance(selector, Selector) else ""
    arguments = step.model_dump(exclude_defaults=True, exclude={"files", "request", "question"})
    if step.verb == "organise":
        arguments = dict(sorted(({"by": "{kind}"} | arguments).items(), reverse=True))
    opening = _OPENINGS.get(step.verb, f"{step.verb.replace('_', ' ')} {{}}").format(files).strip()
    return " ".join([opening, *(_argument(name, value) for name, value in arguments.items())])


def _argument(name: str, value: Any) -> str:
    said = listed(list(map(str, value)), _ALL) if isinstance(value, list) else str(value)
    if name in ("by", "to", "name", "prefix", "suffix"):
        spelling = "{}" if name == "by" else "<{}>"
        said = re.sub(r"\{(\w+)[^{}]*\}", lambda found: spelling.format(_PLACEHOLDERS.get(found[1], found[1])), said)
    return _ARGUMENTS.get(name, f"({name}: {{}})").format("the top folder" if said == "." and name == "to" else said)


def _files(selector: Selector, with_folder: bool) -> str:
    kinds = [_KINDS.get(kind, f"{kind}s") if kind in KINDS else f".{kind.lstrip('*.')} files" for kind in selector.kind]
    earlier = "the originals" if selector.originals else "them"
    names = [earlier] if selector.previous else [*selector.paths, *selector.described]
    parts = [listed(names, _ALL) or listed(kinds, _ALL) or ("files" if selector.narrows else "all files")]
    if names and kinds:
        parts.append(f"(only {listed(kinds, _ALL)})")
    if with_folder and (selector.inside or selector.deep):
        parts.append(f"in {_place(selector) or 'the folder' + _depth(selector)}")
    for name, phrase in _CONDITIONS.items():
        if given := getattr(selector, name):
            values = [f'"{each}"' if name in _QUOTED else str(each) for each in _as_list(given)]
            parts.append(phrase.format(listed(values, _ALL, "and" if name == "skip" else "or")))
    return " ".join(parts)


def _place(selector: Selector) -> str:
    return selector.inside + _depth(selector) if selector.inside else ""


def _depth(selector: Selector) -> str:
    return " or its subfolders" if selector.deep else ""


def _as_list(given: object) -> list[object]:
    return given if isinstance(given, list) else [given]
