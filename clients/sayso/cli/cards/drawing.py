"""Draws a whole card."""

from collections.abc import Iterable, Iterator, Sequence

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from sayso import escaping
from sayso.cli.cards import items
from sayso.cli.cards.overview import overview
from sayso.cli.cards.trees import before_and_after
from sayso.cli.console import console
from sayso.words import counted
from sayso_api.v1.approvals_pb2 import Approval
from sayso_api.v1.common_pb2 import Change, PlanCard

_WIDEST_CARD = 110
_FRAME_CELLS = 4
_MOST_CHANGES_DRAWN = 40
_DIFFS_SHOWN = 4
_STEPS_SHOWN = 5
_LINES_SHOWN = 16
_LONGEST_LINE = 300
_WARNING = Text("WARNING: this cannot be undone.", "bold red")


def show_approval(approval: Approval, more: str = "") -> None:
    """`more` tells the user how to see what the card leaves out."""
    if approval.HasField("plan"):
        _show_plan("Proposed changes", approval.request, approval.workspace, approval.plan, more)
        return
    heading = _heading(approval.request, approval.workspace, [], more)
    if approval.HasField("command"):
        command = _labelled([("$", Text(escaping.lines(approval.command.command), "bold"))])
        promise = Text("It runs in a sandbox, on a stand-in for the folder.", "dim")
        _frame("Proposed command", [heading, command, promise], "blue")
    elif approval.HasField("action"):
        action = approval.action
        details = _labelled((escaping.one_line(each.label), Text(escaping.lines(each.text))) for each in action.details)
        _frame("Proposed action", [heading, Text(escaping.one_line(action.summary), "bold"), details, _WARNING], "red")
    elif approval.HasField("question"):
        asked = _labelled(
            [(escaping.one_line(approval.question.asker), Text(escaping.lines(approval.question.question), "bold"))]
        )
        _frame("A question from outside Sayso", [heading, asked], "yellow")
    else:
        _frame("Unknown kind of card", [heading, "This version of sayso cannot show it, so cannot approve it."], "red")


def show_preview(request: str, workspace: bytes, card: PlanCard) -> None:
    _show_plan("Dry run", request, workspace, card, "--json has it all")


def _show_plan(title: str, request: str, workspace: bytes, card: PlanCard, more: str) -> None:
    sections: list[RenderableType] = [
        _heading(request, workspace, card.steps, more),
        Text(escaping.one_line(card.summary), "bold"),
    ]
    if card.total_changes > min(len(card.changes), _MOST_CHANGES_DRAWN):
        sections.append(Group(overview(card), _left_out(f"{counted(card.total_changes, 'item')} in all", more)))
    elif card.changes:
        sections.append(before_and_after(card, _width() - _FRAME_CELLS))
    sections += _diffs(card, more)
    if card.output.strip():
        sections.append(_output(card.output, more))
    if card.notes:
        sections.append(_labelled(("Note", Text(escaping.one_line(note), "yellow")) for note in card.notes))
    if card.irreversible:
        sections.append(_WARNING)
    _frame(title, sections, "red" if card.irreversible else "blue")


def _heading(request: str, workspace: bytes, steps: Sequence[str], more: str) -> Table:
    rows = [("Request", Text(escaping.one_line(request)))] if request else []
    rows.append(("Folder", Text(escaping.short_path(workspace))))
    for position, step in enumerate(steps[:_STEPS_SHOWN]):
        rows.append(("" if position else "Plan", _shortened(Text(escaping.one_line(step), "dim"))))
    if len(steps) > _STEPS_SHOWN:
        rows.append(("", _left_out(counted(len(steps) - _STEPS_SHOWN, "more step"), more)))
    return _labelled(rows)


def _diffs(card: PlanCard, more: str) -> Iterator[RenderableType]:
    with_diff = [change for change in card.changes if change.diff]
    for change in with_diff[:_DIFFS_SHOWN]:
        yield _diff(card, change, more)
    if len(with_diff) > _DIFFS_SHOWN:
        yield _left_out("more files have diffs", more)


def _diff(card: PlanCard, change: Change, more: str) -> RenderableType:
    lines = list(items.diff_lines(change.diff))
    shown = [_shortened(line) for line in lines[:_LINES_SHOWN]]
    if change.diff_is_cut or shown != lines:
        shown.append(_left_out("this diff is cut short", more))
    name = items.place(card, change.after if change.HasField("after") else change.before, change.is_folder)
    return Group(Text.assemble((f"{items.number(change)} ", "dim"), (name, "bold"), overflow="fold"), *shown)


def _output(output: str, more: str) -> RenderableType:
    lines = [Text(line, overflow="fold") for line in escaping.lines(output).rstrip("\n").split("\n")]
    shown = [_shortened(line) for line in lines[-_LINES_SHOWN:]]
    if shown != lines:
        shown.insert(0, _left_out("this output is cut short", more))
    return Group(Text("Output", "bold"), *shown)


def _shortened(line: Text) -> Text:
    short = line.copy()
    short.truncate(_LONGEST_LINE, overflow="ellipsis")
    return short


def _left_out(what: str, more: str) -> Text:
    return Text(f"… {what}; {more}" if more else f"… {what}", "dim")


def _labelled(rows: Iterable[tuple[str, Text]]) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column(overflow="fold")
    for row in rows:
        table.add_row(*row)
    return table


def _width() -> int:
    return min(console.width, _WIDEST_CARD)


def _frame(title: str, sections: list[RenderableType], colour: str) -> None:
    spaced = [part for section in sections for part in ("", section)][1:]
    console.print(Panel(Group(*spaced), title=title, title_align="left", border_style=colour, width=_width()))
