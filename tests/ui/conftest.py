"""A real window. pytest-qt fails a test on any exception in a slot; a leaked thread does too."""

import gc
import threading
from functools import partial

import pytest
from PySide6.QtCore import QEvent, QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from vecstudio.files import bundled
from vecstudio.ui import jobs
from vecstudio.ui.theme import theme
from vecstudio.workspace import Workspace

PATIENCE = 180_000  # milliseconds: the first run after installing compiles


@pytest.fixture(autouse=True)
def tidy(qapp):
    """Collect garbage on the GUI thread only, as the app does, and let no thread outlive a test."""
    before = set(threading.enumerate())
    gc.disable()
    theme.apply("light")
    qapp.clipboard().clear()
    yield
    jobs.end_all()
    qapp.processEvents()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect(0)
    assert [each for each in set(threading.enumerate()) - before if not each.daemon] == []


@pytest.fixture
def qtbot(qtbot):
    """Wait long for everything: a limit is there to end a hang, not to judge a machine's speed."""
    qtbot.waitUntil = partial(qtbot.waitUntil, timeout=PATIENCE)
    return qtbot


@pytest.fixture
def workspace():
    return Workspace()


@pytest.fixture
def notices(workspace):
    """The text of everything that the workspace has been told."""
    told = []
    workspace.told.connect(lambda notice: told.append(str(notice.message)))
    return told


@pytest.fixture
def window(qtbot, workspace):
    """The real window over `workspace`, at 1280x720, training at full speed."""
    from vecstudio.ui.window import Window

    window = Window(workspace)
    window.trainer.pace = 0
    window.setWindowState(Qt.WindowNoState)
    window.resize(1280, 720)
    window.show()
    window.mount_panels()
    qtbot.waitExposed(window)
    yield window
    window.close()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    qtbot.waitUntil(lambda: not jobs.working())


@pytest.fixture
def find(window):
    """Return the widget with an accessible name, preferring one that is visible."""

    def find(name, kind=QWidget):
        named = [each for each in window.findChildren(kind) if each.accessibleName() == name]
        assert named, f"no widget is named {name!r}"
        return max(named, key=QWidget.isVisible)

    return find


@pytest.fixture
def drop(window):
    """Drag files onto the window. A bare name is that of a sample."""

    def drop(*paths):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(bundled("sample_corpora") / path) for path in paths])
        how = (Qt.DropAction.CopyAction, data, Qt.LeftButton, Qt.NoModifier)
        QApplication.sendEvent(window, QDragEnterEvent(QPointF(600, 300), *how))
        QApplication.sendEvent(window, QDropEvent(QPointF(600, 300), *how))

    return drop


@pytest.fixture
def settle(qtbot, window):
    """Wait until nothing is being opened, trained or saved; return the current entry."""

    def settle():
        qtbot.waitUntil(lambda: not window.busy)
        return window.workspace.current

    return settle


@pytest.fixture
def trained(drop, settle):
    """Drop files (the English classroom sample unless told) and return the finished entry."""

    def trained(*paths):
        drop(*(paths or ["classroom-en.txt"]))
        return settle()

    return trained


@pytest.fixture
def command(window):
    """Trigger a menu command, and answer its file dialog with a path and a filter."""

    def command(text, path=None, kind=None):
        def answer():
            dialog = QApplication.activeModalWidget()
            for each in dialog.nameFilters():
                if kind and each.startswith(kind):
                    dialog.selectNameFilter(each)
                    dialog.filterSelected.emit(each)
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            dialog.accept()

        if path:
            QTimer.singleShot(0, answer)
        next(each for each in window.findChildren(QAction) if each.text() == text).trigger()

    return command
