"""Drives that are full, read-only, gone or less able. Each says so, and nothing is lost."""

import os
import shutil

import pytest

from driver import move, replace, write

PLAN = [replace("a.txt", "Monday", "Friday"), write("new.txt"), move("*.txt")]


def test_a_full_workspace_names_the_file_that_did_not_fit(sayso):
    sayso.work_in("small")
    sayso.write({"a.txt": "Monday", "b.txt": "b"})
    with sayso.full(sayso.folder), sayso.unchanged():
        sayso.run(move("b.txt"), PLAN[0]).expect("failed", "a.txt could not be changed: No space", "Nothing was")
        sayso.run(move("b.txt"), PLAN[1]).expect("failed", "new.txt could not be created: No space", "Nothing was")
    sayso.done(PLAN[0], move("b.txt"))
    with sayso.full(sayso.folder), sayso.unchanged():
        sayso.take_back().expect("failed", "No space left")
    sayso.take_back().expect("done")
    assert sayso.files() == {"a.txt": "Monday", "b.txt": "b"}


def test_a_full_state_drive_is_named_whichever_write_finds_it_full(sayso):
    sayso.write({"a.txt": "Monday " * 2000, "b.txt": "b"})
    sayso.done(write("earlier.md"))
    failures = []
    for room in range(0, 100_000, 4096):
        with sayso.unchanged():
            with sayso.full(sayso.state, leaving=room):
                ended = sayso.run(*PLAN)
            if ended.status == "done":
                sayso.take_back().expect("done")
                break
            failures.append(ended.expect("failed", str(sayso.locations.state)).message)
    assert ended.status == "done"
    assert all(("No space left" in text or "disk is full" in text) and "afresh" not in text for text in failures)
    assert all(any(part in text for text in failures) for part in ("ledger", "undo store", "history.sqlite"))


def test_a_state_drive_that_fills_up_in_mid_commit_does_not_stop_the_way_back(sayso):
    sayso.write({"a.txt": "Monday", "b.txt": "b"})
    with sayso.unchanged():
        with sayso.held_at("b.txt", *PLAN) as task:
            (full := sayso.full(sayso.state)).__enter__()
        task.end().expect("failed", "No space left", "Nothing was changed")
        full.__exit__(None, None, None)
    sayso.done(*PLAN)
    assert sayso.facts(task.id, "rolled_back")[-1] == {"remaining": 0}
    assert sayso.files() == {"Done/a.txt": "Friday", "Done/b.txt": "b", "Done/new.txt": "new"}


@pytest.mark.parametrize("call", [move("a.txt"), replace("a.txt", "a", "b"), write("new.txt")], ids=lambda c: c["verb"])
def test_a_read_only_drive_is_named_as_the_cause(sayso, call):
    sayso.work_in("protected")
    with sayso.unchanged():
        sayso.run(call).expect("failed", "Read-only file system. Nothing was changed.")


def test_a_move_into_a_read_only_folder_names_that_folder(sayso):
    sayso.write({"a.txt": "a", "b.txt": "b", "Locked/c.txt": "c"})
    (sayso.folder / "Locked").chmod(0o555)
    with sayso.unchanged():
        ended = sayso.run(move("a.txt"), move("b.txt", to="Locked"))
    ended.expect("failed", "b.txt could not be moved to Locked/b.txt: Permission denied. Nothing was changed.")


def test_a_workspace_that_vanishes_under_a_card_is_named_and_not_made_again(sayso, tmp_path):
    sayso.write({"a.txt": "Monday"})
    with sayso.unchanged():
        task = sayso.begin(*PLAN)
        card = task.card()
        sayso.folder.rename(tmp_path / "elsewhere")
        sayso.answer(card)
        task.end().expect("failed", f"{sayso.folder} is no longer there", "othing was changed")
        sayso.run(*PLAN).expect("failed", f"{sayso.folder} is not a folder")
        assert not sayso.folder.exists()
        (tmp_path / "elsewhere").rename(sayso.folder)


