"""Trains the runs that the workspace asks for, one after another, on a QThread."""

from collections import deque
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from vecstudio.corpus import Corpus
from vecstudio.messages import Message
from vecstudio.settings import Settings
from vecstudio.ui.jobs import Job
from vecstudio.ui.text import tr
from vecstudio.ui.watching import watch
from vecstudio.workspace import Entry, Workspace
from vecstudio.workspace.pacing import PacedRun

PACES = {
    0: Message("Full speed"),
    3: Message("Over 3 seconds"),
    15: Message("Over 15 seconds"),
    60: Message("Over a minute"),
}


class Trainer(QObject):
    changed = Signal()  # it started, advanced, paused, ended or changed its pace

    def __init__(self, workspace: Workspace, owner: QObject) -> None:
        super().__init__(owner)
        self.workspace = workspace
        self.pace = 3
        self.queue: deque[PacedRun] = deque()
        self.active: PacedRun | None = None
        self.entry: Entry | None = None  # the active run's, once it has really begun
        self._leading = True  # a queue shows each new run until the user looks at another
        self._job = Job(self, workspace.tell)
        self._job.progressed.connect(self._follow)
        self._job.busy_changed.connect(self._end)
        watch(workspace.train_requested, self._enqueue, self)
        watch(workspace.train_withdrawn, self._withdraw, self)
        watch(workspace.entries_changed, self._stop_if_removed, self)

    @property
    def paused(self) -> bool:
        return self.active is not None and self.active.paused

    def set_pace(self, seconds: int) -> None:
        self.pace = seconds
        if self.active:
            self.active.pace = seconds
        for waiting in self.queue:
            if waiting.pace:  # several queued together stay at full speed
                waiting.pace = seconds
        self.changed.emit()

    def toggle_pause(self) -> None:
        if self.active:
            self.active.paused = not self.active.paused
            self.changed.emit()

    def stop(self) -> None:
        """End the run, which keeps its vectors, and forget those that wait."""
        self.queue.clear()
        if self.active and self.active.first:
            self._leading = False
            self.active.stopped = True
            self._follow()
        else:  # there is nothing to keep yet, and no need to wait for torch to load
            self.active = None
            self._job.cancel()
            self.changed.emit()

    def stop_and_wait(self) -> None:
        self.stop()
        self._job.wait()

    def _enqueue(self, queue: list[Settings], sweep: bool) -> None:
        if corpus := self.workspace.corpus:
            pace = self.pace if len(queue) == 1 else 0
            for each in queue:
                own = replace(self.workspace.settings, model=each.model, objective=each.objective)
                self.queue.append(PacedRun(corpus, each, pace, own if sweep else None))
            if self.active is None:
                self._start(leading=True)
            elif self.active.paused:
                self.active.stopped = True
            self.changed.emit()

    def _withdraw(self, corpus: Corpus, settings: Settings) -> None:
        def wanted(run: PacedRun) -> bool:
            return (run.corpus, run.settings) != (corpus, settings)

        self.queue = deque(filter(wanted, self.queue))
        if self.active and self.entry is None and not wanted(self.active):
            self.active = None
            self._job.cancel()
            if self.queue:
                self._start(leading=True)
        self.changed.emit()

    def _start(self, *, leading: bool) -> None:
        self.active, self._leading = self.queue.popleft(), leading
        self._job.start(self.active.play, lambda _: None)

    def _follow(self) -> None:
        active, workspace = self.active, self.workspace
        if active and active.first and (latest := active.latest):
            if self.entry is None:
                run, vectors, step = active.first
                self.entry = Entry(tr(run.settings.title), vectors, run, step=step, training=True)
                self.entry.timeline.add(step, vectors)
                workspace.add(self.entry, show=self._leading or workspace.current is None)
            if latest.step != self.entry.step:
                workspace.advance(self.entry, latest.vectors, latest.step)
            workspace.progressed.emit(self.entry)
        self.changed.emit()

    def _end(self, busy: bool) -> None:
        """Close the books on a run, however it ended, and start the next."""
        if busy or (active := self.active) is None:
            return
        self._follow()
        entry, self.entry, self.active = self.entry, None, None
        if entry:
            entry.training = False
            self.workspace.ended.emit(entry)
        if active.failure:
            self.workspace.tell(active.failure)
        elif entry and entry.run:
            for note in entry.run.notes:
                self.workspace.tell(note)
        if self.queue and self.active is None:
            watched = entry is self.workspace.current if entry else self._leading
            self._start(leading=watched or active.stopped or self.queue[0].pace > 0)
        self.changed.emit()

    def _stop_if_removed(self) -> None:
        if self.active and self.entry and self.entry not in self.workspace.entries:
            self.active.stopped = True
