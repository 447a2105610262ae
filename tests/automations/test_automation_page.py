"""The page in the window."""

from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from desktop.windows import open_window, press, row_titled, shown, texts, type_into, until, window  # noqa: F401
from sayso.desktop.cards.card import Card
from sayso.desktop.forms import Fold
from sayso.desktop.widgets import Choice, Switch


def approve(words):
    def card():
        cards = [each for top in QApplication.topLevelWidgets() for each in (top, *shown(top, Card))]
        return next((each for each in cards if isinstance(each, Card) and words in texts(each)), None)

    press(until(card), "Allow")


def pick(parent, path):
    dialog = until(lambda: shown(parent, QFileDialog))[0]
    dialog.selectFile(str(path))
    dialog.accept()


def test_an_automation_is_added_run_allowed_paused_exported_and_removed(sayso, window, tmp_path):  # noqa: F811
    sentence = "Every Friday at 09:00, move PDFs to <b>Papers."
    sayso.write({"a.pdf": "a"})
    page = window.open("Automations")
    sayso.will_say('trash(kind="pdf")')
    type_into(page.request, "trash the pdfs")
    until(lambda: "one-off" in texts(page.banner), 200)
    sayso.will_say('every(period="friday"); move(kind="pdf", to="<b>Papers")')
    type_into(page.request, "every Friday move the pdfs to <b>Papers")
    approve(sentence)
    press(row_titled(page, sentence), "Run now")
    approve("move 1 file")
    until(lambda: "By automation" in texts(page.banner))
    assert list(sayso.files()) == ["<b>Papers/a.pdf"]

    shown(page, Fold)[0].arrow.click()
    row_titled(page, "Made 1 folder and moved 1 file.")
    (choice,) = shown(page, Choice)
    choice.setCurrentText("Allow up to 500 files")
    choice.activated.emit(choice.currentIndex())
    until(lambda: "Allowed" in texts(page))
    shown(page, Switch)[0].click()
    until(lambda: "Paused" in texts(page))
    (automation,) = sayso.automations()
    assert (automation.bounds.most_files, sayso.state(automation.id)) == (500, "paused")

    press(page, "Export…")
    pick(page, tmp_path / "rule.toml")
    until(lambda: "Saved" in texts(page.banner))
    press(page, "Remove")
    press(until(lambda: shown(page, QMessageBox))[0], "Remove")
    until(lambda: "None yet" in texts(page))
    press(page, "Import…")
    pick(page, tmp_path / "rule.toml")
    approve(sentence)
    until(lambda: "Asks first" in texts(page))
