"""log."""

import json
from collections.abc import Iterable
from typing import Annotated

import typer

from sayso import escaping
from sayso.cli.options import Json, runs_alone
from sayso.cli.output import ExitStatus, report, say
from sayso.client import connect
from sayso.words import counted, local_time
from sayso_api.v1.ledger_pb2 import ForgetTaskRequest, LedgerRecord, VerifyLedgerRequest

app = typer.Typer()


@app.callback(invoke_without_command=True)
def log(
    context: typer.Context,
    task: Annotated[str | None, typer.Option("--task", metavar="TASK", help="Only this task's records.")] = None,
    last: Annotated[int | None, typer.Option(metavar="N", min=1, max=10**9, help="Only the newest N records.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON array of the stored records.")] = False,
) -> None:
    """Read the ledger of requests, plans, answers and results."""
    if not runs_alone(context):
        return
    with connect() as client:
        records = client.records(task or "", last or 0)
        if as_json:
            _say_array(records)
            return
        line = ""
        for record in records:
            line = f"{local_time(record.time)}  {record.task_id or '-':8}  {record.event:10}  {record.summary}"
            say(escaping.one_line(line.rstrip()))
        if not line:
            say(f"The ledger has no task {task}." if task else "The ledger is empty.")


@app.command()
def verify(as_json: Json = False) -> None:
    """Check the hash chain; exit with 1 if it is broken."""
    with connect() as client:
        found = client.ledger.VerifyLedger(VerifyLedgerRequest())
    shape = {
        "intact": not found.problems,
        "records": found.records,
        "problems": list(found.problems),
        "notes": list(found.notes),
    }
    lines = [
        f"The ledger is {'damaged' if found.problems else 'intact'}: {counted(found.records, 'record')} checked.",
        *(f"Problem: {problem}" for problem in found.problems),
        *(f"Note: {note}" for note in found.notes),
    ]
    report(as_json, shape, "\n".join(lines))
    if found.problems:
        raise typer.Exit(ExitStatus.FAILED)


@app.command()
def forget(
    task: Annotated[str, typer.Argument(metavar="TASK", help="An id from `sayso log`.")], as_json: Json = False
) -> None:
    """Erase a task's text from the ledger and from its conversation.

    The chain still verifies.
    """
    with connect() as client:
        records = client.ledger.ForgetTask(ForgetTaskRequest(task_id=task)).records
    report(as_json, {"task_id": task, "records": records}, f"Erased the text of {counted(records, 'record')}.")


def _say_array(records: Iterable[LedgerRecord]) -> None:
    """A record per line, so that a long ledger is never held in memory."""
    print("[", end="")
    for position, record in enumerate(records):
        print("," if position else "", json.dumps(json.loads(record.json)), sep="\n", end="")
    print("\n]")


def add_to(main: typer.Typer) -> None:
    main.add_typer(app, name="log")
