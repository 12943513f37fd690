"""Problems and news, shown in place above the work and never in a dialog."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QGuiApplication
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from vecstudio.ui.failures import Unexpected
from vecstudio.ui.layout import column
from vecstudio.ui.text import button, icon_button, label, tr
from vecstudio.ui.theme import theme
from vecstudio.ui.watching import watch
from vecstudio.workspace import Notice, Workspace

MOST_NOTICES = 3
LONGEST = 600  # characters
NEWS_MILLISECONDS = 12_000


class Banner(QFrame):
    def __init__(self, notice: Notice, bar: "NoticeBar") -> None:
        super().__init__()
        self.notice, text = notice, tr(notice.message)
        self.text = text if len(text) <= LONGEST else f"{text[: LONGEST - 200]} … {text[-200:]}"
        self.setProperty("role", notice.level)
        self.setProperty("notice", True)
        self.setAccessibleName(tr("Notice"))
        self.setAccessibleDescription(self.text)
        failed = notice.level == "error"
        icon = theme.icon(*(("alert-circle", "error") if failed else ("information", "accent")))
        sign = label()
        sign.setPixmap(icon.pixmap(QSize(18, 18), bar.devicePixelRatioF()))
        words = label(self.text, wrap=True)
        words.setMinimumWidth(120)
        words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        row = QHBoxLayout(self)
        row.setContentsMargins(10, 3, 4, 3)
        row.addWidget(sign)
        row.addWidget(words, 1)
        if isinstance(fault := notice.message, Unexpected):
            copy = partial(QGuiApplication.clipboard().setText, fault.details)
            row.addWidget(button(tr("Copy details"), partial(bar.dismiss, self, copy)))
        for title, act in notice.offers:
            row.addWidget(button(tr(title), partial(bar.dismiss, self, act)))
        row.addWidget(icon_button("close", tr("Dismiss"), lambda: bar.dismiss(self)))
        if not failed and not notice.offers:
            QTimer.singleShot(NEWS_MILLISECONDS, self, lambda: bar.dismiss(self))

    def replaces(self, other: "Banner") -> bool:
        """The same news is not shown twice, and an offer takes over from the last of its kind."""
        alike = self.notice.message.template == other.notice.message.template
        return self.text == other.text or (alike and bool(self.notice.offers))


class NoticeBar(QWidget):
    """The latest notices. They go when the user moves on to another file or run."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.banners: list[Banner] = []
        self._column = column(self, margins=(10, 8, 10, 4), spacing=4)
        self.setVisible(False)
        watch(workspace.told, self.add, self)
        watch(workspace.open_requested, self.clear, self)
        watch(workspace.train_requested, self.clear, self)

    def add(self, notice: Notice) -> None:
        banner = Banner(notice, self)
        for other in [each for each in self.banners if banner.replaces(each)]:
            self.dismiss(other)
        if len(self.banners) == MOST_NOTICES:
            self.dismiss(min(self.banners, key=lambda each: each.notice.lasting))
        self.banners.append(banner)
        self._column.addWidget(banner)
        self.show()
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, banner.text))

    def dismiss(self, banner: Banner, then: Callable[[], object] | None = None) -> None:
        if banner in self.banners:
            self.banners.remove(banner)
            banner.hide()
            banner.deleteLater()
            self.setVisible(bool(self.banners))
            if then:
                then()

    def clear(self) -> None:
        for banner in [each for each in self.banners if not each.notice.lasting]:
            self.dismiss(banner)
