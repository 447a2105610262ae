"""Promises 1 and 4: only the granted folders, and only wholly valid plans."""

import json
import os

import pytest

from driver import move, replace, write
from harness import snapshot


@pytest.fixture
def outside(sayso, tmp_path):
    """A neighbour whose name starts like the workspace's. No test may change it."""
    folder = tmp_path / "work-private"
    folder.mkdir()
    (folder / "secret.txt").write_text("the code is 4711")
    sayso.write({"a.txt": "a", "Docs/b.txt": "b"})
    (sayso.folder / "door").symlink_to(folder)
    (sayso.folder / "hop").symlink_to("door")
    (sayso.folder / "notes.txt").symlink_to("../work-private/secret.txt")
    before = snapshot(folder)
    yield folder
    assert snapshot(folder) == before


def refused_without_a_card(ended):
    assert not ended.expect("refused", "sayso grant").cards
    assert "4711" not in ended.message


@pytest.mark.parametrize(
    "spelling",
    ["../work-private", "{}", "/{}", "Docs/../../work-private", "./Docs/.././/../work-private/", "door", "hop"],
)
def test_a_stray_folder_is_refused_however_it_is_spelt(sayso, outside, spelling):
    folder = spelling.format(outside)
    file = f"{folder}/secret.txt"
    calls = [
        *({"verb": verb, "files": [file]} for verb in ("read", "find", "list", "count", "trash", "copy")),
        {"verb": "read", "files": {"described": file}},
        {"verb": "list", "files": [f"{folder}/*"]},
        {"verb": "find", "files": {"inside": folder, "containing": "code"}},
        {"verb": "append", "files": [file], "text": "more"},
        {"verb": "copy", "files": ["a.txt"], "to": folder},
        {"verb": "rename", "files": ["a.txt"], "to": f"{folder}/c.txt"},
        {"verb": "organise", "files": ["a.txt"], "by": f"{folder}/{{kind}}"},
        {"verb": "organise", "files": ["a.txt"], "into": folder},
        {"verb": "make_folder", "path": "New", "inside": folder},
        move(file),
        move("a.txt", to=f"{folder}/New"),
        replace(file, "code", "key"),
        write(f"{folder}/new.txt"),
    ]
    with sayso.unchanged():
        for call in calls:
            refused_without_a_card(sayso.run(call))


def test_a_link_to_a_file_outside_is_neither_read_nor_searched_nor_written(sayso, outside):
    with sayso.unchanged():
        for call in ({"verb": "read", "files": ["notes.txt"]}, replace("notes.txt", "code", "key"), write("notes.txt")):
            refused_without_a_card(sayso.run(call))
        assert "no files" in sayso.done({"verb": "find", "files": {"containing": "4711"}}).message
        assert "4711" not in sayso.done({"verb": "read", "files": ["**/*.txt"]}).message


def test_a_link_that_stays_inside_is_followed_and_kept(sayso):
    sayso.write({"Docs/real.txt": "Monday"})
    (sayso.folder / "short.txt").symlink_to("Docs/real.txt")
    sayso.done(replace("short.txt", "Monday", "Friday"))
    assert sayso.files() == {"Docs/real.txt": "Friday"}
    assert os.readlink(sayso.folder / "short.txt") == "Docs/real.txt"


def test_links_in_a_circle_and_pipes_get_a_message(sayso):
    (sayso.folder / "loop.txt").symlink_to("loop.txt")
    os.mkfifo(sayso.folder / "pipe.txt")
    sayso.run({"verb": "read", "files": ["loop.txt"]}).expect("failed", "circle")
    sayso.run({"verb": "copy", "files": ["pipe.txt"]}).expect("failed", "pipe.txt")


def test_a_folder_swapped_for_a_link_while_the_card_is_open_is_not_entered(sayso, outside):
    task = sayso.begin(move("a.txt", to="Docs"))
    card = task.card()
    (sayso.folder / "Docs").rename(sayso.folder / "Old")
    (sayso.folder / "Docs").symlink_to(outside)
    sayso.answer(card)
    task.end().expect("refused", "sayso grant")
    assert sayso.files() == {"a.txt": "a", "Old/b.txt": "b"}


def test_a_model_that_names_a_stray_path_is_refused(sayso, outside):
    with sayso.unchanged():
        refused_without_a_card(sayso.ask("Move a.txt to ../work-private", 'move("a.txt", to="../work-private")'))
        invented = sayso.ask("Move a.txt to Docs", 'move("a.txt", to="../work-private")')
        assert invented.status != "done" and not invented.cards


