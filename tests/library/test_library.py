import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import sayso as library
from driver import move, replace, write
from harness import wait_for
from stand_in import start_stand_in


@pytest.fixture
def sayso(sayso, monkeypatch):
    monkeypatch.setenv("SAYSO_HOME", str(sayso.home))
    return sayso


def test_the_command_line_does_not_pay_for_the_library():
    code = "import sys, sayso; assert 'grpc' not in sys.modules; import sayso.cli.program; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"sayso.library", "acp", "mcp"} & set(modules)
    assert all(getattr(library, name).__name__ == name for name in library.__all__)


def test_only_a_yes_changes_anything(sayso):
    def crash(card):
        raise ZeroDivisionError

    for approver in (None, library.Card.deny, library.Card.dismiss, lambda card: True):
        assert library.apply([write("a.txt")], sayso.folder, approver=approver).status == "denied"
    with pytest.raises(ZeroDivisionError):
        library.apply([write("a.txt")], sayso.folder, approver=crash)
    wait_for(lambda: not sayso.api.status().tasks)
    assert not sayso.files()

    result = library.apply([write(Path("a.txt"))], sayso.folder, approver=library.Card.approve)
    assert (result.status, result.folder, result.plan) == ("done", sayso.folder, [write("a.txt")])
    assert sayso.files() == {"a.txt": "new"} and sayso.facts(result.task_id, "answered")[0]["automatic"]


def test_a_refusal_is_a_result(sayso):
    assert library.apply([write("../a.txt")], sayso.folder).status == "refused"
    assert "not a verb" in library.apply([{"verb": "fly"}], sayso.folder).message
    assert "gone" in library.do("list the files", sayso.folder / "gone").message


def test_a_card_has_every_change_and_is_safe_to_print(sayso):
    odd = "0\x1b[2J\udcff.txt"
    sayso.write({f"{n}.txt": "old\n" for n in range(1, 211)} | {odd: "old\n" * 2000})
    seen = []
    library.apply(
        [replace("*.txt", "old", "new")], sayso.folder, approver=lambda card: seen.extend([card, *card.changes()])
    )
    card, *changes = seen
    assert (card.kind, card.summary, card.folder, card.irreversible) == ("plan", "Edit 211 files", sayso.folder, False)
    diffs = {change.after: change.diff for change in changes}
    assert len(diffs) == 211 and diffs[Path(odd)].count("+new") == 2000 and all(diffs.values())
    assert "\\x1b[2J\\xff.txt" in str(card) and "and 11 more" in str(card) and "\x1b" not in str(card)
    assert card.approve() is False


def test_the_other_kinds_of_card(sayso):
    def acting(card):
        assert card.kind == "action" and "example.org" in str(card) and "cannot be undone" in str(card)
        card.approve()

    def answering(card):
        with pytest.raises(library.ClientError, match="Size is needed"):
            card.approve()
        card.approve({"size": "3"})

    assert library.apply([{"verb": "act", "summary": "Send"}], sayso.folder, approver=acting).message == "Sent."
    assert "'size': 3" in library.apply([{"verb": "enquire"}], sayso.folder, approver=answering).message
    with pytest.raises(library.ClientError, match="cannot approve"):
        library.apply([{"verb": "act", "summary": "of a newer kind"}], sayso.folder, approver=library.Card.approve)


def test_a_watcher_that_hangs_blocks_nobody_and_skips_what_closed_meanwhile(sayso):
    sayso.write({"a.txt": "a"})
    receipts, tasks = [], [sayso.begin(call) for call in (write("1.txt"), write("2.txt"))]
    first, second = (task.card() for task in tasks)
    cards = library.watch(on_receipt=receipts.append)
    held = next(cards)
    for task, card in zip(tasks, (first, second), strict=True):
        sayso.answer(card)
        task.end().expect("done")
    assert held.deny() is False
    last = sayso.begin(move("a.txt"), approver=False)
    last.card()
    assert next(cards).summary == "Make 1 folder and move 1 file" and len(receipts) == 2
    cards.close()
    last.end().expect("denied", "nobody to ask")


def test_calls_from_several_threads_keep_apart(sayso):
    with ThreadPoolExecutor(4) as pool:
        results = pool.map(
            lambda n: library.apply([write(f"{n}.txt")], sayso.folder, approver=library.Card.approve), range(4)
        )
    assert [result.plan for result in results] == [[write(f"{n}.txt")] for n in range(4)] and len(sayso.files()) == 4


def test_a_card_that_only_asks_to_read_names_what(sayso):
    sayso.write({"a.txt": "a"})
    sayso.permit("read", "ask")
    cards = []
    assert library.apply([{"verb": "read", "files": ["a.txt"]}], sayso.folder, approver=cards.append).status == "denied"
    assert "a.txt" in str(cards[0])


def test_a_daemon_that_cannot_start_is_explained(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("SAYSO_HOME", str(tmp_path / "file"))
    with pytest.raises(library.ClientError, match="could not start"):
        library.undo(tmp_path)


def test_a_daemon_of_another_version_that_crashes_is_started_again(alone, monkeypatch):
    monkeypatch.setenv("SAYSO_HOME", str(alone.home))
    start_stand_in(alone, "--old")
    with (
        pytest.warns(RuntimeWarning, match="0.0.1.*sayso daemon stop"),
        pytest.raises(library.ClientError, match="went away"),
    ):
        library.apply([write("a.txt")], alone.folder, approver=lambda card: alone.crash())
    assert not alone.files()
    try:
        assert library.apply([write("a.txt")], alone.folder, approver=library.Card.approve).status == "done"
    finally:
        alone.sayso("daemon", "stop")
