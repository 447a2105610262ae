"""Where a request is typed."""

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QTextEdit

_MOST_LINES = 6


class Composer(QTextEdit):
    """Enter sends, and Shift+Enter starts a new line."""

    sent = Signal()
    files_dropped = Signal(QMimeData)

    def __init__(self) -> None:
        super().__init__(acceptRichText=False, tabChangesFocus=True)
        self.setAccessibleName("Request")
        self.setPlaceholderText("Say what you want done, or drop files here")
        self.setProperty("look", "passage")
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.sent.emit()
        elif event.modifiers() != Qt.KeyboardModifier.AltModifier:  # Alt+A with no card would type an "a".
            super().keyPressEvent(event)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return has_files(source) or source.hasText()

    def insertFromMimeData(self, source: QMimeData) -> None:
        if has_files(source):
            self.files_dropped.emit(source)
        else:
            self.insertPlainText(source.text())

    def mention(self, name: str) -> None:
        before = self.toPlainText()[: self.textCursor().position()]
        quoted = f"'{name}'" if '"' in name else f'"{name}"'
        self.insertPlainText(f"{' ' * bool(before[-1:].strip())}{quoted} ")
        self.setFocus()

    def _fit(self) -> None:
        line = self.fontMetrics().lineSpacing()
        self.setFixedHeight(int(min(max(self.document().size().height(), line + 8), _MOST_LINES * line + 8)) + 1)


def has_files(data: QMimeData) -> bool:
    return any(url.isLocalFile() for url in data.urls())
