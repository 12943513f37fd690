"""Sees that every entry gets its maps, one at a time and the one in view first."""

import time
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from vecstudio.maps import Map, MapSettings, Task, umap_process
from vecstudio.messages import UserError
from vecstudio.ui.jobs import Job
from vecstudio.ui.watching import watch
from vecstudio.workspace import Entry, Workspace

REST = 1.5  # after a map, training has the cores to itself for this many times as long
LOADING_POLL_MS = 150


class Mapper(QObject):
    changed = Signal()  # it began or ended a map, or UMAP became ready

    def __init__(self, workspace: Workspace, owner: QObject) -> None:
        super().__init__(owner)
        self.workspace = workspace
        self.entry: Entry | None = None
        self.task: Task | None = None
        self.loading = True  # whether PCA has to stand in for UMAP
        self.failed: Entry | None = None  # whose map was the last tried, if that went wrong
        self._job = Job(self, self._fail)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._next)
        self._timer.start(0)
        watch(workspace.vectors_changed, self._wake, self)
        watch(workspace.ended, self._hurry, self)
        watch(workspace.current_changed, self._hurry, self)
        watch(workspace.entries_changed, self._hurry, self)

    @property
    def idle(self) -> bool:
        return not (self._job.busy or self._timer.isActive())

    def choose(self, entry: Entry, settings: MapSettings) -> None:
        """Have an entry mapped in another way."""
        if settings != entry.timeline.settings:
            entry.timeline.settings = settings
            if entry is self.entry:
                self._job.cancel()
            self._hurry()
            self.workspace.mapped.emit(entry)

    def _wake(self) -> None:
        if not self._timer.isActive():
            self._timer.start(0)

    def _hurry(self) -> None:
        """Drop work that nobody is waiting to see, for the sake of what they are."""
        urgent = self._most_urgent()
        if self.entry not in self.workspace.entries or (
            urgent and urgent[0] is self.workspace.current is not self.entry
        ):
            self._job.cancel()
        self._timer.start(0)

    def _most_urgent(self) -> tuple[Entry, Task] | None:
        current, entries = self.workspace.current, self.workspace.entries
        training = any(entry.training for entry in entries)
        wanted = [
            (entry, task)
            for entry in entries
            if (task := entry.timeline.next_task(entry.vectors, entry.training, not self.loading))
            and (entry is current or not training)
        ]
        return min(
            wanted,
            key=lambda each: (each[1].step != each[0].step, each[0] is not current),
            default=None,
        )

    def _next(self) -> None:
        if self._job.busy:
            return
        self.loading, self.failed = umap_process().loading, None
        self.entry, self.task = self._most_urgent() or (None, None)
        if self.entry and self.task:
            self._job.start(
                self.task.run, partial(self._keep, self.entry, self.task, time.monotonic())
            )
        elif self.loading:
            self._timer.start(LOADING_POLL_MS)
        self.changed.emit()

    def _keep(self, entry: Entry, task: Task, started: float, made: Map) -> None:
        entry.timeline.keep(task, made)
        self.entry = self.task = None
        training = any(each.training for each in self.workspace.entries)
        self._timer.start(
            int(1000 * min(3, REST * (time.monotonic() - started))) if training else 0
        )
        self.workspace.mapped.emit(entry)

    def _fail(self, error: UserError) -> None:
        entry, self.entry, self.task = self.entry, None, None
        self.failed = entry
        self.workspace.tell(error)
        if entry:
            self.choose(entry, MapSettings(method="pca"))
        self.changed.emit()
