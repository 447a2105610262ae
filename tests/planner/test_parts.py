"""A request of several steps is read part by part, and each part leans on those before."""

import pytest


def ask(sayso, request, replies):
    """`replies` has one for each text that the model may be given."""
    return sayso.ask(request, {"to": replies})


def test_the_model_reads_one_step_at_a_time(sayso):
    sayso.write({"a.mp3": "a"})
    replies = {"Copy the mp3s to Out": 'copy(kind="mp3", to="Out")', "prefix them with x_": 'rename(them, prefix="x_")'}
    ask(sayso, "Copy the mp3s to Out, then prefix them with x_", replies).expect("done")
    assert sayso.files() == {"a.mp3": "a", "Out/x_a.mp3": "a"}


def test_a_list_of_files_is_no_list_of_steps(sayso):
    sayso.write({"a.pdf": "a", "b.mp3": "b"})
    request = "Move the PDFs and the mp3s to Out"
    ask(sayso, request, {request: 'move(kind=["pdf", "mp3"], to="Out")'}).expect("done")
    assert sorted(sayso.files()) == ["Out/a.pdf", "Out/b.mp3"]


@pytest.mark.parametrize(
    ("then", "reply", "moved"),
    [
        ("move the csv to Old", 'move(kind="csv", to="Old")', ["boat log.csv"]),
        ("move the log to Old", 'move("log", to="Old")', ["boat log.csv"]),
        ("move the file to Old", 'move("file", to="Old")', ["boat log.xlsx"]),
        ("move all the csv files to Old", 'move(kind="csv", to="Old")', ["boat log.csv", "car log.csv"]),
    ],
)
def test_a_later_step_means_the_files_at_hand_unless_it_says_all(sayso, then, reply, moved):
    sayso.write({"boat log.csv": "A,B\n1,2\n", "car log.csv": "A,B\n3,4\n"})
    first = "Convert the boat log to xlsx"
    ask(sayso, f"{first}, then {then}", {first: 'convert("boat log", format="xlsx")', then: reply}).expect("done")
    assert sorted(path.name for path in (sayso.folder / "Old").iterdir()) == moved


def test_a_condition_that_one_part_dropped_stops_every_step(sayso):
    sayso.write({"a.log": "a", "b.pdf": "b"})
    replies = {
        "Trash the log files": 'trash(kind="log")',
        "move the PDFs from 2019 to Old": 'move(kind="pdf", to="Old")',
    }
    with sayso.unchanged():
        ask(sayso, "Trash the log files, then move the PDFs from 2019 to Old", replies).expect(
            "needs_information", "2019"
        )


def test_a_figure_can_be_added_to_a_file(sayso):
    sayso.write({"rides.csv": "Km\n3\n4\n", "diary.txt": "May: 5\n"})
    total = {"verb": "query", "files": ["rides.csv"], "sql": "SELECT sum(Km) FROM t"}
    sayso.done(total, {"verb": "append_result", "files": ["diary.txt"], "label": "June"})
    assert sayso.files()["diary.txt"] == "May: 5\nJune: 7\n"


def test_the_rest_is_never_what_was_just_put_away(sayso):
    sayso.write({"a.pdf": "a"})
    with sayso.unchanged():
        keep, rest = {"verb": "move", "files": ["*.pdf"], "to": "Keep"}, {"verb": "trash", "files": {"all": True}}
        sayso.run(keep, rest).expect("needs_information", "no files")


@pytest.mark.parametrize(
    ("first", "trashed"),
    [
        ({"kind": "pdf", "inside": "Inbox"}, ["Inbox/junk.txt"]),
        ({"kind": "jpg", "named": "final"}, ["b.jpg"]),
        ({"kind": "jpg"}, ["thesis.txt"]),
        ({"named": ["final", "thesis"], "skip": "thesis"}, ["thesis.txt"]),
    ],
)
def test_the_rest_lie_where_the_step_before_chose(sayso, first, trashed):
    names = {"Inbox/a.pdf", "Inbox/junk.txt", "a final.jpg", "b.jpg", "thesis.txt"}
    sayso.write({name: name for name in names})
    sayso.done({"verb": "copy", "files": first, "to": "Keep"}, {"verb": "trash", "files": {"rest": True}})
    assert sorted(names - sayso.files().keys()) == trashed


def test_the_rest_is_not_taken_for_the_files_of_the_step_before(sayso):
    sayso.write({"a.pdf": "a", "b.mp3": "b"})
    replies = {"Copy the PDFs to Out": 'copy(kind="pdf", to="Out")', "trash the rest": "trash(them)"}
    with sayso.unchanged():
        ask(sayso, "Copy the PDFs to Out, then trash the rest", replies).expect("needs_information", "or the others")


def test_the_largest_is_not_the_one_file_at_hand(sayso):
    sayso.write({"report.txt": "a", "film.mp4": "large"})
    largest = {"verb": "trash", "files": {"largest": 1, "at_hand": True}}
    sayso.done({"verb": "copy", "files": ["report.txt"], "to": "Backup"}, largest)
    assert "Trash/film.mp4" in sayso.files()


def test_every_row_of_a_result_is_added(sayso):
    sayso.write({"rides.csv": "Day,Km\n" + "".join(f"d{n},{n}\n" for n in range(40)), "diary.txt": ""})
    rows = {"verb": "query", "files": ["rides.csv"], "sql": "SELECT * FROM t"}
    sayso.done(rows, {"verb": "append_result", "files": ["diary.txt"]})
    assert sayso.files()["diary.txt"].splitlines() == [f"d{n}: {n}" for n in range(40)]


def test_the_ones_of_a_later_step_are_of_the_sort_that_the_first_names(sayso):
    sayso.write({"bill paid.pdf": "a", "bill late.pdf": "b", "late train.pdf": "c"})
    first, then = "Move the paid bills to Done", "move the late ones to Chase"
    replies = {first: 'move(named="paid bills", to="Done")', then: 'move(named="late", to="Chase")'}
    ask(sayso, f"{first}, then {then}", replies).expect("done")
    assert sorted(sayso.files()) == ["Chase/bill late.pdf", "Done/bill paid.pdf", "late train.pdf"]
