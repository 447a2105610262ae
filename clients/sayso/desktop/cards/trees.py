"""The folder before and after a plan, as far as the plan touches it."""

from collections import Counter

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from sayso.desktop import icons, wording
from sayso.desktop.cards import words
from sayso.desktop.cards.changes import Changes
from sayso_api.v1.common_pb2 import Change, Path

_MOST_DRAWN = 60
_POSITION = Qt.ItemDataRole.UserRole


class Tree(QTreeWidget):
    """One side. A small plan shows each file with its tick, and a large one each folder with its count."""

    chosen = Signal(Change)

    def __init__(self, changes: Changes, is_after: bool) -> None:
        super().__init__()
        self._changes, self._is_after = changes, is_after
        self._nodes: dict[tuple[str, bytes], QTreeWidgetItem] = {}
        self._items: dict[int, QTreeWidgetItem] = {}
        self.setHeaderLabel("After" if is_after else "Before")
        self.setAccessibleName("After" if is_after else "Before")
        self.setRootIsDecorated(False)
        self.setItemsExpandable(False)
        self.setUniformRowHeights(True)
        self.setIndentation(18)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self._node(Path(root_id=changes.plan.roots[0].id))
        if changes.plan.total_changes <= min(_MOST_DRAWN, len(changes.plan.changes)):
            self._draw_files()
        else:
            self._draw_counts()
        self.expandAll()
        self.itemChanged.connect(self._tick)
        self.currentItemChanged.connect(self._choose)
        changes.ticked.connect(self._show_tick)

    @property
    def rows(self) -> int:
        return len(self._nodes)

    def drawBranches(self, *_: object) -> None:
        """Nothing folds, so there are no arrows."""

    def _draw_files(self) -> None:
        for change in self._changes.plan.changes:
            path = change.after if self._is_after else change.before
            if not path.root_id or (change.kind == Change.KIND_COPY and not self._is_after):
                continue
            item = self._node(path)
            if item.data(0, _POSITION) is not None:
                continue
            look = words.look(change.kind)
            is_plain = change.kind in (Change.KIND_MOVE, Change.KIND_RENAME, Change.KIND_MAKE_FOLDER)
            is_last_seen = self._is_after or not change.HasField("after")
            remarks = [*[look.word.lower()] * (not is_plain), *[wording.one_line(change.detail)] * bool(change.detail)]
            if remarks and is_last_seen:
                item.setText(0, f"{item.text(0)}  ({', '.join(remarks)})")
            item.setIcon(0, icons.icon("folder" if change.is_folder else "file", look.tone if is_last_seen else ""))
            item.setData(0, _POSITION, change.index)
            self._items[change.index] = item
            self._show_tick(change.index)

    def _draw_counts(self) -> None:
        plan = self._changes.plan
        counts: dict[QTreeWidgetItem, Counter[str]] = {}
        for group in plan.groups:
            if (path := group.after_folder if self._is_after else group.before_folder).root_id:
                counts.setdefault(self._node(path), Counter())[words.look(group.kind).word.lower()] += group.count
        for item, kinds in counts.items():
            item.setText(0, f"{item.text(0)}  ({', '.join(f'{n:,} × {kind}' for kind, n in kinds.items())})")
        if rest := plan.total_changes - sum(group.count for group in plan.groups):
            QTreeWidgetItem(self, [f"and {wording.counted(rest, 'change')} in other folders"])

    def _node(self, path: Path) -> QTreeWidgetItem:
        key = path.root_id, path.relative
        if key not in self._nodes:
            above, _, name = path.relative.rpartition(b"/")
            if name:
                item = QTreeWidgetItem(self._node(Path(root_id=path.root_id, relative=above)))
            else:
                item, name = QTreeWidgetItem(self), words.absolute(self._changes.plan, path).rpartition(b"/")[2]
            item.setText(0, wording.file_name(name))
            item.setIcon(0, icons.icon("folder"))
            self._nodes[key] = item
        return self._nodes[key]

    def _show_tick(self, position: int) -> None:
        if item := self._items.get(position):
            is_dropped = position in self._changes.dropped
            item.setCheckState(0, Qt.CheckState.Unchecked if is_dropped else Qt.CheckState.Checked)
            font = item.font(0)
            font.setStrikeOut(is_dropped and self._is_after)
            item.setFont(0, font)

    def _tick(self, item: QTreeWidgetItem) -> None:
        self._changes.tick(item.data(0, _POSITION), item.checkState(0) == Qt.CheckState.Checked)

    def _choose(self, item: QTreeWidgetItem | None) -> None:
        if item and (change := self._changes.known.get(item.data(0, _POSITION))):
            self.chosen.emit(change)
