import pytest
from PySide6.QtCore import Qt

from vecstudio.settings import OBJECTIVES, Settings
from vecstudio.training import StepCosts
from vecstudio.ui.compare import costs


@pytest.fixture
def compare(window, workspace):
    workspace.set_settings(Settings(epochs=5))
    window.desk.show_panel("compare")
    return window.desk.panels["compare"]


def test_all_pairs_are_queued_and_only_comparable_ones_overlaid(
    compare, command, workspace, trained, settle
):
    workspace.remove(trained())
    command("Train all 15 pairs")
    settle()
    runs = compare.table.runs
    assert [entry.run.status for entry in runs.entries] == ["finished"] * 15
    assert [len(plot.lines) for plot in compare.overlay.plots if plot.isVisible()] == [5, 5, 5]
    runs.setData(runs.index(0, 0), Qt.Unchecked, Qt.CheckStateRole)
    assert len(compare.overlay.plots[0].lines) == 4


def test_runs_are_shown_renamed_and_removed_in_the_table(compare, workspace, trained, find, qtbot):
    first, second = trained(), trained("classroom-zh.txt")
    compare.table.selectRow(0)
    assert workspace.current is first
    compare.table.runs.setData(compare.table.runs.index(0, 0), "<b>mine</b>")
    assert find("Run shown").currentText() == "<b>mine</b> — classroom-en.txt"
    qtbot.keyClick(compare.table, Qt.Key_Delete)
    assert compare.table.runs.entries == workspace.entries == [second]
    find("Undo").click()
    assert compare.table.runs.entries == [second, first]


def test_what_a_sweep_holds_fixed_is_not_taken_for_the_users_choice(
    compare, command, workspace, trained, settle
):
    trained()
    command("Train every objective")
    settle()
    compare.table.selectRow(2)
    objective = workspace.run.settings.objective
    assert workspace.settings == Settings(epochs=5, objective=objective)


def test_delete_moves_down_the_table_and_one_undo_brings_all_back(
    compare, window, workspace, trained, settle, find, qtbot
):
    trained()
    workspace.train(*(Settings(epochs=1, seed=seed) for seed in range(5)))
    settle()
    runs, entries = compare.table.runs, list(compare.table.runs.entries)
    colour = runs.colour(entries[5])
    compare.table.selectRow(1)
    for _ in range(4):
        qtbot.keyClick(compare.table, Qt.Key_Delete)
    assert (runs.entries, runs.colour(entries[5])) == ([entries[0], entries[5]], colour)
    assert len(window.desk.notices.banners) == 1
    find("Undo").click()
    assert set(workspace.entries) == set(entries)


def test_many_groups_get_only_the_plots_that_fit_and_the_selected_runs_is_one(
    compare, workspace, trained, settle
):
    trained()
    workspace.train(*(Settings(epochs=1, window=window) for window in range(3, 9)))
    last = settle()
    shown = [plot for plot in compare.overlay.plots if plot.isVisible()]
    assert [plot.lines[0].name for plot in shown[2:]] == [last.name]


def test_columns_grow_with_the_lettering(compare, workspace, trained):
    trained()
    workspace.set_presenting(True)
    header = compare.table.horizontalHeader()
    assert all(header.sectionSize(n) >= header.sectionSizeHint(n) for n in range(header.count()))


def test_two_texts_stand_side_by_side_with_one_selection(
    compare, workspace, trained, qtbot, tmp_path
):
    (tmp_path / "other.txt").write_text("the cat naps in the sun\nthe owl naps in the barn")
    first, second = trained(), trained(tmp_path / "other.txt")
    compare.turn_to(1)
    left, right = compare.pair.left, compare.pair.right
    qtbot.waitUntil(lambda: all(s.view.scene and s.view.still for s in (left, right)))
    qtbot.mouseClick(right.view, Qt.LeftButton, pos=right.view.point_of("cat"))
    assert workspace.query == "cat"
    for side, entry in ((left, first), (right, second)):
        assert side.neighbours.item(0).text() == entry.vectors.neighbours("cat")[0].word
    workspace.select("owl")
    assert (left.neighbours.count(), "owl" in left.problem.text()) == (0, True)


def test_the_cost_of_a_step_is_plotted_for_each_objective(
    compare, command, trained, qtbot, monkeypatch
):
    seconds = {objective: [1e-6, 2e-6] for objective in OBJECTIVES}
    monkeypatch.setattr(costs, "step_costs", lambda given, _: StepCosts(given, (10, 100), seconds))
    trained()
    command("Measure the cost of a step")
    qtbot.waitUntil(lambda: compare.costs.costs is not None)
    assert compare.costs.isVisible()
    assert [list(line.y) for line in compare.costs.plot.lines] == [[1, 2]] * 5


@pytest.mark.parametrize("text", ["Comparison table as CSV…", "Loss curves as CSV…"])
def test_the_table_and_curves_are_exported(compare, command, trained, qtbot, tmp_path, text):
    entry = trained()
    command(text, tmp_path / "out.csv")
    qtbot.waitUntil((tmp_path / "out.csv").exists)
    assert entry.name in (tmp_path / "out.csv").read_text(encoding="utf-8-sig")
