import gc
import sys
import weakref

import numpy as np
import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QFileDialog,
    QInputDialog,
    QLineEdit,
    QMessageBox,
)

from vecstudio.colours import DARK
from vecstudio.ui import opener
from vecstudio.ui.failures import Failures, log_path
from vecstudio.ui.theme import theme
from vecstudio.ui.window import Window
from vecstudio.vectors import Vectors, save_vectors
from vecstudio.workspace import Workspace


def test_a_sample_on_the_empty_window_trains_at_one_click(window, find, settle):
    assert not find("Train").isEnabled()
    find("Classroom example (Chinese)").click()
    entry = settle()
    assert (entry.run.status, "牛奶" in entry.vectors) == ("finished", True)
    assert not window.desk.welcome.isVisible()
    assert "Trained in" in find("Status").text()


def test_a_dropped_text_gives_falling_curves_that_follow_the_timeline(workspace, find, trained):
    run = trained("small-world-en.txt").run
    curves = find("Loss")
    (training,), (held_out,) = curves.training.lines, curves.held_out.lines
    assert training.y[-1] < training.y[0]
    assert held_out.y[-1] < run.baseline
    assert curves.held_out.title.text() == "Held-out loss by epoch"
    workspace.set_moment(0)
    assert curves.held_out.reading.text() == f"{run.curve[0].held_out_loss:#.4g}"


def test_a_tiny_text_says_that_it_is_scored_on_itself(workspace, find, trained, tmp_path):
    (tmp_path / "cat.txt").write_text("小猫 喜欢 喝 牛奶", encoding="utf-8")
    find("NNLM").click()
    assert len(trained(tmp_path / "cat.txt").vectors) == 4
    assert "training text" in find("Loss").held_out.title.text()
    assert "perplexity" in find("Loss").held_out.reading.text()


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("empty.txt", b""),
        ("binary.txt", bytes(range(256)) * 20),
        ("<img src=x>.txt", None),
        ("one word.txt", b"hello hello"),
        ("cut.vecstudio", b"PK\x03\x04"),
    ],
)
def test_a_bad_file_gets_one_notice_and_the_run_stays(window, trained, tmp_path, name, data):
    before = trained()
    if data is not None:
        (tmp_path / name).write_bytes(data)
    assert trained(tmp_path / name) is before
    assert window.workspace.corpus is before.corpus
    (banner,) = window.desk.notices.banners
    assert (banner.isVisible(), banner.notice.level, name in banner.text) == (True, "error", True)


def test_a_long_job_shows_its_estimate_and_waits(window, find, trained, settle, monkeypatch):
    monkeypatch.setattr(opener, "PATIENCE_SECONDS", 0)
    assert trained() is None
    assert "about" in window.desk.notices.banners[0].text
    find("Train").click()
    assert settle().run.status == "finished"


def test_an_estimate_is_given_again_for_other_settings(window, find, trained, settle, monkeypatch):
    def accept():
        _, act = window.desk.notices.banners[-1].notice.offers[0]
        act()
        return settle()

    monkeypatch.setattr(opener, "PATIENCE_SECONDS", 0)
    trained()
    find("Skip-gram").click()
    assert accept() is None
    assert accept().run.settings.model == "skipgram"


def test_a_vector_file_is_explored_whole_or_in_part(window, trained, settle, tmp_path, monkeypatch):
    path, words = tmp_path / "vectors.txt", [f"w{number}" for number in range(20)]
    save_vectors(Vectors(words, np.random.default_rng(0).normal(size=(20, 5))), path)
    entry = trained(path)
    assert (entry.run, entry.vectors.words, window.workspace.corpus) == (None, words, None)
    assert not window.desk.panels["curves"].isVisible()
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(path)], ""))
    monkeypatch.setattr(QInputDialog, "getInt", lambda *_, **__: (5, True))
    window.opener.browse_commonest()
    assert settle().vectors.words == words[:5]


def test_vector_files_of_one_name_from_two_folders_both_open(workspace, trained, tmp_path):
    for word in ("one", "two"):
        (tmp_path / word).mkdir()
        save_vectors(Vectors([word], np.ones((1, 2))), tmp_path / word / "a.vec")
    trained(tmp_path / "one" / "a.vec", tmp_path / "two" / "a.vec")
    assert [entry.vectors.words for entry in workspace.entries] == [["one"], ["two"]]


