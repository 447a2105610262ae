"""Every kind of card, and hostile text on them."""

import json
import os

import pytest
from playwright.sync_api import expect

from driver import move
from harness import require_program

pytestmark = pytest.mark.xdist_group("editor")


def test_a_command_is_run_and_then_reviewed(editor, sayso):
    require_program("bwrap")
    task = sayso.propose({"verb": "run", "command": "echo made > made.txt && echo finished"})
    expect(editor.card.locator("pre")).to_have_text("echo made > made.txt && echo finished")
    editor.photograph("command")
    editor.button("Run and Review").click()
    expect(editor.card.locator(".output")).to_contain_text("finished")
    assert sayso.files() == {}
    editor.button("Approve").click()
    task.next("result")
    assert sayso.files() == {"made.txt": "made\n"}


def test_an_action_and_a_deletion_say_that_they_cannot_be_undone(editor, sayso):
    task = sayso.propose({"verb": "act", "summary": "Send a message", "text": "The gate code is 4711."})
    for words in ("Send a message", "The gate code is 4711.", "This cannot be undone."):
        expect(editor.card).to_contain_text(words)
    expect(editor.card.locator("img")).to_have_js_property("naturalWidth", 160)
    editor.photograph("action")
    editor.button("Do It").click()
    assert "Sent." in task.next("result").message

    sayso.write({"old.txt": ""})
    sayso.switch("deleting", True)
    sayso.propose({"verb": "delete", "files": ["old.txt"]})
    expect(editor.item("old.txt")).to_contain_text("ERASE")
    expect(editor.card).to_contain_text("This cannot be undone.")


def test_a_question_stays_open_until_its_values_fit(editor, sayso):
    task = sayso.propose({"verb": "enquire"})
    expect(editor.card).to_contain_text("A question from bookings")
    editor.card.get_by_label("Name").fill("Table nine")
    editor.card.get_by_label("Saturday").check()
    editor.button("Send").click()
    expect(editor.card).to_contain_text("Meals is needed.")
    editor.photograph("question")
    for label in ("lunch", "dinner", "On the terrace"):
        editor.card.get_by_label(label).check()
    editor.button("Send").click()
    values = {"name": "Table nine", "seats": 2, "terrace": True, "day": "Saturday", "meals": ["lunch", "dinner"]}
    assert json.loads(task.next("result").message) == values


def test_names_stay_plain_text_on_cards_and_in_notifications(editor, sayso):
    link = "[Open](command:workbench.action.files.newUntitledFile)"
    editor.show_explorer()
    task = sayso.propose({"verb": "act", "summary": link})
    expect(editor.toasts).to_contain_text("[Open]")
    expect(editor.toasts.get_by_role("link")).to_have_text(["review"])
    editor.photograph("notification")
    sayso.answer(task.card(), "deny")
    expect(editor.toasts).to_have_count(0)

    names = {
        "<img src=x onerror=alert(1)>.txt": "<img src=x onerror=alert(1)>.txt",
        "photo\u202egpj.txt": r"photo\u202egpj.txt",
        "two\nlines.txt": r"two\nlines.txt",
        os.fsdecode(b"caf\xe9.txt"): r"caf\xe9.txt",
        "Меню 東京.txt": "Меню 東京.txt",
    }
    sayso.write(dict.fromkeys(names, "text"))
    task = sayso.propose(move("*.txt"))
    editor.status.click()
    for shown in names.values():
        expect(editor.card.get_by_text(shown, exact=True)).to_be_visible()
    assert not editor.card.locator("img, a").count()
    editor.photograph("names")
    editor.button("Approve").click()
    task.next("result")
    assert set(sayso.files()) == {f"Done/{name}" for name in names}
