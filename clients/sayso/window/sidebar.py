"""The list of pages, under the folder that is in use."""

import os
from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QMenu, QSizePolicy

from sayso.desktop import icons, wording
from sayso.desktop.forms import pick_path
from sayso.desktop.widgets import Banner, Button, Text, column, menu_text, row, tip
from sayso.window.page import Page, Shelf

_WIDTH = 212


class Sidebar(QFrame):
    def __init__(
        self, kinds: Iterable[type[Page]], open_page: Callable[[str], object], use_folder: Callable[[bytes], object]
    ) -> None:
        super().__init__()
        self._use_folder = use_folder
        self.setProperty("look", "sidebar")
        self.setFixedWidth(_WIDTH)
        self.folder = Button("", self._offer_folders, "folder", "folder")
        self.folder.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.folder.setAccessibleDescription("The folder that Sayso works in")
        self._folders = QMenu(self.folder)
        self.pages = QListWidget()
        self.pages.setIconSize(QSize(18, 18))
        self.pages.setAccessibleName("Pages")
        self.pages.setProperty("look", "pages")
        self.pages.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._items: dict[str, QListWidgetItem] = {}
        shelf, height = Shelf.WORK, self.fontMetrics().height()
        for kind in kinds:
            if kind.shelf is not shelf:
                shelf = kind.shelf
                heading = QListWidgetItem(shelf.value, self.pages)
                heading.setFlags(Qt.ItemFlag.NoItemFlags)
                heading.setSizeHint(QSize(0, height + 24))
            self._items[kind.title] = QListWidgetItem(icons.icon(kind.icon), kind.title, self.pages)
            self._items[kind.title].setSizeHint(QSize(0, height + 17))
        self.pages.currentTextChanged.connect(open_page)
        logo = Text(wrap=False)
        logo.setPixmap(icons.logo().pixmap(26, 26))
        brand = row(logo, Text("Sayso", "headline", wrap=False), None)
        brand.setContentsMargins(6, 6, 0, 2)
        self.remote = Banner(tone="warning")
        self.remote.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        self.setLayout(column(brand, self.folder, self.remote, self.pages, spacing=12, grow=self.pages))
        self.setContentsMargins(10, 12, 10, 10)

    def mark(self, title: str) -> None:
        with QSignalBlocker(self.pages):
            self.pages.setCurrentItem(self._items[title])

    def show_remote_model(self, name: str) -> None:
        self.remote.say(name and f"Remote model\n{name}")

    def show_folders(self, current: bytes, known: Iterable[bytes]) -> None:
        name = wording.file_name(os.path.basename(current)) or "Choose a folder"
        self.folder.setText(" " + self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, 125))
        self.folder.setToolTip(tip(f"Sayso works in {wording.short_path(current)}") if current else "")
        self._folders.clear()
        for folder in known:
            self._folders.addAction(menu_text(wording.short_path(folder)), partial(self._use_folder, folder))
        self._folders.addSeparator()
        self._folders.addAction("Another folder…", lambda: pick_path(self, "Work in a folder", self._use_folder))

    def _offer_folders(self) -> None:
        self._folders.popup(self.folder.mapToGlobal(self.folder.rect().bottomLeft()))
