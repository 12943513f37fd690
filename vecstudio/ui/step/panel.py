"""The One step tab: its controls, its keys and its caption."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QDoubleSpinBox,
    QHBoxLayout,
    QLineEdit,
    QSpinBox,
    QTabBar,
    QWidget,
)

from vecstudio.corpus import Corpus
from vecstudio.explain.lessons import STAGES
from vecstudio.messages import UserError
from vecstudio.settings import SPECS
from vecstudio.training import Run
from vecstudio.ui.layout import column
from vecstudio.ui.step.busy import BusySign
from vecstudio.ui.step.canvas import StepCanvas
from vecstudio.ui.step.driver import Command, Driver
from vecstudio.ui.text import button, icon_button, label, set_role, tooltip, tr
from vecstudio.ui.theme import theme
from vecstudio.ui.watching import watch
from vecstudio.workspace import Entry, Workspace

if TYPE_CHECKING:
    from vecstudio.explain.stepper import Stepper

Key = Qt.Key
TRAINED, UNTRAINED = 0, 1
FOLLOW_MILLISECONDS = 400


class StepPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.driver = Driver(self)
        self.canvas = StepCanvas()
        BusySign(self.driver.job, self.canvas)
        self._corpus: Corpus | None = None  # that the step shown belongs to
        self._stale = True
        self._sought = workspace.query
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._load)
        self._caption = label(wrap=True)
        self._caption.setAccessibleName(tr("Explanation"))

        parts = self._choices(), self.canvas, self._footer()
        column(self, *parts, margins=(0, 6, 0, 6), spacing=2, grow=self.canvas)
        self.setFocusProxy(self.canvas)

        self.driver.changed.connect(self._show)
        self.canvas.clicked.connect(self._click)
        theme.changed.connect(self._show)
        watch(workspace.current_changed, self._follow_run, self)
        watch(workspace.corpus_changed, self._follow_form, self)
        watch(workspace.settings_changed, self._follow_form, self)
        watch(workspace.vectors_changed, self._follow_training, self)
        watch(workspace.query_changed, self._follow_query, self)
        watch(workspace.stage_changed, self._follow_stage, self)
        self._follow_run()
        self._show()

    @property
    def stage(self) -> int:
        return self._workspace.stage

    @property
    def busy(self) -> bool:
        return self.driver.busy or self._soon.isActive()

    def _choices(self) -> QHBoxLayout:
        self._weights = QComboBox()
        self._weights.setAccessibleName(tr("Weights"))
        self._weights.addItems([tr("This run's weights"), tr("Untrained weights")])
        self._weights.setToolTip(
            tooltip(tr("Untrained weights follow the model and settings that are chosen now."))
        )
        self._weights.activated.connect(lambda: self._reload())
        self._sentence = QSpinBox(minimum=1)
        self._sentence.setAccessibleName(tr("Sentence"))
        self._sentence.valueChanged.connect(
            lambda number: self._leave(lambda stepper: stepper.go_to_sentence(number - 1))
        )
        self._find = QLineEdit(placeholderText=tr("Go to a word"))
        self._find.setAccessibleName(tr("Go to a word"))
        self._find.setMaximumWidth(220)
        self._find.returnPressed.connect(self._seek)
        self._rate = QDoubleSpinBox()
        self._rate.setAccessibleName(tr("Rate of this step"))
        self._rate.setDecimals(3)
        self._rate.setRange(0, SPECS["lr"].limits[1])
        self._rate.setSingleStep(0.05)
        self._rate.setToolTip(tooltip(tr("Raise the learning rate to see larger changes.")))
        self._rate.valueChanged.connect(
            lambda rate: self.driver.do(lambda stepper: setattr(stepper, "rate", rate))
        )
        self._reset = button(tr("Start over"), self._reload, "link")
        self._reset.setToolTip(tooltip(tr("Steps change only a copy of the weights. Discard it.")))

        row = QHBoxLayout()
        row.setContentsMargins(12, 0, 12, 0)
        row.addWidget(self._weights)
        for name, field in ((tr("Sentence"), self._sentence), (tr("Rate"), self._rate)):
            field.setKeyboardTracking(False)
            row.addSpacing(6)
            row.addWidget(label(name, "muted"))
            row.addWidget(field)
        row.addSpacing(6)
        row.addWidget(self._find, 1)
        row.addStretch()
        row.addWidget(self._reset)
        return row

    def _footer(self) -> QHBoxLayout:
        self._next = button(tr("Next stage"), self._advance, "primary")
        self._next.setToolTip(tooltip(tr("Press → or Space. Enter steps again at any stage.")))
        row = QHBoxLayout()
        row.setContentsMargins(16, 0, 12, 0)
        row.setSpacing(2)
        row.addWidget(self._caption, 1)
        row.addSpacing(10)
        row.addWidget(icon_button("arrow-up", tr("Previous example (↑)"), partial(self._move, -1)))
        row.addWidget(icon_button("arrow-down", tr("Next example (↓)"), partial(self._move, 1)))
        row.addWidget(icon_button("arrow-left", tr("Previous stage (←)"), self._retreat))
        row.addWidget(self._next)
        return row

    def showEvent(self, event: QShowEvent) -> None:
        if not isinstance(QApplication.focusWidget(), QTabBar):  # whose arrow keys change tabs
            self.canvas.setFocus()
        if self._stale:
            self._soon.start(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Page Down and Page Up are what a presenter's clicker sends.
        keys: dict[tuple[int, ...], Callable[[], None]] = {
            (Key.Key_Right, Key.Key_Space, Key.Key_PageDown): self._advance,
            (Key.Key_Left, Key.Key_Backspace, Key.Key_PageUp): self._retreat,
            (Key.Key_Down,): partial(self._move, 1),
            (Key.Key_Up,): partial(self._move, -1),
            (Key.Key_Return, Key.Key_Enter): self._again,
            (Key.Key_Home,): partial(self._workspace.set_stage, 0),
            (Key.Key_End,): partial(self._workspace.set_stage, STAGES - 1),
        }
        act = next((act for group, act in keys.items() if event.key() in group), None)
        if act and not isinstance(self.focusWidget(), QLineEdit | QSpinBox | QDoubleSpinBox):
            act()
        elif event.key() in (Key.Key_Return, Key.Key_Enter, Key.Key_Escape):
            self.canvas.setFocus()
        else:
            super().keyPressEvent(event)

    def _follow_stage(self) -> None:
        if self.driver.step:
            self.driver.problem = None
        self._show()

    def _advance(self) -> None:
        if self.stage < STAGES - 1:
            self._workspace.set_stage(self.stage + 1)
        else:
            self._again()

    def _retreat(self) -> None:
        self._workspace.set_stage(max(0, self.stage - 1))

    def _again(self) -> None:
        self.driver.do(lambda stepper: stepper.keep())

    def _move(self, by: int) -> None:
        self._leave(lambda stepper: stepper.move(by))

    def _seek(self) -> None:
        if typed := self._find.text().strip():
            self._leave(lambda stepper: stepper.go_to_word(typed, onward=True))

    def _click(self, kind: str, number: int) -> None:
        if kind == "stage":
            self._workspace.set_stage(number)
        elif kind == "example":
            self._leave(lambda stepper: stepper.move(number - stepper.number))
        elif step := self.driver.step:
            place = step.passage.start + number
            self._leave(lambda stepper: stepper.go(place))

    def _leave(self, go: Command) -> None:
        """Go to another example. An update that has been shown stays made."""
        shown = self.stage == STAGES - 1

        def leave(stepper: "Stepper") -> None:
            if shown:
                stepper.keep()
            go(stepper)

        self.driver.do(leave)

    def _follow_run(self) -> None:
        self._weights.setEnabled(self._workspace.run is not None)
        self._weights.setCurrentIndex(TRAINED if self._workspace.run else UNTRAINED)
        self._reload()

    def _follow_form(self) -> None:
        """Show the model just chosen, which is untrained unless the current run is that model."""
        run, workspace = self._workspace.run, self._workspace
        same = run and (run.corpus, run.chosen) == (workspace.corpus, workspace.settings)
        self._weights.setCurrentIndex(TRAINED if same else UNTRAINED)
        self._reload()

    def _follow_training(self, entry: Entry) -> None:
        """Keep up with a run as it trains, unless the user has steps of their own to lose."""
        step = self.driver.step
        following = entry is self._workspace.current and self._weights.currentIndex() == TRAINED
        if following and not (step and step.taken) and not self._soon.isActive():
            self._reload(FOLLOW_MILLISECONDS)

    def _follow_query(self) -> None:
        self._sought = self._workspace.query
        if self._stale or not self.isVisible():
            self._reload()
        else:
            self.driver.do(partial(_try_word, self._sought))
            self._sought = ""

    def _reload(self, wait: int = 0) -> None:
        self._stale = True
        if self.isVisible():
            self._soon.start(wait)

    def _load(self) -> None:
        if self._soon.interval() and self.driver.busy:  # let a slow copy end before the next
            self._soon.start()
            return
        run = self._workspace.run if self._weights.currentIndex() == TRAINED else None
        corpus, settings = run.corpus if run else self._workspace.corpus, self._workspace.settings
        step = self.driver.step if corpus is self._corpus else None
        sought, self._sought, self._stale, self._corpus = self._sought, "", False, corpus

        def prepare(stepper: "Stepper") -> None:
            if step:
                stepper.resume(step)
            else:
                stepper.go_to_opening()
            _try_word(sought, stepper)

        if corpus:
            self.driver.load(lambda: run or Run(corpus, settings), prepare)
        else:
            self.driver.clear(
                UserError("Imported vectors have no text to step through. Open a text to train on.")
            )
        self._show()

    def _show(self) -> None:
        step, problem = self.driver.step, self.driver.problem
        self.canvas.show_step(step, self.stage)
        caption = self.canvas.scenes[-1].caption if step else tr("Getting the model ready…")
        self._caption.setText(tr(problem) if problem else caption)
        set_role(self._caption, "error" if problem else "")
        size = min(theme.px(15), 17)  # any larger would take room from the drawing
        self._caption.setStyleSheet(f"font-size: {size}px")
        self._caption.setMinimumHeight(3 * size)
        self.canvas.setAccessibleDescription(self._caption.text())
        self._next.setText(tr("Next stage") if self.stage < STAGES - 1 else tr("Step again"))
        self._next.setAccessibleName(self._next.text())
        taken = step.taken if step else 0
        self._reset.setText(tr("Steps made: {count}. Start over", count=taken))
        self._reset.setVisible(taken > 0)
        if step and self._corpus and not self.driver.busy:
            with QSignalBlocker(self._sentence), QSignalBlocker(self._rate):
                self._sentence.setMaximum(len(self._corpus.starts) - 1)
                self._sentence.setValue(step.passage.sentence + 1)
                self._rate.setDecimals(3 if step.rate >= 0.01 else 6)
                self._rate.setValue(step.rate)


def _try_word(query: str, stepper: "Stepper") -> None:
    """Go to the selected word. A sum, or a word of another text, leaves the place as it is."""
    if query:
        with suppress(UserError):
            stepper.go_to_word(query)
