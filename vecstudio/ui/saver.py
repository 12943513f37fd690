"""Saving the workspace as a project, off the GUI thread and never over someone else's work."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from vecstudio.messages import Message, UserError
from vecstudio.ui.dialogs import choose_path
from vecstudio.ui.jobs import Job
from vecstudio.ui.keeper import Keeper
from vecstudio.ui.preferences import Preferences
from vecstudio.ui.text import tr
from vecstudio.workspace import Project
from vecstudio.workspace.archive import write_archive
from vecstudio.workspace.project import SUFFIX


class Saver(QObject):
    changed = Signal()  # `path` is different

    def __init__(self, keeper: Keeper, window: QWidget) -> None:
        super().__init__(window)
        self.path: Path | None = None
        self.job = Job(self, self._fail)
        self._window, self._keeper, self._workspace = window, keeper, keeper.workspace
        self._seen: object = None  # the file as this window last read or wrote it

    def adopt(self, path: Path, project: Project) -> None:
        """Open a project. Beside other work, it is a copy that Save never writes back."""
        alone = not self._workspace.entries
        if not alone and (path.absolute(), _state(path)) == (self.path, self._seen):
            self._workspace.tell(Message("{name} is open already.", name=path.name))
            return
        project.join(self._workspace)
        if alone:
            self.belong_to(path, self._keeper.stamp())

    def belong_to(self, path: Path | None, stamp: object) -> None:
        """Note that `path` holds the workspace as it was at `stamp`."""
        self.path, self._seen = path and path.absolute(), _state(path)
        self._keeper.mark_saved(stamp)
        self.changed.emit()

    def save(self) -> None:
        self.job.wait()
        if (path := self.path) is None:
            self.save_as()
        elif _state(path) in (self._seen, None):
            self.write(path)
        else:
            self._workspace.tell(
                UserError(
                    "{name} was changed by another window or program after you opened it.",
                    name=path.name,
                ),
                (Message("Save as…"), self.save_as),
                (Message("Replace it"), lambda: self.write(path)),
            )

    def save_as(self) -> None:
        corpus = self._workspace.corpus
        name = str(self.path or Path(corpus.name if corpus else "vectors").stem + SUFFIX)
        title = tr("Save the project, with the whole text inside")
        kinds = {SUFFIX: tr("Project with the whole text inside")}
        if path := choose_path(self._window, title, name, kinds):
            self.write(path)

    def write(self, path: Path) -> None:
        def written(_: None) -> None:
            self.belong_to(path, stamp)
            Preferences().remember(path)
            self._workspace.tell(Message("Saved {name}.", name=path.name))

        self.job.wait()
        parts, stamp = Project.of(self._workspace).record(), self._keeper.stamp()
        self.job.start(lambda report: write_archive(path, parts, report), written)

    def _fail(self, error: UserError) -> None:
        self._workspace.tell(error, (Message("Save as…"), self.save_as))


def _state(path: Path | None) -> object:
    if path is None or not path.is_file():
        return None
    status = path.stat()
    return status.st_mtime_ns, status.st_size
