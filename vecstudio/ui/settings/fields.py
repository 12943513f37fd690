"""An editor for each kind of setting. Each shows a value, and says when the user chose another."""

import unicodedata
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QComboBox, QHBoxLayout, QLineEdit, QWidget

from vecstudio.settings import Spec
from vecstudio.ui.layout import widen_list
from vecstudio.ui.text import button, tr


class Segments(QWidget):
    """A few choices side by side, one click each."""

    chosen = Signal(object)

    def __init__(self, spec: Spec) -> None:
        super().__init__()
        row, group = QHBoxLayout(self), QButtonGroup(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(3)
        self._buttons = {}
        for key, title in spec.choices.items():
            segment = button(tr(title), lambda: None, "segment")
            segment.toggled.connect(partial(self._toggle, key))  # arrow keys tick without a click
            segment.setCheckable(True)
            segment.setMinimumWidth(10)
            group.addButton(segment)
            row.addWidget(segment, len(segment.text()) + 3)
            self._buttons[key] = segment

    def display(self, chosen: Any, suggested: Any) -> None:
        self._buttons[chosen].setChecked(True)

    def _toggle(self, key: str, ticked: bool) -> None:
        if ticked:
            self.chosen.emit(key)


class Choice(QComboBox):
    chosen = Signal(object)

    def __init__(self, spec: Spec) -> None:
        super().__init__(minimumContentsLength=4)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for key, title in spec.choices.items():
            self.addItem(tr(title), key)
        widen_list(self)
        self.currentIndexChanged.connect(lambda: self.chosen.emit(self.currentData()))

    def display(self, chosen: Any, suggested: Any) -> None:
        self.setCurrentIndex(self.findData(chosen))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the form must not change a setting


class Switch(QCheckBox):
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.toggled.connect(lambda ticked: self.chosen.emit(ticked))

    def display(self, chosen: Any, suggested: Any) -> None:
        self.setChecked(bool(suggested if chosen is None else chosen))


class Number(QLineEdit):
    """Empty, it shows the suggested value in grey. What is no number is passed on as typed."""

    chosen = Signal(object)

    def __init__(self, spec: Spec) -> None:
        super().__init__(alignment=Qt.AlignmentFlag.AlignRight, maxLength=20)
        self._kind = spec.kind
        self.editingFinished.connect(self.commit)

    def display(self, chosen: Any, suggested: Any) -> None:
        self.setPlaceholderText(tr("auto") if suggested is None else f"{suggested:.6g}")
        if not self.isModified():
            self.setText("" if chosen is None else f"{chosen:.10g}")

    def commit(self) -> None:
        if self.isModified():
            text = unicodedata.normalize("NFKC", self.text()).strip().replace("。", ".")
            try:
                value = self._kind(text.replace(",", ".")) if text else None
            except ValueError:
                value = text
            self.chosen.emit(value)


Editor = Segments | Choice | Switch | Number


def editor_for(spec: Spec) -> Editor:
    return Choice(spec) if spec.choices else Switch() if spec.kind is bool else Number(spec)
