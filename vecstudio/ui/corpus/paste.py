"""Typed or pasted text as a corpus."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from vecstudio.corpus import from_text
from vecstudio.ui.corpus.dialog import Dialog
from vecstudio.ui.opener import trainable
from vecstudio.ui.text import label, tr
from vecstudio.ui.theme import theme
from vecstudio.workspace import Workspace

EDITABLE = 100_000  # characters; laying out more would stall the window


class PasteDialog(Dialog):
    """Starts with what is on the clipboard, selected, so that typing replaces it."""

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(workspace, parent, tr("Paste or type a text"), tr("Read and train"))
        self._editor = QPlainTextEdit(tabChangesFocus=True)
        self._editor.setAccessibleName(tr("Text"))
        self._editor.setPlaceholderText(tr("The cat drinks milk.\nThe dog drinks water."))
        self.body.addWidget(
            label(tr("Prose in any language, or a sentence on each line."), "muted")
        )
        self.body.addWidget(self._editor)
        QShortcut(QKeySequence("Ctrl+Return"), self).activated.connect(self.proceed)
        self.resize(theme.px(620), theme.px(420))

        copied = QApplication.clipboard().text()
        self._unshown = copied[EDITABLE:]
        self._editor.setPlainText(copied[:EDITABLE])
        self._editor.setFocus()
        if self._unshown:
            self._editor.setReadOnly(True)
            self.say(tr("This is the start of a long text. All of it will be read."))
        else:
            self._editor.selectAll()

    def proceed(self) -> None:
        text, name = self._editor.toPlainText() + self._unshown, tr("Pasted text")
        self.progress.show()
        # Too few words are refused here, while the user can still add to them.
        self.job.start(
            lambda report: trainable(from_text(text, report=report, name=name)), self.offer
        )
