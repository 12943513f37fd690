"""A lesson's page, with buttons to turn it."""

from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path
from weakref import WeakKeyDictionary

from PySide6.QtCore import QLocale, Qt, QTimer
from PySide6.QtWidgets import QProgressBar, QTextBrowser, QWidget

from vecstudio.explain import Lesson, bundled_lessons, read_lesson
from vecstudio.messages import UserError
from vecstudio.settings import Settings
from vecstudio.ui.dialogs import choose_file
from vecstudio.ui.layout import column, paragraph, row
from vecstudio.ui.lessons.player import Player
from vecstudio.ui.text import action, button, icon_button, label, tooltip, tr
from vecstudio.ui.theme import theme
from vecstudio.ui.watching import watch
from vecstudio.workspace import Workspace

MARGIN = 12  # pixels under a page's last line, which are not worth scrolling to


@dataclass
class Bookmark:
    path: Path
    lesson: Lesson
    settings: Settings  # the user's own, which the lesson's stand in for
    number: int = 0


# Changing the language builds the panel anew, and the lesson carries on.
_bookmarks: WeakKeyDictionary[Workspace, Bookmark] = WeakKeyDictionary()


class LessonPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(accessibleName=tr("Lesson"))
        self._workspace = workspace
        self.player = Player(workspace, self)
        self._course = bundled_lessons("zh" if QLocale().name().startswith("zh") else "en")
        self._title, self._heading = paragraph("heading"), paragraph("title")
        self._progress, self._place = QProgressBar(textVisible=False), label(role="small")
        self._progress.setAccessibleName(tr("Progress through the lesson"))
        self.page = QTextBrowser(openLinks=False)
        self.page.setAccessibleName(tr("Lesson text"))
        self.page.document().setDocumentMargin(0)
        self.page.document().setIndentWidth(18)
        self._back = button(tr("Previous"), partial(self.turn, -1))
        self._next = button(tr("Next"), partial(self.turn, 1), "primary")
        for each, key in ((self._back, "F7"), (self._next, "F8")):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys to the diagram
            each.setToolTip(tooltip(key))
        top = row(self._title, icon_button("close", tr("Close the lesson"), self.end))
        bottom = row(self._place, self._back, self._next)
        parts = top, self._progress, self._heading, self.page, bottom
        column(self, *parts, margins=(14, 8, 12, 10), spacing=8)

        self._add_commands()
        theme.changed.connect(self._show)
        watch(workspace.lesson_requested, self.open, self)
        watch(workspace.corpus_changed, self._yield_to_text, self)
        QTimer.singleShot(0, self, self._carry_on)

    @property
    def bookmark(self) -> Bookmark | None:
        return _bookmarks.get(self._workspace)

    def _add_commands(self) -> None:
        request = self._workspace.lesson_requested.emit
        for number, path in enumerate(self._course, 1):
            action(self, "lessons", f"{number}. {read_lesson(path).title}", partial(request, path))
        action(self, "lessons", "", self.update).setSeparator(True)
        action(self, "lessons", tr("Open a lesson file…"), self._browse)
        self._while_open = [
            # Page Down and Page Up are what a presenter's clicker sends.
            action(self, "lessons", tr("Go on"), partial(self._click, 1), "PgDown"),
            action(self, "lessons", tr("Go back"), partial(self._click, -1), "PgUp"),
            action(self, "lessons", tr("Next page"), partial(self.turn, 1), "F8"),
            action(self, "lessons", tr("Previous page"), partial(self.turn, -1), "F7"),
            action(self, "lessons", tr("Close the lesson"), self.end),
        ]
        start = action(self, "", tr("Take the first lesson"), partial(request, self._course[0]))
        start.setProperty("welcome", True)

    def open(self, path: Path, number: int = 0) -> None:
        """Show a page of a lesson. -1 is the end of its last page."""
        try:
            lesson = read_lesson(path)
        except UserError as error:
            self._workspace.tell(error)
            return
        own = self.bookmark.settings if self.bookmark else self._workspace.settings
        _bookmarks[self._workspace] = Bookmark(path, lesson, own, number % len(lesson.pages))
        self.player.stop()
        self.turn(0, from_end=number < 0)

    def turn(self, by: int, *, from_end: bool = False) -> None:
        """Go on or back. Past either end of a bundled lesson comes the one beside it."""
        if (mark := self.bookmark) is None:
            return
        if 0 <= mark.number + by < len(mark.lesson.pages):
            mark.number += by
            self._show()
            self.player.play(mark.lesson.pages[mark.number], from_end=from_end)
        elif beside := self._beside(mark, by):
            self.open(beside, 0 if by > 0 else -1)
        elif by > 0:
            self.end()

    def end(self) -> None:
        self.player.stop()
        self._give_back_settings()
        _bookmarks.pop(self._workspace, None)
        self._show()

    def _click(self, by: int) -> None:
        """Go through the page's stages, then any text that is out of sight, then turn it."""
        mark, bar = self.bookmark, self.page.verticalScrollBar()
        if mark is None or self.player.job.busy:
            return
        if self.player.move(mark.lesson.pages[mark.number], by):
            return
        if (bar.maximum() - bar.value() if by > 0 else bar.value()) > theme.px(MARGIN):
            bar.setValue(bar.value() + by * bar.pageStep() * 3 // 4)
        elif mark.number + by < len(mark.lesson.pages) or self._beside(mark, by):
            self.turn(by, from_end=by < 0)

    def _beside(self, mark: Bookmark, by: int) -> Path | None:
        return dict(pairwise(self._course[::by])).get(mark.path)

    def _browse(self) -> None:
        if path := choose_file(self, tr("Open a lesson"), tr("Lessons (*.md)")):
            self._workspace.lesson_requested.emit(path)

    def _carry_on(self) -> None:
        if (mark := self.bookmark) and self.isHidden():
            translated = self._course[0].with_name(mark.path.name)
            if mark.path.parent.parent == translated.parent.parent:
                self.open(translated, mark.number)
        self._show()

    def _yield_to_text(self) -> None:
        """A text of the user's own must not be trained with a lesson's toy settings."""
        if self._workspace.corpus is None:  # the window has been emptied
            self.end()
        elif not self.player.owns(self._workspace.corpus):
            self._give_back_settings()

    def _give_back_settings(self) -> None:
        mark = self.bookmark
        if mark and self._workspace.settings in [page.settings for page in mark.lesson.pages]:
            self._workspace.set_settings(mark.settings)

    def _show(self) -> None:
        mark = self.bookmark
        self.setVisible(mark is not None)
        for command in self._while_open:
            command.setEnabled(mark is not None)
        if mark is None:
            return
        page, pages = mark.lesson.pages[mark.number], len(mark.lesson.pages)
        self.setMinimumWidth(theme.px(260))
        self._title.setText(mark.lesson.title)
        self._heading.setText(page.heading)
        self._progress.setRange(0, pages)
        self._progress.setValue(mark.number + 1)
        self._place.setText(tr("{page} of {pages}", page=mark.number + 1, pages=pages))
        self._back.setEnabled(mark.number > 0 or self._beside(mark, -1) is not None)
        last = tr("Next lesson") if self._beside(mark, 1) else tr("Finish")
        self._next.setText(tr("Next") if mark.number + 1 < pages else last)
        self._next.setAccessibleName(self._next.text())
        self.page.setStyleSheet(f"QTextBrowser {{ font-size: {theme.px(14)}px; }}")
        self.page.document().setDefaultStyleSheet(
            f"p, li {{ line-height: 112%; }} code {{ color: {theme.colours.accent}; }}"
            f"p {{ margin: 0 0 9px 0; }} td, th {{ padding: 2px 10px 2px 0; text-align: left; }}"
        )
        self.page.setHtml(page.html)
