"""approvals."""

import json
import select
import sys
from typing import Annotated

import typer

from sayso import escaping
from sayso.cli import CLIENT_NAME
from sayso.cli.keyboard import Keyboard
from sayso.cli.output import say, tell
from sayso.cli.shapes import result_shape
from sayso.cli.task_run import undo_command
from sayso.client import Client, connect
from sayso.errors import ClientError
from sayso.feed import Feed
from sayso_api.v1.approvals_pb2 import WatchApprovalsRequest, WatchApprovalsResponse
from sayso_api.v1.common_pb2 import TaskResult

_NAME = f"{CLIENT_NAME} approvals"


def approvals(
    as_json: Annotated[bool, typer.Option("--json", help="Print each receipt as a line of JSON.")] = False,
) -> None:
    """Stay connected, and answer the cards of any task.

    Answers are read from stdin, a terminal or a pipe. At the end of input it stops being an approver, and leaves.
    """
    keyboard = Keyboard()
    if keyboard.is_terminal and not sys.stderr.isatty():
        raise ClientError("Cards go to stderr, which is redirected, so you would not see what you answer.")
    try:
        keyboard.wait_for_line(timeout=0)  # With no input at all, never count as an approver.
        request = WatchApprovalsRequest(client=_NAME)
        with connect() as client, Feed(client.approvals.WatchApprovals(request)) as feed:
            _serve(client, feed, keyboard, as_json)
    except EOFError:
        tell("End of input: no longer answering cards.")


def _serve(client: Client, feed: Feed[WatchApprovalsResponse], keyboard: Keyboard, as_json: bool) -> None:
    from sayso.cli.cards.desk import Desk

    desk = Desk(client, keyboard, name=_NAME)
    receipts: list[TaskResult] = []
    try:
        while True:
            # Receipts wait their turn, or they would scroll away the card that is being read.
            while receipts and not desk.is_asking:
                _show_receipt(client, receipts.pop(0), as_json)
            if feed.is_empty():
                if desk.has_cards:
                    desk.attend(feed)
                else:
                    _idle(feed, keyboard)
                continue
            event = feed.take()
            match event.WhichOneof("event"):
                case "ready":
                    tell("Waiting for cards." + " Ctrl-D leaves." * keyboard.is_terminal)
                case "opened":
                    desk.add(event.opened)
                case "closed":
                    desk.close(event.closed)
                case "receipt":
                    receipts.append(event.receipt)
    finally:
        desk.drop_prompt()


def _idle(feed: Feed[WatchApprovalsResponse], keyboard: Keyboard) -> None:
    """Waits for news, and meanwhile watches for the end of input."""
    if keyboard.wait_for_line(feed):
        if keyboard.is_terminal:
            keyboard.take_line()
            tell("No card is waiting.")
        else:
            select.select([feed], [], [])


def _show_receipt(client: Client, receipt: TaskResult, as_json: bool) -> None:
    if as_json:
        print(json.dumps(result_shape(client, receipt)), flush=True)
        return
    say(f"In {escaping.short_path(receipt.workspace)}: {receipt.message}")
    if receipt.undoable:
        say(f"To undo: {undo_command(receipt)}")


def add_to(main: typer.Typer) -> None:
    main.command()(approvals)
