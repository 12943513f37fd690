"""Long work on a QThread, with progress, cancelling and no stale results."""

import gc
import sys
import threading
import time
from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, QThread, QTimer, Signal

from vecstudio.messages import Report, UserError
from vecstudio.ui.failures import unexpected

Result = TypeVar("Result")

STACK_BYTES = 16 * 2**20  # macOS gives a thread 512 kB, too little for numba and BLAS
REPORT_SECONDS = 0.05
_workers: set["Worker"] = set()


class Cancelled(BaseException):
    """Unwinds a job that nobody waits for. No `except Exception` may swallow it."""


class Worker(QThread):
    """Runs one function. It is kept alive until it ends, whatever becomes of its owner."""

    reported = Signal(float)
    ended = Signal()  # on the GUI thread, and always before the worker is deleted

    def __init__(self, work: Callable[[Report], Any]) -> None:
        super().__init__()
        self.setStackSize(STACK_BYTES)
        self.work: Callable[[Report], Any] | None = work
        self.cancelled = threading.Event()
        self.result: Any = None
        self.error: Exception | None = None
        self._next_report = 0.0
        _workers.add(self)
        self.finished.connect(self._retire)

    def run(self) -> None:
        work, self.work = self.work, None
        assert work
        try:
            self.result = work(self._report)
        except Cancelled:
            pass
        except Exception as error:
            self.error = error

    def _report(self, done: float) -> None:
        if self.cancelled.is_set():
            raise Cancelled
        if time.monotonic() >= self._next_report:
            self._next_report = time.monotonic() + REPORT_SECONDS
            self.reported.emit(done)

    def _retire(self) -> None:
        self.wait()
        self.ended.emit()
        self.destroyed.connect(lambda: _workers.discard(self))
        self.deleteLater()


class Job(QObject):
    """One piece of background work at a time. Starting another drops the one before.

    Callbacks and signals come on the GUI thread, and never after a cancel or the owner's end.
    """

    progressed = Signal(float)
    busy_changed = Signal(bool)

    def __init__(self, owner: QObject, failed: Callable[[UserError], object]) -> None:
        super().__init__(owner)
        self._failed = failed
        self._done: Callable[[Any], object] | None = None
        self._worker: Worker | None = None

    @property
    def busy(self) -> bool:
        return self._worker is not None

    def start(self, work: Callable[[Report], Result], done: Callable[[Result], object]) -> None:
        """Run `work(report)`, which must touch no widget and no workspace; then call `done`."""
        self._drop()
        self._worker, self._done = Worker(work), done
        self._worker.reported.connect(self._progress)
        self._worker.ended.connect(self._finish)
        self._on_end = self.destroyed.connect(self._worker.cancelled.set)
        self._worker.start()
        self.busy_changed.emit(True)

    def cancel(self) -> None:
        if self.busy:
            self._drop()
            self.busy_changed.emit(False)

    def wait(self) -> None:
        """Block until the work in hand has ended and been delivered. Only where it must."""
        if self._worker:
            self._worker.wait()
            self._deliver()

    def _drop(self) -> None:
        if self._worker:
            self._worker.cancelled.set()
            QObject.disconnect(self._on_end)
        self._worker = self._done = None

    def _progress(self, done: float) -> None:
        if self._worker and self.sender() is self._worker:
            self.progressed.emit(done)

    def _finish(self) -> None:
        if self._worker and self.sender() is self._worker:
            self._deliver()

    def _deliver(self) -> None:
        worker, done = self._worker, self._done
        assert worker and done
        cancelled, result, error = worker.cancelled.is_set(), worker.result, worker.error
        worker.result = worker.error = None
        self.cancel()
        if cancelled:
            return
        if isinstance(error, UserError):
            self._failed(error)
        elif isinstance(error, MemoryError):
            self._failed(UserError("There is not enough memory for this. Try something smaller."))
        elif error:
            fault = unexpected(error)
            sys.excepthook(type(fault), fault, None)
            self._failed(fault)  # or the owner would go on waiting
        else:
            done(result)


def working() -> bool:
    """Say whether any background work is still under way."""
    return any(not worker.isFinished() for worker in _workers)


def end_all() -> None:
    """Cancel all background work and wait for it: a QThread must not outlive the app."""
    for worker in list(_workers):
        worker.cancelled.set()
    for worker in list(_workers):
        worker.wait()


def collect_on_gui_thread() -> None:
    """Take over garbage collection, which could otherwise destroy a widget from a worker."""

    def collect() -> None:
        due = [
            count > limit for count, limit in zip(gc.get_count(), gc.get_threshold(), strict=True)
        ]
        if due[0]:
            gc.collect(2 if due[2] else 1 if due[1] else 0)

    gc.disable()
    timer = QTimer(QCoreApplication.instance(), interval=500)
    timer.timeout.connect(collect)
    timer.start()