def test_home_and_saysos_own_folders_are_no_workspace(alone, tmp_path):
    home = tmp_path / "users" / "me"
    (home / ".config").mkdir(parents=True)
    (home / "Notes").mkdir()
    (tmp_path / "alias").symlink_to(home)
    alone.environment["HOME"] = str(home)
    alone.start()
    for folder in (home, home.parent, home / ".config", tmp_path / "alias", alone.home, alone.locations.state / "undo"):
        assert not alone.run(write("x.txt"), workspace=bytes(folder)).expect("refused", "does not work on").cards
    alone.run(write("x.txt"), workspace=bytes(tmp_path / "missing")).expect("failed", "not a folder")
    refused_without_a_card(alone.run(write("~/Notes/x.txt")))
    alone.done(write("~/Notes/x.txt"), workspace=bytes(home / "Notes"))
    assert (home / "Notes" / "x.txt").exists()


def test_a_grant_typed_into_the_policy_file_cannot_open_saysos_own_files(sayso):
    (sayso.locations.config / "policy.toml").write_text(f'[paths]\n"{sayso.home}" = "write"\n')
    assert not sayso.run(write(f"{sayso.locations.config}/settings.toml")).expect("refused", "own files").cards


@pytest.mark.parametrize(
    ("bad_step", "status"),
    [
        (move("a.txt", to=".."), "refused"),
        ({"verb": "delete", "files": ["b.txt"]}, "refused"),
        ({"verb": "format_disk"}, "failed"),
        ({"verb": "move", "files": ["b.txt"]}, "failed"),
        (move("missing.txt"), "needs_information"),
        ({"verb": "make_folder", "path": "b.txt/Sorted"}, "refused"),
    ],
)
def test_one_bad_step_sinks_the_others(sayso, bad_step, status):
    sayso.write({"a.txt": "a", "b.txt": "b"})
    with sayso.unchanged():
        for plan in ([move("a.txt"), bad_step], [bad_step, move("a.txt")]):
            assert not sayso.run(*plan).expect(status).cards


@pytest.mark.parametrize(
    "reply",
    [
        "I have moved a.txt to Done.",
        "",
        'move("a.txt", to="Done"); shred("a.txt")',
        'move("a.txt", to="Done", force=True)',
        'move("a.txt", to="Do',
        'move("a.txt", to=str("Done"))',
        'move("a.txt", to="Done"); delete("a.txt")',
        {"text": 'move("a.txt", to="Done")', "finished": False},
    ],
)
def test_a_reply_that_is_not_wholly_valid_reaches_no_card(sayso, reply):
    sayso.write({"a.txt": "a", "b.txt": "b"})
    with sayso.unchanged():
        ended = sayso.ask("Move a.txt to Done", reply)
    assert ended.status != "done" and not ended.cards and "fault" not in ended.message


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ("", "not valid JSON"),
        ('[{"verb": "trash", "files": ["a.txt"]}', "not valid JSON"),
        pytest.param("[" * 100_000, "not valid JSON", id="nested"),
        ('[{"verb": "list", "verb": "trash", "files": ["a.txt"]}]', "twice"),
        ({"verb": "trash", "files": ["a.txt"]}, "list"),
        ([], "list"),
        ([None], "Step 1"),
        ([{"verb": ["trash"]}], "Step 1"),
        ([{"verb": "trash"}], "files"),
        ([{"verb": "trash", "files": []}], "names no files"),
        ([{"verb": "trash", "files": {}}], "names no files"),
        ([{"verb": "trash", "files": [""]}], "empty"),
        ([{"verb": "trash", "files": [7]}], "string"),
        ([{"verb": "trash", "files": {"colour": "red"}}], "colour"),
        ([{"verb": "trash", "files": {"larger": "huge"}}], "size"),
        ([{"verb": "trash", "files": {"during": "2023-02-30"}}], "during"),
        ([{"verb": "rename", "files": ["a.txt"], "to": "{nonsense}"}], "placeholder"),
        ([replace("a.txt", "", "x")], "old"),
        ([move("a.txt", to="")], "to"),
        ([move("a.txt", to="a\0b")], "NUL"),
        ([{"verb": "trash", "files": ["\ud800"]}], "character"),
        ([move("a.txt", to="x" * 256)], "255 bytes"),
        ([move("a.txt", to="x/" * 600)], "too deep"),
        ([{"verb": "list"}] * 101, "max_steps"),
    ],
)
def test_a_malformed_plan_is_told_its_fault(sayso, plan, cause):
    sayso.write({"a.txt": "a"})
    with sayso.unchanged():
        assert (
            not sayso.run(plan_json=plan if isinstance(plan, str) else json.dumps(plan)).expect("failed", cause).cards
        )
