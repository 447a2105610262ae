"""Takes a picture of every page and every kind of card, in both themes, against a real daemon.

xvfb-run -s "-screen 0 1400x1000x24" python scripts/screenshots.py FOLDER
"""

import json
import os
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from sayso.client import connect
from sayso.desktop import application, theme
from sayso.desktop.cards.card import CardWindow
from sayso.desktop.forms import Fold
from sayso.desktop.link import Link
from sayso.desktop.watch import WINDOW
from sayso.window.pages.chat import Chat
from sayso.window.shell import Shell, find_pages
from sayso_api.locations import Locations
from sayso_api.v1.approvals_pb2 import AnswerApprovalRequest as Answer
from sayso_api.v1.approvals_pb2 import Approval
from sayso_api.v1.tasks_pb2 import RunTaskRequest

FILES = ("beach.jpg", "gas bill.pdf", "garden.jpg", "lease.pdf", "budget.csv")
TASKS = {
    "qr": ("Make a QR code for example.org/menu", {"verb": "qr_code", "text": "https://example.org/menu"}),
    "document": (
        "Write a packing list",
        {"verb": "write", "path": "Packing.docx", "text": "# Packing list\n\n- Passport\n- Charger\n- Sun cream"},
    ),
    "diff": (
        "Change Monday to Friday in my notes",
        {"verb": "replace_text", "files": ["notes.txt"], "old": "Monday", "new": "Friday"},
    ),
    "move": (
        "Put the photos in Holiday and the PDFs in Paperwork",
        {"verb": "move", "files": ["*.jpg"], "to": "Holiday"},
        {"verb": "move", "files": ["*.pdf"], "to": "Paperwork"},
    ),
}
FIELDS = [
    {"name": "city", "title": "City", "kind": "KIND_TEXT", "required": True, "description": "Where the trip starts"},
    {"name": "seat", "title": "Seat", "kind": "KIND_CHOICE", "choices": ["Window", "Aisle"]},
    {"name": "meals", "title": "Meals", "kind": "KIND_CHOICES", "choices": ["Lunch", "Dinner"], "default": "Lunch"},
    {"name": "return", "title": "Return trip", "kind": "KIND_BOOLEAN"},
]


def pause(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def wait(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        if time.monotonic() > deadline:
            raise SystemExit("The window never got there.")
        pause(20)


class Studio:
    def __init__(self, app: QApplication, out: Path) -> None:
        self._app, self._out = app, out
        self._link = Link(Locations.from_environment(), WINDOW)
        self._shell = Shell(self._link)
        self._shell.show()

    def tour(self, folder: Path) -> None:
        shell = self._shell
        wait(lambda: shell.page)
        self._shoot(shell, "setup")
        shell.use_folder(os.fsencode(folder))
        wait(lambda: shell.workspace)
        chat = shell.open(Chat.title)
        assert isinstance(chat, Chat)
        self._shoot(shell, "chat")
        for name, (request, *plan) in TASKS.items():
            chat.start_over()
            chat.run(request, RunTaskRequest(plan_json=json.dumps(plan)))
            wait(lambda: chat.turn.card)
            self._shoot(shell, f"chat-{name}")
            chat.turn.card.answer(Answer.ANSWER_APPROVE)
            wait(lambda: chat.turn.result)
            if name == "qr":
                chat.turn.tools[0].title.click()
                self._shoot(shell, "chat-result")
        for kind in find_pages()[1:]:
            page = shell.open(kind.title)
            pause(900)
            for fold in page.findChildren(Fold)[2:3]:
                fold.unfold(True)
            self._shoot(shell, kind.title.lower().replace(" ", "-"))
        self._other_cards(folder)

    def _other_cards(self, folder: Path) -> None:
        screen = QBuffer()
        self._shell.grab().save(screen, "png")
        details = [{"label": "Target", "text": "The Save button"}]
        for kind, card in {
            "command": {"command": "python3 tidy.py --all"},
            "action": {"summary": "Click in a window", "details": details, "picture_png": screen.data().data()},
            "question": {"asker": "travel", "question": "Which trip should I look for?", "fields": FIELDS},
        }.items():
            approval = Approval(request="Plan my trip", workspace=os.fsencode(folder), **{kind: card})
            approval.expire_time.GetCurrentTime()
            window = CardWindow(self._link, approval)
            window.show()
            self._shoot(window, f"card-{kind}")
            window.withdraw()

    def _shoot(self, widget: QWidget, name: str) -> None:
        pause(700)
        widget.grab().save(str(self._out / f"{name}-light.png"))
        theme.apply(self._app, dark=True)
        pause(100)
        widget.grab().save(str(self._out / f"{name}-dark.png"))
        theme.apply(self._app, dark=False)


def main(out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    models = Locations.from_environment().models
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HOME=home, SAYSO_HOME=f"{home}/.sayso", SAYSO_MODELS=str(models))
        folder = Path(home, "Downloads")
        folder.mkdir()
        for name in FILES:
            (folder / name).write_text(name)
        (folder / "notes.txt").write_text("Call the plumber\nBook the van for Monday\nReturn the library books\n")
        with connect() as client:
            try:
                Studio(application.start(dark=False), out).tour(folder)
            finally:
                client.stop_daemon()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
