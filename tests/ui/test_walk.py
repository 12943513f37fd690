"""Random actions on the window, in any order. WALK_STEPS and WALK_SEED set its length and path."""

import os
import random

import numpy as np
import psutil
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QFileDialog, QSlider

from vecstudio.corpus import samples
from vecstudio.explain import bundled_lessons
from vecstudio.settings import MODELS, OBJECTIVES, Settings
from vecstudio.ui import jobs
from vecstudio.ui.window import Window
from vecstudio.vectors import Vectors, save_vectors
from vecstudio.workspace import Workspace
from vecstudio.workspace.kept import earlier_sessions

STEPS = int(os.environ.get("WALK_STEPS", 250))
SEED = int(os.environ.get("WALK_SEED", 1))
MOST_RUNS = 12
WALKED_PANELS = {"map", "step", "compare", "inspector", "predict"}  # none of them can download


class Walker:
    """Does what a restless user might, without waiting for anything to finish."""

    def __init__(self, folder):
        self.rng, self.project = random.Random(SEED), folder / "walk.vecstudio"
        (folder / "empty.txt").touch()
        (folder / "tiny.txt").write_text("小猫 喜欢 喝 牛奶 <b>&", encoding="utf-8")
        matrix = np.random.default_rng(SEED).normal(size=(40, 6))
        save_vectors(Vectors([f"w{row}" for row in range(40)], matrix), folder / "random.vec")
        self.files = [*sorted(folder.iterdir()), *(sample.path for sample in samples())]
        self.launch()

    def launch(self):
        self.workspace = Workspace()
        self.workspace.set_settings(Settings(epochs=2))
        self.window = Window(self.workspace)
        self.window.setWindowState(Qt.WindowNoState)
        self.window.resize(1280, 720)
        self.window.show()
        self.window.mount_panels()

    def step(self):
        window, workspace, pick = self.window, self.workspace, self.rng.choice
        moves = {
            lambda: workspace.open([pick(self.files)]): 8,
            lambda: workspace.open([self.project]): 2,
            lambda: window.saver.write(self.project): 3,
            window.desk.form.train: 8,
            window.trainer.toggle_pause: 3,
            window.trainer.stop: 4,
            lambda: window.trainer.set_pace(pick([0, 0, 3])): 2,
            lambda: window.desk.form.choose("model", pick(list(MODELS))): 3,
            lambda: window.desk.form.choose("objective", pick(list(OBJECTIVES))): 3,
            lambda: window.desk.form.choose("lr", pick([None, None, None, 500])): 1,
            lambda: window.desk.switcher.step(pick([-1, 1])): 6,
            lambda: window.desk.show_panel(pick(sorted(window.desk.panels))): 10,
            lambda: window.set_scheme(pick(["light", "dark"])): 0.3,
            lambda: window.set_language(pick(["en", "zh"])): 0.3,
            lambda: workspace.lesson_requested.emit(pick(bundled_lessons("en"))): 0.7,
            lambda: window.desk.panels["lesson"].turn(pick([-1, 1, 1])): 6,
            window.toggle_presenting: 0.3,
            window.start_afresh: 0.5,
            self.relaunch: 0.5,
            self.restore: 1,
            self.remove: 2,
            self.select: 6,
            self.click: 10,
            self.operate: 20,
            lambda: QTest.qWait(60): 10,
        }
        self.rng.choices(list(moves), list(moves.values()))[0]()
        QTest.qWait(pick([0, 1, 5]))
        while len(self.workspace.entries) > MOST_RUNS:
            self.workspace.remove(self.workspace.entries[0])

    def close(self):
        assert self.window.close()
        self.window.deleteLater()

    def relaunch(self):
        self.close()
        self.launch()

    def restore(self):
        for session in earlier_sessions()[:1]:
            self.window.keeper.restore(session)

    def remove(self):
        if self.workspace.entries:
            self.workspace.discard([self.rng.choice(self.workspace.entries)])

    def select(self):
        words = self.workspace.current.vectors.words if self.workspace.current else ["nothing"]
        self.workspace.select(" - ".join(self.rng.choices(words, k=self.rng.choice([1, 1, 2]))))

    def click(self):
        view = self.window.desk.panels["map"].view
        where = QPoint(self.rng.randrange(view.width()), self.rng.randrange(view.height()))
        if view.map and self.rng.random() < 0.7:
            where = view.point_of(self.rng.choice(list(view.map.index)))
        QTest.mouseClick(view, self.rng.choice([Qt.LeftButton, Qt.RightButton]), pos=where)

    def operate(self):
        """Press a button, scrub a slider or pick from a list, whichever is in sight."""
        desk = self.window.desk
        places = [
            desk.notices,
            *(desk.panels[key] for key in sorted(WALKED_PANELS & {*desk.panels})),
        ]
        controls = [
            control
            for place in places
            for kind in (QAbstractButton, QSlider, QComboBox)
            for control in place.findChildren(kind)
            if control.isVisible() and control.isEnabled() and control.window() is self.window
        ]
        control = self.rng.choice(controls or [None])
        if isinstance(control, QSlider):
            control.setSliderPosition(self.rng.randint(control.minimum(), control.maximum()))
        elif isinstance(control, QComboBox):
            QTest.keyClick(control, self.rng.choice([Qt.Key_Up, Qt.Key_Down]))
        elif control and not getattr(control, "menu", bool)():
            control.click()

    def check(self):
        workspace, desk = self.workspace, self.window.desk
        assert workspace.current in (*workspace.entries, None)
        assert desk.switcher.entry is workspace.current
        training = [entry for entry in workspace.entries if entry.training]
        assert training in ([], [self.window.trainer.entry])
        for entry in workspace.entries:
            assert np.isfinite(entry.vectors.matrix).all()
            assert entry.training or not entry.run or entry.step == entry.run.weights_step


def test_no_order_of_actions_crashes_hangs_or_leaves_a_stale_result(qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "exec", lambda _: 0)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: ("", ""))
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([], ""))
    walker = Walker(tmp_path)
    for step in range(1, STEPS + 1):
        walker.step()
        walker.check()
        if step % 500 == 0 or step == STEPS:
            assert_comes_to_rest(walker, qtbot)
    walker.window.set_language("en")
    walker.close()
    qtbot.waitUntil(lambda: not jobs.working())
    # Python starts a tracker of its own for libraries' locks, on macOS and from 3.14.
    children = [" ".join(each.cmdline()) for each in psutil.Process().children()]
    assert sum("resource_tracker" not in each for each in children) <= 1  # UMAP's


def assert_comes_to_rest(walker, qtbot):
    window, panel = walker.window, walker.window.desk.panels["map"]
    qtbot.waitUntil(lambda: not window.desk.panels["lesson"].player.job.busy)  # it may change runs
    window.desk.show_panel("map")
    qtbot.waitUntil(lambda: window.trainer.stop() or not window.busy)
    if current := walker.workspace.current:
        qtbot.waitUntil(
            lambda: bool(panel.view.map) and set(panel.view.map.index) <= set(current.vectors.index)
        )
