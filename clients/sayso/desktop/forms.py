"""Lists, forms and small dialogs, all in plain text."""

import os
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QFileDialog,
    QFrame,
    QLayout,
    QLineEdit,
    QMessageBox,
    QPlainTextEdit,
    QScrollArea,
    QTabWidget,
    QWidget,
)

from sayso.desktop import icons, wording
from sayso.desktop.widgets import Button, Choice, Text, clear, column, frame, row


class Row(QWidget):
    """A line of a section: a title with a detail under it, and controls at the right."""

    def __init__(self, title: str, detail: str = "", *controls: QWidget, icon: str = "", tone: str = "") -> None:
        super().__init__()
        self.title, self.detail = Text(title), Text(detail, "small")
        words = column(None, self.title, self.detail, None, spacing=2)
        self.line = line = row(words, *controls, spacing=10, grow=words)
        if icon:
            mark = Text(wrap=False)
            mark.setPixmap(icons.icon(icon, tone).pixmap(20, 20))
            line.insertWidget(0, mark)
        line.setContentsMargins(14, 9, 14, 9)
        self.setLayout(line)
        self.detail.setVisible(bool(detail))
        for control in controls:
            (control.setAccessibleDescription if isinstance(control, Button | Text) else control.setAccessibleName)(
                title
            )


class Section(QWidget):
    """A heading with `controls` beside it, over a panel of rows. `empty` is shown while there are none."""

    def __init__(self, title: str = "", about: str = "", *controls: QWidget, empty: str = "") -> None:
        super().__init__()
        self._empty = empty
        self._rows = column(spacing=0)
        self._panel = frame(self._rows, "panel")
        self.about = Text(about, "small")
        words = column(*[Text(title, "heading")] * bool(title), self.about, spacing=2)
        self.setLayout(column(row(words, *controls, grow=words), self._panel))
        self.about.setVisible(bool(about))
        self.fill([])

    def fill(self, rows: Iterable[QWidget]) -> None:
        """Replaces the rows. The keyboard's focus stays where it was."""
        place = next((place for place, stop in enumerate(self._stops()) if stop.hasFocus()), None)
        if place is not None:
            self._panel.setFocus()
        clear(self._rows)
        rows = list(rows) or ([frame(row(Text(self._empty, "muted")), margin=14)] if self._empty else [])
        for position, widget in enumerate(rows):
            if position:
                rule = QFrame()
                rule.setProperty("look", "rule")
                self._rows.addWidget(rule)
            self._rows.addWidget(widget)
            widget.show()
        self._panel.setVisible(bool(rows))
        order_tabs(self)
        if place is not None and (stops := self._stops()):
            stops[min(place, len(stops) - 1)].setFocus()

    def _stops(self) -> list[QWidget]:
        return [stop for stop in tab_stops(self._panel) if stop.isVisibleTo(self)]


class Fold(QWidget):
    """A row that unfolds to show more rows, which are made only then."""

    toggled = Signal(bool)

    def __init__(self, head: Row, make_rows: Callable[[], Iterable[QWidget]]) -> None:
        super().__init__()
        self._make_rows = make_rows
        self.arrow = Button("", lambda: self.unfold(not self._rows.count()), "quiet", "right")
        self.arrow.setAccessibleName(f"Details of {head.title.text()}")
        head.line.insertWidget(0, self.arrow)
        head.line.setContentsMargins(8, 9, 14, 9)
        head.line.setSpacing(6)
        self._rows = column(spacing=0)
        self._rows.setContentsMargins(30, 0, 0, 0)
        self.setLayout(column(head, self._rows, spacing=0))

    def unfold(self, is_open: bool) -> None:
        clear(self._rows)
        for widget in self._make_rows() if is_open else ():
            self._rows.addWidget(widget)
            widget.show()
        self.arrow.setIcon(icons.icon("down" if is_open else "right"))
        order_tabs(self)
        self.toggled.emit(is_open)


class Form(QWidget):
    """Labelled fields, one under the other."""

    def __init__(self) -> None:
        super().__init__()
        self.fields: dict[str, QWidget] = {}
        self._column = column(spacing=12)
        self.setLayout(self._column)

    def add(self, name: str, title: str, field: QWidget, about: str = "") -> None:
        """`field` is an Entry, a Choice, a Switch or a QPlainTextEdit."""
        self.fields[name] = field
        field.setAccessibleName(title)
        label = Text(title)
        parts: list[QWidget | QLayout] = (
            [row(field, label, grow=label)] if isinstance(field, QCheckBox) else [label, field]
        )
        self._column.addLayout(column(*parts, *[Text(about, "small")] * bool(about), spacing=4))

    def values(self) -> dict[str, str]:
        """A switch gives "true" or "false"."""
        return {name: _value(field) for name, field in self.fields.items()}


def _value(field: QWidget) -> str:
    match field:
        case QLineEdit():
            return field.text()
        case Choice():
            return field.value()
        case QCheckBox():
            return str(field.isChecked()).lower()
        case QPlainTextEdit():
            return field.toPlainText()
    return "\n".join(box.property("value") for box in field.findChildren(QCheckBox) if box.isChecked())


def tab_stops(parent: QWidget) -> list[QWidget]:
    """The widgets that the Tab key reaches, in the order of their layouts."""
    return [stop for stop in _laid_out(parent) if stop.focusPolicy() & Qt.FocusPolicy.TabFocus]


def order_tabs(within: QWidget) -> None:
    """Call this after adding widgets to a page that is showing. Qt would put them last in the order of Tab."""
    for before, after in pairwise(tab_stops(within.window())):
        QWidget.setTabOrder(before, after)


def _laid_out(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    match part:
        case QLayout():
            for item in filter(None, map(part.itemAt, range(part.count()))):
                yield from _laid_out(item.widget() or item.layout())
        case QScrollArea():
            yield from _laid_out(part.widget())
        case QTabWidget():
            yield part.tabBar()
            for position in range(part.count()):
                yield from _laid_out(part.widget(position))
        case QWidget():
            yield part
            yield from _laid_out(part.layout())


def confirm(parent: QWidget, question: str, yes: str, confirmed: Callable[[], object]) -> None:
    """Asks before something that is hard to take back. Enter and Escape both mean no."""
    box = QMessageBox(parent, text=wording.prose(question), textFormat=Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.addButton(yes, QMessageBox.ButtonRole.AcceptRole).clicked.connect(lambda: confirmed())
    box.setDefaultButton(box.addButton("Cancel", QMessageBox.ButtonRole.RejectRole))
    box.open()


def pick_path(
    parent: QWidget, title: str, picked: Callable[[bytes], object], folder: bool = True, start: bytes = b""
) -> None:
    dialog = QFileDialog(parent, title, os.fsdecode(start) or os.path.expanduser("~"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setFileMode(QFileDialog.FileMode.Directory if folder else QFileDialog.FileMode.ExistingFile)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly, folder)
    dialog.fileSelected.connect(lambda path: picked(os.fsencode(path)))
    dialog.open()
