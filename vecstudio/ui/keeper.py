"""Keeps unsaved runs on the disk as they finish, and offers back what earlier windows left."""

from dataclasses import replace

from PySide6.QtCore import QLocale, QObject, QTimer, Signal

from vecstudio.messages import Message, UserError
from vecstudio.ui.jobs import Job
from vecstudio.ui.text import tr
from vecstudio.ui.watching import watch
from vecstudio.workspace import Project, Workspace
from vecstudio.workspace.kept import Session, Store, earlier_sessions

QUIET_MILLISECONDS = 2000  # maps arrive in bursts, and are kept together


def describe(session: Session) -> str:
    return tr(
        "Unsaved runs on {texts} ({runs}) · {when}",
        texts=", ".join(session.texts),
        runs=session.runs,
        when=QLocale().toString(session.when, QLocale.FormatType.ShortFormat),  # type: ignore[call-overload]
    )


class Keeper(QObject):
    changed = Signal()  # `unsaved` may be different

    def __init__(self, workspace: Workspace, owner: QObject) -> None:
        super().__init__(owner)
        self.workspace = workspace
        self.failure: UserError | None = None
        self._store: Store | None = Store()
        self._saved = self.stamp()
        self._restored: list[Session] = []
        self._again = False
        self._writing = Job(self, self._fail)
        self._loading = Job(self, workspace.tell)
        self._soon = QTimer(self, singleShot=True, interval=QUIET_MILLISECONDS)
        self._soon.timeout.connect(self._keep)
        watch(workspace.ended, self._keep, self)
        for signal in (workspace.mapped, workspace.entries_changed, workspace.pinned_changed):
            watch(signal, self._keep_soon, self)

    @property
    def busy(self) -> bool:
        return self._writing.busy or self._loading.busy

    @property
    def unsaved(self) -> bool:
        """Whether there are runs, and no project file holds them as they are now."""
        return any(each.run for each in self.workspace.entries) and self.altered

    @property
    def altered(self) -> bool:
        return self.stamp() != self._saved

    def stamp(self) -> object:
        return [entry.stamp for entry in self.workspace.entries], list(self.workspace.pinned)

    def mark_saved(self, stamp: object) -> None:
        self._saved = stamp
        self._keep_soon()

    def offer_back(self) -> None:
        """Say so if a window crashed with unsaved runs."""
        crashed = [session for session in earlier_sessions() if session.crashed]
        for session in crashed:
            session.acknowledge()
        if crashed:
            self.workspace.tell(
                Message(
                    "VecStudio ended suddenly, but it had kept your work. {work}",
                    work=describe(crashed[0]),
                ),
                (Message("Restore"), lambda: self.restore(crashed[0])),
                lasting=True,
            )

    def restore(self, session: Session) -> None:
        def join(project: Project) -> None:
            if session.folder not in [each.folder for each in self._restored]:
                project.join(self.workspace)
                self._restored.append(session)
                self._keep()

        self._loading.start(session.load, join)

    def flush(self) -> bool:
        """Keep everything now, and say whether that worked."""
        self._loading.cancel()
        self._keep()
        while self._writing.busy:
            self._writing.wait()
        return self._store is None or self.failure is None or not self.unsaved

    def close(self) -> None:
        """Leave what is kept to later windows, and keep no more."""
        if self._store:
            self._store.close(discard=not self.unsaved)
        self._store = None

    def reopen(self) -> None:
        self._store, self.failure = Store(), None

    def _keep_soon(self) -> None:
        if not self._soon.isActive():
            self._soon.start()
        self.changed.emit()

    def _keep(self) -> None:
        self._soon.stop()
        self.changed.emit()
        self._again = self._writing.busy
        if self._again or self._store is None:
            return
        finished = [each for each in self.workspace.entries if each.run and not each.training]
        project = replace(Project.of(self.workspace), entries=finished, corpus=None)
        write = self._store.plan(project if self.unsaved else Project([]))
        restored = list(self._restored)
        self._writing.start(lambda _: write(), lambda _: self._kept(restored))

    def _kept(self, restored: list[Session]) -> None:
        self.failure = None
        for session in restored:  # its runs are in this window's folder now
            session.discard()
            self._restored.remove(session)
        if self._again:
            self._keep()

    def _fail(self, error: UserError) -> None:
        if self.failure is None and self.unsaved:
            self.workspace.tell(
                UserError("Your runs cannot be kept automatically, so save them. {why}", why=error),
                lasting=True,
            )
        self.failure = error
        if self._again:
            self._keep()
