"""Promise 5: no name is taken from another file, and every task can be undone."""

import os
import sqlite3
from contextlib import closing

import pytest

from driver import move, replace, write

COMPOSED, DECOMPOSED = "Men\u00fc.txt", "Menu\u0308.txt"


def rename(name, to):
    return {"verb": "rename", "files": [name], "to": to}


@pytest.mark.parametrize("take", [lambda path: path.write_text("final"), lambda path: path.symlink_to("nowhere")])
@pytest.mark.parametrize("while_the_card_is_open", [False, True])
def test_a_move_never_overwrites(sayso, take, while_the_card_is_open):
    sayso.write({"draft.txt": "draft", "other.txt": "other"})
    plan = [move("other.txt"), rename("draft.txt", "final.txt")]
    if while_the_card_is_open:
        task = sayso.begin(*plan)
        card = task.card()
    take(sayso.folder / "final.txt")
    with sayso.unchanged():
        if while_the_card_is_open:
            sayso.answer(card)
        else:
            task = sayso.begin(*plan)
        task.end().expect("refused", "final.txt already exists")


def test_newcomers_get_a_number(sayso):
    sayso.write({"a.txt": "1", "b.tar.gz": "2", "Done/a.txt": "3", "Done/a (2).txt": "4", "Done/b.tar.gz": "5"})
    sayso.done(move("a.txt", "b.tar.gz"), write("Done/a.txt", "6"))
    assert {text: name.removeprefix("Done/") for name, text in sayso.files().items()} == {
        "1": "a (3).txt",
        "2": "b (2).tar.gz",
        "3": "a.txt",
        "4": "a (2).txt",
        "5": "b.tar.gz",
        "6": "a (4).txt",
    }


def test_when_the_folder_cannot_be_made_nothing_moves(sayso):
    sayso.write({"a.txt": "a", "b.txt": "b", "c.txt": "c"})
    task = sayso.begin({"verb": "make_folder", "path": "Sorted"}, move("*.txt", to="Sorted"))
    card = task.card()
    sayso.write({"Sorted": "a file"})
    with sayso.unchanged():
        sayso.answer(card)
        task.end().expect("refused", "Sorted already exists")


def test_a_folder_named_in_another_case_is_the_existing_one(sayso):
    sayso.write({"Photos/a.jpg": "a", "Photos/b.jpg": "b"})
    task = sayso.begin({"verb": "make_folder", "path": "photos"}, {"verb": "trash", "files": {"previous": True}})
    card = task.card()
    assert sayso.changes(card) == [("make_folder", None, "Trash"), ("trash", "Photos", "Trash/Photos")]
    assert card.plan.changes[1].detail == "2 files inside"


def test_a_decomposed_name_is_found_by_its_composed_spelling_and_gets_no_twin(sayso):
    sayso.write({DECOMPOSED: "soup"})
    sayso.done(replace(COMPOSED, "soup", "salad"), move(COMPOSED), write(f"Done/{COMPOSED}"))
    assert sayso.files() == {f"Done/{DECOMPOSED}": "salad", "Done/Men\u00fc (2).txt": "new"}


def test_a_name_can_be_changed_to_its_look_alike_or_reused_after_a_rename(sayso):
    sayso.write({DECOMPOSED: "soup"})
    with sayso.unchanged():
        sayso.done(rename(DECOMPOSED, COMPOSED))
        assert sayso.files() == {COMPOSED: "soup"}
        sayso.take_back().expect("done")
    sayso.done(rename(COMPOSED, "old.txt"), write(COMPOSED))
    assert sayso.files() == {"old.txt": "soup", COMPOSED: "new"}


def test_two_look_alikes_are_a_question_and_both_survive_an_undo(sayso):
    sayso.write({"\u212b.txt": "angstrom", "A\u030a.txt": "ring"})
    with sayso.unchanged():
        sayso.run(move("\u00c5.txt")).expect("needs_information", r"\u212b", r"A\u030a")
        sayso.done(move("*.txt"))
        sayso.take_back().expect("done")


def test_undo_restores_bytes_modes_and_times_and_fills_no_trash(sayso):
    sayso.write({"run.sh": "echo Monday\n", "Docs/b.txt": "b"})
    (sayso.folder / "run.sh").chmod(0o750)
    os.utime(sayso.folder / "run.sh", ns=(0, 1234567890123456789))
    with sayso.unchanged():
        sayso.done(replace("run.sh", "Monday", "Friday"), write("New/c.txt"), {"verb": "trash", "files": ["Docs"]})
        assert sayso.snapshot()["run.sh"] == ("-rwxr-x---", b"echo Friday\n")
        sayso.take_back().expect("done", "Undone.")
    assert (sayso.folder / "run.sh").stat().st_mtime_ns == 1234567890123456789


