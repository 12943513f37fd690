"""Rows and columns of widgets, and text that wraps in them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from vecstudio.ui.text import label

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

Part = QWidget | QLayout


def column(
    owner: QWidget,
    *parts: Part,
    margins: tuple[int, int, int, int] = (0, 0, 0, 0),
    spacing: int = 6,
    grow: Part | None = None,
) -> QVBoxLayout:
    """Stack `parts` in `owner`. The part to `grow` takes the room that is left."""
    layout = QVBoxLayout(owner)
    layout.setContentsMargins(*margins)
    layout.setSpacing(spacing)
    for part in parts:
        if isinstance(part, QWidget):
            layout.addWidget(part, int(part is grow))
        else:
            layout.addLayout(part, int(part is grow))
    return layout


def row(first: QWidget, *others: QWidget) -> QHBoxLayout:
    """Set widgets side by side. The first takes the room that is left."""
    layout = QHBoxLayout()
    layout.addWidget(first, 1)
    for widget in others:
        layout.addWidget(widget)
    return layout


def scrolling(body: QWidget) -> QScrollArea:
    """Let `body` scroll up and down."""
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(body)
    return area


def widen_list(box: QComboBox, most: int = 640) -> None:
    """Let a narrow box's list be as wide as its longest item, up to `most` pixels."""
    box.view().setMinimumWidth(min(most, box.view().sizeHintForColumn(0) + 24))


def paragraph(role: str = "") -> QLabel:
    """Return a wrapping label that no long word can widen."""
    widget = label(role=role, wrap=True)
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return widget


def fill(widget: QLabel, text: str) -> None:
    """Set a label's text, and hide it if there is none."""
    widget.setText(text)
    widget.setVisible(bool(text))
