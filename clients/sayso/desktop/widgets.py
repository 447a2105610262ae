"""Widgets that show any text as plain text. Qt's own take some text for HTML, and "&" for a shortcut."""

import html
import math
import re
from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontDatabase, QPainter, QPaintEvent, QPen, QPixmap, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QTextEdit,
    QVBoxLayout,
    QWidget,
)

from sayso.desktop import icons, theme, wording

_UNBROKEN = re.compile(r"\S{24}(?=\S{8})")
_BREAK = "\u200b"


class Text(QLabel):
    """Looks: title, headline, heading, muted, small, good, warning and bad."""

    def __init__(self, text: str = "", look: str = "", wrap: bool = True) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        self.setProperty("look", look)
        self.setText(text)

    def setText(self, text: str) -> None:
        # A label breaks lines only between words, and would be as wide as its longest one.
        super().setText(_UNBROKEN.sub(rf"\g<0>{_BREAK}", wording.prose(text)))

    def text(self) -> str:
        return super().text().replace(_BREAK, "")


class Badge(Text):
    """Tones: accent, good, warning and bad."""

    def __init__(self, text: str, tone: str = "plain") -> None:
        super().__init__(text, wrap=False)
        self.setProperty("badge", tone)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)


class Passage(QTextEdit):
    """Text that can be selected and copied. It is as tall as its text, and scrolls past `tallest` pixels."""

    def __init__(self, text: str = "", code: bool = False, tallest: int = 20_000) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self._tallest, self._code = tallest, code
        self.setProperty("look", "code" if code else "passage")
        self.document().setDocumentMargin(0)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        if code:
            self.setFontFamily(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family())
        else:
            self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self.setText(text)

    def setText(self, text: str) -> None:
        self.setPlainText(wording.lines(text) if self._code else wording.prose(text))

    def _fit(self) -> None:
        margins = self.contentsMargins()
        height = math.ceil(self.document().size().height()) + margins.top() + margins.bottom()
        self.setFixedHeight(min(height, self._tallest))


class Button(QPushButton):
    """Looks: primary, danger, quiet and link."""

    def __init__(self, text: str, pressed: Callable[[], object], look: str = "", icon: str = "") -> None:
        super().__init__()
        self.setProperty("look", look)
        self.setText(text)
        self.setAutoDefault(True)  # So that Enter presses it while it has the focus.
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        if icon:
            self.setIcon(icons.icon(icon))
        self.clicked.connect(lambda: pressed())

    def setText(self, text: str) -> None:
        super().setText(menu_text(text))


class Switch(QCheckBox):
    """`changed` hears only of what the user does."""

    def __init__(self, on: bool = False, changed: Callable[[bool], object] = lambda _: None) -> None:
        super().__init__()
        self.setChecked(on)
        self.setFixedSize(QSize(42, 26))
        self.clicked.connect(lambda: changed(self.isChecked()))

    def hitButton(self, _: object) -> bool:
        return True

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                painter.setPen(QPen(theme.colour("accent"), 2))
                painter.drawRoundedRect(QRectF(1, 1, 40, 24), 12, 12)
            painter.setOpacity(1 if self.isEnabled() else 0.5)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("fill" if self.isChecked() else "edge"))
            painter.drawRoundedRect(QRectF(3, 3, 36, 20), 10, 10)
            painter.setBrush(Qt.GlobalColor.white)
            painter.drawEllipse(QRectF(21 if self.isChecked() else 5, 5, 16, 16))


class Choice(QComboBox):
    """One of `options`, which maps values to labels. `changed` hears only of what the user does."""

    def __init__(
        self, options: Mapping[str, str], value: str = "", changed: Callable[[str], object] = lambda _: None
    ) -> None:
        super().__init__()
        for option, label in options.items():
            self.addItem(wording.one_line(label), option)
        self.setCurrentIndex(max(self.findData(value), 0))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.activated.connect(lambda: changed(self.value()))

    def value(self) -> str:
        return str(self.currentData() or "")

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling a page must not change a permission.


