"""Promises 2 and 3: the card is the outcome, and without a yes nothing changes."""

import os
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest

from driver import move, rejected, replace, write
from harness import wait_for
from sayso_api.v1.approvals_pb2 import ApprovalClosed

APPEND = {"verb": "append", "files": ["a.txt"], "text": "more"}


@pytest.fixture(autouse=True)
def two_files(sayso):
    sayso.write({"a.txt": "Monday\n", "b.txt": "b"})


def endings(sayso, task):
    return [facts["ending"] for facts in sayso.facts(task.id, "answered")]


def test_the_card_shows_every_effect_and_exactly_those_are_committed(sayso):
    with sayso.unchanged():
        task = sayso.begin(replace("a.txt", "Monday", "Friday"), move("*.txt"), write("new.txt", "hello\n"))
        card = task.card()
    assert sayso.changes(card) == [
        ("edit", "a.txt", "Done/a.txt"),
        ("make_folder", None, "Done"),
        ("move", "b.txt", "Done/b.txt"),
        ("create", None, "new.txt"),
    ]
    diffs = [change.diff for change in card.plan.changes]
    assert diffs == ["@@ -1 +1 @@\n-Monday\n+Friday", "", "", "@@ -0,0 +1 @@\n+hello"]
    sayso.write({"late.txt": "fits the glob, but is not on the card"})
    sayso.answer(card)
    task.end().expect("done")
    assert sayso.files().keys() == {"Done/a.txt", "Done/b.txt", "new.txt", "late.txt"}


def test_a_long_card_and_a_long_diff_can_be_read_whole(sayso):
    sayso.write({f"{n}.log": "" for n in range(450)} | {"rows.csv": "".join(f"{n},a\n{n},b\n" for n in range(20_000))})
    card = sayso.begin(replace("rows.csv", ",b", ",c"), move("*.log")).card()
    assert {before for kind, before, _ in sayso.changes(card) if kind == "move"} == {f"{n}.log" for n in range(450)}
    diff = sayso.api.whole_diff(card.plan, card.plan.changes[0]).splitlines()
    assert [line for line in diff if line.startswith("+")] == [f"+{n},c" for n in range(20_000)]


def test_a_dry_run_shows_the_card_and_changes_nothing_even_on_allow(sayso):
    sayso.permit("move", "allow")
    with sayso.unchanged():
        assert sayso.run(move("a.txt"), dry_run=True).expect("previewed").result.card.total_changes == 2


@pytest.mark.parametrize("keeps_size_and_time", [False, True])
def test_a_file_saved_while_its_card_is_open_is_asked_about_again(sayso, keeps_size_and_time):
    task = sayso.begin(move("b.txt"), replace("a.txt", "day", "soon"))
    card, seen = task.card(), (sayso.folder / "a.txt").stat()
    sayso.write({"a.txt": "Sunday\n"})
    os.utime(sayso.folder / "a.txt", ns=(0, seen.st_mtime_ns if keeps_size_and_time else 0))
    with sayso.unchanged():
        sayso.answer(card)
        again = task.card()
    assert "a.txt changed" in again.plan.notes[0]
    sayso.answer(again)
    task.end().expect("done")
    assert sayso.files() == {"a.txt": "Sunsoon\n", "Done/b.txt": "b"}


def test_another_file_under_the_approved_name_is_not_moved(sayso):
    task = sayso.begin({"verb": "trash", "files": ["a.txt"]})
    card = task.card()
    (sayso.folder / "b.txt").replace(sayso.folder / "a.txt")
    with sayso.unchanged():
        sayso.answer(card)
        assert len(task.end("deny").expect("denied").cards) == 2


def test_files_that_keep_changing_end_the_task(sayso):
    task = sayso.begin(APPEND)
    for length in range(3):
        card = task.card()
        sayso.write({"a.txt": "x" * length})
        sayso.answer(card)
    task.end().expect("failed", "kept changing")
    assert sayso.files()["a.txt"] == "xx"


def test_a_dropped_item_is_left_out_of_a_new_card_with_the_folder_made_for_it(sayso):
    sayso.write({"c.pdf": "c"})
    task = sayso.begin({"verb": "organise"})
    first = task.card()
    with sayso.unchanged():
        sayso.drop(first, "c.pdf", "b.txt")
        second = task.card()
    assert sayso.changes(second) == [("make_folder", None, "Text"), ("move", "a.txt", "Text/a.txt")]
    with rejected("INVALID_ARGUMENT", "another plan"):
        sayso.answer(second, digest=first.digest)
    sayso.answer(second)
    task.end().expect("done")
    assert sayso.snapshot().keys() == {"Text", "Text/a.txt", "b.txt", "c.pdf"}
    assert endings(sayso, task) == ["revised", "approved"]


def test_dropping_a_new_folder_drops_what_would_go_into_it(sayso):
    task = sayso.begin(move("*.txt"))
    with sayso.unchanged():
        sayso.drop(task.card(), "Done")
        task.end().expect("denied", "Every item was dropped")