def test_undo_leaves_newer_work_alone_and_names_what_it_left(sayso):
    sayso.write({"a.txt": "Monday", "b.txt": "b", "c.txt": "c", "d.txt": "d"})
    task = sayso.done(replace("a.txt", "Monday", "Friday"), move("b.txt", "c.txt", "d.txt"), write("new.txt"))
    mine = {"a.txt": "Saturday", "Done/mine.txt": "mine", "c.txt": "another c", "new.txt": "grown"}
    sayso.write(mine)
    (sayso.folder / "Done/d.txt").unlink()
    sayso.take_back().expect("done", "Not undone", "a.txt (it was edited", "c.txt is taken", "d.txt", "new.txt")
    assert sayso.files() == mine | {"b.txt": "b", "Done/c.txt": "c"}
    (sayso.folder / "c.txt").unlink()
    sayso.take_back(task.id).expect("done")
    assert sayso.files()["c.txt"] == "c"


def test_a_file_where_a_folder_was_stops_only_its_part_of_an_undo(sayso):
    sayso.write({"Docs/a.txt": "a", "b.txt": "b"})
    sayso.done(move("Docs/a.txt", "b.txt"))
    (sayso.folder / "Docs").rmdir()
    sayso.write({"Docs": "a file"})
    sayso.take_back().expect("done", "Docs is taken")
    assert sayso.files() == {"Docs": "a file", "Done/a.txt": "a", "b.txt": "b"}


def test_undo_walks_back_task_by_task_and_can_itself_be_undone(sayso):
    first, _ = sayso.done(write("1.txt")), sayso.done(write("2.txt"))
    sayso.done({"verb": "list"})
    sayso.take_back().expect("done")
    assert sayso.files().keys() == {"1.txt"}
    undo = sayso.take_back().expect("done")
    sayso.take_back().expect("failed", "nothing to undo")
    sayso.take_back(first.id).expect("failed", "undone already")
    sayso.take_back("nonsense").expect("failed", "nonsense")
    sayso.take_back(undo.id).expect("done")
    assert sayso.files() == {"1.txt": "new"}
    sayso.take_back().expect("done")
    assert not sayso.files()


def test_an_undo_needs_a_yes_and_the_tasks_own_workspace(sayso, tmp_path):
    task = sayso.done(write("a.txt"))
    (tmp_path / "other").mkdir()
    with sayso.unchanged():
        sayso.run({"verb": "undo"}, approver=False).expect("denied")
        sayso.run({"verb": "undo", "task": task.id}, workspace=bytes(tmp_path / "other")).expect("failed", "--folder")


def test_deleting_says_that_it_is_final_and_always_asks(sayso):
    sayso.write({"a.txt": "a", "b.txt": "b"})
    sayso.switch("deleting", True)
    sayso.permit("delete", "allow")
    delete = {"verb": "delete", "files": ["a.txt"]}
    sayso.run(move("b.txt"), delete).expect("failed", "a task of its own")
    ended = sayso.done(delete).expect("done", "cannot be undone")
    assert ended.cards[0].plan.irreversible and not ended.result.undoable
    sayso.take_back().expect("failed", "cannot be undone")
    assert sayso.files() == {"b.txt": "b"}


def test_a_task_is_undoable_across_restarts_until_its_retention_ends(alone):
    alone.start()
    alone.write({"old.txt": "stale", "recent.txt": "fresh"})
    old, recent = alone.done(replace("old.txt", "stale", "x")), alone.done(replace("recent.txt", "fresh", "x"))
    alone.crash()
    store = alone.locations.state / "undo"
    with closing(sqlite3.connect(store / "history.sqlite")) as history, history:
        history.executemany(
            "UPDATE commits SET time = time - ? * 86400 WHERE task = ?", [(31, old.id), (29, recent.id)]
        )
    for blob in (store / "blobs").iterdir():
        os.utime(blob, (0, 0))
    alone.start()
    alone.take_back(old.id).expect("failed", "undo history")
    alone.take_back(recent.id).expect("done")
    assert alone.files() == {"old.txt": "x", "recent.txt": "fresh"}
    assert {blob.read_text() for blob in (store / "blobs").iterdir()} == {"fresh", "x"}


def test_a_task_whose_undo_was_taken_back_is_the_last_task_again(sayso):
    sayso.write({"Docs/a.txt": "a"})
    sayso.done(move("Docs/a.txt"))
    (sayso.folder / "Docs").rmdir()
    undo = sayso.take_back().expect("done")
    sayso.write({"Docs/other.txt": "keeps the folder that the undo made"})
    sayso.take_back(undo.id).expect("done")
    sayso.take_back().expect("done")
    assert "Docs/a.txt" in sayso.files()
