"""A program written against the first release. Every later version must run it as it is, so only add to it.

It needs no model. Run it in an empty folder, with SAYSO_HOME set.
"""

import json
import os
import subprocess
import sys
import threading
from pathlib import Path

import grpc

import sayso
from sayso_api.v1 import approvals_pb2, common_pb2, daemon_pb2, ledger_pb2, tasks_pb2

FOLDER = Path.cwd()
MOVE = [{"verb": "move", "files": ["*.txt"], "to": "Done"}]
EDIT = [{"verb": "replace_text", "files": ["notes.txt"], "old": "Monday", "new": "Friday"}]
OUTSIDE = [{"verb": "move", "files": ["notes.txt"], "to": "../Elsewhere"}]


def files():
    return {str(path.relative_to(FOLDER)): path.read_text() for path in FOLDER.rglob("*") if path.is_file()}


def use_the_library():
    preview = sayso.apply(MOVE, FOLDER, dry_run=True)
    assert (preview.status, preview.folder, preview.undoable) == ("previewed", FOLDER, False)
    changes = [(change.kind, change.before, change.after, change.is_folder) for change in preview.changes()]
    assert changes == [
        ("make_folder", None, Path("Done"), True),
        ("move", Path("notes.txt"), Path("Done/notes.txt"), False),
    ]

    def approve(card):
        assert (card.kind, card.folder, card.irreversible) == ("plan", FOLDER, False)
        assert card.summary in str(card) and "+Friday" in next(card.changes()).diff
        assert card.approve(by_person=True) and not card.deny()

    edited = sayso.apply(EDIT, FOLDER, approver=approve)
    assert (edited.status, edited.undoable, files()) == ("done", True, {"notes.txt": "Friday\n"})
    assert sayso.undo(FOLDER, edited.task_id, approver=sayso.Card.approve).status == "done"
    assert sayso.apply(preview.plan, FOLDER, approver=sayso.Card.deny).status == "denied"
    assert sayso.apply(MOVE, FOLDER).status == "denied"
    assert sayso.apply(OUTSIDE, FOLDER).status == "refused"
    assert sayso.apply([{"verb": "juggle"}], FOLDER).status == "failed"
    assert sayso.do(" ", FOLDER, dry_run=True).status == "needs_information"


def be_an_approver():
    def propose_once_watched():
        with sayso.connect() as client:
            while "watcher" not in client.status().approvers:
                pass
        statuses.append(sayso.apply(MOVE, FOLDER).status)

    statuses = []
    proposer = threading.Thread(target=propose_once_watched, daemon=True)
    proposer.start()
    cards = sayso.watch("watcher")
    assert next(cards).dismiss()
    proposer.join()
    cards.close()
    assert statuses == ["denied"]


def use_the_rpcs():
    answer, result = approvals_pb2.AnswerApprovalRequest, common_pb2.TaskResult
    with sayso.connect() as client, client.session(bytes(FOLDER)) as session:

        def run(respond, **work):
            request = tasks_pb2.RunTaskRequest(session_id=session.session_id, client="program", approver=True, **work)
            events = []
            for event in client.tasks.RunTask(request):
                events.append(event)
                if event.HasField("opened"):
                    respond(event.opened)
            assert events[0].started.task_id == events[-1].result.task_id
            return events[-1].result

        def approve(card):
            assert len(list(client.changes(card.plan))) == card.plan.total_changes == 2
            client.approvals.AnswerApproval(answer(id=card.id, digest=card.digest, answer=answer.ANSWER_APPROVE))

        def cancel(card):
            client.tasks.CancelTask(tasks_pb2.CancelTaskRequest(task_id=card.task_id))

        assert run(cancel, plan_json=json.dumps(MOVE)).status == result.STATUS_CANCELLED
        moved = run(approve, plan_json=json.dumps(MOVE))
        assert (moved.status, files()) == (result.STATUS_DONE, {"Done/notes.txt": "Monday\n"})
        newest = client.tasks.ListHistory(tasks_pb2.ListHistoryRequest(workspace=bytes(FOLDER))).tasks[0]
        assert (newest.task_id, newest.undoable) == (moved.task_id, True)
        events = [json.loads(record.json)["event"] for record in client.records(moved.task_id)]
        assert {"requested", "proposed", "answered", "committed", "finished"} <= set(events)
        assert run(approve, undo=tasks_pb2.RunTaskRequest.Undo()).status == result.STATUS_DONE
        assert not client.ledger.VerifyLedger(ledger_pb2.VerifyLedgerRequest()).problems

        def code_of(method, request):
            return method.future(request).code()

        late = answer(id="gone", answer=answer.ANSWER_DENY)
        assert code_of(client.approvals.AnswerApproval, late) == grpc.StatusCode.FAILED_PRECONDITION
        unknown = approvals_pb2.ListChangesRequest(card_id="gone")
        assert code_of(client.approvals.ListChanges, unknown) == grpc.StatusCode.NOT_FOUND
        wrong = daemon_pb2.UpdateSettingRequest(name="undo_days", value="many")
        assert code_of(client.daemon.UpdateSetting, wrong) == grpc.StatusCode.INVALID_ARGUMENT


def use_the_command_line():
    def run(*arguments):
        ran = subprocess.run([Path(sys.executable).with_name("sayso"), *arguments], input=b"", capture_output=True)
        return ran.returncode, ran.stdout

    plan = Path(os.environ["SAYSO_HOME"], "plan.json")
    plan.write_text(json.dumps(EDIT))
    assert run("apply", plan)[0] == 3
    status, printed = run("apply", "--folder", FOLDER, "--yes", "--json", plan)
    result = json.loads(printed)
    assert (status, result["status"], result["workspace"], result["undoable"]) == (0, "done", str(FOLDER), True)
    assert result.keys() >= {"task_id", "message", "agents", "remote_model", "plan"}
    assert result["card"].keys() >= {"summary", "steps", "notes", "irreversible", "output"}
    [change] = result["card"]["changes"]
    assert change.items() >= {"kind": "edit", "after": "notes.txt", "is_folder": False}.items()
    assert change.keys() >= {"before", "detail"} and "+Friday" in change["diff"]
    assert run("undo", "--yes", result["task_id"])[0] == 0
    assert run("undo", "--yes", result["task_id"])[0] == 1
    assert run("apply", "--no-such-flag")[0] == 2


if __name__ == "__main__":
    (FOLDER / "notes.txt").write_text("Monday\n")
    for use in (use_the_library, be_an_approver, use_the_rpcs, use_the_command_line):
        use()
        assert files() == {"notes.txt": "Monday\n"}, use
