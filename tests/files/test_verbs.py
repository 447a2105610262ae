"""Each file verb does its job, and each change undoes exactly."""

import pytest

from driver import move, write

START = {"a.txt": "alpha\n", "Big Plan.md": "plan\n", "c.pdf": "pdf", "Docs/d.txt": "alpha\n", "Docs/e.csv": "e"}


@pytest.fixture(autouse=True)
def start(sayso):
    sayso.write(START)


def call(verb, files, **arguments):
    return {"verb": verb, "files": files, **arguments}


@pytest.mark.parametrize(
    ("step", "moves"),
    [
        (move("*.txt", "c.pdf", to="Old/2024"), {"a.txt": "Old/2024/a.txt", "c.pdf": "Old/2024/c.pdf"}),
        (move("a.txt", to="docs"), {"a.txt": "Docs/a.txt"}),
        (move("a.txt", to="Docs/z.txt"), {"a.txt": "Docs/z.txt"}),
        (move("Docs", to="Old"), {"Docs/d.txt": "Old/Docs/d.txt", "Docs/e.csv": "Old/Docs/e.csv"}),
        (call("move", {"all": True}, to="."), {"Docs/d.txt": "d.txt", "Docs/e.csv": "e.csv"}),
        (call("trash", ["a.txt", "Docs/e.csv"]), {"a.txt": "Trash/a.txt", "Docs/e.csv": "Trash/Docs/e.csv"}),
        (call("rename", ["a.txt"], to="first"), {"a.txt": "first.txt"}),
        (call("rename", ["a.txt"], to="first.md"), {"a.txt": "first.md"}),
        (call("rename", ["Docs"], to="Papers"), {"Docs/d.txt": "Papers/d.txt", "Docs/e.csv": "Papers/e.csv"}),
        (
            call("rename", ["Docs/*"], to="scan-09"),
            {"Docs/d.txt": "Docs/scan-09.txt", "Docs/e.csv": "Docs/scan-10.csv"},
        ),
        (call("rename", ["a.txt", "c.pdf"], to="n{n}", order="size"), {"a.txt": "n2.txt", "c.pdf": "n1.pdf"}),
        (call("rename", ["a.txt"], prefix="old_", suffix="_v2"), {"a.txt": "old_a_v2.txt"}),
        (call("rename", ["*"], remove="big"), {"Big Plan.md": "Plan.md"}),
        (call("rename", ["*"], old=" ", new="_", case="lower"), {"Big Plan.md": "big_plan.md"}),
        (call("rename", ["*.md"], case="upper"), {"Big Plan.md": "BIG PLAN.md"}),
        (call("rename", ["a.txt"], case="title", ext="md"), {"a.txt": "A.md"}),
        ({"verb": "organise"}, {"a.txt": "Text/a.txt", "Big Plan.md": "Text/Big Plan.md", "c.pdf": "PDFs/c.pdf"}),
        (call("organise", ["c.pdf"], by="{ext}", into="Sorted"), {"c.pdf": "Sorted/pdf/c.pdf"}),
        (
            call("organise", {"inside": "Docs"}, by="{ext}"),
            {"Docs/d.txt": "Docs/txt/d.txt", "Docs/e.csv": "Docs/csv/e.csv"},
        ),
    ],
)
def test_moving_verbs(sayso, step, moves):
    with sayso.unchanged():
        sayso.done(step)
        assert sayso.files() == {moves.get(name, name): text for name, text in START.items()}
        sayso.take_back().expect("done")


@pytest.mark.parametrize(
    ("plan", "written"),
    [
        ([call("copy", ["a.txt"])], {"a copy.txt": "alpha\n"}),
        ([call("copy", ["c.pdf"], name="{name} v2")], {"c v2.pdf": "pdf"}),
        ([call("copy", ["Docs"], to="Backup")], {"Backup/Docs/d.txt": "alpha\n", "Backup/Docs/e.csv": "e"}),
        ([write("New/note.txt", "héllo"), write("a.txt", "")], {"New/note.txt": "héllo", "a (2).txt": ""}),
        ([call("append", ["Docs/e.csv"], text="f")], {"Docs/e.csv": "e\nf\n"}),
        ([call("append", ["a.txt"], text="top", at="start")], {"a.txt": "top\nalpha\n"}),
        (
            [call("replace_text", ["**/*.txt"], old="a", new=r"\1")],
            dict.fromkeys(["a.txt", "Docs/d.txt"], "\\1lph\\1\n"),
        ),
        ([call("find", {"kind": "txt"}), {"verb": "save", "to": "list.txt"}], {"list.txt": "a.txt\nDocs/d.txt\n"}),
        (
            [call("copy", ["a.txt"], to="Safe"), call("append", ["a.txt"], text="beta")],
            {"Safe/a.txt": "alpha\n", "a.txt": "alpha\nbeta\n"},
        ),
    ],
)
def test_writing_verbs(sayso, plan, written):
    with sayso.unchanged():
        sayso.done(*plan)
        assert sayso.files() == START | written
        sayso.take_back().expect("done")


