"""The main window. It owns what outlives a change of language: training, opening and saving."""

import re
from collections import deque
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QMimeData, Qt, QTimer, Signal
from PySide6.QtGui import (
    QAction,
    QCloseEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDropEvent,
    QGuiApplication,
    QIcon,
)
from PySide6.QtWidgets import QMainWindow, QMessageBox, QSplitter, QWidget

from vecstudio.files import bundled
from vecstudio.ui.desk import Desk
from vecstudio.ui.exporting import finish_exports
from vecstudio.ui.keeper import Keeper
from vecstudio.ui.language import LANGUAGES, use_language
from vecstudio.ui.menus import Menus
from vecstudio.ui.opener import Opener
from vecstudio.ui.panels import PANELS, Panel
from vecstudio.ui.preferences import Preferences
from vecstudio.ui.saver import Saver
from vecstudio.ui.status import StatusLine
from vecstudio.ui.text import label, tr
from vecstudio.ui.theme import SCHEMES, theme
from vecstudio.ui.trainer import PACES, Trainer
from vecstudio.ui.watching import watch
from vecstudio.workspace import Workspace

Answer = QMessageBox.StandardButton


class Window(QMainWindow):
    painted = Signal()  # for the first time
    ready = Signal()  # every panel is mounted

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.workspace = workspace
        self.preferences = Preferences()
        self.scheme = self.preferences.choice("theme", SCHEMES, "system")
        self.language = self.preferences.choice("language", LANGUAGES, "system")
        self.trainer = Trainer(workspace, self)
        self.trainer.pace = self.preferences.choice("pace", PACES, self.trainer.pace)
        self.keeper = Keeper(workspace, self)
        self.saver = Saver(self.keeper, self)
        self.opener = Opener(self.trainer, self.saver, self)
        self._unmounted: deque[Panel] = deque()
        self._fresh = True
        self._target = label(role="target")
        self._target.setParent(self)
        self._target.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._target.hide()

        self._restyle()
        self._build()
        self.setWindowIcon(QIcon(str(bundled("resources") / "icons" / "vecstudio.svg")))
        if not self.restoreGeometry(self._remembered("geometry")):
            self.resize(1440, 880)
            if not self.screen().availableGeometry().contains(self.rect().adjusted(0, 0, 40, 60)):
                self.resize(self.screen().availableSize())
                self.setWindowState(Qt.WindowState.WindowMaximized)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._restyle)
        watch(workspace.presenting_changed, self._restyle, self)
        watch(workspace.corpus_changed, self._retitle, self)
        self.keeper.changed.connect(self._retitle)
        self.painted.connect(self._mount_soon, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        """Whether anything is being opened, trained or saved."""
        return any(
            (self.opener.job.busy, self.trainer.active, self.saver.job.busy, self.keeper.busy)
        )

    def mount_panels(self) -> None:
        """Mount at once the panels that would otherwise come one by one."""
        while self._unmounted:
            self._mount_next()

    def start_afresh(self) -> None:
        """Empty the window. Unsaved runs stay on offer in the File menu."""
        if self._secure_work():
            self.keeper.close()
            self.desk.setFocus()  # or it passes to a model's button, which then looks chosen
            self.workspace.clear()
            self.keeper.reopen()
            self.desk.notices.clear()
            self.saver.belong_to(None, self.keeper.stamp())

    def toggle_presenting(self) -> None:
        self.workspace.set_presenting(not self.workspace.presenting)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def set_scheme(self, scheme: str) -> None:
        self.scheme = scheme
        self.preferences.setValue("theme", scheme)
        self._restyle()

    def set_language(self, language: str) -> None:
        self.language = language
        self.preferences.setValue("language", language)
        self._remember_layout()
        tab = self.desk.tabs.currentIndex()
        notices = [banner.notice for banner in self.desk.notices.banners]
        for old in (self.desk, self.menuBar(), self.statusBar()):
            old.hide()
            old.deleteLater()
        titles = {entry: entry.run.settings.title for entry in self.workspace.entries if entry.run}
        given = {entry: re.escape(tr(title)) for entry, title in titles.items()}
        self._build()
        for entry, title in titles.items():  # a name that the user chose is left alone
            if match := re.fullmatch(rf"{given[entry]}( \(\d+\))?", entry.name):
                self.workspace.rename(entry, tr(title) + (match[1] or ""))
        self.mount_panels()
        self.desk.tabs.setCurrentIndex(tab)
        for notice in notices:
            self.desk.notices.add(notice)

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() == QEvent.Type.Paint and self._fresh:
            self._fresh = False
            self.painted.emit()
        return handled

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _paths(event.mimeData()):
            # Accepting a move would let the file manager delete the original.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self._target.setText(tr("Drop to open"))
            self._target.setGeometry(self.desk.geometry().adjusted(12, 12, -12, -12))
            self._target.raise_()
            self._target.show()

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._target.hide()

    def dropEvent(self, event: QDropEvent) -> None:
        self._target.hide()
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.workspace.open(_paths(event.mimeData()))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not (finish_exports() and self._secure_work()):
            event.ignore()
            return
        self._unmounted.clear()
        self._remember_layout()
        self.preferences.setValue("geometry", self.saveGeometry())
        self.preferences.setValue("pace", self.trainer.pace)
        self.preferences.sync()
        self.keeper.close()

    def _secure_work(self) -> bool:
        """End what is under way and keep the runs. Ask only if they cannot be kept."""
        self.opener.job.cancel()
        self.trainer.stop_and_wait()
        self.saver.job.wait()
        if self.keeper.flush():
            return True
        answer = QMessageBox.warning(
            self,
            "VecStudio",
            tr("Your runs could not be kept automatically. Save them as a project?"),
            Answer.Save | Answer.Discard | Answer.Cancel,
        )
        if answer == Answer.Save:
            self.saver.save_as()
            self.saver.job.wait()
        return answer == Answer.Discard or not self.keeper.unsaved

    def _build(self) -> None:
        use_language(self.language)
        self.desk = Desk(self.trainer, self.keeper, self.opener.browse)
        self._menus = Menus(self)
        self.setCentralWidget(self.desk)
        self.setMenuBar(self._menus)
        self.setStatusBar(StatusLine(self.trainer, self.opener, self.saver.job))
        self.desk.restoreState(self._remembered("columns"))
        self.desk.setFocus()
        self._unmounted = deque(PANELS)
        self._retitle()

    def _mount_soon(self) -> None:
        if self._unmounted:
            QTimer.singleShot(0, self, self._mount_soon)
            self._mount_next()

    def _mount_next(self) -> None:
        panel = self._unmounted.popleft()
        self.desk.mount(panel)
        widget = self.desk.panels[panel.key]
        self._menus.gather(dict.fromkeys([*widget.actions(), *widget.findChildren(QAction)]))
        if not self._unmounted:
            self.desk.upper_and_curves.restoreState(self._remembered("rows"))
            for field in self.desk.findChildren(QWidget):
                field.setAcceptDrops(False)  # or a text field would take a file's name as typing
            self.desk.welcome.recall()
            self.ready.emit()

    def _restyle(self) -> None:
        theme.apply(self.scheme, presenting=self.workspace.presenting)

    def _retitle(self) -> None:
        subject = self.saver.path or self.workspace.corpus
        name = subject.name.replace("[*]", "[*][*]") if subject else ""
        self.setWindowTitle(f"{name}[*] — VecStudio" if name else "VecStudio[*]")
        self.setWindowModified(self.keeper.altered if self.saver.path else self.keeper.unsaved)

    def _remember_layout(self) -> None:
        splitters: dict[str, QSplitter] = {"columns": self.desk, "rows": self.desk.upper_and_curves}
        for key, splitter in splitters.items():
            if splitter.isVisible() and not self.workspace.presenting:
                self.preferences.setValue(key, splitter.saveState())

    def _remembered(self, key: str) -> QByteArray:
        state = self.preferences.value(key)
        return state if isinstance(state, QByteArray) else QByteArray()


def _paths(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
