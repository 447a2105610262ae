"""The icon and its menu. The tray is an approver only while it has both a tray host and a notification server."""

import fcntl
import signal
import sys
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, QProcess, QTimer
from PySide6.QtWidgets import QApplication, QMenu, QSystemTrayIcon

from sayso.desktop import application, wording
from sayso.desktop.cards import words
from sayso.desktop.link import OFFLINE, Link
from sayso.desktop.watch import TRAY, Watch
from sayso.desktop.widgets import menu_text
from sayso.tray import states
from sayso.tray.notifications import Notifications
from sayso.tray.prompts import Prompts
from sayso.tray.states import State
from sayso_api.locations import Locations
from sayso_api.v1.tasks_pb2 import ListHistoryRequest, ListHistoryResponse

_NO_HOST = "This desktop shows no tray icons, so the tray answers no cards. Sayso's window does."
_NO_SERVER = "No notification server is running, so the tray answers no cards. Sayso's window does."
_RECENT_TASKS = 5
_LONGEST_ENTRY = 60
_LOOK_MILLISECONDS = 1000
# At login, the panel may come up later than the tray.
_GRACE_MILLISECONDS = 20_000


class Tray(QObject):
    def __init__(self, link: Link) -> None:
        super().__init__()
        self._link = link
        self._icon: QSystemTrayIcon | None = None
        self._menu = QMenu()
        self._history = ListHistoryResponse()
        self._problem = ""
        self._drawn: object = None
        self._notifications = Notifications()
        self._watch = Watch(self, link)
        self._prompts = Prompts(link, self._watch, self._notifications)
        self._notifications.changed.connect(self._look_around)
        self._watch.changed.connect(self._update)
        timer = QTimer(self, interval=_LOOK_MILLISECONDS)
        timer.timeout.connect(self._look_around)
        timer.start()
        QTimer.singleShot(_GRACE_MILLISECONDS, self, self._mention_missing_host)

    def leave(self) -> None:
        self._notifications.withdraw(*self._watch.cards, wait=True)
        QApplication.exit()

    def _look_around(self) -> None:
        if self._notifications.is_present is None:
            return
        has_host = QSystemTrayIcon.isSystemTrayAvailable()
        # Qt chooses between the two tray protocols when the icon is made, so each host gets a new one.
        if has_host and not self._icon:
            self._icon, self._drawn = QSystemTrayIcon(self), None
            self._menu = QMenu()
            self._icon.setContextMenu(self._menu)
            self._icon.activated.connect(self._activate)
        elif self._icon and not has_host:
            self._icon.deleteLater()
            self._icon = None
        lack = _NO_HOST if not has_host else _NO_SERVER if not self._notifications.is_present else ""
        self._watch.approve(not lack)
        problem = lack or ("" if self._link.is_listening() else OFFLINE)
        if problem != self._problem:
            print(problem or "The tray is answering cards.", file=sys.stderr, flush=True)
            self._problem = problem
        self._draw()

    def _mention_missing_host(self) -> None:
        if self._problem == _NO_HOST:
            self._prompts.tell(_NO_HOST)

    def _update(self) -> None:
        self._draw()
        if self._watch.status:
            request = ListHistoryRequest(limit=_RECENT_TASKS)
            self._link.call(self, lambda client: client.tasks.ListHistory(request), self._take_history, lambda _: None)

    def _take_history(self, history: ListHistoryResponse) -> None:
        self._history = history
        self._draw()

    def _state(self) -> State:
        if self._problem or not self._watch.status:
            return State.OFFLINE
        if self._watch.cards:
            return State.WAITING
        return State.WORKING if self._watch.status.tasks else State.IDLE

    def _draw(self) -> None:
        state = self._state()
        remote = self._watch.status.remote_model if self._watch.status else ""
        mark = remote and f"Remote model: {wording.one_line(remote)}"
        shown = state, mark, self._problem, [*self._watch.cards], self._history, date.today()
        if self._icon and shown != self._drawn:
            self._drawn = shown
            self._icon.setIcon(states.icon(state, bool(remote)))
            self._icon.setToolTip(f"{state.value}, with a remote model" if remote else state.value)
            self._fill_menu(state, mark)
            self._icon.show()

    def _fill_menu(self, state: State, mark: str) -> None:
        menu = self._menu
        menu.clear()
        menu.addAction(menu_text(self._problem or state.value)).setEnabled(False)
        if mark:
            menu.addAction(menu_text(mark)).setEnabled(False)
        if self._problem == OFFLINE:
            menu.addAction("Start Sayso", partial(self._link.start_daemon, self._prompts.tell))
        for card in self._watch.cards.values():
            menu.addAction(_entry(f"Review: {words.headline(card)}"), partial(self._prompts.review, card))
        menu.addAction("Open Sayso", _open_window)
        if state is not State.OFFLINE and self._history.tasks:
            menu.addSeparator()
            menu.addAction("Recent tasks").setEnabled(False)
            for task in self._history.tasks:
                label = f"Undo “{task.summary}”" if task.undoable else task.summary
                label = f"{_entry(label)}  ·  {wording.when(task.time)}"
                menu.addAction(label, partial(self._prompts.undo, task.task_id, task.workspace)).setEnabled(
                    task.undoable
                )
        menu.addSeparator()
        menu.addAction("Quit", self.leave)

    def _activate(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        if reason == QSystemTrayIcon.ActivationReason.Trigger:
            if card := next(iter(self._watch.cards.values()), None):
                self._prompts.review(card)
            else:
                _open_window()


def run(dark: bool | None) -> int:
    app = application.start(dark)
    app.setQuitOnLastWindowClosed(False)
    locations = Locations.from_environment()
    locations.state.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (locations.state / "tray.lock").open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            print("The tray is running already.", file=sys.stderr)
            return 0
        tray = Tray(Link(locations, TRAY))
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: QTimer.singleShot(0, tray.leave))
        return app.exec()


def _entry(text: str) -> str:
    return menu_text(wording.shortened(text, _LONGEST_ENTRY))


def _open_window() -> None:
    """In a process of its own, so that the tray stays small."""
    QProcess.startDetached(sys.executable, ["-P", "-c", "from sayso.cli import main; main()", "window"])
