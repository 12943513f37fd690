import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

from vecstudio.maps import scene
from vecstudio.ui.map import MapView, replay
from vecstudio.vectors import Vectors
from vecstudio.workspace import Entry

KINDS = ["ant", "bee", "cow", "doe"]


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    for name in ("GLIDE_SECONDS", "CAMERA_SECONDS", "FADE_SECONDS"):
        monkeypatch.setattr(scene, name, 0.001)
    monkeypatch.setattr(replay, "FRAME_MS", 1)


@pytest.fixture
def view(find):
    return find("Map", MapView)


@pytest.fixture
def rest(qtbot, window):
    """Wait until every map is made and nothing moves."""
    panel = window.desk.panels["map"]
    return lambda: qtbot.waitUntil(lambda: not window.busy and panel.settled)


@pytest.fixture
def planted():
    """Four kinds of word, named ant0, bee0, ..., each kind around a centre of its own."""
    random, kinds = np.random.default_rng(0), np.arange(280) % 4
    matrix = random.normal(size=(4, 16))[kinds] + random.normal(0, 0.4, (280, 16))
    words = [f"{KINDS[kind]}{row // 4}" for row, kind in enumerate(kinds)]
    return Entry("planted", Vectors(words, matrix, 2000 // np.arange(1, 281)))


@pytest.fixture
def mapped(workspace, rest, planted):
    workspace.add(planted)
    rest()
    return planted


@pytest.fixture
def press(qtbot, find, rest):
    def press(name):
        qtbot.mouseClick(find(name), Qt.LeftButton)
        rest()

    return press


@pytest.fixture
def choose(find, rest):
    def choose(name, item):
        box = find(name, QComboBox)
        box.setCurrentIndex(item)
        box.activated.emit(item)
        rest()

    return choose


@pytest.fixture
def export(command, qtbot, notices):
    def export(text, path):
        command(text, path)
        qtbot.waitUntil(lambda: f"Saved {path.name}." in notices)
        return path.read_text(encoding="utf-8")

    return export
