"""The table of runs, where they are ticked, renamed, shown and removed."""

from itertools import count
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QTableView

from vecstudio.messages import Message
from vecstudio.ui.layout import LEFT, RIGHT
from vecstudio.ui.text import tooltip, tr
from vecstudio.ui.theme import theme
from vecstudio.workspace import Entry, Workspace
from vecstudio.workspace.comparison import Column, grouped, table

Index = QModelIndex | QPersistentModelIndex
Role, Flag = Qt.ItemDataRole, Qt.ItemFlag
ROOT = QModelIndex()
WIDEST = 300


class Runs(QAbstractTableModel):
    ticks_changed = Signal()

    def __init__(self, workspace: Workspace, view: QTableView) -> None:
        super().__init__(view)
        self._workspace = workspace
        self.entries: list[Entry] = []
        self._columns: list[Column] = []
        self._unticked: set[str] = set()
        self._colours: dict[str, int] = {}  # a run keeps its own while others come and go

    @property
    def ticked(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.key not in self._unticked]

    def colour(self, entry: Entry) -> str:
        return theme.colours.category(self._colours[entry.key])

    def refresh(self) -> None:
        """Read the workspace again. The selection stays unless the shape has changed."""
        entries = grouped(self._workspace.entries)
        self._colours = {e.key: self._colours[e.key] for e in entries if e.key in self._colours}
        free = (number for number in count() if number not in self._colours.values())
        self._colours |= {each.key: next(free) for each in entries if each.key not in self._colours}
        columns = [column for column in table(entries) if column.telling]
        titles = [[str(each.title) for each in listed] for listed in (columns, self._columns)]
        if entries != self.entries or titles[0] != titles[1]:
            self.beginResetModel()
            self.entries, self._columns = entries, columns
            self.endResetModel()
        elif entries:
            self._columns = columns
            self.dataChanged.emit(self.index(0, 0), self.index(len(entries) - 1, len(columns) - 1))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        first = Flag.ItemIsEditable | Flag.ItemIsUserCheckable
        return super().flags(index) | (first if index.column() == 0 else Flag.NoItemFlags)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation == Qt.Orientation.Vertical or section >= len(self._columns):
            return None
        column = self._columns[section]
        if role == Role.DisplayRole:
            return _text(column.title)
        if role == Role.TextAlignmentRole:
            return _alignment(column)
        return tooltip(tr(column.meaning)) if role == Role.ToolTipRole and column.meaning else None

    def data(self, index: Index, role: int = 0) -> Any:
        column, row, first = self._columns[index.column()], index.row(), index.column() == 0
        match role:
            case Role.DisplayRole | Role.EditRole:
                return _text(column.values[row], column.style)
            case Role.TextAlignmentRole:
                return _alignment(column)
            case Role.ForegroundRole if row in column.marked:
                return QColor(theme.colours.accent)
            case Role.FontRole if row in column.marked:
                return theme.font(bold=True)
            case Role.DecorationRole if first:
                return QColor(self.colour(self.entries[row]))
            case Role.CheckStateRole if first:
                unticked = self.entries[row].key in self._unticked
                return Qt.CheckState.Unchecked if unticked else Qt.CheckState.Checked
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        entry = self.entries[index.row()]
        if role == Role.CheckStateRole:
            self._unticked.discard(entry.key)
            if Qt.CheckState(value) != Qt.CheckState.Checked:
                self._unticked.add(entry.key)
            self.dataChanged.emit(index, index)
            self.ticks_changed.emit()
        else:
            self._workspace.rename(entry, value)
        return True


class RunTable(QTableView):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self._workspace = workspace
        self.runs = Runs(workspace, self)
        self.setModel(self.runs)
        self.setAccessibleName(tr("Runs"))
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setIconSize(self.iconSize().scaled(10, 10, Qt.AspectRatioMode.IgnoreAspectRatio))
        self.verticalHeader().hide()
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setResizeContentsPrecision(0)  # by the rows in sight
        self.selectionModel().currentRowChanged.connect(self._revisit)

    def refresh(self) -> None:
        before = self.runs.entries
        if self.state() != QAbstractItemView.State.EditingState:
            self.runs.refresh()
            rescaled = self.verticalHeader().defaultSectionSize() != theme.px(26)
            self.verticalHeader().setDefaultSectionSize(theme.px(26))
            self.horizontalHeader().setMaximumSectionSize(theme.px(WIDEST))
            if rescaled or self.runs.entries is not before:
                self.resizeColumnsToContents()
            self.setColumnWidth(0, self.sizeHintForColumn(0) + theme.px(16))
            current = self._workspace.current
            if current in self.runs.entries and current not in self.selected():
                self.selectRow(self.runs.entries.index(current))

    def selected(self) -> list[Entry]:
        return [self.runs.entries[each.row()] for each in self.selectionModel().selectedRows()]

    def rename(self) -> None:
        if self.currentIndex().isValid():
            self.edit(self.currentIndex().siblingAtColumn(0))

    def remove(self) -> None:
        """Remove the selected runs, and move on to the row below them, or else the one above."""
        if chosen := [entry for entry in self.selected() if entry in self._workspace.entries]:
            rows, first = self.runs.entries, min(map(self.runs.entries.index, chosen))
            if others := [each for each in (*rows[first:], *rows[first::-1]) if each not in chosen]:
                self._workspace.revisit(others[0])
            self._workspace.discard(chosen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.remove()
        else:
            super().keyPressEvent(event)

    def _revisit(self, index: QModelIndex) -> None:
        entry = self.runs.entries[index.row()] if index.isValid() else None
        if entry in self._workspace.entries and entry is not self._workspace.current:
            self._workspace.revisit(entry)


def _text(value: object, style: str = "") -> str:
    if isinstance(value, Message):
        return tr(value)
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    return "" if value is None else format(value, style)


def _alignment(column: Column) -> Qt.AlignmentFlag:
    sample = next(value for value in column.values if value is not None)
    number = isinstance(sample, int | float) and not isinstance(sample, bool)
    return RIGHT if number else LEFT
