"""A map to look at: it glides to each new layout, and turns mouse and keys into moves and picks."""

import time
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QNativeGestureEvent,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from vecstudio.maps import Map
from vecstudio.maps.atlas import Atlas, make_atlas
from vecstudio.maps.captions import footnote
from vecstudio.maps.colouring import Colouring, by_clusters
from vecstudio.maps.drawing import Pen, draw
from vecstudio.maps.marks import mark
from vecstudio.maps.scene import Scene
from vecstudio.messages import Report
from vecstudio.ui.jobs import Job
from vecstudio.ui.map.canvas import ScreenCanvas
from vecstudio.ui.map.hover import HoverCard
from vecstudio.ui.text import tr
from vecstudio.ui.theme import FONT_PIXELS, theme
from vecstudio.vectors import Answer, Vectors

Key = Qt.Key
PANS = {Key.Key_Left: (1, 0), Key.Key_Right: (-1, 0), Key.Key_Up: (0, 1), Key.Key_Down: (0, -1)}
ZOOMS = {Key.Key_Plus: 1.5, Key.Key_Equal: 1.5, Key.Key_Minus: 1 / 1.5}
DRAG_PIXELS = 4


class MapView(QWidget):
    picked = Signal(str)  # a word, or "" for none
    pin_toggled = Signal(str)
    lassoed = Signal(list)
    shown = Signal()  # `scene` has another map

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Map"))
        self.setAccessibleDescription(
            tr("Arrow keys pan, plus and minus zoom, and Home shows the whole map.")
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(200, 160)
        self.scene: Scene | None = None
        self.lassoing = False
        self.status = ""  # follows the footnote
        self._wanted: tuple[Map, Vectors, Callable[[Map], Colouring], bool] | None = None
        self.vectors: Vectors | None = None
        self._answer: Answer | None = None
        self._pinned: Sequence[str] = ()
        self._lasso: Sequence[str] = ()
        self._stroke: list[np.ndarray] = []  # where the mouse has been since it was pressed
        self._gesture = self._drag = ""  # what the press is so far, and will be if it moves
        self._canvas, self._card = ScreenCanvas(), HoverCard(self)
        self._job = Job(self, lambda error: self.set_status(tr(error)))
        self._clock = QTimer(self, interval=15)
        self._clock.timeout.connect(self.step)
        self._last_tick = 0.0
        self._resized = QTimer(self, interval=150, singleShot=True)
        self._resized.timeout.connect(self._prepare)
        theme.changed.connect(self._restyle)

    @property
    def map(self) -> Map | None:
        return self.scene.atlas.map if self.scene else None

    @property
    def still(self) -> bool:
        """Whether the last map asked for is in view, and nothing moves."""
        return not (self._job.busy or self._clock.isActive() or self._resized.isActive())

    def show_map(
        self,
        map: Map | None,
        vectors: Vectors | None,
        colouring: Callable[[Map], Colouring] = by_clusters,
        names: bool = True,
    ) -> None:
        """Move on to a map of `vectors`, once its labels have been placed off the GUI thread."""
        self._wanted = None if map is None or vectors is None else (map, vectors, colouring, names)
        if self._wanted is None:
            self._job.cancel()
            self.scene = self.vectors = None
            self._card.hide()
            self.shown.emit()
            self.update()
        self._prepare()

    def set_answer(self, answer: Answer | None, pinned: Sequence[str] = ()) -> None:
        self._answer, self._pinned = answer, pinned
        if self.scene and self.vectors:
            self.scene.marks = mark(self.scene.atlas.map, self.vectors, answer, pinned)
            self.animate()

    def set_lasso(self, words: Sequence[str]) -> None:
        self._lasso = words
        if self.scene:
            self.scene.highlight(words)
            self.update()

    def set_status(self, status: str) -> None:
        if status != self.status:
            self.status = status
            self.update()

    def footnote(self) -> str:
        return tr(footnote(self.map)) if self.map else ""

    def fit(self) -> None:
        if self.scene:
            self.scene.fit()
            self.animate()

    def point_of(self, word: str) -> QPoint:
        """Return where a mapped word's dot is now."""
        assert self.scene
        return QPointF(*self.scene.pixels[self.scene.atlas.map.index[word]].tolist()).toPoint()

    def animate(self) -> None:
        """Keep repainting until the scene comes to rest."""
        if not self._clock.isActive():
            self._last_tick = time.monotonic() - 0.015
            self._clock.start()
            self.step()

    def paintEvent(self, event: QPaintEvent) -> None:
        with self._canvas.covering(self):
            if self.scene is None:
                middle = _array(self.rect().center())
                self._canvas.text(middle, self.status, Pen(theme.colours.muted, theme.px(15)))
                return
            draw(
                self.scene,
                self._canvas,
                " · ".join(filter(None, [self.footnote(), self.status])),
                tr,
            )
            if self._gesture == "lasso":
                self._canvas.line(
                    np.array(self._stroke + self._stroke[:1]), Pen(theme.colours.accent, 2)
                )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._restyle()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._stroke, self._gesture = [_array(event.position())], "click"
        shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        self._drag = "lasso" if self.lassoing or shifted else "pan"

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pixel = _array(event.position())
        if not (self.scene and self._gesture):
            self._hover(pixel)
            return
        moved = pixel - self._stroke[-1]
        if np.hypot(*moved) < DRAG_PIXELS and self._gesture != "pan":
            return
        if self._gesture == "click":
            self._gesture = self._drag
            self._hover(None)
        self._stroke.append(pixel)
        if self._gesture == "pan":
            self.scene.pan(moved)
        self.animate()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        gesture, self._gesture = self._gesture, ""
        if self.scene and gesture == "lasso":
            self.lassoed.emit(self.scene.words_inside(np.array(self._stroke)))
        elif self.scene and gesture == "click":
            found = self.scene.at(self._stroke[0])
            self._hover(None)
            if isinstance(found, int):
                self.scene.visit_group(found)
                found = self.scene.atlas.typical_word(found)
            if event.button() == Qt.MouseButton.LeftButton:
                self.picked.emit(found or "")
            elif found:
                self.pin_toggled.emit(found)
        self.animate()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.scene and event.button() == Qt.MouseButton.LeftButton:
            self.scene.zoom(2.5, _array(event.position()))
            self.animate()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.scene:
            self.scene.zoom(1.3 ** (event.angleDelta().y() / 120), _array(event.position()))
            self._hover(None)
            self.animate()

    def event(self, event: QEvent) -> bool:
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch and self.scene:
            self.scene.zoom(1 + event.value(), _array(event.position()))
            self.animate()
            return True
        return super().event(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        scene, key = self.scene, event.key()
        if scene and key in PANS:
            scene.pan(np.array(PANS[Key(key)]) * 70, at_once=False)
        elif scene and key in ZOOMS:
            scene.zoom(ZOOMS[Key(key)], scene.size / 2)
        elif scene and key in (Key.Key_Home, Key.Key_0):
            scene.fit()
        elif scene and key in (Key.Key_Return, Key.Key_Enter):
            self.picked.emit(scene.word_near(scene.size / 2, np.inf) or "")
        elif scene and event.matches(QKeySequence.StandardKey.SelectAll):
            self.lassoed.emit(
                scene.words_inside(np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * scene.size)
            )
        elif scene and key == Key.Key_Escape and (self._answer or self._lasso):
            self.picked.emit("")
            self.lassoed.emit([])
        else:
            super().keyPressEvent(event)
        self.animate()

    def _room(self) -> tuple[float, float]:
        return self.width() / theme.px(FONT_PIXELS), self.height() / theme.px(FONT_PIXELS)

    def _prepare(self) -> None:
        if (wanted := self._wanted) is None or self._job.busy:
            return
        (map, vectors, colouring, names), room = wanted, self._room()

        def work(report: Report) -> Atlas:
            _ = map.index  # or the first click would wait for it
            vectors.prepare()
            return make_atlas(map, room, colouring(map), names)

        self._job.start(work, partial(self._show, wanted, room))

    def _show(self, wanted: tuple, room: tuple[float, float], atlas: Atlas) -> None:
        if self.scene:
            self.scene.show(atlas)
        else:
            self.scene = Scene(atlas, self.size().toTuple(), theme.px(FONT_PIXELS), theme.colours)
        self.vectors = wanted[1]
        self.set_lasso(self._lasso)
        self.set_answer(self._answer, self._pinned)
        if wanted is not self._wanted or room != self._room():
            self._prepare()
        self.shown.emit()

    def _restyle(self) -> None:
        if self.scene:
            self.scene.restyle(self.size().toTuple(), theme.px(FONT_PIXELS), theme.colours)
        self._resized.start()
        self.animate()

    def step(self) -> None:
        """Bring the scene up to the present moment, and have it repainted."""
        now = time.monotonic()
        seconds = now - self._last_tick if self.isVisible() else np.inf
        self._last_tick = now
        if not (self.scene and self.scene.advance(seconds)):
            self._clock.stop()
        else:  # a run in progress needs the cores more than its drafts need smoothness
            self._clock.setInterval(30 if self.scene.atlas.map.draft and self.scene.fitted else 15)
        self.update()

    def _hover(self, pixel: np.ndarray | None) -> None:
        found = self.scene.at(pixel) if self.scene and pixel is not None else None
        cursor = Qt.CursorShape.ArrowCursor if found is None else Qt.CursorShape.PointingHandCursor
        self.setCursor(Qt.CursorShape.CrossCursor if self.lassoing else cursor)
        word = found if isinstance(found, str) else None
        if self.scene and self.vectors and word != self.scene.hovered:
            self.scene.hovered = word
            self._card.describe(word, self.scene.atlas, self.vectors, pixel)
            self.update()


def _array(point: QPoint | QPointF) -> np.ndarray:
    return np.array([point.x(), point.y()], float)
