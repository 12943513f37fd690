import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel

from vecstudio.corpus.catalogue import catalogue
from vecstudio.ui import jobs


@pytest.fixture
def panel(window):
    return window.desk.panels["corpus"]


@pytest.fixture
def dialog(window, find):
    """Press a button and return the dialog that it opens."""

    def dialog(name):
        find(name, QAbstractButton).click()
        [opened] = [each for each in window.findChildren(QDialog) if each.isVisible()]
        assert not opened.isModal()
        return opened

    return dialog


@pytest.fixture
def book(site, monkeypatch):
    """The catalogue's only item, which `site` serves."""
    item = replace(catalogue()[1], url=site.url + "/book")
    monkeypatch.setattr("vecstudio.ui.corpus.catalogue.catalogue", lambda: [item])
    return item


def shown(widget):
    return [each.text() for each in widget.findChildren(QLabel) if each.isVisible()]


def test_the_panel_sums_up_the_text_and_follows_the_minimum_count(trained, panel, workspace):
    trained()
    assert {"classroom-en.txt", "50 words · 14 kept"} <= set(shown(panel))
    assert any(text.startswith("Commonest: the, ") for text in shown(panel))
    workspace.set_settings(replace(workspace.settings, min_count=4))
    assert "50 words · 5 kept" in shown(panel)


def test_a_small_text_is_offered_a_larger_one_in_its_language(trained, panel, dialog, find):
    trained("classroom-zh.txt")
    assert any("good neighbours" in text for text in shown(panel))
    dialog("Get a larger text…")
    assert find("Catalogue").currentItem().text(2) == "Chinese text"


def test_the_preview_follows_the_choices_and_applies_them(qtbot, trained, dialog, find, settle):
    trained()
    preview = dialog("Words as read")
    assert find("First sentences").toPlainText().split()[:3] == ["the", "cat", "drinks"]
    find("Keep capital letters").click()
    qtbot.keyClicks(find("Stop words"), "the")
    qtbot.waitUntil(lambda: find("Commonest words").topLevelItem(0).text(0).lower() != "the")
    preview.go.click()
    corpus = settle().corpus
    assert corpus.sentence_words(0) == ["cat", "drinks", "milk"] and corpus.reading.keep_case


def test_a_damaged_file_is_read_once_its_encoding_is_chosen(
    qtbot, tmp_path, trained, dialog, find, settle
):
    half = "我们今天下午在图书馆里学习，然后一起回到宿舍休息。\n".encode("gbk") * 9
    (tmp_path / "torn.txt").write_bytes(half + b"\xff" + half)
    assert trained(tmp_path / "torn.txt") is None
    preview = dialog("Choose the encoding…")
    qtbot.waitUntil(lambda: "is unclear" in preview.news.text() and not preview.go.isEnabled())
    find("Encoding").setCurrentText("Simplified Chinese (GBK)")
    qtbot.waitUntil(lambda: "图书馆" in find("First sentences").toPlainText())
    preview.go.click()
    assert "图书馆" in settle().vectors


def test_skipped_files_are_listed(tmp_path, trained, dialog, find):
    (tmp_path / "good.txt").write_text("the cat drinks milk")
    (tmp_path / "blank.txt").touch()
    trained(tmp_path)
    dialog("Some text was left out…")
    assert "blank.txt has no words" in find("Left out").toPlainText()


def test_pasted_text_trains_and_can_be_split_again_with_markup_left_as_text(
    qtbot, dialog, find, settle, workspace
):
    QApplication.clipboard().setText("one")
    paste = dialog("Paste text…")
    paste.go.click()
    qtbot.waitUntil(lambda: "too few words" in paste.news.text())
    qtbot.keyClicks(find("Text"), "<b>cats</b> drink milk")
    paste.go.click()
    qtbot.waitUntil(lambda: workspace.corpus is not None)
    assert settle().corpus.sentence_words(0) == ["b", "cats", "b", "drink", "milk"]

    preview = dialog("Words as read")
    assert not find("Encoding").isEnabled()
    find("Split").setCurrentText("At spaces only")
    qtbot.waitUntil(lambda: "<b>cats</b>" in find("First sentences").toPlainText())
    preview.go.click()
    qtbot.waitUntil(lambda: "<b>cats</b>" in workspace.corpus.words)
    assert "<b>cats</b>" in settle().vectors


def test_a_failed_download_says_what_to_fetch_and_the_next_try_trains(
    qtbot, site, book, dialog, settle, workspace
):
    shelf = dialog("Real texts and tests…")
    assert "Public domain" in shelf.news.text() and site.asked == []
    shelf.go.click()
    qtbot.waitUntil(lambda: book.url in shelf.news.text())
    site.pages["/book"] = b"The tide came in. The tide went out."
    shelf.go.click()
    qtbot.waitUntil(lambda: workspace.corpus is not None)
    assert settle().corpus.name == book.file


def test_a_download_shows_its_progress_and_escape_cancels_it(
    qtbot, site, book, dialog, workspace, request
):
    cancelled = threading.Event()
    request.addfinalizer(cancelled.set)

    def halting(handler):
        handler.begin(20)
        handler.wfile.write(b"the first ")
        cancelled.wait()
        handler.wfile.write(b"and second")

    site.pages["/book"] = halting
    shelf = dialog("Real texts and tests…")
    shelf.go.click()
    qtbot.waitUntil(lambda: shelf.progress.isVisible() and shelf.progress.value() == 500)
    qtbot.keyClick(shelf, Qt.Key.Key_Escape)
    cancelled.set()
    qtbot.waitUntil(lambda: not jobs.working())
    assert workspace.corpus is None and not book.path.exists()
