"""What a page of the window is built on. A new module in `pages` is all that it takes to add one:

    class Checks(Page):
        title, icon, shelf = "Checks", "shield", Shelf.SETTINGS
        about = "Whether all that Sayso needs is there."

        def build(self) -> None:
            self._checks = self.add(Section("This machine", "", Button("Check again", self.refresh)))

        def refresh(self) -> None:
            self.call(lambda client: client.daemon.Diagnose(DiagnoseRequest()), self._show)

        def _show(self, reply: DiagnoseResponse) -> None:
            self._checks.fill(Row(check.name, check.detail) for check in reply.checks)

Take widgets from `sayso.desktop.widgets` and `sayso.desktop.forms`, which never read text as markup.
`self.shell` has the current `workspace`, `open` for another page, and `run_task` for a task with its cards.
"""

from collections.abc import Callable, Iterable
from enum import Enum
from typing import TYPE_CHECKING, ClassVar, TypeVar

from PySide6.QtCore import QMargins
from PySide6.QtWidgets import QWidget

from sayso.client import Client
from sayso.desktop.forms import tab_stops
from sayso.desktop.link import OFFLINE, Call, Reply
from sayso.desktop.widgets import Banner, Scroller, Text, column, frame, row

if TYPE_CHECKING:
    from sayso.window.shell import Shell

Widget = TypeVar("Widget", bound=QWidget)

_WIDEST = 900


class Shelf(Enum):
    """The parts of the sidebar, from the top."""

    WORK = ""
    CONNECTIONS = "Connections"
    SETTINGS = "Settings"


class Page(QWidget):
    title: ClassVar[str]
    about: ClassVar[str] = ""
    icon: ClassVar[str] = "list"
    """A name from `sayso.desktop.icons`, or the data of an SVG path."""
    shelf: ClassVar[Shelf] = Shelf.CONNECTIONS
    order: ClassVar[int] = 50
    """Within the shelf, the lowest first."""
    scrolls: ClassVar[bool] = True
    """Off for a page that fills `body` with something that scrolls by itself."""

    def __init__(self, shell: "Shell") -> None:
        super().__init__()
        self.shell = shell
        self._awaited: dict[object, Call] = {}
        self.banner = Banner()
        self.body = column(spacing=20)
        words = column(Text(self.title, "title"), *([Text(self.about, "muted")] if self.about else []), spacing=4)
        self.header = row(words, grow=words)
        """Buttons for the whole page can be added here."""
        self.top = column(self.header, self.banner, spacing=12)
        """What is added here stays in view while the page scrolls."""
        top = _centred(frame(self.top), top=22, bottom=14)
        content = frame(column(self.body, None) if self.scrolls else self.body)
        rest = _centred(content, top=2, bottom=20)
        rest = _scrolling(rest) if self.scrolls else rest
        self.setLayout(column(top, rest, spacing=0, grow=rest))
        self.build()

    def build(self) -> None:
        """Makes the widgets. Called once, when the page is first opened."""

    def refresh(self) -> None:
        """Fetches what the page shows. Called whenever it is opened, the folder changes or the daemon is back."""

    def take_focus(self) -> None:
        for stop in tab_stops(self)[:1]:
            stop.setFocus()

    def add(self, widget: Widget) -> Widget:
        self.body.addWidget(widget)
        return widget

    def call(self, work: Callable[[Client], Reply], done: Callable[[Reply], object] | None = None) -> Call:
        """`work` runs off the UI thread and must touch no widget. Its reply goes to `done`, an error to the banner.

        Of several calls with one `done`, only the latest reaches it: a slow reply must not put back an older state.
        """

        def deliver(reply: Reply) -> None:
            if done and self._awaited.get(done) is call:
                del self._awaited[done]
                done(reply)

        self._awaited[done] = call = self.shell.link.call(self, work, deliver, self.show_error)
        return call

    def change(self, work: Callable[[Client], object]) -> Call:
        """Like `call`, then refreshes. It does so after an error too, which puts a refused control back."""

        def failed(message: str) -> None:
            self.show_error(message)
            self.refresh()

        self.banner.say("")
        return self.shell.link.call(self, work, lambda _: self.refresh(), failed)

    def stream(self, work: Callable[[Client], Iterable[Reply]], each: Callable[[Reply], object]) -> Call:
        """Like `call`, for a server stream. `cancel` on what it returns closes the stream."""
        return self.shell.link.stream(self, work, each, self.show_error)

    def show_error(self, message: str) -> None:
        if self.shell.is_online and message != OFFLINE:  # The window says that itself, and takes it back.
            self.banner.say(message, "bad")

    def show_notice(self, message: str) -> None:
        self.banner.say(message, "good")


def _scrolling(content: QWidget) -> Scroller:
    """The bar lies in the margin, so that the content stays in line with the header."""
    scroller = Scroller(row(content))
    bar, margins = scroller.verticalScrollBar(), content.layout()
    assert margins
    usual = margins.contentsMargins()
    bar.rangeChanged.connect(
        lambda _, end: margins.setContentsMargins(usual - QMargins(0, 0, bar.sizeHint().width() * bool(end), 0))
    )
    return scroller


def _centred(content: QWidget, top: int, bottom: int) -> QWidget:
    content.setMaximumWidth(_WIDEST)
    line = row(None, content, None, spacing=0)
    line.setStretch(1, 1000)
    box = frame(line)
    line.setContentsMargins(28, top, 28, bottom)
    return box
