"""The drawing: the sentence, the stages from left to right, and the present stage in full."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from vecstudio.explain.lessons import STAGES
from vecstudio.explain.parts import Step
from vecstudio.settings import OBJECTIVES
from vecstudio.ui import figures as fig
from vecstudio.ui.figures import Figure, Link, Sheet, ink
from vecstudio.ui.step import glove
from vecstudio.ui.step.inputs import hidden_scene, look_up_scene
from vecstudio.ui.step.objective import loss_scene, objective_scene
from vecstudio.ui.step.pieces import Scene
from vecstudio.ui.step.update import update_scene
from vecstudio.ui.step.window import sentence, window_scene
from vecstudio.ui.text import tr

COLUMNS = {8: 1.1, 6: 1.3, 5: 1.3, 4: 1.1, 3: 1.0, 2: 0.0}
"""How many numbers of each vector are shown: the most that leave the stage at least this large."""


def stages(step: Step) -> list[tuple[str, Callable[[Any], Scene]]]:
    middle: list[tuple[str, Callable[[Any], Scene]]]
    if step.settings.model == "glove":
        middle = [
            (tr("Counts"), glove.counts_scene),
            (tr("Guess"), glove.guess_scene),
            (tr("Weight"), glove.weight_scene),
            (tr("Loss"), glove.fit_scene),
        ]
    else:
        middle = [
            (tr("Look-up"), look_up_scene),
            (tr("Hidden vector"), hidden_scene),
            (tr(OBJECTIVES[step.settings.objective]), objective_scene),
            (tr("Loss"), loss_scene),
        ]
    return [(tr("Window"), window_scene), *middle, (tr("Update"), update_scene)]


class StepCanvas(QWidget):
    clicked = Signal(str, int)  # a `Link`

    def __init__(self) -> None:
        super().__init__(focusPolicy=Qt.FocusPolicy.StrongFocus, mouseTracking=True)
        self.setAccessibleName(tr("One step"))
        self.setMinimumSize(320, 240)
        self.step: Step | None = None
        self.scenes: list[Scene] = []  # those reached so far
        self.links: list[tuple[QRectF, Link]] = []
        self.scale = 1.0  # at which the present stage was last drawn

    def show_step(self, step: Step | None, stage: int) -> None:
        self.step = step
        self.scenes = [make(step) for _, make in stages(step)[: stage + 1]] if step else []
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with Sheet(self) as sheet:
            if self.step:
                self._paint(sheet, self.step)
            self.links = sheet.links

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (
            link := self._link_at(event.position())
        ) and event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(*link)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shape = Qt.CursorShape
        self.setCursor(
            shape.PointingHandCursor if self._link_at(event.position()) else shape.ArrowCursor
        )

    def _link_at(self, point: QPointF) -> Link | None:
        return next((link for area, link in self.links if area.contains(point)), None)

    def _paint(self, sheet: Sheet, step: Step) -> None:
        zoom = max(0.8, min(self.width() / 1000, self.height() / 540))
        sheet.scale(zoom, zoom)
        width, height = self.width() / zoom - 24, self.height() / zoom
        sheet.fit(sentence(step, width), QRectF(12, 2, width, 42), 1)
        sheet.put(self._ribbon(step, width), 12, 50)
        scene, area = self.scenes[-1], QRectF(12, 120, width, height - 160)
        for columns, large in COLUMNS.items():
            figure = scene.draw(columns)
            if figure.width * min(large, area.height() / figure.height) <= area.width():
                break
        self.scale = zoom * min(1.6, figure.scale_for(area))
        sheet.fit(figure, area, 1.6)
        sheet.fit(scene.formula, QRectF(12, height - 36, width, 34), 1)

    def _ribbon(self, step: Step, width: float) -> Figure:
        """Draw a card for each stage. Those reached hold what they passed on."""
        each, cards = (width - 18 * (STAGES - 1)) / STAGES, []
        for number, (title, _) in enumerate(stages(step)):
            reached, present = number < len(self.scenes), number == len(self.scenes) - 1
            name = fig.text(title, 14, "accent" if present else "muted", bold=True)
            summary = (
                self.scenes[number].summary if reached else fig.text(str(number + 1), 20, "border")
            )
            card = fig.column(
                fig.shrunk(name, each - 10, 19), fig.shrunk(summary, each - 12, 35), gap=0
            )
            edge = ink("accent" if present else "border" if reached else "grid")
            card = fig.boxed(fig.sized(card, each, 60), ink("window") if reached else None, edge, 8)
            cards += [
                fig.arrow(14, "muted" if reached else "border"),
                fig.linked(card, ("stage", number)),
            ]
        return fig.row(*cards[1:], gap=2)
