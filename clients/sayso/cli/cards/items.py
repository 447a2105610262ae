"""How a single change is worded and coloured."""

import os
from collections.abc import Iterator
from typing import NamedTuple

from rich.text import Text

from sayso import escaping
from sayso_api.v1.common_pb2 import Change, Path, PlanCard


class Look(NamedTuple):
    word: str
    style: str


_LOOKS = {
    Change.KIND_MAKE_FOLDER: Look("new folder", "green"),
    Change.KIND_MOVE: Look("move", "cyan"),
    Change.KIND_RENAME: Look("rename", "cyan"),
    Change.KIND_TRASH: Look("trash", "yellow"),
    Change.KIND_CREATE: Look("new file", "green"),
    Change.KIND_COPY: Look("copy", "green"),
    Change.KIND_EDIT: Look("edit", "magenta"),
    Change.KIND_SET_MODE: Look("set mode", "magenta"),
    Change.KIND_LINK: Look("new link", "green"),
    Change.KIND_REMOVE: Look("remove", "red"),
    Change.KIND_ERASE: Look("ERASE", "bold red"),
}
_DIFF_STYLES = {"+": "green", "-": "red", "@": "dim cyan", "\\": "dim"}


def look(kind: Change.Kind.ValueType) -> Look:
    return _LOOKS.get(kind, Look("change", "bold"))


def number(change: Change) -> str:
    """People count from 1."""
    return str(change.index + 1)


def root_path(card: PlanCard, root_id: str) -> bytes:
    return next(root.path for root in card.roots if root.id == root_id)


def place(card: PlanCard, path: Path, is_folder: bool) -> str:
    """Relative within the workspace, and in full in any other granted folder."""
    if path.root_id == card.roots[0].id:
        name = escaping.file_name(path.relative or b".")
    else:
        name = escaping.short_path(os.path.join(root_path(card, path.root_id), path.relative).rstrip(b"/"))
    return f"{name}/" if is_folder else name


def route(places: list[str]) -> Text:
    return Text(" → ", "dim").join(Text(name, "not dim") for name in dict.fromkeys(places))


def describe(card: PlanCard, change: Change) -> Text:
    sides = [path for path in (change.before, change.after) if path.root_id]
    text = route([place(card, path, change.is_folder) for path in sides])
    return text.append(f"  ({escaping.one_line(change.detail)})") if change.detail else text


def diff_lines(diff: str) -> Iterator[Text]:
    lines = escaping.lines(diff).removesuffix("\n").split("\n") if diff else []
    # The item's own heading names the file already.
    if [line[:4] for line in lines[:2]] == ["--- ", "+++ "]:
        del lines[:2]
    for line in lines:
        yield Text(line.expandtabs(4), _DIFF_STYLES.get(line[:1], ""), overflow="fold")
