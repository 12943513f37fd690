"""Time a map against stock UMAP, and the window with 100,000 words on its map.

python -m benchmarks.map VECTORS

VECTORS is a vector file of at least 10,000 words. If it has fewer than 100,000, the window's
figures use shaken copies of its words as well. It needs a display, or QT_QPA_PLATFORM=offscreen.
benchmarks.window times the way from a dropped book to its finished map.
"""

import argparse
import os
import tempfile
import time
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.neighbors import NearestNeighbors

from benchmarks import tables
from benchmarks.probe import Probe, Script
from vecstudio.maps import MapSettings, make_map
from vecstudio.maps.atlas import make_atlas
from vecstudio.vectors import Vectors, load_vectors

MAPPED, CROWD, NEIGHBOURS, REPEATS = 10_000, 100_000, 14, 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("vectors", type=Path)
    parser.add_argument("--only", choices=["umap", "window"], help="run one half")
    given = parser.parse_args()
    vectors = load_vectors([given.vectors])
    if given.only != "umap":
        with tempfile.TemporaryDirectory() as data:
            os.environ["VECSTUDIO_DATA"] = data
            CrowdProbe(crowd(vectors)).start()
    if given.only != "window":
        against_stock(vectors.commonest(MAPPED))


def against_stock(vectors: Vectors) -> None:
    """Our time includes the trip to the projection process, clusters, regions and labels."""
    from umap import UMAP

    def neighbours(points: np.ndarray, metric: str) -> np.ndarray:
        search = NearestNeighbors(n_neighbors=NEIGHBOURS, metric=metric).fit(points)
        return search.kneighbors(return_distance=False)

    def measure(project: Callable[[], np.ndarray]) -> np.ndarray:
        began = time.perf_counter()
        xy = project()
        seconds = time.perf_counter() - began
        kept = (neighbours(xy, "euclidean")[:, :, None] == true[:, None]).any(axis=2).mean()
        return np.array([seconds, kept])

    warnings.simplefilter("ignore")
    true = neighbours(vectors.matrix, "cosine")
    sides = {
        "VecStudio": lambda: make_atlas(make_map(vectors), (80, 50)).map.xy,
        "stock UMAP": lambda: UMAP(metric="cosine").fit_transform(vectors.matrix),
    }
    rounds = [[measure(project) for project in sides.values()] for _ in range(1 + REPEATS)]
    ours, stock = np.median(rounds[1:], axis=0)  # the first round warms both up
    tables.head(f"{len(vectors):,} words", "seconds", f"share of {NEIGHBOURS} true neighbours kept")
    for name, (seconds, kept) in zip(sides, (ours, stock), strict=True):
        tables.row(name, f"{seconds:.2f}", f"{kept:.3f}")
    tables.row("our lead", f"{stock[0] / ours[0]:.1f}×", f"{ours[1] / stock[1]:.2f}×")


def crowd(vectors: Vectors) -> Vectors:
    rows = np.arange(CROWD) % len(vectors)
    noise = np.random.default_rng(0).normal(0, 0.4 / np.sqrt(vectors.dim), (CROWD, vectors.dim))
    noise[: len(vectors)] = 0
    words = [vectors.words[row] + "′" * (at // len(vectors)) for at, row in enumerate(rows)]
    return Vectors(words, vectors.unit[rows] + noise)


class CrowdProbe(Probe):
    """Uses the real window with mouse events. A frame or a click ends when it has been painted."""

    def __init__(self, vectors: Vectors) -> None:
        super().__init__()
        self.vectors = vectors

    def steps(self) -> Script:
        from vecstudio.maps import umap_process
        from vecstudio.ui import jobs
        from vecstudio.workspace import Entry

        yield lambda: "map" in self.window.desk.panels
        yield lambda: not (jobs.working() or umap_process().loading)
        panel, entry = self.window.desk.panels["map"], Entry("crowd", self.vectors)
        entry.timeline.settings = MapSettings(words=CROWD)
        self.window.workspace.set_presenting(True)  # the largest map
        for _ in range(5):
            yield lambda: True
        adding = partial(self.window.workspace.add, entry)
        yield from self.timed("UMAP", adding, lambda: panel.view.map)
        yield self.at_rest
        self.view, (seconds, stall) = panel.view, self.timings["UMAP"]
        tables.head(f"{CROWD:,} words", f"{self.view.width()}×{self.view.height()} pixels")
        tables.row("UMAP", f"{seconds:.1f} s, with a longest stall of {1000 * stall:.0f} ms")
        for name, moves in [("pan", self.pan()), ("zoom", self.zoom())]:
            each = self.frames(moves)
            tables.row(
                name, f"{1000 / each.mean():.0f} frames a second, {each.max():.0f} ms at worst"
            )
            self.view.fit()
            yield lambda: panel.settled
        each = self.frames(self.click())
        tables.row(
            "a click", f"{np.median(each):.0f} ms in the median, {each.max():.0f} ms at worst"
        )

    def frames(self, moves: Iterator[object]) -> np.ndarray:
        """Return the milliseconds that each move took."""
        from PySide6.QtCore import QCoreApplication, QTimer

        heartbeats = [timer for timer in self.window.children() if isinstance(timer, QTimer)]
        for timer in heartbeats:
            timer.blockSignals(True)
        times = [time.perf_counter()]
        for _ in moves:
            self.view.step()
            QCoreApplication.processEvents()
            times.append(time.perf_counter())
        for timer in heartbeats:
            timer.blockSignals(False)
        return 1000 * np.diff(times)

    def pan(self) -> Iterator[object]:
        from PySide6.QtCore import QPoint, Qt
        from PySide6.QtTest import QTest

        centre = self.view.rect().center()
        QTest.mousePress(self.view, Qt.LeftButton, pos=centre)
        for turn in np.linspace(0, 4 * np.pi, 100):
            yield QTest.mouseMove(self.view, centre + QPoint(120 * np.cos(turn), 90 * np.sin(turn)))
        QTest.mouseRelease(self.view, Qt.LeftButton, pos=centre)

    def zoom(self) -> Iterator[object]:
        from PySide6.QtCore import QCoreApplication, QPoint, QPointF, Qt
        from PySide6.QtGui import QWheelEvent

        at, rest = (
            QPointF(self.view.rect().center()),
            (Qt.NoButton, Qt.NoModifier, Qt.NoScrollPhase),
        )
        for turn in [30] * 60 + [-30] * 60:
            wheel = QWheelEvent(at, at, QPoint(), QPoint(0, turn), *rest, False)
            yield QCoreApplication.sendEvent(self.view, wheel)

    def click(self) -> Iterator[object]:
        from PySide6.QtCore import QCoreApplication, Qt
        from PySide6.QtTest import QTest

        from vecstudio.ui import jobs

        named = len(self.view.scene.atlas.named)
        for label in np.flatnonzero(self.view.scene.opacity[named:])[:20]:
            word = self.view.map.words[label]
            QTest.mouseClick(self.view, Qt.LeftButton, pos=self.view.point_of(word))
            while jobs.working():
                QCoreApplication.processEvents()
            yield word


if __name__ == "__main__":
    main()
