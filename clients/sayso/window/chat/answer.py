"""A task's answer. Its tables are drawn as such, and all else stays plain text."""

import re

from PySide6.QtGui import QFont, QTextCharFormat, QTextCursor, QTextTableFormat

from sayso.desktop import theme, wording
from sayso.desktop.widgets import Passage

_TABLE = re.compile(r"^(\| .* \|\n(?:\| -+ +)+\|(?:\n\| .* \|){1,200})$", re.MULTILINE)
_BETWEEN_CELLS = re.compile(r"(?<!\\)\|")
_MOST_COLUMNS = 20


class Answer(Passage):
    def setText(self, text: str) -> None:
        self.setPlainText("")
        cursor = QTextCursor(self.document())
        for position, part in enumerate(_TABLE.split(wording.prose(text))):
            rows = [_BETWEEN_CELLS.split(line)[1:-1] for line in part.split("\n")] if position % 2 else []
            if rows and len(rows[0]) <= _MOST_COLUMNS and len(set(map(len, rows))) == 1:
                _insert_table(cursor, [rows[0], *rows[2:]])
            else:
                cursor.insertText(part.strip("\n"), QTextCharFormat())


def _insert_table(cursor: QTextCursor, rows: list[list[str]]) -> None:
    look, bold = QTextTableFormat(), QTextCharFormat()
    look.setCellPadding(5)
    look.setBorderBrush(theme.colour("edge"))
    look.setBorderStyle(QTextTableFormat.BorderStyle.BorderStyle_Solid)
    look.setBorder(1)
    look.setTopMargin(6)
    look.setBottomMargin(6)
    bold.setFontWeight(QFont.Weight.DemiBold)
    table = cursor.insertTable(len(rows), len(rows[0]), look)
    for down, cells in enumerate(rows):
        for across, cell in enumerate(cells):
            inside = table.cellAt(down, across).firstCursorPosition()
            inside.insertText(cell.strip().replace("\\|", "|"), QTextCharFormat() if down else bold)
    cursor.movePosition(QTextCursor.MoveOperation.End)
