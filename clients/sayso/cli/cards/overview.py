"""Sums up a card that has too many changes to draw."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain, zip_longest

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from sayso.cli.cards import items
from sayso_api.v1.common_pb2 import Change, PlanCard

_GROUPS_SHOWN = 10
_EXAMPLES_SHOWN = 5


def overview(card: PlanCard) -> RenderableType:
    examples = ((items.number(change), change.kind, items.describe(card, change)) for change in _examples(card))
    return Group(_grid(_totals(card), "bold"), "", Text("For example", "bold"), _grid(examples, "dim"))


_Row = tuple[str, Change.Kind.ValueType, Text]


def _totals(card: PlanCard) -> Iterable[_Row]:
    """Adds up to the whole card, so that one removal cannot hide among ten thousand moves."""
    rest = Counter({count.kind: count.count for count in card.counts})
    for group in card.groups[:_GROUPS_SHOWN]:
        rest[group.kind] -= group.count
        folders = [items.place(card, path, True) for path in (group.before_folder, group.after_folder) if path.root_id]
        where = items.route(folders)
        yield f"{group.count:,} ×", group.kind, where if len(set(folders)) > 1 else Text.assemble("in ", where)
    for kind, count in (+rest).items():
        yield f"{count:,} ×", kind, Text("in other folders", "dim")


def _examples(card: PlanCard) -> list[Change]:
    """Takes the kinds in turn. A new folder says little, as the moves into it name it too."""
    by_kind: dict[int, list[Change]] = {}
    for change in [change for change in card.changes if change.kind != Change.KIND_MAKE_FOLDER] or card.changes:
        by_kind.setdefault(change.kind, []).append(change)
    in_turn = [change for change in chain.from_iterable(zip_longest(*by_kind.values())) if change is not None]
    return sorted(in_turn[:_EXAMPLES_SHOWN], key=lambda change: change.index)


def _grid(rows: Iterable[_Row], figure_style: str) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(justify="right", style=figure_style, no_wrap=True)
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    for figure, kind, text in rows:
        table.add_row(figure, Text(*items.look(kind)), text)
    return table
