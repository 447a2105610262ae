"""A conversation about one folder."""

import sys
from collections.abc import Iterator
from contextlib import suppress

import grpc

from sayso import escaping
from sayso.cli.commands import background
from sayso.cli.console import console
from sayso.cli.keyboard import Keyboard
from sayso.cli.output import tell
from sayso.cli.task_run import TaskRun
from sayso.client import Client, connect
from sayso.errors import explain
from sayso.words import local_time
from sayso_api.v1.common_pb2 import TaskResult
from sayso_api.v1.conversations_pb2 import ListRequestsRequest, ReadConversationRequest
from sayso_api.v1.conversations_pb2_grpc import ConversationServiceStub
from sayso_api.v1.tasks_pb2 import CloseSessionRequest, OpenSessionRequest, RunTaskRequest

_TURNS_SHOWN_AGAIN = 5
_HELP = """\
Say what you want in your own words, such as "put the invoices in a folder per year".
Changes come on a card first. Answer y or n, or correct me: "no, only the PDFs".
Say "undo that" to take a change back.

  /agent NAME          ask one of `sayso agents` from now on; with no name, let Sayso choose
  /background REQUEST  do it in the background
  Up, Ctrl-R           earlier requests
  Ctrl-C               cancel the running task
  Ctrl-D, /quit        leave; `sayso conversations resume` goes on from here"""


def run_chat(workspace: bytes, conversation: str = "") -> None:
    """Goes on with any `conversation` given. Without a terminal, takes a request per line and approves nothing."""
    keyboard, agent = Keyboard.at_terminal(), ""
    with connect() as client:
        session = client.tasks.OpenSession(OpenSessionRequest(workspace=workspace, conversation_id=conversation))
        console.print(f"Sayso, in {escaping.short_path(session.workspace)}", style="bold", soft_wrap=True)
        for turn in transcript(client, session.conversation_id, _TURNS_SHOWN_AGAIN) if conversation else ():
            tell(turn)
        console.print("Say what you want done. /help explains, Ctrl-D leaves.", style="dim")
        for line in _typed_lines(client) if keyboard else _piped_lines():
            match line.strip().partition(" "):
                case ("", _, _):
                    pass
                case ("/quit", _, ""):
                    break
                case ("/help", _, "") | ("/background", _, ""):
                    tell(_HELP)
                case ("/agent", _, name):
                    agent = name.strip().strip("\"'")
                    tell(f"Your requests now go to {agent}." if agent else "Sayso now chooses the agent.")
                case ("/background", _, words):
                    try:
                        background.begin(client, session.workspace, words.strip(), agent)
                    except grpc.RpcError as error:
                        tell(explain(error))
                case _:
                    request = line.strip()
                    while request:
                        task = RunTaskRequest(session_id=session.session_id, request=request, agent=agent)
                        request = _take_turn(client, keyboard, task)
        with suppress(grpc.RpcError):  # The daemon may have stopped first.
            client.tasks.CloseSession(CloseSessionRequest(session_id=session.session_id))


def transcript(client: Client, conversation: str, last: int = 0) -> Iterator[str]:
    request = ReadConversationRequest(id=conversation, last=last)
    for response in ConversationServiceStub(client.channel).ReadConversation(request):
        turn = response.turn
        facts = [
            local_time(turn.time),
            f"task {turn.task_id}",
            turn.remote_model and f"remote model {turn.remote_model}",
        ]
        yield f"[{', '.join(filter(None, facts))}]\n> {turn.request}\n{turn.reply.rstrip()}\n"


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
    if result.agents:
        badges = " ".join(f"[{escaping.one_line(agent)}]" for agent in result.agents)
        console.print(badges, style="dim")
    if result.remote_model:
        notice = f"Text was sent to the remote model {escaping.one_line(result.remote_model)}."
        console.print(notice, style="yellow")
    if result.status == TaskResult.STATUS_DENIED and keyboard:
        console.print("Tell me what to do differently, or ask for something else.", style="dim")
    return ""


def _typed_lines(client: Client) -> Iterator[str]:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.history import FileHistory, InMemoryHistory
    from prompt_toolkit.output import create_output

    # The history comes from the stored conversations, so that it forgets what they do. The file is only read.
    earlier = list(FileHistory(client.locations.state / "chat-history").load_history_strings())[::-1]
    with suppress(grpc.RpcError):  # The first request will say what is wrong.
        earlier += ConversationServiceStub(client.channel).ListRequests(ListRequestsRequest()).requests
    prompt: PromptSession[str] = PromptSession(
        [("bold ansicyan", "> ")], history=InMemoryHistory(earlier), output=create_output(sys.stderr)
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
