"""The window's pages, against a real daemon."""

import json
import os
import threading

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from catalogue.conftest import hub, qwen, write_gguf  # noqa: F401
from desktop.windows import press, row_titled, shown, texts, type_into, until
from driver import move
from harness import SAYSO, wait_for
from sayso.desktop import theme
from sayso.desktop.cards.card import Card
from sayso.desktop.forms import Fold, Row
from sayso.desktop.widgets import Choice, Entry, Passage, Picture, Switch
from sayso.window import pages
from sayso_api.v1 import policy_pb2
from sayso_api.v1.daemon_pb2 import ListSettingsRequest
from sayso_api.v1.ledger_pb2 import ForgetTaskRequest, SearchLedgerRequest
from sayso_api.v1.tasks_pb2 import RunTaskRequest


def setting(sayso, name):
    settings = sayso.api.daemon.ListSettings(ListSettingsRequest()).settings
    return next(json.loads(each.value_json) for each in settings if each.name == name)


def policy(sayso):
    return sayso.api.policy.GetPolicy(policy_pb2.GetPolicyRequest(workspace=os.fsencode(sayso.folder)))


def pick(window, path):
    dialog = until(lambda: shown(window, QFileDialog))[0]
    dialog.selectFile(str(path))
    dialog.accept()


def choose(choice, label):
    choice.setCurrentText(label)
    choice.activated.emit(choice.currentIndex())


def test_first_run_downloads_a_model_and_takes_a_folder(hub, qwen, alone, open_window, tmp_path):  # noqa: F811
    alone.environment |= {"SAYSO_MODELS": str(tmp_path / "models"), "HF_ENDPOINT": os.environ["HF_ENDPOINT"]}
    alone.start()
    window = open_window(alone)
    setup = window.page
    assert "Welcome" in texts(window)
    choose(until(lambda: shown(setup, Choice))[0], "Qwen3 4B")
    row_titled(setup, "Qwen3 4B")
    hub.stop_after = 20_000
    hub.may_hang_up.clear()
    press(setup, "Download")
    until(lambda: "Downloading Qwen3 4B" in texts(setup))
    press(setup, "Pause")
    hub.stop_after = None
    hub.may_hang_up.set()
    press(setup, "Download")
    until(lambda: "Ready" in texts(setup))
    press(setup, "Choose…")
    pick(window, alone.home)
    until(lambda: shown(setup, type(setup.banner)) and "installed" not in texts(setup.banner))
    assert setting(alone, "default_workspace") == ""
    press(setup, "Choose…")
    pick(window, alone.folder)
    press(setup, "Start")
    assert (window.page.title, alone.api.status().model) == ("Chat", "qwen3-4b")
    assert setting(alone, "default_workspace") == str(alone.folder)

    alone.crash()
    until(lambda: "not running" in texts(window))
    alone.start()
    until(lambda: "not running" not in texts(window) and alone.api.status().approvers == ["sayso window"])


def test_chat_carries_out_a_request_undoes_it_and_stops_another(sayso, window):
    sayso.write({"a.txt": ""})
    chat = window.open("Chat")
    sayso.will_say('move("a.txt", to="Done")')
    type_into(chat.composer, "move a.txt to Done")
    press(chat, "Allow")
    until(lambda: chat.turn.result)
    assert sayso.files() == {"Done/a.txt": ""}, chat.turn.result.message
    assert texts(window.inbox) == ""
    [tool] = chat.turn.tools
    assert (tool.title.text(), tool.state.text(), tool.details.isVisible()) == (" Move", "Complete", False)
    tool.title.click()
    assert "to: Done" in shown(tool, Passage)[0].toPlainText()
    press(chat, "Undo")
    press(chat, "Allow")
    until(lambda: chat.turn.result and sayso.files() == {"a.txt": ""})

    sayso.will_say({"hangs": True})
    type_into(chat.composer, "tidy up")
    until(lambda: "Thinking" in chat.turn.tools[0].title.text())
    assert chat.turn.tools[0].state.text() == "Running"
    press(chat, "Stop")
    assert until(lambda: chat.turn.result).status == chat.turn.result.STATUS_CANCELLED
    chat.run("Stray", RunTaskRequest(plan_json=json.dumps([move("a.txt", to="../out")])))
    until(lambda: chat.turn.tools[0].state.text() == "Failed")


def test_chat_shows_qr_codes_and_links_to_what_was_made(sayso, window, monkeypatch):
    import zxingcpp
    from PIL import Image

    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    chat = window.open("Chat")
    for name in ("code #1.png", "code.svg"):
        chat.run("QR", RunTaskRequest(plan_json=json.dumps([{"verb": "qr_code", "text": "Table 12", "to": name}])))
        press(chat, "Allow")
        [picture] = until(lambda: chat.turn.result and shown(chat.turn, Picture))
        picture.source.save(str(sayso.home / "shown.png"))
        assert zxingcpp.read_barcode(Image.open(sayso.home / "shown.png")).text == "Table 12"
        assert "█" not in chat.turn.answer.toPlainText()
        press(chat.turn, name)
        assert opened.pop().toLocalFile() == str(sayso.folder / name)
    (sayso.folder / name).chmod(0o755)
    press(chat.turn, name)
    assert opened.pop().toLocalFile() == str(sayso.folder)


