"""Lists of the runs to choose from."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QComboBox, QStyle, QStyleOptionComboBox, QStylePainter

from vecstudio.ui.layout import widen_list
from vecstudio.ui.text import tooltip, tr
from vecstudio.ui.watching import watch
from vecstudio.workspace import Entry, Workspace


class RunChooser(QComboBox):
    def __init__(self, workspace: Workspace, name: str) -> None:
        super().__init__(maxVisibleItems=20, minimumContentsLength=12)
        self._workspace = workspace
        self.setAccessibleName(name)
        self.setPlaceholderText(tr("Not trained yet"))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        watch(workspace.entries_changed, self._fill, self)
        self._fill()

    @property
    def entry(self) -> Entry | None:
        key = self.currentData()
        return next((entry for entry in self._workspace.entries if entry.key == key), None)

    def set_entry(self, entry: Entry | None) -> None:
        self.setCurrentIndex(self.findData(entry.key) if entry else -1)

    def paintEvent(self, event: QPaintEvent) -> None:
        """End a long name with an ellipsis, where Qt would cut it off in mid-letter."""
        if self.currentIndex() < 0:
            return super().paintEvent(event)
        box, look = QStyle.ComplexControl.CC_ComboBox, QStyleOptionComboBox()
        self.initStyleOption(look)
        room = self.style().subControlRect(box, look, QStyle.SubControl.SC_ComboBoxEditField, self)
        look.currentText = self.fontMetrics().elidedText(
            look.currentText, Qt.TextElideMode.ElideRight, room.width() - 2
        )
        painter = QStylePainter(self)
        painter.drawComplexControl(box, look)
        painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, look)
        return None

    def showPopup(self) -> None:
        widen_list(self)
        super().showPopup()

    def _fill(self) -> None:
        chosen = self.entry
        self.clear()
        for entry in self._workspace.entries:
            self.addItem(entry.title, entry.key)
        self.set_entry(chosen)
        self.setEnabled(self.count() > 0)


class RunSwitcher(RunChooser):
    """Chooses the run that the whole window shows."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, tr("Run shown"))
        self.setToolTip(tooltip(tr("Every run is kept. Choose the one to look at.")))
        self.activated.connect(lambda: self.step(0))
        watch(workspace.current_changed, self._follow, self)
        self._follow()

    def step(self, by: int) -> None:
        if entries := self._workspace.entries:
            self._workspace.revisit(entries[(self.currentIndex() + by) % len(entries)])

    def _follow(self) -> None:
        self.set_entry(self._workspace.current)