def test_every_tab_fits_a_projector_in_presentation_mode_too(window, trained):
    trained()
    for presenting in (False, True):
        window.workspace.set_presenting(presenting)
        for tab in range(window.desk.tabs.count()):
            window.desk.tabs.setCurrentIndex(tab)
            QApplication.processEvents()
            assert (window.width(), window.height()) == (1280, 720)
    assert theme.scale > 1
    assert not window.desk.form.isVisible()


def test_every_control_has_a_name_and_every_shortcut_one_meaning(window):
    for kind in (QComboBox, QLineEdit):
        for control in window.findChildren(kind):
            assert control.accessibleName() or control.parent().accessibleName()
    keys = [
        key.toString(QKeySequence.SequenceFormat.PortableText)
        for command in window.findChildren(QAction)
        for key in command.shortcuts()
    ]
    assert sorted(keys) == sorted(set(keys))


def test_language_theme_and_pace_change_in_place_and_are_remembered(window, find, trained):
    entry = trained()
    window.trainer.set_pace(15)
    window.set_scheme("dark")
    window.set_language("zh")
    assert QLocale().language() == QLocale.Language.Chinese
    assert window.desk.switcher.entry is entry
    assert window.desk.panels["curves"].training.lines
    window.close()
    again = Window(Workspace())
    assert (again.language, theme.colours, again.trainer.pace) == ("zh", DARK, 15)
    again.set_language("en")
    again.close()
    again.deleteLater()


def test_an_unexpected_error_is_logged_and_can_be_copied(window, find, trained, monkeypatch):
    entry = trained()
    monkeypatch.setattr(sys, "excepthook", Failures(window.workspace, window).report)
    monkeypatch.setattr(opener, "read", lambda *_: 1 / 0)
    assert trained() is entry
    find("Copy details").click()
    assert "ZeroDivisionError" in QApplication.clipboard().text()
    assert "ZeroDivisionError" in log_path().read_text(encoding="utf-8")


def test_an_error_is_logged_once_even_if_the_event_loop_never_turns_again(window):
    failures = Failures(window.workspace, window)
    for _ in range(3):
        failures.report(KeyError, KeyError("while closing"), None)
    assert log_path().read_text(encoding="utf-8").count("while closing") == 1


def test_a_fault_in_mapping_ends_the_wait_for_the_map(window, find, trained, qtbot, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", Failures(window.workspace, window).report)
    monkeypatch.setattr("vecstudio.maps.timeline.make_map", lambda *_, **__: 1 / 0)
    trained()
    panel = window.desk.panels["map"]
    qtbot.waitUntil(lambda: panel.settled and panel.view.status == "The map could not be made.")
    assert find("Copy details").isVisible()


def test_a_fault_in_keeping_runs_makes_closing_ask(window, trained, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(sys, "excepthook", Failures(window.workspace, window).report)
        broken.setattr("vecstudio.workspace.kept.write_archive", lambda *_, **__: 1 / 0)
        broken.setattr(QMessageBox, "warning", lambda *_: QMessageBox.Cancel)
        trained()
        assert not window.close()


def test_a_notice_and_its_offer_outlast_a_change_of_language(window, find, trained):
    entry = trained()
    window.workspace.discard([entry])
    window.set_language("zh")
    window.set_language("en")
    find("Undo").click()
    assert window.workspace.entries == [entry]


def test_a_text_that_waits_is_not_shown_with_another_texts_run(window, trained, monkeypatch):
    before = trained()
    monkeypatch.setattr(opener, "PATIENCE_SECONDS", 0)
    assert trained("classroom-zh.txt") is None
    assert window.workspace.entries == [before]


def test_a_removed_run_is_let_go(window, workspace, trained, settle, qtbot):
    first = weakref.ref(trained().run)
    workspace.train()
    settle()
    workspace.remove(workspace.entries[0])
    qtbot.waitUntil(lambda: gc.collect() >= 0 and first() is None)
