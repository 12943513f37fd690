import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from vecstudio.corpus import from_text, read, samples
from vecstudio.settings import OBJECTIVES, PREDICTING, Settings
from vecstudio.ui.step import StepPanel
from vecstudio.ui.step.canvas import STAGES
from vecstudio.vectors import Vectors
from vecstudio.workspace import Entry

EVERY_MODEL = [Settings(model=m, objective=o) for m in PREDICTING for o in OBJECTIVES]
EVERY_MODEL.append(Settings(model="glove"))
Key = Qt.Key


@pytest.fixture
def shown(qtbot):
    """Wait for a panel's work, paint it, and return its step."""

    def shown(panel):
        qtbot.waitUntil(lambda: not panel.busy)
        panel.canvas.grab()
        return panel.driver.step

    return shown


@pytest.fixture
def alone(qtbot, workspace):
    """The panel by itself, as large as it is in a window of 1280x720."""
    qtbot.addWidget(panel := StepPanel(workspace))
    panel.resize(1000, 625)
    panel.show()
    return panel


@pytest.fixture
def panel(window, trained, shown):
    trained()
    window.desk.show_panel("step")
    shown(window.desk.panels["step"])
    return window.desk.panels["step"]


@pytest.mark.parametrize("text", ["four words", "classroom-en", "small-world-zh"])
def test_every_stage_of_every_model_is_drawn_large_enough(qtbot, workspace, alone, shown, text):
    paths = [sample.path for sample in samples() if sample.key == text]
    workspace.set_corpus(read(paths) if paths else from_text("小猫 喜欢 喝 牛奶"))
    for settings in EVERY_MODEL:
        workspace.set_settings(settings)
        qtbot.keyClick(alone.canvas, Key.Key_Home)
        assert shown(alone).settings.objective == settings.objective
        for stage in range(STAGES):
            alone.canvas.grab()
            assert len(alone.canvas.scenes) == stage + 1
            assert alone.canvas.scale > 0.85, (settings.title, stage)
            qtbot.keyClick(alone.canvas, Key.Key_Right)


@pytest.mark.parametrize("model", [*PREDICTING, "glove"])
@pytest.mark.parametrize("size", [1, 50])
def test_the_least_and_greatest_settings_are_drawn(qtbot, workspace, alone, shown, model, size):
    words = [a + b for a in "abcdefghijk" for b in "abcdefghijk"][: 2 * size]
    workspace.set_corpus(from_text(" ".join(words)))
    workspace.set_settings(Settings(model=model, dim=size, window=size, negatives=5 * size))
    assert len(shown(alone).vocabulary) == 2 * size
    for _ in range(STAGES):
        alone.canvas.grab()
        assert alone.canvas.scale > 0.5
        qtbot.keyClick(alone.canvas, Key.Key_Right)


def test_keys_go_through_the_stages_and_then_step_again(qtbot, panel, shown, find, workspace):
    kept = workspace.current.run.weights["input"].copy()
    for _ in range(STAGES - 1):
        qtbot.keyClick(panel.canvas, Key.Key_Right)
    first = shown(panel)
    assert (first.embedding.before == kept).all()
    find("Step again", QPushButton).click()
    qtbot.keyClick(panel.canvas, Key.Key_Return)
    third = shown(panel)
    assert third.losses[:2] == first.losses
    assert (third.taken, third.loss < first.loss) == (2, True)
    assert (workspace.current.run.weights["input"] == kept).all()
    find("Start over", QPushButton).click()
    assert shown(panel).losses == first.losses


def test_a_place_is_picked_by_click_by_number_or_by_word(qtbot, panel, shown, find, workspace):
    def place():
        step = shown(panel)
        return step.passage.sentence + 1, step.passage.words[step.example.centre]

    def seek(word):
        find("Go to a word").setFocus()
        find("Go to a word").setText(word)
        qtbot.keyClick(find("Go to a word"), Key.Key_Return)

    (area,) = [area for area, link in panel.canvas.links if link == ("place", 1)]
    qtbot.mouseClick(panel.canvas, Qt.LeftButton, pos=area.center().toPoint())
    assert place() == (1, "cat")
    find("Sentence").setValue(4)
    assert place() == (4, "eats")
    seek("Milk")
    assert place() == (5, "milk")
    workspace.select("books")
    assert place() == (11, "books")
    assert shown(panel).taken == 0

    seek("zebra")
    assert place() == (11, "books")
    assert "never appears" in find("Explanation").text()


def test_choosing_another_model_shows_it_untrained_at_the_same_place(panel, shown, workspace, find):
    before = shown(panel)
    workspace.set_settings(Settings(model="nnlm"))
    after = shown(panel)
    assert (after.settings.model, after.example.centre) == ("nnlm", before.example.centre)
    assert find("Weights").currentText() == "Untrained weights"


def test_imported_vectors_have_no_step(workspace, alone, shown):
    workspace.add(Entry("mine", Vectors(["a", "b"], [[1.0, 0.0], [0.0, 1.0]])))
    assert shown(alone) is None
    assert "no text" in alone.canvas.accessibleDescription()


def test_a_slow_step_shows_a_busy_sign_until_it_comes(qtbot, panel, find, shown):
    sign, counted = find("Working through the text…"), threading.Event()
    assert not sign.isVisible()
    panel.driver.do(lambda _: counted.wait(60))
    qtbot.waitUntil(sign.isVisible)
    counted.set()
    shown(panel)
    assert not sign.isVisible()
