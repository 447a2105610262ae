"""The conversations group."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sayso import escaping
from sayso.cli.options import Json, runs_alone, workspace
from sayso.cli.output import report, say, table, tell
from sayso.client import Client, connect
from sayso.errors import ClientError
from sayso.words import counted, local_time
from sayso_api.v1 import conversations_pb2 as wire

if TYPE_CHECKING:
    from sayso_api.v1.conversations_pb2_grpc import ConversationServiceStub

app = typer.Typer()

Id = Annotated[str, typer.Argument(metavar="ID", help="From `sayso conversations`. Its start will do.")]
OnlyIn = Annotated[Path | None, typer.Option("--folder", metavar="DIR", help="Only those in this folder.")]


def _service(client: Client) -> "ConversationServiceStub":
    from sayso_api.v1.conversations_pb2_grpc import ConversationServiceStub

    return ConversationServiceStub(client.channel)


@app.callback(invoke_without_command=True)
def conversations(
    context: typer.Context,
    folder: OnlyIn = None,
    last: Annotated[int | None, typer.Option(metavar="N", min=1, max=500, help="How many to list, if not 20.")] = None,
    as_json: Json = False,
) -> None:
    """List, search, resume, export and forget chats and one-off tasks."""
    if not runs_alone(context):
        return
    with connect() as client:
        request = wire.ListConversationsRequest(workspace=workspace(folder) if folder else b"", limit=last or 0)
        found = _service(client).ListConversations(request)
    shape = [
        {
            "id": each.id,
            "time": each.update_time.ToJsonString(),
            "workspace": os.fsdecode(each.workspace),
            "title": each.title,
            "turns": each.turns,
            "client": each.client,
        }
        for each in found.conversations
    ]
    rows = (
        (
            each.id,
            local_time(each.update_time),
            counted(each.turns, "turn"),
            f"{each.title} (in {escaping.short_path(each.workspace)})",
        )
        for each in found.conversations
    )
    report(as_json, shape, table(rows) or "No conversation is stored.")
    if found.memory_is_off:
        tell("Memory is off, so nothing new is stored. `sayso policy enable memory` switches it on.")


@app.command()
def show(conversation: Id) -> None:
    """Print a conversation. `export --json` gives it as JSON."""
    from sayso.cli.chat import transcript

    with connect() as client:
        for turn in transcript(client, conversation):
            say(turn)


@app.command()
def search(
    words: Annotated[list[str], typer.Argument(metavar="WORDS", help="Words, or a question.")],
    folder: OnlyIn = None,
    during: Annotated[str, typer.Option(metavar="PERIOD", help='Such as 2026-03, March or "last week".')] = "",
    as_json: Json = False,
) -> None:
    """Find passages by their words and meaning, the best first."""
    request = wire.SearchConversationsRequest(
        query=" ".join(words), workspace=workspace(folder) if folder else b"", during=during
    )
    with connect() as client:
        hits = _service(client).SearchConversations(request).hits
    shape = [
        {
            "id": hit.conversation_id,
            "task_id": hit.task_id,
            "time": hit.time.ToJsonString(),
            "workspace": os.fsdecode(hit.workspace),
            "speaker": "sayso" if hit.in_reply else "user",
            "passage": hit.passage,
        }
        for hit in hits
    ]
    rows = (
        (hit.conversation_id, local_time(hit.time), "Sayso" if hit.in_reply else "You", " ".join(hit.passage.split()))
        for hit in hits
    )
    report(as_json, shape, table(rows) or "Nothing was found.")


@app.command()
def resume(
    conversation: Annotated[str, typer.Argument(metavar="[ID]", help="If not the current folder's latest.")] = "",
) -> None:
    """Go on with a conversation, in its own folder."""
    from sayso.cli.chat import run_chat

    if not conversation:
        with connect() as client:
            request = wire.ListConversationsRequest(workspace=workspace(None), limit=1)
            if not (latest := _service(client).ListConversations(request).conversations):
                raise ClientError("This folder has no conversation. `sayso conversations` lists those of all folders.")
        conversation = latest[0].id
    run_chat(b"", conversation)


@app.command()
def export(
    conversation: Id,
    as_json: Annotated[bool, typer.Option("--json", help="As JSON.")] = False,
    to: Annotated[Path | None, typer.Option(metavar="FILE", help="A new file to write, in place of stdout.")] = None,
) -> None:
    """Write a conversation out as Markdown."""
    request = wire.ExportConversationRequest(id=conversation)
    request.format = request.FORMAT_JSON if as_json else request.FORMAT_MARKDOWN
    with connect() as client:
        content = b"".join(piece.data for piece in _service(client).ExportConversation(request))
    if not to:
        sys.stdout.buffer.write(escaping.prose(content.decode()).encode() if sys.stdout.isatty() else content)
        sys.stdout.flush()
        return
    try:
        with to.open("xb") as file:
            file.write(content)
    except OSError as error:
        raise ClientError(f"{to} was not written: {error.strerror}.") from error
    say(f"Wrote {to}.")


@app.command()
def forget(
    context: typer.Context,
    conversation: Annotated[str, typer.Argument(metavar="[ID]", help="From `sayso conversations`.")] = "",
    task: Annotated[str, typer.Option("--task", metavar="TASK", help="Only the turn of this task.")] = "",
    everything: Annotated[bool, typer.Option("--all", help="Every conversation.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask before --all.")] = False,
    as_json: Json = False,
) -> None:
    """Erase a conversation for good, with its text in the ledger."""
    if sum(map(bool, (conversation, task, everything))) != 1:
        context.fail("Give one of ID, --task and --all.")
    if everything and not yes:
        if not sys.stdin.isatty():
            context.fail("Add --yes to forget every conversation.")
        if not typer.confirm("Forget every conversation? This cannot be undone.", err=True):
            raise ClientError("Nothing was forgotten.")
    request = wire.ForgetConversationRequest(id=conversation)
    if task:
        request.task_id = task
    elif everything:
        request.all = True
    with connect() as client:
        turns = _service(client).ForgetConversation(request).turns
    report(as_json, {"turns": turns}, f"Forgot {counted(turns, 'turn')}.")


def add_to(main: typer.Typer) -> None:
    main.add_typer(app, name="conversations")