def test_dropped_files_become_references(sayso, window):
    chat = window.open("Chat")
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(str(sayso.folder / name)) for name in ("In/Menü 100%.pdf", "../outside.txt")])
    chat.composer.insertPlainText("Summarise")
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    chat.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dropped, *keys))
    assert chat.composer.toPlainText() == 'Summarise "In/Menü 100%.pdf" '
    assert "outside.txt is not in the folder" in texts(chat)


def test_activity_finds_a_task_by_a_file_name_and_undoes_it(sayso, window):
    sayso.write({"walrus.txt": "", "other.txt": ""})
    sayso.done(move("wal*"))
    sayso.done(move("other.txt", to="Elsewhere"))
    activity = window.open("Activity")
    until(lambda: len(shown(activity, Fold)) > 1)
    type_into(activity.search, "WALRUS")
    until(lambda: len(shown(activity, Row)) == 1)
    shown(activity, Fold)[0].arrow.click()
    until(lambda: "approved by test" in shown(activity, Passage)[0].toPlainText())
    press(activity, "Undo")
    press(until(lambda: shown(window, Card))[0], "Allow")
    until(lambda: "Undone" in texts(activity.banner))
    assert sorted(sayso.files()) == ["Elsewhere/other.txt", "walrus.txt"]
    press(activity, "Verify the ledger")
    until(lambda: "intact" in texts(activity.banner))


def test_the_ledger_is_searched_in_pages_and_keeps_what_was_forgotten_out(sayso):
    def search(**fields):
        found = sayso.api.ledger.SearchLedger(SearchLedgerRequest(words="MENÜ-", limit=2, **fields))
        return [entry.first.task_id for entry in found.entries], found.has_more, found.entries

    sayso.write({f"Menu\u0308-{number}.txt": "" for number in range(3)})
    first, second, third = (sayso.done(move(f"*-{number}.txt")).id for number in range(3))
    *page, entries = search()
    assert page == [[third, second], True]
    assert (entries[0].client, entries[0].status, entries[0].outcome) == ("test", "done", "Moved 1 file.")
    assert search(before=entries[-1].first.sequence)[:2] == ([first], False)
    sayso.api.ledger.ForgetTask(ForgetTaskRequest(task_id=third))
    assert search()[:2] == ([second, first], False)


def test_settings_pages_change_the_policy_and_the_limits(sayso, window):
    def permission():
        return next(rule.permission for rule in policy(sayso).verbs if rule.verb == "move")

    page = window.open("Permissions")
    row_titled(page, "Files").parent().arrow.click()
    choose(row_titled(page, "Move").findChild(Choice), "Deny")
    until(lambda: "1 on Deny" in texts(page))
    assert permission() == policy_pb2.PERMISSION_DENY
    row_titled(page, "Shell").findChild(Switch).click()
    until(lambda: row_titled(page, "Shell").detail.text() == "Off")
    press(page, "Revoke all")
    press(shown(page, QMessageBox)[0], "Revoke all")
    until(lambda: permission() == policy_pb2.PERMISSION_ASK)

    page = window.open("Options and limits")
    type_into(row_titled(page, "Undo days").findChild(Entry), "soon")
    until(lambda: "undo_days" in texts(page.banner) and row_titled(page, "Undo days").findChild(Entry).text() == "30")
    type_into(row_titled(page, "Undo days").findChild(Entry), "7")
    until(lambda: setting(sayso, "undo_days") == 7)
    press(page, "Reset")
    until(lambda: setting(sayso, "undo_days") == 30)

    sayso.write({"Private/a.txt": ""})
    page = window.open("Folders")
    press(page, "Block a folder…")
    pick(window, sayso.folder / "Private")
    blocked = row_titled(page, "Private")
    assert [rule.access for rule in policy(sayso).paths] == [policy_pb2.ACCESS_BLOCKED]
    press(blocked, "Remove")
    until(lambda: not policy(sayso).paths)


def test_a_new_module_adds_a_page_and_the_theme_follows_the_desktop(sayso, open_window, monkeypatch, tmp_path):
    (tmp_path / "extra.py").write_text("from sayso.window.page import Page\nclass Extra(Page):\n    title = 'Extra'\n")
    monkeypatch.setattr(pages, "__path__", [*pages.__path__, str(tmp_path)])
    window = open_window(sayso)
    titles = [window.sidebar.pages.item(row).text() for row in range(window.sidebar.pages.count())]
    assert titles.index("Connections") < titles.index("Extra") < titles.index("Settings")
    window.open("Extra")
    app = QApplication.instance()
    theme.follow_desktop(app)
    for scheme, is_dark in ((Qt.ColorScheme.Dark, True), (Qt.ColorScheme.Light, False)):
        app.styleHints().colorSchemeChanged.emit(scheme)
        QApplication.processEvents()
        assert (window.grab().toImage().pixelColor(600, 600).lightness() < 128) == is_dark