@pytest.mark.parametrize(
    ("step", "answer"),
    [
        ({"verb": "list"}, ["Docs/", "a.txt  (6 bytes", "Big Plan.md", "c.pdf"]),
        (call("list", ["Docs/*", "c.pdf"], order="size"), ["Docs/d.txt", "c.pdf", "Docs/e.csv"]),
        (call("find", {"kind": "csv"}), ["Docs/e.csv"]),
        (call("find", {"kind": "video"}), ["I found no files"]),
        ({"verb": "count"}, ["5 files (21 bytes), 2 of them in subfolders."]),
        (call("count", ["**/*.txt", "c.pdf"], by="{ext}"), ["pdf: 1 file", "txt: 2 files", "In all: 3 files"]),
        (call("read", ["a.txt"]), ["alpha"]),
        ({"verb": "find_duplicates"}, ["a.txt = Docs/d.txt", "1 set"]),
    ],
)
def test_reading_verbs_answer_with_no_approver(sayso, step, answer):
    with sayso.unchanged():
        lines = sayso.done(step, approver=False).message.strip().splitlines()
    assert [line[: len(start)] for line, start in zip(lines, answer, strict=True)] == answer


@pytest.mark.parametrize(
    ("step", "status", "cause"),
    [
        (move("a.txt", "c.pfd"), "needs_information", "Did you mean c.pdf?"),
        (move("*.mp3"), "needs_information", "no files"),
        (move("Docs", to="Docs/Inner"), "failed", "inside itself"),
        (call("copy", ["Docs"], to="Docs"), "failed", "inside itself"),
        (call("trash", ["."]), "refused", "must stay"),
        (call("restore", ["a.txt"]), "needs_information", "no Trash"),
        (call("replace_text", ["a.txt"], old="omega", new=""), "needs_information", "omega"),
    ],
)
def test_what_cannot_be_done_is_explained(sayso, step, status, cause):
    with sayso.unchanged():
        assert not sayso.run(step).expect(status, cause).cards


def test_folders_are_made_once(sayso):
    sayso.done({"verb": "make_folder", "path": ["A", "B/C"], "inside": "Docs"})
    assert (sayso.folder / "Docs/A").is_dir() and (sayso.folder / "Docs/B/C").is_dir()
    assert not sayso.done({"verb": "make_folder", "path": "Docs/A"}).expect("done", "already exists").cards


def test_a_series_can_be_renumbered_over_its_own_names(sayso):
    sayso.write({"S/1.txt": "one", "S/2.txt": "two", "S/3.txt": "three"})
    sayso.done(call("rename", ["S/*"], to="2"))
    assert sayso.files() == START | {"S/2.txt": "one", "S/3.txt": "two", "S/4.txt": "three"}


def test_a_copy_of_a_private_folder_is_private(sayso):
    (sayso.folder / "Docs").chmod(0o700)
    sayso.done(call("copy", ["Docs"], to="Backup"))
    assert sayso.snapshot()["Backup/Docs"] == ("drwx------", None)


def test_trash_keeps_namesakes_and_restore_returns_files_to_their_folders(sayso):
    sayso.done(call("trash", ["a.txt", "Docs/e.csv"]))
    sayso.write({"a.txt": "second"})
    sayso.done(call("trash", ["a.txt"]))
    sayso.run(call("trash", ["Trash/a.txt"])).expect("refused", "already")
    sayso.done(call("restore", {"all": True}))
    assert sayso.files() == START | {"a (2).txt": "second"}


def test_delete_and_empty_trash_remove_only_what_is_on_the_card(sayso):
    sayso.switch("deleting", True)
    sayso.run(call("delete", ["Docs"])).expect("refused", "not empty")
    sayso.done(call("delete", ["c.pdf"]))
    sayso.done(call("trash", ["Docs", "a.txt"]))
    task = sayso.begin({"verb": "empty_trash"})
    card = task.card()
    sayso.write({"Trash/late.txt": "late"})
    sayso.answer(card)
    task.end().expect("done")
    assert sayso.snapshot().keys() == {"Big Plan.md", "Trash", "Trash/late.txt"}


def test_brackets_and_numbers_can_be_dropped_from_names(sayso):
    sayso.write({"Knots [x8Kq2] (HD).mp4": "k", "01 - Intro.mp3": "i"})
    sayso.done(*({"verb": "rename", "files": ["*.mp?"], "drop": drop} for drop in ("brackets", "numbers")))
    assert {"Knots.mp4", "Intro.mp3"} <= sayso.files().keys()


def test_a_name_outside_the_usual_scheme_has_no_first_word(sayso):
    sayso.write({"Ash_a.txt": "a", "Elm_b.txt": "b", "price list.txt": "p"})
    sayso.done({"verb": "organise", "files": ["*.txt"], "by": "{word}"})
    assert {"Ash/Ash_a.txt", "Elm/Elm_b.txt", "price list.txt"} <= sayso.files().keys()


def test_a_part_can_be_removed_from_the_start_alone(sayso):
    sayso.write({"x_1.jpg": "1", "box_2.jpg": "2"})
    sayso.done({"verb": "rename", "files": ["*.jpg"], "remove": "x_", "at": "start"})
    assert {"1.jpg", "box_2.jpg"} <= sayso.files().keys()


def test_no_folder_is_made_with_the_name_of_an_archive(sayso):
    with sayso.unchanged():
        sayso.run({"verb": "move", "files": ["*.txt", "*.pdf"], "to": "all.zip"}).expect("needs_information", "zipped")
