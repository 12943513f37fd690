import numpy as np
import pytest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from vecstudio.ui import saver
from vecstudio.vectors import Vectors
from vecstudio.workspace import Entry, Project, kept, load_project, save_project
from vecstudio.workspace.kept import earlier_sessions


@pytest.fixture
def path(tmp_path, monkeypatch):
    """The file that the save dialog answers with."""

    def choose(parent, title, name, kinds):
        assert "text inside" in title
        return tmp_path / "class.vecstudio"

    monkeypatch.setattr(saver, "choose_path", choose)
    return tmp_path / "class.vecstudio"


def test_saved_work_opens_again_and_is_not_kept_twice(window, workspace, trained, settle, path):
    entry = trained()
    workspace.set_pinned(["cat"])
    assert window.isWindowModified()
    window.saver.save()
    settle()
    assert not window.isWindowModified()
    window.start_afresh()
    assert (workspace.entries, earlier_sessions(), window.preferences.recent) == ([], [], [path])
    assert trained(path).run.curve == entry.run.curve
    assert (workspace.pinned, window.saver.path, window.isWindowModified()) == (
        ["cat"],
        path,
        False,
    )
    trained(path)
    assert len(workspace.entries) == 1


def test_a_project_opened_beside_other_work_joins_it_as_a_copy(window, workspace, trained, path):
    save_project(Project([trained()]), path)
    trained(path)
    assert (len(workspace.entries), window.saver.path) == (2, None)


def test_saving_never_silently_replaces_another_windows_save(window, trained, settle, find, path):
    entry = trained()
    window.saver.save()
    settle()
    save_project(Project([entry], pinned=["theirs"]), path)
    window.saver.save()
    settle()
    assert load_project(path).pinned == ["theirs"]
    find("Replace it").click()
    settle()
    assert load_project(path).pinned == []


def test_closing_in_mid_training_keeps_every_run(window, workspace, trained, qtbot):
    trained()
    window.trainer.pace = 60
    workspace.train()
    qtbot.waitUntil(lambda: len(workspace.entries) == 2)
    assert window.close()
    (session,) = earlier_sessions()
    assert [entry.run.status for entry in session.load().entries] == ["finished", "stopped"]


def test_starting_afresh_leaves_the_runs_on_offer(window, workspace, trained, settle):
    entry = trained()
    window.start_afresh()
    assert window.desk.welcome.isVisible()
    window.keeper.restore(earlier_sessions()[0])
    assert settle().run.curve == entry.run.curve
    window.close()
    assert [session.runs for session in earlier_sessions()] == [1]


def test_closing_asks_when_runs_cannot_be_kept(window, trained, notices, path, monkeypatch):
    monkeypatch.setattr(kept, "MOST_BYTES", 0)
    trained()
    assert "cannot be kept" in notices[-1]
    monkeypatch.setattr(QMessageBox, "warning", lambda *_: QMessageBox.Cancel)
    assert not window.close()
    monkeypatch.setattr(QMessageBox, "warning", lambda *_: QMessageBox.Save)
    assert window.close()
    assert len(load_project(path).entries) == 1


def test_a_name_with_a_dot_gets_its_ending_and_replaces_nothing_unasked(
    window, trained, settle, tmp_path, monkeypatch
):
    (theirs := tmp_path / "week 1.2.vecstudio").write_text("theirs")
    answers = [str(tmp_path / name) for name in ("week 1.2", "week 1.3")]
    monkeypatch.setattr(QFileDialog, "exec", lambda _: True)
    monkeypatch.setattr(QFileDialog, "selectedFiles", lambda _: [answers.pop(0)])
    trained()
    window.saver.save_as()
    settle()
    assert theirs.read_text() == "theirs"
    assert len(load_project(tmp_path / "week 1.3.vecstudio").entries) == 1


def test_an_export_with_a_dot_in_its_name_gets_the_chosen_ending(trained, command, qtbot, tmp_path):
    trained()
    command("Vectors…", tmp_path / "week 1.2", "word2vec binary")
    qtbot.waitUntil((tmp_path / "week 1.2.bin").exists)


def test_a_project_of_imported_vectors_shows_that_it_has_changed(
    window, workspace, trained, tmp_path
):
    vectors = Vectors(["one", "two"], np.eye(2))
    save_project(Project([Entry("imported", vectors)]), path := tmp_path / "a.vecstudio")
    trained(path)
    assert not window.isWindowModified()
    workspace.toggle_pin("one")
    assert window.isWindowModified()
