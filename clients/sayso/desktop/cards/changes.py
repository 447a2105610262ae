"""A plan's changes, each with a tick. Pages are fetched as they scroll into view, so any number opens at once."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTableView

from sayso.desktop import theme
from sayso.desktop.cards import words
from sayso.desktop.link import Failed, Link
from sayso.desktop.widgets import tip
from sayso_api.v1.approvals_pb2 import ListChangesRequest, ListChangesResponse
from sayso_api.v1.common_pb2 import Change, PlanCard

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_TOP = QModelIndex()


class Changes(QAbstractTableModel):
    ticked = Signal(int)

    def __init__(self, parent: QObject, link: Link, plan: PlanCard, failed: Failed) -> None:
        super().__init__(parent)
        self.plan = plan
        self.known = {change.index: change for change in plan.changes}
        self.dropped: set[int] = set()
        self._link, self._failed = link, failed
        self._asked: set[int] = set()

    def tick(self, row: int, on: bool) -> None:
        if on == (row in self.dropped):
            self.dropped ^= {row}
            self.dataChanged.emit(self.index(row, 0), self.index(row, 1))
            self.ticked.emit(row)

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else self.plan.total_changes

    def columnCount(self, parent: _Index = _TOP) -> int:
        return 2

    def flags(self, index: _Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsUserCheckable

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> Any:
        change = self.known.get(index.row())
        if change is None:
            self._fetch(index.row())
            return None
        is_dropped = change.index in self.dropped
        match role, index.column():
            case _Role.DisplayRole, 0:
                return words.look(change.kind).word
            case _Role.DisplayRole, 1:
                return words.route(self.plan, change)
            case _Role.ToolTipRole, 1:
                return tip(words.route(self.plan, change))
            case _Role.CheckStateRole, 0:
                return Qt.CheckState.Unchecked if is_dropped else Qt.CheckState.Checked
            case _Role.ForegroundRole, column if is_dropped or column == 0:
                return theme.colour("muted" if is_dropped else words.look(change.kind).tone)
        return None

    def setData(self, index: _Index, value: Any, role: int = _Role.EditRole) -> bool:
        self.tick(index.row(), Qt.CheckState(value) == Qt.CheckState.Checked)
        return True

    def _fetch(self, row: int) -> None:
        offset = row - row % len(self.plan.changes)
        if offset not in self._asked:
            self._asked.add(offset)
            request = ListChangesRequest(card_id=self.plan.id, offset=offset)
            self._link.call(self, lambda client: client.approvals.ListChanges(request), self._take, self._failed)

    def _take(self, page: ListChangesResponse) -> None:
        self.known |= {change.index: change for change in page.changes}
        self.dataChanged.emit(self.index(page.changes[0].index, 0), self.index(page.changes[-1].index, 1))


class ChangeList(QTableView):
    chosen = Signal(Change)

    def __init__(self, changes: Changes) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self.setAccessibleName("Changes")
        self._changes = changes
        self.setModel(changes)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.horizontalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)
        self.setColumnWidth(0, self.fontMetrics().horizontalAdvance("New folder") + 56)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 9)

    def currentChanged(self, current: _Index, previous: _Index) -> None:
        super().currentChanged(current, previous)
        if current.column() > 0:  # Space ticks only in the first column.
            self.setCurrentIndex(self._changes.index(current.row(), 0))
        elif change := self._changes.known.get(current.row()):
            self.chosen.emit(change)