class Entry(QLineEdit):
    """One line to type in. `changed` is called on Enter or on leaving it, if the text was edited."""

    def __init__(
        self, text: str = "", hint: str = "", changed: Callable[[str], object] = lambda _: None, secret: bool = False
    ) -> None:
        super().__init__(text, placeholderText=hint)
        self._changed = changed
        if secret:
            self.setEchoMode(QLineEdit.EchoMode.Password)
        self.editingFinished.connect(self._finish)

    def _finish(self) -> None:
        if self.isModified():
            self.setModified(False)
            self._changed(self.text())


class Picture(QLabel):
    """A pixmap that shrinks to fit its room."""

    def __init__(self, pixmap: QPixmap, tallest: int = 320) -> None:
        super().__init__()
        self.source = pixmap
        self._size = pixmap.size().boundedTo(pixmap.size().scaled(4000, tallest, Qt.AspectRatioMode.KeepAspectRatio))
        self.setMinimumSize(1, self._size.height())

    def sizeHint(self) -> QSize:
        return self._size

    def paintEvent(self, _: QPaintEvent) -> None:
        size = self._size.scaled(self.size().boundedTo(self._size), Qt.AspectRatioMode.KeepAspectRatio)
        ratio, smooth = self.devicePixelRatio(), Qt.TransformationMode.SmoothTransformation
        with QPainter(self) as painter:
            scaled = self.source.scaled(size * ratio, Qt.AspectRatioMode.KeepAspectRatio, smooth)
            painter.drawPixmap(0, 0, size.width(), size.height(), scaled)


class Banner(QFrame):
    """A message on a tinted ground, hidden while there is none. Tones: accent, good, warning and bad."""

    def __init__(self, text: str = "", tone: str = "bad", *controls: QWidget) -> None:
        super().__init__()
        self.message = Text()
        self.setLayout(row(self.message, *controls, grow=self.message))
        self.setContentsMargins(12, 9, 12, 9)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.message.setText(text)
        self.setProperty("banner", tone)
        if not text:
            self.hide()

    def say(self, text: str, tone: str = "") -> None:
        self.message.setText(text)
        if tone:
            self.setProperty("banner", tone)
            self.style().polish(self)
        self.setVisible(bool(text))


class Scroller(QScrollArea):
    """Scrolls `content` up and down, and follows the keyboard's focus."""

    def __init__(self, content: QLayout) -> None:
        super().__init__(widgetResizable=True)
        self.sheet = QWidget()
        self.sheet.setProperty("look", "sheet")
        self.sheet.setLayout(content)
        self.setWidget(self.sheet)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)


def row(*parts: QWidget | QLayout | None, spacing: int = 8, grow: QWidget | QLayout | None = None) -> QHBoxLayout:
    """None stands for a gap that takes the spare room. Otherwise `grow` takes it."""
    _fill(layout := QHBoxLayout(), parts, spacing, grow)
    return layout


def column(*parts: QWidget | QLayout | None, spacing: int = 8, grow: QWidget | QLayout | None = None) -> QVBoxLayout:
    _fill(layout := QVBoxLayout(), parts, spacing, grow)
    return layout


def frame(content: QLayout, look: str = "", margin: int = 0) -> QFrame:
    """Looks: panel, card and bubble."""
    box = QFrame()
    box.setProperty("look", look)
    box.setLayout(content)
    content.setContentsMargins(margin, margin, margin, margin)
    return box


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


def menu_text(text: str) -> str:
    return wording.one_line(text).replace("&", "&&")


def tip(text: str) -> str:
    """Tooltips have no plain-text mode."""
    return f'<span style="white-space: pre-wrap">{html.escape(wording.prose(text))}</span>'


def _fill(
    layout: QBoxLayout, parts: tuple[QWidget | QLayout | None, ...], spacing: int, grow: QWidget | QLayout | None
) -> None:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, int(part is grow))
        else:
            layout.addWidget(part, int(part is grow))
