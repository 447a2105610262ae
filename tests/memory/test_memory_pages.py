"""The pages in the window."""

import json

from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox

from desktop.windows import open_window, press, row_titled, shown, texts, type_into, until, window  # noqa: F401
from sayso.desktop.cards.card import Card
from sayso.desktop.forms import Fold
from sayso.desktop.widgets import Passage


def test_a_conversation_is_searched_read_exported_resumed_and_forgotten(sayso, window, tmp_path):  # noqa: F811
    said = "My <b>physician is Dr Haas"
    sayso.tell(said, "Good to know.")
    sayso.tell("Tulips like sun")
    page = window.open("Conversations")
    row_titled(page, "Tulips like sun")
    type_into(page.search, "my doctor")
    until(lambda: "Tulips" not in texts(page))
    shown(page, Fold)[0].arrow.click()
    until(lambda: "Good to know." in shown(page, Passage)[0].toPlainText())

    press(row_titled(page, said), "Export")
    dialog = until(lambda: shown(page, QFileDialog))[0]
    dialog.findChild(QLineEdit).setText(str(tmp_path / "kept.json"))
    dialog.accept()
    until(lambda: "Wrote" in texts(page.banner))
    assert json.loads((tmp_path / "kept.json").read_text())["turns"][0]["request"] == said

    press(row_titled(page, said), "Resume")
    chat = until(lambda: window.page is not page and window.page)
    until(lambda: said in texts(chat))
    sayso.will_say("answer()", "Dr Haas.")
    chat.composer.setPlainText("thanks, and who is that again?")
    chat.send()
    until(lambda: chat.turn.result, 200)
    assert sayso.prompts()[-1]["messages"][1]["content"] == said

    page.search.clear()
    window.open("Conversations")
    until(lambda: "2 turns" in texts(page))
    press(row_titled(page, said), "Forget")
    press(until(lambda: shown(page, QMessageBox))[0], "Forget")
    until(lambda: said not in texts(page))
    assert [each.title for each in sayso.conversations()] == ["Tulips like sun"]


def test_a_background_task_is_started_and_its_report_approved(sayso, window):  # noqa: F811
    sayso.write({"notes.txt": "Plant the quince."})
    sayso.will_say('read("notes.txt")')
    page = window.open("Background")
    type_into(page.request, "show me notes.txt")
    press(window.inbox, "Review")
    cards = until(
        lambda: [
            each
            for top in QApplication.topLevelWidgets()
            for each in (top, *shown(top, Card))
            if isinstance(each, Card)
        ]
    )
    press(cards[0], "Allow")
    until(lambda: "reports/" in texts(page))
    assert len(sayso.files()) == 2
