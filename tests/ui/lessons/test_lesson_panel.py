import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QPushButton

from vecstudio.explain.lessons import TABS, bundled_lessons
from vecstudio.settings import OBJECTIVES, Settings
from vecstudio.training import StepCosts
from vecstudio.ui.compare import costs
from vecstudio.ui.lessons.panel import MARGIN
from vecstudio.ui.panels import PANELS
from vecstudio.workspace import Project, save_project

OWN = """# <b>Mine</b>
## Set up
```vecstudio
sample = "classroom-en"
settings = { model = "skipgram", dim = 3, epochs = 2 }
tab = "step"
stages = [4, 6]
```
![picture](picture.png)
## Train
```vecstudio
train = true
tab = "predict"
select = "cat"
```
"""


@pytest.fixture
def panel(window):
    return window.desk.panels["lesson"]


@pytest.fixture
def own(tmp_path, drop, settle, qtbot, workspace):
    (path := tmp_path / "mine.md").write_text(OWN)
    drop(path)
    settle()
    qtbot.waitUntil(lambda: workspace.corpus is not None)
    return path


def test_a_dropped_lesson_drives_the_window_and_trains_once(own, panel, find, settle, workspace):
    assert find("One step").isVisible()
    assert find("Lesson text").toPlainText().strip() == "![picture](picture.png)"
    assert (workspace.settings.dim, workspace.entries) == (3, [])
    for by in (1, -1, 1):
        panel.turn(by)
    entry = settle()
    assert find("Words to predict from").isVisible()
    assert (entry.run.settings.dim, workspace.query) == (3, "cat")
    for by in (-1, 1):
        panel.turn(by)
    assert settle() is entry
    assert workspace.entries == [entry]

    find("Finish", QPushButton).click()
    assert not panel.isVisible()
    assert workspace.settings == Settings()


def test_a_clicker_goes_through_a_pages_stages_and_then_turns_it(own, window, panel, qtbot):
    step, seen = window.desk.panels["step"], []
    window.activateWindow()
    qtbot.waitUntil(lambda: window.isActiveWindow() and not step.busy)
    for key in (Qt.Key_PageUp, Qt.Key_PageDown, Qt.Key_PageDown, Qt.Key_PageUp):
        qtbot.keyClick(QApplication.focusWidget(), key)
        seen.append((panel.bookmark.number, step.stage))
    assert seen == [(0, 3), (0, 5), (1, 5), (0, 5)]
    panel.end()
    qtbot.keyClick(step, Qt.Key_PageUp)
    assert step.stage == 4


@pytest.fixture
def begin(window, workspace, panel, qtbot):
    """Open a bundled lesson by its number, and return a clicker."""

    def click(key):
        qtbot.keyClick(window, key)
        qtbot.waitUntil(lambda: not panel.player.job.busy)
        return panel.bookmark.path.name[0], panel.bookmark.number, workspace.stage

    def begin(number, page=0):
        panel.open(bundled_lessons("en")[number - 1], page)
        window.activateWindow()
        qtbot.waitUntil(lambda: window.isActiveWindow() and not panel.player.job.busy)
        return click

    return begin


def test_a_clicker_goes_on_from_a_stage_chosen_by_hand_and_back_into_the_last_lesson(
    begin, workspace
):
    click = begin(8)
    workspace.set_stage(1)
    assert click(Qt.Key_PageDown) == ("8", 1, 2)
    assert [click(Qt.Key_PageUp) for _ in range(2)] == [("8", 0, 1), ("8", 0, 0)]
    assert click(Qt.Key_PageUp)[:2] == ("7", 3)


@pytest.mark.parametrize("training", [False, True])
def test_a_page_passed_in_haste_does_not_take_over_a_later_one(
    begin, window, workspace, panel, settle, qtbot, training
):
    window.trainer.pace = 60 * training
    begin(7)
    if training:
        qtbot.waitUntil(lambda: workspace.current is not None)
    for by in (1, 1, 1, -1):
        panel.turn(by)
    window.trainer.set_pace(0)
    assert settle().run.settings.seed == 2


def test_a_page_measures_the_cost_of_a_step(begin, window, qtbot, monkeypatch):
    seconds = {objective: [1e-6, 2e-6] for objective in OBJECTIVES}
    monkeypatch.setattr(costs, "step_costs", lambda given, _: StepCosts(given, (10, 100), seconds))
    begin(4, page=4)
    page = window.desk.panels["compare"].costs
    qtbot.waitUntil(lambda: page.isVisible() and bool(page.plot.lines))


def test_starting_afresh_ends_a_lesson_whose_saved_runs_serve_it_later(
    begin, window, workspace, panel, settle, trained, tmp_path
):
    begin(6)
    settle()
    save_project(Project.of(workspace), path := tmp_path / "class.vecstudio")
    window.start_afresh()
    assert not panel.isVisible()
    entry = trained(path)
    begin(6)
    assert (settle(), workspace.entries) == (entry, [entry])


def test_a_clicker_shows_all_of_a_long_page(tmp_path, window, workspace, panel, qtbot):
    (path := tmp_path / "long.md").write_text("# Long\n## One\n" + "line\n\n" * 60 + "## Two\n.")
    workspace.lesson_requested.emit(path)
    window.activateWindow()
    bar = panel.page.verticalScrollBar()
    qtbot.waitUntil(lambda: window.isActiveWindow() and bar.isVisible())
    while bar.value() < bar.maximum() - MARGIN:
        assert panel.bookmark.number == 0
        qtbot.keyClick(window, Qt.Key_PageDown)
    assert panel.bookmark.number == 0
    qtbot.keyClick(window, Qt.Key_PageDown)
    assert panel.bookmark.number == 1


def test_a_text_dropped_during_a_lesson_gets_the_users_own_settings(own, trained):
    assert trained("classroom-zh.txt").run.chosen == Settings()


def test_a_faulty_lesson_says_what_is_wrong(tmp_path, drop, settle, notices, panel):
    (path := tmp_path / "mine.md").write_text(OWN.replace("dim = 3", "dims = 3"))
    drop(path)
    settle()
    assert "mine.md, block at line 3: A lesson cannot use “dims”" in notices[0]
    assert not panel.isVisible()


def test_the_menu_opens_a_lesson_which_carries_on_in_another_language(window, qtbot, workspace):
    (command,) = [a for a in window.findChildren(QAction) if a.text().startswith("2. NNLM")]
    command.trigger()
    window.desk.panels["lesson"].turn(1)
    try:
        window.set_language("zh")
        panel = window.desk.panels["lesson"]
        qtbot.waitUntil(lambda: panel.isVisible() and not panel.player.job.busy)
        assert (panel.bookmark.number, workspace.corpus.name) == (1, "classroom-zh.txt")
        assert "隐藏向量" in panel.page.toPlainText()
        assert window.desk.panels["step"].stage == 2
    finally:
        window.set_language("en")


def test_every_tab_that_a_lesson_may_name_exists():
    assert set(TABS) - {"cost"} <= {panel.key for panel in PANELS}
