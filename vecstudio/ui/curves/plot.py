"""A calm line plot in the theme's colours, under a plain-text title."""

import html
import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from vecstudio.ui.layout import column, row
from vecstudio.ui.text import ElidedLabel, label, tooltip
from vecstudio.ui.theme import theme

MOST_NAMED = 6


class Line(NamedTuple):
    x: np.ndarray
    y: np.ndarray
    colour: str
    name: str = ""  # for the legend


def _unbroken(name: str) -> str:
    """Even within <nobr>, Qt would break a line after a hyphen or between Chinese characters."""
    return re.sub("[-\u2e80-\u9fff]", "\\g<0>\N{WORD JOINER}", html.escape(name[:40]))


class Plot(QWidget):
    def __init__(self, name: str, *, log: bool = False) -> None:
        super().__init__()
        self.title, self.reading = ElidedLabel(name, "heading"), label(role="small")
        self.view = pg.PlotWidget(background=None, enableMenu=False)
        self.view.setAccessibleName(name)
        self.view.setAcceptDrops(False)
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view.setMinimumSize(80, 60)
        self.view.setMouseEnabled(False, False)
        self.view.hideButtons()
        self.view.getPlotItem().setContentsMargins(0, 6, 6, 0)
        if log:
            self.view.setLogMode(True, True)
            decades = [(power, f"{10.0**power:,.10g}") for power in range(-3, 9)]
            for side in ("left", "bottom"):
                self.view.getAxis(side).setTicks([decades])
        self._legend = label(role="small", wrap=True)
        self._legend.setTextFormat(Qt.TextFormat.RichText)
        self._legend.setMinimumWidth(1)
        self._legend.hide()
        self.lines: list[Line] = []
        self._curves: list[pg.PlotDataItem] = []
        self._level = pg.InfiniteLine(angle=0, label="", labelOpts={"position": 1})
        self._cursor = pg.InfiniteLine()
        self.view.addItem(self._level)
        self.view.addItem(self._cursor, ignoreBounds=True)
        self.set_level(None)
        self.set_cursor(None)

        top = row(self.title, self.reading)
        top.setSpacing(8)
        column(self, top, self.view, self._legend, spacing=2, grow=self.view)
        theme.changed.connect(self._restyle)
        self._restyle()

    def explain(self, title: str, meaning: str) -> None:
        self.title.setText(title)
        self.setToolTip(tooltip(meaning))
        self.view.setAccessibleDescription(meaning)

    def set_lines(self, lines: Sequence[Line]) -> None:
        self.lines = list(lines)
        while len(self._curves) > len(lines):
            self.view.removeItem(self._curves.pop())
        while len(self._curves) < len(lines):
            self._curves.append(self.view.plot(antialias=True))
        for curve, line in zip(self._curves, lines, strict=True):
            curve.setData(line.x, line.y, pen=pg.mkPen(line.colour, width=theme.px(2)))
        named = [line for line in lines if line.name][:MOST_NAMED]
        self._legend.setVisible(bool(named))
        self._legend.setText(
            "&nbsp;&nbsp;&nbsp; ".join(
                f'<nobr><font color="{line.colour}">●</font> {_unbroken(line.name)}</nobr>'
                for line in named
            )
        )
        self._place_level_name()

    def set_span(self, end: float) -> None:
        """Fix the horizontal axis, so that a curve grows across it."""
        self.view.setXRange(0, end, padding=0.03)

    def set_level(self, level: float | None, name: str = "") -> None:
        """Draw a dashed horizontal line to compare the curves with."""
        self._level.setVisible(level is not None)
        if level is not None:
            self._level.setValue(level)
            self._level.label.setFormat(name.replace("{", "{{").replace("}", "}}"))
            self._place_level_name()

    def set_cursor(self, x: float | None) -> None:
        self._cursor.setVisible(x is not None)
        self._cursor.setValue(x or 0)

    def _place_level_name(self) -> None:
        """Name the dashed line on whichever side the curves' ends leave more room."""
        level, drawn = self._level.value(), [line.y for line in self.lines if len(line.y)]
        ends = [y[-1] for y in drawn]
        top, bottom = (pick((pick(y) for y in drawn), default=level) for pick in (max, min))
        over = min((end for end in ends if end > level), default=top) - level
        under = level - max((end for end in ends if end <= level), default=bottom)
        self._level.label.anchors = [(1, int(over > under))] * 2
        self._level.label.updatePosition()

    def _restyle(self) -> None:
        colours, font = theme.colours, theme.font(0.85)
        self.view.setBackground(colours.surface)
        for side in ("left", "bottom"):
            axis = self.view.getAxis(side)
            axis.setPen(colours.border)
            axis.setTextPen(colours.muted)
            axis.setStyle(tickFont=font, maxTickLevel=0, tickLength=3, tickTextOffset=4)
            axis.enableAutoSIPrefix(False)
        self._level.setPen(pg.mkPen(colours.muted, style=Qt.PenStyle.DashLine))
        self._level.label.setColor(colours.muted)
        self._level.label.setFont(font)
        self._cursor.setPen(pg.mkPen(colours.text))
