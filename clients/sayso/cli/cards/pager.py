"""Pages through all that a card holds, between prompts, so that numbers can be dropped while they are in view."""

from collections.abc import Iterator
from itertools import islice

from rich.text import Text

from sayso import escaping
from sayso.cli.cards import items
from sayso.cli.console import console
from sayso.client import Client
from sayso_api.v1.common_pb2 import PlanCard

_PROMPT_LINES = 3


class Pager:
    def __init__(self, client: Client, card: PlanCard, first_index: int) -> None:
        self._rows = (row for line in _lines(client, card, first_index) for row in _folded(line))
        self._next_row = list(islice(self._rows, 1))

    @property
    def has_more(self) -> bool:
        return bool(self._next_row)

    def show_page(self) -> None:
        """Shows a screenful, or everything where there is no screen."""
        height = max(console.height - _PROMPT_LINES, 1) if console.is_terminal else None
        page = self._next_row + list(islice(self._rows, height and height - 1))
        self._next_row = list(islice(self._rows, 1))
        console.print(Text("\n").join(page), soft_wrap=True)


def _lines(client: Client, card: PlanCard, first_index: int) -> Iterator[Text]:
    if first_index == 0:
        yield from (Text(escaping.one_line(step), "dim") for step in card.steps)
    gutter = len(str(card.total_changes))
    word_width = max((len(items.look(count.kind).word) for count in card.counts), default=0)
    for change in client.changes(card, first_index):
        word, style = items.look(change.kind)
        yield Text.assemble(
            (f"{items.number(change):>{gutter}} ", "dim"),
            (f"{word:{word_width}} ", style),
            items.describe(card, change),
        )
        for line in items.diff_lines(client.whole_diff(card, change)):
            yield Text.assemble(" " * (gutter + 1), line)
    if card.output:
        yield Text("Output", "bold")
        yield from map(Text, escaping.lines(card.output).expandtabs().rstrip("\n").split("\n"))


def _folded(line: Text) -> list[Text]:
    return [line] if line.cell_len <= console.width else list(line.wrap(console, console.width, overflow="fold"))
