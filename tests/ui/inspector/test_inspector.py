import csv

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLineEdit, QTreeWidget

from vecstudio.recipes import as_command, as_python
from vecstudio.vectors import load_vectors


def test_a_walk_through_neighbours_can_be_retraced(qtbot, royal, search, listed, click, find):
    search("King")
    assert listed("Neighbours") == [word for word, _ in royal.vectors.neighbours("king")]
    click("Neighbours", "queen")
    assert find("Search", QLineEdit).text() == "queen"
    assert listed("Neighbours")[0] == "woman"
    find("Neighbours").setCurrentRow(0)
    qtbot.keyClick(find("Neighbours"), Qt.Key.Key_Return)
    assert find("Search", QLineEdit).text() == "woman"
    for name, query in [("Back", "queen"), ("Back", "King"), ("Forward", "queen")]:
        find(name).click()
        assert find("Search", QLineEdit).text() == query
    qtbot.keyClick(find("Search", QLineEdit), Qt.Key.Key_Escape)
    assert listed("Neighbours") == []


def test_typing_offers_completions_that_keys_choose(qtbot, workspace, royal, find):
    qtbot.keyClicks(find("Search", QLineEdit), "man + ki")
    popup = QApplication.activePopupWidget()
    offered = [popup.model().index(row, 0).data() for row in range(popup.model().rowCount())]
    assert offered == ["man + king", "man + kind"]
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Return):
        qtbot.keyClick(popup, key)
    assert (workspace.query, workspace.can_go_back) == ("man + kind", False)


def test_sums_and_pairs_are_answered(royal, search, listed, said):
    search("king－man＋woman")
    assert listed("Neighbours")[0] == "queen"
    assert "own words are left out" in said()
    search("king man")
    assert "The cosine of king and man is 0.71." in said()


def test_a_slip_is_one_click_from_the_right_query(workspace, royal, search, click, listed, said):
    search("king - man + wonam")
    assert "“wonam” is not among these vectors." in said()
    click("Near spellings", "king - man + woman")
    assert listed("Neighbours")[0] == "queen"


def test_only_examples_that_come_out_right_are_offered(qtbot, workspace, royal, listed, click):
    qtbot.waitUntil(lambda: bool(listed("Examples")))
    assert [each for each in listed("Examples") if "+" in each] == ["king − man + woman"]
    click("Examples", "king − man + woman")
    assert (listed("Neighbours")[0], listed("Examples")) == ("queen", [])


def test_words_are_pinned_and_a_lasso_is_listed(workspace, royal, search, find, listed, click):
    search("king")
    find("Pin").click()
    assert workspace.pinned == listed("Pinned words") == ["king"]
    workspace.set_lasso(["man", "woman"])
    click("Words in the lasso", "woman")
    assert (workspace.query, find("Pin").isChecked()) == ("woman", False)
    click("Pinned words", "king")
    find("Pin").click()
    assert workspace.pinned == []


def test_a_word_shows_its_count_vector_and_sentences_as_text(tmp_path, trained, search, said, find):
    (tmp_path / "a.txt").write_text("Tom & Jerry say 1 <2 cats.\nThe Cats sleep.\nDogs bark.\n")
    entry = trained(tmp_path / "a.txt")
    search("cats")
    assert "Count 2 · rank 1" in said()
    assert find("Vector").vector.tolist() == entry.vectors["cats"].tolist()
    assert "Tom &amp; Jerry say 1 &lt;2 " in find("Sentences").text()
    assert ">Cats</b> sleep." in find("Sentences").text()


def test_the_list_follows_training_and_the_replay(qtbot, workspace, trained, search, listed, said):
    trained()
    search(word := workspace.current.vectors.words[3])
    workspace.train()
    qtbot.waitUntil(lambda: len(workspace.entries) == 2 and not workspace.current.training)
    entry = workspace.current
    assert listed("Neighbours") == [each for each, _ in entry.vectors.neighbours(word)]
    qtbot.waitUntil(lambda: "true neighbours" in said())
    workspace.set_moment(entry.timeline.steps[0])
    at_first = [each for each, _ in workspace.shown_vectors().neighbours(word)]
    assert listed("Neighbours") == at_first != [each for each, _ in entry.vectors.neighbours(word)]


def test_large_vectors_are_asked_off_the_gui_thread(qtbot, monkeypatch, royal, search, listed):
    monkeypatch.setattr("vecstudio.ui.inspector.panel.AT_ONCE", 0)
    search("king")
    search("queen")
    assert listed("Neighbours") == []
    qtbot.waitUntil(lambda: listed("Neighbours")[:1] == ["woman"])


def test_a_small_world_is_scored_by_its_own_analogies(qtbot, trained, find):
    entry = trained("small-world-en.txt")
    qtbot.waitUntil(lambda: bool(entry.scores))
    whole = find("Scores", QTreeWidget).topLevelItem(0)
    assert float(whole.text(1)) == pytest.approx(entry.scores[whole.text(0)], abs=1e-3)
    assert float(whole.text(1)) > 0.5
    assert (whole.child(0).text(0), whole.child(0).text(2)) == ("gender", "100%")


def test_a_chosen_file_scores_the_vectors(qtbot, tmp_path, royal, command, find):
    (tmp_path / "pairs.csv").write_text("king,man,9\nking,queen,5\nking,kind,1\nking,cat,2\n")
    command("Score with a file…", tmp_path / "pairs.csv")
    qtbot.waitUntil(lambda: royal.scores == {"pairs": pytest.approx(1)})
    assert find("Scores", QTreeWidget).isVisible()
    assert find("Scores", QTreeWidget).topLevelItem(0).text(2) == "75%"


def test_vectors_and_neighbours_are_exported(qtbot, tmp_path, royal, search, command, notices):
    command("Neighbours as CSV…")
    assert "Select, pin or lasso" in notices[-1]
    search("king")
    command("Vectors…", tmp_path / "out", "word2vec binary")
    command("Neighbours as CSV…", tmp_path / "near")
    qtbot.waitUntil(lambda: {"Saved out.bin.", "Saved near.csv."} <= set(notices))
    assert load_vectors(tmp_path / "out.bin").words == royal.vectors.words
    table = list(csv.reader((tmp_path / "near.csv").read_text("utf-8-sig").splitlines()))
    assert table[:2] == [["query", "rank", "neighbour", "cosine"], ["king", "1", "man", "0.7071"]]


def test_a_run_is_copied_as_a_command_or_as_python(trained, command):
    run = trained().run
    for text, recipe in [("Copy as command", as_command), ("Copy as Python", as_python)]:
        command(text)
        assert QApplication.clipboard().text() == recipe(run)
