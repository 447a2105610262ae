"""The window's pages of agents and rules, and the chat's picker and badges."""

import json

from PySide6.QtWidgets import QFileDialog, QMessageBox

from agents.kit import custom_tool
from desktop.windows import open_window, press, row_titled, shown, texts, until, window  # noqa: F401
from sayso.desktop.forms import Fold, Form
from sayso.desktop.widgets import Badge, Choice, Switch
from sayso.window.chat.turn import Turn
from sayso_api.v1.common_pb2 import TaskResult


def fill_in(page, **values):
    [form] = until(lambda: shown(page, Form))
    for name, text in values.items():
        field = form.fields[name]
        (field.setText if hasattr(field, "setText") else field.setPlainText)(text)
    press(page, "Save")


def pick(window, path):  # noqa: F811
    dialog = until(lambda: shown(window, QFileDialog))[0]
    dialog.selectFile(str(path))
    dialog.accept()


def test_the_pages_make_link_export_delete_and_import_agents_and_rules(sayso, window):  # noqa: F811
    window.open("Rules")
    press(window.page, "Add a rule")
    fill_in(window.page, name="Spelling", text="<b>British</b>")
    assert row_titled(window.page, "Spelling").detail.text() == "<b>British</b>"
    row_titled(window.page, "Spelling").findChild(Switch).click()
    until(lambda: not sayso.rules()["Spelling"].enabled)

    window.open("Agents")
    page = window.page
    press(page, "New agent")
    fill_in(
        page, name="Tutor", verbs="fly", temperature="0,5", rules="spelling", tools=json.dumps(custom_tool("t", "ls"))
    )
    until(lambda: "no verb called fly" in texts(page))
    fill_in(page, verbs="find, read")
    assert row_titled(page, "Tutor").findChild(Badge).text() == "Active"
    made = sayso.agents()["Tutor"].definition
    assert (made.verbs.names, made.temperature, made.rules.names) == (["find", "read"], 0.5, ["Spelling"])

    shown(page, Fold)[0].unfold(True)
    choice = row_titled(page, "t").findChild(Choice)
    choice.setCurrentText("Deny")
    choice.activated.emit(choice.currentIndex())
    until(lambda: sayso.tool_states("Tutor") == ["deny"])
    press(page, "Export…")
    pick(window, sayso.folder)
    until(lambda: "Wrote" in texts(page))
    press(page, "Delete")
    press(until(lambda: shown(window, QMessageBox))[0], "Delete")
    until(lambda: "Tutor" not in sayso.agents())
    press(page, "Import…")
    pick(window, next(sayso.folder.iterdir()))
    until(lambda: "Imported Tutor" in texts(page))


def test_the_chat_asks_the_chosen_agent_and_shows_badges(sayso, window):  # noqa: F811
    chat = window.page
    until(lambda: chat.agent.count() > 1)
    assert chat.agent.findText("Web Search") == -1
    chat.agent.setCurrentText("Quick Answer")
    sayso.will_say("Lima.")
    chat.composer.setPlainText("capital of Peru?")
    press(chat, "Send")
    until(lambda: chat.turn.result)

    def labels(turn):
        return [badge.text() for badge in turn.findChildren(Badge) if badge.parent() is turn]

    assert (labels(chat.turn), len(sayso.prompts())) == (["Quick Answer"], 1)
    remote = Turn(window.link, "hello", print)
    remote.finish(TaskResult(remote_model="big at example.org", message="A:\n| a | b |\n| - | - |\n| <b>1 | 2\\|3 |"))
    [table] = remote.answer.document().rootFrame().childFrames()
    assert [table.cellAt(1, at).firstCursorPosition().block().text() for at in (0, 1)] == ["<b>1", "2|3"]
    assert labels(remote) == ["Remote model: big at example.org"]
