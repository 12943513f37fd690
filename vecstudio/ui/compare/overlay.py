"""The ticked runs' curves, with a plot for each set of losses that can be compared."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QHBoxLayout, QWidget

from vecstudio.ui.compare.table import Runs
from vecstudio.ui.curves.plot import Line, Plot
from vecstudio.ui.layout import column
from vecstudio.ui.text import ElidedLabel, tr
from vecstudio.ui.theme import theme
from vecstudio.workspace import Workspace
from vecstudio.workspace.comparison import groups, overlays

MOST_ROWS, ACROSS = 2, 3
SMALLEST = 215, 190  # pixels for a plot whose curves and labels stay apart


class Overlay(QWidget):
    def __init__(self, workspace: Workspace, runs: Runs) -> None:
        super().__init__()
        self._workspace, self._runs = workspace, runs
        self.plots: list[Plot] = []
        self._loss, self._axis = QComboBox(), QComboBox()
        self._loss.addItems([tr("Held-out loss"), tr("Training loss")])
        self._loss.setAccessibleName(tr("Loss to compare"))
        self._axis.addItems([tr("by epoch"), tr("by seconds")])
        self._axis.setAccessibleName(tr("Horizontal axis"))
        self._note = ElidedLabel(role="small")
        self._grid = QGridLayout()
        self.bar = QHBoxLayout()
        for choice in (self._loss, self._axis):
            choice.currentIndexChanged.connect(self.refresh)
            self.bar.addWidget(choice)
        self.bar.addWidget(self._note, 1)
        parts = column(self, self.bar, self._grid, margins=(0, 6, 0, 0), grow=self._grid)
        parts.setAlignment(self.bar, Qt.AlignmentFlag.AlignTop)
        runs.ticks_changed.connect(self.refresh)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        held_out, by_epoch = self._loss.currentIndex() == 0, self._axis.currentIndex() == 0
        sets, letters = overlays(self._runs.ticked, held_out=held_out), groups(self._runs.entries)
        across = min(max(self.width() // theme.px(SMALLEST[0]), 1), ACROSS)
        room = across * min(max(self.height() // theme.px(SMALLEST[1]), 1), MOST_ROWS)
        if not sets:
            self._note.setText(tr("No ticked run has this loss."))
        elif len(sets) > room:
            self._note.setText(tr("Select a run to see its plot."))
            current = [each for each in sets[room:] if self._workspace.current in each]
            sets = sets[: room - len(current)] + current
        else:
            self._note.setText(tr("Only like losses share a plot.") if len(sets) > 1 else "")
        while len(self.plots) < len(sets):
            self.plots.append(Plot(tr("Compared curves")))
        for number, plot in enumerate(self.plots):
            self._grid.addWidget(plot, *divmod(number, across))
            plot.setVisible(number < len(sets))
        for plot, curves in zip(self.plots, sets, strict=False):
            first, curve = next(iter(curves.items()))
            assert first.run
            title = tr(curve.title)
            if first in letters:
                title = tr("Group {letter} · {loss}", letter=letters[first], loss=curve.title)
            plot.explain(title, tr(curve.meaning))
            plot.set_level(first.run.baseline if held_out else None, tr("guessing by frequency"))
            plot.set_lines(
                [
                    Line(
                        each.epochs if by_epoch else each.seconds,
                        each.losses,
                        self._runs.colour(entry),
                        entry.name,
                    )
                    for entry, each in curves.items()
                ]
            )