def test_a_destination_that_vanishes_in_mid_commit_gives_a_new_card(sayso):
    sayso.write({"a.txt": "a", "b.txt": "b"})
    (sayso.folder / "Later").mkdir()
    with sayso.held_at("b.txt", move("a.txt"), move("b.txt", to="Later")) as task:
        (sayso.folder / "Later").rmdir()
    card = task.card()
    assert sayso.snapshot().keys() == {"a.txt", "b.txt"} and ("make_folder", None, "Later") in sayso.changes(card)
    sayso.answer(card, "deny")
    task.end().expect("denied")


def test_files_that_vanish_with_their_new_folder_are_named_and_can_be_put_back_later(sayso, tmp_path):
    sayso.write({"a.txt": "a", "b.txt": "b"})
    with sayso.unchanged():
        with sayso.held_at("b.txt", move("a.txt"), replace("b.txt", "b", "c"), move("b.txt")) as task:
            shutil.copytree(sayso.folder / "Done", tmp_path / "Done")
            shutil.rmtree(sayso.folder / "Done")
        task.end().expect("failed", "Everything was put back except a.txt", "sayso undo")
        (tmp_path / "Done").rename(sayso.folder / "Done")
        sayso.take_back().expect("done")
        (sayso.folder / "Done").rmdir()


def test_a_move_between_two_mounts_of_one_filesystem_is_made_and_undone(sayso):
    sayso.work_in("twice")
    sayso.write({"Docs/a.txt": "a"})
    (sayso.folder / "Docs").chmod(0o750)
    with sayso.unchanged():
        sayso.done(move("Docs", to="Again"))
        assert sayso.files() == {"Again/Docs/a.txt": "a"} and sayso.snapshot()["Again/Docs"][0] == "drwxr-x---"
        sayso.take_back().expect("done")


def test_a_move_to_another_drive_keeps_the_original_when_the_undo_store_has_no_room(sayso):
    sayso.work_in("twice")
    sayso.write({"big.bin": os.urandom(500_000)})
    with sayso.unchanged(), sayso.full(sayso.state, leaving=200_000):
        sayso.run(move("big.bin", to="Again")).expect("failed", "undo store", "No space left", "Nothing was changed")
    (sayso.folder / "big.bin").unlink()


def test_without_no_replace_renames_files_and_folders_still_move_and_never_overwrite(sayso):
    sayso.write({"a.txt": "Monday", "Docs/b.txt": "b"})
    with sayso.lacking("no-flag"):
        with sayso.unchanged():
            sayso.done(*PLAN, move("Docs"))
            assert sayso.files() == {"Done/a.txt": "Friday", "Done/new.txt": "new", "Done/Docs/b.txt": "b"}
            sayso.take_back().expect("done")
        with sayso.held_at("a.txt", {"verb": "rename", "files": ["a.txt"], "to": "c.txt"}) as task:
            sayso.write({"c.txt": "mine"})
        task.end().expect("refused", "c.txt already exists")
    assert sayso.files() == {"a.txt": "Monday", "c.txt": "mine", "Docs/b.txt": "b"}


def test_without_no_replace_renames_a_failed_move_leaves_no_second_name(sayso):
    sayso.write({"Locked/a.txt": "a"})
    (sayso.folder / "Locked").chmod(0o555)
    with sayso.lacking("no-flag"), sayso.unchanged():
        sayso.run(move("Locked/a.txt")).expect("failed", "Permission denied. Nothing was changed.")


def test_a_drive_with_no_safe_way_to_rename_says_so(sayso):
    sayso.write({"a.txt": "a"})
    with sayso.lacking("no-flag", "no-links"), sayso.unchanged():
        for call in (move("a.txt"), write("new.txt")):
            sayso.run(call).expect("failed", "risk of overwriting", "Nothing was changed")
