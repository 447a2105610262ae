"""The review card, as the window shows it for another client's task."""

import json
import os

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QLabel, QTabWidget

from desktop.windows import press, shown, texts, until
from driver import move, replace, write
from sayso.desktop.cards.card import Card, CardWindow
from sayso.desktop.cards.changes import ChangeList
from sayso.desktop.cards.preview import Preview
from sayso.desktop.cards.trees import Tree
from sayso.desktop.widgets import Passage, Picture
from sayso.tray.brief import whole_card
from sayso_api.v1.approvals_pb2 import Approval


def review(window, task):
    approval = task.card()
    until(lambda: approval.id in window.watch.cards)
    press(window.inbox, "Review")
    return until(lambda: [card for card in shown(window, Card) if card.approval.id == approval.id])[0]


def outline(item):
    return {item.child(n).text(0): outline(item.child(n)) for n in range(item.childCount())}


def test_an_unticked_item_is_left_out_and_the_rest_asked_again(sayso, window):
    sayso.write({"a.txt": "", "b.txt": ""})
    task = sayso.begin(move("*.txt"), approver=False)
    card = review(window, task)
    before, after = sorted(shown(card, Tree), key=Tree.x)
    assert outline(before.invisibleRootItem()) == {"work": {"a.txt": {}, "b.txt": {}}}
    assert outline(after.invisibleRootItem()) == {"work": {"Done": {"a.txt": {}, "b.txt": {}}}}
    before.setCurrentItem(before.topLevelItem(0).child(1))
    QTest.keyClick(before, Qt.Key.Key_Space)
    assert after.topLevelItem(0).child(0).child(1).checkState(0) == Qt.CheckState.Unchecked
    press(card, "Leave out 1 item")
    press(review(window, task), "Allow")
    until(lambda: "moved 1 file" in texts(window.inbox))
    assert sorted(sayso.files()) == ["Done/a.txt", "b.txt"]


def test_the_last_item_of_a_large_card_can_be_reached_and_unticked(sayso, window):
    sayso.write({f"{number:03}.txt": "" for number in range(450)})
    task = sayso.begin(move("*.txt"), approver=False)
    card = review(window, task)
    assert any("Done  (450 × move)" in str(outline(tree.invisibleRootItem())) for tree in shown(card, Tree))
    listed = card.findChild(ChangeList)
    card.findChild(QTabWidget).setCurrentWidget(listed)
    listed.selectRow(0)
    QTest.keyClick(listed, Qt.Key.Key_End, Qt.KeyboardModifier.ControlModifier)
    until(lambda: 450 in card.changes.known)
    QTest.keyClick(listed, Qt.Key.Key_Space)
    press(card, "Leave out 1 item")
    assert ("move", "449.txt", "Done/449.txt") not in (changes := sayso.changes(task.card()))
    assert len(changes) == 450


def test_diffs_new_documents_and_pictures_are_previewed_whole(sayso, window):
    sayso.write({"notes.txt": "Monday\n" * 1500 + "<b>last</b> Monday\n"})
    plan = (
        replace("notes.txt", "Monday", "Friday"),
        write("a.docx", "# Packing\n\nPassport"),
        {"verb": "qr_code", "text": "x"},
    )
    card = review(window, sayso.begin(*plan, approver=False))
    preview, listed = card.findChild(Preview), card.findChild(ChangeList)
    until(lambda: "+<b>last</b> Friday" in preview.text.toPlainText())
    listed.selectRow(1)
    assert preview.text.toPlainText().split() == ["Packing", "Passport"]
    listed.selectRow(2)
    assert until(lambda: shown(preview, Picture))[0].source.width() >= 800


def test_names_show_as_plain_text(sayso, window):
    name = os.fsdecode(b"<img src=x><h1>&a\n\xe2\x80\xaegpj.\xff")
    sayso.write({name: ""})
    card = review(window, sayso.begin(move("*"), approver=False))
    card.findChild(ChangeList).selectRow(1)
    assert r"Done/<img src=x><h1>&a\n\u202egpj.\xff" in texts(card)
    assert {label.textFormat() for label in shown(window, QLabel)} == {Qt.TextFormat.PlainText}
    assert "<img" not in card.changes.index(1, 1).data(Qt.ItemDataRole.ToolTipRole)


def test_an_action_shows_its_picture_and_that_it_cannot_be_undone(sayso, window):
    task = sayso.begin({"verb": "act", "summary": "Send a message", "text": "<i>Hello</i>"}, approver=False)
    card = review(window, task)
    assert "cannot be undone" in texts(card)
    assert [passage.toPlainText() for passage in shown(card, Passage)] == ["<i>Hello</i>"]
    assert shown(card, Picture)[0].source.width() == 160
    press(card, "Allow")
    task.end().expect("done", "Sent.")


def test_a_question_is_a_form_that_stays_open_until_its_values_fit(sayso, window):
    task = sayso.begin({"verb": "enquire"}, approver=False)
    card = review(window, task)
    press(card, "Send")
    until(lambda: "Name is needed." in texts(card))
    fields = card.form.fields
    QTest.keyClicks(fields["name"], "Table one")
    QTest.keyClick(fields["terrace"], Qt.Key.Key_Space)
    fields["day"].setCurrentText("Saturday")
    for box in fields["meals"].findChildren(QCheckBox)[1:]:
        box.click()
    press(card, "Send")
    expected = {"name": "Table one", "seats": 2, "terrace": True, "day": "Saturday", "meals": ["tea", "dinner"]}
    assert json.loads(task.end().message) == expected


def test_a_card_of_an_unknown_kind_cannot_be_allowed(window):
    known, unknown = (
        CardWindow(window.link, Approval(**card), window).card for card in ({"command": {"command": "ls"}}, {})
    )
    assert not known.yes.isEnabled()
    until(lambda: known.yes.isEnabled() and unknown._is_ready)
    assert not unknown.yes.isEnabled()
    assert known.findChild(Passage).toPlainText() == "ls"


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ({"command": {"command": "ls -l"}}, "ls -l"),
        ({"action": {"details": [{"label": "Page", "text": "example.org"}]}}, "example.org\nThis cannot be undone."),
        ({"command": {"command": "ls\n" * 6}}, None),
        ({"command": {"command": "l" * 300}}, None),
        ({"action": {"summary": "Click", "picture_png": b"x"}}, None),
        ({"action": {"summary": "Click " * 20}}, None),
        ({"plan": {"irreversible": True}}, None),
        ({"plan": {"output": "Printed"}}, None),
        ({"question": {"question": "Why?"}}, None),
        ({}, None),
    ],
)
def test_a_notification_holds_a_card_whole_or_not_at_all(card, words):
    body = whole_card(Approval(**card))
    assert words in body if words else body is None
