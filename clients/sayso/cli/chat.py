"""A conversation about one folder."""

import sys
from collections.abc import Iterator
from pathlib import Path

from sayso.cli import escaping
from sayso.cli.console import console
from sayso.cli.keyboard import Keyboard
from sayso.cli.output import tell
from sayso.cli.task_run import TaskRun
from sayso.client import Client, connect
from sayso_api.v1.common_pb2 import TaskResult
from sayso_api.v1.tasks_pb2 import RunTaskRequest

_HELP = """\
Say what you want in your own words, such as "put the invoices in a folder per year".
Changes come on a card first. Answer y or n, or correct me: "no, only the PDFs".
Say "undo that" to take a change back.

  Up, Ctrl-R     earlier requests
  Ctrl-C         cancel the running task
  Ctrl-D, /quit  leave"""


def run_chat(workspace: bytes) -> None:
    """Without a terminal, takes a request per line and approves nothing."""
    keyboard = Keyboard.at_terminal()
    with connect() as client, client.session(workspace) as session:
        console.print(f"Sayso, in {escaping.short_path(session.workspace)}", style="bold", soft_wrap=True)
        console.print("Say what you want done. /help explains, Ctrl-D leaves.", style="dim")
        for line in _typed_lines(client.locations.state / "chat-history") if keyboard else _piped_lines():
            match line.strip():
                case "":
                    pass
                case "/quit":
                    return
                case "/help":
                    tell(_HELP)
                case request:
                    while request:
                        task = RunTaskRequest(session_id=session.session_id, request=request)
                        request = _take_turn(client, keyboard, task)


def _take_turn(client: Client, keyboard: Keyboard | None, request: RunTaskRequest) -> str:
    """Gives the next request, if the user typed a correction in answer to a card."""
    run = TaskRun(client, keyboard)
    try:
        result = run.run(request)
    except KeyboardInterrupt:
        tell("Cancelled.")
        return ""
    if result.status == TaskResult.STATUS_DENIED and run.correction:
        return run.correction
    run.say_message(result)
    if result.status == TaskResult.STATUS_DENIED and keyboard:
        console.print("Tell me what to do differently, or ask for something else.", style="dim")
    return ""


def _typed_lines(history_file: Path) -> Iterator[str]:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.history import FileHistory
    from prompt_toolkit.output import create_output

    history_file.touch(mode=0o600)
    prompt: PromptSession[str] = PromptSession(
        [("bold ansicyan", "> ")], history=FileHistory(history_file), output=create_output(sys.stderr)
    )
    while True:
        tell("")
        try:
            # A terminal can send bytes that are not UTF-8, which a request cannot carry.
            yield prompt.prompt().encode(errors="replace").decode()
        except KeyboardInterrupt:
            continue
        except EOFError:
            return


def _piped_lines() -> Iterator[str]:
    return (line.decode(errors="replace") for line in sys.stdin.buffer)
