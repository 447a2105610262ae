"""Whatever goes wrong, no action is lost or doubled."""

import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import timedelta

import grpc

from automations.clocked import WEDNESDAY_NOON, WHENEVER, every, step
from driver import move, rejected
from harness import require_program, wait_for

BACK_UP = step("copy", "Backup", kind="txt")


def test_a_change_that_gives_no_event_is_found_by_a_rescan(sayso, tmp_path):
    (elsewhere := tmp_path / "link.txt").write_text("first")
    (sayso.folder / "a.txt").hardlink_to(elsewhere)
    sayso.add(WHENEVER, BACK_UP)
    sayso.connect()
    sayso.expect_no_card()
    elsewhere.write_text("second")
    sayso.expect_no_card()
    sayso.let_pass(600)
    sayso.approve_next()
    assert sayso.files()["Backup/a (2).txt"] == "second"


def test_a_folder_that_vanishes_stalls_the_rule_until_it_is_back(sayso, tmp_path):
    sayso.write({"Inbox/Sub/a.txt": "a"})
    rule = sayso.add(WHENEVER, step("copy", "Backup", inside="Inbox", deep=True))
    sayso.connect()
    sayso.folder.rename(tmp_path / "away")
    sayso.expect_no_card()
    assert sayso.state(rule) == "stalled" and "is missing" in sayso.get(rule).automation.problem
    (tmp_path / "away").rename(sayso.folder)
    sayso.expect_no_card()
    assert sayso.state(rule) == "idle"
    shutil.rmtree(sayso.folder / "Inbox")
    (sayso.folder / "Inbox/Sub").mkdir(parents=True)
    sayso.expect_no_card()
    sayso.write({"Inbox/Sub/b.txt": "b"})
    sayso.approve_next()
    assert list(sayso.files()) == ["Backup/a.txt", "Backup/b.txt", "Inbox/Sub/b.txt"]


def test_with_no_watches_left_the_folder_is_checked_instead(alone):
    require_program("unshare")
    # The limit is that of the daemon's own user namespace.
    alone.start("unshare", "-Ur", "sh", "-c", 'echo 0 > /proc/sys/user/max_inotify_watches && exec "$@"', "sh")
    (alone.folder / "Sub").mkdir()
    rule = alone.add(WHENEVER, step("move", "Done", deep=True))
    alone.connect()
    alone.expect_no_card()
    assert "cannot be watched" in alone.get(rule).automation.problem
    alone.write({"Sub/a.txt": "a"})
    alone.approve_next()
    assert list(alone.files()) == ["Done/a.txt"]


def test_restarts_and_crashes_lose_nothing_and_repeat_nothing(alone):
    alone.start()
    alone.write({"log.md": ""})
    alone.add(WHENEVER, BACK_UP)
    alone.add(every("day"), {"verb": "append", "files": ["log.md"], "text": "ran"})
    alone.connect()
    alone.write({"denied.txt": "a"})
    alone.answer(alone.next_card(), "deny")
    alone.write({"asked.txt": "b"})
    alone.next_card()
    alone.crash()
    alone.write({"while off.txt": "c"})

    for _ in ("the watch", "the schedule"):
        alone.start()
        alone.connect()
        card = alone.next_card()
        (alone.home / "crash after commit").touch()
        with suppress(grpc.RpcError):
            alone.answer(card)
        wait_for(alone.process.poll)
        alone.hang_up()
        (alone.home / "crash after commit").unlink()
        alone.local = WEDNESDAY_NOON + timedelta(5)
        alone._write_clock()

    alone.start()
    alone.connect()
    alone.expect_no_card()
    assert [name for name in alone.files() if "/" in name] == ["Backup/asked.txt", "Backup/while off.txt"]
    assert alone.files()["log.md"].count("ran") == 1
    assert all(each.last_run.undoable for each in alone.automations())
    assert not alone.verdict().problems


def test_rules_from_a_newer_version_are_left_alone_and_all_else_works(alone):
    alone.locations.state.mkdir()
    with closing(sqlite3.connect(path := alone.locations.state / "automations.sqlite")) as database:
        database.execute("PRAGMA user_version = 2")
    before = path.read_bytes()
    alone.start()
    with rejected("FAILED_PRECONDITION", "newer Sayso"):
        alone.automations()
    alone.write({"a.txt": "a"})
    alone.run(WHENEVER, BACK_UP).expect("failed", "newer Sayso")
    alone.done(move("a.txt"))
    assert path.read_bytes() == before
