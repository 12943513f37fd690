"""The Compare tab: its three pages, and the commands that queue runs and export the results."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QHBoxLayout,
    QMenu,
    QPushButton,
    QSplitter,
    QStackedWidget,
    QWidget,
)

from vecstudio.messages import UserError
from vecstudio.settings import PREDICTING, Settings
from vecstudio.training import estimate
from vecstudio.ui.compare.costs import Costs
from vecstudio.ui.compare.overlay import Overlay
from vecstudio.ui.compare.pair import Pair
from vecstudio.ui.compare.table import RunTable
from vecstudio.ui.dialogs import choose_path
from vecstudio.ui.exporting import Export
from vecstudio.ui.layout import column
from vecstudio.ui.text import action, button, icon_button, tr
from vecstudio.ui.theme import theme
from vecstudio.ui.watching import watch
from vecstudio.workspace import Workspace
from vecstudio.workspace.captions import duration
from vecstudio.workspace.comparison import grouped, sweep, table, write_comparison, write_curves

REFRESH_MILLISECONDS = 250


class ComparePanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.table = RunTable(workspace)
        self.overlay = Overlay(workspace, self.table.runs)
        self.pair, self.costs = Pair(workspace), Costs(workspace)
        runs = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        runs.setProperty("role", "quiet")
        runs.addWidget(self.table)
        runs.addWidget(self.overlay)
        runs.setSizes([230, 330])
        self.overlay.bar.addWidget(icon_button("pencil-outline", tr("Rename"), self.table.rename))
        self.overlay.bar.addWidget(icon_button("delete-outline", tr("Remove"), self.table.remove))

        self._pages, self._switch = QStackedWidget(), QButtonGroup(self)
        bar = QHBoxLayout()
        pages = {tr("Curves"): runs, tr("Side by side"): self.pair, tr("Step cost"): self.costs}
        for title, page in pages.items():
            number = self._pages.addWidget(page)
            self._switch.addButton(button(title, partial(self.turn_to, number)), number)
            self._switch.button(number).setCheckable(True)
            bar.addWidget(self._switch.button(number))
        bar.addStretch()
        bar.addWidget(self._queue_button())
        column(self, bar, self._pages, margins=(12, 10, 12, 8), grow=self._pages)

        action(self, "run", tr("Measure the cost of a step"), self._measure)
        action(self, "export", tr("Comparison table as CSV…"), self._export_table)
        action(self, "export", tr("Loss curves as CSV…"), self._export_curves)
        self._soon = QTimer(self, singleShot=True, interval=REFRESH_MILLISECONDS)
        self._soon.timeout.connect(self.refresh)
        for signal in (workspace.entries_changed, workspace.current_changed, workspace.ended):
            watch(signal, self.refresh, self)
        for signal in (workspace.progressed, workspace.mapped):
            watch(signal, self._refresh_soon, self)
        watch(workspace.entries_changed, self._let_go, self)
        watch(workspace.tab_requested, self._follow_request, self)
        theme.changed.connect(self.refresh)
        self.turn_to(0)

    def turn_to(self, page: int) -> None:
        self._pages.setCurrentIndex(page)
        self._switch.button(page).setChecked(True)
        if any(each.hasFocus() for each in self._switch.buttons()):  # or two would look chosen
            self._switch.button(page).setFocus()
        self.refresh()

    def refresh(self) -> None:
        """Draw the page in sight. Hidden, the tab costs training nothing."""
        for part in (self.table, self.overlay, self.pair, self.costs):
            if part.isVisible():
                part.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _refresh_soon(self) -> None:
        if self.isVisible() and not self._soon.isActive():
            self._soon.start()

    def _let_go(self) -> None:
        """Hold no removed run, even while hidden."""
        self.pair.forget_removed()
        if not set(self.table.runs.entries) <= set(self._workspace.entries):
            self.table.runs.refresh()

    def _queue_button(self) -> QPushButton:
        titles = {False: tr("Train every objective"), True: tr("Train all 15 pairs")}
        menu = QMenu(self)
        for everything, title in titles.items():
            action(self, "run", title, partial(self._queue, everything))

        def fill() -> None:
            menu.clear()
            corpus = self._workspace.corpus
            for everything, title in titles.items():
                if corpus and (queue := self._sweep(everything)):
                    time = duration(sum(estimate(corpus, settings) for settings in queue))
                    title = tr("{command} · about {time}", command=title, time=time)
                action(menu, "", title, partial(self._queue, everything))

        menu.aboutToShow.connect(fill)
        opener = button(tr("Train several"), lambda: None, "menu")
        opener.setMenu(menu)
        return opener

    def _sweep(self, everything: bool) -> list[Settings]:
        settings, corpus = self._workspace.settings, self._workspace.corpus
        models = [model for model in PREDICTING if everything or model == settings.model]
        return sweep(corpus, settings, models) if corpus else []

    def _queue(self, everything: bool) -> None:
        if queue := self._sweep(everything):
            self._workspace.tab_requested.emit("compare")
            self.turn_to(0)
            self._workspace.train(*queue, sweep=True)
        elif self._workspace.corpus:
            self._workspace.tell(UserError("GloVe has one loss only. Choose another model first."))
        else:
            self._workspace.tell(UserError("There is no text to train on. Drop one first."))

    def _follow_request(self, tab: str) -> None:
        if tab == "cost":
            self._measure()

    def _measure(self) -> None:
        self._workspace.tab_requested.emit("compare")
        self.turn_to(self._pages.indexOf(self.costs))
        self.costs.measure()

    def _export_table(self) -> None:
        columns = table(grouped(self._workspace.entries))
        self._export("runs.csv", lambda path: write_comparison(path, columns))

    def _export_curves(self) -> None:
        entries = grouped(self._workspace.entries)
        self._export("curves.csv", lambda path: write_curves(path, entries))

    def _export(self, name: str, write: Callable[[Path], None]) -> None:
        if not self._workspace.entries:
            self._workspace.tell(UserError("There are no runs yet. Drop a text first."))
        elif path := choose_path(self, tr("Export as CSV"), name, {".csv": tr("Table")}):
            Export(self._workspace, path, lambda _: write(path))
