"""Drives the real window in this process, off screen. A test of any page can take the `window` fixture from here."""

import os
import sys
import time
from unittest import mock

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from sayso.desktop import application
from sayso.desktop.forms import Row
from sayso.desktop.link import Link
from sayso.desktop.watch import WINDOW
from sayso.window.shell import Shell
from sayso_api.v1.tasks_pb2 import CancelTaskRequest


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        time.sleep(0.005)
    return found


def shown(parent, kind):
    return [child for child in parent.findChildren(kind) if child.isVisible()]


def texts(parent):
    return "\n".join(label.text() for label in shown(parent, QLabel))


def press(parent, label):
    def button():
        return next((each for each in shown(parent, QPushButton) if each.text() == label and each.isEnabled()), None)

    QTest.mouseClick(until(button), Qt.MouseButton.LeftButton)


def row_titled(parent, title):
    return until(lambda: next((row for row in shown(parent, Row) if row.title.text() == title), None))


def type_into(field, text):
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, text)
    QTest.keyClick(field, Qt.Key.Key_Return)


@pytest.fixture
def open_window(monkeypatch):
    """Opens a window on a daemon. An exception in a slot, which Qt only prints, fails the test."""
    if not QApplication.instance():
        with mock.patch.dict(os.environ, QT_QPA_PLATFORM="offscreen"), mock.patch("signal.signal"):
            application.start(dark=False)
    faults, shells = [], []
    monkeypatch.setattr(sys, "excepthook", lambda _, error, __: faults.append(error))

    def open_on(daemon):
        shells.append(shell := Shell(Link(daemon.locations, WINDOW)))
        shell.show()
        until(lambda: shell.page)
        return shell

    yield open_on
    for shell in shells:
        shell.close()
        shell.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    if faults:
        raise faults[0]


@pytest.fixture
def window(open_window, sayso):
    sayso.set("default_workspace", sayso.folder)
    shell = open_window(sayso)
    until(lambda: WINDOW in sayso.api.status().approvers)
    yield shell
    for task in sayso.api.status().tasks:
        sayso.api.tasks.CancelTask(CancelTaskRequest(task_id=task.task_id))
