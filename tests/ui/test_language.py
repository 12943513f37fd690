"""The real window in Chinese, on a Chinese text: any Latin word must be a name or mathematics."""

import re
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QEvent, QLocale, Qt, QTimer
from PySide6.QtGui import QAction, QPainter, QTextDocumentFragment
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QHeaderView,
    QLabel,
    QMenu,
    QPushButton,
    QTabBar,
    QWidget,
)

from vecstudio.settings import OBJECTIVES, Settings
from vecstudio.ui import jobs
from vecstudio.ui.language import use_language
from vecstudio.ui.panels import PANELS
from vecstudio.ui.step.canvas import STAGES
from vecstudio.ui.text import tr

NAMES = re.compile(
    r"VecStudio|NNLM|CBOW|Skip-\W?gram|GloVe|NCE|ELMo|BERT|UMAP|PCA|k-means|word2vec"
    r"|Hugging Face|English"
    r"|CPU|GPU|CUDA|MPS|NVIDIA|Apple|Python|NumPy|torch|Embedding Projector|Language ·|MIT|Qt"
    r"|Word、PDF、EPUB|CSV|Unicode|UTF|GBK|Big5|Shift|JIS|EUC|Windows|Mac Roman|KOI8|Home"
    r"|softmax|tanh|log|exp|max|min|“bank”|Rose 和 rose|Baker Street"
    r"|\*?[\w-]*\.[a-z]+\b|[\w-]+/[\w-]*(?i:bert)[\w-]*"  # files and models
)
PROPERTIES = (
    *("text", "plainText", "placeholderText", "title", "windowTitle", "toolTip"),
    *("accessibleName", "accessibleDescription"),
)
ROLES = (Qt.DisplayRole, Qt.ToolTipRole)


def english(texts):
    plain = {QTextDocumentFragment.fromHtml(each).toPlainText() for each in texts if each}
    return sorted(each for each in plain if re.search("[A-Za-z]{3}", NAMES.sub(" ", each)))


def texts_of(top):
    """Everything that the widgets and commands under `top` hold for a person to read."""
    commands = [each for each in top.findChildren(QAction) if each.associatedObjects()]
    for each in [top, *top.findChildren(QWidget), *commands]:
        yield from (each.property(name) for name in PROPERTIES)
        if isinstance(each, QTabBar):
            yield from map(each.tabText, range(each.count()))
        elif isinstance(each, QComboBox):
            yield from map(each.itemText, range(each.count()))
        elif isinstance(each, QAbstractItemView) and (model := each.model()):
            yield from cells(model, headers=isinstance(each, QHeaderView))


def cells(model, *, headers):
    if headers:
        count = model.columnCount()
        found = [model.headerData(at, Qt.Horizontal, role) for at in range(count) for role in ROLES]
    else:
        places = [model.index(row, column) for row in range(20) for column in range(30)]
        found = [place.data(role) for place in places for role in ROLES]
    return [each for each in found if isinstance(each, str)]


@pytest.fixture(autouse=True)
def chinese(window):
    window.set_language("zh")
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # the English widgets go
    yield
    use_language("en")


@pytest.fixture
def look(qtbot, window, monkeypatch):
    """Wait, paint the window, and return the English in it, whether in widgets or drawn."""
    drawn, draw = [], QPainter.drawText

    def record(painter, *arguments):
        drawn.extend(each for each in arguments if isinstance(each, str))
        return draw(painter, *arguments)

    def look():
        for _ in range(3):  # one job's end starts the next
            qtbot.wait(5)
            qtbot.waitUntil(lambda: not jobs.working())
        window.grab()
        return english({*drawn, *texts_of(window)})

    monkeypatch.setattr(QPainter, "drawText", record)
    look.drawn = drawn
    return look


@pytest.fixture
def lecture(window, workspace, trained, settle):
    """Two runs on a Chinese text, with a word selected."""
    trained("classroom-zh.txt")
    workspace.train(Settings(model="skipgram", objective="hierarchical", epochs=2))
    settle()
    workspace.select("小猫")


