from dataclasses import replace

import numpy as np
import pytest
import torch

from vecstudio.settings import Settings
from vecstudio.ui.watching import watch


@pytest.fixture
def slow(window, workspace, drop, qtbot):
    """A run that is under way, and would take a minute."""
    window.trainer.pace = 60
    drop("classroom-en.txt")
    qtbot.waitUntil(lambda: workspace.current is not None)
    window.trainer.pace = 0
    return workspace.current


def test_a_paused_run_stands_still_and_resumes_to_the_same_result(
    window, slow, find, settle, qtbot
):
    find("Pause").click()
    window.trainer.set_pace(0)
    qtbot.wait(150)
    assert (slow.training, "Paused" in find("Status").text()) == (True, True)
    find("Resume").click()
    settle()
    find("Train").click()
    assert settle() is not slow
    np.testing.assert_array_equal(slow.vectors.matrix, settle().vectors.matrix)


def test_stop_keeps_the_vectors_and_forgets_the_queue(workspace, slow, find, settle):
    workspace.train(Settings(), Settings())
    assert "2 more in the queue" in find("Status").text()
    find("Stop").click()
    assert settle() is slow
    assert (workspace.entries, slow.run.status, slow.training) == ([slow], "stopped", False)
    np.testing.assert_array_equal(slow.vectors.matrix, slow.run.vectors().matrix)


def test_a_change_of_pace_reaches_a_run_that_waits(window, workspace, slow):
    window.trainer.set_pace(60)
    workspace.train()
    workspace.train(Settings(), Settings())
    window.trainer.set_pace(3)
    assert [waiting.pace for waiting in window.trainer.queue] == [3, 0, 0]


def test_a_drop_in_mid_training_stops_one_run_and_starts_another(workspace, slow, trained):
    entry = trained("classroom-zh.txt")
    assert (workspace.entries, workspace.corpus) == ([slow, entry], entry.corpus)
    assert (slow.run.status, entry.run.status) == ("stopped", "finished")


def test_removing_the_run_in_training_moves_on_to_the_next(workspace, slow, settle):
    workspace.train(Settings(model="skipgram"))
    workspace.remove(slow)
    assert settle().run.settings.model == "skipgram"
    assert len(workspace.entries) == 1


def test_the_switcher_brings_back_a_run_and_its_settings(window, workspace, find, trained, settle):
    first = trained()
    find("Skip-gram").click()
    find("Train").click()
    settle()
    window.desk.switcher.step(-1)
    assert (workspace.current, find("CBOW").isChecked()) == (first, True)


def test_a_fault_in_one_panel_costs_no_run(window, workspace, trained, qtbot):
    watch(workspace.vectors_changed, lambda: 1 / 0, window)
    with qtbot.captureExceptions() as caught:
        entry = trained()
    assert {kind for kind, *_ in caught} == {ZeroDivisionError}
    assert (entry.run.status, entry.training) == ("finished", False)


@pytest.mark.skipif(torch.cuda.is_available(), reason="the device is there")
def test_a_missing_device_leaves_no_run_and_the_queue_goes_on(workspace, notices, trained, settle):
    first = trained()
    workspace.train(replace(workspace.settings, device="cuda"), Settings(model="skipgram"))
    last = settle()
    assert (workspace.entries, last.run.settings.model) == ([first, last], "skipgram")
    assert any("CUDA" in notice for notice in notices)
