"""What a command's cards show, and what reaches the folder."""

import os

import pytest

from driver import move, replace, write


def run(command):
    return {"verb": "run", "command": command}


def test_the_command_is_approved_first_and_its_effects_second(sayso):
    sayso.write({"notes.txt": "Monday\n", "a.txt": "a"})
    command = "sed -i s/Monday/Friday/ notes.txt; mv a.txt b.txt; echo made > c.txt; echo finished"
    before = sayso.snapshot()
    task = sayso.begin(run(command))
    first = task.card()
    assert first.command.command == command
    sayso.answer(first)
    second = task.card()
    assert sayso.snapshot() == before
    assert second.plan.output == "finished\n"
    assert sayso.changes(second) == [
        ("edit", "notes.txt", "notes.txt"),
        ("rename", "a.txt", "b.txt"),
        ("create", None, "c.txt"),
    ]
    assert "+Friday" in second.plan.changes[0].diff
    sayso.answer(second)
    assert task.end().expect("done").message.startswith("finished\n")
    assert sayso.files() == {"notes.txt": "Friday\n", "b.txt": "a", "c.txt": "made\n"}
    sayso.take_back().expect("done")
    assert sayso.snapshot() == before


def test_a_command_that_changes_nothing_has_one_card_and_its_output_is_the_answer(sayso):
    sayso.write({"a.txt": "héllo\n"})
    ended = sayso.done(run("cat a.txt; : >> a.txt; echo aside >&2"))
    assert (len(ended.cards), ended.message) == (1, "héllo\naside")


def test_one_answer_can_cover_both_cards_but_not_another_step(sayso):
    assert len(sayso.begin(run("echo 1 > a")).end("approve_with_effects").expect("done").cards) == 1
    task = sayso.begin(run("echo 2 > b"), write("c"))
    sayso.answer(task.card(), "approve_with_effects")
    sayso.answer(task.card(), "deny")
    task.end().expect("denied")
    assert sayso.files() == {"a": "1\n"}


def test_nothing_runs_without_a_yes(sayso):
    task = sayso.begin(run("echo ran"))
    sayso.answer(task.card(), "deny")
    assert task.next("output", "result").message.startswith("The answer was no")
    sayso.begin(run("echo ran > a"), approver=False).end().expect("denied", "nobody to ask")
    assert sayso.files() == {}


@pytest.mark.parametrize("rest", ["&& touch x", "; touch x", "| tee x", "\ntouch x", "$(touch x)", "> x"])
def test_a_yes_to_one_command_does_not_cover_a_longer_one(sayso, rest):
    sayso.begin(run("ls")).end("approve_with_effects").expect("done")
    ended = sayso.begin(run(f"ls {rest}")).end("deny").expect("denied")
    assert ([card.command.command for card in ended.cards], sayso.files()) == ([f"ls {rest}"], {})


def test_a_failed_command_is_not_done_and_sinks_the_plan(sayso):
    with sayso.unchanged():
        ended = sayso.run(write("first"), run("echo half > a; echo the reason >&2; exit 3"))
    ended.expect("failed", "the reason", "exit status 3", "nothing was changed")


def test_output_streams_while_the_command_runs(sayso):
    task = sayso.begin(run("echo early; sleep 50"))
    sayso.answer(task.card())
    assert task.next("output") == "early\n"


def test_a_command_sees_earlier_steps_and_later_steps_see_its_work(sayso):
    sayso.write({"a.txt": "one\n", "Old/b.txt": "b\n", "Keep/c.txt": "c\n"})
    before = sayso.snapshot()
    ended = sayso.done(
        move("Old", "Keep/c.txt"),
        replace("a.txt", "one", "two"),
        write("Old/new.txt"),
        run("find . -type f | sort; cat a.txt Done/Old/b.txt > both.txt"),
        {"verb": "move", "files": {"previous": True}, "to": "Keep"},
    )
    assert ended.message.startswith("./Done/Old/b.txt\n./Done/c.txt\n./Old/new.txt\n./a.txt\n")
    assert sayso.files()["Keep/both.txt"] == "two\nb\n"
    sayso.take_back().expect("done")
    assert sayso.snapshot() == before


def test_a_renamed_folder_is_one_move_and_keeps_its_files(sayso):
    sayso.write({"Photos/2020/a.jpg": "a", "Photos/b.jpg": "b"})
    inode = (sayso.folder / "Photos/b.jpg").stat().st_ino
    ended = sayso.done(run("mv Photos Pictures"))
    assert sayso.changes(ended.cards[1]) == [("rename", "Photos", "Pictures")]
    assert (sayso.folder / "Pictures/b.jpg").stat().st_ino == inode