def test_every_tab_menu_and_notice_is_in_chinese(window, workspace, request, command, look):
    assert look() == []
    request.getfixturevalue("lecture")
    for panel in PANELS:
        if panel.place in ("centre", "right"):
            window.desk.show_panel(panel.key)
            assert look() == [], panel.key
    window.desk.show_panel("compare")
    for each in window.desk.panels["compare"].findChildren(QPushButton):
        if each.isCheckable():
            each.click()
            assert look() == [], each.text()
    window.desk.show_panel("inspector")
    for query in ("小猫 - 小狗 + 男孩", "小猫 小狗", "小象"):
        workspace.select(query)
        assert look() == [], query
    for menu in window.findChildren(QMenu):
        menu.aboutToShow.emit()
    for text in ("About VecStudio", "Remove this run", "Take the first lesson"):
        command(tr(text))
        assert look() == [], text


def test_every_drawing_of_a_step_is_in_chinese_and_large_enough(qtbot, window, lecture, look):
    window.desk.show_panel("step")
    panel = window.desk.panels["step"]
    models = ["nnlm", "cbow", "skipgram", "cbow", "skipgram", "glove"]
    for model, objective in zip(models, [*OBJECTIVES, "negative"], strict=True):
        window.workspace.set_settings(Settings(model=model, objective=objective))
        qtbot.keyClick(panel.canvas, Qt.Key_Home)
        qtbot.waitUntil(lambda: not panel.busy)
        assert panel.driver.step.settings.model == model
        for stage in range(STAGES):
            panel.canvas.grab()
            assert english(texts_of(panel)) == []
            assert panel.canvas.scale > 0.85, (model, stage)
            qtbot.keyClick(panel.canvas, Qt.Key_Right)
    assert look() == []
    assert {"独热", "估计值", "更新前"} <= set(look.drawn)


def test_our_own_dialogs_are_in_chinese(window, lecture, command, look):
    for text in ("Paste text…", "Words as read…"):
        command(tr(text))
        assert look() == [], text
    command(tr("Real texts and tests…"))
    dialogs = [each for each in window.findChildren(QDialog) if each.isVisible()]
    assert len(dialogs) == 3
    works = [each for each in dialogs if each.windowTitle() == tr("Real texts and tests")]
    labels = [each.text() for each in works[0].findChildren(QLabel)]
    assert english(each for each in labels if not each.startswith("来源")) == []
    assert english(cells(works[0].findChild(QHeaderView).model(), headers=True)) == []


@pytest.mark.parametrize("text", ["Open…", "Open a folder…", "Save project as…", "Vectors…"])
def test_qts_file_dialogs_are_in_chinese(trained, command, text):
    trained("classroom-zh.txt")
    found = []

    def read():
        dialog = QApplication.activeModalWidget()
        parts = [*dialog.findChildren(QLabel), *dialog.findChildren(QPushButton)]
        found.extend([dialog.windowTitle(), *dialog.nameFilters(), *(p.text() for p in parts)])
        dialog.reject()

    QTimer.singleShot(0, read)
    command(tr(text))
    assert "取消" in found
    assert english(found) == []


@pytest.mark.parametrize("text", ["Map as a picture…", "Curves as a picture…"])
def test_a_saved_figure_is_in_chinese(qtbot, window, lecture, command, tmp_path, text):
    path = tmp_path / "figure.svg"
    qtbot.waitUntil(lambda: window.desk.panels["map"].view.scene is not None)
    command(tr(text), path)
    qtbot.waitUntil(path.exists)
    written = ["".join(each.itertext()) for each in ElementTree.parse(path).findall(".//{*}text")]
    assert any("层次 softmax" in each for each in written)
    assert english(written) == []


def test_switching_back_restores_english_but_not_over_a_users_name(
    window, workspace, lecture, find
):
    workspace.rename(workspace.entries[0], "第一次")
    window.set_language("en")
    names = [entry.name for entry in workspace.entries]
    assert names == ["第一次", "Skip-gram · Hierarchical softmax"]
    for name in ("Map", "Loss", "Neighbours", "Search", "Model", "Objective", "Train"):
        assert find(name)


@pytest.mark.parametrize(("system", "train"), [("zh_CN", "训练"), ("fr_FR", "Train")])
def test_the_language_follows_the_system(monkeypatch, system, train):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    use_language("system")
    assert tr("Train") == train