def test_tab_reaches_a_cards_buttons_and_enter_in_the_composer_never_answers(sayso, window):
    sayso.write({"a.txt": ""})
    chat = window.open("Chat")
    window.activateWindow()
    chat.run("Move", RunTaskRequest(plan_json=json.dumps([move("a.txt")])))
    card = until(lambda: chat.turn.card)
    until(lambda: card.yes.isEnabled() and chat.composer.hasFocus())
    QTest.keyClick(chat.composer, Qt.Key.Key_Return)
    for _ in range(2):
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Backtab)
    assert card.yes.hasFocus() and card.yes.isEnabled()
    QTest.keyClick(card.yes, Qt.Key.Key_Return)
    until(lambda: sayso.files() == {"Done/a.txt": ""})


def test_the_real_window_works_by_keyboard_alone_and_opens_once(sayso, desktop):
    sayso.write({"a.txt": ""})
    sayso.set("default_workspace", sayso.folder)
    process = desktop.launch(SAYSO, "window", environment=sayso.environment)
    [window] = wait_for(lambda: desktop.windows("^Sayso$"))
    wait_for(lambda: sayso.api.status().approvers == ["sayso window"])
    assert desktop.launch(SAYSO, "window", environment=sayso.environment).wait(60) == 0
    assert desktop.windows("^Sayso$") == [window]
    sayso.will_say('move("a.txt", to="Done")')
    desktop.type_keys(window, "ctrl+2", "ctrl+1")
    desktop.run("xdotool", "type", "move a.txt to Done")
    desktop.type_keys(window, "Return")
    wait_for(lambda: desktop.type_keys(window, "alt+a") or sayso.files() == {"Done/a.txt": ""})
    desktop.type_keys(window, "ctrl+q")
    assert process.wait(60) == 0


@pytest.mark.parametrize("is_open_already", [False, True])
def test_the_window_works_in_the_folder_that_it_is_given(sayso, desktop, is_open_already):
    sayso.write({"a.txt": "", "Inner/a.txt": ""})
    sayso.set("default_workspace", sayso.folder)
    inner = [SAYSO, "window", "--folder", sayso.folder / "Inner"]
    process = desktop.launch(*(inner[:2] if is_open_already else inner), environment=sayso.environment)
    [window] = wait_for(lambda: desktop.windows("^Sayso$"))
    wait_for(lambda: sayso.api.status().approvers == ["sayso window"])
    if is_open_already:
        assert desktop.launch(*inner, environment=sayso.environment).wait(60) == 0
    sayso.will_say('move("a.txt", to="Done")')
    desktop.type_keys(window, "ctrl+2", "ctrl+1")
    desktop.run("xdotool", "type", "move a.txt to Done")
    desktop.type_keys(window, "Return")
    wait_for(lambda: desktop.type_keys(window, "alt+a") or sayso.files() == {"a.txt": "", "Inner/Done/a.txt": ""})
    desktop.type_keys(window, "ctrl+q")
    assert process.wait(60) == 0


def test_the_chats_card_is_announced_while_another_page_is_open(sayso, window):
    sayso.write({"a.txt": ""})
    chat = window.open("Chat")
    chat.run("Move", RunTaskRequest(plan_json=json.dumps([move("a.txt")])))
    until(lambda: chat.turn.card and window.watch.cards)
    window.open("Folders")
    assert "Waiting for your answer: Make 1 folder" in texts(window.inbox)
    window.open("Chat")
    assert texts(window.inbox) == ""


def test_an_unreadable_policy_is_named_and_can_be_set_aside(sayso, window):
    (sayso.locations.config / "policy.toml").write_text("not = [toml")
    page = window.open("Permissions")
    until(lambda: "policy.toml" in texts(page.banner))
    press(page, "Start afresh")
    press(shown(page, QMessageBox)[0], "Start afresh")
    row_titled(page, "Files")
    assert texts(page.banner) == ""


def test_a_slow_reply_does_not_replace_a_later_one(window):
    page, seen, slow_threads, go_on = window.open("Models"), [], [], threading.Event()

    def slowly(_):
        slow_threads.append(threading.current_thread())
        go_on.wait()
        return "older"

    page.call(slowly, seen.append)
    page.call(lambda _: "newer", seen.append)
    until(lambda: seen and slow_threads)
    go_on.set()
    slow_threads[0].join()
    QApplication.processEvents()
    assert seen == ["newer"]