def test_an_item_that_needs_a_dropped_one_is_left_out_too(sayso):
    rename = {"verb": "rename", "files": ["b.txt"], "to": "a.txt"}
    task = sayso.begin(move("a.txt"), rename, write("c.txt"))
    sayso.drop(task.card(), "Done/a.txt")
    task.end("approve").expect("done", "Also left out", "b.txt")
    assert sayso.files() == {"a.txt": "Monday\n", "b.txt": "b", "c.txt": "new"}


def test_a_dropped_item_stays_dropped_when_the_plan_is_rehearsed_again(sayso):
    task = sayso.begin({"verb": "trash", "files": ["*.txt"]})
    sayso.drop(task.card(), "b.txt")
    card = task.card()
    sayso.write({"a.txt": "saved meanwhile"})
    sayso.answer(card)
    task.end("approve").expect("done")
    assert sayso.files() == {"Trash/a.txt": "saved meanwhile", "b.txt": "b"}


def test_an_answer_that_does_not_fit_the_card_leaves_it_open(sayso):
    task = sayso.begin(move("a.txt"))
    card = task.card()
    misfits = [
        ("unspecified", {}),
        ("approve", {"digest": ""}),
        ("approve", {"dropped": [1]}),
        ("drop_items", {}),
        ("drop_items", {"dropped": [2]}),
    ]
    with sayso.unchanged():
        for answer, fields in misfits:
            with rejected("INVALID_ARGUMENT"):
                sayso.answer(card, answer, **fields)
    sayso.answer(card)
    task.end().expect("done")


def test_with_nobody_to_ask_the_answer_is_a_recorded_no(sayso):
    sayso.begin(move("b.txt")).card()  # This client approves its own task only.
    with sayso.unchanged():
        ended = sayso.ask("Move a.txt to Done", 'move("a.txt", to="Done")', approver=False)
    assert not ended.expect("denied", "nobody to ask").cards
    assert endings(sayso, ended) == ["no_approver"]


@pytest.mark.parametrize(("answer", "ending"), [("deny", "denied"), ("dismiss", "dismissed")])
def test_a_no_and_a_dismissal_change_nothing(sayso, answer, ending):
    with sayso.unchanged():
        assert endings(sayso, sayso.begin(move("a.txt")).end(answer).expect("denied")) == [ending]


def test_the_card_waits_until_the_last_approver_is_gone(sayso):
    (_, first), (_, last) = sayso.watch("first"), sayso.watch("last")
    with sayso.unchanged():
        task = sayso.begin(move("a.txt"), approver=False)
        card = task.card()
        first.cancel()
        wait_for(lambda: sayso.api.status().approvers == ["last"])
        assert [(waiting.task_id, waiting.approval_id) for waiting in sayso.api.status().tasks] == [(task.id, card.id)]
        last.cancel()
        task.end().expect("denied", "nobody to ask")


def test_a_yes_after_the_deadline_runs_nothing(sayso):
    sayso.set("approval_timeout_seconds", 0.1)
    with sayso.unchanged():
        task = sayso.begin(move("a.txt"))
        card = task.card()
        task.end().expect("denied", "not answered in time")
        with rejected("FAILED_PRECONDITION", "expired"):
            sayso.answer(card)
    assert endings(sayso, task) == ["expired"]


def test_of_many_instant_answers_one_wins_and_the_plan_runs_once(sayso):
    def tries(card, name):
        try:
            sayso.answer(card, client=name)
        except grpc.RpcError as error:
            assert "already decided" in error.details()
            return False
        return True

    with ThreadPoolExecutor(4) as clients:
        for _ in range(10):
            task = sayso.begin(APPEND)
            wins = list(clients.map(tries, [task.card()] * 4, "wxyz"))
            task.end().expect("done")
            assert wins.count(True) == 1
            assert sayso.facts(task.id, "answered")[0]["by"] == "wxyz"[wins.index(True)]
    assert sayso.files()["a.txt"] == "Monday\n" + "more\n" * 10


def test_a_late_approver_is_shown_the_open_card_and_everyone_hears_it_close(sayso):
    task = sayso.begin(move("a.txt"))
    card = task.card()
    feed, _ = sayso.watch("tray")
    assert feed.take().opened == card
    with sayso.unchanged():
        sayso.answer(card, "deny", client="tray")
        closed = ApprovalClosed(id=card.id, ending=ApprovalClosed.ENDING_DENIED, answered_by="tray")
        assert feed.take().closed == task.next("closed") == closed
        with rejected("FAILED_PRECONDITION", "already decided"):
            sayso.answer(card)
        task.end().expect("denied")


@pytest.mark.parametrize("how", ["stop", "crash"])
def test_a_restart_is_a_recorded_no(alone, how):
    alone.start()
    alone.write({"a.txt": "a"})
    with alone.unchanged():
        task = alone.begin(move("a.txt"))
        card = task.card()
        alone.process.terminate() if how == "stop" else alone.crash()
        alone.process.wait()
        alone.start()
        with rejected("FAILED_PRECONDITION", "No such card"):
            alone.answer(card)
    assert [facts["status"] for facts in alone.facts(task.id, "finished")] == [
        "cancelled" if how == "stop" else "denied"
    ]
