import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QProgressDialog, QPushButton

from tests.explain.bert.conftest import hub, tiny_folder  # noqa: F401
from vecstudio import from_text
from vecstudio.settings import Settings
from vecstudio.ui import jobs
from vecstudio.ui.senses import BertGuesses, InstallEntry


@pytest.fixture
def rest(qtbot):
    def rest():
        for _ in range(3):  # one job's end starts the next
            qtbot.waitUntil(lambda: not jobs.working())
            qtbot.wait(10)

    return rest


@pytest.fixture
def panel(request, window, workspace, find, qtbot, rest):
    """Senses on a text about banks, with the tiny model's folder typed in but not loaded."""
    folder = request.getfixturevalue("tiny_folder")
    workspace.set_corpus(from_text("The <b>river</b> bank.\nWe sat on money of a bank.\n" * 6))
    window.desk.show_panel("senses")
    find("BERT model").setEditText(str(folder))
    return window.desk.panels["senses"]


def command(window, text):
    return next(each for each in window.findChildren(QAction) if each.text() == text)


def test_a_typed_word_becomes_points_that_follow_the_slider(qtbot, panel, find, rest, workspace):
    qtbot.keyClicks(find("Word to find senses of"), "bank")
    qtbot.keyClick(find("Word to find senses of"), Qt.Key_Return)
    rest()
    plot = panel.view.plot
    assert (plot.isVisible(), len(plot.pixels()), find("Layer").value()) == (True, 12, 2)
    qtbot.mouseMove(plot, QPoint(*plot.pixels()[0].astype(int).tolist()))
    qtbot.waitUntil(plot.sentence.isVisible)
    assert "&lt;b&gt;river" in plot.sentence.text()
    last = plot.pixels()
    qtbot.keyClick(find("Layer"), Qt.Key_Home)
    qtbot.waitUntil(lambda: abs(plot.pixels() - last).max() > 1)

    assert find("Sentences by group").topLevelItemCount() == 2
    qtbot.keyClick(find("Number of groups"), Qt.Key_Down)
    rest()
    assert find("Sentences by group").topLevelItemCount() == 1
    workspace.select("dog")
    rest()
    assert "“dog” is not in" in panel.news.text()
    assert not plot.isVisible()


def test_nothing_is_downloaded_until_download_is_pressed(request, panel, find, rest, workspace):
    site = request.getfixturevalue("hub")
    workspace.select("bank")
    find("BERT model").setEditText("class/tiny")
    find("Load", QPushButton).click()
    rest()
    assert ("not on this computer" in panel.news.text(), site.asked) == (True, [])
    find("Download", QPushButton).click()
    rest()
    assert panel.view.isVisible()


def test_cancelled_work_shows_nothing_and_can_be_asked_for_again(window, panel, find, rest):
    window.workspace.select("bank")
    find("Load", QPushButton).click()
    find("Cancel BERT").click()
    rest()
    assert "Cancelled" in panel.news.text()
    command(window, "Find senses with BERT").trigger()
    rest()
    assert panel.view.isVisible()


def test_the_table_opens_once_as_vectors_and_gives_static_neighbours(window, panel, find, rest):
    workspace = window.workspace
    for _ in range(2):
        command(window, "Open BERT's input table").trigger()
        rest()
    assert [entry.name for entry in workspace.entries] == ["tiny-bert"]
    workspace.select("bank")
    window.desk.show_panel("senses")
    rest()
    nearest = workspace.current.vectors.neighbours("bank")[0].word
    assert find("Static neighbours").item(0).text() == nearest


def test_the_model_follows_the_language_unless_one_was_chosen(panel, find, rest, workspace):
    english = workspace.corpus
    chosen = find("BERT model").currentText()
    workspace.set_corpus(from_text("小猫喜欢喝牛奶。"))
    assert find("BERT model").currentText() == "google-bert/bert-base-chinese"
    find("BERT model").setEditText(chosen)
    find("Load", QPushButton).click()
    rest()
    workspace.set_corpus(english)
    assert find("BERT model").currentText() == chosen
    assert not find("Load", QPushButton).isVisible()


def test_bert_fills_the_blank_beside_cbow(qtbot, window, panel, find, trained, rest):
    window.workspace.set_settings(Settings(model="cbow", epochs=2))
    trained()
    window.desk.show_panel("predict")
    rest()
    find("Ask BERT too").click()
    assert window.findChild(QProgressDialog).isVisible()
    rest()
    assert window.findChild(QProgressDialog) is None
    assert find("Predictions").count() == 5
    before = [find("BERT's predictions").item(row).data(Qt.UserRole) for row in range(5)]
    assert find("Predictions").isVisible() and find("BERT's predictions").isVisible()
    qtbot.keyClicks(find("Words to predict from"), " river")
    rest()
    assert find("BERT's predictions").item(0).data(Qt.UserRole) != before[0]


def test_without_the_extra_there_is_only_an_entry_that_says_how(
    qtbot, workspace, notices, monkeypatch
):
    monkeypatch.setitem(sys.modules, "transformers", None)
    entry, guesses = InstallEntry(workspace), BertGuesses(workspace)
    guesses.ask("the _")
    assert guesses.isHidden()
    (install,) = entry.actions()
    install.trigger()
    assert "pip install" in notices[0]
