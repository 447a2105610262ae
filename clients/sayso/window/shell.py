"""The window's frame: the sidebar, and the page that is open."""

from importlib import import_module
from pkgutil import iter_modules

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStackedWidget, QWidget

from sayso.desktop import icons
from sayso.desktop.link import Link
from sayso.desktop.widgets import column, frame, row
from sayso.window import pages
from sayso.window.page import Page, Shelf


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
    def __init__(self, link: Link) -> None:
        super().__init__()
        self.link = link
        self.workspace = b""
        """The folder that the user is working in."""
        self.is_online = True
        self._kinds = {kind.title: kind for kind in find_pages()}
        self._pages: dict[str, Page] = {}
        self._stack = QStackedWidget()
        self._list = QListWidget(iconSize=QSize(18, 18))
        self._list.setProperty("look", "pages")
        for kind in self._kinds.values():
            self._list.addItem(QListWidgetItem(icons.icon(kind.icon), kind.title))
        self._list.currentTextChanged.connect(self.open)
        sidebar = frame(column(self._list), "sidebar", 10)
        sidebar.setFixedWidth(210)
        self.setLayout(row(sidebar, self._stack, spacing=0))
        self.resize(1080, 760)

    def open(self, title: str) -> Page:
        if title not in self._pages:
            self._pages[title] = self._kinds[title](self)
            self._stack.addWidget(self._pages[title])
        self._list.setCurrentItem(self._list.findItems(title, Qt.MatchFlag.MatchExactly)[0])
        self._stack.setCurrentWidget(page := self._pages[title])
        page.refresh()
        return page
