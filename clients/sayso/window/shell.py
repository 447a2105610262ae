"""The window's frame: the sidebar, the open page, and what pages share."""

import json
import os
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pkgutil import iter_modules

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget, QWidget

from sayso.client import Client
from sayso.desktop.link import OFFLINE, Link
from sayso.desktop.watch import Watch
from sayso.desktop.widgets import Banner, Button, column, row
from sayso.window import pages
from sayso.window.inbox import Inbox
from sayso.window.page import Page, Shelf
from sayso.window.setup import Setup
from sayso.window.sidebar import Sidebar
from sayso_api.v1.common_pb2 import TaskResult
from sayso_api.v1.daemon_pb2 import ListSettingsRequest, UpdateSettingRequest
from sayso_api.v1.ledger_pb2 import SearchLedgerRequest
from sayso_api.v1.tasks_pb2 import RunTaskRequest

_MOST_FOLDERS = 10
_TASKS_LOOKED_AT = 200


def find_pages() -> list[type[Page]]:
    modules = [import_module(f"{pages.__name__}.{module.name}") for module in iter_modules(pages.__path__)]
    found = [
        kind
        for module in modules
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, Page) and kind.__module__ == module.__name__
    ]
    return sorted(found, key=lambda kind: (list(Shelf).index(kind.shelf), kind.order, kind.title))


class Shell(QWidget):
    files_changed = Signal()
    """A task from any client has changed files."""

    def __init__(self, link: Link, folder: bytes = b"") -> None:
        super().__init__()
        self.link = link
        self.workspace = folder
        """The folder that the user is working in."""
        self.default_workspace = b""
        self.known_workspaces: list[bytes] = []
        self.is_online = False
        self._kinds = {kind.title: kind for kind in find_pages()}
        self._pages: dict[str, Page] = {}
        self._is_starting = False
        self.watch = Watch(self, link)
        self.sidebar = Sidebar(self._kinds.values(), self.open, self.use_folder)
        self.sidebar.hide()
        self.offline = Banner("", "warning", Button("Start it", self.start_daemon))
        self.offline.setProperty("edge", True)
        self.inbox = Inbox(self, link, self.watch)
        self._stack = QStackedWidget()
        main = column(self.offline, self.inbox, self._stack, spacing=0, grow=self._stack)
        self.setLayout(row(self.sidebar, main, spacing=0, grow=main))
        self.setWindowTitle("Sayso")
        self.resize(1080, 780)
        self.setMinimumSize(820, 520)
        self.watch.changed.connect(self._follow_daemon)
        self.watch.receipt.connect(self.files_changed)
        self.watch.approve(True)
        for number, title in enumerate(list(self._kinds)[:9], 1):
            QShortcut(QKeySequence(f"Ctrl+{number}"), self, partial(self._jump, title))
        QShortcut(QKeySequence("F6"), self, self.sidebar.pages.setFocus)
        QShortcut(QKeySequence("Ctrl+O"), self, self.sidebar.folder.click)
        QShortcut(QKeySequence("Ctrl+Q"), self, self.close)

    @property
    def page(self) -> Page | None:
        return page if isinstance(page := self._stack.currentWidget(), Page) else None

    def open(self, title: str) -> Page:
        if title not in self._pages:
            self._pages[title] = self._kinds[title](self)
        self.sidebar.mark(title)
        self.sidebar.show()
        return self._show(self._pages[title])

    def open_first_page(self) -> None:
        self._jump(next(iter(self._kinds)))

    def run_task(self, owner: QObject, request: RunTaskRequest, done: Callable[[TaskResult], object]) -> None:
        """Runs it in the current folder unless it names one, with its cards in windows of their own."""
        request.workspace = request.workspace or self.workspace
        self.inbox.run(owner, request, done)

    def use_folder(self, folder: bytes, as_default: bool = False) -> None:
        """The daemon may refuse it. The first folder that it accepts becomes the default."""
        as_default = as_default or not self.default_workspace

        def check(client: Client) -> bytes:
            with client.session(folder) as session:
                if as_default:
                    value = os.fsdecode(session.workspace)
                    client.daemon.UpdateSetting(UpdateSettingRequest(name="default_workspace", value=value))
                return session.workspace

        def use(workspace: bytes) -> None:
            self.workspace = workspace
            if self.page:
                self.page.banner.say("")
            self._read_folders()

        self.link.call(self, check, use, self._show_error)

    def start_daemon(self) -> None:
        def failed(message: str) -> None:
            self._is_starting = False
            self.offline.say(message)

        self._is_starting = True
        self.offline.say("")
        self.link.start_daemon(failed)

    def closeEvent(self, _: QCloseEvent) -> None:
        self.watch.stop()

    def _follow_daemon(self) -> None:
        was_online, self.is_online = self.is_online, self.watch.status is not None
        if self.watch.status:
            self.sidebar.show_remote_model(self.watch.status.remote_model)
        if self.is_online and not was_online:
            self._is_starting = False
            self.offline.say("")
            self._read_folders()
        elif not self.is_online and not self._is_starting and self.offline.isHidden():
            self.offline.say(f"{OFFLINE} Nothing can be approved or changed until it is back.")

    def _read_folders(self) -> None:
        def failed(message: str) -> None:
            self._take_folders((self.default_workspace, []))
            self._show_error(message)

        self.link.call(self, _folders, self._take_folders, failed)

    def _take_folders(self, folders: tuple[bytes, list[bytes]]) -> None:
        self.default_workspace, recent = folders
        self.workspace = self.workspace or self.default_workspace
        known = dict.fromkeys(filter(None, [self.default_workspace, self.workspace, *recent, *self.known_workspaces]))
        self.known_workspaces = list(known)[:_MOST_FOLDERS]
        self.sidebar.show_folders(self.workspace, self.known_workspaces)
        if self.page:
            self.page.refresh()
        elif self.workspace and self.watch.status and self.watch.status.model:
            self.open_first_page()
        else:
            self._show(Setup(self))

    def _jump(self, title: str) -> None:
        self.open(title).take_focus()

    def _show(self, page: Page) -> Page:
        if self._stack.indexOf(page) < 0:
            self._stack.addWidget(page)
        self._stack.setCurrentWidget(page)
        page.banner.say("")
        page.refresh()
        return page

    def _show_error(self, message: str) -> None:
        if self.page:
            self.page.show_error(message)


def _folders(client: Client) -> tuple[bytes, list[bytes]]:
    """The default workspace, and those of the latest tasks."""
    settings = {each.name: each.value_json for each in client.daemon.ListSettings(ListSettingsRequest()).settings}
    default = os.fsencode(os.path.expanduser(json.loads(settings["default_workspace"])))
    entries = client.ledger.SearchLedger(SearchLedgerRequest(limit=_TASKS_LOOKED_AT)).entries
    recent = dict.fromkeys(entry.workspace for entry in entries if entry.status == "done")
    return default if os.path.isdir(default) else b"", list(filter(os.path.isdir, recent))
