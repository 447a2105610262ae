"""The before-and-after trees of a card whose changes are few enough to draw."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.table import Table
from rich.text import Text

from sayso import escaping
from sayso.cli.cards import items
from sayso_api.v1.common_pb2 import Change, Path, PlanCard

_GAP = 4
_NARROWEST_NAME = 12

# Moves and renames need no words: the same number stands in both trees.
_BEFORE_TAGS = {Change.KIND_TRASH: "to trash", Change.KIND_REMOVE: "removed", Change.KIND_ERASE: "ERASED FOR GOOD"}
_AFTER_TAGS = {
    Change.KIND_MAKE_FOLDER: "new",
    Change.KIND_CREATE: "new",
    Change.KIND_COPY: "copy",
    Change.KIND_EDIT: "edited",
    Change.KIND_LINK: "new link",
}


class _Row(NamedTuple):
    number: str
    label: Text
    stem: str = ""
    stem_below: str = ""
    """Goes before the further lines of a label that wraps."""


@dataclass
class _Node:
    children: dict[bytes, "_Node"] = field(default_factory=dict)
    changes: list[Change] = field(default_factory=list)


class _Side:
    def __init__(self, card: PlanCard, is_after: bool) -> None:
        self._is_after = is_after
        roots = {card.roots[0].id: _Node()}
        for change in card.changes:
            path: Path = change.after if is_after else change.before
            if path.root_id:
                node = roots.setdefault(path.root_id, _Node())
                for name in filter(None, path.relative.split(b"/")):
                    node = node.children.setdefault(name, _Node())
                node.changes.append(change)
        self._rows = [_Row("", Text("After" if is_after else "Before", "bold"))]
        for root_id, root in roots.items():
            self._rows.append(_Row("", Text(items.place(card, Path(root_id=root_id), is_folder=True), "dim")))
            self._rows += self._branches(root, "")
        self._gutter = len(str(card.total_changes))
        self.width = self._gutter + 1 + max(len(row.stem) + row.label.cell_len for row in self._rows)
        self.is_bare = len(self._rows) == 2

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for row in self._rows:
            room = max(options.max_width - self._gutter - 1 - len(row.stem), _NARROWEST_NAME)
            for position, line in enumerate(row.label.wrap(console, room, overflow="fold")):
                number, stem = ("", row.stem_below) if position else (row.number, row.stem)
                yield Text.assemble((f"{number:>{self._gutter}} {stem}", "dim"), line, overflow="fold", no_wrap=False)

    def _branches(self, folder: _Node, indent: str) -> Iterator[_Row]:
        # In the card's order, not by name, so that a renamed file stays level with its old self.
        for position, (name, node) in enumerate(folder.children.items(), 1):
            branch, below = ("└─ ", "   ") if position == len(folder.children) else ("├─ ", "│  ")
            stems = indent + branch, indent + below
            for change in node.changes:
                yield _Row(items.number(change), self._label(name, change), *stems)
            if not node.changes:
                yield _Row("", Text(f"{escaping.file_name(name)}/"), *stems)
            yield from self._branches(node, indent + below)

    def _label(self, name: bytes, change: Change) -> Text:
        is_untouched = change.kind == Change.KIND_COPY and not self._is_after
        style = "" if is_untouched else items.look(change.kind).style
        tag = (_AFTER_TAGS if self._is_after else _BEFORE_TAGS).get(change.kind, "")
        has_detail = self._is_after or not change.HasField("after")
        remark = ", ".join(filter(None, [tag, escaping.one_line(change.detail) if has_detail else ""]))
        return Text.assemble(
            (escaping.file_name(name) + "/" * change.is_folder, style), (f"  ({remark})" if remark else "", "dim")
        )


def before_and_after(card: PlanCard, width: int) -> RenderableType:
    """Side by side where both fit, so that no name is ever cut short."""
    before, after = _Side(card, is_after=False), _Side(card, is_after=True)
    if before.is_bare or after.is_bare:
        return after if before.is_bare else before
    if before.width + _GAP + after.width > width:
        return Group(before, "", after)
    both = Table.grid()
    both.add_column(width=min(max(before.width + _GAP, width // 2), width - after.width))
    both.add_column(width=after.width)
    both.add_row(before, after)
    return both