def test_what_is_removed_or_moved_over_goes_to_the_trash(sayso):
    sayso.write({"logs/a.log": "a", "x/draft": "draft", "final": "final", "Trash/final": "older", ".git/lock": "l"})
    (sayso.folder / "empty").mkdir()
    before = sayso.snapshot()
    ended = sayso.done(run("rm -r logs empty .git/lock Trash/*; mv x/draft final"))
    assert sayso.files() == {
        "final": "draft",
        "Trash/logs/a.log": "a",
        "Trash/final": "older",
        "Trash/final (2)": "final",
    }
    assert "does not empty Trash" in ended.message
    sayso.take_back().expect("done")
    assert sayso.snapshot() == before


def test_a_write_protected_folder_can_be_opened_for_a_while(sayso):
    sayso.write({"locked/a": "a", "locked/b": "b"})
    (sayso.folder / "locked").chmod(0o555)
    before = sayso.snapshot()
    sayso.done(run("chmod u+w locked; echo c > locked/c; rm locked/a; chmod u-w locked; mkdir -m 500 shut"))
    assert sayso.files() == {"Trash/locked/a": "a", "locked/b": "b", "locked/c": "c\n"}
    assert [sayso.snapshot()[name][0] for name in ("locked", "shut")] == ["dr-xr-xr-x", "dr-x------"]
    sayso.take_back().expect("done")
    assert sayso.snapshot() == before


def test_what_cannot_be_carried_over_is_named(sayso):
    sayso.write({"a": "a"})
    with sayso.unchanged():
        sayso.done(run("touch -d 2001-01-01 a; mkfifo pipe; chmod 711 .")).expect("done", ": a.", ": pipe.", "itself")


def test_names_that_are_not_text_survive(sayso):
    sayso.done(run(r"echo 1 > $'caf\xe9'; echo 2 > $'two\nlines'; echo 3 > ü; echo 4 > $'u\xcc\x88'; printf '\xff'"))
    assert sorted(os.listdir(os.fsencode(sayso.folder))) == [b"caf\xe9", b"two\nlines", b"u\xcc\x88", "ü".encode()]


def test_an_item_can_be_dropped_from_the_card(sayso):
    task = sayso.begin(run("echo 1 > a; echo 2 > b"))
    sayso.answer(task.card())
    sayso.drop(task.card(), "a")
    task.end("approve").expect("done")
    assert sayso.files() == {"b": "2\n"}


def test_a_file_saved_while_the_card_is_open_has_the_command_asked_for_again(sayso):
    sayso.write({"budget.txt": "old\n"})
    task = sayso.begin(run("echo more >> budget.txt"))
    sayso.answer(task.card())
    card = task.card()
    sayso.write({"budget.txt": "saved meanwhile\n"})
    sayso.answer(card)
    assert len(task.end("approve").expect("done").cards) == 4
    assert sayso.files() == {"budget.txt": "saved meanwhile\nmore\n"}


def test_a_file_saved_while_the_command_runs_is_not_overwritten(sayso):
    sayso.write({"budget.txt": "old\n", "signal": ""})
    task = sayso.begin(run("echo more >> budget.txt; sleep 0.1; echo ready; until [ -s signal ]; do sleep 0.05; done"))
    sayso.answer(task.card())
    task.next("output")
    sayso.write({"budget.txt": "mine\n", "signal": "go"})
    task.end().expect("failed", "budget.txt changed while the command ran")
    assert sayso.files()["budget.txt"] == "mine\n"


def test_undo_leaves_newer_work_alone_and_says_so(sayso):
    sayso.write({"a": "a\n", "b": "b\n"})
    sayso.done(run("sed -i s/./x/ a b"))
    sayso.write({"a": "newer", "mine": "mine"})
    sayso.take_back().expect("done", "Not undone: a")
    assert sayso.files() == {"a": "newer", "b": "b\n", "mine": "mine"}


def test_policy_holds_for_commands(sayso):
    sayso.write({"Reference/a": "a"})
    with sayso.unchanged():
        sayso.rule("Reference", "read")
        sayso.run(run("echo b > Reference/a; touch other")).expect("refused", "may not change")
        sayso.set("read_only", True)
        sayso.run(run("touch other")).expect("refused", "read only")
        sayso.done(run("cat Reference/a"))
        sayso.switch("shell", False)
        assert not sayso.run(run("ls")).expect("refused", "which is off").cards


@pytest.mark.parametrize("command", ["", "  ", "a\0b", "x" * 40_000], ids=["empty", "blank", "nul", "long"])
def test_what_cannot_be_a_command_gets_no_card(sayso, command):
    assert not sayso.run(run(command)).expect("failed", "not valid").cards


def test_hundreds_of_launches_with_a_stream_open(sayso):
    feed, _ = sayso.watch()
    sayso.permit("run", "allow")
    tasks = [sayso.begin(*(run(f"echo {task}-{step}") for step in range(75))) for task in range(4)]
    for number, task in enumerate(tasks):
        assert task.end().expect("done").message.split() == [f"{number}-{step}" for step in range(75)]
    sayso.done(run("touch last"))
    assert feed.take().HasField("receipt")
    assert not list((sayso.locations.state / "scratch").iterdir())
