"""What one change puts in a file: a diff, the text of a new document, or a picture."""

from itertools import islice

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFontDatabase, QImage, QPixmap, QSyntaxHighlighter, QTextCharFormat
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from sayso.client import Client
from sayso.desktop import pictures, theme, wording
from sayso.desktop.cards import words
from sayso.desktop.link import Call, Link
from sayso.desktop.widgets import Button, Picture, Text, clear, column, row
from sayso_api.v1.approvals_pb2 import ReadChangeRequest
from sayso_api.v1.common_pb2 import Change, PlanCard

_TALLEST = 220
_SHOWN_AT_FIRST = 50_000


class Preview(QWidget):
    def __init__(self, link: Link, plan: PlanCard) -> None:
        super().__init__()
        self._link, self._plan = link, plan
        self._change = Change(index=plan.total_changes)
        self._fetching: Call | None = None
        self._whole = ""
        self.name = Text(look="small")
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName("Content")
        self.text.setProperty("look", "code")
        self._colours = _DiffColours(self)
        self._more = Button("Show the rest", lambda: self._fill(self._whole), "link")
        self._picture = column()
        self.setLayout(column(self.name, self.text, self._picture, row(self._more, None), spacing=4))
        self.hide()

    def show_change(self, change: Change) -> None:
        if change.index == self._change.index:
            return
        self._change = change
        if self._fetching:
            self._fetching.cancel()
        clear(self._picture)
        self.text.hide()
        self._more.hide()
        self.name.setText(f"{words.look(change.kind).word}: {words.route(self._plan, change)}")
        self.show()
        if not words.has_content(change):
            return
        if pictures.is_picture(change.after.relative):
            self._fetching = self._link.call(self, self._read_picture, self._show_picture, self._say)
            return
        if change.diff or not change.diff_is_cut:
            self._show_diff(change.diff)
        if change.diff_is_cut:
            self._fetching = self._link.call(
                self, lambda client: client.whole_diff(self._plan, change), self._show_diff, self._say
            )

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self.isVisible():
            self._colours.rehighlight()

    def _read_picture(self, client: Client) -> QImage:
        change = self._change
        pieces = client.pieces(self._plan, change, ReadChangeRequest.PART_AFTER)
        return pictures.decode(change.after.relative, b"".join(islice(pieces, pictures.LARGEST_BYTES // 2**20)))

    def _show_picture(self, image: QImage) -> None:
        if image.isNull():
            self._show_diff(self._change.diff)
        else:
            self._picture.addWidget(Picture(QPixmap.fromImage(image), _TALLEST))

    def _show_diff(self, diff: str) -> None:
        if not diff:
            self._say("There is no text to show.")
            return
        is_new = self._change.kind == Change.KIND_CREATE
        self._whole = "\n".join(line[1:] for line in diff.split("\n")[1:]) if is_new else diff
        self._colours.setDocument(None if is_new else self.text.document())
        self.text.setFont(self.font() if is_new else QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self._fill(self._whole[:_SHOWN_AT_FIRST])

    def _fill(self, text: str) -> None:
        self.text.setPlainText(wording.lines(text))
        lines = sum(1 + len(line) // 70 for line in text.split("\n", 20)[:20])
        self.text.setFixedHeight(min(lines * (self.text.fontMetrics().lineSpacing() + 1) + 26, _TALLEST))
        self.text.show()
        self._more.setVisible(text != self._whole)

    def _say(self, message: str) -> None:
        self._picture.addWidget(Text(message, "muted"))


class _DiffColours(QSyntaxHighlighter):
    def highlightBlock(self, text: str) -> None:
        if tone := {"+": "good", "-": "bad", "@": "muted"}.get(text[:1]):
            look = QTextCharFormat()
            look.setForeground(theme.colour(tone))
            if tone != "muted":
                look.setBackground(theme.colour(f"{tone}_wash"))
            self.setFormat(0, self.currentBlock().length(), look)
